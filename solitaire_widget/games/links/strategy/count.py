"""The count: each stock or waste card needs a partner from the table, and only the rest may pair up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ....core.advice import Tally
from ....core.cards import KING, Card, card_of
from ....core.words import counted
from ...pairs.words import ranks
from ..position import Seen

FAMILIES = range(1, 7)
"""A family is two ranks that pair, known by the lower."""


class Count(NamedTuple):
    """Each list is indexed by rank."""

    table: list[int]
    stock: list[int]
    """Known by elimination, since every other card has been seen."""
    waste: list[int]

    def needy(self, rank: int) -> int:
        return self.stock[rank] + self.waste[rank]

    def spare(self, rank: int) -> int:
        """The table-to-table pairs left to make of a rank and its partner. Below 0, the game is lost."""
        return min(self.table[rank] - self.needy(KING - rank), self.table[KING - rank] - self.needy(rank))


def _by_rank(cards: Iterable[Card]) -> list[int]:
    counts = [0] * (KING + 1)
    for card in cards:
        counts[card.rank] += 1
    return counts


def count(seen: Seen) -> Count:
    table = _by_rank(card for pile in seen.columns for card in pile)
    waste = _by_rank(seen.waste)
    stock = [4 - sum(others) for others in zip(table, waste, _by_rank(seen.discard), strict=True)]
    return Count(table, stock, waste)


def short_rank(counts: Count) -> int | None:
    """A rank in the stock and waste with too few partners on the table."""
    return next((rank for rank in range(1, KING) if counts.needy(rank) > counts.table[KING - rank]), None)


def shortage(counts: Count, rank: int) -> str:
    needy, partners = counts.needy(rank), counts.table[KING - rank]
    place = "stock and waste hold" if counts.waste[rank] else "stock holds"
    place = place if counts.stock[rank] else "waste holds"
    return (
        f"the {place} {ranks(needy, rank)}, and the table has "
        f"{'only ' if partners else ''}{ranks(partners, KING - rank)} to pair with "
        f"{'it' if needy == 1 else 'them'}."
    )


def why_lost(counts: Count) -> str | None:
    """The proof that the game cannot be won, if the count gives one."""
    rank = short_rank(counts)
    return None if rank is None else f"This game can't be won: {shortage(counts, rank)}"


def tally(seen: Seen) -> Tally:
    counts = count(seen)
    rows = tuple(
        (
            "\n".join(card_of(rank, 0).label[:-1] for rank in (low, KING - low)),
            str(counts.needy(low) + counts.needy(KING - low)),
            str(spare) if (spare := counts.spare(low)) >= 0 else "short",
        )
        for low in FAMILIES
    )
    needy = sum(map(counts.needy, range(1, KING)))
    pairs = sum(map(counts.spare, FAMILIES))
    summary = why_lost(counts) or (
        f"{counted(needy, 'card')} in the stock and waste {'needs' if needy == 1 else 'need'} a partner "
        f"from the table. That leaves {counted(pairs, 'pair')} to make table to table."
    )
    return Tally("The count", ("Family", "Need partners", "Table pairs"), rows, summary)
