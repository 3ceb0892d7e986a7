// The ways to jump about: a lesson's steps, and a replay's move list.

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
      const [level, own] = [(kind >> 1) & 7, kind > 15];
      const numbered = make(
        "small",
        "",
        {},
        number > 0 ? `${own ? "you " : kind & 1 ? "or " : ""}${number}. ` : "",
      );
      const line = own ? "Your own line, " : level ? "Variation, " : "";
      // Not aria-label, which would have to hold the signs that show.
      fill(move, [number, label, kind], () => [
        make("span", "", { "aria-hidden": "true" }, numbered, ...withCards(label)),
        make("span", "unseen", {}, `${line}${number > 0 ? `move ${number}, ` : ""}${spoken(label)}`),
      ]);
      move.dataset.level = own ? "own" : String(Math.min(level, 2));
      move.ariaCurrent = index === moves?.index ? "true" : null;
      move.tabIndex = index === moves?.index ? 0 : -1;
      if (index === moves?.index) current = move;
    },
  );
  if (!current) return;
  if (focused) current.focus({ preventScroll: true });
  scrollTo(list, current, list.clientHeight / 4);
}
