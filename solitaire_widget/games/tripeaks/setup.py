"""Copying a game of TriPeaks in progress. Its face-up cards say which cards lie face down."""

from __future__ import annotations

from ...core.cards import DECK, UNKNOWN, Card
from ...core.deal import Deal, told_apart
from ...table.setup import Copy, Option, Part, Setup
from ..stock_setup import stock_part
from .position import PEAKS, Position

_ROWS = [
    Part(f"row{n}", f"Row {n}", "Its places from the left.", size, gaps=True, hides=n < len(PEAKS.sizes))
    for n, size in reversed(list(enumerate(PEAKS.sizes, 1)))
]
_WASTE = Part("waste", "Waste", "Its top card last. Any others that you know help the hints.", len(DECK) - 1)


class TriPeaksSetup(Setup):
    options = (Option("wrap", "King and ace", {True: "Neighbours", False: "Not neighbours"}),)
    parts = (*_ROWS, _WASTE, stock_part(len(DECK) - sum(PEAKS.sizes) - 1))

    def deal(self, copy: Copy) -> Deal:
        """Any card that is nowhere else is in the waste."""
        rows: list[list[Card | None]] = [[None, None]]
        for part, lefts in zip(_ROWS, PEAKS.lefts[::-1], strict=True):
            covered = [any(rows[-1][left : left + 2]) for left in lefts]
            places = zip(copy.cards[part.place], covered, strict=True)
            rows.append([card or (UNKNOWN if is_covered else None) for card, is_covered in places])
        stock, waste = [UNKNOWN] * copy.counts["stock"], copy.pile("waste")
        placed = sum(card is not None for row in rows for card in row) + len(stock + waste)
        return Deal(rows[:0:-1], stock, waste=[UNKNOWN] * (len(DECK) - placed) + waste)

    def position(self, deal: Deal) -> Position:
        return Position(told_apart(deal).tableau, deal.stock, deal.waste, 0)
