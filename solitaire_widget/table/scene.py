"""A table as data: what the canvas, the SVG and the text all show."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..core.cards import Card
from ..core.words import counted

# Table units. The art is drawn to this card size.
CARD_WIDTH, CARD_HEIGHT, GAP = 100, 138, 14
TOP_ROW, TABLEAU_ROW = 16, 182


class Spot(NamedTuple):
    """One card on the table. A face-down card is here too, so take care what leaves Python."""

    card: Card
    x: int
    y: int
    face_up: bool = True
    grab: bool = False
    """Whether a player can pick it up, together with the cards on it."""


class Pile(NamedTuple):
    id: str
    """How arrows, highlights and gestures name it: `stock`, `waste`, `FS`, `3`."""
    name: str
    x: int
    y: int
    spots: Sequence[Spot]
    """Bottom to top."""
    symbol: str = ""
    """The piece of art that marks its place when it is empty."""
    caption: str = ""
    """A few words under it."""
    fanned: bool = False
    """True when it spreads down the table, so that all its cards show."""
    shown: int = 1
    """How many top cards show when it is not fanned."""
    button: bool = False
    """True when one tap plays it: the stock, or a Links king."""


class Scene(NamedTuple):
    width: int
    height: int
    piles: Sequence[Pile]


class Guide(NamedTuple):
    """How a game's table is played, for the "?" sheet."""

    pointer: str
    keys: tuple[tuple[str, str], ...]
    """Each key, and what it does."""


def slot_x(slot: int) -> int:
    """The left edge of the slot-th place in a row, from 0. With the number of places, the table's width."""
    return GAP + slot * (CARD_WIDTH + GAP)


def stacked(cards: Sequence[Card], x: int, face_up: bool = True, grab: bool = False) -> list[Spot]:
    """A squared-up pile in the top row; `grab` applies to its top card."""
    return [Spot(card, x, TOP_ROW, face_up, grab and card is cards[-1]) for card in cards]


def showing(pile: Pile) -> list[Spot]:
    """The cards of a pile that are not wholly covered."""
    return list(pile.spots if pile.fanned else pile.spots[-pile.shown :])


def pile_words(pile: Pile) -> str:
    """A pile as a screen reader says it."""
    title = pile.name.capitalize()
    if not pile.spots:
        return f"{title}: empty" + (f", {pile.caption}" if pile.caption else "")
    faces = [spot.card.label for spot in showing(pile) if spot.face_up]
    if pile.fanned:
        down = len(pile.spots) - len(faces)
        return f"{title}: " + ", ".join(([f"{down} face down"] if down else []) + faces)
    size = counted(len(pile.spots), "card")
    if not faces:
        return f"{title}: {size}, face down"
    return f"{title}: {faces[-1]} on top" + "".join(f", over {face}" for face in faces[-2::-1]) + f", {size}"


def scene_text(scene: Scene) -> str:
    """The table in plain text: a line for each stacked pile, then the columns side by side."""
    lines = [pile_words(pile) for pile in scene.piles if not pile.fanned]
    columns = [
        [pile.id, *(spot.card.label if spot.face_up else "##" for spot in pile.spots)]
        for pile in scene.piles
        if pile.fanned
    ]
    rows = (
        "".join(f"{column[row] if row < len(column) else '':>5}" for column in columns).rstrip()
        for row in range(max(map(len, columns)))
    )
    return "\n".join([*lines, "", *rows])
