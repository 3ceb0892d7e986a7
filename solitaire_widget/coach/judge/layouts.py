"""The ways that the unseen cards could lie."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from ...core.cards import Card
from ...core.engine import referee_of
from ...core.referee import Seen
from ...core.unknown import map_cards, unknown_in

Layout = tuple[Card, ...]
"""The unseen cards, in the order in which they fill the unseen places."""


@dataclass
class _Dealer:
    """Stands in for chance: it lays out the cards as told, or else notes what they are."""

    layout: Layout | None = None
    left: Sequence[Card] = ()
    """Those that have not been dealt."""

    def shuffle(self, cards: list[Card], /) -> None:
        self.left = cards
        if self.layout is None:
            self.layout = tuple(cards)
        cards[:] = self.layout


def unseen(seen: Seen) -> Layout:
    dealer = _Dealer()
    referee_of(seen.rules).imagine(seen, dealer)
    return dealer.layout or ()


def laid_out(seen: Seen, layout: Layout | None = None) -> Any:
    """The position if the unseen cards lie so. With no layout: one for questions that ignore them."""
    dealer, referee = _Dealer(layout), referee_of(seen.rules)
    position = referee.imagine(seen, dealer)
    if not (layout and dealer.left):
        return position
    if gone := referee.names_for_gone(position, layout):
        rest = tuple(card for card in layout if card not in gone.values())
        return laid_out(map_cards(seen, lambda card: gone.get(card, card)), rest)
    # What is left over belongs to the cards that lie face up, or once did, but were never named.
    names = dict(zip(unknown_in(position), dealer.left, strict=False))
    return map_cards(position, lambda card: names.get(card, card))


def layouts_for(seen: Seen, most: int, batch: int) -> tuple[list[Layout], bool]:
    """Some layouts, and whether they are all that there are. Each batch has others.

    They depend on the unseen cards alone, so they stay the same until one shows, and so does a plan's count.
    """
    cards = unseen(seen)
    if math.factorial(len(cards)) <= most:
        return list(permutations(cards)), True
    # Not shuffle(), whose order Python does not promise to keep.
    chance = random.Random(batch).random
    return [tuple(sorted(cards, key=lambda _: chance())) for _ in range(most)], False
