"""The Links solver. It sees the stock; docs/solver.md has the method.

Removing a pair sooner never hurts, so a game is settled by who pairs with whom. The search plays a pair
as soon as it is available, and if that loses, strikes it off for the rest of the game.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from itertools import product

from ...core.advice import Finding, Search
from ...core.cards import KING
from ...core.moves import Move
from ..depth_first import each_bit, explore
from ..pairs.moves import pair
from ..pairs.partners import pair_bit, rivals_of, usable, without
from .position import Position
from .referee import LinksReferee

State = tuple[int, int, int]
"""`left, drawn, pairs`: the cards left, how many of the talon have been drawn, and the pairs not struck off.

The talon is the waste and then the stock. Its cards have the lowest bits, then come the piles, deepest card
first. Kings have none. It is a plain tuple because making one is much of a node's work.
"""

_NOISE = 6


class _Graph:
    pace = 200

    def __init__(self, position: Position) -> None:
        self.dead: dict[int, None] = {}
        talon, *piles = (
            [card for card in pile if card.rank != KING]
            for pile in (position.waste + position.stock, *position.columns)
        )
        cards = talon + [card for pile in piles for card in pile]
        bit = {card: 1 << place for place, card in enumerate(cards)}
        pile_of = {card: number for number, pile in enumerate((talon, *piles)) for card in pile}
        depth = {card: depth for pile in piles for depth, card in enumerate(pile)}
        self.talon_size = len(talon)
        self.pile_tops = sum(bit[pile[-1]] for pile in piles if pile)
        self.pairs_of = dict.fromkeys(bit.values(), 0)
        self.facts: dict[int, tuple[Move, int, int, int]] = {}
        """For each pair, `move, cards, shift, rivals`, as `pairs.partners` means them."""
        self.cost: dict[int, int] = {}
        """Lower is tried sooner: cards with many under them, and the waste's, come first."""
        self.possible = True
        pairs = 0
        for rank in range(1, 7):
            lows, highs = ([card for card in cards if card.rank == r] for r in (rank, 13 - rank))
            shift = (rank - 1) * 16
            # Cards that have gone stand in as pairs with no rivals.
            family = sum(pair_bit(row, row) for row in range(len(lows), 4))
            for (row, low), (column, high) in product(enumerate(lows), enumerate(highs)):
                # Two cards of one pile, or two of the waste and stock, are never available together.
                if pile_of[low] != pile_of[high]:
                    this = pair_bit(row, column) << shift
                    family |= this >> shift
                    rivals = rivals_of(row, column) << shift
                    self.facts[this] = pair(low, high), bit[low] | bit[high], shift, rivals
                    self.cost[this] = -depth.get(low, 4) - depth.get(high, 4)
                    self.pairs_of[bit[low]] |= this
                    self.pairs_of[bit[high]] |= this
            self.possible &= len(lows) == len(highs) and bool(usable(family))
            pairs |= usable(family) << shift
        self.root = (1 << len(cards)) - 1, sum(card.rank != KING for card in position.waste), pairs

    def won(self, state: State) -> bool:
        left, _, _ = state
        return not left

    def branches(self, state: State, noise: Callable[[], float]) -> Iterator[tuple[Move, State] | None]:
        left, drawn, pairs = state
        size, dead, pairs_of = self.talon_size, self.dead, self.pairs_of
        # A card is uncovered if it ends its pile, or the next bit's card has gone. The shifts drop the talon.
        tops = (left & (self.pile_tops | ~(left >> 1))) >> size << size
        # A pair is on offer when two available cards both name it.
        once = twice = 0
        while tops:
            card = tops & -tops  # The lowest bit: negating flips all those above it.
            tops ^= card
            twice |= once & pairs_of[card]
            once |= pairs_of[card]
        for now in range(drawn, size + 1):
            # A key packs both numbers: `now` is at most 52, which fits in 6 bits.
            if left << 6 | now in dead:
                break
            # The waste is the first `now` bits, and its top card the highest of them that is left.
            if waste := left & (1 << now) - 1:
                twice |= once & pairs_of[1 << waste.bit_length() - 1]
            offered, twice = each_bit(twice & pairs), 0
            if len(offered) > 1:
                offered.sort(key=lambda this: self.cost[this] + noise() * _NOISE)
            for this in offered:
                if this & pairs:
                    move, cards, shift, rivals = self.facts[this]
                    if (left ^ cards) << 6 | now in dead:
                        yield None
                    else:
                        yield move, (left ^ cards, now, without(pairs, rivals, shift))
                    pairs = without(pairs, this, shift)
            if not pairs:
                break
        dead[left << 6 | drawn] = None
        yield None


def search(referee: LinksReferee, position: Position, auto: bool) -> Search:
    graph = _Graph(position)
    pairs = (yield from explore(graph, graph.root)) if graph.possible else None
    return Finding("loss") if pairs is None else Finding("win", _line(referee, position, pairs))


def _line(referee: LinksReferee, position: Position, pairs: list[Move]) -> Generator[None, None, list[Move]]:
    """Make each of these pairs as soon as it is available."""
    line = []
    while not referee.won(position):
        move = next(move for move in referee.legal_moves(position) if move.kind != "pair" or move in pairs)
        line.append(move)
        position = referee.apply(position, move)
        yield
    return line
