// The comfort settings that are in force. Every board in the browser shares them.

/** @import { Store } from "../storage/storage.js" */

/** As in ui/storage/settings.py and a site's page.html.j2. A change in what a value means takes a new number. */
const KEYS = "comfort/1/";
const CHOSEN = "solitaire-comfort";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Each switch's name in storage, and its label. */
export const SWITCHES = {
  print: "Large-print cards",
  text: "Larger text",
  tap: "One tap makes an obvious move",
  right: "Stock on the right",
};

/** @type {Record<string, number>} How fast cards move, as a multiple of the usual speed. */
const PACES = { slow: 0.45, normal: 1, fast: 2, off: 0 };
export const SPEEDS = ["automatic", ...Object.keys(PACES)];

export class Choices {
  /** @type {Record<string, string>} */
  #stored;
  #store;

  /**
   * @param {Store} store
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(store, changed, signal) {
    this.#store = store;
    this.#stored = store.read([KEYS]);
    /** @param {Event} event */
    const follow = (event) => {
      const { key, detail } = /** @type {StorageEvent & CustomEvent} */ (event);
      if (event.type === CHOSEN) Object.assign(this.#stored, detail);
      else if (String(detail ?? key).includes(KEYS)) this.#stored = store.read([KEYS]);
      else return;
      changed();
    };
    for (const type of ["storage", "solitaire-storage", CHOSEN]) addEventListener(type, follow, { signal });
  }

  /** @param {string} name */
  on(name) {
    return this.#stored[KEYS + name] === "on";
  }

  get speed() {
    return SPEEDS.find((speed) => speed === this.#stored[`${KEYS}speed`]) ?? SPEEDS[0];
  }

  /** 0 if nothing is to be animated. */
  get pace() {
    return PACES[this.speed] ?? Number(!stillness.matches);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  choose(name, value) {
    this.#store.choose(name, value, KEYS);
    // Apart from storage, so that it holds on this page even if storage is blocked or full.
    dispatchEvent(new CustomEvent(CHOSEN, { detail: { [KEYS + name]: value } }));
  }
}
