"""What a game tells the companion: its choice of rules, and how to copy a table in the middle of play.

A fresh deal needs none of this: it is a game that waits for its face-up cards.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..core.cards import Card
from ..core.deal import Deal


class Option(NamedTuple):
    """A field of the rules, with words for each value that is offered."""

    field: str
    label: str
    values: Mapping[object, str]


class Count(NamedTuple):
    """A number that the player sets."""

    id: str
    label: str
    values: range
    usual: int


class Part(NamedTuple):
    """A pile or an area, which the player copies in one step."""

    place: str
    name: str
    ask: str
    most: int = 0
    """How many cards can be named in it."""
    unseen: Count | None = None
    """How many unknown cards lie under those."""
    gaps: bool = False
    """Whether it is a row of `most` places, of which some may be empty."""
    counts: Sequence[Count] = ()
    hides: bool = False
    """Whether a place in its row may be face down. That is entered as a gap, and `deal` tells which it is."""


class Copy(NamedTuple):
    """What has been entered so far. It may be no possible table."""

    cards: dict[str, list[Card | None]]
    """By a part's place, the deepest first. None is a gap."""
    counts: dict[str, int]

    def pile(self, place: str) -> list[Card]:
        return [card for card in self.cards[place] if card]


class Setup:
    """With no `parts`, only a fresh deal can be copied."""

    options: Sequence[Option] = ()
    parts: Sequence[Part] = ()

    def deal(self, copy: Copy) -> Deal:
        """With unknown cards for all that the player has not named. Nothing is checked."""
        raise NotImplementedError

    def position(self, deal: Deal) -> Any:
        """A position that is only for drawing such a deal."""
        raise NotImplementedError
