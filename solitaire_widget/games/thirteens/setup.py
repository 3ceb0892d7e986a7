"""Copying a table of Thirteens."""

from __future__ import annotations

from ...core.cards import DECK
from ...core.deal import Deal
from ...table.setup import Copy, Part, Setup
from ..pairs.setup import DISCARD, pairs_deal
from ..stock_setup import stock_part
from .referee import PLACES, Position


class ThirteensSetup(Setup):
    parts = (
        Part("places", "Places", "Each row from the left.", PLACES, gaps=True),
        stock_part(len(DECK) - PLACES),
        DISCARD,
    )

    def deal(self, copy: Copy) -> Deal:
        return pairs_deal([[card] for card in copy.cards["places"]], copy)

    def position(self, deal: Deal) -> Position:
        return Position(tuple(row[0] for row in deal.tableau), deal.stock, deal.cleared)
