"""Copying a table of Spider."""

from __future__ import annotations

from ...core.cards import KING, SUIT_NAMES, UNKNOWN, card_of
from ...core.deal import Deal, columns_of
from ...table.setup import Copy, Count, Option, Part, Setup
from ..columns.setup import column_parts, face_down_in
from .position import COLUMNS, RUNS, Position
from .referee import SpiderReferee


class SpiderSetup(Setup):
    options = (Option("suits", "Suits", {1: "One", 2: "Two", 4: "Four"}),)

    def __init__(self, referee: SpiderReferee) -> None:
        self._columns = column_parts(referee.sizes, 60)
        self._suits = sorted({card & 3 for card in referee.deck})
        most = range(RUNS // len(self._suits) + 1)
        runs = [Count(SUIT_NAMES[suit], SUIT_NAMES[suit].capitalize(), most, 0) for suit in self._suits]
        deals = Count("deals", "Deals left", range(6), 5)
        self.parts = [
            *self._columns,
            Part("foundations", "Foundations", "How many whole runs have left the table?", counts=runs),
            Part("stock", "Stock", "How many more rows can be dealt?", counts=[deals]),
        ]

    def deal(self, copy: Copy) -> Deal:
        columns = [copy.pile(part.place) for part in self._columns]
        runs = [suit for suit in self._suits for _ in range(copy.counts[SUIT_NAMES[suit]])]
        return Deal(
            columns,
            [UNKNOWN] * COLUMNS * copy.counts["deals"],
            cleared=[card_of(rank, suit) for suit in runs for rank in range(1, KING + 1)],
            hidden=map(face_down_in, columns),
        )

    def position(self, deal: Deal) -> Position:
        return Position(columns_of(deal), deal.hidden or (), deal.stock, deal.cleared, ())
