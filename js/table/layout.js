// Where things lie: fitting the table to its space, and finding what is at a point.

import { HEIGHT, WIDTH } from "./art.js";

/** @import { Choices } from "../comfort/choices.js" */

/** A table that is wider than this many units is crowded. */
const CROWDED = 900;
/** Below this scale a crowded table's ranks are too small to read, so its cards get large ones. */
const READABLE = 0.43;
/** A column with room spreads by this factor at least, which shows a large rank whole. */
const LEAST_STRETCH = 1.25;
/** Small cards spread until a finger has as much of each as at this scale: less where words need the room. */
const [PLAY_SCALE, STUDY_SCALE] = [0.8, 0.56];
/** How far a crowded table's longest column must spread for large ranks, and how far for a finger. */
const [LARGE_STRETCH, FINGER_STRETCH] = [1.65, 2.3];
/** With large ranks: room for a caption above the columns, and the scale that is worth a taller board. */
const [LARGE_GAP, LARGE_SCALE] = [18, 0.28];
/** So many face-up cards make a table grow. */
const LONG = 15;
/** The room under a column, and under a pile for its caption. */
const [FOOT, CAPTION] = [8, 36];
/** A tap this far below a pile's cards is on bare felt, though it may be within the pile's reach. */
const BELOW = 28;
// A card's flags, as in ui/session/frame.py.
export const [MOVABLE, REVEALED, DIMMED] = [1, 2, 4];

/** @param {Card | undefined} card */
export const isMovable = (card) => Boolean(card && card[4] & MOVABLE);

/** @param {Card} card */
export const isRevealed = (card) => Boolean(card[4] & REVEALED);

/** @param {Card} card */
export const isDimmed = (card) => Boolean(card[4] & DIMMED);

/** @param {Pile} pile */
export const topOf = (pile) => ({ pile, index: pile.cards.length - 1 });

/** @param {Spot} spot */
export const codeAt = ({ pile, index }) => pile.cards[index]?.[1] ?? "";

/**
 * For the stock on the right, how far each thing must go. The piles around the tableau change sides, and the
 * tableau stays. A pile moves whole, so that a spread one still shows its ranks.
 * @param {Frame} frame
 */
function mirror({ piles, size: [across] }) {
  const aside = piles.filter(({ fanned, layer, key }) => !fanned && !layer && !/\d/.test(key ?? ""));
  const boxes = aside.map((pile) => boxOf({ pile, index: -1 }));
  /** @param {Box} box */
  return ([left, top, right, bottom]) => {
    const row = boxes.filter((box) => box[1] === top && bottom - top <= HEIGHT);
    if (!row.length) return 0;
    const [from, , to] = row.find((box) => box[0] <= left && right <= box[2]) ?? [left, top, right];
    return across - from - to;
  };
}

/**
 * The frame fitted to a space in pixels. The size of its cards depends on the space alone, never on a setting.
 * Each column spreads into the height below it, for bigger targets on a phone, and closes up as it grows.
 * `large` is whether the cards have large ranks, and `tiny` whether they are too small for any other.
 * `used` is the height of the cards with their columns closed up. It and `asks` are for the style sheets.
 * @param {Frame} frame
 * @param {number[]} space Its width and height, and how much of that height the words leave in view.
 * @param {Choices} choices
 */
export function fit(frame, [width, height, inView], choices) {
  const [across, down] = frame.size;
  const fans = frame.piles.filter((pile) => pile.fanned);
  const row = Math.min(...fans.map((pile) => pile.y), down);
  const crowded = across > CROWDED;
  const tiny = crowded && width / across < READABLE;
  const gap = tiny ? LARGE_GAP : 0;
  /** @param {number} stretch */
  const tall = (stretch) => down + gap + Math.max(down - row - HEIGHT, 0) * (stretch - 1);
  const least = tiny ? tall(LARGE_STRETCH) : down;
  const scale = Math.max(Math.min(width / across, height / least), 0.05);
  const roomy = (frame.mode === "play" ? PLAY_SCALE : STUDY_SCALE) / scale;
  const most = Math.max(LEAST_STRETCH, Math.min(roomy, FINGER_STRETCH));
  const room = Math.min(height, inView) / scale - row - gap - HEIGHT - FOOT;
  /** @type {(x: number, y: number) => number} Where a card that lay at x, y now has its top. */
  const spread = (x, y) => {
    if (y < row) return y;
    const length = (fans.find((pile) => pile.x === x)?.cards.at(-1)?.[3] ?? row) - row;
    const stretch = Math.max(1, Math.min(most, room / (length || 1)));
    // A card lies past the end of a column only on its way somewhere else.
    return row + gap + Math.min((y - row) * stretch, Math.max(room, y - row));
  };
  const shift = choices.on("right") ? mirror(frame) : () => 0;
  /** @type {(card: Card) => Card} */
  const card = ([id, code, x, y, rest]) => [
    id,
    code,
    x + shift([x, y, x + WIDTH, y + HEIGHT]),
    spread(x, y),
    rest,
  ];
  /** @type {(box: Box) => Box} */
  const box = (box) => {
    const [left, top, right, bottom] = box;
    const under = fans.filter(({ x }) => x >= left && x < right);
    // A box around several columns ends with whichever is now the longest.
    const ends = under.map((pile) => {
      const last = boxOf(topOf(pile))[1];
      return spread(pile.x, Math.min(bottom - HEIGHT, last)) + HEIGHT;
    });
    const strip = under.length === 1 && under[0].cards.some((card) => card[3] === bottom);
    const low = strip ? spread(left, bottom) : bottom > row && ends.length ? Math.max(...ends) : bottom;
    return [left + shift(box), spread(left, top), right + shift(box), low];
  };
  /** @type {(pile: Pile) => Pile} */
  const place = (pile) => {
    const by = shift(boxOf({ pile, index: -1 }));
    const [left, above, right, below] = pile.reach;
    const reach = /** @type {Box} */ (by ? [right, above, left, below] : pile.reach);
    const placeholder = by && pile.placeholder ? `${pile.placeholder}-mirrored` : pile.placeholder;
    return {
      ...pile,
      placeholder,
      x: pile.x + by,
      y: spread(pile.x, pile.y),
      reach,
      cards: pile.cards.map(card),
    };
  };
  /** @type {Frame} */
  const fitted = {
    ...frame,
    piles: frame.piles.map(place),
    waypoints: frame.waypoints.map((step) => step.map(card)),
    arrows: frame.arrows.map(([start, end]) => [box(start), box(end)]),
    highlights: frame.highlights.map(box),
    strokes: frame.strokes?.map(([start, end, ...rest]) => [box(start), box(end), ...rest]),
  };
  const ends = frame.piles.map((pile) => {
    const bottom = boxOf(topOf(pile))[3] + (pile.caption ? CAPTION : FOOT);
    return pile.fanned && tiny ? bottom + gap + (boxOf(topOf(pile))[1] - row) * (LARGE_STRETCH - 1) : bottom;
  });
  const asks = {
    /** The least height in which a crowded table can be read. */
    need: tiny ? Math.min(width / across, LARGE_SCALE) * tall(FINGER_STRETCH) : crowded ? READABLE * down : 0,
    /** The most height, and the most width, that it has a use for. */
    want: (width / across) * tall(tiny ? FINGER_STRETCH : LARGE_STRETCH),
    across: (height / least) * across,
    /** The height that keeps its cards full size, if a column is so long that the words should make way. */
    long: fans.some(({ cards }) => cards.at(-LONG)?.[1]) && tiny ? (width / across) * least : 0,
  };
  const left = Math.max(0, (width - across * scale) / 2);
  const used = Math.max(0, ...ends) * scale;
  return { frame: fitted, scale, large: tiny || choices.on("print"), tiny, left, asks, used };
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
 * Where a pile takes taps and drops.
 * @param {Pile} pile
 * @returns {Box}
 */
function reachOf(pile) {
  const [left, top, right, bottom] = boxOf({ pile, index: -1 });
  const { reach } = pile;
  return [left - reach[0], top - reach[1], right + reach[2], bottom + reach[3]];
}

/**
 * The piles, each before those that it lies on.
 * @param {Frame} frame
 */
function topmostFirst(frame) {
  return [...frame.piles].sort((a, b) => (b.layer ?? 0) - (a.layer ?? 0));
}

/**
 * The topmost card at a point or, failing that, a pile that reaches it.
 * @param {Frame} frame
 * @param {number} x
 * @param {number} y
 * @returns {Spot & {below: boolean} | undefined}
 */
export function spotAt(frame, x, y) {
  /** @param {Box} box */
  const holds = ([left, top, right, bottom]) => x >= left && x < right && y >= top && y < bottom;
  const piles = topmostFirst(frame);
  const pile =
    piles.find(({ cards }) =>
      cards.some(([, , left, top]) => holds([left, top, left + WIDTH, top + HEIGHT])),
    ) ??
    piles.find((pile) => holds(boxOf({ pile, index: -1 }))) ??
    piles.find((pile) => holds(reachOf(pile)));
  if (!pile) return undefined;
  const [cardX, cardY] = [Math.max(x, pile.x), Math.max(y, pile.y)];
  const index = pile.cards.findLastIndex((card) => cardX >= card[2] && cardY >= card[3]);
  return { pile, index, below: y > boxOf({ pile, index })[3] + BELOW };
}

/**
 * The pile that a card let go at x, y is meant for. One that would take it wins with a smaller overlap,
 * and the part of a pile that lies under another does not count.
 * @param {Frame} frame
 * @param {string} code
 * @param {number} x
 * @param {number} y
 */
export function landing(frame, code, x, y) {
  /** @type {(a: Box, b: Box) => Box} */
  const shared = (a, b) => [
    Math.max(a[0], b[0]),
    Math.max(a[1], b[1]),
    Math.min(a[2], b[2]),
    Math.min(a[3], b[3]),
  ];
  /** @param {Box} box */
  const area = ([left, top, right, bottom]) => Math.max(0, right - left) * Math.max(0, bottom - top);
  let best;
  let most = 0;
  for (const pile of topmostFirst(frame)) {
    const part = shared(reachOf(pile), [x, y, x + WIDTH, y + HEIGHT]);
    const covers = frame.piles.filter((over) => over.cards.length && (over.layer ?? 0) > (pile.layer ?? 0));
    const hidden = covers.reduce(
      (sum, over) => sum + area(shared(part, boxOf({ pile: over, index: -1 }))),
      0,
    );
    const overlap = (area(part) - hidden) * (frame.targets[code]?.includes(pile.id) ? 3 : 1);
    if (overlap > most) [best, most] = [pile, overlap];
  }
  return best;
}
