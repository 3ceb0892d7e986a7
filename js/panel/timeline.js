// A replay's slider, under a review's graph of the game's prospects.

import { button, fill, hide, make } from "../dom.js";
import { spoken } from "./markup.js";

/** @import { Press } from "./controls.js" */

// Marks that are closer than this, in hundredths of the width, would overlap, so they take different rows.
const APART = 13;
const ROWS = [0, 1];

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/**
 * The line and the area under it, with a gap where the prospects are unknown.
 * @param {Graph["points"]} points
 * @param {(move: number) => number} across
 */
function curve(points, across) {
  /** @type {number[][][]} */
  const runs = [[]];
  for (const [move, height] of points) {
    if (height === null) runs.push([]);
    else runs[runs.length - 1].push([across(move), 100 - height]);
  }
  const drawn = runs.filter((run) => run.length);
  const line = drawn.map((run) => `M${run[0]}L${run.join("L")}`);
  const area = drawn.map((run, i) => `${line[i]}V100H${run[0][0]}Z`);
  return shape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    shape("path", { class: "sw-area", d: area.join("") }),
    shape("path", { class: "sw-curve", d: line.join("") }),
  );
}

/**
 * A button for each mark that has room, in the order of play. The worst get room first.
 * @param {Graph["marks"]} marks
 * @param {(move: number) => number} across
 * @param {Press} press
 */
function flags(marks, across, press) {
  /** @type {{move: number, row: number, flag: HTMLElement}[]} */
  const placed = [];
  for (const [move, mark, words] of marks) {
    const near = placed.filter((other) => Math.abs(across(other.move) - across(move)) < APART);
    const row = ROWS.find((row) => near.every((other) => other.row !== row));
    if (row === undefined) continue;
    const flag = button("flag", mark, () => press("slider", move));
    flag.title = words;
    flag.ariaLabel = spoken(words);
    flag.dataset.mark = mark;
    flag.style.cssText = `left:${across(move)}%;--sw-row:${row}`;
    placed.push({ move, row, flag });
  }
  return placed.sort((a, b) => a.move - b.move).map(({ flag }) => flag);
}

export class Timeline {
  #slider = make("input", "", { type: "range", min: "0", "aria-label": "Move" });
  #graph = make("div", "graph", { role: "group", "aria-label": "Prospects" });
  #now = make("div", "now");
  #legend = make("div", "legend", { "aria-hidden": "true" });
  #press;
  element = make("div", "timeline", {}, this.#legend, this.#graph, this.#slider);

  /** @param {Press} press */
  constructor(press) {
    this.#press = press;
    this.#slider.oninput = () => press("slider", this.#slider.valueAsNumber);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} waiting Whether later gestures are on their way, so that the slider is ahead.
   */
  show({ pickers: { slider }, graph }, waiting) {
    hide(this.element, !slider);
    if (!slider) return;
    const last = slider.count - 1;
    /** @param {number} move */
    const across = (move) => (100 * move) / Math.max(last, 1);
    this.#slider.max = String(last);
    if (!waiting) this.#slider.value = String(slider.index);
    this.#now.style.left = `${across(slider.index)}%`;
    fill(this.#graph, graph && { ...graph, last }, ({ points, marks, lost_from, words }) => {
      const plot = make("div", "plot", { role: "img", "aria-label": words, title: words });
      if (lost_from !== null) plot.append(make("div", "lost", { style: `left:${across(lost_from)}%` }));
      plot.append(curve(points, across), this.#now);
      plot.onclick = ({ clientX }) => {
        const { left, width } = plot.getBoundingClientRect();
        this.#press("slider", Math.max(0, Math.min(last, Math.round(((clientX - left) / width) * last))));
      };
      return [plot, ...flags(marks, across, this.#press)];
    });
    fill(this.#legend, graph && { lost: graph.lost_from !== null }, ({ lost }) => [
      make("div", "", {}, make("span", "hope"), "how good it looked"),
      ...(lost ? [make("div", "", {}, make("span", "lost"), "already lost")] : []),
    ]);
  }
}
