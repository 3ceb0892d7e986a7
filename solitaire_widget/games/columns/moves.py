"""The moves of one deck's cards to a card, an empty column or a foundation, each made once."""

from __future__ import annotations

from functools import cache

from ...core.cards import DECK, Card, parse_card
from ...core.moves import Move, make_move, unreadable
from .piles import HasColumns

UP = {card: make_move(f"{card}>F", "up", card, label=f"{card.label}↑") for card in DECK}
UP_SIGNS = (("↑", ">F"), ("⬆", ">F"))


@cache
def build(card: Card, under: Card) -> Move:
    return make_move(f"{card}>{under}", "build", card, under)


@cache
def gap(card: Card, column: int) -> Move:
    """To an empty column, counted from 1."""
    return make_move(f"{card}>{column}", "gap", card, column=column)


def to_column(position: HasColumns, card: Card, column: int) -> Move:
    """Onto whatever is on top of a column, counted from 1."""
    cards = position.columns[column - 1]
    return build(card, cards[-1]) if cards else gap(card, column)


def card_in(text: str, word: str) -> Card:
    """The card that one word of a move's text names."""
    try:
        return parse_card(word, DECK)
    except ValueError as error:
        raise unreadable(text, str(error)) from None


def move_to(position: HasColumns, text: str, card: Card, target: str) -> Move:
    """The move whose text ends in `target`: F, a card, or a column's number."""
    if target.upper() == "F":
        return UP[card]
    if not target.isdecimal():
        return build(card, card_in(text, target))
    if target not in map(str, range(1, len(position.columns) + 1)):
        raise unreadable(text, f"The columns are numbered 1 to {len(position.columns)}.")
    return to_column(position, card, int(target))
