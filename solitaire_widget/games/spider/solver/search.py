"""Moves on compact columns, and best-first searches: up to the next deal, and from deal to deal."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from heapq import heappop, heappush, nsmallest
from typing import Any, NamedTuple

from ....core.work import relayed
from .columns import POINT, ScoredColumns

Shift = tuple[int, int, int]
"""From a column, to a column, so many cards."""
DEAL: Shift = (0, 0, 0)

Reached = tuple[int, int, int, int, Any, ScoredColumns, Shift]
"""A table's cost with its moves, its serial number, its mess and its key; then the table before it, as
reached and as columns, and the move between them. It is a plain tuple for speed."""

_MOVE_COST = 3 * POINT // 10
_PAUSE = 40
_DEALT_ON, _KEPT = 50, 4
# Two tables that are kept differ in at least this many columns.
_DIFFERENCE = 3
_MORE_AT_THE_END = 4


def shifts(columns: ScoredColumns, every: bool = False) -> list[Shift]:
    """Whole runs, and parts that make a longer run in one suit; or `every` legal move but the deal."""
    found, ranks, empty = [], 0, []
    for target, column in enumerate(columns):
        ranks |= column.rank_bit
        if not column.cards:
            empty.append(target)
    for source, column in enumerate(columns):
        run = column.run
        if column.wanted & ranks:
            rank = column.rank
            for target, other in enumerate(columns):
                count = other.rank - rank
                if 0 < count <= run and (
                    count == run or every or (other.last - column.last == count and other.run + count > run)
                ):
                    found.append((source, target, count))
        if empty and run:
            if every:
                found += [(source, target, count) for target in empty for count in range(1, run + 1)]
            elif run < len(column.cards):
                found.append((source, empty[0], run))
    return found


def shifted(columns: ScoredColumns, shift: Shift) -> ScoredColumns:
    source, target, count = shift
    after = list(columns)
    after[source] = columns[source].without(count)
    after[target] = columns[target].covered(columns[source].cards[-count:])
    return tuple(after)


def dealt(columns: ScoredColumns, row: bytes) -> ScoredColumns:
    return tuple([column.covered(row[i : i + 1]) if row[i:] else column for i, column in enumerate(columns)])


def can_deal(columns: ScoredColumns) -> bool:
    sizes = [len(column.cards) for column in columns]
    return all(sizes) or sum(sizes) < len(columns)


def cost_of(columns: ScoredColumns) -> int:
    return sum([column.cost for column in columns])


def mess_of(columns: ScoredColumns) -> int:
    return sum([column.mess for column in columns])


def filling(columns: ScoredColumns) -> Shift:
    """The cheapest way to fill one of the empty columns that stop a deal."""
    target = next(index for index, column in enumerate(columns) if not column.cards)
    ways = [
        (source, target, column.run if column.run < len(column.cards) else 1)
        for source, column in enumerate(columns)
        if len(column.cards) > 1
    ]
    return min(ways, key=lambda shift: cost_of(shifted(columns, shift)))


def explore(start: ScoredColumns, budget: int, every: bool = False) -> Generator[int, None, list[Reached]]:
    """The tables met in expanding the `budget` cheapest, from `start` on. A cleared one ends the list."""
    key = sum([column.key for column in start])
    first: Reached = (cost_of(start), 0, mess_of(start), key, None, start, DEAL)
    reached, heap, met, spent = [first], [first], {key}, 0
    while heap and spent < budget:
        here = heappop(heap)
        cost, _, mess, key, before, columns, shift = here
        if before:
            columns = shifted(columns, shift)
        for shift in shifts(columns, every):
            source, target, count = shift
            giver, taker = columns[source], columns[target]
            cards = giver.run_cards if count == giver.run else giver.cards[-count:]
            less = giver.less.get(count) or giver.without(count)
            more = taker.more.get(cards) or taker.covered(cards)
            new_key = key + less.key + more.key - giver.key - taker.key
            if new_key not in met:
                met.add(new_key)
                new_cost = cost + less.cost + more.cost - giver.cost - taker.cost + _MOVE_COST
                new_mess = mess + less.mess + more.mess - giver.mess - taker.mess
                new = (new_cost, len(reached), new_mess, new_key, here, columns, shift)
                reached.append(new)
                if not new_mess:
                    yield spent % _PAUSE + 1
                    return reached
                heappush(heap, new)
        spent += 1
        if not spent % _PAUSE:
            yield _PAUSE
    yield spent % _PAUSE
    return reached


def explored(start: ScoredColumns, budget: int, every: bool = False) -> Generator[None, None, list[Reached]]:
    """`explore`, for those who count no nodes."""
    return relayed(explore(start, budget, every), lambda nodes: None)


def cost_at(reached: Reached) -> int:
    return reached[0]


def mess_at(reached: Reached) -> int:
    return reached[2]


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
        if not mess_at(last):
            return start.line + line_to(last)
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
