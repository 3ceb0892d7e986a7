// Keys pressed anywhere on the board. None goes on to the notebook.

/** @import { Press } from "./controls.js" */
/** @import { Help } from "./help.js" */
/** @import { Table } from "./table.js" */

/** @type {Record<string, string>} */
const PAGING = { pageup: "arrowleft", pagedown: "arrowright" };

/** @param {Frame} frame */
export function shortcuts({ bar, tools, offers }) {
  return /** @type {Button[]} */ ([...bar, ...tools, ...offers].filter((control) => "key" in control));
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Help} help
 * @param {Press} press
 */
export function listenToKeys(root, table, help, press) {
  /** @param {string} key */
  const shortcut = (key) => {
    const control = shortcuts(table.hand.frame).find((control) => control.key === key);
    // Sent even when greyed out: an answer on its way may be about to enable it.
    if (control) press(control.id);
    return Boolean(control);
  };

  /** @param {KeyboardEvent} event */
  const handle = ({ key: typed, ctrlKey, metaKey, altKey, shiftKey, repeat, target }) => {
    const key = typed.toLowerCase();
    if (altKey) return false;
    if (ctrlKey || metaKey) return ["z", "y"].includes(key) && shortcut(shiftKey ? "y" : key);
    if (key === "?" || (key === "escape" && !help.element.hidden)) {
      help.toggle();
      return true;
    }
    const ownsArrows = target instanceof Element && target.matches("select, [type=range], .sw-help");
    if (ownsArrows && key.length > 1) return false;
    // Holding N down must not deal game after game.
    if (repeat && key === "n") return true;
    return table.piles.key(key) || shortcut(PAGING[key] ?? key);
  };

  root.onkeydown = (event) => {
    if (event.key === "Tab") return;
    event.stopPropagation();
    table.element.classList.remove("sw-touched");
    if (handle(event)) event.preventDefault();
  };
}
