"""What an unknown discard can be: cards go only as pairs, or as kings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...core.cards import KING, Card, is_unknown


def has_unnamed(pile: Sequence[Card]) -> bool:
    return is_unknown(max(pile, default=0))


def partners_owed(discard: Sequence[Card], free: Sequence[Card]) -> list[Card]:
    """The first of the `free` cards that give each named card of the discard its partner."""
    gone, owed = Counter(card.rank for card in discard), []
    for card in free:
        if card.rank < KING and gone[card.rank] < gone[KING - card.rank]:
            gone[card.rank] += 1
            owed.append(card)
    return owed


def could_have_gone(discard: Sequence[Card], free: Sequence[Card]) -> list[Card]:
    """The first of the `free` cards that can be the discard's unknown ones. Too few, if none can."""
    number = sum(map(is_unknown, discard))
    gone = partners_owed(discard, free)[:number]
    for card in free:
        if (room := number - len(gone)) and card not in gone:
            if card.rank == KING and room % 2:
                gone.append(card)
            elif room > 1:
                rank = KING - card.rank or KING  # An even number of places takes kings in twos.
                others = [other for other in free if other.rank == rank and other not in (card, *gone)]
                gone += [card, others[0]] if others else []
    return gone
