"""What the face-up cards tell: the count, what is in the stock, and the table after some moves.

The count: each stock or waste card needs a partner from the table, and only the rest may pair up.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....core.cards import DECK, KING, Card, cards_besides
from ....core.moves import Move
from ...pairs.moves import removals, removed_by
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

    def short_rank(self) -> int | None:
        """A rank in the stock and waste with too few partners on the table."""
        return next((rank for rank in range(1, KING) if self.needy(rank) > self.table[KING - rank]), None)


def _by_rank(cards: Iterable[Card]) -> list[int]:
    counts = [0] * (KING + 1)
    for card in cards:
        if card.rank <= KING:  # An unknown card in the waste is counted with the stock, by elimination.
            counts[card.rank] += 1
    return counts


def count(seen: Seen) -> Count:
    table = _by_rank(card for pile in seen.columns for card in pile)
    waste = _by_rank(seen.waste)
    stock = [4 - sum(others) for others in zip(table, waste, _by_rank(seen.discard), strict=True)]
    return Count(table, stock, waste)


def on_table(seen: Seen) -> list[Card]:
    return [card for pile in seen.columns for card in pile]


def in_stock(seen: Seen) -> list[Card]:
    """By elimination, so not in drawing order."""
    return cards_besides([*on_table(seen), *seen.waste, *seen.discard], DECK)


def uncovered(seen: Seen) -> list[Card]:
    """On the table, so not the waste's top card."""
    return [pile[-1] for pile in seen.columns if pile]


def under(seen: Seen, card: Card) -> tuple[Card, ...]:
    """The cards that it covers, nearest first."""
    return next((pile[: pile.index(card)][::-1] for pile in (*seen.columns, seen.waste) if card in pile), ())


def over(seen: Seen, card: Card) -> tuple[Card, ...]:
    """The cards that cover it, nearest first."""
    return next((pile[pile.index(card) + 1 :] for pile in (*seen.columns, seen.waste) if card in pile), ())


def freed_by(seen: Seen, move: Move) -> list[Card]:
    return [below for card in removed_by(move) for below in under(seen, card)[:1]]


def after(seen: Seen, moves: Iterable[Move]) -> Seen:
    """After a plan's removals, and before the draw that may end it."""
    gone = tuple(card for move in moves for card in removed_by(move))
    *columns, waste = (tuple(c for c in pile if c not in gone) for pile in (*seen.columns, seen.waste))
    return seen._replace(columns=tuple(columns), waste=waste, discard=seen.discard + gone)


def after_drawing(seen: Seen, card: Card) -> Seen:
    return seen._replace(stock=seen.stock[1:], waste=(*seen.waste, card))


class Pairing(NamedTuple):
    """How a plan pairs a card."""

    first: tuple[Move, ...]
    """Those of its removals that must come before."""
    partner: Card


def pairing_of(seen: Seen, plan: Sequence[Move], card: Card) -> Pairing | None:
    wanted, needed = {card}, []
    for move in reversed(plan):
        if wanted & set(cards := removed_by(move)):
            needed.append(move)
            wanted.update(*(over(seen, one) for one in cards))
    if card.rank == KING or not needed:
        return None
    (partner,) = set(removed_by(needed[0])) - {card}
    return Pairing(tuple(needed[:0:-1]), partner)


def can_go(seen: Seen, card: Card) -> bool:
    """Whether any removals that keep the count take a card before the next draw."""
    waiting, met = [seen], set()
    while waiting:
        now = waiting.pop()
        counts = count(now)
        for move in removals([*uncovered(now), *now.waste[-1:]]):
            cards = removed_by(move)
            if cards[0].rank == KING or set(cards) & set(now.waste) or counts.spare(cards[0].rank) > 0:
                if card in cards:
                    return True
                if (key := frozenset(now.discard + cards)) not in met:
                    met.add(key)
                    waiting.append(after(now, [move]))
    return False
