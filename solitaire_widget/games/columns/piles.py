"""Columns of cards, deepest first, each with a count of its face-down cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

from ...core.cards import Card, is_unknown
from ...core.deal import Deal
from ...core.moves import Refusal

T = TypeVar("T")
Column = tuple[Card, ...]
Columns = tuple[Column, ...]


class HasColumns(Protocol):
    """A position of a column game."""

    @property
    def columns(self) -> Columns: ...


class InColumns(HasColumns, Protocol):
    """One with face-down cards and a stock."""

    @property
    def hidden(self) -> tuple[int, ...]: ...

    @property
    def stock(self) -> tuple[Card, ...]: ...


def face_down_counts(deal: Deal) -> tuple[int, ...]:
    """Unless the deal says otherwise, only each column's uncovered card is face up."""
    return deal.hidden or tuple(max(len(column) - 1, 0) for column in deal.tableau)


def check_face_down(number: int, column: Column, down: int, most: int) -> None:
    if down > most:
        raise ValueError(f"Column {number} has {down} face-down cards; the most is {most}.")
    if down and down >= len(column):
        raise ValueError(f"Column {number} has no face-up card covering its face-down ones.")


def check_cleared_known(deal: Deal) -> None:
    if any(map(is_unknown, deal.cleared)):
        raise ValueError("A foundation's cards are known from its top one. Name them, as in AS-4S.")


def break_in(run: Sequence[Card], fits: Callable[[Card, Card], bool]) -> tuple[Card, Card] | None:
    """The first card that does not continue a run, and the card under it."""
    return next(((card, under) for under, card in pairwise(run) if not fits(card, under)), None)


def column_of(position: HasColumns, card: Card | None) -> int | None:
    """The index of the column that holds a card, face up or down."""
    for index, column in enumerate(position.columns):
        if card in column:
            return index
    return None


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def lifted(
    columns: Columns, hidden: tuple[int, ...], source: int, card: Card
) -> tuple[Column, Columns, tuple[int, ...]]:
    """The run from `card` on, and the columns and counts without it. A card that it uncovers turns over."""
    column = columns[source]
    cut = column.index(card)
    if cut and cut == hidden[source]:
        hidden = replaced(hidden, source, cut - 1)
    return column[cut:], replaced(columns, source, column[:cut]), hidden


def faces(columns: Columns, hidden: tuple[int, ...]) -> tuple[tuple[Card | None, ...], ...]:
    """The columns with None for each face-down card."""
    return tuple(
        [(None,) * n + column[n:] if n else column for column, n in zip(columns, hidden, strict=True)]
    )


def why_unseen(position: InColumns, card: Card) -> Refusal | None:
    # One sentence for the stock and the columns, or asking would tell where a card is.
    column = column_of(position, card)
    if card in (position.stock if column is None else position.columns[column][: position.hidden[column]]):
        return Refusal("face-down", f"{card.label} is not face up. Only face-up cards are in play.")
    return None
