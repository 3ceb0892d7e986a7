"""Spider's solver. It sees every card. docs/solver.md says how it works."""

from __future__ import annotations

import random
from collections.abc import Generator, Sequence

from ....core.advice import Finding, Outcome, Search
from ....core.moves import Move
from ..notation import DEAL as DEAL_MOVE
from ..notation import shift
from ..position import COLUMNS, Position
from ..referee import SpiderReferee
from .columns import ColumnCache, Weights, codes
from .proof import exhaust
from .search import attempt
from .shifts import DEAL, Shift

_WEIGHTS = Weights(occupied=10, no_king=6, hidden=3, off_suit=4, higher=18, lower=10)
_FIRST_BUDGET, _GROWTH, _JITTER = 60, 1.6, 0.25
# It bounds the memory.
_MOST_BUDGET = 4000


def search(referee: SpiderReferee, position: Position, auto: bool) -> Search:
    outcome, line = yield from _decide(position)
    return Finding(outcome, _written_out(referee, position, line) if outcome == "win" else None)


def _decide(position: Position) -> Generator[int, None, tuple[Outcome, list[Shift]]]:
    """Attempts at a win, each larger and with other weights, take turns with the search of every move."""
    rows = rows_of(position)
    proof = exhaust(ColumnCache(_WEIGHTS).table(position.columns, position.hidden), rows)
    chance, weights, budget, provable = random.Random(0).random, _WEIGHTS, _FIRST_BUDGET, True
    while True:
        shelf = ColumnCache(weights)
        line = yield from attempt(shelf.table(position.columns, position.hidden), rows, budget)
        shelf.forget()
        if line is not None:
            return "win", line
        # A proof is likelier the fewer deals are left.
        turn = 4 * budget if len(rows) > 1 else 12 * budget
        try:
            while provable and turn > 0:
                turn -= (nodes := next(proof))
                yield nodes
        except StopIteration as end:
            found: tuple[Outcome, list[Shift]] = end.value
            if found[0] != "unknown":
                return found
            provable = False
        budget = min(round(budget * _GROWTH), _MOST_BUDGET)
        costs = {name: cost * (1 + _JITTER * (2 * chance() - 1)) for name, cost in _WEIGHTS._asdict().items()}
        weights = Weights(**costs)._replace(bend=1)


def rows_of(position: Position) -> list[bytes]:
    stock = codes(position.stock)
    return [stock[i : i + COLUMNS] for i in range(0, len(stock), COLUMNS)]


def move_of(position: Position, step: Shift) -> Move:
    return DEAL_MOVE if step == DEAL else shift(position, *step)


def _written_out(
    referee: SpiderReferee, position: Position, line: Sequence[Shift]
) -> Generator[None, None, list[Move]]:
    moves = []
    for step in line:
        moves.append(move_of(position, step))
        position = referee.apply(position, moves[-1])
        yield
    return moves
