// The page's end of the worker: requests in order, their answers, and each board's model.

import { asset, ROOT, runnable } from "./address.js";
import { canKeepSnapshot, handOver, judgeSnapshot, keepSnapshot, trySnapshot } from "./offline.js";

// A dead connection gives no error, and a very slow one looks the same. So the download is never given up.
const STALLED_AFTER = 20_000;
// A start from a snapshot downloads nothing, so one that takes this long has hung. So has making one.
const LONGEST_RESTORE = 20_000;
const LONGEST_SNAPSHOT = 180_000;
// Making a snapshot begins after a pause this long.
const QUIET = 4000;

/**
 * A stand-in for anywidget's model: as much of it as a board uses.
 * @implements {Model}
 */
class SiteModel {
  /** @type {Texts} */
  #texts = { _frame: "", _record: "", _changes: "[]" };
  /** @type {Map<() => void, string>} */
  #listeners = new Map();

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {keyof Texts} name */
  get(name) {
    return this.#texts[name];
  }

  /** @type {Model["on"]} */
  on(event, listener) {
    this.#listeners.set(listener, event);
  }

  /** @type {Model["off"]} */
  off(_, listener) {
    this.#listeners.delete(listener);
  }

  // A board sets a value only to wake marimo.
  set() {}
  save_changes() {}

  /** @param {Texts} texts */
  update(texts) {
    // Work in the background changes what is stored, and no frame.
    const news = texts._frame === this.#texts._frame ? "change:_changes" : "change:_frame";
    this.#texts = texts;
    for (const [listener, event] of [...this.#listeners]) if (event === news) listener();
  }
}

export class Python {
  /** @type {Promise<Worker | undefined>} */
  #worker;
  #count = 0;
  /** @type {Map<number, {resolve(value: any): void, reject(error: Error): void}>} */
  #asked = new Map();
  /** @type {Map<number, SiteModel>} */
  #models = new Map();
  #report;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #stall;
  /** @type {Stage} */
  #stage = { stage: "download", percent: 0 };
  #alsoWaiting = false;
  /** @type {Start} */
  #start;
  #fromSnapshot = false;
  /** Until Python first answers, all that it was sent, to send again if a snapshot fails. @type {object[] | undefined} */
  #sent = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #hang;
  #preparing = false;
  /** @type {Failure | undefined} */
  failure;
  /** When a board last sent a gesture. */
  lastGesture = -Infinity;

  /** @param {(news: Stage | Stall | Failure) => void} report */
  constructor(report) {
    this.#report = report;
    const { pyodide = "", sizes = "{}" } = document.documentElement.dataset;
    this.#start = {
      pyodide: new URL(pyodide, ROOT).href,
      archive: asset("python.bin"),
      puzzles: asset("puzzles.zip"),
      sizes: JSON.parse(sizes),
      handOver: handOver(),
    };
    this.#worker = this.#begin();
    this.#watchDownload();
  }

  #begin() {
    return Promise.all([runnable(asset("worker.js")), trySnapshot()]).then(
      ([url, snapshot]) => this.#startWorker(url, snapshot),
      (error) => void this.fail({ failed: "download", detail: String(error) }),
    );
  }

  /**
   * @param {string} url
   * @param {Blob} [snapshot]
   */
  #startWorker(url, snapshot) {
    let worker;
    try {
      if (typeof WebAssembly !== "object") throw new Error("This browser has no WebAssembly.");
      worker = new Worker(url, { type: "module" });
    } catch (error) {
      this.fail({ failed: "old", detail: String(error) });
      return;
    }
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // Only a script that did arrive has an error with words.
      const failed = !event.message ? "download" : /SyntaxError/.test(event.message) ? "old" : "fault";
      this.#hear({ failed, detail: event.message ?? "" });
    };
    worker.postMessage({ ...this.#start, snapshot });
    this.#fromSnapshot = !!snapshot;
    if (snapshot)
      this.#hang = setTimeout(() => this.#crashed({ failed: "fault", detail: "" }), LONGEST_RESTORE);
    return worker;
  }

  /**
   * If it was starting from a snapshot, it starts again without, and the boards never know.
   * @param {Failure} failure
   */
  #crashed(failure) {
    if (this.failure) return;
    if (this.#fromSnapshot) judgeSnapshot(false);
    if (!this.#fromSnapshot || !this.#sent) return this.fail(failure);
    clearTimeout(this.#hang);
    this.#fromSnapshot = false;
    this.#worker.then((worker) => worker?.terminate());
    this.#worker = this.#begin();
    for (const message of this.#sent) this.#worker.then((worker) => worker?.postMessage(message));
  }

  /** In a pause in play, have a second worker make a snapshot for the next visit, if one is wanted. */
  async prepareReturn() {
    if (this.#preparing || this.#fromSnapshot) return;
    this.#preparing = true;
    do await new Promise((resolve) => setTimeout(resolve, QUIET));
    while (
      !this.failure &&
      (!canKeepSnapshot() || this.#asked.size || performance.now() - this.lastGesture < QUIET)
    );
    // Without one, the next visit starts as this one did.
    if (!this.failure) await keepSnapshot(() => this.#makeSnapshot()).catch(() => {});
  }

  /** @returns {Promise<Blob>} */
  #makeSnapshot() {
    const worker = new Worker(asset("worker.js"), { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.snapshot ? resolve(data.snapshot) : data.failed && reject(data));
      worker.onerror = reject;
      setTimeout(reject, LONGEST_SNAPSHOT);
      worker.postMessage({ ...this.#start, handOver: "", makeSnapshot: true });
    }).finally(() => worker.terminate());
  }

  /**
   * Call a method of Visit, in site/browser/visit.py. Every frame sent before the answer has come by then.
   * @param {string} method
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  ask(method, ...values) {
    return new Promise((resolve, reject) => {
      const id = ++this.#count;
      this.#post(id, [method, ...values]);
      this.#asked.set(id, { resolve, reject });
    });
  }

  /** @param {number} board */
  model(board) {
    const model =
      this.#models.get(board) ??
      new SiteModel((message) => {
        if ("do" in message && message.do !== "hello") this.lastGesture = performance.now();
        this.#post(0, ["hear", board, message]);
      });
    this.#models.set(board, model);
    return model;
  }

  /** @param {number} board */
  forget(board) {
    this.#models.delete(board);
  }

  /** @param {Failure} failure */
  fail(failure) {
    if (this.failure) return;
    this.stop(failure);
    this.#report(failure);
  }

  /** End it without a word. @param {Failure} failure */
  stop(failure) {
    this.failure ??= failure;
    clearTimeout(this.#stall);
    clearTimeout(this.#hang);
    this.#worker.then((worker) => worker?.terminate());
    for (const { reject } of this.#asked.values()) reject(stopped());
    this.#asked.clear();
  }

  /** Count another download as part of the start. @param {Promise<unknown>} download */
  async alsoAwait(download) {
    this.#alsoWaiting = true;
    await download.catch(() => {});
    this.#alsoWaiting = false;
    this.#hear(this.#stage);
  }

  #watchDownload() {
    clearTimeout(this.#stall);
    if (this.#stage.stage !== "download" && !this.#alsoWaiting) return;
    this.#stall = setTimeout(() => this.#report({ stage: "stalled" }), STALLED_AFTER);
  }

  /**
   * @param {number} id 0 for no answer.
   * @param {unknown[]} request
   */
  #post(id, request) {
    if (this.failure) throw stopped();
    const message = { id, request: JSON.stringify(request) };
    this.#sent?.push(message);
    this.#worker.then((worker) => worker?.postMessage(message));
  }

  /** @param {FromWorker} message */
  #hear(message) {
    if (this.failure) return;
    if ("board" in message) this.model(message.board).update(message.texts);
    else if ("failed" in message) this.#crashed(message);
    else if ("stage" in message) {
      this.#stage = message;
      this.#watchDownload();
      this.#report(message);
    } else {
      clearTimeout(this.#hang);
      if (this.#sent && this.#fromSnapshot) judgeSnapshot(true);
      this.#sent = undefined;
      const { value, error } = JSON.parse(message.answer);
      const asked = this.#asked.get(message.id);
      this.#asked.delete(message.id);
      if (error === undefined) asked?.resolve(value);
      else asked?.reject(new Error(error));
    }
  }
}

const stopped = () => new Error("Python could not be loaded. Reload this page to try again.");
