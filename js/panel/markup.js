// The little markup that comments may use, and card names as a screen reader should say them.

import { make } from "../dom.js";

// Only a suit's symbol makes a card, since "AS", "AD" and "5C" are also words.
const CARD = /(?<![\p{L}\d])(10|[2-9TJQKA])([♣♦♥♠])[\ufe0e\ufe0f]?(?:_[2-8])?(?![\p{L}\d])/gu;
const ESCAPE = /\\([*♣♦♥♠])/g;
const STARS = /\\\*|\*+/g;
// Stars inside a word or a sum are plain. Scripts that put no spaces between words are left out.
const WORDLIKE = /[\p{N}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
const MOST_OPEN = 8;
const SYMBOLS = "♣♦♥♠";
const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/** @typedef {string | {tag: "strong" | "em", pieces: Piece[]}} Piece */

/**
 * A card's code as people see it: "TH" is "10♥".
 * @param {string} code
 */
export function cardLabel(code) {
  return `${code[0] === "T" ? 10 : code[0]}${SYMBOLS["CDHS".indexOf(code[1])]}`;
}

/**
 * The text cut at its emphasis, in one pass. Stars that find no partner stay in it.
 * @param {string} text
 */
function emphasised(text) {
  /** @type {Piece[]} */
  const pieces = [];
  /** @type {number[]} Where the stars that wait for a partner are, among the pieces. */
  const open = [];
  let done = 0;
  for (const { 0: stars, index } of text.matchAll(STARS)) {
    if (stars[0] !== "*" || stars.length > 3) continue;
    pieces.push(text.slice(done, index));
    done = index + stars.length;
    const [before, after] = [text[index - 1] ?? " ", text[done] ?? " "];
    let left = stars.length;
    while (left && /\S/.test(before) && !WORDLIKE.test(after) && open.length) {
      // The nearest stars of the same number, so that a stray star inside bold words does not end them.
      const at = open.filter((at) => pieces[at] === "*".repeat(left)).pop() ?? open[open.length - 1];
      const opening = String(pieces[at]);
      const used = Math.min(left, opening.length, 2);
      if (left !== opening.length && left < 3 && opening.length < 3) break;
      pieces.push({ tag: used === 2 ? "strong" : "em", pieces: pieces.splice(at + 1) });
      pieces[at] = opening.slice(used);
      open.length = open.indexOf(at) + (pieces[at] ? 1 : 0);
      left -= used;
    }
    if (left === stars.length && /\S/.test(after) && !WORDLIKE.test(before) && before !== ")") {
      if (open.push(pieces.length) > MOST_OPEN) open.shift();
    }
    pieces.push("*".repeat(left));
  }
  pieces.push(text.slice(done));
  return pieces;
}

/**
 * @param {Piece[]} pieces
 * @returns {string}
 */
function plain(pieces) {
  return pieces.map((piece) => (typeof piece === "string" ? piece : plain(piece.pieces))).join("");
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function cardWords(rank, suit) {
  return `${RANKS["A23456789TJQK".indexOf(rank.replace("10", "T"))]} of ${SUITS[SYMBOLS.indexOf(suit)]}`;
}

/** @param {string} text */
export function spoken(text) {
  return plain(emphasised(text))
    .replace(CARD, (_, rank, suit) => cardWords(rank, suit))
    .replace(ESCAPE, "$1")
    .replaceAll("→", " to ")
    .replaceAll("↑", " to its foundation");
}

/** @param {RegExpMatchArray} match */
function cardName([, rank, suit]) {
  // The selector stops phones from showing the suit as an emoji.
  const label = `${rank === "T" ? 10 : rank}${suit}\ufe0e`;
  const colour = "♦♥".includes(suit) ? "red" : "black";
  return make("span", colour, { role: "img", "aria-label": cardWords(rank, suit) }, label);
}

/** @param {string} text */
export function withCards(text) {
  /** @type {(Node | string)[]} */
  const nodes = [];
  let done = 0;
  for (const match of text.matchAll(CARD)) {
    nodes.push(text.slice(done, match.index).replace(ESCAPE, "$1"), cardName(match));
    done = match.index + match[0].length;
  }
  return [...nodes, text.slice(done).replace(ESCAPE, "$1")];
}

/**
 * @param {"p" | "strong" | "em"} tag
 * @param {Piece[]} pieces
 */
function element(tag, pieces) {
  const parent = make(tag);
  let words = "";
  const flush = () => {
    // One at a time: a long comment has more nodes than a call can have arguments.
    for (const node of withCards(words)) if (node) parent.append(node);
    words = "";
  };
  for (const piece of pieces) {
    if (typeof piece === "string") words += piece;
    else {
      flush();
      parent.append(element(piece.tag, piece.pieces));
    }
  }
  flush();
  return parent;
}

/** @param {string} text */
export function paragraphs(text) {
  return text.split(/\n\s*\n/).map((paragraph) => element("p", emphasised(paragraph)));
}
