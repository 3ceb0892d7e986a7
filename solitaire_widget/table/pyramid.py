"""Rows of single cards, each row lying on the one above it."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.cards import Card
from .geometry import CARD_HEIGHT, CARD_WIDTH, GAP, TOP_ROW
from .scene import CardSpot, Pile

_ROW_STEP = 72


def pyramid_ids(rows: int) -> tuple[str, ...]:
    """From the apex, `R1P1`, down."""
    return tuple(f"R{row}P{place}" for row in range(1, rows + 1) for place in range(1, row + 1))


def pyramid_height(rows: int, top: int = TOP_ROW) -> int:
    """The height of a table that holds so many rows."""
    return top + (rows - 1) * _ROW_STEP + CARD_HEIGHT + GAP


def pyramid(rows: Sequence[Sequence[Card | None]], width: int, top: int = TOP_ROW) -> list[Pile]:
    """A pile for each place, from the apex down, in the middle of a table. None is a gap.

    A covered card is dimmed. An uncovered one can be picked up, and its key is its place in its row:
    a card covers the one with the same number in the row above, so no two share a key.
    """
    piles, ids = [], iter(pyramid_ids(len(rows)))
    for row, cards in enumerate(rows, 1):
        below = rows[row] if row < len(rows) else ()
        left, y = (width + GAP - row * (CARD_WIDTH + GAP)) // 2, top + (row - 1) * _ROW_STEP
        for place, card in enumerate(cards, 1):
            x, name = left + (place - 1) * (CARD_WIDTH + GAP), f"row {row}, place {place}"
            covered = any(cover is not None for cover in below[place - 1 : place + 1])
            piles.append(
                Pile(
                    next(ids),
                    name,
                    x,
                    y,
                    () if card is None else (CardSpot(card, x, y, movable=not covered, dimmed=covered),),
                    placeholder=None,
                    single=True,
                    depth=row,
                    reach=(0, 0, 0, 0),
                    key="" if covered or card is None else str(place % 10),
                    article="",
                    words=f"{name.capitalize()}: {card.label}, covered" if card and covered else "",
                )
            )
    return piles
