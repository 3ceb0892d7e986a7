// The overview of the course, which lies over the table while nothing is open.

import { button, fill, hasFocus, hide, make, scrollTo } from "../dom.js";
import { paragraphs } from "../panel/markup.js";
import { Sprites } from "../table/art.js";
import { ReportPage } from "./report.js";

/** @import { Press } from "../panel/controls.js" */

/** @param {string} cards */
function fan(cards) {
  // Its own sprites, since a canvas can be in only one place.
  const sprites = new Sprites(0.6 * Math.max(2, devicePixelRatio));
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
  #top = make("div", "top");
  #games = make("ul", "games", { "aria-label": "Games" });
  #course = make("div", "course");
  #side = make("div", "side");
  #note = make("div");
  #page = make("div", "page", {}, make("div", "baize", {}, this.#top, this.#games), this.#course, this.#side);
  /** The id of the button that last had the focus, to go back to. */
  #last = "";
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
    const { overview, title, subtitle, note, emphasis, tone } = frame;
    // The list may have been scrolled to, with the table's place above the window.
    if (!overview && hasFocus(this.element)) this.element.scrollIntoView({ block: "nearest" });
    hide(this.element, !overview);
    fill(this.#note, overview && note && [note, tone], () => [
      make("div", "note", { "data-tone": tone }, ...paragraphs(note, emphasis.note)),
    ]);
    if (!overview) return;
    hide(this.#page, "sections" in overview);
    hide(this.#report.element, !("sections" in overview));
    if ("sections" in overview) return this.#report.show(frame, overview);
    const { onward, games, heading, text, course, side } = overview;
    fill(this.#top, [title, subtitle, onward], () => [
      make("div", "", {}, make("h2", "", {}, title), make("p", "", {}, subtitle)),
      this.#tile(onward, "onward"),
    ]);
    fill(this.#games, games, () => games.map((game) => make("li", "", {}, this.#game(game))));
    fill(this.#course, [heading, course], () => [
      make("div", "about", {}, make("h3", "", {}, heading), make("p", "", {}, text)),
      make("div", "parts", {}, ...course.map((group) => this.#group(group, "h4"))),
    ]);
    fill(this.#side, side, () => side.map((group) => this.#group(group, "h3")));
  }

  focus() {
    if (this.#page.hidden) return this.#report.focus();
    const buttons = [...this.#page.querySelectorAll("button")];
    const target = buttons.find((one) => one.dataset.id === this.#last) ?? buttons[0];
    target.focus({ preventScroll: true });
    for (const part of [this.#course, this.#side, this.#page])
      if (part.contains(target)) scrollTo(part, target);
  }

  /**
   * @param {Tile} tile
   * @param {string} look
   */
  #tile({ id, label, detail, state, main, cards }, look) {
    const element = button(look, "", () => {
      this.#last = id;
      this.#press(id);
    });
    element.onfocus = () => {
      this.#last = id;
    };
    // Not `data-state`, which the board changes at every move: a rule that names it would restyle each time.
    Object.assign(element.dataset, { id, mark: state });
    element.ariaLabel = [label, detail, state].filter(Boolean).join(", ");
    if (main) element.ariaCurrent = "true";
    if (cards) element.append(fan(cards));
    element.append(make("span", "", {}, label), " ", make("small", "", {}, detail));
    return element;
  }

  /** @param {Tile} game */
  #game(game) {
    const element = this.#tile(game, "game");
    element.style.setProperty("--sw-share", `${100 * game.share}%`);
    return element;
  }

  /**
   * @param {Group} group
   * @param {"h3" | "h4"} level
   */
  #group({ title, tiles }, level) {
    const items = tiles.map((tile) => make("li", "", {}, this.#tile(tile, "stop")));
    return make(
      "div",
      "part",
      {},
      make(level, "", {}, title),
      make("ul", "", { "aria-label": title }, ...items),
    );
  }
}
