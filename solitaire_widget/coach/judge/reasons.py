"""The judge's findings as reasons. The game's strategy supplies the cards."""

from __future__ import annotations

from ...core.advice import Reason, Sentences
from ...core.engine import engine_of
from ...core.moves import is_routine
from ...core.referee import Seen
from ...core.rules import Rules
from .choice import ChosenPlan
from .plans import Plan, moves_in, plan_from, turn_to_unnamed
from .rating import BLAMED, DOUBTFUL, Rating
from .tips import tip_taught_by


class Say(Sentences):
    NO_HINTS = "There are no hints for {game}."
    TO_UNNAMED = "{move}: some cards of the stock or the waste are not named yet, and one may help."
    NO_CAUSE = "No single cause was found in the cards."
    AGAINST_TIP = "The tip to remember: “{advice}”"

    # When the solver's wins are counted.
    NO_WIN = "The solver found no win from here, however it dealt the unseen cards."
    TIPS_WOULD_TRY = "The tips would try this:"
    NO_WORSE = "This move is no worse than the others."
    UNPROVED = "The solver could not prove that this is worse, or that it is as good."
    LOSES_GAMES = "It loses games that {better} keeps."
    SAME_RISK = "It takes a risk, but no more than the other moves do. Looking at more cards first is free."
    AS_OFTEN = "The solver wins at least as often after this. The best move is only the usual choice."
    NEARLY_AS_OFTEN = "The solver wins nearly as often after this as after the best move."

    # When no card is hidden.
    LOSES = "{move} loses the game."
    STILL_WINS = "The game can still be won after this."
    UNDECIDED = "The solver could not tell whether this keeps a win."

    # When the coach plays on.
    WON_NONE = "The coach played on from here, and won none of its games. It would try this:"
    WON_LESS = "The coach won clearly more often after {better}."
    SAME_TABLE = "The coach plays on from this to the same table as from the best move."
    WON_TOO_FEW = "The coach played on, and won too few games to tell this from the best move."
    MAY_BE_CHANCE = "The coach played on, and won less often after this. But that could be chance."
    WON_AS_OFTEN = (
        "The coach played on, and won at least as often after this. The best move is its usual choice."
    )
    WON_NEARLY_AS_OFTEN = "The coach played on, and won nearly as often after this as after the best move."


NO_CAUSE = Say.NO_CAUSE()


def for_choice(seen: Seen, choice: ChosenPlan) -> Reason:
    engine = engine_of(seen.rules)
    if engine.strategy is None:
        return Say.NO_HINTS(game=engine.title)
    if not choice.plan.moves:
        return engine.strategy.why_no_move(seen, moves_in(seen))
    if choice.plan.shows and all(map(is_routine, choice.plan.moves)) and turn_to_unnamed(seen):
        return Say.TO_UNNAMED(move=choice.plan.moves[0])
    overruled = choice.overruled.moves if choice.overruled else ()
    return engine.strategy.why_best(seen, moves_in(seen), choice.plan.moves, overruled)


def cause_of(seen: Seen, rating: Rating) -> Reason | None:
    """Why a doubtful move or a mistake is worse, in cards that the player could see."""
    strategy = engine_of(seen.rules).strategy
    cause = strategy.why_worse(seen, rating.plan.moves, rating.better.moves) if strategy else None
    if not cause and strategy and strategy.exact and rating.verdict == "mistake":
        cause = Say.LOSES(move=rating.move).then(NO_CAUSE)
    if not rating.broken:
        return cause
    broken = rating.broken[0]
    # Under one tip they tell one story twice, and the cause is the one that leads on to the better move.
    if cause and cause.tip == broken.tip:
        return against_tip(seen.rules, cause)
    return against_tip(seen.rules, broken.then(cause if cause and cause.text != broken.text else None))


def against_tip(rules: Rules, broken: Reason) -> Reason:
    return broken.then(Say.AGAINST_TIP(advice=tip_taught_by(rules, broken.tip).advice))


def for_plan(seen: Seen, plan: Plan) -> Reason:
    """What a hint would say of it."""
    usual = plan_from(seen)
    return for_choice(seen, ChosenPlan(plan, None if plan.ending == usual.ending else usual))


def for_rating(seen: Seen, rating: Rating, choice: ChosenPlan) -> Reason:
    if engine_of(seen.rules).exact and rating.verdict != "mistake":
        return _for_exact(seen, rating, choice)
    if rating.verdict == "best":
        hopeless = Say.WON_NONE() if rating.played_on else Say.NO_WIN().then(Say.TIPS_WOULD_TRY())
        reason = for_choice(seen, choice)
        return reason if rating.wins else hopeless.then(reason)
    if rating.verdict in BLAMED:
        counts = (Say.WON_LESS if rating.played_on else Say.LOSES_GAMES)(better=rating.better.moves[0])
        return cause_of(seen, rating) or counts.then(NO_CAUSE)
    if rating.played_on:
        return _for_playing_on(rating)
    if rating.verdict == "can't tell":
        return Say.UNPROVED()
    if not (rating.wins or rating.better_wins):
        return Say.NO_WIN().then(Say.NO_WORSE())
    if choice.plan.moves[:1] != rating.better.moves[:1]:
        return Say.SAME_RISK()
    return Say.AS_OFTEN() if rating.wins >= rating.better_wins else Say.NEARLY_AS_OFTEN()


def _for_exact(seen: Seen, rating: Rating, choice: ChosenPlan) -> Reason:
    if rating.verdict == "best":
        return for_choice(seen, choice)
    outcome = Say.STILL_WINS() if rating.wins else Say.UNDECIDED()
    return against_tip(seen.rules, rating.broken[0].then(outcome)) if rating.broken else outcome


def _for_playing_on(rating: Rating) -> Reason:
    if rating.plan.ending == rating.better.ending:
        return Say.SAME_TABLE()
    if max(rating.wins, rating.better_wins) < DOUBTFUL * rating.layouts:
        return Say.WON_TOO_FEW()
    if rating.verdict == "can't tell":
        return Say.MAY_BE_CHANCE()
    return Say.WON_AS_OFTEN() if rating.wins >= rating.better_wins else Say.WON_NEARLY_AS_OFTEN()
