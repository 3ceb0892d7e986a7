// One view of a board: it joins the parts, hands them each frame, and cleans up.

import { Choices } from "./comfort/choices.js";
import { FullScreen } from "./comfort/screen.js";
import { Settings } from "./comfort/settings.js";
import { change, fill, hasFocus, hide, make } from "./dom.js";
import { addForm } from "./editor/form.js";
import { Home } from "./home/home.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { presser } from "./input/press.js";
import { followPage } from "./page.js";
import { ownButton, showControls } from "./panel/controls.js";
import { DOWNLOAD, fileButtons, handleFiles } from "./panel/files.js";
import { Help } from "./panel/help.js";
import { Menu, shareOut } from "./panel/menu.js";
import { Narrator } from "./panel/narrator.js";
import { Notices } from "./panel/notices.js";
import { Panel } from "./panel/panel.js";
import { Sheet } from "./panel/sheet.js";
import { Connection } from "./protocol/connection.js";
import { Ticker } from "./protocol/ticker.js";
import { Store } from "./storage/storage.js";
import { StorageSync } from "./storage/sync.js";
import { style } from "./style.js";
import { Table } from "./table/table.js";

/** @import { Press } from "./panel/controls.js" */

const MENU = ownButton("menu", "Menu");
const BOARD_ITEMS = [
  { ...ownButton("keys", "Controls and keys"), key: "?" },
  ownButton("settings", "Settings"),
];

/**
 * What lies over the table.
 * @param {Frame} frame
 */
const coverOf = ({ overview }) => overview && ("sections" in overview ? "report" : "course");

/**
 * @param {Model} model
 * @param {HTMLElement} el
 */
export function showBoard(model, el) {
  const life = new AbortController();
  /** @type {Frame} */
  let frame = JSON.parse(model.get("_frame"));

  const notices = new Notices();
  const connection = new Connection(
    model,
    (text) => notices.show("kernel", text),
    () => root.setAttribute("data-state", "waiting"),
  );
  const store = new Store(frame.user, (text) => notices.show("storage", text));
  const choices = new Choices(store, applyChoices, life.signal);
  const storageSync = new StorageSync(store, connection, model, choices, life.signal);
  const ticker = new Ticker(connection);
  const send = presser(connection, store, () => frame);
  /** @type {Press} */
  const press = (id, value) => (id.startsWith("own/") ? own[id.slice(4)]() : send(id, value));

  const table = new Table(frame, connection, choices, (words) => notices.announce(words), painted);
  const counter = make("div", "counter");
  const files = handleFiles(model, connection, store, (text) => notices.show("passing", text), life.signal);
  const help = new Help(() => frame, takeFocus);
  const fileLinks = make("span", "files");
  const menu = new Menu(press);
  const panel = new Panel(press);
  const bar = make("div", "bar", { role: "group", "aria-label": "Controls" });
  const banner = make("div", "banner", { hidden: "" });
  const felt = make("div", "felt", {}, counter, table.element, banner, notices.element);
  const home = new Home(press);
  const sheet = new Sheet(press, [felt, panel.element, bar, home.element]);
  const parts = [felt, panel.element, bar, home.element, help.element, sheet.element, notices.voice];
  const root = make("div", "board", { role: "group", tabindex: "-1" }, ...parts);
  const narrator = new Narrator(root, frame, (words) => notices.announce(words), life.signal);
  el.append(make("style", "", {}, style), root);
  const screen = new FullScreen(el, root, () => {
    // A sheet that was open has left the top layer with the board.
    settings.element.close();
    menu.element.close();
    arrange();
    (settings.opener.offsetParent ? settings.opener : menuButton()).focus({ preventScroll: true });
  });
  const settings = new Settings(choices, screen);
  root.append(menu.element, settings.element, files.chooser);
  /** @type {Record<string, () => unknown>} */
  const own = {
    ...files.acts,
    menu: () => menu.open(),
    keys: () => help.toggle(),
    settings: () => settings.open(),
  };
  const menuButton = () => /** @type {HTMLElement} */ (bar.lastElementChild);
  /** @type {((frame: Frame) => void) | undefined} */
  let showForm;

  function applyChoices() {
    storageSync.followChoices();
    root.classList.toggle("sw-large", choices.on("text"));
    if (table.element.clientWidth) table.resize();
  }

  /**
   * In a replay the arrow keys should step through the game, so the table does not take them unasked.
   * @param {Pile} [pile]
   */
  function takeFocus(pile) {
    if (frame.overview) home.focus();
    else if (frame.mode === "replay") root.focus({ preventScroll: true });
    else table.piles.focus(pile);
  }

  /**
   * @param {Frame} shown
   * @param {boolean} atRest
   */
  function painted(shown, atRest) {
    fill(banner, atRest && (shown.lost ? "No way forward" : shown.banner), (words) => [String(words)]);
    banner.classList.toggle("sw-over", Boolean(shown.lost));
    root.dataset.revision = String(shown.revision);
    root.dataset.state = connection.waiting ? "waiting" : atRest ? "rest" : "moving";
    if (atRest) ticker.start(shown);
  }

  /** Put each control on the board or in the menu. */
  function arrange() {
    const backup = files.offer.hidden ? 0 : files.offer.querySelectorAll("button").length;
    const { shown, waiting, crowded } = shareOut(frame, 1 + Number(screen.on) + backup);
    // An editor's work leaves the browser only as a file, so Download is never out of sight.
    const inBar = frame.form ? [DOWNLOAD] : [];
    const saving = fileButtons(frame).filter((one) => !inBar.includes(one));
    showControls(bar, [...frame.bar, ...inBar, MENU], press);
    panel.offer(shown);
    if (crowded && hasFocus(settings.opener)) menuButton().focus({ preventScroll: true });
    hide(settings.opener, crowded);
    showControls(fileLinks, frame.overview ? saving : [], press, "link");
    const { share = [], board = [] } = frame.menu;
    const groups = {
      ...frame.menu,
      now: waiting,
      share: [...share, ...saving],
      board: [...BOARD_ITEMS, ...board],
    };
    menu.show(frame.overview ? {} : groups, connection.awaits("press"));
  }

  function show() {
    const before = frame;
    const focused = hasFocus(root);
    frame = JSON.parse(model.get("_frame"));
    connection.receive(frame);
    storageSync.follow(frame);
    notices.show("unsaved", frame.unsaved);
    const moved = frame.position_serial !== before.position_serial;
    if (moved || frame.tick === null) ticker.close();
    change(root, "data-mode", frame.mode);
    change(root, "aria-label", `Solitaire: ${frame.title}`);
    root.classList.toggle("sw-beside", Boolean(frame.beside));
    root.classList.toggle("sw-naming", Boolean(frame.picker));
    table.show(frame);
    const backupWasHidden = files.offer.hidden;
    files.show(frame).then(() => files.offer.hidden === backupWasHidden || arrange());
    arrange();
    panel.show(frame, connection.awaits("press"), focused);
    if (frame.form) showForm ??= addForm(model, root, connection, store, press);
    showForm?.(frame);
    home.show(frame);
    if (fileLinks.parentNode !== home.foot) home.foot.append(fileLinks);
    const under = frame.overview ? home.foot : panel.element.lastElementChild;
    if (under?.previousSibling !== files.offer) under?.before(files.offer);
    // The way out of full screen is on the felt, since the panel may scroll.
    const [nook, edge] = frame.overview ? [home.corner, home.corner] : [panel.corner, felt];
    if (settings.opener.parentNode !== nook) {
      nook.append(settings.opener);
      edge.append(screen.exit);
    }
    if (frame.overview && !help.element.hidden) help.toggle();
    if (frame.overview || frame.sheet) menu.element.close();
    sheet.show(frame.sheet, focused);
    fill(counter, frame.counter, () => [frame.counter ?? ""]);
    // The button that had the focus may have gone.
    const uncovered = (before.sheet && !frame.sheet) || coverOf(before) !== coverOf(frame);
    if (focused && frame.picker && (!before.picker || uncovered)) panel.picker.focus();
    else if (focused && (!hasFocus(root) || uncovered || (before.picker && !frame.picker))) {
      const did = /** @type {HTMLElement?} */ (bar.querySelector("[data-id=did]"));
      // Not after a touch, when a box would bring up a keyboard over the cards.
      if (frame.asking && !table.element.matches(".sw-touched")) panel.focus();
      else if (did) did.focus({ preventScroll: true });
      else takeFocus();
    }
    // The table, the picker and the bar need all of a phone's window.
    if (focused && frame.beside && !before.beside) root.scrollIntoView({ block: "nearest" });
    narrator.show(frame, focused);
    // marimo, known by its shadow DOM, runs dependent cells again only when the browser sets a trait.
    if (moved && el.getRootNode() instanceof ShadowRoot) {
      model.set("_seen", frame.position_serial);
      model.save_changes();
    }
  }

  listenToKeys(root, table, help, press, () => panel.picker.focus(true));
  listenToPointer(table, (spot) => takeFocus(spot?.pile));
  // A button can pass the focus to the table, where the keyboard's cursor would look like a hint.
  root.onpointerdown = () => table.element.classList.add("sw-touched");
  root.onkeyup = () => table.element.classList.remove("sw-touched");
  followPage(el, root, table.element, bar, () => table.resize(), life.signal);
  // A site sends this when its address changes.
  /** @param {Event & {detail?: string[]}} event */
  const go = ({ detail = [] }) => connection.send({ do: "go", value: detail });
  el.addEventListener("solitaire-go", go, { signal: life.signal });
  model.on("change:_frame", show);
  root.classList.toggle("sw-large", choices.on("text"));
  show();

  return () => {
    model.off("change:_frame", show);
    life.abort();
    for (const part of [connection, ticker, storageSync, table, notices]) part.close();
    el.replaceChildren();
    el.style.minHeight = "";
  };
}
