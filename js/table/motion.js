// Where each card is drawn at this instant. It chases the latest frame, and never owns the state.

/**
 * @typedef {{code: string, x: number, y: number, z: number, width: number, moving: boolean}} Drawn
 * @typedef {{points: Waypoint[], time: number, stagger: number}} Leg
 */

/** Added to the `z` of a card in the air, which puts it over every pile. */
export const ALOFT = 1e6;
const STEP_TIME = 220;
/** A leg starts this far in, so that its first paint already shows a change. */
const HEAD_START = 12;
/** How long each card waits for the one before, when a row is dealt or a run is gathered. */
const IN_TURN = 40;

/**
 * The flights that go one after another: many that fan out from one place, or in to one.
 * @param {[Drawn, Waypoint][]} flights
 */
function inTurn(flights) {
  const far = flights.filter(([from, to]) => Math.hypot(to[2] - from.x, to[3] - from.y) > 100);
  const starts = new Set(far.map(([{ x, y }]) => `${x},${y}`)).size;
  const ends = new Set(far.map(([, [, , x, y]]) => `${x},${y}`)).size;
  const fans = far.length > 7 && Math.min(starts, ends) === 1 && Math.max(starts, ends) === far.length;
  return fans ? far.sort(([, a], [, b]) => a[2] - b[2] || a[4] - b[4]) : [];
}

/** @param {number} t */
const unit = (t) => Math.max(0, Math.min(1, t));

export class Motion {
  /** @type {Map<number, Drawn>} */
  cards = new Map();
  /** @type {Waypoint[]} */
  #goal = [];
  /** @type {Leg[]} */
  #legs = [];
  /** @type {{start: number, leg: Leg, flights: [Drawn, Waypoint][], waits: number[]} | undefined} */
  #now;
  /** @type {Set<number>} */
  #held = new Set();

  get busy() {
    return Boolean(this.#now || this.#legs.length);
  }

  /**
   * Go to a frame's position, by way of some steps.
   * @param {Frame} frame
   * @param {Waypoint[][]} steps
   * @param {boolean} [atOnce] Whether to turn from any flight under way, rather than finish it first.
   */
  headFor(frame, steps, atOnce) {
    const before = JSON.stringify(this.#goal);
    this.#goal = frame.piles.flatMap((pile) =>
      pile.cards.map(
        ([id, code, x, y], index) => /** @type {Waypoint} */ ([id, code, x, y, (pile.layer ?? 0) + index]),
      ),
    );
    if (!steps.length && before === JSON.stringify(this.#goal)) return;
    // A table that is being copied loses cards.
    for (const id of this.cards.keys())
      if (!this.#goal.some((point) => point[0] === id)) this.cards.delete(id);
    if (atOnce) [this.#legs, this.#now] = [[], undefined];
    const count = steps.length + this.#legs.length + 1;
    const usual = count <= 6 ? STEP_TIME : Math.max(60, (6 * STEP_TIME) / count);
    const time = frame.slow && steps.length ? 2 * STEP_TIME : usual;
    for (const leg of this.#legs) leg.time = Math.min(leg.time, time);
    this.#legs.push(...[...steps, this.#goal].map((points) => ({ points, time, stagger: 0 })));
  }

  /**
   * Gather the cards on the first pile, and deal them out along the steps already given.
   * @param {Frame} frame
   */
  deal(frame) {
    const { x, y } = frame.piles[0];
    this.snap();
    for (const card of this.cards.values()) Object.assign(card, { code: "", x, y });
    this.#legs = [...frame.waypoints, this.#goal].map((points, index) => ({
      points: [...points].sort((a, b) => a[4] - b[4] || a[2] - b[2]),
      time: STEP_TIME,
      stagger: index ? 0 : 14,
    }));
  }

  /** Skip to the end, and forget any cards of an earlier game that had more. */
  snap() {
    this.#legs = [];
    this.#now = undefined;
    for (const id of this.cards.keys()) if (!this.#held.has(id)) this.cards.delete(id);
    for (const point of this.#goal) if (!this.#held.has(point[0])) this.#rest(point);
  }

  /**
   * Put cards under the pointer. They stay there until `release`.
   * @param {Card[]} cards
   * @param {number} dx
   * @param {number} dy
   */
  hold(cards, dx, dy) {
    cards.forEach(([id, code, x, y], index) => {
      this.#held.add(id);
      this.cards.set(id, { code, x: x + dx, y: y + dy, z: 2 * ALOFT + index, width: 1, moving: true });
    });
  }

  /** @param {number[]} kept The cards to leave where they are. */
  release(kept = []) {
    const { size } = this.#held;
    this.#held = new Set(kept.filter((id) => this.#held.has(id)));
    if (this.#held.size < size) this.#legs.push({ points: this.#goal, time: STEP_TIME, stagger: 0 });
  }

  /** @param {number} now */
  advance(now) {
    while (this.busy) {
      this.#now ??= this.#begin(now - HEAD_START);
      const { start, leg, flights, waits } = this.#now;
      flights.forEach(([from, to], index) => {
        this.#fly(from, to, unit((now - start - waits[index]) / leg.time));
      });
      if (flights.length && now < start + leg.time + Math.max(...waits)) return;
      this.#now = undefined;
    }
  }

  /** @param {number} start */
  #begin(start) {
    const leg = /** @type {Leg} */ (this.#legs.shift());
    /** @type {[Drawn, Waypoint][]} */
    const flights = [];
    for (const point of leg.points) {
      const [id, code, x, y] = point;
      const from = this.cards.get(id);
      if (this.#held.has(id)) continue;
      if (from && (from.code !== code || from.x !== x || from.y !== y)) flights.push([from, point]);
      else this.#rest(point);
    }
    const queue = leg.time < STEP_TIME ? [] : inTurn(flights);
    const waits = flights.map(
      (flight, index) => index * leg.stagger || Math.max(0, queue.indexOf(flight)) * IN_TURN,
    );
    return { start, leg, flights, waits };
  }

  /**
   * @param {Drawn} from
   * @param {Waypoint} to
   * @param {number} t
   */
  #fly(from, to, t) {
    const [id, code, x, y, z] = to;
    if (t === 0 || this.#held.has(id)) return;
    if (t === 1) return this.#rest(to);
    const eased = 1 - (1 - t) ** 3;
    const travels = from.z >= ALOFT || Math.hypot(x - from.x, y - from.y) > 100;
    // A card that turns over where it lies waits for the one on it to leave.
    const turn = from.code === code ? 1 : travels ? t : unit((t - 0.25) / 0.75);
    this.cards.set(id, {
      code: turn < 0.5 ? from.code : code,
      x: from.x + (x - from.x) * eased,
      y: from.y + (y - from.y) * eased,
      z: travels ? ALOFT + z : z,
      width: Math.abs(Math.cos(Math.PI * turn)),
      moving: true,
    });
  }

  /** @param {Waypoint} point */
  #rest([id, code, x, y, z]) {
    this.cards.set(id, { code, x, y, z, width: 1, moving: false });
  }
}
