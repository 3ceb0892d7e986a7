"""What a choice must pass to be a puzzle, and how hard it then is."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...coach.judge.plans import moves_in, seen_after
from ...coach.judge.rating import Rating
from ...coach.simulation import bots
from ...core.moves import Move
from ...core.referee import Seen

FAIR = 0.3
"""The share of the layouts by which every answer beats the tempting move."""
SURE = FAIR + 0.08
"""A count is a sample, so it must clear the bar with room to spare."""
FINDING, CONFIRMING = 40, 100
"""The layouts that find a choice, and the others that confirm it."""
GLANCE = {4: 1, 8: 2, 14: 4, 24: 8}
"""After so many layouts, a gap below this is not worth the judge's time."""
FEWEST_MOVES = 3
"""With only two legal moves, a guess is right half the time, and a second guess always."""

Wanted = Callable[[str], bool]
"""Whether a theme is being looked for."""
_PLAIN_GAP = 0.6
_LONG_PLAN = 3


def can_be_taken_back(seen: Seen, move: Move) -> bool:
    after = seen_after(seen, move)
    return after is not None and any(seen_after(after, back) == seen for back in moves_in(after))


def level_of(seen: Seen, answers: Sequence[Move], put_off: Sequence[Move], tempting: Rating) -> int:
    """From 1, one more for each sign of difficulty, to 5."""
    moves = moves_in(seen)
    wrong = set(moves).difference(answers, put_off)
    signs = (
        bots.greedy(seen, moves) in wrong,
        bots.coach(seen, moves) in wrong,
        len(wrong) > 2 * len(answers),
        tempting.thrown_away < _PLAIN_GAP * tempting.layouts,
        len(tempting.better.moves) > _LONG_PLAN,
    )
    return min(5, 1 + sum(signs))
