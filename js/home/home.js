// Home, a game's page or an assignment's tasks, which lie over the table while nothing is open.

import { button, fill, hasFocus, hide, make, scrollTo } from "../dom.js";
import { showControls } from "../panel/controls.js";
import { paragraphs } from "../panel/markup.js";
import { Sprites } from "../table/art.js";
import { ReportPage } from "./report.js";

/** @import { Press } from "../panel/controls.js" */

/** @param {string} cards */
function fan(cards) {
  // Its own sprites, since a canvas can be in only one place.
  const sprites = new Sprites(0.7 * Math.max(2, devicePixelRatio));
  const codes = cards.split(" ").filter(Boolean);
  const faces = codes.map((code, index) => {
    const face = sprites.card(code);
    face.style.setProperty("--sw-turn", String(index - (codes.length - 1) / 2));
    return face;
  });
  return make("span", "fan", { "aria-hidden": "true" }, ...faces);
}

export class Home {
  element = make("div", "home", { hidden: "" });
  foot = make("div", "foot");
  /** Where the board puts Settings. */
  corner = make("div", "corner");
  #back = make("div", "actions");
  #heading = make("div", "masthead");
  #top = make("div", "top", {}, this.#back, this.#heading);
  #lists = make("div", "lists");
  #note = make("div");
  #page = make("div", "page", {}, this.#top, this.#lists);
  #title = "";
  /** @type {Map<string, string>} By a page's title, the id of what last had the focus, to go back to. */
  #last = new Map();
  /** @type {Set<string>} The folds that are open, each named by its page too. */
  #open = new Set();
  #press;
  #report;

  /** @param {Press} press */
  constructor(press) {
    this.#press = press;
    this.foot.append(this.#note);
    this.#report = new ReportPage(press);
    this.element.append(this.#page, this.#report.element, this.foot);
  }

  /** @param {Frame} frame */
  show(frame) {
    const { overview, title, subtitle, note, emphasis, tone, way_back } = frame;
    // The list may have been scrolled to, with the table's place above the window.
    if (!overview && hasFocus(this.element)) this.element.scrollIntoView({ block: "nearest" });
    hide(this.element, !overview);
    fill(this.#note, overview && note && [note, tone], () => [
      make("div", "note", { "data-tone": tone }, ...paragraphs(note, emphasis.note)),
    ]);
    if (!overview) return;
    const listed = "parts" in overview;
    hide(this.#page, !listed);
    hide(this.#report.element, listed);
    const place = listed ? this.#top : this.foot;
    if (this.corner.parentNode !== place) place.append(this.corner);
    hide(this.foot, listed && !note && !frame.files);
    if (!listed) return this.#report.show(frame, overview);
    if (title !== this.#title) this.#page.scrollTop = 0;
    this.#title = title;
    const { parts, cards } = overview;
    showControls(this.#back, way_back ? [way_back] : [], this.#press);
    fill(this.#heading, [title, subtitle, cards], () => [
      ...(cards ? [fan(cards)] : []),
      make("div", "", {}, make("h2", "", {}, title), make("p", "", {}, subtitle)),
    ]);
    fill(this.#lists, [title, parts], () => parts.map((part) => this.#section(part)));
  }

  /** On what was last used, if that is still in sight, or else on the next step. */
  focus() {
    if (this.#page.hidden) return this.#report.focus();
    const all = /** @type {HTMLElement[]} */ ([
      ...this.#lists.querySelectorAll("summary, button:not(details:not([open]) *)"),
    ]);
    const last = all.find((one) => one.dataset.id === this.#last.get(this.#title));
    const target = last ?? all.find((one) => one.ariaCurrent) ?? all[0];
    target.focus({ preventScroll: true });
    scrollTo(this.#page, target, 12);
  }

  /** @param {Section} section */
  #section({ title, look, items, text }) {
    const heading = title ? [make("h3", "", {}, title), make("p", "", {}, text)] : [];
    const list = this.#list(items, look);
    if (title) list.ariaLabel = title;
    return make("div", "part", { "data-look": look }, ...heading, list);
  }

  /**
   * @param {(Tile | Fold)[]} items
   * @param {Section["look"]} look
   * @returns {HTMLElement}
   */
  #list(items, look) {
    const parts = items.map((item) => ("tiles" in item ? this.#fold(item, look) : this.#tile(item, look)));
    return make("ul", "", {}, ...parts.map((part) => make("li", "", {}, part)));
  }

  /**
   * @param {Fold} fold
   * @param {Section["look"]} look
   */
  #fold({ id, label, tiles, state }, look) {
    const summary = make("summary", "stop", { tabindex: "0" }, make("span", "", {}, label));
    const element = make("details", "", {}, this.#named(summary, id, state), this.#list(tiles, look));
    const name = `${this.#title}/${id}`;
    element.open = this.#open.has(name);
    element.ontoggle = () => (element.open ? this.#open.add(name) : this.#open.delete(name));
    return element;
  }

  /**
   * @param {Tile} tile
   * @param {Section["look"]} look
   */
  #tile({ id, label, detail, state, main, cards, share }, look) {
    const element = button(look === "games" ? "game" : "stop", "", () => {
      this.#last.set(this.#title, id);
      this.#press(id);
    });
    element.ariaLabel = [label, detail, state].filter(Boolean).join(", ");
    if (main) element.ariaCurrent = "step";
    if (cards) element.append(fan(cards));
    element.append(make("span", "", {}, label, " ", make("small", "", {}, detail)));
    if (share) element.style.setProperty("--sw-share", `${100 * share}%`);
    return this.#named(element, id, state);
  }

  /**
   * @param {HTMLElement} element
   * @param {string} id
   * @param {State} state
   */
  #named(element, id, state) {
    element.onfocus = () => this.#last.set(this.#title, id);
    // Not `data-state`, which the board changes at every move: a rule that names it would restyle each time.
    Object.assign(element.dataset, { id, mark: state });
    return element;
  }
}
