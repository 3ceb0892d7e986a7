"""Copying a table of Klondike."""

from __future__ import annotations

from ...core.cards import KING
from ...core.deal import Deal, columns_of
from ...core.unknown import with_unknown_stock
from ...table.setup import Copy, Option, Setup
from ..columns.foundations import top_ranks
from ..columns.setup import FOUNDATIONS_PART, column_parts, copied_foundations, face_down_in
from ..stock_setup import PASSES, passes_left, redeals_made, waste_part
from .options import Klondike
from .position import Position
from .referee import KlondikeReferee


class KlondikeSetup(Setup):
    options = (
        Option("draw", "Cards in a draw", {1: "One", 3: "Three"}),
        PASSES,
        Option("take_back", "Taking a card back from a foundation", {True: "Allowed", False: "Not allowed"}),
    )

    def __init__(self, rules: Klondike) -> None:
        self._rules, self._columns = rules, column_parts(KlondikeReferee.sizes, KING)
        self.parts = [
            *self._columns,
            FOUNDATIONS_PART,
            waste_part(24, *passes_left(rules.passes)),
        ]

    def deal(self, copy: Copy) -> Deal:
        columns = [copy.pile(part.place) for part in self._columns]
        deal = Deal(
            columns,
            waste=copy.pile("waste"),
            cleared=copied_foundations(copy),
            hidden=map(face_down_in, columns),
            redeals=redeals_made(copy, self._rules.passes),
        )
        return with_unknown_stock(self._rules, deal)

    def position(self, deal: Deal) -> Position:
        tops = top_ranks(deal)
        return Position(columns_of(deal), deal.hidden or (), tops, deal.stock, deal.waste, deal.redeals)
