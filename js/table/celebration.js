// A fountain of cards for a win. It ends by itself, so that a won board is at rest too.

/** @import { Painter } from "./paint.js" */

const APART = 32;
const FLIGHT = 1900;

/**
 * @param {Frame} frame
 * @returns {(painter: Painter, now: number) => boolean} Paints one instant, and says whether more follow.
 */
export function celebration(frame) {
  const [width, height] = frame.size;
  const codes = frame.piles.flatMap((pile) => pile.cards.map(([, code]) => code));
  const throws = codes.map((_, index) => ({
    code: codes[(index * 15) % codes.length],
    sideways: (Math.random() - 0.5) * width * 1.5,
    peak: (0.65 + Math.random() * 0.4) * height,
    spin: (Math.random() - 0.5) * 12,
  }));
  const start = performance.now();
  return (painter, now) => {
    throws.forEach(({ code, sideways, peak, spin }, index) => {
      const t = (now - start - index * APART) / FLIGHT;
      if (t <= 0 || t >= 1) return;
      painter.pen.globalAlpha = Math.min(1, 10 * t, 10 * (1 - t));
      painter.tumbling(code, width / 2 + sideways * t, height + 60 - peak * 4 * t * (1 - t), spin * t, 0.75);
    });
    painter.pen.globalAlpha = 1;
    return now < start + throws.length * APART + FLIGHT;
  };
}
