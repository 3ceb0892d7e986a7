"""What a learner can see on the table, and words for it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product
from typing import Any

from ..core.cards import DECK, Card, find_card
from ..core.engine import referee_of
from ..core.game import Game, game_at
from ..core.moves import Move, move_label
from ..table.base import Arrow, table_of
from ..table.places import equal_cards, place_phrase
from ..table.scene import Pile, showing


def piles(game: Game) -> list[Pile]:
    return list(table_of(game.rules).scene(game.position).piles)


def visible_cards(game: Game) -> dict[Card, str]:
    """Each card whose face shows, and the id of its pile."""
    return {spot.card: pile.id for pile in piles(game) for spot in showing(pile) if spot.face_up}


def shows(game: Game, *places: str) -> bool:
    """False if any of these places is a card that cannot be seen."""
    return all(card in visible_cards(game) for card in map(find_card, places) if card)


def stands_for(written: Card | None, card: Card | None) -> bool:
    """Whether a written card means this one. Among equal cards, `9S` is any and `9S_2` is one."""
    if written is None or card is None:
        return False
    return written is card or (written.label == card.label and written in DECK)


def visible_matches(game: Game, place: str) -> list[str]:
    """The cards in view that a written card stands for, the least covered first. Otherwise just the place."""
    written = find_card(place)
    equals = equal_cards(table_of(game.rules).scene(game.position), written) if written else {}
    return [str(card) for card in equals if stands_for(written, card)] or [place]


def visible_places(game: Game, places: Iterable[str]) -> tuple[str, ...]:
    """The places, each card as the least covered of those that it stands for."""
    return tuple(visible_matches(game, place)[0] for place in places)


def visible_arrow(game: Game, arrow: Arrow) -> Arrow:
    """Among equal cards, an arrow joins the two that a legal move would."""
    starts, ends = (visible_matches(game, place) for place in arrow)
    if len(starts) == len(ends) == 1:
        return starts[0], ends[0]
    legal = {arrow for move in game.legal_moves() for arrow in table_of(game.rules).arrows(move)}
    return next((way for way in (arrow, *product(starts, ends)) if way in legal), (starts[0], ends[0]))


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


def label_at(game: Game, position: Any, move: Move) -> str:
    """Among equal cards two moves can read alike, and then their piles are named."""
    label = move_label(move)
    if sum(move_label(one) == label for one in referee_of(game.rules).legal_moves(position)) < 2:
        return label
    here = game_at(game.rules, position, game.auto)
    where = {str(card): pile for card, pile in visible_cards(here).items()}
    piles = (place_words(here, where.get(place, place)) for place in table_of(game.rules).arrows(move)[0])
    return f"{label} ({' to '.join(piles)})"
