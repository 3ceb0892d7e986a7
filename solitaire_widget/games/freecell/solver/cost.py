"""How far from a win a state looks."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from ....core.cards import KING
from .states import GOES_ON, State


class Weights(NamedTuple):
    """What each thing costs."""

    move: int
    buries: int
    """A card that has a lower one somewhere under it, and does not fit the card that it lies on."""
    buries_in_order: int
    """The same, if it does fit."""
    misfit: int
    """Any other card that does not fit."""
    buries_its_suit: int
    """A card over a lower one of its suit, on top of those."""
    column: int
    cell: int
    crowding: int
    """Twice this for two full cells, and so on by the square."""
    card: int
    """Each that is not on its foundation."""
    cover: int
    """Each card over one that a foundation wants next."""
    low_base: int
    """Every four ranks by which a column's deepest card is below a king."""
    lead: int
    """Each rank between the highest foundation and the lowest."""


@cache
def cost_by(weights: Weights) -> Callable[[State], int]:
    @lru_cache(maxsize=8192)
    def of_column(column: bytes) -> int:
        if not column:
            return 0
        lowest, lowest_in_suit = column[0] >> 2, [column[0] if column[0] & 3 == s else 64 for s in range(4)]
        cost = weights.column + weights.low_base * (KING - lowest) // 4 + weights.card * len(column)
        for under, card in pairwise(column):
            if card >> 2 > lowest:
                cost += weights.buries_in_order if under in GOES_ON[card] else weights.buries
            else:
                cost += 0 if under in GOES_ON[card] else weights.misfit
                lowest = card >> 2
            if card > lowest_in_suit[card & 3]:
                cost += weights.buries_its_suit
            else:
                lowest_in_suit[card & 3] = card
        return cost

    of_cells = [full * (weights.cell + weights.card) + weights.crowding * full**2 // 2 for full in range(7)]
    cover = weights.cover

    @lru_cache(maxsize=1024)
    def of_lead(wanted: bytes) -> int:
        return weights.lead * ((max(wanted) >> 2) - (min(wanted) >> 2))

    def cost(state: State) -> int:
        wanted, held, *columns = state.split(b"\0")
        over, start = 0, 5 + len(held)
        for card in wanted:
            if (place := state.find(card, start)) > 0:
                over += state.find(0, place) - place - 1
        return sum(map(of_column, columns)) + of_cells[len(held)] + cover * over + of_lead(wanted)

    return cost
