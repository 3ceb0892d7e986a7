// Painting the table on the canvas. The felt under it is CSS.

import { HEIGHT, penOf, Sprites, WIDTH } from "./art.js";
import { boxOf, isDimmed, isRevealed, topOf } from "./layout.js";
import { ALOFT } from "./motion.js";
import { paintStrokes } from "./strokes.js";

/** @import { Drawn } from "./motion.js" */

const GOLD = "#ffc933";
const AQUA = "#7df0ff";
const CORAL = "#ff7a66";

/**
 * How much of a card shows to the left of the cards that lie on it, and above them.
 * @param {Drawn} card
 * @param {[number, Drawn][]} all
 */
function showing({ x, y, z }, all) {
  let [edge, strip] = [WIDTH, HEIGHT];
  for (const [, over] of all) {
    if (over.moving || over.z <= z || Math.abs(over.x - x) >= WIDTH) continue;
    if (over.y > y) strip = Math.min(strip, over.y - y);
    else if (over.y === y && over.x > x) edge = Math.min(edge, over.x - x);
  }
  return [edge, strip];
}

export class Painter {
  #canvas;
  #sprites = new Sprites(1);
  #left = 0;
  #smallest = 15;
  #tiny = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.pen = penOf(canvas);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {{scale: number, left: number, large: boolean, tiny: boolean}} layout
   */
  resize(width, height, { scale, left, large, tiny }) {
    const ratio = window.devicePixelRatio;
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (this.#canvas.width !== across || this.#canvas.height !== down) {
      Object.assign(this.#canvas, { width: across, height: down });
      // One canvas pixel to one device pixel, even when the ratio is a fraction.
      Object.assign(this.#canvas.style, { width: `${across / ratio}px`, height: `${down / ratio}px` });
    }
    if (this.#sprites.scale !== scale * ratio || this.#sprites.large !== large)
      this.#sprites = new Sprites(scale * ratio, large);
    this.#left = left * ratio;
    this.#tiny = tiny;
    this.#smallest = Math.max(large ? 22 : 16, Math.min(tiny ? 40 : 26, 10 / scale));
  }

  /**
   * @param {Frame} frame
   * @param {Map<number, Drawn>} cards
   * @param {{atRest: boolean, picked?: Box, targets: string[]}} marks
   */
  paint(frame, cards, { atRest, picked, targets }) {
    const { pen } = this;
    pen.resetTransform();
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    for (const pile of frame.piles) {
      const { placeholder, caption, x, y } = pile;
      if (placeholder !== null) this.#stamp(this.#sprites.place(placeholder), x, y, 1);
      if (pile.fanned) this.#number(pile);
      if (!caption) continue;
      const room = this.#tiny ? 2.5 * WIDTH : WIDTH + 24;
      const edge = this.#tiny ? 10 : 0;
      const centred = (x + boxOf(topOf(pile))[2] - room) / 2;
      const left = Math.max(edge, Math.min(centred, frame.size[0] - room - edge));
      this.#stamp(this.#sprites.caption(caption, this.#smallest, room), left, y + HEIGHT, 1);
    }
    if (frame.caption) {
      const words = this.#sprites.caption(frame.caption, this.#smallest, frame.size[0]);
      this.#stamp(words, 0, frame.piles[0].y + HEIGHT, 1);
    }

    const all = frame.piles.flatMap((pile) => pile.cards);
    const [revealed, dimmed] = [isRevealed, isDimmed].map((is) => new Set(all.filter(is).map(([id]) => id)));
    const order = [...cards].sort(([, a], [, b]) => a.z - b.z);
    // Of a squared-up pile only the top card is painted, or the shadows would add up to black.
    const tops = new Map(order.filter(([, card]) => !card.moving).map(([id, { x, y }]) => [`${x},${y}`, id]));
    /** @param {boolean} aloft */
    const layer = (aloft) => {
      for (const [id, card] of order) {
        const { code, x, y, z, width, moving } = card;
        if (z >= ALOFT !== aloft || (!moving && tops.get(`${x},${y}`) !== id)) continue;
        const part = this.#sprites.large && code && !moving ? showing(card, order) : undefined;
        this.#stamp(this.#sprites.card(code, part), x, y, width);
        if (moving) continue;
        /** @type {Box} */
        const face = [x + 2, y + 2, x + WIDTH - 2, y + HEIGHT - 2];
        if (revealed.has(id)) this.#ring(face, "#24478f", 0, 0.25);
        if (dimmed.has(id) && code) this.#ring(face, "#10281c", 0, 0.26);
      }
    };
    layer(false);
    if (atRest)
      for (const box of frame.highlights) this.#ring(box, frame.tone === "bad" ? CORAL : GOLD, 5, 0.16);
    for (const pile of frame.piles)
      if (targets.includes(pile.id)) this.#ring(boxOf(topOf(pile)), AQUA, 6, 0.2);
    if (picked) this.#ring(picked, "#2f7bff", 6, 0.16);
    this.#inUnits();
    if (atRest) paintStrokes(pen, frame.strokes ?? [], this.#smallest * 1.2);
    if (atRest) for (const [start, end] of frame.arrows) this.#arrow(start, end);
    layer(true);
  }

  /**
   * A card at any angle and size, by its centre.
   * @param {string} code
   * @param {number} x
   * @param {number} y
   * @param {number} angle
   * @param {number} size
   */
  tumbling(code, x, y, angle, size) {
    const sprite = this.#sprites.card(code);
    this.#inUnits();
    this.pen.translate(x, y);
    this.pen.rotate(angle);
    this.pen.scale(size / this.#sprites.scale, size / this.#sprites.scale);
    this.pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
  }

  /**
   * Hints and lessons name columns by number. One that reaches the table's foot leaves no room for its own.
   * @param {Frame["piles"][number]} pile
   */
  #number(pile) {
    const below = boxOf(topOf(pile))[3];
    if (below + this.#smallest * 1.2 > this.#canvas.height / this.#sprites.scale) return;
    this.pen.globalAlpha = 0.75;
    this.#stamp(this.#sprites.caption(pile.id, this.#smallest, WIDTH), pile.x, below, 1);
    this.pen.globalAlpha = 1;
  }

  #inUnits() {
    const { scale } = this.#sprites;
    this.pen.setTransform(scale, 0, 0, scale, this.#left, 0);
    this.pen.beginPath();
  }

  /**
   * On whole device pixels, so that it stays crisp.
   * @param {HTMLCanvasElement} sprite
   * @param {number} x
   * @param {number} y
   * @param {number} width The share of its width that shows, as it turns over.
   */
  #stamp(sprite, x, y, width) {
    const { scale, margin } = this.#sprites;
    const left = Math.round(this.#left + x * scale) - margin + (sprite.width * (1 - width)) / 2;
    this.pen.resetTransform();
    this.pen.drawImage(sprite, left, Math.round(y * scale) - margin, sprite.width * width, sprite.height);
  }

  /**
   * @param {Box} box
   * @param {string} colour
   * @param {number} lineWidth
   * @param {number} tint
   */
  #ring([left, top, right, bottom], colour, lineWidth, tint) {
    const { pen } = this;
    this.#inUnits();
    pen.roundRect(left - 2, top - 2, right - left + 4, bottom - top + 4, 9);
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth, globalAlpha: tint });
    pen.fill();
    pen.globalAlpha = 1;
    if (lineWidth) pen.stroke();
  }

  /**
   * The same outline as `arrow_outline` in table/markings.py.
   * @param {Box} start
   * @param {Box} end
   */
  #arrow(start, end) {
    const { pen } = this;
    const [x, y] = [(start[0] + start[2]) / 2, (start[1] + start[3]) / 2];
    const [dx, dy] = [(end[0] + end[2]) / 2 - x, (end[1] + end[3]) / 2 - y];
    const tip = Math.max(Math.hypot(dx, dy) - 10, 30);
    this.#inUnits();
    pen.translate(x, y);
    pen.rotate(Math.atan2(dy, dx));
    const outline = new Path2D(`M0 4L${tip - 28} 7l-3 12L${tip} 0l-31-19 3 12L0-4Z`);
    Object.assign(pen, {
      fillStyle: GOLD,
      strokeStyle: "#5c4200",
      lineWidth: 2,
      lineJoin: "round",
      globalAlpha: 0.92,
    });
    pen.fill(outline);
    pen.stroke(outline);
    pen.globalAlpha = 1;
  }
}
