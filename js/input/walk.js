// Where the arrow keys lead among the piles, by where they lie.

/**
 * Row by row, each from the left.
 * @param {Pile[]} piles
 */
export function inReadingOrder(piles) {
  return [...piles].sort((a, b) => a.y - b.y || a.x - b.x);
}

/**
 * The pile nearest to a place, if there is any. A nearer row counts for more than a nearer column.
 * @param {Pile[]} piles
 * @param {{x: number, y: number}} place
 */
export function nearest(piles, { x, y }) {
  /** @param {Pile} pile */
  const distance = (pile) => Math.abs(pile.x - x) + 2 * Math.abs(pile.y - y);
  return [...piles].sort((a, b) => distance(a) - distance(b))[0];
}
