"""Can a position be won? The solver's answer, within a budget."""

from __future__ import annotations

import math
import time
from collections.abc import Generator
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, TypeVar

from ..core.advice import Outcome
from ..core.game import Game, random_seed
from ..core.moves import Move
from ..core.rules import Engine, Rules
from ..core.words import counted

T = TypeVar("T")

# A deal that is not won this soon is quicker to replace than to settle.
_NODES_FOR_A_NEW_DEAL = 1500
_NODES_LOOKING_BACK = 40_000


@dataclass(frozen=True, repr=False)
class Solution:
    """What the solver found, knowing the hidden cards."""

    outcome: Outcome
    """`"win"` and `"loss"` are proved; `"unknown"` means that the budget ran out."""
    line: list[Move]
    """For a win, the moves to play; otherwise empty."""
    nodes: int
    """How many positions the search looked at."""

    def __repr__(self) -> str:
        length = f" in {counted(len(self.line), 'move')}" if self.outcome == "win" else ""
        return f"<Solution {self.outcome}{length}, {counted(self.nodes, 'node')}>"

    def __str__(self) -> str:
        if self.outcome == "loss":
            return "This cannot be won, even knowing the hidden cards."
        if self.outcome == "unknown":
            return "The solver could not tell within its budget. Give it more seconds or nodes."
        if not self.line:
            return "This game is already won."
        length = counted(len(self.line), "move")
        return f"Knowing the hidden cards, this can be won in {length}: {' '.join(self.line)}"


def solve(game: Game, *, seconds: float = 1, nodes: int | None = None) -> Solution:
    """Find out whether `game` can still be won, looking at the hidden cards too. The game is not changed.

    The search stops after `seconds`. Give `nodes` instead for the same answer on every machine; the time
    is then ignored. A win found in time is always written out, which takes a moment more.
    """
    check_game(game, "solve")
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 < float(seconds) < math.inf:
        raise ValueError(f"seconds must be a finite number above 0, such as 1 or 0.5, not {seconds!r}.")
    if nodes is not None and (isinstance(nodes, bool) or not isinstance(nodes, Integral) or nodes < 1):
        raise ValueError(f"nodes must be a whole number, 1 or more, not {nodes!r}.")
    return finished(solving(game._engine, game.position, game.auto, seconds, nodes))


def check_game(game: object, function: str) -> None:
    if not isinstance(game, Game):
        raise TypeError(f"{function} needs a Game (for a board, board.game), not {type(game).__name__}.")


def finished(work: Generator[Any, None, T]) -> T:
    """Run a generator without pauses, and give what it returns."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def solving(
    engine: Engine[Any], position: Any, auto: bool, seconds: float = 1, nodes: int | None = None
) -> Generator[None, None, Solution]:
    """`solve`, pausing about every millisecond. Time spent paused does not count."""
    search = engine.search(position, auto)
    spent, visited = 0.0, 0
    while True:
        start = time.perf_counter()
        try:
            more = next(search)
        except StopIteration as end:
            outcome, line = end.value
            return Solution(outcome, line, visited)
        spent += time.perf_counter() - start
        visited += more
        # A search that visits no nodes has its answer, and is writing it out.
        if more and (spent >= seconds if nodes is None else visited > nodes):
            return Solution("unknown", [], visited)
        yield


def winnable_seed(rules: Rules, auto: bool) -> Generator[None, None, int]:
    """A random seed whose deal is proved to be winnable."""
    while True:
        seed = random_seed()
        game = Game(rules, seed=seed, auto=auto)
        yield
        solution = yield from solving(game._engine, game.position, auto, nodes=_NODES_FOR_A_NEW_DEAL)
        if solution.outcome == "win":
            return seed


def last_winnable(game: Game) -> Generator[None, None, int | None]:
    """The depth of the last position on the way to the cursor that is proved winnable, if any is."""
    positions = [node.position for node in game._node.path()]
    low, high = -1, len(positions)
    while high - low > 1:
        middle = (low + high) // 2
        solution = yield from solving(game._engine, positions[middle], game.auto, nodes=_NODES_LOOKING_BACK)
        low, high = (middle, high) if solution.outcome == "win" else (low, middle)
    return low if low >= 0 else None
