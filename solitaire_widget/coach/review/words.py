"""What a review says: of a marked move, the cards first and then the counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Sequence
from itertools import takewhile

from ...core.advice import Reason, Sentences
from ...core.engine import engine_of
from ...core.moves import Move, is_routine, move_label
from ...core.rules import Rules
from ...core.tree import FAULTS, Node
from ..judge.rating import DOUBTFUL, Rating
from ..judge.reasons import NO_CAUSE
from ..judge.tips import Chance, tip_taught_by
from .card_uses import cards_moved, other_uses
from .decisions import MarkedMove

_MOST_HABITS, _MOST_NUMBERS = 2, 3


class Say(Sentences):
    # What became of the game, with the cards as they really lay.
    WON = "You won."
    WINNABLE = "The game can still be won."
    NO_SOLVER = "{game} has no solver, so no move is blamed."
    NEVER_WINNABLE = "This deal was never winnable."
    WINNABLE_UNTIL = "The game could be won until move {number} ({move})."
    WINNABLE_AFTER = "The game could still be won after move {number}."
    DEAL_WINNABLE = "The deal could be won."
    LOST_BY = "It was lost by move {number}."
    LOST_BETWEEN = "The game was lost between moves {first} and {last}. The solver could not tell just where."
    REST_UNKNOWN = "For the rest, the solver could not tell whether the game could be won."
    UNKNOWN = "The solver could not tell whether the game could be won."
    SOLVER_STILL_WINS = "Only the solver, which sees every card, found a win from where you stopped."
    SOLVER_UNTIL = "The solver, which sees every card, could still win until move {number}."
    DEPENDS = "Some cards were never named, so nothing more could be proved about winning."
    NAMED_ONLY = "*This review knew only the cards that were named, and judged you on what you could see.*"
    PEEKED = "*This review saw the hidden cards, but judged you on what you could see.*"

    # When the coach takes over.
    WAY_FORWARD = "**You stopped with a way forward still open.** The coach wins from there, without peeking."
    OPEN_WAY_FORWARD = "**You stopped with a way forward still open.** The coach wins from there."
    NO_WAY_FORWARD = "The coach does not win from where you stopped."
    COACH_WINS_DEAL = "The coach wins this deal, without peeking."
    COACH_LOSES_DEAL = "Playing by its tips alone, the coach does not win this deal either."
    FIND_THE_WAY = "You stopped here, but there is a way forward. What would you play?"
    NOW_FIND_IT = "Now find the move."
    NOT_THE_WAY = "That is not the coach's way forward."
    LOOK_AT = "Look at {card}."
    LOOK_IN_STOCK = "Think of the cards that you have seen in the stock."
    IN_THE_STOCK = "The way forward is a card that you have seen in the stock. Draw until it shows."
    ALSO_A_WAY = "The coach wins after this too. It would start with {move}."
    COACH_WINS = "From here the coach wins, without peeking."
    COACH_WON = "That is how the coach would have won."
    TURNED = "**The game turned at move {number} ({move}).**"
    COST = "Here it cost the game: the coach wins from the table before this move, and loses after it."
    WIN_KEEPS = "Its win keeps {kept} for {wanted}."
    NEVER_MOVES = "After your move, it never gets to play {card}."
    STUCK = "After your move, it gets stuck with {unseen:card} still unseen."

    # The marked moves together, and the tips.
    NO_MISTAKE = "No mistake was found in your play, and no move went against a tip."
    NO_OTHER_MISTAKE = "No mistake was found in the moves that you made."
    TO_WORK_ON = "To work on:"
    HABIT = "{habit} in {missed} of {chances:chance}, first at move {first}."
    SLIP = "{habit} at {numbers:move/moves} {numbers}."
    SLIPS = "{habit} at move {number}, and at {others:later move}."
    NO_TIP_BROKEN = "None of your moves went against the coach's tips."
    KEPT_TIP = "Well done: you had {chances:chance} to break this tip, and kept to it: “{advice}”"
    LIKE_THE_COACH = "Well done: {same} of your choices were just what the coach would play."
    THAT_MOVE = "That move was **{verdict}**."
    ONE_MISTAKE = "You made **1 mistake**, at move {number} ({move})."
    ONE_DOUBTFUL = "You made **1 doubtful move**, at move {number} ({move})."
    MISTAKES = "You made **{mistakes:mistake}**. The worst was move {number} ({move})."
    DOUBTFUL = "You made **{doubtful:doubtful move}**. The worst was move {number} ({move})."
    BOTH = (
        "You made **{mistakes:mistake}** and **{doubtful:doubtful move}**. "
        "The worst was move {number} ({move})."
    )
    ONLY_SUSPECTS = (
        "The coach played on from the few moves that looked worst, so it may have missed a mistake."
    )

    # A marked move.
    THIS_IS_BETTER = "This is better than your move."
    BETTER = "{better} was better."
    BETTER_TWIN = "It was better to play the other {better}."
    BETTER_USE = "It was better to keep {kept} for {wanted}."
    BETTER_WAIT = "It was better to leave {cards} alone for now, and {better}."
    BETTER_OTHER = "It was better to leave {cards} alone for now, and play {better}."
    BETTER_NOW = "It was better to play {better} before the {routine}."
    BETTER_ORDER = "It was better to play {better} first."
    LUCKY = "You were lucky: the game could still be won."
    LOST_HERE = "The game was lost here."
    LOST_ALREADY = "The game was lost already, but you could not know that."
    PROVED = "The solver has proved that the game can be won after this move, and not after yours."
    ALL_KNOWN = "The place of every card was known, so this was no matter of luck."
    COACH_COUNTS = (
        "With the unseen cards dealt {layouts} ways, the coach played on without peeking. "
        "It won {better_wins} after this move, and {wins} after yours."
    )
    SOLVER_COUNTS = (
        "With the unseen cards dealt {layouts} ways, the solver won {better_wins} "
        "after this move, and {wins} after yours."
    )

    # A move that lost the game, and is not marked.
    NO_COACH = "{game} has no coach to say whether that could be seen at the time."
    BROKE_A_TIP = "That move went against a tip."
    TOO_HARD = "The win was too hard for the coach to see, so that move is not blamed."
    LUCK_UNKNOWN = "The coach could not tell whether that was a mistake or bad luck."
    BAD_LUCK = "That was **bad luck**: it was a sound move on what you could see."
    TURNED_UP = "It turned up {cards}, and that spoiled it."
    HIDDEN_CARDS = "This is what the hidden cards held."
    WANTED_LATER = "The solver's win saves {kept} for {wanted}, which you had not seen."
    MISSED_CARD = "{move} would have kept the win. It turns up {cards}. You could not know that."
    NO_HIDDEN_CAUSE = "No single hidden card was found to be the cause."


_LUCK = {("win", "win"): Say.LUCKY(), ("win", "loss"): Say.LOST_HERE(), ("loss", "loss"): Say.LOST_ALREADY()}
"""By the outlook before a marked move and after it."""


def opening_of(plan: Sequence[Move]) -> Sequence[Move]:
    """A plan as far as its first move that does more than bring cards into view."""
    return plan[: len(list(takewhile(is_routine, plan))) + 1]


def _better(rating: Rating, cause: Reason | None) -> Reason:
    """What the better plan does with the cards of the move that was made."""
    played, first = rating.move, rating.better.moves[0]
    if not (cards := cards_moved(played)):
        return Say.BETTER_NOW(better=first, routine=played)
    # A whole win puts every card to some other use, most of them far too late to be the point.
    ahead = 1 if engine_of(rating.better.last_seen.rules).exact else None
    for kept, wanted in other_uses(played, rating.better.moves[:ahead]):
        # Advice to wait follows from any cause, but advice about a card only from one that points to it.
        if not (is_routine(first) and cause and str(wanted) not in cause.highlights):
            return Say.BETTER_USE(kept=kept, wanted=wanted)
    if move_label(first) == move_label(played):
        return Say.BETTER_TWIN(better=first)
    if first.card and (played in rating.better.moves[:ahead] or first.card in cards):
        return (
            Say.BETTER_ORDER(better=first)
            if played in rating.better.moves[:ahead]
            else Say.BETTER(better=first)
        )
    return (Say.BETTER_WAIT if is_routine(first) else Say.BETTER_OTHER)(cards=cards, better=first)


def comment_on(fault: MarkedMove, node: Node, cost: Reason | None) -> str:
    """What the move did, what it cost, and what to do instead."""
    rating = fault.rating
    outlooks = node.parent.annotation.outlook if node.parent else "", node.annotation.outlook
    better, luck = _better(rating, fault.cause), cost or _LUCK.get(outlooks)
    verdict = f"**{FAULTS[fault.mark].capitalize()}.** {(fault.cause or NO_CAUSE).then(better).text}"
    # The coach's win may keep just what the advice has said to keep.
    news = [part.text for part in luck.parts if part.facts != better.facts] if luck else []
    return "\n\n".join(filter(None, [verdict, " ".join(news)]))


def counts_of(rating: Rating) -> Reason | None:
    """Only if they are what the move is blamed on."""
    if rating.thrown_away < DOUBTFUL * rating.layouts:
        return None
    if engine_of(rating.better.last_seen.rules).exact:
        return Say.PROVED()
    code = (
        Say.ALL_KNOWN if rating.layouts == 1 else Say.COACH_COUNTS if rating.played_on else Say.SOLVER_COUNTS
    )
    return code(layouts=rating.layouts, wins=rating.wins, better_wins=rating.better_wins)


def summed_up(faults: dict[Node, MarkedMove], named: Node | None) -> Reason | None:
    """How many there were, and the costliest. One move may just have been `named`."""
    worst = worst_first(faults)[0]
    if list(faults) == [named]:
        told = faults[worst].mark == "?!" and faults[worst].rating.broken
        return None if told else Say.THAT_MOVE(verdict=FAULTS[faults[worst].mark])
    doubtful = sum(fault.mark == "?!" for fault in faults.values())
    if len(faults) == 1:
        code = Say.ONE_DOUBTFUL if doubtful else Say.ONE_MISTAKE
    else:
        code = Say.DOUBTFUL if doubtful == len(faults) else Say.BOTH if doubtful else Say.MISTAKES
    return code(mistakes=len(faults) - doubtful, doubtful=doubtful, number=worst.depth, move=worst.move)


def commonest_slips(chances: Sequence[Chance], marked: Container[Node]) -> dict[str, list[Node]]:
    """The most broken tips, with their moves. A tip that only marked moves broke is told of there."""
    missed = dict[str, list[Node]]()
    for chance in chances:
        if chance.missed:
            missed.setdefault(chance.tips[0], []).append(chance.node)
    untold = [tip for tip, nodes in missed.items() if any(node not in marked for node in nodes)]
    return {tip: missed[tip] for tip in sorted(untold, key=lambda tip: -len(missed[tip]))[:_MOST_HABITS]}


def named_among(slips: Sequence[Node]) -> Sequence[Node]:
    """The moves that the summary gives by number."""
    return slips if len(slips) <= _MOST_NUMBERS else slips[:1]


def to_work_on(rules: Rules, chances: Sequence[Chance], slips: dict[str, list[Node]]) -> Reason | None:
    """The commonest slips, in one line."""
    offered = Counter(chance.tips[0] for chance in chances)
    habits = [
        (Say.SLIP if named_among(nodes) == nodes else Say.HABIT)(
            tip,
            habit=tip_taught_by(rules, tip).habit,
            numbers=[node.depth for node in nodes],
            first=nodes[0].depth,
            missed=len(nodes),
            chances=offered[tip],
        )
        for tip, nodes in slips.items()
    ]
    return habits[0].after(Say.TO_WORK_ON()).then(*habits[1:]) if habits else None


def done_well(rules: Rules, chances: Sequence[Chance], same: int) -> Reason | None:
    """The tip that was kept to most, or else how many of the choices were the coach's."""
    offered = Counter(chance.tips[0] for chance in chances)
    broken = {tip for chance in chances if chance.missed for tip in chance.tips}
    for tip, times in offered.most_common():
        if tip not in broken and times > 1:
            return Say.KEPT_TIP(chances=times, advice=tip_taught_by(rules, tip).advice)
    return Say.LIKE_THE_COACH(same=same) if same > 1 else None


def worst_first(faults: dict[Node, MarkedMove]) -> list[Node]:
    return sorted(faults, key=lambda node: (faults[node].mark == "?!", -faults[node].cost))
