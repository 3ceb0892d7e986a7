"""A best-first search that leaves out no move, so that it proves a loss when it runs out of states.

A state that is reached again in fewer moves is searched again. That makes the result the same as if no state
were remembered, so a search from any state on a winning line finds the rest of that very line, and meets no
more states than the first did. Hints rely on this to keep to their plan.
"""

from __future__ import annotations

from collections.abc import Collection, Generator
from heapq import heappop, heappush
from typing import Any, NamedTuple

from ....core.advice import Outcome
from .cost import Weights, cost_by
from .states import WON, State, steps_from

_PAUSE = 10


class Searched(NamedTuple):
    outcome: Outcome
    states: Collection[State] = ()
    """For a win, those on the way to it, first and last included. For a loss, all that can be reached."""


def best_first(
    start: State, cells: int, weights: Weights, most_states: int
) -> Generator[int, None, Searched]:
    if start == WON:
        return Searched("win", [WON])
    cost, a_move = cost_by(weights), weights.move
    fewest, expanded = {start: 0}, 0
    # The cost with the moves so far, the state, those moves, and the entry that it came from.
    waiting: list[tuple[int, State, int, Any]] = [(0, start, 0, None)]
    while waiting:
        _, state, moves, _ = entry = heappop(waiting)
        if moves > fewest[state]:
            continue
        if len(fewest) > most_states:
            return Searched("unknown")
        if (expanded := expanded + 1) % _PAUSE == 0:
            yield _PAUSE
        moves += 1
        for _, _, after in steps_from(state, cells):
            if after == WON:
                line = [WON]
                while entry:
                    line.append(entry[1])
                    entry = entry[3]
                return Searched("win", line[::-1])
            if moves < fewest.get(after, moves + 1):
                fewest[after] = moves
                heappush(waiting, (cost(after) + a_move * moves, after, moves, entry))
    return Searched("loss", fewest)
