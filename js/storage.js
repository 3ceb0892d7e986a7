// What the browser keeps: saved games, the counter, lesson progress and settings. ui/keys.py names the keys.

const PREFIX = "solitaire-widget/";
const FULL = "This browser's storage is full, so games and progress are not being saved. You can play on.";
const BLOCKED = "This browser blocks storage, so games and progress are not being saved. You can play on.";

/** @param {string} key */
const stored = (key) => PREFIX + key.replace("{page}", () => location.pathname);

export class Store {
  #notify;

  /** @param {(notice: string) => void} notify */
  constructor(notify) {
    this.#notify = notify;
  }

  /**
   * Everything under these beginnings of keys.
   * @param {string[]} starts
   */
  read(starts) {
    /** @type {Record<string, string>} */
    const found = {};
    this.#try(() => {
      const keys = Object.keys(localStorage);
      for (const start of starts) {
        const prefix = stored(start);
        for (const key of keys) {
          if (key.startsWith(prefix)) found[start + key.slice(prefix.length)] = localStorage[key];
        }
      }
    });
    return found;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  write(key, value) {
    const done = this.#try(() => localStorage.setItem(stored(key), value));
    if (done) this.#notify("");
    return done;
  }

  /** @param {string} start */
  forget(start) {
    for (const key of Object.keys(this.read([start]))) localStorage.removeItem(stored(key));
    this.#tell();
  }

  /**
   * Store what Python asks for, and give back the marks that it need not send again.
   * @param {string[]} marks
   */
  keep(marks) {
    // Help that comes after an unaided win does not take that win away.
    const late = marks.filter((mark) => {
      const won = mark.replace("/helped/", "/won/");
      return won !== mark && won in this.read([won]);
    });
    const kept = marks.filter((mark) => {
      if (mark.startsWith("aside/")) return this.#setAside(mark.slice("aside/".length));
      if (!late.includes(mark)) this.write(mark, "1");
      return true;
    });
    this.#tell();
    return kept;
  }

  /** @param {string} start */
  count(start) {
    const events = Object.keys(this.read([start])).map((key) => key.slice(start.length).split("/"));
    /** @param {string} name */
    const times = (name) => events.filter(([event]) => event === name).length;
    // By deal, so that a game won after a reset counts as played too.
    return {
      played: new Set(events.map(([, deal]) => deal)).size,
      won: times("won"),
      helped: times("helped"),
    };
  }

  /** @param {string} key */
  #setAside(key) {
    return this.#try(() => {
      const text = localStorage.getItem(stored(key));
      if (text === null) return;
      localStorage.setItem(stored(`aside/${key}${new Date().toISOString()}`), text);
      localStorage.removeItem(stored(key));
    });
  }

  /** The browser tells other tabs of a change, but not the other boards in this one. */
  #tell() {
    window.dispatchEvent(new Event("solitaire-storage"));
  }

  /** @param {() => void} action */
  #try(action) {
    try {
      action();
      return true;
    } catch (error) {
      this.#notify(error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED);
      return false;
    }
  }
}
