// Games won out of games played.

import { button, make } from "../dom.js";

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
    this.reset.onpointerleave = (event) => event.pointerType === "mouse" && this.#ask(false);
    this.reset.onkeyup = (event) => event.key === "Escape" && this.#ask(false);
    this.#ask(false);
    window.addEventListener("storage", () => this.#count(), { signal });
    /** @param {Event} event */
    const changed = (event) => {
      const keys = /** @type {CustomEvent<string[]>} */ (event).detail;
      if (keys.some((key) => key.startsWith(this.#key))) this.#count();
    };
    window.addEventListener("solitaire-storage", changed, { signal });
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
    const keys = Object.keys(this.#store.read([this.#key]));
    const events = keys.map((key) => key.slice(this.#key.length).split("/"));
    const [won, helped] = ["won", "helped"].map((name) => events.filter(([event]) => event === name).length);
    // By deal, so that a game won after a reset counts as played too.
    const played = new Set(events.map(([, deal]) => deal)).size;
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
