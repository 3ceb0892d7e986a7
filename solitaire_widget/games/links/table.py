"""Links on the table."""

from __future__ import annotations

from ...core.cards import Card
from ...core.moves import Move
from ...table.fan import fan
from ...table.geometry import slot_x
from ...table.scene import Scene, TableGuide
from ...table.setup import Setup
from ..pairs.table import PairsTable, discard_pile, king_plays, removal_words
from ..stock_table import draw_words, stock_pile, waste_pile
from .position import Position
from .setup import LinksSetup

PILES = tuple("1234567")
AREAS = {"table": ("stock", "waste", "discard", *PILES), "piles": PILES}

_HEIGHT, _STEP = 560, 50


class LinksTable(PairsTable[Position]):
    areas = AREAS
    guide = TableGuide(
        "Pair two cards that add up to 13: drag one to the other, or tap both. Tap a king to remove it. "
        "Tap the stock to draw.",
        (
            ("1 to 7", "Pick up that pile's uncovered card, or pair with it. A king is removed."),
            ("W", "The same for the waste"),
            ("D", "Draw"),
        ),
    )

    def setup(self) -> Setup:
        return LinksSetup()

    def scene(self, position: Position) -> Scene:
        columns, stock, waste, discard = position
        fans = (king_plays(fan(n, "pile", cards, _HEIGHT, step=_STEP)) for n, cards in enumerate(columns, 1))
        piles = [stock_pile(stock), king_plays(waste_pile(waste)), discard_pile(discard, slot_x(6)), *fans]
        return Scene(slot_x(7), _HEIGHT, piles)

    def partner_in(self, position: Position, pile: str) -> Card | None:
        cards = position.waste if pile == "waste" else position.columns[int(pile) - 1]
        return cards[-1] if cards else None

    def why_not_onto(self, pile: str) -> str:
        return "an empty pile stays empty" if pile in PILES else super().why_not_onto(pile)

    def describe(self, position: Position, move: Move) -> str:
        if move.card is None:
            return draw_words(position.stock[:1])
        after = self.referee.apply(position, move)
        return removal_words(move, self.referee.available(position), self.referee.available(after))
