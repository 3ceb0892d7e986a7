"""Links's strategy: the hint, which is also the coach bot, and the count."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ....core.advice import Hint, Strategy, Tally
from ....core.moves import Move
from ...stock import DRAW
from ..position import Seen
from .count import count, tally, why_lost
from .lines import best_line
from .reasons import for_draw, for_removal

TIPS = {
    "count": "Count the pairs: make no more table-to-table pairs of a family than the stock can spare.",
    "save-partners": "Keep partners uncovered for the cards that are still in the stock.",
    "choose-equal": "Of two equal cards, take the one that frees more.",
    "look-ahead": "Before burying the waste card, look several removals ahead.",
}


class LinksStrategy(Strategy[Seen]):
    tips = TIPS
    nodes = 1500

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Hint:
        if not moves:
            return Hint(None, "The game is won." if len(seen.discard) == 52 else "No legal move is left.")
        counts = count(seen)
        if "count" not in without and (proof := why_lost(counts)):
            return Hint(None, proof)
        line, lost = best_line(seen, counts, without)
        if lost or not (line or seen.stock):
            return Hint(
                None,
                "This game can't be won: the stock is empty, and no order of removals clears every card.",
            )
        if line:
            return Hint(line[0], for_removal(seen, counts, line))
        return Hint(DRAW, for_draw(seen, counts, moves))

    def is_harmless(self, seen: Seen, move: Move) -> bool:
        return move.kind == "king"

    def tally(self, seen: Seen) -> Tally:
        return tally(seen)
