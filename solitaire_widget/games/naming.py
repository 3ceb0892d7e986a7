"""The cards that a move names, in a game where suits do not matter and so may not have been given."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.cards import DECK, RANKS_ALONE, Card, is_whole, parse_card
from ..core.moves import unreadable
from ..core.unknown import cards_of


def cards_named(position: object, text: str, words: Sequence[str], how_to_write: str) -> list[Card]:
    """`words` are those of the move `text`. Raises IllegalMove for one that is no card."""
    try:
        cards = [parse_card(word, DECK + RANKS_ALONE) for word in words]
    except ValueError as error:
        raise unreadable(text, str(error)) from None
    for card in cards:
        if not is_whole(card) and card not in cards_of(position):
            raise unreadable(text, f"No card here is {card}. {how_to_write}")
    return cards
