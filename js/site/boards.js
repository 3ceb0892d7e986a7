// The boards of one page: starting them in the order in which they are seen, and closing them.

/** @import { Python } from "./python.js" */

import { boardAt, ROOT } from "./address.js";
import { announce, showFailure } from "./loading.js";
import { steadily } from "./reading.js";
import { Screens } from "./screens.js";

/** @typedef {(view: {model: Model, el: HTMLElement}) => () => void} Render */

// Starting a board holds up the others, so one that is out of sight waits for a pause in play.
const PAUSE = 1500;
const moment = () => new Promise((resolve) => setTimeout(resolve, 100));

/** @param {HTMLElement} slot How far it is from the window. */
function distance(slot) {
  const { top, bottom } = slot.getBoundingClientRect();
  return Math.max(0, -bottom, top - innerHeight);
}

export class Boards {
  /** @type {Map<HTMLElement, {board: number, close(): void}>} */
  #views = new Map();
  #left = false;
  #python;
  #render;
  #opened;
  #slots;

  /**
   * @param {Python} python
   * @param {Promise<Render>} render
   * @param {HTMLElement[]} slots
   */
  constructor(python, render, slots) {
    this.#slots = slots;
    this.screens = new Screens(slots, () => python.ask("catch_up").catch(() => {}));
    this.#python = python;
    this.#render = render;
    const { notebook = "", cells = [] } = JSON.parse(document.getElementById("cells")?.textContent ?? "{}");
    // Saves are named by the notebook, since a page can have several addresses.
    this.#opened = python.ask("open", ROOT.pathname, notebook, cells).catch(() => {});
  }

  /** @param {() => void} ready Called once the first has been tried. */
  async start(ready) {
    await this.#opened;
    const waiting = new Set(this.#slots);
    while (waiting.size && !this.#left && !this.#python.failure) {
      const slot = [...waiting].reduce((best, one) => (distance(one) < distance(best) ? one : best));
      if (distance(slot) && this.#inPlay) {
        await moment();
        continue;
      }
      const first = waiting.size === this.#slots.length;
      waiting.delete(slot);
      try {
        await this.#show(slot);
        if (first && !this.#left) announce("Ready to play.");
      } catch (error) {
        if (this.#python.failure || this.#left) return;
        const words = `This board could not start. ${/** @type {Error} */ (error).message}`;
        showFailure(slot, words, () => location.reload());
        if (first) announce(words);
      }
      if (first) ready();
    }
    // So that the next thing chosen opens at once.
    for (let more = true; more && !this.#left; ) {
      if (this.#inPlay) await moment();
      else more = await this.#python.ask("warm_up").catch(() => false);
    }
  }

  get #inPlay() {
    return performance.now() - this.#python.lastGesture < PAUSE;
  }

  /**
   * Put a slot's board in place of all that it holds.
   * @param {HTMLElement} slot
   */
  async #show(slot) {
    const { cell, output } = slot.dataset;
    const asked = cell ? this.#python.ask("board", Number(cell), Number(output)) : this.#python.ask("home");
    const [board, render] = await Promise.all([asked, this.#render]);
    if (this.#left) return this.#python.forget(board);
    // It finds its size, its saved game and its screen out of sight, so that the page changes only once.
    const stage = document.createElement("div");
    const { paddingLeft, paddingRight } = getComputedStyle(slot);
    const width = `calc(${slot.clientWidth}px - ${paddingLeft} - ${paddingRight})`;
    stage.className = "stage";
    stage.style.cssText = `position:fixed;left:0;top:-500vh;visibility:hidden;width:${width}`;
    slot.append(stage);
    const model = this.#python.model(board);
    this.#views.set(slot, { board, close: render({ model, el: stage }) });
    await this.screens.join(slot, stage, model);
    if (this.#python.failure) return;
    for (let same = 0, height = -1, frames = 0; same < 2 && frames < 10; frames++) {
      await new Promise(requestAnimationFrame);
      same = stage.offsetHeight === height ? same + 1 : 0;
      height = stage.offsetHeight;
    }
    if (this.#left) return;
    const focused = slot.contains(document.activeElement);
    const { top, bottom } = slot.getBoundingClientRect();
    const addressed = boardAt(location.hash) === this.#slots.indexOf(slot);
    steadily(() => {
      for (const child of [...slot.childNodes]) if (child !== stage) child.remove();
      stage.removeAttribute("style");
      slot.dataset.state = "live";
    });
    // It may be taller than its place was, and a game that opens a page takes a phone's whole window.
    const opening = slot.matches('.opening > :has([data-mode="play"])');
    if (top > -1 && (opening || (addressed && bottom < innerHeight + 1)))
      slot.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (focused) /** @type {HTMLElement} */ (stage.querySelector(".sw-board")).focus({ preventScroll: true });
  }

  /** @param {Element} inside Any part of a live board. */
  async links(inside) {
    const slot = /** @type {HTMLElement} */ (inside.closest(".live"));
    /** @type {{label: string, about: string, fragment: string}[]} */
    const links = await this.#python.ask("links_of", this.#views.get(slot)?.board);
    // The front page, which every later build of a site still has; or else this very board.
    const here = new URL(`#/${this.#slots.indexOf(slot) + 1}`, location.href);
    return links.map((link) => ({ ...link, url: link.fragment ? `${ROOT}#${link.fragment}` : here.href }));
  }

  /** Done when every save is written. */
  leave() {
    this.#left = true;
    this.screens.close();
    const closing = [...this.#views.values()].map(async ({ board, close }) => {
      // The view is what writes a save, so it stays until Python has answered its last gesture.
      await this.#python.ask("close", board).catch(() => {});
      close();
      this.#python.forget(board);
    });
    return Promise.all(closing);
  }
}
