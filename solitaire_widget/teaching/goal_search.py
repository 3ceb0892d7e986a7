"""Finding a way to a goal. Effort is counted in moves tried, so that every machine finds the same."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from ..coach.solve import Solution, solving
from ..core.engine import engine_of
from ..core.game import Game, history_of
from ..core.moves import Move, is_routine
from ..core.tree import Node
from ..core.work import as_share, run_to_end

GoalTest = Callable[[Game], object]
"""Whether a game has met a goal."""

_Found = TypeVar("_Found")
_Work = Generator[float, None, _Found]
"""It pauses after each move that it tries, and yields the share done."""

# What a learner can be asked to wait for.
_MOVES_TRIED, _COACH_MOVES, _SOLVER_NODES = 250, 150, 1500


class WayToGoal(NamedTuple):
    """The moves to a goal, or None if none were found."""

    line: tuple[Move, ...] | None
    certain: bool = False
    """With a line: none is shorter. Without: there is none."""


Finder = Callable[[Any], _Work[WayToGoal]]
"""A goal's own search from a position, on the cards in view."""


class GoalSearch:
    """Finds ways to one goal from any node of one game, and remembers them.

    With `winning`, a way counts only if the game can still be won at the end of it. A game with no
    solver cannot tell, so there any way will do when no winning one is at hand.

    Searches with the same start and goal may share a `memory`. It changes no result.
    """

    def __init__(
        self,
        game: Game,
        test: GoalTest,
        within: int | None,
        winning: bool,
        effort: int = 1,
        memory: dict[object, Any] | None = None,
        finder: Finder | None = None,
    ) -> None:
        self._finder = finder
        self._memory = {} if memory is None else memory
        self._engine, self._auto = engine_of(game.rules), game.auto
        self._test, self._within, self._winning, self._effort = test, within, winning, effort
        # A teacher's function gets a real Game to look at, but never the one on the board.
        self._probe = game.copy()
        self._ways: dict[tuple[object, int | None], WayToGoal] = {}

    def reached(self, node: Node) -> bool:
        history_of(self._probe).goto(node)
        return bool(self._test(self._probe))

    def learn(self, node: Node, moves: Iterable[Move]) -> WayToGoal | None:
        """Keep these legal moves as the way from each position on them, if they reach the goal in time."""
        return run_to_end(self._learning(node, moves))

    def way(self, node: Node) -> WayToGoal:
        return run_to_end(self.finding(node))

    def finding(self, node: Node) -> _Work[WayToGoal]:
        """The work of `way`. No way is kept before its last pause, so stopping it changes no verdict."""
        key = self._key(node)
        if key not in self._ways:
            self._ways[key] = yield from self._winning_way(node) if self._winning else self._any_way(node)
        return self._ways[key]

    def closer(self, node: Node, than: int) -> bool:
        """False only when it is proved that the goal is at least `than` moves away."""
        line = self._ways.get(self._key(node), WayToGoal(None)).line
        if line and len(line) < than:
            return True
        return run_to_end(self._shortest(node, than - 1)) != WayToGoal(None, True)

    def lost(self, node: Node) -> bool:
        """True only when it is proved that the game cannot be won."""
        return run_to_end(self.proving_lost(node))

    def proving_lost(self, node: Node) -> _Work[bool]:
        known = self._ways.get(self._key(node), WayToGoal(None)).line
        return not known and (yield from self._solve(node)).outcome == "loss"

    def _key(self, node: Node) -> tuple[object, int | None]:
        return node.position, None if self._within is None else self._within - node.depth

    def _after(self, node: Node, move: Move) -> Node:
        return Node(self._engine.referee.after(node.position, move, self._auto), node, move)

    def _learning(self, node: Node, moves: Iterable[Move], shortest: bool = False) -> _Work[WayToGoal | None]:
        path = [node]
        for move in moves:
            yield 0
            path.append(self._after(path[-1], move))
            if self.reached(path[-1]):
                break
        else:
            return None
        if self._within is not None and path[-1].depth > self._within:
            return None
        line = tuple(step.move for step in path[1:] if step.move)
        for played, step in enumerate(path[:-1]):
            self._ways[self._key(step)] = WayToGoal(line[played:], shortest)
        return self._ways[self._key(node)]

    def _winning_way(self, node: Node) -> _Work[WayToGoal]:
        line = yield from as_share(self._recall(("natural", node.position), self._natural_win(node)), 0, 0.5)
        if found := (yield from as_share(self._learning(node, line), 0.5)):
            return found
        rest = self._solved_way(node) if self._engine.solver else self._any_way(node)
        return (yield from as_share(rest, 0.5, 1))

    def _any_way(self, node: Node) -> _Work[WayToGoal]:
        if self._finder:
            way = yield from self._recall(("own", node.position), self._finder(node.position))
            return (yield from as_share(self._learning(node, way.line or (), shortest=True), 1)) or way
        way = yield from as_share(self._shortest(node, self._key(node)[1]), 0, 0.5)
        if way.line or way.certain:
            return way
        found = yield from as_share(self._learning(node, self._natural_line(node)), 0.5)
        return found or (yield from as_share(self._solved_way(node), 0.75))

    def _solved_way(self, node: Node) -> _Work[WayToGoal]:
        solution = yield from self._solve(node)
        found = yield from self._learning(node, solution.line)
        return found or WayToGoal(None, self._winning and solution.outcome == "loss")

    def _shortest(self, node: Node, most: int | None) -> _Work[WayToGoal]:
        # A goal may look at the moves made, so the position is not enough to know a search by.
        key = "shortest", tuple(step.move for step in node.path()), most
        way = yield from self._recall(key, self._breadth_first(node, most))
        if not way.line:
            return way
        return (yield from as_share(self._learning(node, way.line, shortest=True), 1)) or WayToGoal(None)

    def _recall(self, key: object, search: _Work[_Found]) -> _Work[_Found]:
        if key not in self._memory:
            self._memory[key] = yield from search
        found: _Found = self._memory[key]
        return found

    def _breadth_first(self, node: Node, most: int | None) -> _Work[WayToGoal]:
        """To a depth of `most` moves."""
        limit = _MOVES_TRIED * self._effort
        queue, met, tried = [node], {node.position}, 0
        for now in queue:
            if most is not None and now.depth - node.depth >= most:
                break
            for move in self._engine.referee.legal_moves(now.position):
                yield min(tried / limit, 1)
                child = self._after(now, move)
                if self.reached(child):
                    line = [step.move for step in child.path()[node.depth + 1 :] if step.move]
                    return WayToGoal(tuple(line), True)
                if child.position not in met:
                    met.add(child.position)
                    queue.append(child)
                tried += 1
            if tried > limit:
                return WayToGoal(None)
        return WayToGoal(None, True)

    def _natural_line(self, node: Node) -> Iterator[Move]:
        """The moves that the strategy would play: the most natural ones to show."""
        position, met = node.position, set()
        for _ in range(_COACH_MOVES * min(self._effort, 5)):
            met.add(position)
            if (move := self._natural_move(position, met)) is None:
                return
            yield move
            position = self._engine.referee.after(position, move, self._auto)

    def _natural_move(self, position: object, met: set[object]) -> Move | None:
        engine, referee = self._engine, self._engine.referee
        moves = referee.legal_moves(position)
        if engine.strategy:
            return engine.strategy.move_for(referee.seen(position, self._auto), moves) if moves else None
        if engine.solver:
            return None
        # With nobody to ask, take whatever is on offer and leads somewhere new.
        new = (move for move in moves if referee.after(position, move, self._auto) not in met)
        return min(new, key=is_routine, default=None)

    def _natural_win(self, node: Node) -> _Work[list[Move]]:
        """The strategy's moves if they win, or else none."""
        line = []
        for move in self._natural_line(node):
            line.append(move)
            node = self._after(node, move)
            yield min(len(line) / _COACH_MOVES, 1)
        return line if self._engine.referee.won(node.position) else []

    def _solve(self, node: Node) -> _Work[Solution]:
        search = solving(self._engine, node.position, self._auto, nodes=_SOLVER_NODES * self._effort)
        return self._recall(("solve", node.position), as_share(search, 0))
