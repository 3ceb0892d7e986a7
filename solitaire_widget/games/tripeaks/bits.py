"""The peaks as bits, for the solver, the tips and the tactics. Each place has one, from the first peak on."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate

from ...core.cards import Card
from ..rows.shape import Rows
from .position import PEAKS

_STARTS = list(accumulate(PEAKS.sizes))
PLACES = [1 << number for number in range(_STARTS[-1])]
_COVERS = dict(
    zip(
        PLACES,
        (
            3 << start + left
            for start, lefts in zip(_STARTS, PEAKS.lefts[:-1], strict=False)
            for left in lefts
        ),
        strict=False,
    )
)
"""For each place above the longest row, the two that cover it."""
_LONGEST_ROW = sum(PLACES) - sum(_COVERS)


def _under(place: int) -> set[int]:
    near = [other for other, covers in _COVERS.items() if covers & place]
    return set(near).union(*map(_under, near))


UNDER = {place: len(_under(place)) for place in PLACES}
"""How many cards cannot go before the one in this place has."""


@lru_cache(maxsize=1 << 15)
def exposed(left: int) -> int:
    return left & _LONGEST_ROW | sum(
        [place for place, covers in _COVERS.items() if left & place and not left & covers]
    )


def cards_by_place(rows: Rows) -> dict[int, Card]:
    return {place: card for place, card in zip(PLACES, sum(rows, ()), strict=True) if card}
