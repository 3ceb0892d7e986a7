"""What a learner can see on the table, and words for it."""

from __future__ import annotations

from ..core.cards import Card, find_card
from ..core.game import Game
from ..table.base import table_of
from ..table.places import place_phrase
from ..table.scene import Pile, showing


def piles(game: Game) -> list[Pile]:
    return list(table_of(game.rules).scene(game.position).piles)


def in_view(game: Game) -> dict[Card, str]:
    """Each card whose face shows, and the id of its pile."""
    return {spot.card: pile.id for pile in piles(game) for spot in showing(pile) if spot.face_up}


def shows(game: Game, *places: str) -> bool:
    """False if any of these places is a card that cannot be seen."""
    return all(card in in_view(game) for card in map(find_card, places) if card)


def covers(game: Game, place: str, pile: str, card: Card | None) -> bool:
    """Whether a place is this card, this pile, or an area with this pile in it."""
    return place in (pile, str(card)) or pile in table_of(game.rules).areas.get(place, ())


def place_words(game: Game, place: str) -> str:
    """`9♥`, `column 3`, `the waste`."""
    return place_phrase(table_of(game.rules).scene(game.position), place)
