"""Goals that the face-up cards alone decide, and the search that finds a way to one."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from ...core.cards import KING, SUITS
from ...core.engine import referee_of
from ...core.game import Game
from ...games.spider.notation import shift
from ...games.spider.position import Position
from ...teaching.goal_search import WayToGoal
from ...teaching.objectives import Planned
from ...teaching.spec import Goal

_Column = tuple[int, tuple[int, ...]]
"""How many cards are hidden, and the face-up ones. Each is 16 × suit + rank, so a run counts down by one."""
_Table = tuple[_Column, ...]
_Shift = tuple[int, int, int]
"""From a column, to a column, so many cards."""

# A card that turns over in the search. Nobody knows it yet, so it neither moves nor takes another.
_UNKNOWN = 0
# What a learner can be asked to wait for after a move.
_MOST_TABLES = 3000


class Gains(NamedTuple):
    """What play has achieved since the start of a step, or the least that a goal asks. None asks nothing."""

    turned: int = 0
    cleared: int = 0
    joins: int | None = None
    """Cards newly on the next higher card of their suit, less those taken off one."""
    clean: int | None = None
    """Columns won, less those lost, whose face-up cards are one run in one suit. An empty one counts."""
    empty: int = 0
    """Empty columns now, whenever they were made."""

    def reach(self, wanted: Gains) -> bool:
        pairs = zip(self, wanted, strict=True)
        return all(least is None or (got or 0) >= least for got, least in pairs)


def aim(**least: int) -> Goal:
    """Reach at least these `Gains`, by any moves but a deal."""
    wanted = Gains(**least)
    name = f"aim({', '.join(f'{gain}={number}' for gain, number in least.items())})"
    return Goal(
        Planned(
            name,
            lambda start: partial(_is_met, wanted, start.position),
            lambda start: partial(_finding, wanted, start.copy()),
        )
    )


def _is_met(wanted: Gains, start: Position, game: Game) -> bool:
    now = game.position
    return len(now.stock) == len(start.stock) and _gains(_table(start), _table(now)).reach(wanted)


def _finding(wanted: Gains, start: Game, position: Position) -> Generator[float, None, WayToGoal]:
    """The shortest way that needs no card but those now face up."""
    if len(position.stock) != len(start.position.stock):
        return WayToGoal(None, True)
    first, here = _table(start.position), _table(position)
    queue: list[tuple[_Table, tuple[_Shift, ...]]] = [(here, ())]
    met = {tuple(sorted(here))}
    for table, line in queue:
        if len(met) > _MOST_TABLES:
            return WayToGoal(None)
        yield len(met) / _MOST_TABLES
        for move, after in _moves(table):
            if (key := tuple(sorted(after))) in met:
                continue
            if _gains(first, after).reach(wanted):
                moves = []
                for each in (*line, move):
                    moves.append(shift(position, *each))
                    position = referee_of(start.rules).apply(position, moves[-1])
                return WayToGoal(tuple(moves), True)
            met.add(key)
            queue.append((after, (*line, move)))
    return WayToGoal(None, True)


def _table(position: Position) -> _Table:
    return tuple(
        (down, tuple(16 * SUITS.index(card.suit) + card.rank for card in column[down:]))
        for column, down in zip(position.columns, position.hidden, strict=True)
    )


def _run(cards: tuple[int, ...]) -> int:
    """How many cards at the end move together."""
    if not cards or cards[-1] == _UNKNOWN:
        return 0
    length = 1
    while length < len(cards) and cards[-length - 1] == cards[-length] + 1:
        length += 1
    return length


def _without(column: _Column, count: int) -> _Column:
    down, cards = column
    return (down - 1, (_UNKNOWN,)) if down and count == len(cards) else (down, cards[:-count])


def _moves(table: _Table) -> Iterator[tuple[_Shift, _Table]]:
    gap = next((index for index, (_, cards) in enumerate(table) if not cards), None)
    for source, (_, cards) in enumerate(table):
        if not (run := _run(cards)):
            continue
        for target, (down, onto) in enumerate(table):
            fitting = onto[-1] % 16 - cards[-1] % 16 if onto else 0
            for count in range(run, 0, -1) if target == gap else (fitting,) if 0 < fitting <= run else ():
                after, landed = list(table), (down, onto + cards[-count:])
                after[source] = _without(table[source], count)
                after[target] = _without(landed, KING) if _run(landed[1]) == KING else landed
                yield (source, target, count), tuple(after)


@lru_cache(maxsize=4096)
def _counts(column: _Column) -> tuple[int, ...]:
    down, cards = column
    joins = sum(under == card + 1 and card != _UNKNOWN for under, card in pairwise(cards))
    return down, down + len(cards), joins, joins >= len(cards) - 1, not cards


def _gains(start: _Table, now: _Table) -> Gains:
    before, after = ([*map(sum, zip(*map(_counts, table), strict=True))] for table in (start, now))
    hidden, cards, joins, clean, _ = (new - old for old, new in zip(before, after, strict=True))
    cleared = -cards // KING
    return Gains(-hidden, cleared, joins + cleared * (KING - 1), clean, after[-1])
