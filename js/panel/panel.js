// The words and controls beside the table.

import { button, fill, hide, make } from "../dom.js";
import { knownCards } from "../table/known.js";
import { Comparison } from "./comparison.js";
import { showControls } from "./controls.js";
import { paragraphs, withCards } from "./markup.js";
import { CardPicker } from "./picker.js";
import { showMoves, showSteps } from "./pickers.js";
import { Timeline } from "./timeline.js";

/** @import { Press } from "./controls.js" */

const MARGIN = 6;

/** @param {NonNullable<Frame["tally"]>} tally */
function tallyTable({ title, head, rows, summary }) {
  // On its side, so that it fits under a hint.
  const lines = head.map((name, line) => {
    const cells = rows.map((row) =>
      line ? make("td", "", {}, row[line]) : make("th", "", { scope: "col" }, row[0]),
    );
    return make("tr", "", {}, make("th", "", { scope: "row" }, name), ...cells);
  });
  return [make("table", "", { "aria-label": title }, ...lines), make("p", "", {}, summary)];
}

export class Panel {
  corner = make("span", "corner");
  #title = make("div", "title");
  #subtitle = make("div", "subtitle");
  #steps = make("div", "steps", { role: "group", "aria-label": "Steps" });
  #text = make("div", "text");
  #known = make("div", "known");
  #note = make("div", "note");
  #progress = make("progress", "", { "aria-label": "Progress" });
  #offers = make("div", "offers");
  #answer = make("div", "offers");
  #tally = make("div", "tally");
  #log = make("div", "log");
  #pointed = make("div", "unseen");
  #words = make("div", "words", { tabindex: "0", role: "group", "aria-label": "Messages" });
  #moves = make("div", "moves", { role: "group", "aria-label": "Moves" });
  #tools = make("div", "tools");
  #back = make("span", "back");
  #comparison;
  #timeline;
  #press;

  /**
   * @param {Press} press
   */
  constructor(press) {
    this.#press = press;
    this.#timeline = new Timeline(press);
    this.picker = new CardPicker(press);
    this.#comparison = new Comparison(press);
    this.#words.append(
      this.#text,
      this.#known,
      this.#comparison.rows,
      this.#note,
      this.#progress,
      this.#answer,
      this.#offers,
      this.#comparison.meaning,
      this.#tally,
      this.#log,
      this.#pointed,
    );
    const titles = make("div", "", {}, this.#title, this.#subtitle);
    const heading = make("div", "heading", {}, this.#back, titles, this.corner);
    const settings = make("div", "settings", {}, this.#tools);
    const parts = [
      heading,
      this.#steps,
      this.#words,
      this.picker.element,
      this.#moves,
      this.#timeline.element,
      settings,
    ];
    this.element = make("div", "panel", {}, ...parts);
    // page.js sends this, as the first frame comes before the board has a size.
    this.element.onresize = () => {
      this.#reveal();
      this.#markMore();
    };
    this.element.onscroll = () => this.#markMore();
  }

  /**
   * @param {Frame} frame
   * @param {boolean} waiting
   * @param {boolean} focused Whether the board has the focus.
   */
  show(frame, waiting, focused) {
    const press = this.#press;
    const [text, note] = [this.#text.firstChild, this.#note.firstChild];
    fill(this.#title, frame.title, (title) => [title]);
    fill(this.#subtitle, frame.subtitle, withCards);
    fill(this.#back, frame.way_back, ({ id, label, spoken = label }) => {
      const link = button("pill", `‹ ${label}`, () => press(id));
      link.ariaLabel = link.title = spoken;
      return [link];
    });
    fill(this.#text, frame.text, (text) => paragraphs(text, frame.emphasis.text));
    fill(this.#known, frame.known, knownCards);
    fill(this.#note, frame.note, (note) => paragraphs(note, frame.emphasis.note));
    fill(this.#tally, frame.tally, tallyTable);
    fill(this.#log, frame.mode === "play" && frame.log, (log) => withCards(String(log)));
    fill(this.#pointed, frame.pointed, withCards);
    this.#comparison.show(frame.comparison, waiting, focused);
    this.#note.dataset.tone = frame.tone;
    hide(this.#progress, frame.progress === null);
    if (frame.progress) this.#progress.value = frame.progress;
    else this.#progress.removeAttribute("value");
    fill(this.#answer, frame.field, ({ id, label, verb }) => {
      const box = make("input", "button", { "data-id": id, "aria-label": label, placeholder: label });
      const send = () => press(id, box.value);
      box.onkeydown = (event) => {
        if (event.key === "Enter" && !event.repeat) send();
      };
      return [box, button("button", verb, send)];
    });
    showControls(this.#tools, frame.tools, press);
    showSteps(this.#steps, frame.pickers.steps, press);
    showMoves(this.#moves, frame.pickers.moves, press);
    this.#timeline.show(frame, waiting);
    this.picker.show(frame.picker, waiting);
    const newNote = Boolean(frame.note) && note !== this.#note.firstChild;
    if (newNote || text !== this.#text.firstChild) this.#reveal();
    // Not at every move, since measuring lays the page out.
    if (note !== this.#note.firstChild || text !== this.#text.firstChild) this.#markMore();
  }

  /** @param {Button[]} offers */
  offer(offers) {
    showControls(this.#offers, offers, this.#press);
  }

  /** Never on one of a question's options, which a second Enter would choose. */
  focus() {
    const target = this.#words.querySelector("input, .sw-main, [data-id=onward]") ?? this.#words;
    /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
  }

  #markMore() {
    const { scrollTop, clientHeight, scrollHeight, classList } = this.element;
    classList.toggle("sw-more", scrollHeight - scrollTop - clientHeight > 2 * MARGIN);
  }

  /** Scroll no further than it takes to show the latest words, clear of the offers. */
  #reveal() {
    const words = this.#note.hidden ? this.#text : this.#note;
    this.element.scrollTop = 0;
    if (words.hidden) return;
    // If they cannot all show, their start does. But a question comes last, just above its offers.
    const asks = this.#offers.querySelector("[data-id=answer], [data-id^=option-]");
    const first = (asks && words === this.#text && words.lastElementChild) || words;
    const top = this.#comparison.rows.hidden ? first : this.#comparison.rows;
    const [panel, start, end] = [this.element, top, words].map((part) => part.getBoundingClientRect());
    const below = this.#offers.offsetHeight + this.#answer.offsetHeight + this.picker.element.offsetHeight;
    const foot = end.bottom + below + (below ? 3 * MARGIN : MARGIN);
    // The heading stays in view, over what scrolls.
    const heading = this.element.children[0].getBoundingClientRect();
    this.element.scrollTop = Math.min(start.top - heading.bottom - MARGIN / 2, foot - panel.bottom);
  }
}
