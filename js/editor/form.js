// The editor's part of the panel: what a tap does, the mark, and the boxes to type in.

import { button, change, fill, hide, make, sync } from "../dom.js";
import { showControls } from "../panel/controls.js";
import { withCards } from "../panel/markup.js";
import style from "./editor.css";
import { boxId, Typing } from "./typing.js";

/** @import { Press } from "../panel/controls.js" */
/** @import { Connection } from "../protocol/connection.js" */
/** @import { Store } from "../storage/storage.js" */

const LEFT_OUT =
  "That copy lacks the words that you typed last, since Python has not answered. " +
  "They are kept in your draft: copy or download it again once the board carries on.";

/**
 * @param {Model} model
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {Store} store
 * @param {Press} press
 */
export function addForm(model, root, connection, store, press) {
  const typing = new Typing(model, connection, store);
  const pens = make("div", "pens", { role: "group", "aria-label": "What a tap on the table does" });
  const mark = make("div", "tools");
  const boxes = make("div", "boxes");
  const answer = make("p", "subtitle");
  const wrong = make("select", "button", { "aria-label": "Wrong move" });
  const adder = button("button", "Add a reply", () => press("reply", wrong.selectedIndex));
  const reply = make("div", "tools", {}, wrong, adder);
  const element = make("div", "form", {}, mark, boxes, reply, answer);
  const leftOut = make("div", "note", { role: "alert", "data-tone": "bad", hidden: "" });
  root.querySelector(".sw-settings")?.prepend(leftOut);
  root.before(make("style", "", {}, style));
  root.querySelector(".sw-words")?.before(pens);
  root.querySelector(".sw-words")?.after(element);
  /** @type {Form} */
  let form;
  /** @type {HTMLElement | undefined} */
  let held;
  /** @type {WeakMap<Element, {id: string, text: string, mine: boolean}>} */
  const shown = new WeakMap();

  const sayLeftOut = () => {
    leftOut.textContent = LEFT_OUT;
    leftOut.hidden = false;
  };

  // Copy and Download wait for the last keys typed, unless Python has stopped answering.
  /** @param {MouseEvent} event */
  const holdBack = (event) => {
    const { target } = event;
    if (!typing.busy || !(target instanceof HTMLElement)) return;
    if (!target.matches("[data-id='own/copy'], [data-id='own/download']")) return;
    if (connection.overdue) return sayLeftOut();
    event.stopPropagation();
    held = target;
    typing.send();
  };
  root.addEventListener("click", holdBack, true);

  /** @param {Form["boxes"][0]} data */
  function create([name]) {
    const area = make("textarea", "", { rows: name === "comment" ? "3" : "1", tabindex: "0" });
    area.oninput = () => {
      const last = shown.get(area);
      if (last) last.mine = true;
      typing.type(form, name, area.value);
    };
    area.onblur = () => typing.send();
    area.onkeydown = (event) => {
      if (event.key === "Escape" && !event.isComposing) root.focus({ preventScroll: true });
    };
    const fault = make("div", "note", { role: "alert", "data-tone": "bad" });
    return make("div", "box", {}, make("label", "", {}, make("span", "subtitle"), area), fault);
  }

  /**
   * @param {HTMLElement} box
   * @param {Form["boxes"][0]} data
   */
  function update(box, [name, label, text, placeholder, fault]) {
    const [caption, area] = /** @type {[HTMLElement, HTMLTextAreaElement]} */ ([...box.children[0].children]);
    const [id, last] = [boxId(form, name), shown.get(area)];
    const typed = typing.textOf(id);
    // Python trims what it is sent, so its answer to this box's own text is not put back in it.
    const echo =
      last?.mine &&
      (typed !== undefined || [area.value.trim(), area.value.trim() || placeholder].includes(text));
    const stale = last?.mine ? !echo && text !== area.value : last?.text !== text;
    if (last?.id !== id || stale) area.value = typed ?? text;
    shown.set(area, { id, text, mine: typed !== undefined });
    area.readOnly = !form.key;
    change(area, "placeholder", placeholder);
    change(area, "aria-invalid", String(Boolean(fault)));
    fill(caption, label, withCards);
    fill(/** @type {HTMLElement} */ (box.lastChild), fault, () => [fault]);
  }

  return (/** @type {Frame} */ frame) => {
    typing.follow(frame);
    root.classList.toggle("sw-editing", Boolean(frame.form));
    for (const part of [pens, element]) hide(part, !frame.form);
    if (!frame.form) return;
    form = frame.form;
    showControls(pens, form.pens, press);
    for (const [index, pen] of form.pens.entries()) {
      change(pens.children[index], "aria-pressed", String(Boolean(pen.main)));
    }
    showControls(mark, form.mark ? [form.mark] : [], press);
    sync(boxes, form.boxes, ([name]) => name, create, update);
    hide(reply, !form.reply);
    fill(wrong, form.reply?.items, (items) => items.map((item) => make("option", "", {}, String(item))));
    fill(answer, form.answer, withCards);
    if (typing.busy) return;
    hide(leftOut, true);
    held?.click();
    held = undefined;
  };
}
