"""A scene in words, for a screen reader and for `print`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from ..core.cards import is_unknown
from ..core.words import counted
from .geometry import CARD_WIDTH, GAP
from .scene import CardSpot, Pile, Scene, present, showing

_LETTERS_A_PLACE = 6


def pile_words(pile: Pile) -> str:
    """A pile as a screen reader says it."""
    if pile.words:
        return pile.words
    title = pile.name.capitalize()
    if not pile.spots:
        return f"{title}: empty" + (f", {pile.caption}" if pile.caption else "")
    faces = [spot.card.label for spot in showing(pile) if spot.face_up]
    if pile.single:
        return f"{title}: {faces[0] if faces else 'face down'}"
    if pile.fanned:
        down = len(pile.spots) - len(faces)
        return f"{title}: " + ", ".join(([f"{down} face down"] if down else []) + faces)
    size = counted(len(pile.spots), "card")
    if not faces:
        return f"{title}: {size}, face down"
    return f"{title}: {faces[-1]} on top" + "".join(f", over {face}" for face in faces[-2::-1]) + f", {size}"


def scene_text(scene: Scene) -> str:
    """A line for each stacked pile, then single cards as they lie, then the columns side by side."""
    # An empty pile with words of its own is a button, which says nothing about the position.
    stacks = [p for p in present(scene) if not (p.fanned or p.single) and (p.spots or not p.words)]
    blocks = (
        [*map(pile_words, stacks), *filter(None, [scene.caption])],
        _places([pile for pile in scene.piles if pile.single]),
        _columns([pile for pile in scene.piles if pile.fanned]),
    )
    return "\n\n".join("\n".join(lines) for lines in blocks if lines)


def _face(spot: CardSpot) -> str:
    return "##" if not spot.face_up else "?" if is_unknown(spot.card) else spot.card.label


def _places(piles: Sequence[Pile]) -> list[str]:
    rows: dict[int, str] = {}
    left = min((pile.x for pile in piles), default=0)
    for pile in sorted(piles, key=lambda pile: (pile.y, pile.x)):
        start = round((pile.x - left) * _LETTERS_A_PLACE / (CARD_WIDTH + GAP))
        face = _face(pile.spots[0]) if pile.spots else "."
        rows[pile.y] = f"{rows.get(pile.y, ''):<{start}}{face:>5}"
    return list(rows.values())


def _columns(piles: Sequence[Pile]) -> list[str]:
    columns = [[pile.id, *map(_face, pile.spots)] for pile in piles]
    return ["".join(f"{cell:>5}" for cell in row).rstrip() for row in zip_longest(*columns, fillvalue="")]
