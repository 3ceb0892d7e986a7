"""A position with a pyramid, and what a player sees of one."""

from __future__ import annotations

from typing import NamedTuple

from ...core.cards import Card
from ...core.rules import Rules
from .shape import Rows, Shape

ROWS = 7
PYRAMID = Shape(*(range(ROWS - size, ROWS + size - 1, 2) for size in range(1, ROWS + 1)))
uncovered, covers = PYRAMID.uncovered, PYRAMID.covers


class Position(NamedTuple):
    rows: Rows
    """From the apex down, each from left to right. None is a card that has gone."""
    stock: tuple[Card, ...]
    """In drawing order."""
    waste: tuple[Card, ...]
    """Bottom to top."""
    discard: tuple[Card, ...]
    """In the order removed."""
    redeals: int
    """Redeals made. With unlimited passes it stops at 1, so that going round the stock repeats a position."""


class Seen(NamedTuple):
    """A `Position` with None for each unknown stock card. The stock is known once it has been redealt."""

    rows: Rows
    stock: tuple[Card | None, ...]
    waste: tuple[Card, ...]
    discard: tuple[Card, ...]
    redeals: int
    rules: Rules
    auto: bool


def pyramid_cards(rows: Rows) -> list[Card]:
    """The cards that are left, from the apex down."""
    return [card for row in rows for card in row if card is not None]
