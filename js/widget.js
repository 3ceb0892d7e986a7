// One view of a board: it joins the parts, hands them each frame, and cleans up.

import { change, fill, hasFocus, make } from "./dom.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { followPage } from "./page.js";
import { showControls } from "./panel/controls.js";
import { fileButtons } from "./panel/files.js";
import { Help } from "./panel/help.js";
import { Notices } from "./panel/notices.js";
import { Panel } from "./panel/panel.js";
import { Sheet } from "./panel/sheet.js";
import { Connection } from "./protocol/connection.js";
import { Counter } from "./storage/counter.js";
import { Memory } from "./storage/memory.js";
import { Store } from "./storage/storage.js";
import { style } from "./style.js";
import { Table } from "./table/table.js";

/**
 * A host may render a view before the widget's first frame has come.
 * @param {{model: Model, el: HTMLElement}} view
 */
function render({ model, el }) {
  /** @type {(() => void) | undefined} */
  let close;
  const begin = () => {
    if (!close && model.get("_frame")) close = showBoard(model, el);
  };
  model.on("change:_frame", begin);
  begin();
  return () => {
    model.off("change:_frame", begin);
    close?.();
  };
}

/**
 * @param {Model} model
 * @param {HTMLElement} el
 */
function showBoard(model, el) {
  const life = new AbortController();
  /** @type {Frame} */
  let frame = JSON.parse(model.get("_frame"));
  let ticker = 0;

  const notices = new Notices();
  const connection = new Connection(
    model,
    (text) => notices.show("kernel", text),
    () => root.setAttribute("data-state", "waiting"),
  );
  const store = new Store(frame.user, (text) => notices.show("storage", text));
  const memory = new Memory(store, connection, model);
  /** @type {import("./panel/controls.js").Press} */
  const press = (id, value) => {
    // While a slow answer is on its way, a second press is the same wish again.
    const repeats = frame.bar.some((control) => control.id === id && "repeats" in control);
    if (value === undefined && !repeats && connection.awaits("press", id) && !connection.overdue) return;
    if (typeof value === "boolean") store.write(`setting/${id}`, value ? "on" : "off");
    connection.send({ do: "press", id, value });
  };

  const table = new Table(frame, connection, (words) => notices.announce(words), painted);
  const counter = new Counter(store, life.signal);
  const files = fileButtons(model, connection, (text) => notices.show("passing", text));
  const help = new Help(() => frame, takeFocus);
  const links = make("span", "files");
  const footer = make("div", "footer", {}, links, counter.reset, files.element);
  const panel = new Panel(press, help.button, footer);
  const bar = make("div", "bar", { role: "group", "aria-label": "Controls" });
  const banner = make("div", "banner", { hidden: "" });
  const felt = make("div", "felt", {}, counter.element, table.element, banner, notices.element);
  const sheet = new Sheet(press, [felt, panel.element, bar]);
  const parts = [felt, panel.element, bar, help.element, sheet.element, notices.voice];
  const root = make("div", "board", { role: "group", tabindex: "-1" }, ...parts);
  el.append(make("style", "", {}, style), root);

  /**
   * In a replay the arrow keys should step through the game, so the table does not take them unasked.
   * @param {Pile} [pile]
   */
  function takeFocus(pile) {
    if (frame.mode === "replay") root.focus({ preventScroll: true });
    else table.piles.focus(pile);
  }

  /**
   * @param {Frame} shown
   * @param {boolean} atRest
   */
  function painted(shown, atRest) {
    fill(banner, atRest && shown.banner, () => [shown.banner]);
    root.dataset.revision = String(shown.revision);
    root.dataset.state = connection.waiting ? "waiting" : atRest ? "rest" : "moving";
    if (!atRest || shown.tick === null || ticker || connection.awaits("tick")) return;
    ticker = setTimeout(() => {
      ticker = 0;
      connection.send({ do: "tick" });
    }, shown.tick);
  }

  function show() {
    const before = frame;
    const focused = hasFocus(root);
    frame = JSON.parse(model.get("_frame"));
    connection.receive(frame);
    memory.follow(frame);
    notices.show("unsaved", frame.unsaved);
    if (frame.shift !== before.shift || frame.tick === null) {
      clearTimeout(ticker);
      ticker = 0;
    }
    change(root, "data-mode", frame.mode);
    change(root, "aria-label", `Solitaire: ${frame.title}`);
    table.show(frame);
    panel.show(frame, connection.awaits("press"));
    showControls(bar, frame.bar, press);
    showControls(links, frame.links, press, "link");
    sheet.show(frame.sheet, focused);
    counter.show(frame.counter ?? "");
    footer.hidden = !frame.files;
    files.open.hidden = frame.files !== "open";
    // The button that had the focus may have gone.
    if (focused && (!hasFocus(root) || (before.sheet && !frame.sheet))) takeFocus();
    // Only the view in use speaks, or a notebook of six boards would say six things at once.
    if (focused && frame.said !== before.said) notices.announce(frame.say);
    // marimo, known by its shadow DOM, runs dependent cells again only when the browser sets a trait.
    if (frame.shift !== before.shift && el.getRootNode() instanceof ShadowRoot) {
      model.set("_seen", frame.shift);
      model.save_changes();
    }
  }

  listenToKeys(root, table, help, press);
  listenToPointer(table, (spot) => {
    table.element.classList.add("sw-touched");
    takeFocus(spot?.pile);
  });
  root.onkeyup = () => table.element.classList.remove("sw-touched");
  followPage(el, root, table.element, () => table.resize(), life.signal);
  model.on("change:_frame", show);
  show();

  return () => {
    model.off("change:_frame", show);
    life.abort();
    clearTimeout(ticker);
    for (const part of [connection, memory, table, notices]) part.close();
    el.replaceChildren();
  };
}

export default { render };
