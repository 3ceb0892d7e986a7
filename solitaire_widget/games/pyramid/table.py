"""Pyramid on the table. The stock's top card plays, so a button of its own draws."""

from __future__ import annotations

from dataclasses import replace

from ...core.cards import Card
from ...core.moves import Move, Refusal
from ...table.geometry import TABLEAU_ROW, slot_x
from ...table.scene import Pile
from ...table.setup import Option
from ..rows.position import Position
from ..rows.table import RowsTable, areas_with, guide_with
from ..stock import DRAW
from ..stock_setup import PASSES
from ..stock_table import open_stock


class PyramidTable(RowsTable):
    areas = areas_with("stock", "draw", "waste")
    draw_pile = "draw"
    options = (PASSES, Option("clear_all", "To win, clear", {False: "The pyramid", True: "All 52 cards"}))
    guide = guide_with(
        "The top card of the stock plays too, and so does that of the waste. "
        "The arrow under the stock draws, or redeals.",
        ("S, W", "The same for the stock and the waste"),
    )

    def stock_and_waste(self, stock: Pile, waste: Pile) -> list[Pile]:
        return [*open_stock(stock, slot_x(0), TABLEAU_ROW), waste]

    def drop(self, position: Position, card: Card, pile: str | None) -> Move | Refusal:
        meant = super().drop(position, card, pile)
        if card not in position.stock[:1] or pile not in ("waste", "draw"):
            return meant
        if isinstance(meant, Refusal):
            return DRAW  # There is no card there to pair with, so nothing else can be meant.
        if refusal := self.referee.why_not(position, meant):
            return replace(refusal, sentence=f"{refusal} To move {card.label} to the waste, draw.")
        return meant
