"""Klondike with the detail left out that cannot change the outcome.

A column's first face-up card, while still in its dealt place, is an *anchor*; every other face-up card,
and a king at the bottom of a column, is *built*. Which run lies on which twin is not kept, since a slide
changes that at will. The *talon* is the waste and the stock together, and draws are not moves.

A *step* is a card's bit to move it to a column, or minus its bit to put it up.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

from ....core.cards import KING
from ..options import Klondike
from ..position import Position
from .bits import ALL, BIT, KINGS, set_of

State = tuple[int, int, int, int, int, int]
"""`anchors, built, talon, up, waste, redeals`: four sets of cards, of which `up` is those on the foundations,
then the waste's size and the redeals left, where they matter.

Unpack it by these names. A NamedTuple slows the search by about a tenth.
"""

_MOST_TALONS = 50_000


class Model:
    """What stays fixed during a search: the rules, the face-down cards and the talon's order."""

    def __init__(self, rules: Klondike, position: Position) -> None:
        self.rules = rules
        self.order = [BIT[card] for card in position.waste + position.stock]
        self.before = {card: sum(self.order[:place]) for place, card in enumerate(self.order)}
        # No card needs more than one redeal to reach it, so enough passes are as good as unlimited.
        self.limited = rules.passes is not None and rules.passes - 1 - position.redeals < len(self.order)
        self.any_order = rules.draw == 1 and not self.limited
        self.under: dict[int, int] = {}
        """The card that each dealt card lies on; 0 for none."""
        self.depth: dict[int, int] = {}
        self.bottoms = 0
        """Each column's deepest card."""
        for column, down in zip(position.columns, position.hidden, strict=True):
            dealt = [BIT[card] for card in column[: down + 1]]
            self.under.update((card, below) for below, card in pairwise([0, *dealt]))
            self.depth.update((card, depth) for depth, card in enumerate(dealt))
            self.bottoms |= sum(dealt[:1])
        self._reach: dict[int, tuple[int, int]] = {}

    def state_of(self, position: Position) -> State:
        """The state of the first position, or of any that follows from it."""
        anchors = shown = down = 0
        for column, hidden in zip(position.columns, position.hidden, strict=True):
            down |= set_of(column[:hidden])
            shown |= set_of(column[hidden:])
            if hidden or (column and column[0].rank != KING):
                anchors |= BIT[column[hidden]]
        talon = set_of(position.waste + position.stock)
        waste = self._waste(talon, len(position.waste))
        redeals = (self.rules.passes or 0) - 1 - position.redeals if self.limited else 0
        return anchors, shown ^ anchors, talon, ALL ^ shown ^ down ^ talon, waste, redeals

    def _waste(self, talon: int, size: int) -> int:
        """The waste's size, or 0 when it offers nothing that a redeal would not."""
        return size if self.limited or (size % self.rules.draw and size != talon.bit_count()) else 0

    def reach(self, talon: int, waste: int) -> tuple[int, int]:
        """The talon cards that draws can bring to the top in this pass, and in the next."""
        if self.any_order or not talon:
            return talon, talon
        # A waste has at most 52 cards, so its size fits in 6 bits.
        found = self._reach.get(key := talon << 6 | waste)
        if found is None:
            if len(self._reach) > _MOST_TALONS:
                self._reach.clear()
            cards = [0] + [card for card in self.order if card & talon]
            draw = self.rules.draw
            found = self._reach[key] = sum(cards[waste::draw]) | cards[-1], sum(cards[::draw]) | cards[-1]
        return found

    def playable(self, talon: int, waste: int, redeals: int) -> int:
        now, later = self.reach(talon, waste)
        return now if self.limited and not redeals else now | later

    def play(self, state: State, steps: Iterable[int]) -> State:
        """The state after steps that are known to be legal."""
        anchors, built, talon, up, waste, redeals = state
        for step in steps:
            card = abs(step)
            if card & built:
                built ^= card
            elif card & anchors:
                turned = self.under[card]
                anchors ^= card
                if turned & self.bottoms & KINGS:
                    built |= turned
                else:
                    anchors |= turned
            elif card & up:
                up ^= card
            elif self.any_order:
                talon ^= card
            else:
                if self.limited and not card & self.reach(talon, waste)[0]:
                    redeals -= 1
                talon ^= card
                waste = self._waste(talon, (talon & self.before[card]).bit_count())
            if step < 0:
                up |= card
            else:
                built |= card
        return anchors, built, talon, up, waste, redeals
