"""Best-first searches: up to the next deal, and from deal to deal."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from heapq import heappop, heappush, nsmallest
from math import inf
from typing import Any, Final, NamedTuple

from ....core.work import relayed
from .columns import POINT, ScoredColumns
from .shifts import (
    DEAL,
    Shift,
    can_deal,
    cost_of,
    dealt,
    filling,
    in_single_moves,
    mess_of,
    shifted,
    shifts,
    swapped,
)

Reached = tuple[int, int, int, int, Any, ScoredColumns, Shift, int | None, int]
"""A table's cost with its moves, its serial number, its mess and its key; the table before it, as reached and
as columns, and the move between them; the cost when a card first turned; and its empty columns. It is a plain
tuple for speed."""
COST: Final = 0
MESS: Final = 2
AT_TURN: Final = 7
EMPTY: Final = 8

_MOVE_COST = POINT // 10
# The single moves that carry so many pieces.
_MOVES = (0, 1, 3, 5, 9, 11, 15, 19, 27, 29, 33, 37, 45, 49)
_PAUSE = 20
_DEALT_ON, _KEPT = 50, 4
# Two tables that are kept differ in at least this many columns.
_DIFFERENCE = 3
_MORE_AT_THE_END = 4


def explore(
    start: ScoredColumns, budget: int, every: bool = False, narrow: bool = True
) -> Generator[int, None, list[Reached]]:
    """The tables met in expanding the `budget` cheapest, from `start` on. A cleared one ends the list.

    Most tables only combine small changes that have each been tried. So a `narrow` search expands one only
    if it is the cheapest yet to hold one of the two columns that its move made.
    """
    key, empty = sum([column.key for column in start]), sum([column.empty for column in start])
    first: Reached = (cost_of(start), 0, mess_of(start), key, None, start, DEAL, None, empty)
    reached, heap, met, spent = [first], [first], {key}, 0
    cheapest: dict[int, int] = {}
    while heap and spent < budget:
        here = heappop(heap)
        cost, _, mess, key, before, columns, shift, at_turn, empty = here
        if before:
            columns = shifted(columns, shift)
        for shift in shifts(columns, every, True):
            source, target, count = shift
            giver, taker, moves = columns[source], columns[target], 1
            if count < 0:
                less, more = swapped(giver, taker, -count)
            else:
                cards = giver.run_cards if count == giver.run else giver.cards[-count:]
                less = giver.less.get(count) or giver.without(count)
                more = taker.more.get(cards) or taker.covered(cards)
            new_key = key + less.key + more.key - giver.key - taker.key
            if new_key in met:
                continue
            met.add(new_key)
            if not 0 < count <= giver.run:
                moves = _MOVES[giver.ends.index(abs(count)) + 1] + 2 * (count < 0)
            new_cost = cost + less.cost + more.cost - giver.cost - taker.cost + moves * _MOVE_COST
            new_mess = mess + less.mess + more.mess - giver.mess - taker.mess
            turn = new_cost if less.turned and at_turn is None else at_turn
            new_empty = empty + less.empty + more.empty - taker.empty
            new = (new_cost, len(reached), new_mess, new_key, here, columns, shift, turn, new_empty)
            reached.append(new)
            if not new_mess:
                yield spent % _PAUSE + 1
                return reached
            promising = not narrow
            if new_cost < cheapest.get(less.key, inf):
                cheapest[less.key], promising = new_cost, True
            if new_cost < cheapest.get(more.key, inf):
                cheapest[more.key], promising = new_cost, True
            if promising:
                heappush(heap, new)
        spent += 1
        if not spent % _PAUSE:
            yield _PAUSE
    yield spent % _PAUSE
    return reached


def explored(start: ScoredColumns, budget: int, **how: bool) -> Generator[None, None, list[Reached]]:
    """`explore`, for those who count no nodes."""
    return relayed(explore(start, budget, **how), lambda nodes: None)


def table_at(reached: Reached) -> ScoredColumns:
    return shifted(reached[5], reached[6]) if reached[4] else reached[5]


def line_to(reached: Reached) -> list[Shift]:
    line = []
    while reached[4]:
        line.append(reached[6])
        reached = reached[4]
    return line[::-1]


class _Start(NamedTuple):
    columns: ScoredColumns
    line: list[Shift]


def attempt(
    columns: ScoredColumns, rows: Sequence[bytes], budget: int
) -> Generator[int, None, list[Shift] | None]:
    """A winning line, if one is found by expanding `budget` tables from each of the few kept after a deal."""
    kept = [_Start(columns, [])]
    for row in rows:
        found: list[_Start] = []
        for start in kept:
            for reached in nsmallest(_DEALT_ON, (yield from explore(start.columns, budget))):
                table, line = table_at(reached), start.line + line_to(reached)
                while not can_deal(table):
                    line.append(filling(table))
                    table = shifted(table, line[-1])
                found.append(_Start(dealt(table, row), [*line, DEAL]))
                yield 1
        kept = _best_that_differ(found)
    for start in kept:
        last = (yield from explore(start.columns, budget * _MORE_AT_THE_END))[-1]
        if not last[MESS]:
            return in_single_moves(columns, start.line + line_to(last), rows)
    return None


def _best_that_differ(found: list[_Start]) -> list[_Start]:
    kept: list[_Start] = []
    for start in sorted(found, key=lambda start: cost_of(start.columns)):
        columns = set(start.columns)
        if all(len(columns.difference(other.columns)) >= _DIFFERENCE for other in kept):
            kept.append(start)
            if len(kept) == _KEPT:
                break
    return kept
