"""Table units, and boxes measured in them."""

from __future__ import annotations

from collections.abc import Iterable

# The art is drawn to this card size.
CARD_WIDTH, CARD_HEIGHT, GAP = 100, 138, 14
TOP_ROW, TABLEAU_ROW = 16, 182

Box = tuple[int, int, int, int]
"""Left, top, right, bottom."""


def slot_x(slot: int) -> int:
    """The left edge of the slot-th place in a row, from 0. With the number of places, the table's width."""
    return GAP + slot * (CARD_WIDTH + GAP)


def card_box(x: int, y: int) -> Box:
    return x, y, x + CARD_WIDTH, y + CARD_HEIGHT


def around(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def uncovered(box: Box, covers: Iterable[Box]) -> Box:
    """The strip of a card that shows above the cards that lie on it, or to their left."""
    left, top, right, bottom = box
    for x, y, far, low in covers:
        if x < right and far > left and y < bottom and low > top:
            if y > top:
                bottom = y
            elif x > left:
                right = x
    return left, top, right, bottom
