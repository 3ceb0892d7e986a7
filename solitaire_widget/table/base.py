"""What a game's table must provide."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, Generic

from ..core.cards import Card
from ..core.engine import engine_of
from ..core.moves import IllegalMove, Move, Refusal
from ..core.referee import P, Referee
from ..core.rules import Rules
from .places import parse_place
from .scene import Guide, Scene
from .text import scene_text

Arrow = tuple[str, str]
"""From one place to another: each a card's notation, a pile's id or an area's name."""


class Table(ABC, Generic[P]):
    """Where the cards lie, what gestures mean, and moves in words."""

    areas: Mapping[str, tuple[str, ...]]
    """Names for groups of piles, and the pile ids in each. `table` holds them all."""
    guide = Guide("Drag a card, or tap it and then tap where it goes.", ())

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
        return self.arrows(move)[0]

    def stages(self, position: P, move: Move) -> tuple[P, ...]:
        """Positions that the cards pass through within a legal move, for the board to animate."""
        return ()

    def text(self, position: P) -> str:
        return scene_text(self.scene(position))

    def parse_place(self, text: object) -> str:
        """A card's notation, a pile's id or an area's name, from any spelling of it."""
        return parse_place(text, self.referee.deck, self.areas)

    def parse_places(self, places: str | Iterable[object]) -> tuple[str, ...]:
        """Places from a list, or from text such as `"9H waste"`."""
        words = places.replace(",", " ").split() if isinstance(places, str) else places
        return tuple(map(self.parse_place, words))

    def parse_arrows(self, position: P, arrows: str | Iterable[str]) -> tuple[Arrow, ...]:
        """Arrows between any two places (`waste>3`), or written as moves. Text has commas between them."""
        texts = filter(str.strip, arrows.split(",")) if isinstance(arrows, str) else arrows
        return tuple(arrow for text in texts for arrow in self._parse_arrow(position, text))

    def _parse_arrow(self, position: P, text: str) -> tuple[Arrow, ...]:
        words, _ = self.referee.notation.split(text)
        if len(words) != 2:
            return self.arrows(self.referee.parse(position, text))
        try:
            return ((self.parse_place(words[0]), self.parse_place(words[1])),)
        except ValueError as no_place:
            try:
                return self.arrows(self.referee.parse(position, text))
            except IllegalMove:
                raise no_place from None


def table_of(rules: Rules) -> Table[Any]:
    table = engine_of(rules).table
    assert isinstance(table, Table)
    return table
