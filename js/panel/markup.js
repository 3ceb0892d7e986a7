// Words with their emphasis, which Python has read, and card names as a screen reader should say them.

import { make } from "../dom.js";

// Only a suit's symbol makes a card, since "AS", "AD" and "5C" are also words.
const CARD = /(?<![\p{L}\d])(10|[2-9TJQKA])([♣♦♥♠])[\ufe0e\ufe0f]?(?:_[2-8])?(?![\p{L}\d])/gu;
const ESCAPE = /\\([*♣♦♥♠])/g;
export const SYMBOLS = "♣♦♥♠";
export const SUITS = ["clubs", "diamonds", "hearts", "spades"];
export const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/**
 * A card's code as people see it: "TH" is "10♥".
 * @param {string} code
 */
export function cardLabel(code) {
  if (code === "?") return "an unknown card";
  return `${code[0] === "T" ? 10 : code[0]}${SYMBOLS["CDHS".indexOf(code[1])] ?? ""}`;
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
  return text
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
 * @param {string} text
 * @param {Emphasis["text"]} emphasis
 */
export function paragraphs(text, emphasis) {
  /** @type {Emphasis["text"]} */
  const all = emphasis.length ? emphasis : text.split(/\n\s*\n/).map((words) => [[words, 0]]);
  return all.map((pieces) => {
    const paragraph = make("p");
    for (const [words, stars] of pieces) {
      let parent = /** @type {HTMLElement} */ (paragraph);
      if (stars & 1) parent = parent.appendChild(make("em"));
      if (stars & 2) parent = parent.appendChild(make("strong"));
      // One at a time: a long comment has more nodes than a call can have arguments.
      for (const node of withCards(words)) if (node) parent.append(node);
    }
    return paragraph;
  });
}
