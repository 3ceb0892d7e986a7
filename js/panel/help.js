// The sheet that "?" opens.

import { button, make } from "../dom.js";
import { shortcuts } from "../input/keyboard.js";
import { keyName } from "./controls.js";

const MOVING = [
  ["Tab", "Go to the table, the panel and the bar"],
  ["← → ↑ ↓", "On the table: choose a pile, or a card in it"],
  ["Enter, Space", "Pick up, or put down"],
  ["Esc", "Put the card back"],
];

export class Help {
  element = make("div", "help", { role: "dialog", "aria-label": "How to play", tabindex: "0", hidden: "" });
  #frame;
  #closed;

  /**
   * @param {() => Frame} frame
   * @param {() => void} closed
   */
  constructor(frame, closed) {
    this.#frame = frame;
    this.#closed = closed;
  }

  toggle() {
    const { element } = this;
    element.hidden = !element.hidden;
    if (element.hidden) return this.#closed();
    const frame = this.#frame();
    const buttons = shortcuts(frame).map(({ key = "", label }) => [keyName(key), label]);
    const keys = [...MOVING, ...frame.guide.keys, ...buttons];
    if (frame.mode === "replay") keys.push(["PgUp, PgDn", "Back and next, from the table too"]);
    const rows = keys.map(([key, does]) =>
      make("div", "", {}, make("dt", "", {}, key), make("dd", "", {}, does)),
    );
    const close = button("button", "Close", () => this.toggle());
    close.dataset.id = "close";
    element.replaceChildren(close, make("p", "", {}, frame.guide.pointer), make("dl", "", {}, ...rows));
    element.focus({ preventScroll: true });
  }
}
