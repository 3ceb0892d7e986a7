"""The two ways to remove cards: a pair that adds up to 13, and a king alone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from ...core.cards import KING, Card, counted_as
from ...core.moves import Move, make_move


@cache
def pair(one: Card, other: Card) -> Move:
    low, high = sorted((one, other), key=counted_as)
    return make_move(f"{low}+{high}", "pair", low, high)


@cache
def alone(card: Card) -> Move:
    return make_move(str(card), "king", card)


def removals(cards: Sequence[Card]) -> list[Move]:
    """The moves among these available cards: kings, then pairs."""
    kings, pairs = [], []
    ranks = [card.rank for card in cards]
    for place, rank in enumerate(ranks):
        if rank == KING:
            kings.append(alone(cards[place]))
        elif 13 - rank in ranks:
            pairs += [pair(cards[place], other) for other in cards[place + 1 :] if rank + other.rank == 13]
    return kings + pairs


def removed_by(move: Move) -> tuple[Card, ...]:
    """Two cards, one, or none."""
    card, other = move.card, move.other
    return () if card is None else (card,) if other is None else (card, other)
