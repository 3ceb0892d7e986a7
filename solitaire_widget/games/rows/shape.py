"""Rows in which each card is covered by two of the next row."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...core.cards import Card

Rows = tuple[tuple[Card | None, ...], ...]
"""From the highest down, each from left to right. None is a card that has gone."""


class Shape:
    """`offsets` has each row's places, in half cards from the left edge."""

    def __init__(self, *offsets: Iterable[int]) -> None:
        self.offsets = rows = tuple(map(tuple, offsets))
        self.sizes = tuple(map(len, rows))
        self.lefts = tuple(
            tuple(below.index(offset - 1) if below else 0 for offset in row)
            for row, below in zip(rows, (*rows[1:], ()), strict=True)
        )
        """For each place, the left one of the two places that cover it."""

    def _with_next(
        self, rows: Rows
    ) -> Iterable[tuple[Sequence[Card | None], Sequence[Card | None], Sequence[int]]]:
        return zip(rows, (*rows[1:], (None, None)), self.lefts, strict=True)

    def uncovered(self, rows: Rows) -> list[Card]:
        """The cards with nothing on them, from the highest down."""
        return [
            card
            for row, below, lefts in self._with_next(rows)
            for place, card in enumerate(row)
            if card is not None and below[lefts[place]] is None and below[lefts[place] + 1] is None
        ]

    def covers(self, rows: Rows, card: Card) -> list[Card]:
        """The cards that lie directly on this one: two, one or none."""
        for row, below, lefts in self._with_next(rows):
            if card in row:
                left = lefts[row.index(card)]
                return [cover for cover in below[left : left + 2] if cover is not None]
        return []

    def check_gaps(self, rows: Rows) -> None:
        """Raises ValueError for a card that has gone from under another."""
        for number, (row, below, lefts) in enumerate(self._with_next(rows), 1):
            for place, (card, left) in enumerate(zip(row, lefts, strict=True), 1):
                if card is None and (cover := below[left] or below[left + 1]):
                    raise ValueError(
                        f"Row {number} can't have a gap at place {place}: "
                        f"{cover.label} still covers that place."
                    )


def rows_without(rows: Rows, card: Card) -> Rows:
    return tuple([_without(row, card) if card in row else row for row in rows])


def _without(row: tuple[Card | None, ...], card: Card) -> tuple[Card | None, ...]:
    place = row.index(card)
    return (*row[:place], None, *row[place + 1 :])
