// Keys pressed anywhere on the board. The notebook gets only those that cannot change a cell.

/** @import { Press } from "../panel/controls.js" */
/** @import { Help } from "../panel/help.js" */
/** @import { Table } from "../table/table.js" */

/** @type {Record<string, string>} */
const PAGING = { pageup: "arrowleft", pagedown: "arrowright" };
// Where keys are not the game's.
const TYPING = "textarea, .sw-panel input:not([type]), .sw-dialog";

/** @param {Frame} frame */
export function shortcuts({ bar, tools, offers, menu, keys = [] }) {
  const all = [...bar, ...tools, ...offers, ...keys, ...Object.values(menu).flat()];
  const firsts = all.filter((control) => control === all.find(({ id }) => id === control.id));
  return /** @type {Button[]} */ (firsts.filter((control) => "key" in control));
}

/**
 * The key in lower case. Where the layout has another alphabet, or no digits without Shift, it goes by its place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  const [, row, name] = code.match(/^(Key|Digit)(.)$/) ?? [];
  const byPlace = row === "Key" ? /^[^ -~]+$/.test(key) : row === "Digit" && !shiftKey;
  return (byPlace ? name : key).toLowerCase();
}

/**
 * Give the host its own shortcuts, such as Save, and keep every other key from it.
 * @param {KeyboardEvent} event
 */
function offerToHost(event) {
  // Windows reports AltGr, which types letters, as Ctrl and Alt.
  const chord = (event.ctrlKey || event.metaKey) && !event.altKey && !event.defaultPrevented;
  const saves = chord && !event.shiftKey && keyOf(event) === "s";
  const jupyter = document.body.dataset.jpThemeLight;
  if (saves && !jupyter) return;
  event.stopPropagation();
  // What a shortcut opened would be out of reach behind a modal dialog.
  const modal = event.target instanceof Element && event.target.closest("dialog");
  // Jupyter ignores keys on a board. Pressed on the page itself, they match none of its shortcuts for cells.
  if (
    jupyter &&
    (modal ? saves : chord) &&
    !document.body.dispatchEvent(new KeyboardEvent("keydown", event))
  ) {
    event.preventDefault();
  }
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {Help} help
 * @param {Press} press
 * @param {() => void} type Puts the focus in the card picker's box.
 */
export function listenToKeys(root, table, help, press, type) {
  /**
   * @param {string} key
   * @param {boolean} held
   */
  const shortcut = (key, held) => {
    const { frame } = table.hand;
    const control = (frame.sheet ? [frame.sheet.close] : shortcuts(frame)).find((one) => one.key === key);
    // Sent even when greyed out: an answer on its way may be about to enable it.
    if (control && (!held || control.repeats)) press(control.id);
    return Boolean(control);
  };

  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const { ctrlKey, metaKey, altKey, shiftKey, repeat, target } = event;
    const key = keyOf(event);
    if (altKey) return false;
    if (ctrlKey || metaKey) return ["z", "y"].includes(key) && shortcut(shiftKey ? "y" : key, repeat);
    if (table.hand.frame.sheet || table.hand.frame.overview) return shortcut(key, repeat);
    if (key === "?" || (key === "escape" && !help.element.hidden)) {
      if (!repeat) help.toggle();
      return true;
    }
    // While a card is asked for, a rank begins its name, and is no shortcut.
    if (table.hand.frame.picker && !(target instanceof HTMLSelectElement) && /^[\dajqkt]$/.test(key)) {
      type();
      return false;
    }
    if (event.defaultPrevented) return true;
    const ownsArrows =
      target instanceof Element && target.matches("select, [type=range], [type=radio], .sw-help");
    if (ownsArrows && key.length > 1 && key !== "escape") return false;
    return table.piles.key(key, repeat) || shortcut(PAGING[key] ?? key, repeat);
  };

  root.onkeydown = (event) => {
    if (event.key === "Tab") return;
    if (!(event.target instanceof Element && event.target.closest(TYPING))) {
      table.element.classList.remove("sw-touched");
      if (handle(event)) event.preventDefault();
    }
    offerToHost(event);
  };
}
