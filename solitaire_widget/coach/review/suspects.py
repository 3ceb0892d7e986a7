"""Reviewing a game that is judged by playing on. That is slow, so only a few of its moves get it."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence

from ...core.moves import Move
from ...core.referee import Seen
from ...core.tree import Node
from ..judge.choice import LAYOUTS
from ..judge.plans import planning
from ..judge.rating import DOUBTFUL
from ..judge.trial import Trial, player_of

_MOST_SUSPECTS, _LANDMARKS = 5, 6
_FIRST_LOOK = 16
# Past even chances, a game has no more to lose by a slip.
_EVEN = 50


def landmarks(line: Sequence[Node]) -> list[Node]:
    """The nodes at which to measure the prospects: the ends, and a few evenly between."""
    return list(dict.fromkeys(line[i * (len(line) - 1) // (_LANDMARKS - 1)] for i in range(_LANDMARKS)))


def prospects_at(seen: Seen) -> Generator[None, None, int]:
    """Out of 100: the layouts that the coach wins by playing on."""
    trial, plan, won = Trial(seen, LAYOUTS, 0), (yield from planning(seen)), 0
    tried = min(trial.size, _FIRST_LOOK)
    for layout in range(tried):
        won += (yield from trial.after_plan(plan, layout)) == "win"
    return round(100 * won / tried)


def suspects(regrets: Mapping[Node, float], prospects: Mapping[Node, int]) -> list[Node]:
    """The moves that looked worst while there was still something to lose, the likeliest fault first."""

    def at_stake(node: Node) -> int:
        before = [other for other in prospects if other.depth < node.depth][-1:]
        after = [other for other in prospects if other.depth >= node.depth][:1]
        return min(max(prospects[other] for other in before + after), _EVEN)

    alive = [node for node in regrets if at_stake(node)]
    return sorted(alive, key=lambda node: -regrets[node] * at_stake(node))[:_MOST_SUSPECTS]


def regret_of(seen: Seen, move: Move) -> float:
    """0 unless the move is worth playing on from."""
    player = player_of(seen.rules)
    regret = player.regret(seen, move) if player else 0
    return regret if player and regret >= player.suspect else 0


def falls_behind(seen: Seen, move: Move) -> Generator[None, None, bool]:
    """A first look, on a few of the judge's layouts, which spares it most of the moves that it would pass."""
    trial, usual = Trial(seen, LAYOUTS, 0), (yield from planning(seen))
    tried, lead = min(trial.size, _FIRST_LOOK), 0
    for layouts, needed in (range((tried + 1) // 2), 1), (range((tried + 1) // 2, tried), DOUBTFUL * tried):
        lost = []
        for layout in layouts:
            if (yield from trial.after_plan(usual, layout)) == "win":
                lead += (yield from trial.after_move(move, layout)) != "win"
            else:
                lost.append(layout)
        # Where the tips lose, the move can only catch up.
        while lost and lead >= needed:
            lead -= (yield from trial.after_move(move, lost.pop())) == "win"
        if lead < needed:
            return False
    return True
