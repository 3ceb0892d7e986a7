// Rows of buttons, menus and switches, as a frame lists them.

import { actOnce, change, fill, make, sync } from "../dom.js";
import { spoken, withCards } from "./markup.js";

/** @typedef {(id: string, value?: number | boolean | string) => void} Press */
/** @typedef {Button | Switch | Choice} Control */

/** @type {Record<string, string>} */
const ICONS = {
  first: "M5 5h2.5v14H5zM19 5v14L8.5 12z",
  back: "M16 5v14L5.5 12z",
  next: "M8 5v14l10.5-7z",
  last: "M16.5 5H19v14h-2.5zM5 5v14l10.5-7z",
  settings: "M2 6h11V3h4v3h5v2.5h-5v3h-4v-3H2zM2 15.5h5v-3h4v3h11V18H11v3H7v-3H2z",
};

/** @type {Record<string, string>} By a button's id: outlines, which free play's bar shows with the words. */
const SIGNS = {
  new: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
  restart: "M4 4v5h5M4.6 9a8 8 0 1 1-.3 5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  finish: "m4 13 5 5L20 6",
  "own/menu": "M4 6h16M4 12h16M4 18h16",
};

/** @param {string} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  if (name in SIGNS) svg.classList.add("sw-sign");
  path.setAttribute("d", SIGNS[name] ?? ICONS[name]);
  svg.append(path);
  return svg;
}

/** @param {string} key */
export function keyName(key) {
  const names = {
    arrowleft: "←",
    arrowright: "→",
    arrowup: "↑",
    arrowdown: "↓",
    escape: "Esc",
    z: "Ctrl+Z",
    y: "Ctrl+Y",
  };
  return { ...names }[key] ?? key[0].toUpperCase() + key.slice(1);
}

/**
 * A button that the browser answers by itself.
 * @param {string} name
 * @param {string} label
 * @returns {Button}
 */
export const ownButton = (name, label) => ({ id: `own/${name}`, label, enabled: true });

/**
 * @param {HTMLElement} row
 * @param {Control[]} controls
 * @param {Press} press
 * @param {string} look The class of its buttons.
 */
export function showControls(row, controls, press, look = "button") {
  /**
   * @param {Control} control
   * @returns {HTMLElement}
   */
  const create = (control) => {
    if ("on" in control) {
      const box = make("input", "", { type: "checkbox", role: "switch" });
      box.onchange = () => press(control.id, box.checked);
      return make("label", "switch", {}, box, control.label);
    }
    if ("items" in control) {
      const list = make("select", "button", { "aria-label": control.label });
      list.onchange = () => press(control.id, list.selectedIndex);
      return look === "item" ? make("label", "switch", {}, control.label, list) : list;
    }
    const button = make("button", look, { type: "button" });
    button.onclick = () => button.ariaDisabled === "true" || press(control.id);
    if (control.id === "own/menu") button.ariaHasPopup = "dialog";
    if (!control.repeats) actOnce(button);
    return button;
  };
  sync(
    row,
    controls,
    ({ id }) => id,
    create,
    (element, control) => {
      if ("on" in control) {
        /** @type {HTMLInputElement} */ (element.firstChild).checked = control.on;
        return;
      }
      if ("items" in control) {
        const list = element.querySelector("select") ?? /** @type {HTMLSelectElement} */ (element);
        fill(list, control.items, (items) => items.map((item) => make("option", "", {}, String(item))));
        list.selectedIndex = control.index;
        return;
      }
      const signed = control.id in SIGNS && row.matches(".sw-bar");
      fill(element, control.label, (label) =>
        control.icon ? [icon(control.icon)] : [...(signed ? [icon(control.id)] : []), ...withCards(label)],
      );
      // Not `disabled`, which would throw the focus out of the board.
      change(element, "aria-disabled", String(!control.enabled));
      change(element, "aria-label", control.spoken ?? spoken(control.label));
      change(element, "title", control.key ? `${control.label} (${keyName(control.key)})` : "");
      if (look === "item") change(element, "data-key", control.key ? keyName(control.key) : "");
      else element.classList.toggle("sw-main", Boolean(control.main && control.enabled));
    },
  );
}
