"""Every Klondike move, made once, and the reading of move text."""

from __future__ import annotations

from functools import cache

from ...core.cards import DECK, Card, parse_card
from ...core.moves import Move, Notation, make_move, unreadable
from ..stock import DRAW, STOCK_MOVES
from .position import Position

NOTATION = Notation(tuple(STOCK_MOVES), (DRAW,), (("↑", ">F"), ("⬆", ">F")), range(1, 8))
UP = {card: make_move(f"{card}>F", "up", card, label=f"{card.label}↑") for card in DECK}
_EXAMPLES = "Write 9H>TC (onto a card), KD>3 (to a column), AS>F (to the foundation), draw or redeal."


@cache
def build(card: Card, under: Card) -> Move:
    return make_move(f"{card}>{under}", "build", card, under)


@cache
def gap(card: Card, column: int) -> Move:
    """To an empty column, counted from 1."""
    return make_move(f"{card}>{column}", "gap", card, column=column)


def to_column(position: Position, card: Card, column: int) -> Move:
    """Onto whatever is on top of a column, counted from 1."""
    cards = position.columns[column - 1]
    return build(card, cards[-1]) if cards else gap(card, column)


def parse(position: Position, text: str) -> Move:
    if isinstance(text, Move):
        if text.card and text.column:
            return to_column(position, text.card, text.column)
        if text.kind in ("build", "up", "draw", "redeal"):
            return text
    words, sign = NOTATION.split(text)
    if len(words) == 1 and (move := STOCK_MOVES.get(words[0].lower())):
        return move
    if len(words) != 2 or sign == "+" or not all(words):
        raise unreadable(text, _EXAMPLES)
    target = words[1]
    try:
        card = parse_card(words[0], DECK)
        if target.upper() == "F":
            return UP[card]
        if not target.isdecimal():
            return build(card, parse_card(target, DECK))
    except ValueError as error:
        raise unreadable(text, str(error)) from None
    if target not in ("1", "2", "3", "4", "5", "6", "7"):
        raise unreadable(text, "The columns are numbered 1 to 7.")
    return to_column(position, card, int(target))
