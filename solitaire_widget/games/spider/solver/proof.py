"""A search of every legal move: the only one that can prove a loss. It ends only in small positions."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Any

from ....core.advice import Outcome
from .columns import ScoredColumns
from .shifts import DEAL, Shift, can_deal, cost_of, dealt, shifted, shifts

# It bounds the memory.
_MOST_TABLES = 150_000
_TRIED_IN_A_NODE = 4


def exhaust(start: ScoredColumns, rows: Sequence[bytes]) -> Generator[int, None, tuple[Outcome, list[Shift]]]:
    """Tables are told apart by their columns themselves, and never by a hash that two might share."""
    serial = count()
    heap: list[tuple[int, int, ScoredColumns, int, Any]] = [(0, next(serial), start, 0, None)]
    met = {_name(start, len(rows))}
    while heap:
        if len(met) > _MOST_TABLES:
            return "unknown", []
        _, _, columns, row, trail = heappop(heap)
        if row == len(rows) and not any(column.cards for column in columns):
            return "win", _unwound(trail)
        onward = [(shift, shifted(columns, shift), row) for shift in shifts(columns, every=True)]
        if row < len(rows) and can_deal(columns):
            onward.append((DEAL, dealt(columns, rows[row]), row + 1))
        for shift, after, next_row in onward:
            if (name := _name(after, len(rows) - next_row)) not in met:
                met.add(name)
                heappush(heap, (cost_of(after), next(serial), after, next_row, (shift, trail)))
        yield 1 + len(onward) // _TRIED_IN_A_NODE
    return "loss", []


def _name(columns: ScoredColumns, rows_left: int) -> tuple[object, ...]:
    """The order of the columns matters only while there are cards to deal on them."""
    return (rows_left, *columns) if rows_left else tuple(sorted(columns, key=id))


def _unwound(trail: Any) -> list[Shift]:
    line = []
    while trail:
        shift, trail = trail
        line.append(shift)
    return line[::-1]
