// What the menu and the settings share: a modal box that Close, Esc, a tap outside or a site's Back closes.

import { button, make } from "../dom.js";

export class Dialog {
  body = make("div", "body");
  #used = false;

  /**
   * @param {string} name Its class.
   * @param {string} title
   */
  constructor(name, title) {
    const close = button("button", "Close", () => element.close());
    const heading = make("div", "heading", {}, make("div", "name", {}, title), close);
    const element = make("dialog", name, { "aria-label": title, tabindex: "-1" }, heading, this.body);
    element.classList.add("sw-dialog");
    element.onclick = (event) => {
      // The second half of the double click that opened it must not land on what has just appeared.
      if (event.detail > 1 && !this.#used) event.preventDefault();
      // The box itself is the target only on its backdrop.
      else if (event.target === element) element.close();
      this.#used = true;
    };
    this.element = element;
  }

  open() {
    this.#used = false;
    this.element.showModal();
    this.body.scrollTop = 0;
  }
}
