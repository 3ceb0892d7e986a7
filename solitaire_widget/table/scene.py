"""A table as data: what the canvas, the SVG and the text all show."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from ..core.cards import Card
from .geometry import GAP, TOP_ROW

Tap = Literal["pick", "play", "repeat"]
Margins = tuple[int, int, int, int]
"""A distance to the left, above, to the right and below."""

NEARBY: Margins = (GAP // 2, GAP, GAP // 2, GAP)
_DEEPEST_PILE = 200


class CardSpot(NamedTuple):
    """One card on the table. A face-down card is here too, so take care what leaves Python."""

    card: Card
    x: int
    y: int
    face_up: bool = True
    movable: bool = False
    """Whether a player can pick it up, together with the cards on it."""
    dimmed: bool = False
    """Whether it is shaded, to show that it is out of play for now."""


class Pile(NamedTuple):
    id: str
    """How arrows, highlights and gestures name it."""
    name: str
    x: int
    y: int
    spots: Sequence[CardSpot]
    """The deepest first."""
    placeholder: str | None = ""
    """The symbol in its outline, which lies under all cards. With None, nothing is left once it is empty."""
    caption: str = ""
    """A few words under it."""
    fanned: bool = False
    """True when it spreads down the table, so that all its cards show."""
    shown: int = 1
    """How many top cards show when it is not fanned."""
    single: bool = False
    """True for a place that holds one card at most."""
    depth: int = 0
    """Where piles overlap, the one with the greater depth lies on the other."""
    reach: Margins = NEARBY
    """How much felt around its cards counts as the pile, for taps and drops."""
    whole: bool = False
    """True when a tap on any of its cards puts a held card on it. Otherwise a covered card is asked about."""
    tap: Tap = "pick"
    """`pick` picks a card up. `play` is a move, made once by a double tap. `repeat` is a move each time."""
    key: str = ""
    """The key that taps it, in lower case."""
    article: str = "the"
    """What goes before its name in a sentence. `column 3` has none."""
    words: str = ""
    """What a screen reader says, in place of its name and cards."""
    out_of_play: bool = False
    """Whether its cards have gone for good, so that a review does not point at them."""
    remembered: bool = False
    """Whether it pays to remember its covered cards, so that a puzzle lists those that have been seen."""

    @property
    def phrase(self) -> str:
        """Its name inside a sentence."""
        return f"{self.article} {self.name}" if self.article else self.name


class Scene(NamedTuple):
    width: int
    height: int
    piles: Sequence[Pile]
    """A new game is dealt out from the first."""
    origins: Mapping[Card, Card] | None = None
    """In a game that renumbers equal cards as they turn up: what the deal called each card."""
    caption: str = ""
    """A line about the whole table, written under its top row."""


class Pointer(NamedTuple):
    """How the player points at cards."""

    touch: bool = False
    one_tap: bool = False
    """The setting by which a single tap makes an obvious move."""


class Wording(NamedTuple):
    """One instruction, for each way of pointing."""

    mouse: str
    touch: str
    one_tap: str


def worded(words: str | Wording, pointer: Pointer) -> str:
    if isinstance(words, str):
        return words
    return words.one_tap if pointer.one_tap else words.touch if pointer.touch else words.mouse


class TableGuide(NamedTuple):
    """How a game's table is played, for the "?" sheet."""

    pointer: str | Wording
    keys: tuple[tuple[str, str], ...]
    """Each key, and what it does."""
    send_key: str = "f"
    """The key that does what a double tap does: `Table.drop` with no pile."""


def stacked(cards: Sequence[Card], x: int, face_up: bool = True, movable: bool = False) -> list[CardSpot]:
    """A squared-up pile in the top row; `movable` applies to its top card."""
    spots = [_top_row_spot(card, x, face_up) for card in cards]
    if movable and cards:
        spots[-1] = CardSpot(cards[-1], x, TOP_ROW, face_up, movable)
    return spots


# Looking one up is quicker than making it, and every frame needs dozens.
@lru_cache(maxsize=1024)
def _top_row_spot(card: Card, x: int, face_up: bool) -> CardSpot:
    return CardSpot(card, x, TOP_ROW, face_up)


def showing(pile: Pile) -> list[CardSpot]:
    """The cards of a pile that are not wholly covered."""
    return list(pile.spots if pile.fanned else pile.spots[-pile.shown :])


def count_face_down(scene: Scene) -> int:
    """In the tableau, which is the piles whose cards all have a place of their own."""
    return sum(not spot.face_up for pile in scene.piles if pile.fanned or pile.single for spot in pile.spots)


def present(scene: Scene) -> list[Pile]:
    """The piles that can be seen and touched: those with a card or a placeholder."""
    return [pile for pile in scene.piles if pile.spots or pile.placeholder is not None]


def layer(pile: Pile) -> int:
    """Where a pile's deepest card comes in the order of painting. Each card on it comes one later."""
    return pile.depth * _DEEPEST_PILE
