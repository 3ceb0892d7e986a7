"""Copying a table of FreeCell."""

from __future__ import annotations

from ...core.cards import is_unknown
from ...core.deal import Deal, columns_of
from ...table.setup import Copy, Option, Part, Setup
from ..columns.foundations import top_ranks
from ..columns.setup import FOUNDATIONS_PART, copied_foundations
from .options import IN_CELLS, MOST_CELLS, FreeCell
from .position import COLUMNS, Position

# Seven cards as dealt, with a run from a queen on the last.
_LONGEST_COLUMN = 19


class FreeCellSetup(Setup):
    options = (Option("cells", "Cells", {count: str(count) for count in range(MOST_CELLS + 1)}),)

    def __init__(self, rules: FreeCell) -> None:
        self._cells = rules.cells
        self._columns = [
            Part(str(number), f"Column {number}", "Its cards, the deepest first.", _LONGEST_COLUMN)
            for number in range(1, COLUMNS + 1)
        ]
        cells = Part("cells", "Cells", "Their cards from the left, if they have any.", rules.cells, gaps=True)
        self.parts = [*self._columns, *[cells] * bool(rules.cells), FOUNDATIONS_PART]

    def deal(self, copy: Copy) -> Deal:
        # A cell that has been given no card is free.
        cells = [None if card and is_unknown(card) else card for card in copy.cards.get("cells", ())]
        return Deal(
            [copy.pile(part.place) for part in self._columns],
            cleared=copied_foundations(copy),
            hidden=[0] * COLUMNS,
            piles={IN_CELLS: cells},
        )

    def position(self, deal: Deal) -> Position:
        cells = dict(deal.piles).get(IN_CELLS, ())
        return Position(columns_of(deal), cells + (None,) * (self._cells - len(cells)), top_ranks(deal))
