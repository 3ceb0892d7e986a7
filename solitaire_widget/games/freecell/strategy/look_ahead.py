"""The coach: a player who looks a few moves ahead, and weighs what it sees by the tips."""

from __future__ import annotations

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from ..solver.cost import Weights, cost_by
from ..solver.states import FOUNDATION, WON, State, Step, is_for_good, steps_from

_WEIGHTS = Weights(6, 25, 4, 19, 3, 30, 15, 38, 9, 9, 9, 6)
_SWITCHED_OFF: dict[str, dict[str, int]] = {
    "aces-first": {"buries": _WEIGHTS.misfit, "buries_in_order": 0, "buries_its_suit": 0, "cover": 0},
    "keep-cells": {"cell": 0, "crowding": 0},
    "empty-column": {"column": 0, "low_base": 0},
}
_TABLES, _DEPTH = 12, 4
"""How many tables it thinks about for each move, and how many moves ahead."""


class Outlook(NamedTuple):
    cost: int
    """Of the best table in sight, with the moves to it."""
    line: tuple[Step, ...]
    """The way to the best that gains something for good, if there is one."""


@lru_cache(maxsize=4096)
def outlook(start: State, cells: int, without: frozenset[str] = frozenset(), depth: int = _DEPTH) -> Outlook:
    weights = _WEIGHTS._replace(**{k: v for tip in without for k, v in _SWITCHED_OFF.get(tip, {}).items()})
    cost, met = cost_by(weights), {start}
    waiting: list[tuple[int, State, tuple[Step, ...], bool]] = [(0, start, (), False)]
    least, best = cost(start), None
    for _ in range(_TABLES if start != WON else 0):
        if not waiting:
            break
        _, state, line, gained = heappop(waiting)
        # One who does not count finds out that a run is too long only on trying to move it.
        steps = steps_from(state, cells, any_length=bool(line) and "count-first" in without)
        if "not-too-soon" in without:
            steps = [step for step in steps if step[1] == FOUNDATION] or steps
        for step in steps:
            if (after := step[2]) in met:
                continue
            met.add(after)
            value = cost(after) + weights.move * (len(line) + 1)
            entry = value, after, (*line, step), gained or is_for_good(state, step)
            least = min(least, value)
            if entry[3] and (best is None or entry < best):
                best = entry
            if len(line) + 1 < depth:
                heappush(waiting, entry)
    return Outlook(least, best[2] if best else ())


def line_for(start: State, cells: int, without: frozenset[str]) -> tuple[Step, ...]:
    """The coach's next moves. If thinking afresh at each would lead in a circle, it looks one move ahead."""
    state, met = start, set[State]()
    while state not in met and (line := outlook(state, cells, without).line):
        if is_for_good(state, line[0]):
            return outlook(start, cells, without).line
        met.add(state)
        state = line[0][2]
    return outlook(start, cells, without, 1).line
