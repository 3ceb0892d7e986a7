"""Copying the discard of a pairing game in progress."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.cards import DECK, UNKNOWN, Card
from ...core.deal import Deal
from ...table.setup import Copy, Part

DISCARD = Part(
    "discard", "Discard", "The cards that have gone, if you know them. It helps the hints.", len(DECK)
)


def pairs_deal(tableau: Sequence[Sequence[Card | None]], copy: Copy, redeals: int = 0) -> Deal:
    """Any card that is nowhere else has gone."""
    stock, gone = [UNKNOWN] * copy.counts["stock"], copy.pile("discard")
    waste = copy.pile("waste") if "waste" in copy.cards else []
    placed = sum(card is not None for pile in (*tableau, stock, waste, gone) for card in pile)
    cleared = [UNKNOWN] * (len(DECK) - placed) + gone
    return Deal(tableau, stock, waste=waste, cleared=cleared, hidden=[0] * len(tableau), redeals=redeals)
