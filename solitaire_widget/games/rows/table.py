"""A pyramid on the table, with the stock, the waste and the discard in the corners beside it."""

from __future__ import annotations

from abc import abstractmethod

from ...core.cards import Card
from ...core.moves import Move
from ...table.geometry import TOP_ROW, slot_x
from ...table.scene import Pile, Scene, TableGuide
from ...table.setup import Option, Setup
from ...table.text import pile_words
from ..pairs.table import HOW_TO_PAIR, PairsTable, discard_pile, king_plays, removal_words
from ..stock import DRAW, may_redeal
from ..stock_table import draw_words, redeal_words, stock_pile, waste_pile
from .layout import row_areas, row_piles, rows_height
from .position import PYRAMID, ROWS, Position, uncovered
from .referee import RowsReferee
from .setup import RowsSetup

_ROW_AREAS = row_areas(PYRAMID)
PLACES = sum(_ROW_AREAS.values(), ())


def areas_with(*piles: str) -> dict[str, tuple[str, ...]]:
    return {"table": (*piles, "discard", *PLACES), "pyramid": PLACES, **_ROW_AREAS}


def guide_with(about_stock: str, pile_keys: tuple[str, str]) -> TableGuide:
    pick = "Pick up the uncovered card at that place in its row, or pair with it. A king is removed."
    return TableGuide(
        f"Clear the pyramid in pairs of uncovered cards that add up to 13. {HOW_TO_PAIR} {about_stock}",
        (("1 to 7", pick), pile_keys, ("D", "Draw, or redeal")),
    )


class RowsTable(PairsTable[Position]):
    referee: RowsReferee
    top = TOP_ROW
    """Where the apex lies."""
    options: tuple[Option, ...] = ()

    @abstractmethod
    def stock_and_waste(self, stock: Pile, waste: Pile) -> list[Pile]:
        """The piles of the top left corner, given the stock as it would lie face down."""

    def setup(self) -> Setup:
        return RowsSetup(self.referee.passes, self.options)

    def scene(self, position: Position) -> Scene:
        redeal = bool(position.waste) and may_redeal(self.referee.passes, position.redeals)
        waste = waste_pile(position.waste, self.referee.draw)
        if which := self._which_pass(position):
            words = f"{pile_words(waste)}, {which}" if waste.spots else ""
            waste = waste._replace(caption=which, words=words)
        piles = [
            *self.stock_and_waste(stock_pile(position.stock, redeal=redeal), waste),
            discard_pile(position.discard, slot_x(6)),
            *row_piles(PYRAMID, position.rows, self.top),
        ]
        return Scene(slot_x(ROWS), rows_height(PYRAMID, self.top), [king_plays(pile) for pile in piles])

    def _which_pass(self, position: Position) -> str:
        passes = self.referee.passes
        return f"pass {position.redeals + 1} of {passes}" if passes else ""

    def partner_in(self, position: Position, pile: str) -> Card | None:
        if pile in PLACES:
            return [card for row in position.rows for card in row][PLACES.index(pile)]
        return next(iter(position.stock if pile == "stock" else position.waste[-1:]), None)

    def describe(self, position: Position, move: Move) -> str:
        if move.card is None:
            return self._turn_words(position, move)
        after = self.referee.apply(position, move)
        said = [removal_words(move, uncovered(position.rows), uncovered(after.rows))]
        if after.stock != position.stock:
            said += self._stock_words(after)
        if after.waste != position.waste:
            said.append(f"The waste shows {after.waste[-1].label}." if after.waste else "The waste is empty.")
        return " ".join(said)

    def _turn_words(self, position: Position, move: Move) -> str:
        after = self.referee.apply(position, move)
        if move == DRAW:
            said = [draw_words(position.stock[: self.referee.draw])]
        else:
            said = [redeal_words(position.waste)]
            if which := self._which_pass(after):
                last = not may_redeal(self.referee.passes, after.redeals)
                said.append(f"This is {which}, the last." if last else f"This is {which}.")
        return " ".join(said + self._stock_words(after))

    def _stock_words(self, position: Position) -> list[str]:
        if not position.stock:
            return ["The stock is empty."]
        return [f"The stock shows {card.label}." for card in position.stock[: self.referee.face_up]]
