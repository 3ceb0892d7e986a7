"""One move of a game, judged on what could be seen when it was made."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from ...core.advice import Reason
from ...core.engine import engine_of
from ...core.game import Game
from ...core.moves import Move
from ...core.referee import Seen
from ...core.tree import Node
from ..judge.choice import LAYOUTS, choose
from ..judge.layouts import layouts_for
from ..judge.plans import moves_in
from ..judge.rating import BLAMED, DOUBTFUL, Rating, confirm, judge
from ..judge.reasons import cause_of
from ..judge.trial import Trial

# A mistake throws away one layout in five, so 98 in 100 show within this many of the judge's own.
# Each layout that is given up makes the look half as long again.
_GLANCE = 14
# The share of the layouts that a bad mistake throws away.
_BAD = 0.5


class MarkedMove(NamedTuple):
    """A move that the judge finds doubtful or a mistake."""

    mark: str
    rating: Rating
    """On fresh layouts, unless it is blamed for a broken tip alone."""
    cause: Reason | None

    @property
    def cost(self) -> float:
        return self.rating.thrown_away / self.rating.layouts


class Glance(NamedTuple):
    prospects: int
    """Before the move, out of 100."""
    risky: bool
    """Whether the move gave up enough wins to be worth the judge's time."""


def seen_at(game: Game, node: Node) -> Seen:
    seen: Seen = engine_of(game.rules).referee.seen(node.position, game.auto)
    return seen


def is_decision(seen: Seen, move: Move) -> bool:
    """False for a move that cannot be wrong."""
    strategy = engine_of(seen.rules).strategy
    return strategy is not None and len(moves_in(seen)) > 1 and not strategy.is_harmless(seen, move)


def all_known(seen: Seen) -> bool:
    return len(layouts_for(seen, LAYOUTS, 0)[0]) == 1


def glances(steps: Sequence[tuple[Seen, Move | None]]) -> Generator[None, None, list[Glance]]:
    """Blame needs layouts that could be won before a move and not after it, which are quick to count.

    The steps follow one another with the same cards unseen. So a layout that is won after the last was won
    all along, one that is not won at the first never is, and only the others need a look in between.
    """
    trials, moves = [Trial(seen, LAYOUTS, 0) for seen, _ in steps], [move for _, move in steps]
    won, given_up, tried = [0] * len(steps), [0] * len(steps), 0
    while tried < min(trials[0].size, _GLANCE + max(given_up) * _GLANCE // 2):
        lasts = yield from _steps_won(trials, moves[-1], tried, likely=2 * won[-1] >= tried)
        for step in range(min(lasts, len(steps))):
            won[step] += 1
        if 0 < lasts <= len(steps):
            given_up[lasts - 1] += 1
        tried += 1
    enough = DOUBTFUL * trials[0].size
    return [
        Glance(round(100 * wins / tried), lost >= enough) for wins, lost in zip(won, given_up, strict=True)
    ]


def _steps_won(
    trials: Sequence[Trial], last: Move | None, layout: int, likely: bool
) -> Generator[None, None, int]:
    """How many of the positions are won in a layout, counting the one after the last move."""
    low, high = 0, len(trials) + 1
    # Most layouts are settled at one end.
    ends = (len(trials), 0) if likely else (0, len(trials))
    while low < high:
        step = next((end for end in ends if low <= end < high), (low + high) // 2)
        trial = trials[min(step, len(trials) - 1)]
        asking = trial.after_move(last, layout) if last and step == len(trials) else trial.now(layout)
        low, high = (step + 1, high) if (yield from asking) == "win" else (low, step)
    return low


def fault_in(seen: Seen, move: Move) -> Generator[None, None, MarkedMove | None]:
    """A move that the counts blame, on two sets of layouts. A broken tip alone is not enough."""
    if (yield from choose(seen)).plan.moves[:1] == (move,):
        return None
    first = yield from judge(seen, move)
    if first.verdict not in BLAMED or first.thrown_away < DOUBTFUL * first.layouts:
        return None
    second = yield from confirm(seen, first)
    if second.verdict not in BLAMED:
        return None
    second = second._replace(broken=first.broken)
    fault = MarkedMove("?!", second, cause_of(seen, second))
    return fault._replace(mark="??" if fault.cost >= _BAD else "?") if first.verdict == "mistake" else fault
