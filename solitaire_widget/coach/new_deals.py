"""Finding a deal that can be won, or one of a grade: which of a few simple players win it. None peeks."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any, Literal

from ..core.engine import Engine, engine_of
from ..core.game import Game, random_seed
from ..core.moves import Move
from ..core.rules import Rules
from ..core.work import as_share
from .simulation.playout import playing
from .solve import outcome_of

NEW_DEAL_BUDGETS = (1500,) * 5 + (100,) * 3000
"""The nodes that `winnable_seed` gives to each deal in turn.

A deal that is not won soon is quicker to replace than to settle. Five failures suggest rules under which
few deals can be won, and then a glance at many finds one sooner.
"""
# The deals that are tried in a game that says what a win needs.
_LONG_SEARCHES = 60
GRADING_SECONDS = 5.0
Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
_Verdict = Generator[None, None, bool]

# The share of a hasty player's moves that take whatever is on offer.
_HASTE = 0.2
_MOST_MOVES, _MOST_REPEATS = 1000, 60
_NODES = 1500


def winnable_seed(rules: Rules, auto: bool) -> Generator[float, None, int | None]:
    """A random seed whose deal is proved to be winnable, or None if the budget runs out first.

    It yields the share of the budget that is spent.
    """
    if engine_of(rules).solver is None:
        return None
    needed = engine_of(rules).nodes_to_win
    budgets = (needed,) * _LONG_SEARCHES if needed else NEW_DEAL_BUDGETS
    for tried, nodes in enumerate(budgets):
        seed, spent = random_seed(rules), tried / len(budgets)
        game = Game(rules, seed=seed, auto=auto)
        yield spent
        search = outcome_of(engine_of(rules), game.position, auto, nodes)
        if (yield from as_share(search, spent)) == "win":
            return seed
    return None


def graded_seed(rules: Rules, auto: bool, grade: Grade) -> Generator[float, None, int | None]:
    """A random seed whose deal has that grade, or None if time runs out first. Time paused does not count.

    It yields the share of the time that is spent.
    """
    spent = 0.0
    while spent < GRADING_SECONDS:
        start, seed = time.perf_counter(), random_seed(rules)
        trial = has_grade(Game(rules, seed=seed, auto=auto), grade)
        try:
            while spent < GRADING_SECONDS:
                next(trial)
                spent += time.perf_counter() - start
                yield min(spent / GRADING_SECONDS, 1)
                start = time.perf_counter()
        except StopIteration as end:
            if end.value:
                return seed
            spent += time.perf_counter() - start
    return None


def has_grades(rules: Rules) -> bool:
    engine = engine_of(rules)
    return bool(engine.solver and engine.strategy and not engine.strategy.all_luck)


def has_grade(game: Game, grade: Grade) -> _Verdict:
    """Easy if all the players win, medium if some do, and hard if none does but the solver can."""
    engine, results = engine_of(game.rules), set()
    for wins in _players(engine, game.auto):
        results.add((yield from wins(game.position)))
        if len(results) == 2:
            return grade == "medium"
        if grade == ("hard" if True in results else "easy"):
            return False
    if grade == "hard":
        nodes = engine.nodes_to_win or _NODES
        return (yield from outcome_of(engine, game.position, game.auto, nodes)) == "win"
    return grade == "easy"


def _players(engine: Engine[Any, Any], auto: bool) -> list[Callable[[Any], _Verdict]]:
    """The weakest and quickest first, since one game often rules a grade out."""
    careful = partial(_wins, engine, auto, 0, 0)
    if engine.strategy and engine.strategy.player and not engine.strategy.player.is_coach:
        return [engine.strategy.player.wins, careful]
    return [*(partial(_wins, engine, auto, _HASTE, seed) for seed in (1, 2)), careful]


def _wins(engine: Engine[Any, Any], auto: bool, haste: float, seed: int, position: Any) -> _Verdict:
    """Play by the tips, but for a share of greedy moves, the same way every time."""
    referee, strategy, chance = engine.referee, engine.strategy, random.Random(seed)
    assert strategy

    def choose(position: Any, moves: Sequence[Move]) -> Move | None:
        seen = referee.seen(position, auto)
        hasty = strategy.greedy_move(seen, moves) if chance.random() < haste else None
        return hasty or strategy.move_for(seen, moves)

    playout = yield from playing(referee, position, auto, choose, _MOST_MOVES, _MOST_REPEATS)
    return playout.ending == "won"
