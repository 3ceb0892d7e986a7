"""The ways that the unseen cards could lie."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from ...core.cards import Card
from ...core.engine import referee_of
from ...core.referee import Seen

Layout = tuple[Card, ...]
"""The unseen cards, in the order in which they fill the unseen places."""


@dataclass
class _Dealer:
    """Stands in for chance: it lays out the cards as told, or else notes what they are."""

    layout: Layout | None = None

    def shuffle(self, cards: list[Card], /) -> None:
        if self.layout is None:
            self.layout = tuple(cards)
        cards[:] = self.layout


def unseen(seen: Seen) -> Layout:
    dealer = _Dealer()
    referee_of(seen.rules).imagine(seen, dealer)
    return dealer.layout or ()


def laid_out(seen: Seen, layout: Layout | None = None) -> Any:
    """The position if the unseen cards lie so. With no layout: one for questions that ignore them."""
    return referee_of(seen.rules).imagine(seen, _Dealer(layout))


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
