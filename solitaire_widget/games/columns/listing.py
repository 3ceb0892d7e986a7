"""A fresh deal in columns, as people write its cards: by rows, by columns, or in the order dealt."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, zip_longest

from ...core.cards import Card
from ...core.deal import Deal, parse_row
from ...core.listing import is_wrapped, lines_of, misshapen

_Row = Sequence[Card | None]


def read_columns(text: str, sizes: Sequence[int], has_stock: bool = True) -> Deal | None:
    """The long columns, which have one card more than the rest, may lie anywhere."""
    if (words := lines_of(text)) is None:
        return None
    lines, width = [parse_row(line) for line in words], len(sizes)
    counts = [len(_cards([line])) for line in lines]
    full, spare = divmod(sum(sizes), width)
    by_rows = sorted([spare, *[width] * full])
    for table in (slice(width), slice(-width, None)):
        if sorted(counts[table]) == sorted(sizes):
            return Deal(lines[table], _others(lines, table))
    if len(lines) > len(by_rows) and counts == [*[width] * (len(lines) - 1), spare]:
        raise ValueError(
            "These lines could be the cards in the order dealt, or the stock above the table. "
            "Write Stock: before the stock's first card, or put all the cards on one line."
        )
    for table in (slice(len(by_rows)), slice(-len(by_rows), None)):
        if sorted(counts[table]) == by_rows:
            return Deal(_columns(lines[table]), _others(lines, table))
    if not is_wrapped(counts, sum(sizes), narrowest=width + 3):
        shape = f"{width} columns of {min(sizes)} or {max(sizes)} cards, written by rows or by columns"
        raise misshapen(counts, shape, has_stock)
    cards = _cards(lines)
    dealt = cards[: sum(sizes)]
    return Deal([dealt[column::width] for column in range(width)], cards[len(dealt) :])


def _cards(lines: Sequence[_Row]) -> list[Card]:
    return [card for card in chain(*lines) if card]


def _columns(rows: Sequence[_Row]) -> list[list[Card]]:
    return [_cards([column]) for column in zip_longest(*rows)]


def _others(lines: Sequence[_Row], table: slice) -> list[Card]:
    rest = list(lines)
    del rest[table]
    return _cards(rest)
