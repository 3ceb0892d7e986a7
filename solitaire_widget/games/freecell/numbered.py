"""The deals of Microsoft FreeCell, with the numbers that later programs added above its own."""

from __future__ import annotations

from ...core.cards import DECK
from ...core.deal import Deal
from .position import COLUMNS

NUMBERS = range(1, 2**33)
CLASSIC = range(1, 32_001)
"""The numbers of the first version, which players know best."""


def numbered_deal(number: int) -> Deal:
    cards, dealt, state = list(DECK), [], number % 2**32
    while cards:
        state = (state * 214013 + 2531011) % 2**32
        bits = state >> 16
        drawn = bits + 1 if number >= 2**32 else bits | 0x8000 if number >= 2**31 else bits & 0x7FFF
        place = drawn % len(cards)
        cards[place], cards[-1] = cards[-1], cards[place]
        dealt.append(cards.pop())
    return Deal([dealt[column::COLUMNS] for column in range(COLUMNS)])
