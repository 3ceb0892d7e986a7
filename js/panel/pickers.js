// The ways to jump about: a lesson's steps, and a replay's move list and slider.

import { button, fill, hasFocus, make, scrollTo, sync } from "../dom.js";
import { spoken, withCards } from "./markup.js";

/** @import { Press } from "./controls.js" */

/**
 * @param {HTMLElement} row
 * @param {Frame["pickers"]["steps"]} steps
 * @param {Press} press
 */
export function showSteps(row, steps, press) {
  /** @type {(done: boolean, index: number) => HTMLElement} */
  const create = (_, index) => button("step", "", () => press("steps", index));
  sync(
    row,
    steps?.items ?? [],
    (_, index) => `step${index}`,
    create,
    (step, done, index) => {
      step.textContent = done ? "✓" : String(index + 1);
      step.ariaLabel = `Step ${index + 1}${done ? ", done" : ""}`;
      step.ariaCurrent = index === steps?.index ? "step" : null;
      step.classList.toggle("sw-done", done);
    },
  );
}

/**
 * @param {HTMLElement} list
 * @param {Frame["pickers"]["moves"]} moves
 * @param {Press} press
 */
export function showMoves(list, moves, press) {
  const focused = hasFocus(list);
  /** @type {HTMLElement | undefined} */
  let current;
  /** @param {[number, number, string, number]} item */
  const create = ([index]) => button("move", "", () => press("moves", index));
  sync(
    list,
    moves?.items ?? [],
    ([index]) => `move${index}`,
    create,
    (move, [index, number, label, kind]) => {
      const level = kind >> 1;
      const numbered = make("small", "", {}, number > 0 ? `${kind & 1 ? "or " : ""}${number}. ` : "");
      fill(move, [number, label, kind], () => [numbered, ...withCards(label)]);
      move.ariaLabel = `${level ? "Variation, " : ""}${number > 0 ? `move ${number}, ` : ""}${spoken(label)}`;
      move.dataset.level = String(Math.min(level, 2));
      move.ariaCurrent = index === moves?.index ? "true" : null;
      move.tabIndex = index === moves?.index ? 0 : -1;
      if (index === moves?.index) current = move;
    },
  );
  if (!current) return;
  if (focused) current.focus({ preventScroll: true });
  scrollTo(list, current, list.clientHeight / 4);
}

/** The slider, over a review's strip of winnable, lost and unknown. */
export class Timeline {
  #slider = make("input", "", { type: "range", min: "0", "aria-label": "Move" });
  #strip = make("div", "strip", { role: "img" });
  #legend = make("div", "legend", { "aria-hidden": "true" });
  element = make("div", "timeline", {}, this.#legend, this.#strip, this.#slider);

  /** @param {Press} press */
  constructor(press) {
    this.#slider.oninput = () => press("slider", this.#slider.valueAsNumber);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} waiting Whether later gestures are on their way, so that the slider is ahead.
   */
  show({ pickers: { slider }, strip }, waiting) {
    this.element.hidden = !slider;
    if (!slider) return;
    this.#slider.max = String(slider.count - 1);
    if (!waiting) this.#slider.value = String(slider.index);
    this.#strip.ariaLabel = this.#strip.title = strip?.words ?? "";
    fill(this.#strip, strip?.cells, (cells) =>
      (cells.match(/(.)\1*/g) ?? []).map((run) => make("span", run[0], { style: `flex:${run.length}` })),
    );
    fill(this.#legend, Boolean(strip), () =>
      ["winnable", "lost", "unknown"].flatMap((word) => [make("span", word[0]), word]),
    );
  }
}
