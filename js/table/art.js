// Paints the card art that Python supplies, and keeps each picture ready at the size in use.

export const WIDTH = 100;
export const HEIGHT = 138;
const SHADOW_ROOM = 6;
/** How much of a card a large rank and suit take, and an ordinary one. */
const [LARGE_INDEX, INDEX] = [46, 28];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} part
 * @param {string} suit
 */
function trace(pen, part, suit) {
  const palette = SOLITAIRE_ART.palettes[suit];
  for (const item of SOLITAIRE_ART.parts[part === "suit" ? `suit-${suit}` : part]) {
    if (typeof item[1] === "number") {
      const [name, x, y, scale] = /** @type {[string, number, number, number]} */ (item);
      pen.save();
      pen.transform(scale, 0, 0, scale, x, y);
      trace(pen, name, suit);
      pen.restore();
      continue;
    }
    const path = new Path2D(item[0]);
    const [fill, stroke] = [item[1], String(item[2])].map((paint) => palette[paint] ?? paint);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = item[3];
      pen.stroke(path);
    }
  }
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #made = new Map();

  /**
   * @param {number} scale Device pixels to a table unit.
   * @param {boolean} large Whether faces are only a large rank and suit.
   */
  constructor(scale, large = false) {
    this.large = large;
    this.scale = scale;
    /** Device pixels around each picture. */
    this.margin = Math.ceil(SHADOW_ROOM * scale);
  }

  /**
   * @param {string} code A card's notation, or "" for the back.
   * @param {number[]} [showing] How much of its width and its height the cards on it leave in view.
   */
  card(code, [edge, strip] = [WIDTH, HEIGHT]) {
    if (!code) return this.#picture("back", "", true);
    // A card that has no name yet has no suit either.
    const [rank, suit = "X"] = code;
    if (!this.large) return this.#picture(`face-${rank}`, suit, true);
    if (strip >= HEIGHT) return this.#picture(`${edge < WIDTH ? "edge" : "large"}-${rank}`, suit, true);
    // Only the rank and suit, as large as shows whole. The big suit would peep out in slivers.
    const size = Math.max(INDEX, Math.min(LARGE_INDEX, Math.floor(strip / 2) * 2)) / LARGE_INDEX;
    return this.#keep(`index ${rank}${suit} ${size}`, WIDTH, HEIGHT, (pen) => {
      this.#draw(pen, "paper", suit, true);
      pen.transform(size, 0, 0, size, (WIDTH / 2) * (1 - size), 0);
      trace(pen, `index-${rank}`, suit);
    });
  }

  /** @param {string} symbol */
  place(symbol) {
    const name = `place-${symbol}`;
    // Only a mark that points somewhere has a mirrored twin.
    return this.#picture(name in SOLITAIRE_ART.parts ? name : name.replace("-mirrored", ""), "", false);
  }

  /**
   * Words to go under a pile. Setting a font on a canvas that is in the page would restyle the whole page.
   * @param {string} words
   * @param {number} size
   * @param {number} room
   */
  caption(words, size, room) {
    const height = Math.max(30, size + 4);
    return this.#keep(`${size} ${words}`, room, height, (pen) => {
      const font = `600 ${size}px system-ui, sans-serif`;
      Object.assign(pen, { font, fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
      pen.fillText(words, room / 2, height / 2, room);
    });
  }

  /**
   * @param {string} part
   * @param {string} suit
   * @param {boolean} shadow
   */
  #picture(part, suit, shadow) {
    return this.#keep(part + suit, WIDTH, HEIGHT, (pen) => this.#draw(pen, part, suit, shadow));
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string} part
   * @param {string} suit
   * @param {boolean} shadow
   */
  #draw(pen, part, suit, shadow) {
    pen.lineCap = pen.lineJoin = "round";
    if (shadow) {
      pen.shadowColor = "#00000066";
      pen.shadowBlur = 3.5 * this.scale;
      pen.shadowOffsetY = 0.5 * this.scale;
      pen.roundRect(1, 1, WIDTH - 2, HEIGHT - 2, 8);
      pen.fill();
      pen.shadowColor = "transparent";
    }
    trace(pen, part, suit);
  }

  /**
   * @param {string} name
   * @param {number} width
   * @param {number} height
   * @param {(pen: CanvasRenderingContext2D) => void} draw Called the first time only.
   */
  #keep(name, width, height, draw) {
    let canvas = this.#made.get(name);
    if (canvas) return canvas;
    const { scale, margin } = this;
    canvas = document.createElement("canvas");
    canvas.width = Math.ceil(width * scale) + 2 * margin;
    canvas.height = Math.ceil(height * scale) + 2 * margin;
    const pen = penOf(canvas);
    pen.setTransform(scale, 0, 0, scale, margin, margin);
    draw(pen);
    this.#made.set(name, canvas);
    return canvas;
  }
}
