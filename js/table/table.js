// The table: it follows frames, and paints only while something changes.

import { make } from "../dom.js";
import { Hand } from "../input/hand.js";
import { Piles } from "../input/piles.js";
import { celebration } from "./celebration.js";
import { foresee } from "./foresight.js";
import { boxOf, fit } from "./layout.js";
import { Motion } from "./motion.js";
import { Painter } from "./paint.js";

/** @import { Choices } from "../comfort/choices.js" */
/** @import { Connection } from "../protocol/connection.js" */

/** The height that the cards use is told in steps of this many pixels, so that few moves change it. */
const COARSE = 10;
/** The strip at the foot of the felt, which is the counter's. */
const STRIP = 18;

export class Table {
  element = make("div", "table");
  motion = new Motion();
  dragging = false;
  #canvas = make("canvas", "", { "aria-hidden": "true" });
  #painter = new Painter(this.#canvas);
  /** The width, the height, and the height that is in view. */
  #size = [0, 0, 0];
  #layout;
  /** How far down the cards lie. Outside free play, it is the furthest that they have come in this deal. */
  #used = 0;
  #request = 0;
  #celebrate = false;
  /** @type {ReturnType<typeof celebration> | undefined} */
  #party;
  #frame;
  /** Whether the table shows a drop that Python has not yet answered. */
  #ahead = false;
  #connection;
  #painted;

  /**
   * @param {Frame} frame
   * @param {Connection} connection
   * @param {Choices} choices
   * @param {(words: string) => void} announce
   * @param {(frame: Frame, atRest: boolean) => void} painted
   */
  constructor(frame, connection, choices, announce, painted) {
    this.choices = choices;
    this.#frame = frame;
    this.#connection = connection;
    this.#painted = painted;
    this.#layout = fit(frame, this.#size, choices);
    this.hand = new Hand(
      frame,
      (gesture) => {
        const sent = connection.send(gesture);
        if (this.#foreseen.frame !== this.#frame) this.#lookAgain();
        return sent;
      },
      announce,
      () => this.repaint(),
    );
    connection.onsilence = () => this.#lookAgain();
    this.piles = new Piles(this.hand, announce);
    this.element.append(this.#canvas, this.piles.element);
  }

  get scale() {
    return this.#layout.scale;
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  unitsOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return [(clientX - left - this.#layout.left) / this.scale, (clientY - top) / this.scale];
  }

  /** @param {Frame} frame */
  show(frame) {
    const before = this.#frame;
    const moved = frame.position_serial !== before.position_serial;
    const dealt = frame.deal_serial !== before.deal_serial;
    const wasAhead = this.#ahead;
    if (dealt) this.#used = 0;
    const fitted = this.#fit(frame, moved);
    const next = frame.position_serial === before.position_serial + 1;
    this.motion.headFor(fitted, next ? fitted.waypoints : [], wasAhead || this.#ahead);
    if (dealt) this.motion.release();
    if (dealt && frame.mode === "play") this.motion.deal(fitted);
    else if (dealt) this.motion.snap();
    if (moved) {
      this.#party = undefined;
      this.#celebrate = Boolean(frame.banner) && !dealt && frame.mode !== "replay";
    }
    this.settle();
  }

  /** Fit the space, which is nothing until the view is on the page. */
  resize() {
    const [width, height] = this.#size;
    this.#measure();
    // If only the words have risen or fallen, the columns close up or spread as any card moves.
    const resized = width !== this.#size[0] || height !== this.#size[1];
    if (resized) this.#used = 0;
    const fitted = this.#fit(this.#frame, false);
    this.motion.headFor(fitted, []);
    if (resized) this.motion.snap();
    if (!width && fitted.mode === "play" && fitted.position_serial === 1) this.motion.deal(fitted);
    this.repaint();
  }

  /** Let go of dropped cards once their fate is known: they fly to their new place, or back. */
  settle() {
    if (!this.dragging) this.motion.release(this.#foreseen.unsure);
    this.repaint();
  }

  /** Skip what is still moving, so that a press acts on the cards as they really lie. */
  hurry() {
    this.#party = undefined;
    this.motion.snap();
    this.repaint();
  }

  repaint() {
    this.#request ||= requestAnimationFrame((now) => this.#paint(now));
  }

  close() {
    cancelAnimationFrame(this.#request);
  }

  get #foreseen() {
    return foresee(this.#frame, this.#connection.expected);
  }

  /** Follow a change in the gestures that are on their way. */
  #lookAgain() {
    this.motion.headFor(this.#fit(this.#frame, true), [], true);
    this.settle();
  }

  /**
   * @param {Frame} frame
   * @param {boolean} moved
   */
  #fit(frame, moved) {
    this.#frame = frame;
    const shown = this.#foreseen.frame;
    this.#ahead = shown !== frame;
    const lay = () => fit(shown, this.#size, this.choices);
    this.#layout = lay();
    // Taking the new size now, and not when it is observed, lets a new deal fly.
    if (this.#ask(this.#layout.asks) && this.#size[0] && this.element.clientWidth) {
      this.#measure();
      this.#layout = lay();
    }
    const used = Math.ceil(this.#layout.used / COARSE) * COARSE;
    this.#used = frame.mode === "play" ? used : Math.max(used, this.#used);
    this.#ask({ used: Math.min(this.#used, this.#size[1]) });
    this.#painter.resize(this.#size[0], this.#size[1], this.#layout);
    this.hand.follow(this.#layout.frame);
    this.piles.show(this.#layout, moved);
    return this.#layout.frame;
  }

  #measure() {
    const { clientWidth, clientHeight, parentElement } = this.element;
    this.#size = [clientWidth, clientHeight, (parentElement?.clientHeight ?? 0) - STRIP];
  }

  /**
   * Tell the style sheets some lengths, and say whether any is new.
   * @param {Record<string, number>} lengths
   */
  #ask(lengths) {
    const board = /** @type {HTMLElement | null} */ (this.element.closest(".sw-board"));
    const before = board?.style.cssText;
    for (const [name, pixels] of Object.entries(lengths))
      board?.style.setProperty(`--sw-${name}`, `${Math.ceil(pixels)}px`);
    return board?.style.cssText !== before;
  }

  /** @param {number} now */
  #paint(now) {
    const { motion, hand } = this;
    const { frame } = this.#layout;
    this.#request = 0;
    const { pace } = this.choices;
    if (!pace) motion.snap();
    motion.advance(now * pace);
    const atRest = !motion.busy;
    const picked = hand.picked && !this.dragging ? boxOf(hand.picked) : undefined;
    this.#painter.paint(frame, motion.cards, { atRest, picked, targets: hand.targets });
    if (atRest && this.#celebrate) {
      this.#celebrate = false;
      this.#party = pace ? celebration(frame) : undefined;
    }
    if (this.#party?.(this.#painter, now) === false) this.#party = undefined;
    if (!atRest || this.#party) this.repaint();
    this.#painted(frame, atRest);
  }
}
