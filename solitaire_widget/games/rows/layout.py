"""Rows of single cards on the table, each row lying on the one above it."""

from __future__ import annotations

from ...table.geometry import CARD_HEIGHT, CARD_WIDTH, GAP, TOP_ROW
from ...table.scene import CardSpot, Pile
from .shape import Rows, Shape

_ROW_STEP = 72


def row_areas(shape: Shape) -> dict[str, tuple[str, ...]]:
    """`row1` and so on, each with the ids of its places, such as `R1P1`."""
    return {
        f"row{row}": tuple(f"R{row}P{place}" for place in range(1, size + 1))
        for row, size in enumerate(shape.sizes, 1)
    }


def rows_height(shape: Shape, top: int = TOP_ROW, *, step: int = _ROW_STEP) -> int:
    """The height of a table that holds just these rows."""
    return top + (len(shape.sizes) - 1) * step + CARD_HEIGHT + GAP


def row_piles(
    shape: Shape, rows: Rows, top: int = TOP_ROW, *, step: int = _ROW_STEP, gap: int = GAP, hide: bool = False
) -> list[Pile]:
    """A pile for each place, from the highest down. A covered card is dimmed, or with `hide` face down.

    An uncovered one can be picked up. It has the key of the left card that covered it, so no two share one.
    """
    piles, free = [], shape.uncovered(rows)
    for row, (cards, offsets) in enumerate(zip(rows, shape.offsets, strict=True), 1):
        y = top + (row - 1) * step
        for place, (card, offset) in enumerate(zip(cards, offsets, strict=True), 1):
            x, name = GAP + offset * (CARD_WIDTH + gap) // 2, f"row {row}, place {place}"
            movable, key = card in free, (offset - len(rows) + row) // 2 + 1
            dimmed = not (movable or hide)
            piles.append(
                Pile(
                    f"R{row}P{place}",
                    name,
                    x,
                    y,
                    () if card is None else (CardSpot(card, x, y, movable or not hide, movable, dimmed),),
                    placeholder=None,
                    single=True,
                    depth=row,
                    reach=(0, 0, 0, 0),
                    key=str(key % 10) if movable else "",
                    article="",
                    words=f"{name.capitalize()}: {card.label}, covered" if card and dimmed else "",
                )
            )
    return piles
