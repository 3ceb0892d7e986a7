"""Checking that every step of a lesson can be done, and teaches nothing that Review would mark."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.engine import engine_of
from ..core.moves import move_label
from ..core.words import counted
from ..core.work import run_to_end
from .objectives import Planned
from .spec import StepFault, StepSpec
from .step import Step, spec_of

# A quick look first. Only a move that looks bad is tried on more layouts.
_FIRST_LAYOUTS = 12
# A longer way through a step is an exercise, not a choice.
_MOST_MOVES = 2


@dataclass(frozen=True, repr=False)
class CheckReport:
    """What `Lesson.check` found. It is true when there are no problems, whatever its warnings."""

    problems: tuple[str, ...]
    _text: str
    warnings: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return not self.problems

    def __repr__(self) -> str:
        return self._text


def check(title: str, steps: Sequence[Step]) -> CheckReport:
    lines, problems, warnings = [], [], []
    for number, step in enumerate(steps, 1):
        spec = spec_of(step)
        try:
            lines.append(f"✓ Step {number}: {spec.objective.check(spec)}")
        except StepFault as fault:
            problems.append(f"Step {number} {fault}")
            lines.append(f"✗ {problems[-1]}")
            continue
        if doubt := _doubt_about(spec):
            warnings.append(f"Step {number} {doubt}")
            lines.append(f"⚠ {warnings[-1]}")
    verdict = counted(len(problems), "problem") if problems else "every step can be completed"
    if warnings:
        verdict += f", with {counted(len(warnings), 'warning')}"
    return CheckReport(tuple(problems), "\n".join([f"{title}: {verdict}.", *lines]), tuple(warnings))


def _doubt_about(spec: StepSpec) -> str | None:
    """What the judge holds against the way through a sound step, in words that follow "Step 3"."""
    # Here, since a lesson's page starts sooner without the judge.
    from ..coach.judge.rating import confirm, rate
    from ..coach.judge.reasons import NO_CAUSE, cause_of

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
                f"{move_label(rating.better.moves[0])} is better. {(cause or NO_CAUSE).text}"
            )
        game.play(move)
    return None


def _sets_a_choice(spec: StepSpec) -> bool:
    """Whether the step turns other moves down. One that only shows how to make a move does not."""
    if isinstance(spec.objective, Planned):
        return False  # It asks for a stated gain, and does not say which move is best.
    return spec.is_played() and not spec.explore and bool(spec.move_replies or spec.within)
