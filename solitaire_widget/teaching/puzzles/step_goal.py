"""A tactic as the goal of a lesson's step, which is how homework sets and marks it."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from ...core.tree import Node
from ...core.work import as_share, run_to_end
from ..goal_search import GoalSearch, WayToGoal
from ..objectives import Planned
from ..spec import Goal, MildReply, StepSpec
from .proof import Proof


def tactic_goal(proof: Proof) -> Goal:
    def finding(position: Any) -> Generator[float, None, WayToGoal]:
        outcome = yield from as_share(proof.outcome(position), 0)
        return WayToGoal(tuple(proof.way(position)) or None, outcome == "loss")

    name = f"tactic {proof.tactic.name}"
    return Goal(_Proved(name, lambda _: lambda now: proof.reached(now.node), lambda _: finding, proof))


@dataclass(frozen=True)
class _Proved(Planned):
    proof: Proof

    def verdict(self, spec: StepSpec, node: Node, search: GoalSearch) -> tuple[bool, str]:
        proof = self.proof
        for one in node.path()[1:]:
            if proof.tactic.view(one.position) is None:
                return True, MildReply(proof.why_not(one).text)
            if run_to_end(proof.outcome(one.position)) == "loss":
                return True, proof.why_not(one).text
        count = proof.tactic.so_far(proof.tactic.view(node.position))
        return False, count.text if count else ""
