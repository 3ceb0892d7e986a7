"""Which pairs can still be part of giving every card a partner, as bits for a solver.

A family (say the 6s and 7s) has 16 bits, from its `shift`: bit `row * 4 + column` is the pair of its low card
number `row` and its high card number `column`.
"""

from __future__ import annotations

from functools import cache
from itertools import permutations

_FAMILY = (1 << 16) - 1
# A matching has one bit in each row and each column, so there is one for each permutation.
_MATCHINGS = [sum(1 << row * 4 + column for row, column in enumerate(way)) for way in permutations(range(4))]


def pair_bit(row: int, column: int) -> int:
    return 1 << row * 4 + column


@cache
def rivals_of(row: int, column: int) -> int:
    """The other pairs that use either card of this one."""
    # 15 is all of the first row, and 0x1111 all of the first column.
    return (15 << row * 4 | 0x1111 << column) ^ pair_bit(row, column)


@cache
def usable(pairs: int) -> int:
    """The pairs of one family that are part of some way to give every card a partner."""
    found = 0
    for matching in _MATCHINGS:
        if matching & pairs == matching:
            found |= matching
    return found


def without(pairs: int, struck: int, shift: int) -> int:
    """`pairs` less some of the family at `shift`, and those that then cannot be; 0 if a card is stranded."""
    family = usable((pairs & ~struck) >> shift & _FAMILY)
    # Clear the family's 16 bits, and put back what is left of them.
    return family and pairs & ~(_FAMILY << shift) | family << shift
