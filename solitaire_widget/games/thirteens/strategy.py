"""Thirteens has no strategy. The hint finds a move, and says that any other would do."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...core.advice import Advice, Common, Reason, Sentences, Strategy
from ...core.moves import Move
from .referee import Position, Seen, ThirteensReferee


class Say(Sentences):
    KING = "{card} is worth 13 by itself, so it goes alone."
    PAIR = "{card} and {other} make a pair: {low} + {high} is 13."
    ANY_MOVE = "Any other move is as good."
    ALL_LUCK = "Thirteens is all luck: no choice changes whether you win."
    LOOK = "Look at the cards that are left."
    STOPS_AT = "In any order, play stops with {cards} face up, or cards of the same ranks."
    FACE_UP = "The face-up cards are {cards}."
    NO_PAIR = "No two of them add up to 13, and none is a king."
    LEFT_IN_STOCK = "That leaves {number:card} in the stock."


class ThirteensStrategy(Strategy[Seen]):
    all_luck = Say.ALL_LUCK().text

    def __init__(self, referee: ThirteensReferee) -> None:
        self._referee, self.tips = referee, {}

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Advice:
        if not any(seen.places):
            return Advice(None, Common.WON())
        if not moves:
            return Advice(None, Say.LOOK().then(Say.NO_PAIR(), Say.ALL_LUCK()))
        card, other = moves[0].card, moves[0].other
        assert card is not None
        why = (
            Say.PAIR(card=card, other=other, low=card.rank, high=other.rank) if other else Say.KING(card=card)
        )
        return Advice(moves[0], why.then(Say.ANY_MOVE(), Say.ALL_LUCK()) if moves[1:] else why)

    def is_harmless(self, seen: Seen, move: Move) -> bool:
        return True

    def why_lost(self, position: Position) -> Reason | None:
        line, end = self._referee.played_out(position)
        if not (left := self._referee.available(end)):
            return None
        shown = [card for card in left if card in position.places]
        reason = (Say.STOPS_AT if line else Say.FACE_UP)(cards=sorted(left), highlights=shown)
        return reason.then(Say.NO_PAIR(), Say.LEFT_IN_STOCK(number=len(end.stock)) if end.stock else None)
