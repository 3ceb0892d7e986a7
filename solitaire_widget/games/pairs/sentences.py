"""What the coaches of all the games of pairs can say."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core.advice import Cause, Reason, Sentences
from ...core.cards import Card
from ...core.moves import Move
from ...core.words import a_rank, rank_word

MOST_NAMED = 3
"""More moves than this are too many to follow in a sentence."""


class Some(NamedTuple):
    """So many cards of a rank: `a 6`, `two 6s`, `no aces`."""

    number: int
    rank: int
    unseen: bool = False
    """Whether they stand in a list for cards that have not shown: `two 6s in the stock`."""
    in_doubt: bool = False
    """Whether those may be in the waste instead, or gone, since some cards there were never named."""


class PairSentences(Sentences):
    """A blank may hold `Some`, or phrases, which are codes with no full stop."""

    @classmethod
    def word(cls, fact: Any, form: str) -> str:
        if isinstance(fact, Some):
            if form:
                return super().word(fact.number, form)
            several = f"{('no', '', 'two', 'three', 'four')[fact.number]} {rank_word(fact.rank)}s"
            some = a_rank(fact.rank) if fact.number == 1 else several
            if fact.in_doubt:
                return f"{'perhaps' if fact.number == 1 else 'up to'} {some} among the unknown cards"
            return some + " in the stock" * fact.unseen
        if form == "clauses":
            *others, last = (cls.word(clause, "") for clause in fact)
            return f"{', '.join(others)}, and {last}" if others else last
        return super().word(fact, form or "clause" * isinstance(fact, Reason))


class Shared(PairSentences):
    NO_PAIR = "{move}: no two available cards add up to 13."

    BURIES = "Drawing {would:buries|would bury} {card} in the waste{last:|, with no redeal left}."
    STRANDS = (
        "{move} {would:leaves|would leave} {cards} with no way to go{promised:| that can still win}"
        "{then:|, if you go on with _}."
    )
    COULD_GO = "{card} could have gone {partner:alone|with _} {first:at once|after _}."
    COULD_GO_LATER = (
        "{card} could have gone {partner:alone|with _} after {number:removal}, starting with {start}."
    )

    LOST = "This game can't be won."
    NO_MOVE_WINS = "No move can win now."
    PROMISED = "{partner} must be kept for {card}, which can meet no other partner."
    NEEDS_ONE = "{card} needs {partner}, which is under {cover}."
    NEEDS = "{now:|now }{cards} {cards:needs/need} {wanted}{source:| _}, but {obstacles:clauses}."
    UNDER = "{cards} {cards:is/are} under {cover}"
    OVER = "{cards} must go before {card} is uncovered"
    IN_REACH = "only {cards} {cards:is/are} within reach"
    NONE_LEFT = "none is left"
    NEEDS_THE_SAME = "{card} waits for the same cards as {other}."
    NONE_FIRST = "So {over_two:neither|none of them} can go first."


def cause(code: Sentences, move: Move, detail: Reason, **facts: Any) -> Cause:
    """`code` says what a move does, or `would` do. `detail` follows it, and gives the tip and the drawing."""
    made, passed_over = (code(detail.tip, move=move, would=would, **facts) for would in (False, True))
    return Cause(detail.after(made), passed_over)


def pointing(*cards: Card | None) -> dict[str, Any]:
    """A reason's drawing: these cards, with an arrow from the first to the second."""
    shown = [card for card in cards if card]
    return {"highlights": shown, "arrows": [shown[:2]] if shown[1:] else []}


def could_go(tip: str, card: Card, partner: Card | None, first: Sequence[Move]) -> Reason:
    """How a better plan takes a card, after its `first` removals."""
    drawing = pointing(card, partner)
    if len(first) > MOST_NAMED:
        return Shared.COULD_GO_LATER(
            tip, card=card, partner=partner, number=len(first), start=first[0], **drawing
        )
    return Shared.COULD_GO(tip, card=card, partner=partner, first=tuple(first), **drawing)
