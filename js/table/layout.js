// Where things lie: fitting the table to its space, and finding what is at a point.

import { HEIGHT, WIDTH } from "./art.js";

const MOST_STRETCH = 1.5;
const SLACK = 7;

/** @param {Card | undefined} card */
export const canGrab = (card) => Boolean(card && card[4] & 1);

/** @param {Card} card */
export const isRevealed = (card) => Boolean(card[4] & 2);

/** @param {Pile} pile */
export const topOf = (pile) => ({ pile, index: pile.cards.length - 1 });

/** @param {Spot} spot */
export const codeAt = ({ pile, index }) => pile.cards[index]?.[1] ?? "";

/**
 * The frame fitted to a space in pixels. Spare height spreads the columns, for bigger targets on a phone.
 * @param {Frame} frame
 * @param {number} width
 * @param {number} height
 */
export function fit(frame, width, height) {
  const [across, down] = frame.size;
  const scale = Math.max(Math.min(width / across, height / down), 0.05);
  const row = Math.min(...frame.piles.filter((pile) => pile.fanned).map((pile) => pile.y), down);
  const stretch = Math.max(
    1,
    Math.min(MOST_STRETCH, (height / scale - row - HEIGHT) / (down - row - HEIGHT)),
  );
  /** @param {number} y */
  const spread = (y) => (y > row ? row + (y - row) * stretch : y);
  /** @type {(card: Card) => Card} */
  const card = ([id, code, x, y, rest]) => [id, code, x, spread(y), rest];
  /** @type {(box: Box) => Box} */
  const box = ([left, top, right, bottom]) => [
    left,
    spread(top),
    right,
    bottom - top < HEIGHT ? spread(bottom) : spread(bottom - HEIGHT) + HEIGHT,
  ];
  /** @type {Frame} */
  const fitted = {
    ...frame,
    piles: frame.piles.map((pile) => ({ ...pile, cards: pile.cards.map(card) })),
    steps: frame.steps.map((step) => step.map(card)),
    arrows: frame.arrows.map(([start, end]) => [box(start), box(end)]),
    rings: frame.rings.map(box),
  };
  return { frame: fitted, scale, left: Math.max(0, (width - across * scale) / 2) };
}

/**
 * A card and those on it; with an index of -1, the whole pile.
 * @param {Spot} spot
 * @returns {Box}
 */
export function boxOf({ pile, index }) {
  const [, , left, top] = pile.cards[index] ?? [0, "", pile.x, pile.y];
  const [, , x, y] = pile.cards.at(-1) ?? [0, "", pile.x, pile.y];
  return [left, top, x + WIDTH, y + HEIGHT];
}

/**
 * Where a pile takes taps and drops: a little more than it covers, and all the felt below a column.
 * @param {Pile} pile
 * @returns {Box}
 */
function reachOf(pile) {
  const [left, top, right, bottom] = boxOf({ pile, index: -1 });
  return [left - SLACK, top - 2 * SLACK, right + SLACK, pile.fanned ? Infinity : bottom + 2 * SLACK];
}

/**
 * @param {Frame} frame
 * @param {number} x
 * @param {number} y
 * @returns {Spot & {below: boolean} | undefined}
 */
export function spotAt(frame, x, y) {
  const pile = frame.piles.find((pile) => {
    const [left, top, right, bottom] = reachOf(pile);
    return x >= left && x < right && y >= top && y < bottom;
  });
  if (!pile) return undefined;
  const [cardX, cardY] = [Math.max(x, pile.x), Math.max(y, pile.y)];
  const index = pile.cards.findLastIndex((card) => cardX >= card[2] && cardY >= card[3]);
  return { pile, index, below: y > boxOf({ pile, index })[3] + 4 * SLACK };
}

/**
 * The pile that a card let go at x, y is meant for. One that would take it wins with a smaller overlap.
 * @param {Frame} frame
 * @param {string} code
 * @param {number} x
 * @param {number} y
 */
export function landing(frame, code, x, y) {
  let best;
  let most = 0;
  for (const pile of frame.piles) {
    const [left, top, right, bottom] = reachOf(pile);
    const across = Math.max(0, Math.min(right, x + WIDTH) - Math.max(left, x));
    const down = Math.max(0, Math.min(bottom, y + HEIGHT) - Math.max(top, y));
    const overlap = across * down * (frame.targets[code]?.includes(pile.id) ? 3 : 1);
    if (overlap > most) [best, most] = [pile, overlap];
  }
  return best;
}
