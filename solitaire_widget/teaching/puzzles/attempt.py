"""One learner's go at one puzzle, with no user interface."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Literal

from ...coach.review.losing_move import why_lost
from ...coach.solve import outcome_of, solving
from ...core.advice import Outcome, Reason
from ...core.engine import engine_of
from ...core.game import game_at
from ...core.moves import Move, move_label
from ...core.tree import Node
from .failing import Demonstration, Say, cost_of, failure, played_out
from .proof import Proof
from .puzzle import Puzzle, details_of, tactic_at

_NODES = 60_000
STAGES = 3
"""Of help: the idea, where to look, and the move."""

Verdict = Literal["right", "wrong", "put off", "on track", "unsure"]


class PuzzleAttempt:
    """`game` is the learner's own. Whoever moves in it asks `judging` what came of that."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.details = puzzle, details_of(puzzle)
        start = puzzle.game
        self.game = game_at(start.rules, start.position, start.auto)
        self._engine = engine_of(start.rules)
        self.proof = None
        """Only a tactic has one."""
        if puzzle.line:
            self.proof = Proof(self._engine.referee, tactic_at(start, self.details.tactic), puzzle.line)
        self._outcomes: dict[Node, Outcome] = {self.game.root: "win"}
        self._wins: dict[Node, Sequence[Move]] = {}

    @property
    def is_played_out(self) -> bool:
        """Whether its answer is a line of moves."""
        return self.details.kind in ("finish", "tactic")

    def judging(self) -> Generator[None, None, Verdict]:
        """Judge the moves made. After a wrong one, the game is left just past it."""
        game = self.game
        if self.details.kind == "choice":
            move = game.moves[0]
            if move in self.puzzle.answers:
                return "right"
            return "put off" if move in self.details.put_off else "wrong"
        if self.proof and self.proof.strays(game.node):
            return "put off"
        if self.proof.reached(game.node) if self.proof else game.status == "won":
            return "right"
        outcome = yield from self._outcome(game.node)
        return "wrong" if outcome == "loss" else "on track" if outcome == "win" else "unsure"

    def slip(self) -> Generator[None, None, Node]:
        """After a wrong answer: the first move that is known to be wrong."""
        path = self.game.node.path()
        for node in path[1:]:
            if self.details.kind == "choice" or (yield from self._outcome(node)) == "loss":
                return node
        return path[-1]

    def last_sound(self, node: Node) -> Node:
        """Where to try again from."""
        return next(one for one in reversed(node.path()) if self._outcomes.get(one) == "win")

    def answer_at(self, node: Node) -> Generator[None, None, Move | None]:
        """A right move. In a finish it keeps to one win, since the solver's next might go back on it."""
        if self.details.kind == "choice":
            return self.puzzle.answers[0]
        return next(iter((yield from self.win_from(node))), None)

    def win_from(self, node: Node) -> Generator[None, None, Sequence[Move]]:
        """Moves that win, or that reach a tactic's goal."""
        if self.proof:
            yield from self.proof.outcome(node.position)
            return list(self.proof.way(node.position))
        if not self._follows_a_win(node):
            search = solving(self._engine, node.position, self.game.auto, nodes=_NODES)
            self._wins[node] = (yield from search).line
        return self._wins[node]

    def cost(self, slip: Node) -> Generator[None, None, Reason | None]:
        """What a wrong move gave up."""
        assert slip.parent is not None and slip.move is not None
        if self.proof:
            return self.proof.why_not(slip)
        better = yield from self.answer_at(slip.parent)
        before = game_at(self.game.rules, slip.parent.position, self.game.auto)
        return cost_of(before, slip.move, better) if better else None

    def showing(self, slip: Node) -> Generator[None, None, Demonstration | None]:
        """How a wrong move fails."""
        assert slip.parent is not None and slip.move is not None
        if self.proof:
            return None
        if self.details.kind != "choice":
            shown = yield from played_out(self.game, slip.position, proved=True)
        else:
            shown = yield from failure(self.game, slip.parent.position, slip.move, self.puzzle.answers[0])
        return shown and shown.without((yield from self.cost(slip)))

    def disproof(self) -> Generator[None, None, Demonstration | None]:
        """What shows up a wrong yes or no."""
        root = self.game.root
        if not self.details.winnable:
            shown = yield from played_out(self.game, root.position, proved=True)
            return shown and shown.without(why_lost(self.game, root))
        if not (line := (yield from self.win_from(root))):
            return None
        return Demonstration(root.position, line, f"One win begins with {move_label(line[0])}.", Say.WON())

    def _follows_a_win(self, node: Node) -> bool:
        if node not in self._wins and node.parent and (line := self._wins.get(node.parent)):
            self._wins |= {node: line[1:]} if line[0] == node.move else {}
        return bool(self._wins.get(node))

    def _outcome(self, node: Node) -> Generator[None, None, Outcome]:
        if self.proof:
            self._outcomes[node] = yield from self.proof.outcome(node.position)
        elif self._follows_a_win(node):
            self._outcomes[node] = "win"
        elif node not in self._outcomes:
            self._outcomes[node] = yield from outcome_of(self._engine, node.position, self.game.auto, _NODES)
        return self._outcomes[node]
