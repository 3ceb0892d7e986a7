"""Links positions: from a deal, back to one, and as a player sees them."""

from __future__ import annotations

from typing import NamedTuple

from ...core.cards import Card
from ...core.deal import Deal, check_deal, columns_of
from .options import Links

SIZES = (4, 5, 5, 5, 5, 5, 4)


class Position(NamedTuple):
    columns: tuple[tuple[Card, ...], ...]
    """The seven piles, deepest card first."""
    stock: tuple[Card, ...]
    """In drawing order."""
    waste: tuple[Card, ...]
    """Bottom to top."""
    discard: tuple[Card, ...]
    """In the order removed."""


class Seen(NamedTuple):
    """A `Position` with None for each stock card."""

    columns: tuple[tuple[Card, ...], ...]
    stock: tuple[None, ...]
    waste: tuple[Card, ...]
    discard: tuple[Card, ...]
    rules: Links
    auto: bool


def start(deal: Deal) -> Position:
    check_deal(deal, SIZES, "Links", "pile")
    if any(deal.hidden or ()):
        raise ValueError("Links has no face-down cards in its piles.")
    if deal.redeals:
        raise ValueError("Links has one pass through the stock, and no redeals.")
    for number, pile in enumerate(deal.tableau, 1):
        if len(pile) > max(SIZES):
            raise ValueError(f"Pile {number} has {len(pile)} cards; the most in Links is {max(SIZES)}.")
    return Position(columns_of(deal), deal.stock, deal.waste, deal.cleared)


def deal_of(position: Position) -> Deal:
    columns, stock, waste, discard = position
    return Deal(columns, stock, waste=waste, cleared=discard, hidden=[0] * len(columns))


def available(position: Position | Seen) -> list[Card]:
    """The uncovered card of each pile, then the waste's top card."""
    return [pile[-1] for pile in (*position.columns, position.waste) if pile]
