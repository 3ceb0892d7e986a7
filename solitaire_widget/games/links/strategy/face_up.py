"""What the face-up cards tell: the count, what is in the stock, and the table after some moves.

The count: each stock or waste card needs a partner from the table, and only the rest may pair up.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....core.cards import DECK, KING, RANKS_ALONE, Card, cards_besides, counted_as, is_rank_alone, is_unknown
from ....core.moves import Move
from ...pairs.discard import has_unnamed
from ...pairs.moves import removals, removed_by
from ..position import Seen

FAMILIES = range(1, 7)
"""A family is two ranks that pair, known by the lower."""
_WITH_NO_SUIT = {counted_as(card): card for card in RANKS_ALONE}


class Count(NamedTuple):
    """Each list is indexed by rank."""

    table: list[int]
    stock: list[int]
    """By elimination, so with any unknown cards of the waste. See also `is_guess`."""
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
        if card.rank <= KING:
            counts[card.rank] += 1
    return counts


def count(seen: Seen) -> Count:
    table = _by_rank(card for pile in seen.columns for card in pile)
    waste = _by_rank(seen.waste)
    stock = [4 - sum(others) for others in zip(table, waste, _by_rank(seen.discard), strict=True)]
    counts = Count(table, stock, waste)
    for _ in filter(is_unknown, seen.discard) if has_unnamed(seen.discard) else ():
        stock[_likeliest_gone(counts)] -= 1
    return counts


def _likeliest_gone(counts: Count) -> int:
    """A rank whose partner has gone without it; else one that could not be cleared; else the commonest."""

    def signs(rank: int) -> tuple[bool, bool, int]:
        other, left = KING - rank or rank, counts.table[rank] + counts.needy(rank)
        short = rank < KING and counts.needy(rank) > counts.table[other]
        return left > counts.table[other] + counts.needy(other), short, counts.stock[rank]

    return max((rank for rank in range(1, KING + 1) if counts.stock[rank]), key=signs)


def is_guess(seen: Seen) -> bool:
    """Whether an unknown discard makes the count a guess: it may choose a move, but proves nothing."""
    return has_unnamed(seen.discard) and (bool(seen.stock) or has_unnamed(seen.waste))


def knows_stock(seen: Seen) -> bool:
    """Whether elimination tells just which cards are in the stock."""
    return not (has_unnamed(seen.waste) or is_guess(seen))


def on_table(seen: Seen) -> list[Card]:
    return [card for pile in seen.columns for card in pile]


def in_stock(seen: Seen) -> list[Card]:
    """By elimination, so not in drawing order. Unless it `knows_stock`, all the cards that may be there."""
    named = [*on_table(seen), *seen.waste, *seen.discard]
    cards = cards_besides(named, DECK) if seen.stock or has_unnamed(seen.waste) else []
    # Where a rank was named with no suit, nothing tells which of its suits are left.
    vague = {card.rank for card in named if is_rank_alone(card)}
    return [_WITH_NO_SUIT[card] if card.rank in vague else card for card in cards]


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
