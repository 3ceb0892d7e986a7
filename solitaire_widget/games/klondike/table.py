"""Klondike on the table: where the cards lie, what gestures mean, and moves in words."""

from __future__ import annotations

from typing import Any

from ...core.cards import Card
from ...core.moves import Move, Refusal
from ...core.referee import Referee
from ...table.base import HOW_TO_MOVE, Arrow, Table
from ...table.geometry import slot_x
from ...table.scene import Scene, TableGuide, Wording
from ...table.setup import Setup
from ..columns.foundations import on_foundation
from ..columns.moves import UP, to_column
from ..columns.piles import column_of
from ..columns.table import (
    FACE_DOWN,
    FOUNDATIONS,
    card_arrows,
    column_pile,
    foundation_piles,
    run_words,
    where_to,
)
from ..stock import DRAW, REDEAL, may_redeal
from ..stock_table import draw_words, redeal_words, stock_arrows, stock_pile, waste_pile
from .options import Klondike
from .position import Position
from .refusals import why_not_lift
from .setup import KlondikeSetup

COLUMNS = tuple("1234567")
AREAS = {
    "table": ("stock", "waste", *FOUNDATIONS, *COLUMNS),
    "foundations": FOUNDATIONS,
    "columns": COLUMNS,
}

_HEIGHT = 700


class KlondikeTable(Table[Position]):
    areas = AREAS
    draw_pile = "stock"
    guide = TableGuide(
        Wording(
            mouse=f"{HOW_TO_MOVE.mouse} Double-click a card to send it to its foundation.",
            touch=f"{HOW_TO_MOVE.touch} Double-tap a card to send it to its foundation.",
            one_tap=HOW_TO_MOVE.one_tap,
        ),
        (
            ("1 to 7", "Pick up from that column, or put down on it"),
            ("W", "The same for the waste"),
            ("D", "Draw, or redeal"),
            ("F", "Send the card to its foundation"),
        ),
    )

    def __init__(self, rules: Klondike, referee: Referee[Position, Any]) -> None:
        super().__init__(referee)
        self.rules = rules

    def setup(self) -> Setup:
        return KlondikeSetup(self.rules)

    def scene(self, position: Position) -> Scene:
        redeal = bool(position.waste) and may_redeal(self.rules.passes, position.redeals)
        piles = [
            stock_pile(position.stock, redeal=redeal, redeals=position.redeals, passes=self.rules.passes),
            waste_pile(position.waste, self.rules.draw),
            *foundation_piles(position, slot_x(3), movable=self.rules.take_back),
        ]
        for number, (cards, down) in enumerate(zip(position.columns, position.hidden, strict=True), 1):
            piles.append(column_pile(number, cards, down, len(cards) - down, _HEIGHT, "K"))
        return Scene(slot_x(7), _HEIGHT, piles)

    def tap(self, position: Position, pile: str, card: Card | None) -> Move | Refusal | None:
        if pile == "stock":
            return DRAW if position.stock else REDEAL
        if card is not None:
            return why_not_lift(self.rules, position, card)
        if pile in COLUMNS and position.hidden[int(pile) - 1]:
            return FACE_DOWN
        return None

    def drop(self, position: Position, card: Card, pile: str | None) -> Move | Refusal:
        if pile is None or pile in FOUNDATIONS:
            return UP[card]
        if pile in COLUMNS:
            return to_column(position, card, int(pile))
        return Refusal(
            "onto-waste",
            f"{card.label} can't go on the {pile}. Cards go to a column or a foundation.",
            (card,),
        )

    def arrows(self, move: Move) -> tuple[Arrow, ...]:
        return card_arrows(move) if move.card else stock_arrows(move)

    def describe(self, position: Position, move: Move) -> str:
        card = move.card
        if card is None:
            return (
                draw_words(position.stock[: self.rules.draw])
                if move == DRAW
                else redeal_words(position.waste)
            )
        where = where_to(move)
        source = column_of(position, card)
        if source is None:
            if on_foundation(position, card):
                return f"Took {card.label} back {where}."
            showing = f" The waste shows {position.waste[-2].label}." if len(position.waste) > 1 else ""
            return f"{card.label} {where}.{showing}"
        after = self.referee.apply(position, move)
        left = after.columns[source]
        run = position.columns[source][len(left) :]
        return run_words(run, where, source + 1, left, after.hidden != position.hidden)
