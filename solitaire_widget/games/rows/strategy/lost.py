"""Proofs that a pyramid cannot be cleared, whatever the order of the stock: too few partners, or a knot."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from ....core.advice import Reason
from ....core.cards import KING, Card
from ...pairs.discard import has_unnamed
from ...pairs.knots import Knot, find_knot, knot_reason
from ...pairs.sentences import Shared, Some
from ..position import Seen
from .cards_left import CardsLeft, cards_left, known_talon
from .sentences import Say

LAST_PARTNER = "pyramid/last-partner"


def _short_cards(left: CardsLeft) -> tuple[Card, ...]:
    """The fewest pyramid cards of one rank that have too few partners between them, or none."""
    for size in range(1, 5) if not left.pairs else ():
        for rank in range(1, KING):
            for cards in combinations(left.of_rank(rank), size):
                if len({partner for card in cards for partner in left.partners(card)}) < size:
                    return cards
    return ()


def as_shown(seen: Seen, cards: Sequence[Card], most: int = 4) -> list[Card | Some]:
    """Cards of one rank. Those that have not shown are only counted, up to `most`."""
    shown = {*known_talon(seen), *(card for row in seen.rows for card in row)}
    facts: list[Card | Some] = [card for card in cards if card in shown]
    if hidden := len(cards) - len(facts):
        in_doubt = has_unnamed(known_talon(seen) + seen.discard)
        facts.append(Some(min(hidden, most), cards[0].rank, unseen=True, in_doubt=in_doubt))
    return facts


def by_shortage(seen: Seen, now: bool = False) -> Reason | None:
    """`now`: as the outcome of a move that has just been named."""
    left = cards_left(seen)
    if not (cards := _short_cards(left)):
        return None
    rank = KING - cards[0].rank
    meets = list(dict.fromkeys(partner for card in cards for partner in left.partners(card)))
    apart = [other for other in left.of_rank(rank) if other not in meets]
    under = [other for other in apart if all(other in left.under(card) for card in cards)]
    over = [other for other in apart if all(other in left.over(card) for card in cards)]
    groups = {
        Say.UNDER: under,
        Say.OVER: over,
        Say.BETWEEN: [one for one in apart if one not in under + over],
    }
    obstacles = [code(cards=group, needy=cards) for code, group in groups.items() if group]
    last = Say.ONLY if meets else Say.NO_MORE
    return Shared.NEEDS(
        LAST_PARTNER,
        now=now,
        cards=cards,
        wanted=Some(len(cards), rank),
        source=None,
        obstacles=[*obstacles, last(others=bool(apart), partners=as_shown(seen, meets), rank=rank)],
        arrows=[(cards[0], other) for other in apart],
        highlights=(*cards, *left.of_rank(rank)),
    )


def knot_in(seen: Seen) -> Knot:
    """One that can be told without naming a card that has not shown."""
    left = cards_left(seen)
    pyramid = list(left.shape.card_at.values())
    every = (*pyramid, *left.talon)
    knot = find_knot(
        {card: left.over(card) for card in pyramid},
        {card: [other for other in every if other.rank + card.rank == KING] for card in pyramid},
    )
    hidden = set(left.talon).difference(known_talon(seen))
    return () if any(hidden.intersection(wait.free + (wait.promised or ())) for wait in knot) else knot


def by_knot(seen: Seen) -> Reason | None:
    return knot_reason(knot, LAST_PARTNER) if (knot := knot_in(seen)) else None
