"""Finding a way to a goal. Effort is counted in moves tried, so that every machine finds the same."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..coach.hint import advise
from ..coach.solve import Solution, solving
from ..coach.work import run_to_end
from ..core.engine import engine_of
from ..core.game import Game, history_of
from ..core.moves import Move
from ..core.tree import Node
from .goal import Test

# What fits between a click and its answer.
_MOVES_TRIED, _COACH_MOVES, _SOLVER_NODES = 250, 150, 1500


class Way(NamedTuple):
    line: tuple[Move, ...] | None
    certain: bool = False
    """With a line: none is shorter. Without: there is none."""


class Finder:
    """Finds ways to one goal from any node of one game, and remembers them.

    With `winning`, a way counts only if the game can still be won at the end of it.
    """

    def __init__(self, game: Game, test: Test, within: int | None, winning: bool, effort: int = 1) -> None:
        self._engine, self._auto = engine_of(game.rules), game.auto
        self._test, self._within, self._winning, self._effort = test, within, winning, effort
        # A teacher's function gets a real Game to look at, but never the one on the board.
        self._probe = game.copy()
        self._ways: dict[tuple[object, int | None], Way] = {}

    def reached(self, node: Node) -> bool:
        history_of(self._probe).goto(node)
        return bool(self._test(self._probe))

    def learn(self, node: Node, moves: Iterable[Move], shortest: bool = False) -> Way | None:
        """Keep these legal moves as the way from each position on them, if they reach the goal in time."""
        path = [node]
        for move in moves:
            path.append(self._after(path[-1], move))
            if self.reached(path[-1]):
                break
        else:
            return None
        if self._within is not None and path[-1].depth > self._within:
            return None
        line = tuple(step.move for step in path[1:] if step.move)
        for played, step in enumerate(path[:-1]):
            self._ways[self._key(step)] = Way(line[played:], shortest)
        return self._ways[self._key(node)]

    def way(self, node: Node) -> Way:
        key = self._key(node)
        if key not in self._ways:
            self._ways[key] = self._find(node)
        return self._ways[key]

    def closer(self, node: Node, than: int) -> bool:
        """False only when it is proved that the goal is at least `than` moves away."""
        line = self._ways.get(self._key(node), Way(None)).line
        return bool(line and len(line) < than) or self._shortest(node, than - 1) != Way(None, True)

    def lost(self, node: Node) -> bool:
        """True only when it is proved that the game cannot be won."""
        return not self._ways.get(self._key(node), Way(None)).line and self._solve(node).outcome == "loss"

    def _key(self, node: Node) -> tuple[object, int | None]:
        return node.position, None if self._within is None else self._within - node.depth

    def _after(self, node: Node, move: Move) -> Node:
        return Node(self._engine.referee.after(node.position, move, self._auto), node, move)

    def _find(self, node: Node) -> Way:
        if not self._winning:
            way = self._shortest(node, self._key(node)[1])
            if way.line or way.certain:
                return way
        line = list(self._coach(node))
        if (not self._winning or self._wins(node, line)) and (found := self.learn(node, line)):
            return found
        solution = self._solve(node)
        return self.learn(node, solution.line) or Way(None, self._winning and solution.outcome == "loss")

    def _shortest(self, node: Node, most: int | None) -> Way:
        """Breadth first, to a depth of `most` moves."""
        queue, met, tried = [node], {node.position}, 0
        for now in queue:
            if most is not None and now.depth - node.depth >= most:
                break
            for move in self._engine.referee.legal_moves(now.position):
                child = self._after(now, move)
                if self.reached(child):
                    line = [step.move for step in child.path()[node.depth + 1 :] if step.move]
                    return self.learn(node, line, shortest=True) or Way(None)
                if child.position not in met:
                    met.add(child.position)
                    queue.append(child)
                tried += 1
            if tried > _MOVES_TRIED * self._effort:
                return Way(None)
        return Way(None, True)

    def _coach(self, node: Node) -> Iterator[Move]:
        """The moves that the strategy would play: the most natural ones to show."""
        engine, position = self._engine, node.position
        for _ in range(_COACH_MOVES * min(self._effort, 5)):
            moves = engine.referee.legal_moves(position)
            move = advise(engine.referee.seen(position, self._auto), moves).move if moves else None
            if move is None:
                return
            yield move
            position = engine.referee.after(position, move, self._auto)

    def _wins(self, node: Node, line: Iterable[Move]) -> bool:
        for move in line:
            node = self._after(node, move)
        return self._engine.referee.won(node.position)

    def _solve(self, node: Node) -> Solution:
        return run_to_end(
            solving(self._engine, node.position, self._auto, nodes=_SOLVER_NODES * self._effort)
        )
