"""What a draw or a redeal is for, when the plan goes on through cards that have been seen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....core.advice import Reason
from ....core.cards import Card
from ....core.moves import Move
from ...pairs.moves import removed_by
from ..position import Position, Seen
from ..referee import RowsReferee
from .cards_left import cards_left
from .sentences import Say

_MOST_ON_THE_WAY = 2


def turn_for(referee: RowsReferee, seen: Seen, plan: Sequence[Move], tip: str) -> Reason | None:
    """None if the plan has no removal, or its first could be made now. `plan` may leave out later draws."""
    known: Any = seen[:5]
    start, left = Position(*known), cards_left(seen)
    removals, ready = [move for move in plan if move.card], referee.available(start)
    if not removals or not (wanted := [card for card in removed_by(removals[0]) if card not in ready]):
        return None
    first, partners = removals[0], [card for card in removed_by(removals[0]) if card in ready]
    if left.in_pyramid(first):
        return Say.TURN_TO(tip, move=plan[0], card=wanted[0], cleared=partners[0])
    code = Say.TURN_TO_PAIR if first.other else Say.TURN_TO_KING
    reason = code(tip, move=plan[0], cards=wanted, partner=partners)

    # That clears nothing from the pyramid, so the card that matters is the next that does.
    at, goal = next(((at, move) for at, move in enumerate(removals) if left.in_pyramid(move)), (0, first))
    outside = [card for card in removed_by(goal) if card not in left.in_pyramid(goal)]
    if not (0 < at <= _MOST_ON_THE_WAY and outside):
        return reason
    card, cleared, position = outside[0], left.in_pyramid(goal)[0], start
    passed: set[Card] = set()
    for move in removals[:at]:
        position, offered = _turned_to(referee, position, removed_by(move))
        position, passed = referee.apply(position, move), passed | offered
    if card not in _turned_to(referee, start, [card])[1]:
        return reason.then(Say.REACHES(first=removals[:at], card=card, cleared=cleared))
    if card in passed:
        return reason
    return Say.TURN_TO(tip, move=plan[0], card=card, cleared=cleared).then(
        Say.ON_THE_WAY(first=removals[:at])
    )


def _turned_to(referee: RowsReferee, position: Position, cards: Sequence[Card]) -> tuple[Position, set[Card]]:
    """Turn the stock until the cards are available, or it brings nothing new. Also all that was available."""
    offered, met = set(), set()
    while position not in met:
        met.add(position)
        offered.update(ready := referee.available(position))
        for move in referee.stock_moves(position) if set(cards) - set(ready) else ():
            position = referee.apply(position, move)
    return position, offered
