"""Piles that spread down the table, and close up when they grow long."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ..core.cards import Card, is_unknown
from .geometry import CARD_HEIGHT, TABLEAU_ROW, slot_x
from .scene import NEARBY, CardSpot, Pile, Scene

STEP = 38
"""How much of a face-up card shows, given room."""
_INDEX = 28
"""A card's rank and suit end this far down it."""
_BACK, _THINNEST_BACK, _REVEALED_STEP, _FOOT = 15, 5, 34, 8
_GROWTH = 100
_ALL_THE_FELT_BELOW = (*NEARBY[:3], 9999)


# Most fans are the same from one frame to the next.
@lru_cache(maxsize=64)
def fan(
    number: int,
    noun: str,
    cards: tuple[Card, ...],
    height: int,
    *,
    down: int = 0,
    movable: int = 1,
    dim: bool = False,
    step: int = STEP,
    indent: int = 0,
) -> Pile:
    """The number-th pile from the left, from 1, on a table of this height.

    The first `down` cards are face down, and the last `movable` can be picked up. `dim` shades those between.
    """
    x, y = slot_x(number - 1) + indent, TABLEAU_ROW
    # Backs close up first, so that every index stays in view.
    room, overlaps = _room(height, y), max(len(cards) - down - 1, 1)
    back = max(_THINNEST_BACK, min(_BACK, (room - step * overlaps) // max(down, 1)))
    face = min(step, (room - back * down) // overlaps)
    spots = []
    for i, card in enumerate(cards):
        up, free = i >= down, i >= len(cards) - movable
        spots.append(CardSpot(card, x, y, up, up and free, dim and up and not free))
        y += face if up else back
    return Pile(
        str(number),
        f"{noun} {number}",
        x,
        TABLEAU_ROW,
        tuple(spots),
        fanned=True,
        reach=_ALL_THE_FELT_BELOW,
        key=str(number % 10) if number <= 10 else "",
        article="",
    )


def next_step(pile: Pile) -> int:
    """How far below a fan's uncovered card the next would lie, if the fan did not close up."""
    spots = pile.spots
    return spots[-1].y - spots[-2].y if len(spots) > 1 and spots[-2].face_up else STEP


def height_to_read(cards: int, down: int = 0) -> int:
    """The least height of table on which a fan of so many cards shows every index."""
    return TABLEAU_ROW + _THINNEST_BACK * down + _INDEX * max(cards - down - 1, 1) + CARD_HEIGHT + _FOOT


def height_for(fans: Iterable[tuple[int, int]], least: int) -> int:
    """`height_to_read` for all these fans. It grows in steps, so that it does not change at every move."""
    lacking = max(height_to_read(*one) for one in fans) - least
    return least + max(0, -(-lacking // _GROWTH)) * _GROWTH


def revealed(scene: Scene) -> Scene:
    """The scene with every known card face up, and the fans spread evenly so that each can be read."""
    piles = []
    for pile in scene.piles:
        spots = [spot._replace(face_up=spot.face_up or not is_unknown(spot.card)) for spot in pile.spots]
        if pile.fanned and not all(spot.face_up for spot in pile.spots):
            step = min(_REVEALED_STEP, _room(scene.height, pile.y) // max(len(spots) - 1, 1))
            spots = [spot._replace(y=pile.y + i * step) for i, spot in enumerate(spots)]
        piles.append(pile._replace(spots=spots))
    return scene._replace(piles=piles)


def _room(height: int, top: int) -> int:
    return height - top - CARD_HEIGHT - _FOOT
