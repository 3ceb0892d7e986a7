"""A pyramid as bits, for the solvers and the tips.

A set of pyramid cards has bit `row * 8 + place` for each, so a card is covered by those 8 and 9 bits higher.
A set of pairs has 16 bits for each family, as `pairs.partners` means them, with cards numbered by suit.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ...core.cards import DECK, KING, RANKS_ALONE, Card, counted_as
from ...core.moves import Move
from ..depth_first import each_bit
from ..pairs.moves import pair
from ..pairs.partners import pair_bit, rivals_of, usable
from .shape import Rows

WIDTH = 56
"""How many bits a pyramid needs."""
_SHIFTS = range(0, 96, 16)
_FAMILY = (1 << 16) - 1
_EVERY_PAIR = (1 << 96) - 1
_NOWHERE = dict.fromkeys(DECK + RANKS_ALONE, 0)


class Pair(NamedTuple):
    move: Move
    low: Card
    high: Card
    shift: int
    rivals: int


PAIRS: dict[int, Pair] = {
    pair_bit(low & 3, high & 3) << shift: Pair(
        pair(low, high), low, high, shift, rivals_of(low & 3, high & 3) << shift
    )
    for low, high in product(DECK, DECK)
    if low < high and low.rank + high.rank == KING
    for shift in [_SHIFTS[low.rank - 1]]
}
"""Each pair, by its bit."""
PAIRS_OF = defaultdict[Card, int](
    int, {card: sum(bit for bit, it in PAIRS.items() if card in (it.low, it.high)) for card in DECK}
)
"""The four pairs that each card is in. A king is in none, nor is an unknown card."""
PAIRS_OF.update({card: PAIRS_OF[counted_as(card)] for card in RANKS_ALONE})


def bit_of(move: Move) -> int:
    """A pair's bit; 0 for any other move."""
    return PAIRS_OF[move.card] & PAIRS_OF[move.other] if move.card and move.other else 0


def pairs_among(cards: Iterable[Card]) -> tuple[int, int]:
    """The pairs that have at least one of these cards, and those that have two."""
    once = twice = 0
    for card in cards:
        twice |= once & PAIRS_OF[card]
        once |= PAIRS_OF[card]
    return once, twice


def exposed(left: int) -> int:
    return left & ~(left >> 8 | left >> 9)


class PyramidBits:
    """What is so of one pyramid, whatever the stock holds. `left` is always a set of its cards."""

    def __init__(self, rows: Rows) -> None:
        self.card_at = {
            1 << number * 8 + place: card
            for number, row in enumerate(rows)
            for place, card in enumerate(row)
            if card
        }
        self.bit = _NOWHERE | {
            one: bit for bit, card in self.card_at.items() for one in (card, counted_as(card))
        }
        self.whole = sum(self.card_at)
        self.kings = sum(bit for bit, card in self.card_at.items() if card.rank == KING)
        self.over: dict[int, int] = {}
        """For each card, all those that must go before it."""
        self.under: dict[int, int] = {}
        """For each card, all those that it must go before."""
        for bit in self.card_at:
            self.under[bit] = self._beyond(self.under, bit >> 8, bit >> 9)
        for bit in reversed(self.card_at):
            self.over[bit] = self._beyond(self.over, bit << 8, bit << 9)
        self.touched, inside = pairs_among(self.card_at.values())
        self.blocked = 0
        """The pairs of which one card must go before the other."""
        for this in each_bit(inside):
            low, high = self.bit[PAIRS[this].low], self.bit[PAIRS[this].high]
            if self.over[min(low, high)] & max(low, high):
                self.blocked |= this
        self._offers: dict[int, tuple[int, int]] = {}

    @staticmethod
    def _beyond(known: dict[int, int], *neighbours: int) -> int:
        found = 0
        for bit in neighbours:
            if bit in known:
                found |= bit | known[bit]
        return found

    def cards(self, left: int) -> list[Card]:
        return [self.card_at[bit] for bit in each_bit(left)]

    def holds_up(self, this: int) -> int:
        """How many cards lie under each card of a pair, added together."""
        _, low, high, _, _ = PAIRS[this]
        return (self.under.get(self.bit[low], 0).bit_count()) + self.under.get(self.bit[high], 0).bit_count()

    def without_kings(self, left: int) -> int:
        """After every king that is uncovered, or comes to be, has gone."""
        while kings := left & self.kings & ~(left >> 8 | left >> 9):
            left ^= kings
        return left

    def offers(self, left: int) -> tuple[int, int]:
        """`pairs_among` the uncovered cards."""
        if (found := self._offers.get(left)) is None:
            found = self._offers[left] = pairs_among(self.cards(exposed(left)))
        return found

    def open_pairs(self, talon: Sequence[Card], clear_all: bool) -> int:
        """The pairs that fit some way to give a partner to every card that must go; 0 if there is no way.

        Cards that have gone stand in as each other's partners. Unless all 52 must go, so do those of the
        `talon`, which is the stock and waste.
        """
        in_talon, _ = pairs_among(talon)
        needy = self.touched | in_talon if clear_all else self.touched
        _, present = pairs_among([*self.card_at.values(), *talon])
        pairs, found = _EVERY_PAIR & (present | ~needy) & ~self.blocked, 0
        for shift in _SHIFTS:
            if not (family := usable(pairs >> shift & _FAMILY)):
                return 0
            found |= family << shift
        return found


shape_of = lru_cache(maxsize=64)(PyramidBits)
