// Arrows that say something about a move. Each look has a sign and a line of its own, as well as a colour.

const INK = "#14201a";

/** @type {Record<string, {sign: string, colour: string, dash: number[]}>} */
export const LOOKS = {
  best: { sign: "★", colour: "#4fd68a", dash: [] },
  fine: { sign: "✓", colour: "#8fd0f5", dash: [] },
  doubtful: { sign: "?!", colour: "#ffc933", dash: [16, 14] },
  mistake: { sign: "?", colour: "#ff8a78", dash: [1, 15] },
  "can't tell": { sign: "…", colour: "#c5ccc7", dash: [16, 14, 1, 14] },
  reason: { sign: "", colour: "#ffffff", dash: [10, 12] },
};

/** @typedef {NonNullable<Frame["strokes"]>[0]} Stroke */

// Where a badge may sit along its arrow. The first is short of the middle, where arrows that cross would meet.
const SHARES = [0.42, 0.55, 0.3, 0.68, 0.18, 0.8, 0.05];

/**
 * Paint them with a pen that is in table units. The badges come last, so that no arrow hides one.
 * @param {CanvasRenderingContext2D} pen
 * @param {Stroke[]} strokes The one in hand is last.
 * @param {number} size Of a sign's text.
 */
export function paintStrokes(pen, strokes, size) {
  for (const stroke of strokes) paintArrow(pen, stroke);
  /** @type {number[][]} */
  const taken = [];
  for (const stroke of strokes.filter(([, , look]) => LOOKS[look].sign).reverse()) {
    const { x, y, tip, angle } = courseOf(stroke);
    const spots = SHARES.map((share) => [
      x + share * tip * Math.cos(angle),
      y + share * tip * Math.sin(angle),
    ]);
    /** @param {number[]} spot */
    const room = ([a, b]) => Math.min(size * 1.7, ...taken.map(([c, d]) => Math.hypot(a - c, b - d)));
    const spot = spots.reduce((best, other) => (room(other) > room(best) ? other : best));
    taken.push(spot);
    paintBadge(pen, stroke, spot, size);
  }
}

/** @param {Stroke} stroke */
function courseOf([start, end]) {
  const [x, y] = [(start[0] + start[2]) / 2, (start[1] + start[3]) / 2];
  const [dx, dy] = [(end[0] + end[2]) / 2 - x, (end[1] + end[3]) / 2 - y];
  return { x, y, tip: Math.max(Math.hypot(dx, dy) - 10, 30), angle: Math.atan2(dy, dx) };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Stroke} stroke
 */
function paintArrow(pen, stroke) {
  const [, , look, inHand] = stroke;
  const { sign, colour, dash } = LOOKS[look];
  const { x, y, tip, angle } = courseOf(stroke);
  const [width, head] = inHand ? [9, 30] : [4, 20];
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  Object.assign(pen, { lineCap: "round", lineJoin: "round", fillStyle: colour });
  // Faint enough to read the cards through.
  pen.globalAlpha = inHand || !sign ? 1 : 0.6;
  const shaft = new Path2D(`M0 0H${tip - head}`);
  pen.setLineDash(dash.map((length) => (inHand ? 1.3 : 1) * length));
  Object.assign(pen, { strokeStyle: INK, lineWidth: width + 4 }).stroke(shaft);
  Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke(shaft);
  pen.setLineDash([]);
  Object.assign(pen, { strokeStyle: INK, lineWidth: 2 });
  const shape = new Path2D(`M${tip} 0l${-head} ${head * 0.55}v${-head * 1.1}Z`);
  pen.fill(shape);
  pen.stroke(shape);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Stroke} stroke
 * @param {number[]} spot
 * @param {number} size
 */
function paintBadge(pen, [, , look, inHand], [x, y], size) {
  const { sign, colour } = LOOKS[look];
  const badge = new Path2D();
  badge.arc(x, y, size * (inHand ? 0.9 : 0.72), 0, 2 * Math.PI);
  pen.save();
  Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 2 });
  pen.fill(badge);
  pen.stroke(badge);
  const font = `700 ${size}px system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle: INK, textAlign: "center", textBaseline: "middle" });
  pen.fillText(sign, x, y + 1);
  pen.restore();
}
