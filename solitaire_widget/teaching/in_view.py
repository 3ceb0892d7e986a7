"""What a learner can see on the table, and words for it."""

from __future__ import annotations

from collections.abc import Iterable

from ..core.cards import DECK, Card, find_card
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


def stands_for(written: Card | None, card: Card | None) -> bool:
    """Whether a written card means this one. Among equal cards, `9S` is any and `9S_2` is one."""
    if written is None or card is None:
        return False
    return written is card or (written.label == card.label and written in DECK)


def on_view(game: Game, places: Iterable[str]) -> tuple[str, ...]:
    """The places, with an equal card that can be seen for each card that cannot."""
    seen = in_view(game)

    def visible(place: str) -> str:
        written = find_card(place)
        return place if written in seen else next((str(c) for c in seen if stands_for(written, c)), place)

    return tuple(map(visible, places))


def matches(game: Game, place: str, pile: str, card: Card | None) -> bool:
    """Whether a place is this card, this pile, or an area with this pile in it."""
    return (
        place == pile
        or stands_for(find_card(place), card)
        or pile in table_of(game.rules).areas.get(place, ())
    )


def place_words(game: Game, place: str) -> str:
    """`9♥`, `column 3`, `the waste`."""
    return place_phrase(table_of(game.rules).scene(game.position), place)
