"""A Spider position, and what a player sees of one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...core.cards import KING, UNKNOWN, Card, first_copy
from .options import Spider

COLUMNS, RUNS = 10, 8


class Position(NamedTuple):
    columns: tuple[tuple[Card, ...], ...]
    """Deepest card first, face-down cards included."""
    hidden: tuple[int, ...]
    """How many cards of each column are face down."""
    stock: tuple[Card, ...]
    """In dealing order: the first goes to column 1."""
    cleared: tuple[Card, ...]
    """The runs on the foundations, each from ace to king."""
    origins: tuple[Card, ...]
    """For each card of the sorted deck, which of the deal's equal cards it is. Only animation needs it."""


class Seen(NamedTuple):
    """A `Position` with None for each unknown card."""

    columns: tuple[tuple[Card | None, ...], ...]
    hidden: tuple[int, ...]
    stock: tuple[None, ...]
    cleared: tuple[Card, ...]
    rules: Spider
    auto: bool


def fits(card: Card, under: Card) -> bool:
    """Whether `card` may be put on `under`."""
    return card.rank + 1 == under.rank


def joins(card: Card, under: Card) -> bool:
    """Whether `card`, lying on `under`, moves with it."""
    return card.rank + 1 == under.rank and card.suit == under.suit


def run_length(column: Sequence[Card], down: int) -> int:
    """How many cards at the end of a column can move together. Its first `down` are face down."""
    start = len(column) - 1
    while start > down and joins(column[start], column[start - 1]):
        start -= 1
    return len(column) - start if column else 0


def ends_in_suit(column: Sequence[Card], down: int) -> bool:
    """Whether a column ends in a whole run from king to ace."""
    return len(column) - down >= KING and run_length(column, down) == KING


def too_few_to_fill(columns: Sequence[Sequence[object]]) -> bool:
    """Whether some column must be empty, so that a deal is allowed all the same."""
    return sum(map(len, columns)) < COLUMNS


def face_down(position: Position) -> list[Card]:
    columns = zip(position.columns, position.hidden, strict=True)
    return [*(card for column, down in columns for card in column[:down]), *position.stock]


def numbered(position: Position, shown: Sequence[Card]) -> Position:
    """The position in which `shown`, the cards just turned up, have the lowest numbers not yet seen.

    Numbered as dealt, a face-up `9S_3` would tell a bot that two more lie to its left.
    """
    faces = set(map(first_copy, shown)) - {UNKNOWN}
    cards = [card for card in (*shown, *face_down(position)) if first_copy(card) in faces]
    free: dict[Card, list[Card]] = {}
    for card in sorted(cards, reverse=True):
        free.setdefault(first_copy(card), []).append(card)
    names = {card: name for card in cards if (name := free[first_copy(card)].pop()) != card}
    if not names:
        return position
    origins = origins_of(position)
    origins.update({name: origins[card] for card, name in names.items()})

    def renamed(pile: Iterable[Card]) -> tuple[Card, ...]:
        return tuple([names.get(card, card) for card in pile])

    columns, hidden, stock, cleared, _ = position
    return Position(
        tuple(map(renamed, columns)), hidden, renamed(stock), renamed(cleared), (*origins.values(),)
    )


def origins_of(position: Position) -> dict[Card, Card]:
    """Each card, and what the deal called it."""
    return dict(zip(sorted(position.origins), position.origins, strict=True))
