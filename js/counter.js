// Games won out of games played.

import { button, make } from "./dom.js";

/** @import { Store } from "./storage.js" */

export class Counter {
  element = make("div", "counter");
  reset = button("link", "", () => this.#press());
  #key = "";
  #asking = false;
  #store;

  /**
   * @param {Store} store
   * @param {AbortSignal} signal
   */
  constructor(store, signal) {
    this.#store = store;
    this.reset.onblur = () => this.#ask(false);
    this.#ask(false);
    for (const event of ["storage", "solitaire-storage"]) {
      window.addEventListener(event, () => this.#count(), { signal });
    }
  }

  /** @param {string} key */
  show(key) {
    this.element.hidden = this.reset.hidden = !key;
    if (key === this.#key) return;
    this.#key = key;
    this.#count();
  }

  #count() {
    if (!this.#key) return;
    const { played, won, helped } = this.#store.count(this.#key);
    const share = played ? ` (${Math.round((100 * won) / played)}%)` : "";
    this.element.textContent = `Won ${won} of ${played}${share}${helped ? `, ${helped} with the solver's help` : ""}`;
  }

  #press() {
    if (this.#asking) this.#store.forget(this.#key);
    this.#ask(!this.#asking);
  }

  /** @param {boolean} asking */
  #ask(asking) {
    this.#asking = asking;
    this.reset.textContent = asking ? "Really reset?" : "Reset counter";
  }
}
