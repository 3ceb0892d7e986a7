// Keeping Python's copy of the storage in step with the browser's, and making the changes that it asks for.

/** @import { Choices } from "../comfort/choices.js" */
/** @import { Connection } from "../protocol/connection.js" */
/** @import { Store } from "./storage.js" */

// Long enough to keep the message out of the way of the move's own painting.
const CONFIRM_AFTER = 100;
const GATHER_FOR = 30;
// In characters. Less than this is not worth tidying.
const SMALL = 50_000;

export class StorageSync {
  /** Whether Python lacks something that the storage holds. */
  #stale = true;
  #live = false;
  #checked = "";
  #applied = 0;
  #timer = 0;
  #helloTimer = 0;
  #writing = false;
  #oneTap = false;
  /** @type {Frame | undefined} */
  #frame;
  #store;
  #connection;
  #model;
  #choices;

  /**
   * @param {Store} store
   * @param {Connection} connection
   * @param {Model} model
   * @param {Choices} choices
   * @param {AbortSignal} signal
   */
  constructor(store, connection, model, choices, signal) {
    this.#choices = choices;
    this.#store = store;
    this.#connection = connection;
    this.#model = model;
    connection.beforeGesture = () => {
      if (this.#stale) this.#hello();
    };
    /** @param {Event & {key?: string | null, detail?: string[]}} event */
    const changed = ({ key, detail = [key ?? ""] }) => {
      const { watched, form } = this.#frame ?? {};
      // What is typed on this board reaches Python by itself.
      if (this.#writing || (form?.key && detail.every((one) => one.startsWith(form.key)))) return;
      this.#stale = true;
      if (watched && detail.some((one) => one.includes(watched))) {
        // Another tab's changes come one key at a time, and a reset of the counter may have hundreds.
        clearTimeout(this.#helloTimer);
        this.#helloTimer = setTimeout(() => this.#stale && this.#hello(), GATHER_FOR);
      }
    };
    for (const type of ["storage", "solitaire-storage"]) addEventListener(type, changed, { signal });
    // marimo sets the values of one message in any order, so the changes may come after their frame.
    const late = () => this.#live && this.#apply(JSON.parse(model.get("_changes")));
    model.on("change:_changes", late);
    signal.addEventListener("abort", () => model.off("change:_changes", late));
  }

  /** @param {Frame} frame */
  follow(frame) {
    const first = !this.#frame;
    this.#frame = frame;
    // Only once Python has answered: merely showing an old board must not overwrite a newer game.
    this.#live ||= this.#connection.answered;
    if (this.#live) this.#apply(JSON.parse(this.#model.get("_changes")));
    if (this.#live && !this.#connection.waiting) this.#tidy();
    // The frame that answers is rid of the file, which would otherwise be saved with the notebook.
    if (first || frame.delivery?.[0] === this.#connection.client) this.#hello();
  }

  /** Python words its instructions to fit the One tap setting. */
  followChoices() {
    if (this.#oneTap !== this.#choices.on("tap")) this.#hello();
  }

  #hello() {
    this.#oneTap = this.#choices.on("tap");
    this.#stale = !this.#connection.send({
      do: "hello",
      value: this.#store.everything(),
      applied: this.#applied,
      zone: -new Date().getTimezoneOffset(),
      page: location.pathname,
      touch: matchMedia("(pointer: coarse)").matches,
      one_tap: this.#oneTap,
      // JupyterLite does not tell its kernel which notebook it serves.
      path: this.#model.widget_manager?.context?.path,
    });
  }

  close() {
    clearTimeout(this.#timer);
    clearTimeout(this.#helloTimer);
  }

  /** Once a day, one board has Python bring the storage back within its bounds. */
  #tidy() {
    const today = new Date().toDateString();
    if (today === this.#checked) return;
    this.#checked = today;
    const stored = this.#store.everything();
    if (stored.tidied === today || JSON.stringify(stored).length < SMALL) return;
    this.#store.write("tidied", today);
    this.#connection.send({ do: "tidy" });
  }

  /** @param {Change[]} changes */
  #apply(changes) {
    const fresh = changes.filter(([serial]) => serial > this.#applied);
    this.#writing = true;
    const written = fresh.length && this.#store.apply(fresh);
    this.#writing = false;
    if (!written) return;
    this.#applied = fresh[fresh.length - 1][0];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connection.tell({ stored: this.#applied }), CONFIRM_AFTER);
  }
}
