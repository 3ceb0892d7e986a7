// A real button over each pile, so that the keyboard and screen readers can play.

import { change, hasFocus, make, sync } from "../dom.js";
import { cardLabel, spoken } from "../panel/markup.js";
import { boxOf, codeAt, isMovable, topOf } from "../table/layout.js";
import { inReadingOrder, nearest } from "./walk.js";

/** @import { Hand } from "./hand.js" */

/**
 * @param {Element} element
 * @param {Box} box
 * @param {number[]} origin
 * @param {number} scale
 * @param {number} layer
 */
function place(element, [left, top, right, bottom], [x, y], scale, layer = 0) {
  const sides = [left - x, top - y, right - left, bottom - top].map((units) => units * scale);
  change(
    element,
    "style",
    `left:${sides[0]}px;top:${sides[1]}px;width:${sides[2]}px;height:${sides[3]}px;z-index:${layer}`,
  );
}

export class Piles {
  element = make("div", "piles", { role: "toolbar" });
  #id = "";
  /** Where the cursor last was, for when its pile goes. */
  #place = { x: 0, y: 0 };
  /** How many cards below the top the cursor is. */
  #depth = 0;
  /** Whether the card in hand was picked by its pile's key, and so stands for its whole run. */
  #byKey = false;
  #layout = { scale: 1, left: 0 };
  #hand;
  #announce;

  /**
   * @param {Hand} hand
   * @param {(words: string) => void} announce
   */
  constructor(hand, announce) {
    this.#hand = hand;
    this.#announce = announce;
  }

  /** @returns {Spot} */
  get cursor() {
    const { piles } = this.#hand.frame;
    const { pile, index } = topOf(
      piles.find(({ id }) => id === this.#id) ?? (this.#id ? nearest(piles, this.#place) : piles[0]),
    );
    return { pile, index: pile.cards[index - this.#depth] ? index - this.#depth : index };
  }

  /**
   * @param {{scale: number, left: number}} layout
   * @param {boolean} moved
   */
  show(layout, moved) {
    this.#layout = layout;
    if (moved) this.#depth = 0;
    const { cursor } = this;
    this.#place = cursor.pile;
    const { scale, left } = layout;
    const label = ["Card table", this.#hand.frame.caption, "Press question mark for the keys."];
    change(this.element, "aria-label", label.filter(Boolean).join(". "));
    const create = (/** @type {Pile} */ { id }) => {
      const button = make("button", "pile", { type: "button" }, make("span", "grip"), make("span", "cursor"));
      button.onfocus = () => this.#id === id || this.#point(id, 0);
      // Enter, Space and screen readers. A pointer's click has been dealt with already.
      button.onclick = (event) => event.detail || event.pointerType || this.#activate(id);
      return button;
    };
    sync(
      this.element,
      this.#hand.frame.piles,
      ({ id }) => id,
      create,
      (button, pile) => {
        const box = boxOf({ pile, index: -1 });
        const grip = pile.cards.findIndex(isMovable);
        place(button, box, [-left / scale, 0], scale, pile.layer);
        place(button.children[0], grip < 0 ? [0, 0, 0, 0] : boxOf({ pile, index: grip }), box, scale);
        place(button.children[1], boxOf(pile === cursor.pile ? cursor : topOf(pile)), box, scale);
        change(button, "aria-label", spoken(pile.words));
        change(button, "tabindex", pile === cursor.pile ? "0" : "-1");
      },
    );
  }

  /** @param {Pile} [pile] */
  focus(pile = this.cursor.pile) {
    this.#point(pile.id, 0);
    const button = this.element.children[this.#hand.frame.piles.indexOf(pile)];
    /** @type {HTMLElement} */ (button).focus({ preventScroll: true });
  }

  /**
   * Act on a key, and say whether it is one of the table's.
   * @param {string} key In lower case.
   * @param {boolean} held
   */
  key(key, held) {
    const hand = this.#hand;
    const { piles, guide } = hand.frame;
    const named = piles.find((pile) => pile.key === key);
    if (named) {
      if (held && named.tap !== "repeat") return true;
      this.focus(named);
      this.#activate(named.id, true);
    } else if (key === guide.send_key) {
      const spot = hand.picked ?? this.cursor;
      if (!held && codeAt(spot) && !hand.frame.pointing) hand.drop(spot, null);
    } else if (key === "escape" && hand.picked) {
      hand.putBack();
    } else {
      return hasFocus(this.element) && this.#walk(key);
    }
    return true;
  }

  /** @param {string} key */
  #walk(key) {
    const piles = inReadingOrder(this.#hand.frame.piles);
    const { pile, index } = this.cursor;
    const at = piles.indexOf(pile);
    const sideways = { arrowleft: at - 1, arrowright: (at + 1) % piles.length, home: 0, end: -1 }[key];
    const deeper = { arrowup: 1, arrowdown: -1 }[key];
    if (sideways !== undefined) this.focus(piles.at(sideways));
    if (!deeper) return sideways !== undefined;
    const next = pile.cards[index - deeper];
    // Only a card that shows can be pointed at.
    const shows = next?.[1] && (next[2] !== pile.cards[index][2] || next[3] !== pile.cards[index][3]);
    if (shows) {
      this.#point(pile.id, this.#depth + deeper);
      this.#announce(cardLabel(next[1]));
    } else {
      const row = piles.filter(({ y }) => (pile.y - y) * deeper > 0);
      this.focus(nearest(row, pile));
    }
    return true;
  }

  /**
   * @param {string} id
   * @param {number} depth
   */
  #point(id, depth) {
    [this.#id, this.#depth] = [id, depth];
    this.show(this.#layout, false);
  }

  /**
   * @param {string} id
   * @param {boolean} byKey
   */
  #activate(id, byKey = false) {
    if (this.#id !== id) this.#point(id, 0);
    const hand = this.#hand;
    const { picked } = hand;
    // With the top card in hand, move as much of its run as fits: it saves counting up the column.
    if (picked && picked.index === topOf(picked.pile).index) {
      const { pile } = picked;
      const fits = pile.cards.map((_, index) => hand.targetsOf({ pile, index }).includes(id));
      const index = this.#byKey ? fits.indexOf(true) : fits.lastIndexOf(true);
      if (index >= 0) hand.pick({ pile, index });
    }
    this.#byKey = byKey;
    hand.tap(this.cursor);
  }
}
