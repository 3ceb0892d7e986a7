"""The two ways to remove cards: a pair that adds up to 13, and a king alone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from ...core.cards import KING, Card
from ...core.moves import Move, make_move


@cache
def pair(one: Card, other: Card) -> Move:
    low, high = sorted((one, other))
    return make_move(f"{low}+{high}", "pair", low, high)


@cache
def alone(card: Card) -> Move:
    return make_move(str(card), "king", card)


def removals(cards: Sequence[Card]) -> list[Move]:
    """The moves among these available cards: kings, then pairs."""
    moves = [alone(card) for card in cards if card.rank == KING]
    moves += [pair(one, other) for one, other in combinations(cards, 2) if one.rank + other.rank == 13]
    return moves


def removed_by(move: Move) -> tuple[Card, ...]:
    """Two cards, one, or none."""
    card, other = move.card, move.other
    return () if card is None else (card,) if other is None else (card, other)
