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

/**
 * Paint one, with a pen that is in table units.
 * @param {CanvasRenderingContext2D} pen
 * @param {NonNullable<Frame["strokes"]>[0]} stroke
 * @param {number} size Of its sign's text.
 */
export function paintStroke(pen, [start, end, look, inHand], size) {
  const { sign, colour, dash } = LOOKS[look];
  const [x, y] = [(start[0] + start[2]) / 2, (start[1] + start[3]) / 2];
  const [dx, dy] = [(end[0] + end[2]) / 2 - x, (end[1] + end[3]) / 2 - y];
  const [tip, angle] = [Math.max(Math.hypot(dx, dy) - 10, 30), Math.atan2(dy, dx)];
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
  if (sign) {
    pen.globalAlpha = 1;
    // Short of the middle, where arrows that cross would meet.
    pen.translate(tip * 0.42, 0);
    pen.rotate(-angle);
    const badge = new Path2D();
    badge.arc(0, 0, size * (inHand ? 0.9 : 0.72), 0, 2 * Math.PI);
    pen.fill(badge);
    pen.stroke(badge);
    const font = `700 ${size}px system-ui, sans-serif`;
    Object.assign(pen, { font, fillStyle: INK, textAlign: "center", textBaseline: "middle" });
    pen.fillText(sign, 0, 1);
  }
  pen.restore();
}
