"""A short proof that a position is lost: a few cards that each wait for what one of them covers.

A card that is face down, or is the deepest face up, is never carried by a run. So the cards under it stay
covered until it moves itself, and if no card of a knot can be the first to move, none ever does.
"""

from __future__ import annotations

from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from ....core.advice import Reason
from ....core.cards import KING, Card, card_of
from ...columns.building import PARENTS
from ...columns.foundations import on_foundation
from ...columns.piles import column_of
from ..position import Position
from .plans import card_on
from .sentences import Say

# A longer proof is true, but too long to follow.
_MOST_CARDS, _MOST_STEPS = 3, 4


class _Proof(NamedTuple):
    steps: tuple[Reason, ...] = ()
    buried: tuple[Card, ...] = ()
    """The cards that it relies on staying covered."""

    def joined(self, other: _Proof) -> _Proof:
        return _Proof(self.steps + other.steps, self.buried + other.buried)


class _Suppose:
    """What follows for as long as some cards have not moved."""

    def __init__(self, position: Position, take_back: bool, still: Collection[Card]) -> None:
        self._position, self._take_back = position, take_back
        self.covers = {
            under: card
            for column in position.columns
            for depth, card in reversed(list(enumerate(column)))
            if card in still
            for under in column[:depth]
        }

    def stuck(self, card: Card) -> _Proof | None:
        lower = self._lower(card)
        if lower is None or (proof := self._no_place(card)) is None:
            return None
        return _Proof((Say.KNOT_NEEDS(card=card, parents=PARENTS[card], lower=lower),), (lower,)).joined(
            proof
        )

    def _lower(self, card: Card) -> Card | None:
        """A covered card that must reach the foundation before this one."""
        lower = (card_of(rank, card & 3) for rank in range(card.rank - 1, 0, -1))
        return next((other for other in lower if other in self.covers), None)

    def _no_place(self, card: Card) -> _Proof | None:
        if card.rank == KING:
            return None
        one, two = PARENTS[card]
        first, second = self._closed(one, two), self._closed(two, one)
        return first.joined(second) if first and second else None

    def _may_come_in(self, card: Card) -> bool:
        position = self._position
        return column_of(position, card) is None and (self._take_back or not on_foundation(position, card))

    def _closed(self, card: Card, twin: Card) -> _Proof | None:
        """Why nothing new can ever go on a card."""
        position = self._position
        if card in self.covers:
            return _Proof((), (card,))
        if on_foundation(position, card) and not self._take_back:
            return _Proof((Say.KNOT_GONE(card=card),))
        index = column_of(position, card)
        if index is None:
            # Twins need the same cards, so one sentence serves both.
            outside = tuple(filter(self._may_come_in, sorted((card, twin))))
            proof = self._no_place(card)
            return proof and _Proof((Say.KNOT_OUTSIDE(cards=outside, parents=PARENTS[card]),)).joined(proof)
        held = card_on(position, card) if card in position.columns[index][position.hidden[index] :] else None
        if held and twin in self.covers and (lower := self._lower(held)):
            return _Proof((Say.KNOT_TAKEN(card=card, cover=held, twin=twin, lower=lower),), (twin, lower))
        return None


def knot(position: Position, take_back: bool) -> Reason | None:
    columns = zip(position.columns, position.hidden, strict=True)
    suspects = [card for column, down in columns for card in column[1 : down + 1]]
    # Every knot lies among the cards that are left when those that could move are struck out.
    while True:
        suppose = _Suppose(position, take_back, suspects)
        if (still := [card for card in suspects if suppose.stuck(card)]) == suspects:
            break
        suspects = still
    for size in range(1, _MOST_CARDS + 1):
        found = [_told(_Suppose(position, take_back, cards), cards) for cards in combinations(suspects, size)]
        if any(found):
            return min(filter(None, found), key=lambda reason: (len(reason.rest), len(reason.highlights)))
    return None


def _told(suppose: _Suppose, cards: tuple[Card, ...]) -> Reason | None:
    whole = _Proof()
    for card in cards:
        if (proof := suppose.stuck(card)) is None:
            return None
        whole = whole.joined(proof)
    steps, buried = list(dict.fromkeys(whole.steps)), list(dict.fromkeys(whole.buried))
    if len(steps) > _MOST_STEPS:
        return None
    covers: list[Reason] = []
    for card in cards:
        if under := [other for other in buried if suppose.covers[other] is card]:
            covers.append((Say.KNOT_COVERS_TOO if covers else Say.KNOT_COVERS)(card=card, buried=under))
    arrows = [(card, parent) for card in cards for parent in PARENTS[card] if parent in buried]
    never = Say.KNOT_NEVER(arrows=arrows, highlights=[*cards, *buried], cards=cards)
    return never.after(*steps, *covers)
