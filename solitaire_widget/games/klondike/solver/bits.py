"""Sets of cards as integers.

Each rank has four bits. Twins (the same rank and colour) lie side by side, and the colours swap places
from one rank to the next, so `cards << 4` lands on the cards that they can be built on. So `slots >> 4` is
every card that fits one of `slots`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ....core.cards import DECK, KING, Card, card_of

# Four bits a rank. Colour xor the rank's parity picks two of them, and the suit one of those.
BIT = {card: 1 << (card.rank - 1) * 4 + (card.red ^ card.rank & 1) * 2 + (card.suit in "HS") for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}

ALL = (1 << 52) - 1
KINGS = 15 << 48  # The four bits above the other twelve ranks.
GAP = 15 << 52
"""An empty column, as if it were the rank above the kings."""
_EVEN = int("01" * 28, 2)
"""One bit for each pair of twins."""

TWINS = {bit: bit | (bit << 1 if bit & _EVEN else bit >> 1) for bit in CARD}
"""A card and its twin."""
PARENTS = {bit: GAP if bit & KINGS else TWINS[bit] << 4 for bit in CARD}
NEXT = {BIT[card]: BIT[card_of(card.rank + 1, card & 3)] if card.rank < KING else 0 for card in DECK}
"""The card that follows on the foundation."""
_SUITS = [sum(BIT[card] for card in DECK if card & 3 == suit) for suit in range(4)]
_OTHERS = ((1, 2, 3), (0, 3, 2), (0, 3, 1), (1, 2, 0))  # The two suits of the other colour, then the twin's.


def set_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def with_twins(cards: int) -> int:
    # Fold each two twins onto their lower bit; times 3 (0b11) then sets both.
    return ((cards | cards >> 1) & _EVEN) * 3


def open_slots(anchors: int, built: int) -> int:
    """The twins of which one is uncovered, and GAP if a column is empty.

    Sliding a run from one twin to the other uncovers whichever is wanted.
    """
    shown = anchors | built
    covering = (built & ~KINGS) << 4
    # Two bits `x` hold `x - (x >> 1)` cards. So for each two twins, this is how many show less how many are
    # covered, which is never negative and so borrows nothing from the next two.
    spare = shown - (shown >> 1 & _EVEN) - covering + (covering >> 1 & _EVEN)
    slots = with_twins(spare)
    # Every column in use starts with an anchor or a built king.
    return slots | GAP if (anchors | built & KINGS).bit_count() < 7 else slots


@cache
def foundations(up: int) -> tuple[int, int, int, int]:
    """Four sets: the cards wanted next, the safe ones of those, top cards worth taking back, low cards.

    A card is safe when whatever could be built on it could go up instead. Low cards are those of the ranks
    that the automatic moves put up.
    """
    heights = [(up & suit).bit_count() for suit in _SUITS]
    wanted = safe = tops = 0
    for suit, (one, other, twin) in enumerate(_OTHERS):
        height = heights[suit]
        safe_rank = min(heights[one] + 2, heights[other] + 2, heights[twin] + 3)
        if height < KING:
            card = BIT[card_of(height + 1, suit)]
            wanted |= card
            safe |= card if height < safe_rank else 0
        if height > safe_rank:
            tops |= BIT[card_of(height, suit)]
    # All the bits of the ranks up to two above the lowest foundation.
    return wanted, safe, tops, (1 << 4 * (min(heights) + 2)) - 1
