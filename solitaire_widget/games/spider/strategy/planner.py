"""The player who does not peek: it searches the face-up cards for the best table that it can reach.

The tips' move is worked out afresh from each table, and yet never leads round in a circle.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import cache, lru_cache

from ....core.work import run_to_end
from ..position import Seen
from ..solver.columns import FOR_GOOD, UNKNOWN, ColumnCache, ScoredColumns, Weights, codes
from ..solver.search import (
    DEAL,
    Reached,
    Shift,
    can_deal,
    cost_at,
    dealt,
    explored,
    filling,
    line_to,
    mess_of,
    shifted,
    table_at,
)

# Tuned on two-suit deals, with seeds from 1,000.
_WEIGHTS = Weights(
    occupied=60, no_king=2, hidden=16, off_suit=16, higher=22, lower=19, bend=0.64, turned=30, long_run=0.12
)
_WITHOUT = {
    "in-suit": {"in_suit": 8, "off_suit": 8, "long_run": 0},
    "turn-cards": {"hidden": 0, "turned": 0},
    "empty-column": {"occupied": 0},
}
_MOST_COLUMNS = 30_000
# With nothing to deal and nothing found, the search is made again with every move and this much more room.
_LAST_TRY = 4
QUICK = 30
"""The tables that the quick player expands for each plan."""
# The last cannot circle: it takes only moves that lessen the mess or fill a column.
_BUDGETS = (400, 1200, 100, 1)
# Runs in one suit are scarce among four, and it takes longer plans to make them.
_BUDGETS_IN_FOUR_SUITS = (1200, 400, 100, 1)
_GLANCE = 100
# Remembering saves time, and changes no answer.
_MOST_REMEMBERED = 4096
_first_steps: dict[tuple[object, ...], list[Shift]] = {}

Faces = tuple[tuple[bytes, int], ...]
"""Each column's codes and its count of face-down cards."""


@cache
def _shelf(without: frozenset[str]) -> ColumnCache:
    changes = {name: value for tip in without for name, value in _WITHOUT.get(tip, {}).items()}
    return ColumnCache(_WEIGHTS._replace(**changes))


def shelf_for(without: frozenset[str] = frozenset()) -> ColumnCache:
    """What it remembers saves time, and changes no answer."""
    shelf = _shelf(without)
    if len(shelf) > _MOST_COLUMNS:
        shelf.forget()
    return shelf


def plan(
    columns: ScoredColumns, stock: bool, budget: int, tidy: bool = True
) -> Generator[None, None, list[Shift]]:
    """A line to the cheapest table with less mess; or else a step towards a deal; or else nothing.

    An empty column is not an end in itself, since it must be filled before a deal. The line may go on past a
    card that turns over, which it treats as one that nothing fits.
    """
    reached = yield from explored(columns, budget)
    gains = _gains(reached)
    if not stock:
        gains = gains or _gains((yield from explored(columns, budget * _LAST_TRY, every=True)))
        return line_to(min(gains)) if gains else []
    if not tidy:
        gains = [one for one in gains if any(c.cards and not c.last for c in table_at(one))]
    ready = can_deal(columns)
    if gains and (cost_at(best := min(gains)) < cost_at(reached[0]) or not ready):
        return line_to(best)
    return [DEAL if ready else filling(columns)]


def _gains(reached: list[Reached]) -> list[Reached]:
    mess = reached[0][2]
    return [one for one in reached if one[2] < mess]


def _is_for_good(before: ScoredColumns, after: ScoredColumns) -> bool:
    """Whether something was gained that no move can undo."""
    return mess_of(after) // FOR_GOOD < mess_of(before) // FOR_GOOD


def play_out(
    cards: Sequence[bytes], hidden: Sequence[int], rows: Sequence[bytes]
) -> Generator[None, None, bool]:
    """Whether the quick player wins. A card is looked up only when it turns over or is dealt."""
    shelf, left = shelf_for(), list(rows)
    columns = tuple([shelf.column(bytes(n) + pile[n:], n) for pile, n in zip(cards, hidden, strict=True)])
    while line := (yield from plan(columns, bool(left), QUICK)):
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
    faces = tuple(zip(map(codes, seen.columns), seen.hidden, strict=True))
    budgets = _BUDGETS_IN_FOUR_SUITS if seen.rules.suits == 4 else _BUDGETS
    for budget in budgets[-1:] if "plan-ahead" in without else budgets:
        if (line := (yield from _followed(faces, bool(seen.stock), budget, without))) is not None:
            return line
    return ()


def _followed(
    faces: Faces, stock: bool, budget: int, without: frozenset[str]
) -> Generator[None, None, tuple[Shift, ...] | None]:
    """None if the moves go round in a circle."""
    met, line = set[Faces](), list[Shift]()
    while faces not in met:
        met.add(faces)
        shelf, key = shelf_for(without), (faces, stock, budget, without)
        before = tuple([shelf.column(*face) for face in faces])
        if (first := _first_steps.get(key)) is None:
            if len(_first_steps) > _MOST_REMEMBERED:
                _first_steps.clear()
            found = yield from plan(before, stock, budget, "tidy-first" not in without)
            first = _first_steps[key] = found[:1]
        if not first:
            return tuple(line)
        line.append(step := first[0])
        if step == DEAL or _is_for_good(before, after := shifted(before, step)):
            return tuple(line)
        faces = tuple([(column.cards, column.hidden) for column in after])
    return None


@lru_cache(maxsize=256)
def best_cost(columns: ScoredColumns, step: Shift) -> int:
    """The cheapest table that a short search reaches after a move. A deal keeps the table as it is."""
    search = explored(columns, 0) if step == DEAL else explored(shifted(columns, step), _GLANCE)
    return min(run_to_end(search))[0]
