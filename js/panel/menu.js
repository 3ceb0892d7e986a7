// The menu: all that a screen does not need at every move. It opens without Python.

import { hide, make } from "../dom.js";
import { showControls } from "./controls.js";
import { Dialog } from "./dialog.js";

/** @import { Control, Press } from "./controls.js" */

/** As `MenuGroup` in ui/session/panel.py, after the offers for which the board has no room. */
const HEADINGS = {
  now: "Just now",
  game: "This game",
  another: "Another game",
  share: "Save and share",
  board: "This board",
};
const MOST_CONTROLS = 8;

/**
 * Keep free play to eight controls. Settings gives way to a message's offers, and then the least needed of those.
 * @param {Frame} frame
 * @param {number} others How many controls the browser adds that cannot give way.
 */
export function shareOut({ mode, bar, offers, menu, way_back }, others) {
  const room = mode === "play" ? MOST_CONTROLS - bar.length - others - (way_back ? 1 : 0) : Infinity;
  const listed = Object.values(menu).flatMap((group) => group.map(({ id }) => id));
  /** @param {Button} offer */
  const need = ({ id, main, key }) => (main || key === "escape" ? 2 : listed.includes(id) ? 0 : 1);
  const kept = [...offers].sort((one, other) => need(other) - need(one)).slice(0, Math.max(room, 1));
  return {
    shown: offers.filter((offer) => kept.includes(offer)),
    waiting: offers.filter((offer) => !kept.includes(offer) && !listed.includes(offer.id)),
    crowded: offers.length >= room,
  };
}

export class Menu extends Dialog {
  #groups;
  #press;

  /** @param {Press} press */
  constructor(press) {
    super("menu", "Menu");
    // A switch or a list leaves it open, to show what was chosen.
    this.#press = /** @type {Press} */ (id, value) => {
      if (value === undefined) this.element.close();
      press(id, value);
    };
    this.#groups = Object.entries(HEADINGS).map(([name, heading]) => {
      const items = make("div", "items");
      const caption = make("div", "name", { "aria-hidden": "true" }, heading);
      return {
        name,
        items,
        group: make("div", "", { role: "group", "aria-label": heading }, caption, items),
      };
    });
    this.body.append(...this.#groups.map(({ group }) => group));
    this.element.onkeydown = (event) => this.#key(event);
  }

  /**
   * @param {Record<string, Control[]>} groups
   * @param {boolean} waiting Whether a press has yet to be answered, so that a switch may be ahead of Python.
   */
  show(groups, waiting) {
    if (waiting && this.element.open) return;
    for (const { name, items, group } of this.#groups) {
      showControls(items, groups[name] ?? [], this.#press, "item");
      hide(group, !groups[name]?.length);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return;
    const stops = /** @type {HTMLElement[]} */ ([...this.body.querySelectorAll("button, input, select")]);
    const at = stops.indexOf(/** @type {HTMLElement} */ (target));
    const to = { ArrowDown: (at + 1) % stops.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[key];
    const chosen = key.length === 1 && stops.find(({ dataset }) => dataset.key === key.toUpperCase());
    if (to === undefined && !chosen) return;
    event.preventDefault();
    if (chosen) chosen.click();
    else stops.at(to ?? 0)?.focus();
  }
}
