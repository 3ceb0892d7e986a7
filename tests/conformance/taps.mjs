// For each line [frame, width, height, settings, places], prints where the real layout says that taps land.
// A place is a pile's id and the index of a card in it, or -1 for the pile itself.

import { createInterface } from "node:readline";
import { HEIGHT, WIDTH } from "../../js/table/art.js";
import { fit, spotAt } from "../../js/table/layout.js";

const [ACROSS, DOWN] = [23, 8];

for await (const line of createInterface({ input: process.stdin })) {
  const [sent, width, height, settings, places] = JSON.parse(line);
  const { frame } = fit(sent, [width, height, height], { on: (name) => settings.includes(name) });
  const found = places.map(([id, index]) => {
    const pile = frame.piles.find((pile) => pile.id === id);
    const [, , x, y] = pile.cards[index] ?? [0, "", pile.x, pile.y];
    return { pile, index, x, y };
  });
  const answers = found.map(({ pile, index, x: left, y: top }) => {
    // What may rightly lie over it: later cards of its pile, and playable cards of others.
    const over = [
      ...(index < 0 ? [] : pile.cards.slice(index + 1).map(([, , x, y]) => ({ x, y }))),
      ...found.filter((other) => other.pile !== pile && other.index >= 0),
    ];
    const hits = new Map();
    for (let x = left + 4; x < left + WIDTH; x += ACROSS) {
      for (let y = top + 4; y < top + HEIGHT; y += DOWN) {
        if (over.some((card) => x >= card.x && x < card.x + WIDTH && y >= card.y && y < card.y + HEIGHT))
          continue;
        const spot = spotAt(frame, x, y);
        const hit = [spot?.pile.id ?? null, index < 0 ? -1 : (spot?.index ?? null)];
        hits.set(String(hit), hit);
      }
    }
    return [...hits.values()];
  });
  console.log(JSON.stringify(answers));
}
