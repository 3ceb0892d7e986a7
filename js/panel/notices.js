// What the browser itself has to say: aloud, and over the table.

import { fill, make } from "../dom.js";
import { spoken } from "./markup.js";

const PASSING = 4000;

export class Notices {
  element = make("div", "notices", { role: "alert" });
  voice = make("div", "unseen", { role: "log", "aria-live": "polite" });
  #lines = { kernel: make("p"), storage: make("p"), unsaved: make("p"), passing: make("p") };
  #timer = 0;

  constructor() {
    for (const line of Object.values(this.#lines)) {
      line.hidden = true;
      this.element.append(line);
    }
  }

  /**
   * @param {"kernel" | "storage" | "unsaved" | "passing"} topic
   * @param {string} text Empty to take the notice down.
   */
  show(topic, text) {
    fill(this.#lines[topic], text, () => [text]);
    if (topic !== "passing" || !text) return;
    this.close();
    this.#timer = setTimeout(() => this.show(topic, ""), PASSING);
  }

  /**
   * A new element each time, so that the same words are said again.
   * @param {string} words
   */
  announce(words) {
    this.voice.append(make("p", "", {}, spoken(words)));
    if (this.voice.children.length > 3) this.voice.firstChild?.remove();
  }

  close() {
    clearTimeout(this.#timer);
  }
}
