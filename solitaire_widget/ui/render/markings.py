"""Arrows and highlights: where they lie on a table, and how to say them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence

from ...core.words import listed, the
from ...table.scene import CARD_HEIGHT, CARD_WIDTH, Pile, Scene, showing

Box = tuple[int, int, int, int]
"""Left, top, right, bottom."""


class Markings:
    """Finds named places in a scene. A card that does not show is nowhere, so it is never given away."""

    def __init__(self, scene: Scene, areas: Mapping[str, Sequence[str]]) -> None:
        self._piles = {pile.id: pile for pile in scene.piles}
        self._areas = areas
        self._cards: dict[str, tuple[str, Box]] = {}
        for pile in scene.piles:
            spots = showing(pile)
            for spot, cover in zip(spots, [*spots[1:], None], strict=False):
                if spot.face_up:
                    right = cover.x if cover and cover.x > spot.x else spot.x + CARD_WIDTH
                    bottom = cover.y if cover and cover.y > spot.y else spot.y + CARD_HEIGHT
                    self._cards[str(spot.card)] = spot.card.label, (spot.x, spot.y, right, bottom)

    def box(self, place: str) -> Box | None:
        """The part of the table that shows a card, a pile or an area."""
        if place in self._cards:
            return self._cards[place][1]
        boxes = [_pile_box(self._piles[id]) for id in self._areas.get(place, [place]) if id in self._piles]
        if not boxes:
            return None
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def boxes(self, places: Iterable[str]) -> list[Box]:
        return [box for place in places if (box := self.box(place))]

    def ends(self, arrows: Iterable[tuple[str, str]]) -> list[tuple[Box, Box]]:
        """The boxes that each arrow joins. An arrow to a pile points at its top card."""
        joined = [(self._end(start), self._end(end)) for start, end in arrows]
        return [(start, end) for start, end in joined if start and end and start != end]

    def words(self, arrows: Iterable[tuple[str, str]], highlights: Iterable[str]) -> str:
        sentences = [
            f"An arrow points from {self._name(start)} to {self._name(end)}."
            for start, end in arrows
            if self.box(start) and self.box(end)
        ]
        if names := [self._name(place) for place in highlights if self.box(place)]:
            sentences.append(f"Highlighted: {listed(names)}.")
        return " ".join(sentences)

    def _end(self, place: str) -> Box | None:
        box = self.box(place)
        if box and place in self._piles:
            return box[2] - CARD_WIDTH, box[3] - CARD_HEIGHT, box[2], box[3]
        return box

    def _name(self, place: str) -> str:
        if place in self._cards:
            return self._cards[place][0]
        return the(self._piles[place].name if place in self._piles else place)


def _pile_box(pile: Pile) -> Box:
    last = pile.spots[-1] if pile.spots else pile
    return pile.x, pile.y, last.x + CARD_WIDTH, last.y + CARD_HEIGHT


def arrow_outline(start: Box, end: Box) -> list[tuple[float, float]]:
    """The corners of an arrow from the middle of one box to just short of the middle of another."""
    x, y = (start[0] + start[2]) / 2, (start[1] + start[3]) / 2
    dx, dy = (end[0] + end[2]) / 2 - x, (end[1] + end[3]) / 2 - y
    length = math.hypot(dx, dy) or 1
    tip = max(length - 10, 30)
    half = [(0, 4), (tip - 28, 7), (tip - 31, 19)]
    corners = [*half, (tip, 0), *((along, -across) for along, across in reversed(half))]
    return [
        (round(x + (along * dx - across * dy) / length, 1), round(y + (along * dy + across * dx) / length, 1))
        for along, across in corners
    ]
