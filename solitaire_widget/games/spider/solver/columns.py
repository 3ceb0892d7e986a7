"""Columns as shared objects that know their cost, so that a move in a search touches only two."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....core.cards import KING, Card

UNKNOWN = 0
"""The code of a card that has not been seen. Nothing goes on it, and it cannot move."""
FOR_GOOD = 128
"""In a column's `mess`, the weight of whatever no move can bring back once it is gone."""
POINT = 100
"""Costs are whole hundredths of a point, so that a sum does not depend on its order."""

_RANK = 15
# Where a bent cost equals the straight one.
_PIVOT = 60


class Weights(NamedTuple):
    """What a column costs, in points."""

    occupied: float
    hidden: float
    off_suit: float
    """For a card on the next rank of another suit."""
    higher: float
    """For a card that covers one no higher than itself."""
    lower: float
    """For any other card out of order."""
    no_king: float = 0
    """More, unless its deepest card is a king."""
    equal: float = 0
    """More, for a card that covers one of its own rank."""
    low_off_suit: float = 0
    """More, for each rank by which a card on another suit is below a king."""
    piece: float = 0
    """More, for each change of suit in the uncovered run."""
    bend: float = 1
    """The power of the sum of all the above. Below 1, disorder is better in a few columns than spread out."""
    each_column: float = 0
    each_hidden: float = 0
    each_off_suit: float = 0
    turned: float = 0
    """Taken off for a card that has just turned over."""
    one_run: float = 0
    """Taken off if all its cards move as one, and no king holds them there."""
    one_run_up: float = 0
    """Taken off if it has face-down cards, and all the others move as one."""
    long_run: float = 0
    """Taken off for the square of the uncovered run's length. A whole suit that leaves keeps its share."""


def codes(cards: Iterable[Card | None]) -> bytes:
    """Equal cards have one code, and the next rank in a suit has the next code."""
    return bytes([(card & 3) * 16 + card.rank if card else UNKNOWN for card in cards])


class ScoredColumn:
    """Never changed, but for its memory of what each move makes of it."""

    __slots__ = (
        *("_shelf", "cards", "cost", "empty", "ends", "gaps", "heads", "hidden", "key", "last"),
        *("less", "mess", "more", "rank", "rank_bit", "run", "run_cards", "turned", "wanted"),
    )

    def __init__(self, shelf: ColumnCache, cards: bytes, hidden: int) -> None:
        self._shelf, self.cards, self.hidden = shelf, cards, hidden
        self.key = hash((cards, hidden))
        self.less: dict[int, ScoredColumn] = {}
        self.more: dict[bytes, ScoredColumn] = {}
        size = len(cards)
        self.last = last = cards[-1] if cards else UNKNOWN
        self.empty, self.turned = not size, size and not last
        cost, mess, under, pairs = 0.0, (size + hidden) * FOR_GOOD, UNKNOWN, shelf.pairs
        starts, heads, gaps, depth = [size - hidden] if last else [], 0, 0, size - hidden
        for card in cards[hidden:]:
            if under and under != card + 1:
                more_cost, more_mess = pairs[under][card]
                cost += more_cost
                mess += more_mess
                if more_mess == FOR_GOOD:
                    starts, heads, gaps = [depth], 0, 0
                else:
                    starts.append(depth)
                    heads |= 1 << card
                    gaps |= 1 << under - 1
            under = card
            depth -= 1
        self.ends = starts[::-1]
        """In the uncovered run of any suits, the count of cards up to the end of each piece in one suit."""
        self.heads, self.gaps = heads, gaps
        """In that run, a bit for each card that lies on another suit, and for each that should lie there."""
        run = starts[-1] if last else 0
        self.run: int = run
        self.run_cards, self.rank = cards[size - run :], last & _RANK
        self.rank_bit = 1 << self.rank
        self.wanted = ((1 << run) - 1) << (self.rank + 1)
        """A bit for each rank that some part of its run could go on."""
        self.mess: int = mess
        """Falls when a card turns, a suit leaves, or a card leaves one that it does not follow in suit."""
        self.cost = round(self._cost(cost, shelf.weights) * POINT) if cards else 0

    def _cost(self, pairs: float, weights: Weights) -> float:
        hidden, run, size = self.hidden, self.run, len(self.cards)
        no_king = self.cards[0] & _RANK != KING
        cost = pairs + weights.occupied + weights.hidden * hidden + weights.no_king * no_king
        if run:
            cost += weights.piece * (len(self.ends) - 1)
        cost = (
            _PIVOT * math.pow(cost / _PIVOT, weights.bend)
            + weights.each_column
            + weights.each_hidden * hidden
        )
        cost += weights.each_off_suit * (self.mess % FOR_GOOD) + weights.long_run * (KING * size - run * run)
        if not run:
            return cost - weights.turned
        if run == size - hidden:
            cost -= weights.one_run_up if hidden else weights.one_run * no_king
        return cost

    def without(self, count: int) -> ScoredColumn:
        """With its last cards gone. A card that they uncover turns over."""
        if (column := self.less.get(count)) is None:
            cards = self.cards[:-count]
            column = self.less[count] = self._shelf.column(cards, min(self.hidden, max(len(cards) - 1, 0)))
        return column

    def covered(self, cards: bytes) -> ScoredColumn:
        """With more cards on it. A whole suit leaves."""
        if (column := self.more.get(cards)) is None:
            column = self._shelf.column(self.cards + cards, self.hidden)
            column = self.more[cards] = column.without(KING) if column.run == KING else column
        return column


ScoredColumns = tuple[ScoredColumn, ...]


class ColumnCache:
    """Makes each column once, under one set of weights."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.pairs = _pairs(weights)
        self._made: dict[tuple[bytes, int], ScoredColumn] = {}

    def __len__(self) -> int:
        return len(self._made)

    def column(self, cards: bytes, hidden: int) -> ScoredColumn:
        if (column := self._made.get((cards, hidden))) is None:
            column = self._made[cards, hidden] = ScoredColumn(self, cards, hidden)
        return column

    def table(self, columns: Sequence[Sequence[Card | None]], hidden: Sequence[int]) -> ScoredColumns:
        return tuple([self.column(codes(cards), down) for cards, down in zip(columns, hidden, strict=True)])

    def forget(self) -> None:
        """Free its memory. Columns that are still in use go on working."""
        made, self._made = self._made, {}
        for column in list(made.values()):
            column.less.clear()
            column.more.clear()


@lru_cache(maxsize=16)
def _pairs(weights: Weights) -> list[list[tuple[float, int]]]:
    """Making it takes longer than a small search, and every search uses the same series of weights."""
    return [[_pair(weights, under, card) for card in range(62)] for under in range(62)]


def _pair(weights: Weights, under: int, card: int) -> tuple[float, int]:
    """The cost and the mess of a card on one that it does not follow in suit."""
    drop = (under & _RANK) - (card & _RANK)
    if drop == 1:
        return weights.off_suit + weights.low_off_suit * (KING - (under & _RANK)), 1
    return weights.lower if drop > 0 else weights.higher + weights.equal * (not drop), FOR_GOOD
