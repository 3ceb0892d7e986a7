"""The judge's choice: the tips' plan, unless another wins clearly more often."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from ...core.engine import engine_of
from ...core.referee import Seen
from ..solve import solving
from .layouts import laid_out
from .plans import Plan, openings, plan_from, planning, seen_after, sensible_moves
from .trial import Trial

LAYOUTS = 40
# For each layout, in full searches. It bounds a hint's time without a clock, so the answer never varies.
_MOST_WORK = 1.6
_NODES_WITH_ALL_SEEN = 20_000


class ChosenPlan(NamedTuple):
    plan: Plan
    """It has no moves when nothing useful is left."""
    overruled: Plan | None = None
    """The tips' plan, if this one won more."""


def choose(seen: Seen, layouts: int = LAYOUTS) -> Generator[None, None, ChosenPlan]:
    """Following it never goes in circles: a plan is left only for one that wins more of the same layouts."""
    strategy = engine_of(seen.rules).strategy
    if strategy and strategy.exact:
        win = yield from strategy.proving(seen)
        return ChosenPlan((yield from planning(seen, win)) if win else Plan((), seen, False))
    usual = yield from planning(seen)
    if strategy is None or not usual.moves:
        return ChosenPlan(usual)
    if strategy.player:
        # Playing on is too slow for a hint, and too noisy to overrule the tips.
        return ChosenPlan(usual)
    if usual.shows and tuple(sensible_moves(seen)) == usual.moves[:1] == usual.moves:
        return ChosenPlan(usual)  # There is no other plan.
    trial = Trial(seen, layouts, 0)
    if trial.exact and trial.size == 1 and not usual.shows:
        return (yield from _with_all_seen(seen, usual, trial))
    if strategy.is_harmless(seen, usual.moves[0]):
        after = seen_after(seen, usual.moves[0])
        # Every other plan is still there afterwards. But a run of known draws is a way to a choice, not one.
        if after is None or strategy.plainest(laid_out(after)) != strategy.plainest(laid_out(seen)):
            return ChosenPlan(usual)

    won, missed = [], []
    for layout in range(trial.size):
        if (yield from trial.after_plan(usual, layout)) == "win":
            won.append(layout)
        elif (yield from trial.now(layout)) == "win":
            missed.append(layout)
    best, needed = usual, 1 if trial.exact else max(trial.size * strategy.margin // LAYOUTS, 1)
    tried = {usual.ending}
    for opening in openings(seen):
        if len(missed) < needed or trial.work > _MOST_WORK * layouts:
            break
        plan = plan_from(seen, opening)
        yield
        if plan.ending in tried:
            continue
        tried.add(plan.ending)
        # The missed layouts first, since most plans fail on them too.
        spare = len(missed) - needed
        for layout in missed + won:
            spare -= (yield from trial.after_plan(plan, layout)) != "win"
            if spare < 0:
                break
        else:
            best, needed = plan, needed + spare + 1
    return ChosenPlan(best, None if best is usual else usual)


def _with_all_seen(seen: Seen, usual: Plan, trial: Trial) -> Generator[None, None, ChosenPlan]:
    """With nothing hidden, the solver knows no more than the player does."""
    if (yield from trial.after_plan(usual, 0)) == "win":
        return ChosenPlan(usual)
    solution = yield from solving(
        engine_of(seen.rules), laid_out(seen), seen.auto, nodes=_NODES_WITH_ALL_SEEN
    )
    return ChosenPlan(plan_from(seen, solution.line), usual) if solution.line else ChosenPlan(usual)
