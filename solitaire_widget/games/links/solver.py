"""The Links solver. It sees the stock; docs/solver.md has the method.

Removing a pair sooner never hurts, so a game is settled by who pairs with whom. The search plays a pair
as soon as it is available, and if that loses, strikes it off for the rest of the game.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from functools import cache
from itertools import permutations, product

from ...core.advice import Finding, Search
from ...core.cards import KING
from ...core.moves import Move
from ..depth_first import explore
from .play import apply, legal_moves, pair, won
from .position import Position

State = tuple[int, int, int]
"""The cards left, how many of the waste and stock have been drawn, and the pairs not yet struck off.

A family (say the 6s and 7s) has 16 bits of pairs: a row for each low card and a column for each high one.
"""

_NOISE = 6
_FAMILY = (1 << 16) - 1
_MATCHINGS = [sum(1 << row * 4 + column for row, column in enumerate(way)) for way in permutations(range(4))]


@cache
def _usable(pairs: int) -> int:
    """The pairs of one family that are part of some way to give every card a partner."""
    usable = 0
    for matching in _MATCHINGS:
        if matching & pairs == matching:
            usable |= matching
    return usable


def _without(pairs: int, struck: int, shift: int) -> int:
    """`pairs` less some of the family at `shift`, and those that then cannot be; 0 if a card is stranded."""
    family = _usable((pairs & ~struck) >> shift & _FAMILY)
    return family and pairs & ~(_FAMILY << shift) | family << shift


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
        home = {card: number for number, pile in enumerate((talon, *piles)) for card in pile}
        depth = {card: depth for pile in piles for depth, card in enumerate(pile)}
        self.talon_size = len(talon)
        self.pile_tops = sum(bit[pile[-1]] for pile in piles if pile)
        self.pairs_of = dict.fromkeys(bit.values(), 0)
        self.facts: dict[int, tuple[Move, int, int, int]] = {}
        """For each pair: its move, its two cards, its family's shift, and the pairs that share a card."""
        self.cost: dict[int, int] = {}
        """Lower is tried sooner: cards with many under them, and the waste's, come first."""
        self.possible = True
        pairs = 0
        for rank in range(1, 7):
            lows, highs = ([card for card in cards if card.rank == r] for r in (rank, 13 - rank))
            shift = (rank - 1) * 16
            # Cards that have gone stand in as pairs with no rivals.
            family = sum(1 << row * 5 for row in range(len(lows), 4))
            for (row, low), (column, high) in product(enumerate(lows), enumerate(highs)):
                # Two cards of one pile, or two of the waste and stock, are never available together.
                if home[low] != home[high]:
                    family |= 1 << row * 4 + column
                    this = 1 << shift + row * 4 + column
                    rivals = (15 << row * 4 | 0x1111 << column) << shift ^ this
                    self.facts[this] = pair(low, high), bit[low] | bit[high], shift, rivals
                    self.cost[this] = -depth.get(low, 4) - depth.get(high, 4)
                    self.pairs_of[bit[low]] |= this
                    self.pairs_of[bit[high]] |= this
            self.possible &= len(lows) == len(highs) and bool(_usable(family))
            pairs |= _usable(family) << shift
        self.root = (1 << len(cards)) - 1, sum(card.rank != KING for card in position.waste), pairs

    def won(self, state: State) -> bool:
        return not state[0]

    def branches(self, state: State, noise: Callable[[], float]) -> Iterator[tuple[Move, State] | None]:
        left, drawn, pairs = state
        size, dead, pairs_of = self.talon_size, self.dead, self.pairs_of
        tops = (left & (self.pile_tops | ~(left >> 1))) >> size << size
        # A pair is on offer when two available cards both name it.
        once = twice = 0
        while tops:
            card = tops & -tops
            tops ^= card
            twice |= once & pairs_of[card]
            once |= pairs_of[card]
        for now in range(drawn, size + 1):
            if left << 6 | now in dead:
                break
            if waste := left & (1 << now) - 1:
                twice |= once & pairs_of[1 << waste.bit_length() - 1]
            offered = []
            twice &= pairs
            while twice:
                this = twice & -twice
                twice ^= this
                offered.append(this)
            if len(offered) > 1:
                offered.sort(key=lambda this: self.cost[this] + noise() * _NOISE)
            for this in offered:
                if this & pairs:
                    move, cards, shift, rivals = self.facts[this]
                    if (left ^ cards) << 6 | now in dead:
                        yield None
                    else:
                        yield move, (left ^ cards, now, _without(pairs, rivals, shift))
                    pairs = _without(pairs, this, shift)
            if not pairs:
                break
        dead[left << 6 | drawn] = None
        yield None


def search(position: Position, auto: bool) -> Search:
    graph = _Graph(position)
    pairs = (yield from explore(graph, graph.root)) if graph.possible else None
    return Finding("loss") if pairs is None else Finding("win", _line(position, pairs))


def _line(position: Position, pairs: list[Move]) -> Generator[None, None, list[Move]]:
    """Make each of these pairs as soon as it is available."""
    line = []
    while not won(position):
        move = next(move for move in legal_moves(position) if move.kind != "pair" or move in pairs)
        line.append(move)
        position = apply(position, move)
        yield
    return line
