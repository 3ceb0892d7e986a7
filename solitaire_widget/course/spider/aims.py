"""Goals that the face-up cards decide. Unlike a tactic's, they let a card that turns over be used."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from functools import partial

from ...core.engine import referee_of
from ...core.game import Game
from ...core.tree import Node
from ...core.work import as_share
from ...games.spider.position import Position
from ...games.spider.tactics import SpiderTactic
from ...teaching.goal_search import GoalSearch, WayToGoal
from ...teaching.objectives import Planned
from ...teaching.puzzles.proof import Proof
from ...teaching.spec import Goal, StepSpec

# What a learner can be asked to wait for after a move.
_MOST_VIEWS = 3000
_TOO_SOON = "The new row covers every column, and there was more to do first."


class _BeforeDealing(Planned):
    def verdict(self, spec: StepSpec, node: Node, search: GoalSearch) -> tuple[bool, str]:
        if len(node.position.stock) < len(node.path()[0].position.stock):
            return True, _TOO_SOON
        return super().verdict(spec, node, search)


def aim(**gains: int) -> Goal:
    """With no deal, gain so many `turned`, `cleared`, `joins` and `clean`, and have so many `empty`."""
    name = f"aim({', '.join(f'{gain}={number}' for gain, number in gains.items())})"
    return Goal(
        _BeforeDealing(
            name,
            lambda start: partial(_is_met, gains, start.position),
            lambda start: partial(_finding, gains, start.copy()),
        )
    )


def _rest(gains: Mapping[str, int], start: Position, now: Position) -> SpiderTactic | None:
    """The goal as a tactic on the cards that are now face up. None after a deal."""
    if len(now.stock) != len(start.stock):
        return None
    return SpiderTactic(now, least=SpiderTactic(start, least={}).totals(gains))


def _is_met(gains: Mapping[str, int], start: Position, game: Game) -> bool:
    tactic = _rest(gains, start, game.position)
    return bool(tactic and (view := tactic.view(game.position)) and tactic.met(view))


def _finding(gains: Mapping[str, int], start: Game, now: Position) -> Generator[float, None, WayToGoal]:
    if not (tactic := _rest(gains, start.position, now)):
        return WayToGoal(None, True)
    proof = Proof(referee_of(start.rules), tactic)
    outcome = yield from as_share(proof.outcome(now, _MOST_VIEWS), 0)
    return WayToGoal(tuple(proof.way(now)) or None, outcome != "unknown")
