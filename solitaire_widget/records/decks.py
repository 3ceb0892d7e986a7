"""What a deal's cards say of its rules: how many decks, and how many suits."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from ..core.cards import SUITS, Card, card_of, first_copy, is_unknown, is_whole
from ..core.engine import referee_of
from ..core.rules import Rules

_MOST_COMPARED = 500


def best_fit(cards: Sequence[Card], choices: Iterable[Rules]) -> Rules:
    """The first of the rules whose deck is most like these cards, so that a slip is named against it."""
    unknown = sum(map(is_unknown, cards))
    cards = [card for card in cards[:_MOST_COMPARED] if not is_unknown(card)]

    def misfits(rules: Rules) -> int:
        count = Counter(map(first_copy, suits_renamed(cards, rules)))
        count.subtract(map(first_copy, referee_of(rules).deck))
        # An unknown card may be any of those that are lacking.
        return (+count).total() + abs((-count).total() - unknown)

    return min(choices, key=misfits)


def suits_renamed(cards: Sequence[Card], rules: Rules) -> list[Card]:
    """The cards in the game's own suits, if it has fewer than four and they have as many, but others."""
    theirs, ours = ({card.suit for card in pile} for pile in (cards, referee_of(rules).deck))
    # With some cards unknown, their suits may be the ones that seem to be left out.
    if len(theirs) != len(ours) or not all(map(is_whole, cards)):
        return list(cards)
    names = dict(zip(sorted(theirs - ours), sorted(ours - theirs), strict=True))
    return [
        card_of(card.rank, SUITS.index(names[card.suit])) if card.suit in names else card for card in cards
    ]
