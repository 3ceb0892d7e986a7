"""Copying a table of Links."""

from __future__ import annotations

from ...core.cards import DECK
from ...core.deal import Deal, columns_of
from ...table.setup import Copy, Part, Setup
from ..pairs.setup import DISCARD, pairs_deal
from ..stock_setup import stock_part, waste_part
from .position import Position
from .referee import SIZES

_STOCK = len(DECK) - sum(SIZES)
_PILES = [Part(str(n), f"Pile {n}", "Its cards, the deepest first.", size) for n, size in enumerate(SIZES, 1)]


class LinksSetup(Setup):
    parts = (*_PILES, waste_part(_STOCK), stock_part(_STOCK), DISCARD)

    def deal(self, copy: Copy) -> Deal:
        return pairs_deal([copy.pile(part.place) for part in _PILES], copy)

    def position(self, deal: Deal) -> Position:
        return Position(columns_of(deal), deal.stock, deal.waste, deal.cleared)
