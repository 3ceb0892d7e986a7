"""The player who does not peek: it searches the face-up cards for the best table that it can reach.

The tips' move is worked out afresh from each table, and yet never leads round in a circle.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ....core.work import run_to_end
from ..position import Seen
from ..solver.columns import FOR_GOOD, UNKNOWN, ColumnCache, ScoredColumns, Weights
from ..solver.search import AT_TURN, COST, EMPTY, MESS, Reached, explored, line_to
from ..solver.shifts import (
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
)

# Tuned by play at two suits and at four, on other deals than the benchmarks'.
_WEIGHTS = Weights(
    occupied=60,
    hidden=18,
    off_suit=6.3,
    higher=4.7,
    lower=0.6,
    equal=7.6,
    low_off_suit=1.26,
    piece=2.2,
    bend=0.72,
    each_column=37,
    each_hidden=2.9,
    each_off_suit=6.4,
    turned=75,
    one_run=11.7,
    one_run_up=7,
    long_run=0.09,
)
_SUIT_WEIGHTS = ("off_suit", "low_off_suit", "piece", "each_off_suit", "long_run", "one_run", "one_run_up")
_WITHOUT: dict[str, dict[str, float]] = {
    "in-suit": dict.fromkeys(_SUIT_WEIGHTS, 0),
    "turn-cards": dict.fromkeys(("hidden", "each_hidden", "turned", "one_run_up"), 0),
    # An empty column is then no better than one with a lone card.
    "empty-column": {"each_column": -_WEIGHTS.occupied, "one_run": 0},
}
# A card that turns changes the plan. So the table at that moment has this share in the choice.
_AT_THE_TURN = 0.46
_MOST_COLUMNS = 30_000
# With nothing to deal and nothing found, the search is made again with every move and this much more room.
_LAST_TRY = 4


class Effort(NamedTuple):
    """How to search."""

    tables: int
    narrow: bool = True


_QUICK = Effort(12)
_EFFORTS = (Effort(500), Effort(200, narrow=False), Effort(20))
_GLANCE = 40
# Remembering saves time, and changes no answer.
_MOST_REMEMBERED = 4096
_first_steps: dict[tuple[object, ...], list[Shift]] = {}

Faces = tuple[tuple[bytes, int], ...]
"""Each column's codes and its count of face-down cards."""


@cache
def _shelf(without: frozenset[str]) -> ColumnCache:
    changed = {name: weight for tip in without for name, weight in _WITHOUT.get(tip, {}).items()}
    return ColumnCache(_WEIGHTS._replace(**changed))


def shelf_for(without: frozenset[str] = frozenset()) -> ColumnCache:
    """What it remembers saves time, and changes no answer."""
    shelf = _shelf(without)
    if len(shelf) > _MOST_COLUMNS:
        shelf.forget()
    return shelf


def plan(
    columns: ScoredColumns, stock: bool, effort: Effort, tidy: bool = True
) -> Generator[None, None, list[Shift]]:
    """A line to the cheapest table that gains something for good or is ready for a deal; or else nothing.

    An empty column is not an end in itself, since it must be filled before a deal. The line may go on past a
    card that turns over, which it treats as one that nothing fits.
    """
    reached = yield from explored(columns, effort.tables, narrow=effort.narrow)
    gains = _gains(reached)
    if not stock:
        if not gains and (cheapest := min(reached)) is not reached[0]:
            return line_to(cheapest)
        gains = gains or _gains((yield from explored(columns, effort.tables * _LAST_TRY, every=True)))
        return line_to(min(gains, key=_prospect)) if gains else []
    ready = [one for one in reached if not one[EMPTY]]
    if not tidy:
        gains, ready = [one for one in gains if one[AT_TURN] is not None], []
    if can_deal(columns):
        ready.append(reached[0])
    if not (gains or ready):
        return [filling(columns)]
    return line_to(min(gains + ready, key=_prospect)) or [DEAL]


def _one_move(columns: ScoredColumns, stock: bool) -> list[Shift]:
    """With no look ahead. It cannot circle, since each move lessens the mess or fills a column."""
    tables = {shift: shifted(columns, shift) for shift in shifts(columns)}
    mess, ready = mess_of(columns), stock and can_deal(columns)
    gains = [(cost_of(table), shift) for shift, table in tables.items() if mess_of(table) < mess]
    if gains and (not ready or min(gains)[0] < cost_of(columns)):
        return [min(gains)[1]]
    return [DEAL if ready else filling(columns)] if stock else []


def _prospect(reached: Reached) -> float:
    cost, at_turn = reached[COST], reached[AT_TURN]
    return cost if at_turn is None else cost + _AT_THE_TURN * (at_turn - cost)


def _gains(reached: list[Reached]) -> list[Reached]:
    least = reached[0][MESS] // FOR_GOOD * FOR_GOOD
    return [one for one in reached if one[MESS] < least]


def _is_for_good(before: ScoredColumns, after: ScoredColumns) -> bool:
    """Whether something was gained that no move can undo."""
    return mess_of(after) // FOR_GOOD < mess_of(before) // FOR_GOOD


def play_out(
    cards: Sequence[bytes], hidden: Sequence[int], rows: Sequence[bytes]
) -> Generator[None, None, bool]:
    """Whether the quick player wins. A card is looked up only when it turns over or is dealt."""
    shelf, left = shelf_for(), list(rows)
    columns = tuple([shelf.column(bytes(n) + pile[n:], n) for pile, n in zip(cards, hidden, strict=True)])
    while line := (yield from plan(columns, bool(left), _QUICK)):
        for shift in line:
            columns = dealt(columns, left.pop(0)) if shift == DEAL else shifted(columns, shift)
            turned = [i for i, column in enumerate(columns) if column.last == UNKNOWN and column.cards]
            if turned:
                shown = list(columns)
                for i in turned:
                    down = columns[i].hidden
                    shown[i] = shelf.column(bytes(down) + cards[i][down : down + 1], down)
                columns = tuple(shown)
                break
    return not mess_of(columns)


def columns_of(seen: Seen, without: frozenset[str] = frozenset()) -> ScoredColumns:
    return shelf_for(without).table(seen.columns, seen.hidden)


def line_for(seen: Seen, without: frozenset[str] = frozenset()) -> tuple[Shift, ...]:
    return run_to_end(finding_line(seen, without))


def finding_line(
    seen: Seen, without: frozenset[str] = frozenset()
) -> Generator[None, None, tuple[Shift, ...]]:
    """The moves that the tips make from here, up to the first that gains something for good. None: give up.

    A search from the middle of a plan may not find the rest of it. So each size of search is followed move
    by move, and the first that gets somewhere is used. The next table then uses that size or an earlier one.
    """
    columns = columns_of(seen, without)
    for effort in () if "plan-ahead" in without else _EFFORTS:
        if (line := (yield from _followed(columns, bool(seen.stock), effort, without))) is not None:
            return line
    return tuple(_one_move(columns, bool(seen.stock)))


def first_without(seen: Seen, tip: str) -> Generator[None, None, list[Shift]]:
    """The first move of the best plan without one tip, if there is one. The plan is not followed up."""
    columns = columns_of(seen, without := frozenset([tip]))
    if tip == "plan-ahead":
        return _one_move(columns, bool(seen.stock))
    return (yield from _first_step(columns, bool(seen.stock), _EFFORTS[0], without))


def _followed(
    columns: ScoredColumns, stock: bool, effort: Effort, without: frozenset[str]
) -> Generator[None, None, tuple[Shift, ...] | None]:
    """None if the moves go round in a circle."""
    met, line = set[Faces](), list[Shift]()
    while (faces := _faces(columns)) not in met:
        met.add(faces)
        if not (first := (yield from _first_step(columns, stock, effort, without))):
            return tuple(line)
        line.append(step := first[0])
        if step == DEAL or _is_for_good(columns, after := shifted(columns, step)):
            return tuple(line)
        columns = after
    return None


def _first_step(
    columns: ScoredColumns, stock: bool, effort: Effort, without: frozenset[str]
) -> Generator[None, None, list[Shift]]:
    key = _faces(columns), stock, effort, without
    if (first := _first_steps.get(key)) is None:
        if len(_first_steps) > _MOST_REMEMBERED:
            _first_steps.clear()
        found = yield from plan(columns, stock, effort, "tidy-first" not in without)
        first = _first_steps[key] = found if found == [DEAL] else in_single_moves(columns, found)[:1]
    return first


def _faces(columns: ScoredColumns) -> Faces:
    return tuple([(column.cards, column.hidden) for column in columns])


@lru_cache(maxsize=256)
def best_cost(columns: ScoredColumns, step: Shift) -> int:
    """The cheapest table that a short search reaches after a move. A deal keeps the table as it is."""
    search = explored(columns, 0) if step == DEAL else explored(shifted(columns, step), _GLANCE)
    return min(run_to_end(search))[COST]
