// The little markup that comments may use, and card names as a screen reader should say them.

import { make } from "./dom.js";

const CARD = /(?<![\p{L}\d])(10|[2-9TJQKA])([CDHS♣♦♥♠])[\ufe0e\ufe0f]?(?:_[2-8])?(?![\p{L}\d])/gu;
const EMPHASIS = /\*\*(\S(?:.*?\S)??)\*\*(?!\*)|\*([^\s*](?:[^*]*[^\s*])?)\*/gs;
const SYMBOLS = "♣♦♥♠";
const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/** @param {string} suit */
const suitNumber = (suit) => `CDHS${SYMBOLS}`.indexOf(suit) % 4;

/** @param {string} text */
export function spoken(text) {
  return text
    .replace(EMPHASIS, "$1$2")
    .replace(
      CARD,
      (_, rank, suit) =>
        `${RANKS["A23456789TJQK".indexOf(rank.replace("10", "T"))]} of ${SUITS[suitNumber(suit)]}`,
    )
    .replaceAll("→", " to ")
    .replaceAll("↑", " up");
}

/**
 * The text, with each match of a pattern and each stretch between matches turned into nodes.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(match: RegExpMatchArray) => Node} matched
 * @param {(text: string) => (Node | string)[]} between
 */
function split(text, pattern, matched, between) {
  const nodes = [];
  let done = 0;
  for (const match of text.matchAll(pattern)) {
    nodes.push(...between(text.slice(done, match.index)), matched(match));
    done = match.index + match[0].length;
  }
  return [...nodes, ...between(text.slice(done))];
}

/** @param {RegExpMatchArray} match */
function cardName([text, rank, suit]) {
  const number = suitNumber(suit);
  // The selector stops phones from showing the suit as an emoji.
  const label = `${rank === "T" ? 10 : rank}${SYMBOLS[number]}\ufe0e`;
  const colour = number === 1 || number === 2 ? "red" : "black";
  return make("span", colour, { role: "img", "aria-label": spoken(text) }, label);
}

/** @param {string} text */
export function withCards(text) {
  return split(text, CARD, cardName, (plain) => [plain]);
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function inline(text) {
  /** @param {RegExpMatchArray} match */
  const stressed = ([, bold, italic]) => make(bold ? "strong" : "em", "", {}, ...inline(bold ?? italic));
  return split(text, EMPHASIS, stressed, withCards);
}

/** @param {string} text */
export function paragraphs(text) {
  return text.split(/\n\s*\n/).map((paragraph) => make("p", "", {}, ...inline(paragraph)));
}
