"""How good a move is, beside the judge's choice."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple

from ...core.advice import Reason
from ...core.engine import engine_of
from ...core.moves import Move, is_routine
from ...core.referee import Seen
from .chance import beyond_chance
from .choice import LAYOUTS, choose
from .plans import Plan, openings, plan_from, planning, seen_after
from .tips import broken_tips
from .trial import Trial

Verdict = Literal["best", "fine", "doubtful", "mistake", "can't tell"]
BLAMED = ("doubtful", "mistake")

DOUBTFUL, MISTAKE = 0.1, 0.2
"""The share of the layouts that a move must be proved to throw away."""
# Blame needs a proved loss, which takes longer to find than a win.
_EFFORT_TO_BLAME = 4


class Rating(NamedTuple):
    move: Move
    verdict: Verdict
    plan: Plan
    """The move, and the best that was found to follow it until a new card shows."""
    wins: int
    layouts: int
    better: Plan
    """What it was measured against: nearly always the judge's choice."""
    better_wins: int
    thrown_away: int = 0
    """The layouts that `better` wins and the move is proved to lose, less those the other way round."""
    played_on: bool = False
    """Whether the wins are a quick player's. Then only a gap too large for chance counts as thrown away."""
    broken: Sequence[Reason] = ()
    """The tips that it goes against. Only `judge` looks for them."""


def rate(seen: Seen, move: Move, layouts: int = LAYOUTS) -> Generator[None, None, Rating]:
    """By the counts on one set of layouts."""
    trial = Trial(seen, layouts, 0)
    best = (yield from choose(seen, layouts)).plan
    if best.moves[:1] == (move,):
        plan = best if engine_of(seen.rules).exact else (yield from _best_after(seen, best, trial, layouts))
        wins = len((yield from won_by(plan, trial)))
        return Rating(move, "best", plan, wins, trial.size, plan, wins, 0, trial.plays_on)
    plan = yield from planning(seen, (move,))
    strategy = engine_of(seen.rules).strategy
    if strategy and strategy.exact and strategy.is_harmless(seen, move) and (yield from won_by(best, trial)):
        return Rating(move, "fine", plan, 1, 1, best, 1)
    if best.moves and (yield from _falls_short(plan, best, trial)):
        plan = yield from _best_after(seen, plan, trial, layouts)
    if _only_looks(best) and plan.shows and not _only_looks(plan):
        best = yield from _best_commitment(seen, plan, trial)
    return (yield from _compare(plan, best, trial))


def confirm(seen: Seen, rating: Rating, layouts: int = 60, batch: int = 1) -> Generator[None, None, Rating]:
    """The same two plans on other layouts, since picking the best of many counts flatters it."""
    if rating.verdict == "best":
        return rating
    return (yield from _compare(rating.plan, rating.better, Trial(seen, layouts, batch)))


def judge(seen: Seen, move: Move, layouts: int = LAYOUTS) -> Generator[None, None, Rating]:
    """The verdict that a player is given, by Compare moves and by Review alike.

    Blame by the counts stands as far as other layouts bear it out. A move against a tip is at best doubtful.
    """
    rating = yield from rate(seen, move, layouts)
    if rating.verdict in BLAMED:
        rating = rating._replace(verdict=borne_out(rating, (yield from confirm(seen, rating))))
    if rating.verdict == "best" or rating.wins > rating.better_wins:
        return rating
    broken = yield from broken_tips(seen, move)
    return rating._replace(
        broken=broken, verdict="doubtful" if broken and rating.verdict not in BLAMED else rating.verdict
    )


def borne_out(first: Rating, second: Rating) -> Verdict:
    """The milder verdict on a move that `first` blames."""
    if second.verdict not in BLAMED:
        return "can't tell"
    return first.verdict if second.verdict == "mistake" else "doubtful"


def won_by(plan: Plan, trial: Trial) -> Generator[None, None, set[int]]:
    won = set()
    for layout in range(trial.size):
        if (yield from trial.after_plan(plan, layout)) == "win":
            won.add(layout)
    return won


def _falls_short(plan: Plan, best: Plan, trial: Trial) -> Generator[None, None, bool]:
    return len((yield from won_by(plan, trial))) + 1 < len((yield from won_by(best, trial)))


def _best_after(seen: Seen, plan: Plan, trial: Trial, layouts: int) -> Generator[None, None, Plan]:
    """A move must not be blamed for what the tips would do next, if something better is there."""
    after = seen_after(seen, plan.moves[0])
    if after is None:
        return plan
    rest = (yield from choose(after, layouts)).plan
    other = rest._replace(moves=(plan.moves[0], *rest.moves))
    return other if len((yield from won_by(other, trial))) > len((yield from won_by(plan, trial))) else plan


def _only_looks(plan: Plan) -> bool:
    """Whether a plan ends in a look at a new card that costs nothing, and so only puts the choice off."""
    strategy = engine_of(plan.last_seen.rules).strategy
    if not (strategy and plan.shows):
        return False
    return is_routine(plan.moves[-1]) and strategy.is_harmless(plan.last_seen, plan.moves[-1])


def _best_commitment(seen: Seen, plan: Plan, trial: Trial) -> Generator[None, None, Plan]:
    """A risk that must be taken some time is measured against the other risks, not against waiting."""
    best, most = plan, len((yield from won_by(plan, trial)))
    for opening in openings(seen):
        other = plan_from(seen, opening)
        if not _only_looks(other) and (wins := len((yield from won_by(other, trial)))) > most:
            best, most = other, wins
    return best


def _compare(plan: Plan, better: Plan, trial: Trial) -> Generator[None, None, Rating]:
    move, size = plan.moves[0], trial.size
    mine, theirs = (yield from won_by(plan, trial)), (yield from won_by(better, trial))
    rating = Rating(move, "fine", plan, len(mine), size, better, len(theirs), 0, trial.plays_on)
    if trial.plays_on and not trial.exact:
        return _by_playing_on(rating, len(theirs - mine), len(mine - theirs))
    if engine_of(plan.last_seen.rules).exact and not mine:
        return (yield from _by_proof(rating, trial))
    if len(theirs) - len(mine) < DOUBTFUL * size:
        return (
            rating
            if mine or (yield from _mostly_lost(move, trial))
            else rating._replace(verdict="can't tell")
        )
    lost = 0
    for layout in sorted(theirs - mine):
        lost += (yield from trial.solved_after(move, layout, _EFFORT_TO_BLAME)) == "loss"
    thrown_away = lost - len(mine - theirs)
    verdict: Verdict = "can't tell"
    if thrown_away >= DOUBTFUL * size:
        # A move that loses whatever the unseen cards are is a mistake, even where the chances were slim.
        verdict = (
            "mistake" if thrown_away >= MISTAKE * size or (not mine and lost == len(theirs)) else "doubtful"
        )
    return rating._replace(verdict=verdict, thrown_away=thrown_away)


def _by_proof(rating: Rating, trial: Trial) -> Generator[None, None, Rating]:
    """With nothing hidden, a mistake is a proved loss where there was a proved win."""
    outcome = yield from trial.solved_after(rating.move, 0, _EFFORT_TO_BLAME)
    if outcome == "win":
        return rating._replace(wins=1)
    if outcome == "loss" and rating.better_wins:
        return rating._replace(verdict="mistake", thrown_away=1)
    lost_anyway = outcome == "loss" and (yield from trial.now(0)) == "loss"
    return rating if lost_anyway else rating._replace(verdict="can't tell")


def _by_playing_on(rating: Rating, ahead: int, behind: int) -> Rating:
    """The better plan alone won `ahead` layouts, and the move alone won `behind`."""
    gap, enough = ahead - behind, DOUBTFUL * rating.layouts
    if gap >= enough and beyond_chance(ahead, behind):
        verdict: Verdict = "mistake" if gap >= MISTAKE * rating.layouts else "doubtful"
        return rating._replace(verdict=verdict, thrown_away=gap)
    # With hardly a win on either side, no gap could have shown.
    level = gap < enough <= max(rating.wins, rating.better_wins)
    return (
        rating
        if level or rating.plan.ending == rating.better.ending
        else rating._replace(verdict="can't tell")
    )


def _mostly_lost(move: Move, trial: Trial) -> Generator[None, None, bool]:
    """Whether no wins means that there are none, and not that the solver gave up."""
    lost = 0
    for layout in range(trial.size):
        lost += (yield from trial.solved_after(move, layout)) == "loss"
    return lost * 2 >= trial.size
