"""Depth-first search with restarts, which every game's solver runs on."""

from __future__ import annotations

import random
from collections.abc import Callable, Generator, Iterator
from typing import Any, Protocol, TypeVar

S = TypeVar("S")
M = TypeVar("M")
M_co = TypeVar("M_co", covariant=True)

# About 100 bytes each. Forgetting dead states costs time, never truth.
MOST_DEAD_STATES = 600_000
_FIRST_RUN = 100
_GROWTH = 1.02


class SearchGraph(Protocol[S, M_co]):
    """A game with no cycles, which remembers the states that it has found to be lost."""

    dead: dict[int, Any]
    pace: int
    """How many nodes make about a millisecond of work."""

    def won(self, state: S) -> bool: ...

    def branches(self, state: S, noise: Callable[[], float]) -> Iterator[tuple[M_co, S] | None]:
        """Each move worth trying and where it leads, best first, or None for a node that was ruled out.

        Running to the end means that every branch lost, so the state is then recorded as dead.
        """


def each_bit(bits: int) -> list[int]:
    """The single bits of a set that is kept as an integer, lowest first."""
    found = []
    while bits:
        lowest = bits & -bits  # Negating flips every bit above the lowest, so only that one is in both.
        found.append(lowest)
        bits ^= lowest
    return found


def explore(graph: SearchGraph[S, M], root: S) -> Generator[int, None, list[M] | None]:
    """Yield counts of nodes; return the moves of a win, or None when every branch has lost.

    One early mistake can hide a win behind a huge lost subtree, so the search keeps starting again in a
    slightly different order. Dead states stay dead and each run is longer, so it still ends.
    """
    if graph.won(root):
        return []
    chance = random.Random(0).random
    noise: Callable[[], float] = float  # The first run keeps to the plain order.
    run, nodes = float(_FIRST_RUN), 0
    while True:
        stack, left = [graph.branches(root, noise)], run
        moves: list[M] = []
        while left > 0:
            for branch in stack[-1]:
                nodes += 1
                if nodes >= graph.pace:
                    yield nodes
                    nodes = 0
                if branch is not None:
                    move, state = branch
                    moves.append(move)
                    if graph.won(state):
                        yield nodes or 1
                        return moves
                    stack.append(graph.branches(state, noise))
                    left -= 1
                    break
            else:
                stack.pop()
                if not stack:
                    yield nodes or 1
                    return None
                moves.pop()
        if len(graph.dead) > MOST_DEAD_STATES:
            graph.dead.clear()
        run, noise = run * _GROWTH, chance
