"""Can a position be won? The solver's answer, within a budget."""

from __future__ import annotations

import math
import time
from collections.abc import Generator
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from ..core.advice import Finding, Outcome, Search
from ..core.engine import Engine, engine_of
from ..core.game import Game
from ..core.moves import Move
from ..core.words import counted
from ..core.work import run_to_end

PEEKED = "*The solver looked at the hidden cards.*"
"""Goes wherever its answer is shown."""


@dataclass(frozen=True, repr=False)
class Solution:
    """What the solver found, knowing the hidden cards."""

    outcome: Outcome
    """`"win"` and `"loss"` are proved; `"unknown"` means that the budget ran out, or there is no solver."""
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
        if self.outcome == "unknown" and not self.nodes:
            return "This game has no solver, so nothing can be said until it is won."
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
    return run_to_end(solving(engine_of(game.rules), game.position, game.auto, seconds, nodes))


def check_game(game: object, function: str) -> None:
    if not isinstance(game, Game):
        raise TypeError(f"{function} needs a Game (for a board, board.game), not {type(game).__name__}.")


def solving(
    engine: Engine[Any, Any], position: Any, auto: bool, seconds: float = 1, nodes: int | None = None
) -> Generator[None, None, Solution]:
    """`solve`, pausing about every millisecond. Time spent paused does not count."""
    search = _search(engine, position, auto)
    spent, visited = 0.0, 0
    while True:
        start = time.perf_counter()
        try:
            visited += next(search)
        except StopIteration as end:
            finding: Finding = end.value
            return Solution(finding.outcome, (yield from finding.line) if finding.line else [], visited)
        spent += time.perf_counter() - start
        if spent >= seconds if nodes is None else visited > nodes:
            return Solution("unknown", [], visited)
        yield


def outcome_of(
    engine: Engine[Any, Any], position: Any, auto: bool, nodes: int
) -> Generator[None, None, Outcome]:
    """The outcome alone, which spares the work of writing a win out."""
    return (yield from verdict_of(engine, position, auto, nodes))[0]


def verdict_of(
    engine: Engine[Any, Any], position: Any, auto: bool, nodes: int
) -> Generator[None, None, tuple[Outcome, int]]:
    """The outcome, and the nodes that it took."""
    search, visited = _search(engine, position, auto), 0
    try:
        while (visited := visited + next(search)) <= nodes:
            yield
    except StopIteration as end:
        finding: Finding = end.value
        return finding.outcome, visited
    return "unknown", visited


def _search(engine: Engine[Any, Any], position: Any, auto: bool) -> Search:
    if engine.solver is None:
        return Finding("win" if engine.referee.won(position) else "unknown")
    return (yield from engine.solver(position, auto))
