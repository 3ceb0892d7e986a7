"""What is said of a player's record and habits."""

from __future__ import annotations

from ...core.advice import Reason, Sentences, Tip
from ...core.engine import engine_of
from .ranking import CommonHabit, Habit, Mended, Standing


class Say(Sentences):
    RESULTS = "You won {won} of {played:game}."
    COACH = "On the same {played:deal/deals} the coach won {coach_won}."
    CUT_SHORT = "In {deals:deal} it came to a card that was never named, so it may have won more."
    HELPED = "That leaves out {helped:win} with help."
    STOPPED = "In {stopped:game} you stopped where the coach would still have won."

    STREAKS = "Your best run is {best:win} in a row{streak:|, and you have won your last _}."
    NOT_OWN = "{games:game} {games:is/are} left out, since help or a program made every move."
    NO_GAMES = "There are no games to look at. To find your habits, it takes {needed} of one solitaire."

    HABIT = "{habit} in {missed} of {chances:chance}."
    COST = "That costs about {cost:win} in 100."
    MENDED = "You have mended a habit. {habit} in {missed} of {chances:chance}, but lately in {now} of {of}."

    TOO_FEW = "To find your habits, the coach needs {needed:more game} of {game}."
    NO_HABIT = "No costly habit shows in your {played:game} of {game}."
    NO_TIPS = "{game} has no tips, so there are no habits to find."


def tip_of(habit: Habit | CommonHabit) -> Tip:
    strategy = engine_of(habit.rules).strategy
    assert strategy is not None
    return next(tip for tip in strategy.tips.values() if tip.lesson == habit.tip)


def about_results(standing: Standing) -> Reason:
    played, helped, stopped = standing.played, standing.helped, standing.stopped_early
    return Say.RESULTS(won=standing.won, played=played).then(
        Say.HELPED(helped=helped) if helped else None,
        Say.COACH(played=played, coach_won=standing.coach_won)
        if engine_of(standing.rules).strategy
        else None,
        Say.CUT_SHORT(deals=standing.coach_cut_short) if standing.coach_cut_short else None,
        Say.STOPPED(stopped=stopped) if stopped else None,
    )


def about_streaks(standing: Standing) -> Reason | None:
    return (
        Say.STREAKS(best=standing.best_streak, streak=standing.streak if standing.streak > 1 else 0)
        if standing.best_streak > 1
        else None
    )


def about_habit(habit: Habit) -> Reason:
    deed = Say.HABIT(habit.tip, habit=tip_of(habit).habit, missed=habit.missed, chances=habit.chances)
    return deed.then(Say.COST(cost=round(habit.cost)))


def about_mended(mended: Mended) -> Reason:
    earlier, lately = mended
    return Say.MENDED(
        earlier.tip,
        habit=tip_of(earlier).habit,
        missed=earlier.missed,
        chances=earlier.chances,
        now=lately.missed,
        of=lately.chances,
    )


def about_no_habit(standing: Standing) -> Reason:
    """Why a standing has none."""
    engine = engine_of(standing.rules)
    if not (engine.strategy and engine.strategy.tips):
        return Say.NO_TIPS(game=engine.title)
    if standing.needed:
        return Say.TOO_FEW(needed=standing.needed, game=engine.title)
    return Say.NO_HABIT(played=standing.played, game=engine.title)
