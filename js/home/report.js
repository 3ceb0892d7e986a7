// A report, such as the player's habits, which lies over the table as the overview of the course does.

import { change, fill, hide, make, scrollTo, sync } from "../dom.js";
import { showControls } from "../panel/controls.js";
import { withCards } from "../panel/markup.js";
import { shape } from "../panel/timeline.js";

/** @import { Press } from "../panel/controls.js" */

/**
 * The player's share of wins and the coach's, as two lines.
 * @param {Trend} trend
 */
function chart({ points, words }) {
  /** @param {1 | 2} whose */
  const spots = (whose) =>
    points.map((point, i) => [(100 * i) / (points.length - 1), 100 - 100 * point[whose]]);
  const lines = shape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    shape("path", { class: "sw-area", d: `M${spots(1).join("L")}V100H0Z` }),
    shape("path", { class: "sw-curve sw-coach", d: `M${spots(2).join("L")}` }),
    shape("path", { class: "sw-curve", d: `M${spots(1).join("L")}` }),
    // A line of no length with round ends is a dot, however the chart is stretched.
    shape("path", { class: "sw-curve sw-dots", d: `M${spots(1).join("h0M")}h0` }),
  );
  /** @param {string} name @param {string[]} labels */
  const axis = (name, labels) => make("div", name, {}, ...labels.map((label) => make("span", "", {}, label)));
  return make(
    "div",
    "trend",
    { role: "img", "aria-label": words },
    axis("key", ["You", "The coach, on the same deals"]),
    axis("shares", ["100%", "50%", "0"]),
    make("div", "lines", {}, lines),
    axis("runs", [points[0][0], points[points.length - 1][0]]),
  );
}

/** @param {Finding} finding */
function contents({ about, title, figures, text, trend }) {
  const named = figures.map(([name, value]) =>
    make("div", "", {}, make("dt", "", {}, name), make("dd", "", {}, value)),
  );
  return [
    make("h4", "", {}, ...(about ? [make("small", "", {}, about), " "] : []), title),
    ...(named.length ? [make("dl", "figures", {}, ...named)] : []),
    ...text.map((words) => make("p", "", {}, ...withCards(words))),
    ...(trend ? [chart(trend)] : []),
  ];
}

export class ReportPage {
  #heading = make("div");
  #back = make("div", "actions");
  #bar = make("progress", "", { "aria-label": "Progress" });
  #sections = make("div", "sections", { tabindex: "0", role: "group" });
  element = make(
    "div",
    "report",
    {},
    make("div", "baize", {}, make("div", "top", {}, this.#heading, this.#back)),
    this.#bar,
    this.#sections,
  );
  #press;
  #last = "";

  /** @param {Press} press */
  constructor(press) {
    this.#press = (/** @type {string} */ id) => {
      this.#last = id;
      press(id);
    };
  }

  /** On the button that was last pressed, if that opened another screen. */
  focus() {
    const pressed = [...this.#sections.querySelectorAll("button")].find(
      (one) => one.dataset.id === this.#last,
    );
    (pressed ?? this.#sections).focus({ preventScroll: true });
    if (pressed) scrollTo(this.#sections, pressed);
  }

  /**
   * @param {Frame} frame
   * @param {Findings} report
   */
  show({ title, subtitle, way_back, offers, progress }, { sections }) {
    fill(this.#heading, [title, subtitle], () => [make("h2", "", {}, title), make("p", "", {}, subtitle)]);
    showControls(this.#back, [...offers, ...(way_back ? [way_back] : [])], this.#press);
    hide(this.#bar, progress === null);
    this.#bar.value = progress ?? 0;
    change(this.#sections, "aria-label", title);
    sync(
      this.#sections,
      sections,
      ([heading]) => heading,
      ([heading]) => make("div", "", {}, make("h3", "", {}, heading), make("div", "findings")),
      (section, [, findings]) => this.#list(/** @type {HTMLElement} */ (section.lastChild), findings),
    );
    hide(this.#sections, false);
  }

  /**
   * @param {HTMLElement} list
   * @param {Finding[]} findings
   */
  #list(list, findings) {
    const create = () => make("div", "finding", {}, make("div"), make("div", "actions"));
    sync(
      list,
      findings,
      ({ id }) => id,
      create,
      (element, finding) => {
        const [words, buttons] = /** @type {HTMLElement[]} */ ([...element.children]);
        change(element, "data-tone", finding.tone);
        fill(words, finding, contents);
        showControls(buttons, finding.buttons, this.#press);
      },
    );
  }
}
