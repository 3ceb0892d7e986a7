"""A Klondike position, and what a player sees of one."""

from __future__ import annotations

from typing import NamedTuple

from ...core.cards import DECK, KING, Card, card_of
from ..columns.building import CHILDREN
from .options import Klondike


class Position(NamedTuple):
    columns: tuple[tuple[Card, ...], ...]
    """Deepest card first, face-down cards included."""
    hidden: tuple[int, ...]
    """How many cards of each column are face down."""
    foundations: tuple[int, ...]
    """The top rank of clubs, diamonds, hearts and spades; 0 when empty."""
    stock: tuple[Card, ...]
    """In drawing order."""
    waste: tuple[Card, ...]
    """Bottom to top."""
    redeals: int
    """Redeals made. With unlimited passes it stops at 1, so that going round the stock repeats a position."""


class Seen(NamedTuple):
    """A `Position` with None for each unknown card. The stock is known once it has been redealt."""

    columns: tuple[tuple[Card | None, ...], ...]
    hidden: tuple[int, ...]
    foundations: tuple[int, ...]
    stock: tuple[Card | None, ...]
    waste: tuple[Card, ...]
    redeals: int
    rules: Klondike
    auto: bool


KINGS = DECK[-4:]


def cards_with_a_place(position: Position) -> set[Card]:
    """The cards that have a place to go: on a column or a foundation."""
    cards = {card_of(rank + 1, suit) for suit, rank in enumerate(position.foundations) if rank < KING}
    for column in position.columns:
        cards.update(CHILDREN[column[-1]] if column else KINGS)
    return cards


def stock_known(position: Position) -> bool:
    return bool(position.redeals or not position.stock)
