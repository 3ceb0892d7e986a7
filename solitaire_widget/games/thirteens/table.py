"""Thirteens on the table: two rows of five places, under the stock and the discard."""

from __future__ import annotations

from ...core.cards import Card
from ...core.moves import Move
from ...core.words import listed
from ...table.geometry import CARD_HEIGHT, GAP, TABLEAU_ROW, slot_x
from ...table.scene import CardSpot, Pile, Scene, TableGuide
from ...table.setup import Setup
from ..pairs.table import HOW_TO_PAIR, PairsTable, discard_pile, king_plays, removal_words
from ..stock_table import stock_pile
from .referee import PLACES, Position, emptied
from .setup import ThirteensSetup

IDS = tuple(str(number) for number in range(1, PLACES + 1))
AREAS = {"table": ("stock", "discard", *IDS), "places": IDS}
_ACROSS = 5
_ROW_STEP = CARD_HEIGHT + GAP


def _place(index: int, card: Card | None) -> Pile:
    x, y = slot_x(index % _ACROSS), TABLEAU_ROW + GAP + index // _ACROSS * _ROW_STEP
    spots = () if card is None else (CardSpot(card, x, y, movable=True),)
    number = IDS[index]
    return Pile(
        number, f"place {number}", x, y, spots, single=True, reach=(GAP // 2,) * 4, key=number[-1], article=""
    )


class ThirteensTable(PairsTable[Position]):
    areas = AREAS
    instead_of_stock = "Pair it with a face-up card."
    guide = TableGuide(
        f"Remove all 52 cards in pairs that add up to 13. {HOW_TO_PAIR} The stock fills the empty places. "
        "It is all luck.",
        (
            (
                "1 to 9, 0",
                "Pick up the card in that place, or pair with it. 0 is place 10. A king is removed.",
            ),
        ),
    )

    def setup(self) -> Setup:
        return ThirteensSetup()

    def scene(self, position: Position) -> Scene:
        stock = stock_pile(position.stock)._replace(
            placeholder="",
            caption=f"{len(position.stock)} left" if position.stock else "",
            tap="play",
            key="",
        )
        places = (king_plays(_place(index, card)) for index, card in enumerate(position.places))
        piles = [stock, discard_pile(position.discard, slot_x(_ACROSS - 1)), *places]
        return Scene(slot_x(_ACROSS), TABLEAU_ROW + GAP + 2 * _ROW_STEP, piles)

    def partner_in(self, position: Position, pile: str) -> Card | None:
        return position.places[IDS.index(pile)]

    def why_not_onto(self, pile: str) -> str:
        return "only the stock fills an empty place"

    def stages(self, position: Position, move: Move) -> tuple[Position, ...]:
        return (emptied(position, move),) if position.stock else ()

    def describe(self, position: Position, move: Move) -> str:
        after = self.referee.apply(position, move)
        dealt = listed(
            f"{card.label} to place {number}"
            for number, card in enumerate(after.places, 1)
            if card is not None and card not in position.places
        )
        said = removal_words(move)
        if dealt:
            said += f" Dealt {dealt}." + ("" if after.stock else " The stock is empty.")
        return said
