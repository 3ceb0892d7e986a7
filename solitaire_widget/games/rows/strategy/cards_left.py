"""What the cards that have been seen tell about a pyramid, and which pair on offer takes most from it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ....core.cards import DECK, KING, Card, cards_besides, counted_as, is_rank_alone, is_unknown, is_whole
from ....core.moves import Move
from ...pairs.discard import has_unnamed, partners_owed
from ...pairs.moves import removed_by
from ..bits import PAIRS_OF, PyramidBits, bit_of, exposed, pairs_among, shape_of
from ..position import Seen
from ..shape import Rows


class CardsLeft(NamedTuple):
    """It does not depend on the order of the stock and waste."""

    shape: PyramidBits
    talon: tuple[Card, ...]
    """The stock and waste, known by elimination. A hint must not name those that have not shown."""
    pairs: int
    """`PyramidBits.open_pairs`: 0 if the game is lost for want of partners."""

    def in_pyramid(self, move: Move) -> list[Card]:
        return [card for card in removed_by(move) if self.shape.bit[card]]

    def fits(self, move: Move) -> bool:
        """Whether a pair leaves a partner for every card that must go."""
        return bool(bit_of(move) & self.pairs)

    def choices(self, card: Card) -> int:
        """How many partners a pyramid card can have without stranding another."""
        return (PAIRS_OF[card] & self.pairs).bit_count()

    def over(self, card: Card) -> list[Card]:
        """The cards that must go before a pyramid card."""
        return self.shape.cards(self.shape.over[self.shape.bit[card]])

    def under(self, card: Card) -> list[Card]:
        """The cards that cannot go before a pyramid card has."""
        return self.shape.cards(self.shape.under[self.shape.bit[card]])

    def of_rank(self, rank: int) -> list[Card]:
        """Those in the pyramid, from the apex down."""
        return [card for card in self.shape.card_at.values() if card.rank == rank]

    def partners(self, card: Card) -> list[Card]:
        """Those left that a pyramid card could ever be available with."""
        apart = self.over(card) + self.under(card)
        others = [other for other in self.of_rank(KING - card.rank) if other not in apart]
        return others + [other for other in self.talon if other.rank + card.rank == KING]

    def uncovers(self, move: Move) -> list[Card]:
        """The pyramid cards that a move uncovers."""
        shape = self.shape
        bits = shape.whole - sum(shape.bit[card] for card in removed_by(move))
        return shape.cards(exposed(bits) & ~exposed(shape.whole))


@lru_cache(maxsize=256)
def _cards_left(rows: Rows, discard: tuple[Card, ...], ranks: tuple[Card, ...], clear_all: bool) -> CardsLeft:
    """`ranks` are the cards of the stock and waste that have been named with no suit."""
    shape, names = shape_of(rows), {counted_as(card): card for card in ranks}
    talon = tuple(names.get(card, card) for card in cards_besides([*shape.card_at.values(), *discard], DECK))
    return CardsLeft(shape, talon, shape.open_pairs(talon, clear_all))


def cards_left(seen: Seen, clear_all: bool = False) -> CardsLeft:
    talon = seen.waste + tuple(filter(None, seen.stock))
    ranks = () if is_whole(max(talon, default=0)) else tuple(filter(is_rank_alone, talon))
    gone = _surely_gone(seen) if has_unnamed(seen.discard) else seen.discard
    return _cards_left(seen.rows, gone, ranks, clear_all)


def _surely_gone(seen: Seen) -> tuple[Card, ...]:
    """Of a discard with unknown cards. Any others are taken to be in play, so no proof of a loss is false."""
    free = cards_besides(chain(*seen.rows, known_talon(seen), seen.discard), DECK)
    return (*seen.discard, *(free if all_seen(seen) else partners_owed(seen.discard, free)))


def known_talon(seen: Seen) -> tuple[Card, ...]:
    """The waste, and then the stock as far as it has been seen."""
    return seen.waste + tuple(card for card in seen.stock if card)


def all_seen(seen: Seen) -> bool:
    if seen.stock and seen.stock[-1] is None:
        return False
    return not is_unknown(max(known_talon(seen), default=0))


def after(seen: Seen, move: Move) -> Seen:
    """After a removal. A stock card that it turns face up is still unknown."""
    gone = removed_by(move)
    return seen._replace(
        rows=tuple(tuple(None if card in gone else card for card in row) for row in seen.rows),
        stock=tuple(card for card in seen.stock if card not in gone),
        waste=tuple(card for card in seen.waste if card not in gone),
        discard=seen.discard + gone,
    )


def place_of(seen: Seen, card: Card) -> str:
    return "waste" if card in seen.waste else "stock" if card in seen.stock else "pyramid"


def allowed_pairs(left: CardsLeft, moves: Sequence[Move], without: Collection[str]) -> list[Move]:
    careless = "last-partner" in without
    return [move for move in moves if move.other and (careless or left.fits(move))]


def _worth(seen: Seen, left: CardsLeft, move: Move, without: Collection[str]) -> float:
    """The numbers are tuned by simulation, on the deals of seed 5."""
    shape, cards = left.shape, removed_by(move)
    bits, worth = shape.whole, 0.1 * (seen.waste[-1:] != () and seen.waste[-1] in cards)
    for card in left.in_pyramid(move):
        bits ^= shape.bit[card]
        worth += 1 + 0.2 * shape.under[shape.bit[card]].bit_count()
        if "last-partner" not in without:
            worth += 2 / left.choices(card)
    bits = shape.without_kings(bits)
    uncovered, inside = shape.offers(bits)
    waste = [card for card in seen.waste[-2:] if card not in cards][-1:]
    beside, _ = pairs_among(waste + [card for card in seen.stock[:1] if card and card not in cards])
    next_pairs = (inside | uncovered & beside) & left.pairs
    for card in shape.cards(exposed(bits) & ~exposed(shape.whole)):
        worth += 1.0 if PAIRS_OF[card] & next_pairs else 0.5
    return worth


def best_pair(seen: Seen, left: CardsLeft, pairs: Sequence[Move], without: Collection[str]) -> Move | None:
    """Of those that take a pyramid card."""
    groups: dict[tuple[int, int], list[Move]] = {}
    for move in pairs:
        if taken := len(left.in_pyramid(move)):
            groups.setdefault((removed_by(move)[0].rank, taken), []).append(move)
    choices = [
        move
        for (family, taken), group in groups.items()
        if not ("pyramid-first" in without and taken == 2 and (family, 1) in groups)
        for move in (group[:1] if "uncover" in without else group)
    ]
    if len(choices) < 2:
        return choices[0] if choices else None
    return max(choices, key=lambda move: _worth(seen, left, move, without))
