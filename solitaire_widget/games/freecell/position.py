"""A FreeCell position, and how many cards can move in it."""

from __future__ import annotations

from typing import NamedTuple

from ...core.cards import Card
from ..columns.building import fits
from ..columns.piles import Column, Columns
from .options import FreeCell

COLUMNS = 8


class Position(NamedTuple):
    columns: Columns
    """Deepest card first."""
    cells: tuple[Card | None, ...]
    """None for a free one. A card stays in its cell, but which one that is changes nothing."""
    foundations: tuple[int, ...]
    """The top rank of clubs, diamonds, hearts and spades; 0 when empty."""


class Seen(NamedTuple):
    """The whole `Position`, since nothing is hidden."""

    columns: Columns
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]
    rules: FreeCell
    auto: bool


def run_length(column: Column) -> int:
    """How many of its last cards go down by one in alternating colours."""
    length = min(len(column), 1)
    while length < len(column) and fits(column[-length], column[-length - 1]):
        length += 1
    return length


def spare_columns(position: Position, to_empty: bool = False) -> int:
    """The empty columns that a run can use on its way. The one that it goes to is no help."""
    return max(position.columns.count(()) - to_empty, 0)


def most_moved(position: Position, to_empty: bool = False) -> int:
    """The longest run that single moves could carry, onto a card or else to an empty column."""
    return (position.cells.count(None) + 1) << spare_columns(position, to_empty)
