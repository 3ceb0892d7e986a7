"""Copying a table with a pyramid."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.cards import DECK
from ...core.deal import Deal
from ...table.setup import Copy, Option, Part, Setup
from ..pairs.setup import DISCARD, pairs_deal
from ..stock_setup import passes_left, redeals_made, stock_part, waste_part
from .position import Position
from .referee import SIZES

_STOCK = len(DECK) - sum(SIZES)
_ROWS = [Part(f"row{n}", f"Row {n}", "Its places from the left.", n, gaps=True) for n in SIZES]


class RowsSetup(Setup):
    def __init__(self, passes: int | None, options: Sequence[Option] = ()) -> None:
        self._passes, self.options = passes, options
        self.parts = [*_ROWS, waste_part(_STOCK), stock_part(_STOCK, *passes_left(passes)), DISCARD]

    def deal(self, copy: Copy) -> Deal:
        return pairs_deal([copy.cards[row.place] for row in _ROWS], copy, redeals_made(copy, self._passes))

    def position(self, deal: Deal) -> Position:
        return Position(deal.tableau, deal.stock, deal.waste, deal.cleared, deal.redeals)
