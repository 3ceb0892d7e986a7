"""Klondike positions: from a deal, back to one, and as a player sees them."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from ...core.cards import DECK, Card, card_of
from ...core.deal import Deal, check_deal, columns_of
from .options import Klondike

SIZES = (1, 2, 3, 4, 5, 6, 7)
MOST_HIDDEN = 6


class Position(NamedTuple):
    columns: tuple[tuple[Card, ...], ...]
    """Deepest card first, face-down cards included."""
    hidden: tuple[int, ...]
    """How many cards of each column are face down."""
    foundations: tuple[int, ...]
    """The top rank of clubs, diamonds, hearts and spades; 0 when empty."""
    stock: tuple[Card, ...]
    """In drawing order."""
    waste: tuple[Card, ...]
    """Bottom to top."""
    redeals: int
    """Redeals made. With unlimited passes it stops at 1, so that going round the stock repeats a position."""


class Seen(NamedTuple):
    """A `Position` with None for each unknown card. The stock is known once it has been redealt."""

    columns: tuple[tuple[Card | None, ...], ...]
    hidden: tuple[int, ...]
    foundations: tuple[int, ...]
    stock: tuple[Card | None, ...]
    waste: tuple[Card, ...]
    redeals: int
    rules: Klondike
    auto: bool


def fits(card: Card, under: Card) -> bool:
    """Whether `card` builds on `under` in a column."""
    return card.rank + 1 == under.rank and card.red != under.red


PARENTS = {card: tuple(under for under in DECK if fits(card, under)) for card in DECK}
"""The two cards that each card builds on; none for a king."""


def foundation_cards(position: Position, suit: int) -> list[Card]:
    return [card_of(rank, suit) for rank in range(1, position.foundations[suit] + 1)]


def start(rules: Klondike, deal: Deal) -> Position:
    check_deal(deal, SIZES, "Klondike", "column")
    columns = columns_of(deal)
    hidden = deal.hidden or tuple(max(len(column) - 1, 0) for column in columns)
    for number, (column, down) in enumerate(zip(columns, hidden, strict=True), 1):
        if down > MOST_HIDDEN:
            raise ValueError(f"Column {number} has {down} face-down cards; the most is {MOST_HIDDEN}.")
        if down and down >= len(column):
            raise ValueError(f"Column {number} has no face-up card covering its face-down ones.")
        for under, card in pairwise(column[down:]):
            if not fits(card, under):
                raise ValueError(
                    f"In column {number}, {card.label} can't lie face up on {under.label}: "
                    "face-up cards go down by one in alternating colours."
                )
    for card in deal.cleared:
        if card.rank > 1 and (below := card_of(card.rank - 1, card & 3)) not in deal.cleared:
            raise ValueError(f"{card.label} can't be on its foundation without {below.label}.")
    if rules.passes is not None and deal.redeals >= rules.passes:
        raise ValueError(f"passes={rules.passes} does not allow redeals={deal.redeals}.")
    foundations = tuple(sum(card & 3 == suit for card in deal.cleared) for suit in range(4))
    redeals = deal.redeals if rules.passes else min(deal.redeals, 1)
    return Position(columns, hidden, foundations, deal.stock, deal.waste, redeals)


def deal_of(position: Position) -> Deal:
    return Deal(
        position.columns,
        position.stock,
        waste=position.waste,
        cleared=[card for suit in range(4) for card in foundation_cards(position, suit)],
        hidden=position.hidden,
        redeals=position.redeals,
    )


def seen(rules: Klondike, position: Position, auto: bool) -> Seen:
    columns, hidden, foundations, stock, waste, redeals = position
    faces = tuple(
        [(None,) * n + column[n:] if n else column for column, n in zip(columns, hidden, strict=True)]
    )
    known = stock if redeals else (None,) * len(stock)
    return Seen(faces, hidden, foundations, known, waste, redeals, rules, auto)
