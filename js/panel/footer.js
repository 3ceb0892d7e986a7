// The quiet buttons at the foot of the panel.

import { make } from "../dom.js";
import { showControls } from "./controls.js";

/** @import { Press } from "./controls.js" */

export class Footer {
  #links = make("span", "files");
  #files;
  #press;

  /**
   * @param {Press} press
   * @param {HTMLElement} reset The counter's button.
   * @param {{element: HTMLElement, open: HTMLElement}} files
   */
  constructor(press, reset, files) {
    this.#press = press;
    this.#files = files;
    this.element = make("div", "footer", {}, this.#links, reset, files.element);
  }

  /** @param {Frame} frame */
  show({ links, files }) {
    showControls(this.#links, links, this.#press, "link");
    this.element.hidden = !files && !links.length;
    this.#files.element.hidden = !files;
    this.#files.open.hidden = files !== "open";
  }
}
