// A puzzle's known stock and waste, as small cards.

import { make } from "../dom.js";
import { cardLabel, spoken } from "../panel/markup.js";

/** @param {string} code */
function smallCard(code) {
  const label = cardLabel(code);
  // The selector stops phones from showing the suit as an emoji.
  const [rank, suit] = [label.slice(0, -1), `${label.slice(-1)}\ufe0e`];
  return make("span", "card", { "data-suit": code[1] }, rank, make("span", "", {}, suit));
}

/** @param {KnownCards[]} rows */
export function knownCards(rows) {
  return rows.map(({ title, draws, words }) => {
    const cards = draws.map((codes) => make("span", "drawn", {}, ...codes.map(smallCard)));
    const row = make("div", "draws", {}, ...cards);
    return make("div", "", { role: "img", "aria-label": spoken(words) }, title, row);
  });
}
