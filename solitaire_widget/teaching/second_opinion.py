"""Asking the judge about a teacher's answer, so that a lesson does not teach what Review would mark."""

from __future__ import annotations

from ..coach.judge.rating import confirm, rate
from ..coach.judge.reasons import NO_CAUSE, cause_of
from ..coach.work import run_to_end
from ..core.engine import engine_of
from ..core.moves import move_label
from .spec import StepSpec

# A quick look first. Only a move that looks bad is tried on more layouts.
_FIRST_LAYOUTS = 12
# A longer way through a step is an exercise, not a choice.
_MOST_MOVES = 2


def doubt_about(spec: StepSpec) -> str | None:
    """What the judge holds against the way through a sound step, in words that follow "Step 3"."""
    engine = engine_of(spec.rules)
    if not (_sets_a_choice(spec) and engine.strategy and engine.solver):
        return None
    game, answer = spec.game(), spec.end().moves
    for move in answer if len(answer) <= _MOST_MOVES else ():
        rating = run_to_end(rate(game.seen, move, _FIRST_LAYOUTS))
        if rating.verdict == "mistake":
            rating = run_to_end(confirm(game.seen, rating))
        if rating.verdict == "mistake":
            cause = cause_of(game.seen, rating)
            return (
                f"accepts {move_label(move)}, which is a mistake on the cards in view: "
                f"{move_label(rating.better.moves[0])} is better. {cause.text if cause else NO_CAUSE}"
            )
        game.play(move)
    return None


def _sets_a_choice(spec: StepSpec) -> bool:
    """Whether the step turns other moves down. One that only shows how to make a move does not."""
    return spec.is_played() and not spec.explore and bool(spec.move_replies or spec.within)
