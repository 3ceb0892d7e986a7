"""A TriPeaks position, what a player sees of one, and its moves."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ...core.cards import ACE, KING, UNKNOWN, Card
from ...core.moves import Move, make_move
from ...core.rules import Rules
from ..rows.shape import Rows, Shape

PEAKS = Shape((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
Neighbours = tuple[tuple[int, ...], ...]
"""By rank, the ranks that go on it, the lower first."""


class Position(NamedTuple):
    rows: Rows
    """From the peaks down, each from left to right. None is a card that has gone."""
    stock: tuple[Card, ...]
    """In drawing order."""
    waste: tuple[Card, ...]
    """Bottom to top."""
    chain: int
    """How many cards have been played since the last draw."""


class Seen(NamedTuple):
    """A `Position` with None for each card of the stock, and for each that lies face down.

    Such a card is one that another covers, and `left` tells it from a gap.
    """

    rows: Rows
    stock: tuple[None, ...]
    waste: tuple[Card, ...]
    chain: int
    left: tuple[tuple[bool, ...], ...]
    """For each place, whether it still has a card."""
    rules: Rules
    auto: bool


def neighbours(wrap: bool) -> Neighbours:
    """An unknown card has none."""

    def near(rank: int) -> tuple[int, ...]:
        if wrap:
            return (rank - 2) % KING + 1, rank % KING + 1
        return tuple(other for other in (rank - 1, rank + 1) if ACE <= other <= KING)

    return tuple(near(rank) if ACE <= rank <= KING else () for rank in range(UNKNOWN.rank + 1))


@cache
def playing(card: Card) -> Move:
    return make_move(str(card), "chain", card)
