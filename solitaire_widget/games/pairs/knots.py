"""A knot: cards that must go, each of which waits for a partner that one of them covers.

None of them can be the first to go, so a knot proves that the game is lost. A card that can never meet a
partner is a knot of one.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from ...core.cards import KING, Card

Covers = Mapping[Card, Collection[Card]]
"""For each card that must go to win, all the cards that must go before it."""
Partners = Mapping[Card, Sequence[Card]]
"""For each of those, the cards left that it might pair with if nothing were covered."""

# A longer knot is true, but too long to follow.
_MOST_CARDS = 4


class Wait(NamedTuple):
    """Why one card of a knot cannot go first. It has fewer `free` partners than `needy` cards."""

    card: Card
    needy: tuple[Card, ...]
    """The card, and those of its rank that must go before it."""
    free: tuple[Card, ...]
    under: Mapping[Card, tuple[Card, ...]]
    """Its partners that are covered, by the card of the knot that covers them."""
    over: tuple[Card, ...]
    """Its partners that cover it, and so have gone before it is available."""
    promised: tuple[Card, Card] | None = None
    """A card and the only partner that it can meet, if the knot depends on their going together."""


def find_knot(covers: Covers, partners: Partners) -> tuple[Wait, ...]:
    """A knot of few cards, or nothing. That none is found does not mean that the game can be won."""
    if knot := _knot(covers, partners):
        return knot
    for card in covers:
        meets = [other for other in partners.get(card, ()) if _can_meet(covers, card, other)]
        wanted = len(meets) == 1 and len(partners.get(meets[0], ())) != 1
        if wanted and (knot := _knot(covers, _promising(partners, card, meets[0]))):
            return (knot[0]._replace(promised=(card, meets[0])), *knot[1:])
    return ()


def _can_meet(covers: Covers, one: Card, other: Card) -> bool:
    return other not in covers[one] and one not in covers.get(other, ())


def _promising(partners: Partners, *couple: Card) -> Partners:
    """With two cards kept for each other."""
    return {
        card: [other for other in others if (card in couple) == (other in couple)]
        for card, others in partners.items()
    }


def _knot(covers: Covers, partners: Partners) -> tuple[Wait, ...]:
    needy = {
        card: (*(other for other in over if other.rank == card.rank), card)
        for card, over in covers.items()
        if card.rank != KING
    }
    meets = {
        card: [
            partner
            for partner in dict.fromkeys(partner for one in group for partner in partners[one])
            if any(_can_meet(covers, one, partner) for one in group)
        ]
        for card, group in needy.items()
    }

    def free(card: Card, knot: set[Card]) -> tuple[Card, ...]:
        return tuple(partner for partner in meets[card] if knot.isdisjoint(covers.get(partner, ())))

    def waiting(knot: set[Card]) -> set[Card]:
        return {card for card in knot if len(free(card, knot)) < len(needy[card])}

    def wait(card: Card, knot: Sequence[Card]) -> Wait:
        reachable = free(card, set(knot))
        under: dict[Card, tuple[Card, ...]] = {}
        over = []
        for partner in dict.fromkeys(partner for one in needy[card] for partner in partners[one]):
            if partner in reachable:
                continue
            if partner in covers[card]:
                over.append(partner)
            else:
                cover = next(other for other in (card, *knot) if other in covers[partner])
                under[cover] = (*under.get(cover, ()), partner)
        return Wait(card, needy[card], reachable, under, tuple(over))

    stuck = set(needy)
    while (fewer := waiting(stuck)) != stuck:
        stuck = fewer
    # Every knot is among these. Look at all the small ones, but at larger ones only where play would stop.
    cards = sorted(stuck, key=lambda card: (len(needy[card]), len(covers[card]), card))
    front = [card for card in cards if stuck.isdisjoint(covers[card])]
    larger = (combinations(front, size) for size in range(3, _MOST_CARDS + 1))
    for knot in chain(combinations(cards, 1), combinations(cards, 2), *larger):
        if len(waiting(set(knot))) == len(knot):
            return tuple(wait(card, knot) for card in knot)
    return ()
