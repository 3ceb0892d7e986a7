"""What a game's table must provide."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any, Generic

from ..core.cards import RANKS_ALONE, Card, first_copy, is_unknown
from ..core.engine import Place, engine_of
from ..core.moves import IllegalMove, Move, Refusal
from ..core.referee import P, Referee
from ..core.rules import Rules
from .places import cards_meant, parse_place, written_place
from .scene import Scene, TableGuide, Wording, showing
from .setup import Setup
from .text import scene_text

Arrow = tuple[str, str]
"""From one place to another: each a card's notation, a pile's id or an area's name."""

HOW_TO_MOVE = Wording(
    mouse="Drag a card, or click it and then click where it goes.",
    touch="Drag a card, or tap it and then tap where it goes.",
    one_tap="Tap a card, and it goes to its obvious place. If there is a choice, the places light up for you "
    "to pick one. Drag a card to put it anywhere else.",
)


class Table(ABC, Generic[P]):
    """Where the cards lie, what gestures mean, and moves in words."""

    areas: Mapping[str, tuple[str, ...]]
    """Names for groups of piles, and the pile ids in each. `table` holds them all."""
    guide = TableGuide(HOW_TO_MOVE, (), send_key="")
    first_words: str | Wording = HOW_TO_MOVE
    """How to make a first move, in few enough words for a phone."""
    card_to_card = "Take {} to {}."
    """How to tell a player to bring one card to another."""
    draw_pile: str
    """The pile that is tapped for a move that names no card, in a game that has such moves."""

    def __init__(self, referee: Referee[P, Any]) -> None:
        self.referee = referee

    @abstractmethod
    def scene(self, position: P) -> Scene: ...

    @abstractmethod
    def tap(self, position: P, pile: str, card: Card | None) -> Move | Refusal | None:
        """What a tap on a pile, or on a face-up card in it, means when it picks nothing up."""

    @abstractmethod
    def drop(self, position: P, card: Card, pile: str | None) -> Move | Refusal:
        """What putting a card on a pile means, legal or not. With no pile: sending it off the table."""

    @abstractmethod
    def arrows(self, move: Move) -> tuple[Arrow, ...]:
        """Where a move takes cards from and to."""

    @abstractmethod
    def describe(self, position: P, move: Move) -> str:
        """A legal move and what it showed, as sentences."""

    def gesture(self, move: Move) -> tuple[str, ...]:
        """How a player makes a move: one place to tap, or a card to take and where to."""
        return self.arrows(move)[0] if move.card else (self.draw_pile,)

    def landing(self, move: Move) -> tuple[str, tuple[Card, ...]]:
        """The place where a dropped card ends up, and which cards land there in turn if not just that one."""
        return self.arrows(move)[0][1], ()

    def stages(self, position: P, move: Move) -> tuple[P, ...]:
        """Positions that the cards pass through within a legal move, for the board to animate."""
        return ()

    def card_by_card(self, position: P, move: Move) -> list[P]:
        """If a legal move is short for several, the position before each of those, for a lesson to show."""
        return []

    def setup(self) -> Setup:
        """What the companion needs beyond a fresh deal."""
        return Setup()

    def caption(self, position: P) -> str:
        """Its scene's caption. A screen reader is told when a move changes it."""
        return ""

    def text(self, position: P) -> str:
        return scene_text(self.scene(position))

    def places(self, position: P, numbers: Mapping[Card, int]) -> list[Place]:
        """Every card, pile by pile. `numbers` has each card as the deal names it."""
        scene = self.scene(position)
        dealt = scene.origins or {}
        return [
            Place(numbers[dealt.get(card, card)], card, pile.id, pile.phrase, x, y, face_up)
            for pile in scene.piles
            for card, x, y, face_up, *_ in pile.spots
        ]

    def unnamed(self, position: P, before: P | None = None) -> list[Card]:
        """The unknown cards that a player can read: those in play, and any just turned up since `before`."""
        found = [
            (spot.card, pile.fanned or spot is pile.spots[-1])
            for pile in self.scene(position).piles
            for spot in showing(pile)
            if spot.face_up and is_unknown(spot.card) and not pile.out_of_play
        ]
        earlier = self.scene(before).piles if found and before is not None else ()
        turned = {spot.card for pile in earlier for spot in pile.spots if not spot.face_up}
        return [card for card, in_play in found if in_play or card in turned]

    def image(self, title: str, position: P, arrows: Sequence[Arrow], highlights: Sequence[str]) -> str:
        """A still picture, as HTML."""
        from .svg import image_html, scene_svg  # A site's boards start sooner without it.

        return image_html(*scene_svg(title, self.scene(position), self.areas, arrows, highlights))

    def parse_place(self, text: object) -> str:
        """A card's notation, a pile's id or an area's name, from any spelling of it."""
        deck = self.referee.deck + (() if self.referee.suits_matter else RANKS_ALONE)
        return parse_place(text, deck, self.areas)

    def parse_places(self, places: str | Iterable[object], position: P | None = None) -> tuple[str, ...]:
        """Places from a list, or from text such as `"9H waste"`. In a position, `9H` is each 9♥ in view."""
        words = places.replace(",", " ").split() if isinstance(places, str) else places
        return tuple(place for word in words for place in self._meant(position, word))

    def parse_arrows(self, position: P, arrows: str | Iterable[str]) -> tuple[Arrow, ...]:
        """Arrows between any two places (`waste>3`), or written as moves. Text has commas between them."""
        texts = filter(str.strip, arrows.split(",")) if isinstance(arrows, str) else arrows
        return tuple(arrow for text in texts for arrow in self.parse_arrow(position, text))

    def parse_arrow(self, position: P, text: str) -> tuple[Arrow, ...]:
        """Among equal cards, it joins two that a legal move would, or else the least covered."""
        words, _ = self.referee.notation.split(text)
        if len(words) != 2:
            return self.arrows(self.referee.parse(position, text))
        try:
            ways = list(product(self._meant(position, words[0]), self._meant(position, words[1])))
        except ValueError as no_place:
            try:
                return self.arrows(self.referee.parse(position, text))
            except IllegalMove:
                raise no_place from None
        moves = self.referee.legal_moves(position) if len(ways) > 1 else ()
        legal = {arrow for move in moves for arrow in self.arrows(move)}
        return (next((way for way in ways if way in legal), ways[0]),)

    def write_places(self, position: P, places: Iterable[str]) -> list[str]:
        """Places as text that means just them in this position."""
        if not self._has_equal_cards:
            return list(places)
        scene = self.scene(position)
        return [written_place(scene, place) for place in places]

    @cached_property
    def _has_equal_cards(self) -> bool:
        return any(card != first_copy(card) for card in self.referee.deck)

    def _meant(self, position: P | None, word: object) -> list[str]:
        if position is not None and self._has_equal_cards and isinstance(word, str):
            return cards_meant(self.scene(position), word) or [self.parse_place(word)]
        return [self.parse_place(word)]


def table_of(rules: Rules) -> Table[Any]:
    table = engine_of(rules).table
    assert isinstance(table, Table)
    return table
