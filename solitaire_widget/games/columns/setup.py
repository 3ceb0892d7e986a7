"""Copying columns from a game in progress."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.cards import Card, card_of, is_unknown
from ...table.setup import Copy, Count, Part

FOUNDATIONS_PART = Part("foundations", "Foundations", "The top card of each one that has cards.", 4)
_ASK = "Its face-up cards, the deepest first."


def column_parts(sizes: Sequence[int], most_up: int) -> list[Part]:
    """`sizes` are those of a fresh deal."""
    return [
        Part(str(n), f"Column {n}", _ASK, most_up, Count("down", "Face down", range(max(sizes)), size - 1))
        for n, size in enumerate(sizes, 1)
    ]


def copied_foundations(copy: Copy) -> list[Card]:
    tops = copy.pile(FOUNDATIONS_PART.place)
    return [card_of(rank, top & 3) for top in tops for rank in range(1, top.rank + 1)]


def face_down_in(column: Sequence[Card]) -> int:
    """If no card of it has a name, the last is taken to be face up, and is asked for."""
    return sum(map(is_unknown, column[:-1]))
