// Acting on what each frame asks of the browser's storage.

/** @import { Link } from "./link.js" */
/** @import { Store } from "./storage.js" */

// Long enough to keep the message out of the way of the move's own painting.
const CONFIRM_AFTER = 100;

export class Memory {
  #asked = "";
  #live = false;
  #applied = 0;
  #timer = 0;
  #store;
  #link;
  #model;

  /**
   * @param {Store} store
   * @param {Link} link
   * @param {Model} model
   */
  constructor(store, link, model) {
    this.#store = store;
    this.#link = link;
    this.#model = model;
  }

  /** @param {Frame} frame */
  follow(frame) {
    // Only once Python has answered: merely showing an old board must not overwrite a newer game.
    this.#live ||= this.#link.answered;
    if (this.#live) this.#apply(JSON.parse(this.#model.get("_changes")));
    const asked = JSON.stringify([frame.wanted, frame.readings]);
    if (asked !== this.#asked && this.#link.send({ do: "hello", value: this.#store.read(frame.wanted) })) {
      this.#asked = asked;
    }
  }

  close() {
    clearTimeout(this.#timer);
  }

  /** @param {Change[]} changes */
  #apply(changes) {
    const fresh = changes.filter(([serial]) => serial > this.#applied);
    if (!fresh.length || !this.#store.apply(fresh)) return;
    this.#applied = fresh[fresh.length - 1][0];
    this.close();
    this.#timer = setTimeout(() => this.#link.tell({ stored: this.#applied }), CONFIRM_AFTER);
  }
}
