"""Choosing the removals to make before the next draw."""

from __future__ import annotations

from collections.abc import Collection
from itertools import combinations

from ....core.cards import KING, Card, is_unknown
from ....core.moves import Move
from ...pairs.moves import alone, pair
from ..position import Seen
from .face_up import Count

Piles = tuple[tuple[Card, ...], ...]
"""The seven piles, then the waste."""

_WASTE = 7
_MOST_POSITIONS = 400
_TO_HAND = (2.0, 0.4, 0.2, 0.0)
"""What a partner is worth with so many cards on it."""


def _removals(piles: Piles, counts: Count, without: Collection[str]) -> list[tuple[Move, tuple[int, ...]]]:
    """The removals that the tips allow, each with the piles that it takes from."""
    tops = [(index, pile[-1]) for index, pile in enumerate(piles) if pile]
    for index, card in tops:
        if card.rank == KING:
            return [(alone(card), (index,))]
    found: dict[object, tuple[Move, tuple[int, ...]]] = {}
    for (i, one), (j, other) in combinations(tops, 2):
        if one.rank + other.rank == KING and (
            j == _WASTE or "count" in without or counts.spare(one.rank) > 0
        ):
            key = (min(one.rank, other.rank), j == _WASTE) if "choose-equal" in without else (i, j)
            found.setdefault(key, (pair(one, other), (i, j)))
    return list(found.values())


def _after(piles: Piles, counts: Count, taken: tuple[int, ...]) -> tuple[Piles, Count]:
    left, table, waste = list(piles), counts.table[:], counts.waste[:]
    for index in taken:
        (waste if index == _WASTE else table)[piles[index][-1].rank] -= 1
        left[index] = piles[index][:-1]
    return tuple(left), Count(table, counts.stock, waste)


def _worth(piles: Piles, counts: Count, saving: bool) -> float:
    """How good a table is to draw on. The numbers are tuned by simulation, on the deals of seed 5."""
    nearest = [len(_TO_HAND) - 1] * (KING + 1)
    worth = -2.0 * len(piles[_WASTE])
    for pile in piles[:_WASTE]:
        # A card with few chances to leave holds up every card under it.
        wait = 0.0
        for depth, rank in enumerate(card.rank for card in reversed(pile) if card.rank < KING):
            nearest[rank] = min(nearest[rank], depth)
            worth -= 0.3 + 28 * wait
            wait += 1 / (0.2 + counts.stock[KING - rank] + 7 * max(counts.spare(rank), 0))
    if saving:
        worth += sum(counts.stock[KING - rank] * _TO_HAND[nearest[rank]] for rank in range(1, KING))
    return worth + sum(
        _TO_HAND[nearest[KING - card.rank]] for card in piles[_WASTE][-1:] if not is_unknown(card)
    )


def best_line(seen: Seen, counts: Count, without: Collection[str]) -> tuple[tuple[Move, ...], bool]:
    """The best removals to make now, and whether the search shows that the game is lost."""
    saving, deep = bool(seen.stock) and "save-partners" not in without, "look-ahead" not in without
    start = (*seen.columns, seen.waste)
    waiting: list[tuple[tuple[Move, ...], Piles, Count]] = [((), start, counts)]
    met = {start}
    best: tuple[float, tuple[Move, ...]] | None = None
    while waiting and (len(met) < _MOST_POSITIONS or best is None):
        moves, piles, now = waiting.pop()
        if not any(piles):
            return moves, False
        removals = _removals(piles, now, without) if deep or not moves else []
        if all(saving and _can_wait(move, taken, now) for move, taken in removals):
            worth = _worth(piles, now, saving)
            if best is None or worth > best[0]:
                best = worth, moves
        for move, taken in removals:
            after = _after(piles, now, taken)
            if after[0] not in met:
                met.add(after[0])
                waiting.append(((*moves, move), *after))
    assert best
    return best[1], not (seen.stock or waiting or without or any(map(is_unknown, seen.waste)))


def _can_wait(move: Move, taken: tuple[int, ...], counts: Count) -> bool:
    """Whether this is a table pair that a card still in the stock could use half of."""
    if move.card is None or move.other is None or _WASTE in taken:
        return False
    return bool(counts.stock[move.card.rank] or counts.stock[move.other.rank])
