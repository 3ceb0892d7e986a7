"""The Links solver. It sees the stock; docs/solver.md has the method."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...core.advice import Search
from ...core.cards import KING, Card
from ...core.moves import DRAW, Move
from ..depth_first import explore
from .play import alone, apply, pair
from .position import Position, available

State = tuple[int, int, int]
"""The cards left, as bits; how many talon cards have been drawn; and the table pairs left of each kind."""
Pair = tuple[int, int]


class _Graph:
    pace = 100

    def __init__(self, position: Position) -> None:
        self.dead: dict[int, None] = {}
        piles = [[card for card in pile if card.rank != KING] for pile in position.columns]
        talon = [card for card in position.waste + position.stock if card.rank != KING]
        self.cards = talon + [card for pile in piles for card in pile]
        bit = {card: 1 << place for place, card in enumerate(self.cards)}
        self.size = len(talon)
        self.table = sum(bit[card] for pile in piles for card in pile)
        self.pile_tops = sum(bit[pile[-1]] for pile in piles if pile)
        self.partners = {
            bit[card]: sum(bit[other] for other in self.cards if other.rank + card.rank == 13)
            for card in self.cards
        }
        self.depth = {bit[card]: depth for pile in piles for depth, card in enumerate(pile)}
        self.same = {
            bit[card]: sum(bit[other] for other in self.cards if other.rank == card.rank)
            for card in self.cards
        }
        self.root = (1 << len(self.cards)) - 1, sum(card.rank != KING for card in position.waste)

    def countable(self) -> bool:
        return all(
            partners.bit_count() == self.same[card].bit_count()
            and (partners & self.table).bit_count() >= (self.same[card] & ~self.table).bit_count()
            for card, partners in self.partners.items()
        )

    def won(self, state: tuple[int, int]) -> bool:
        return not state[0]

    def branches(
        self, state: tuple[int, int], noise: Callable[[], float]
    ) -> Iterator[tuple[int, tuple[int, int]] | None]:
        left, drawn = state
        table = left & self.table
        tops = table & (self.pile_tops | ~(table >> 1))
        moves = []
        if waste := left & (1 << drawn) - 1:
            card = 1 << waste.bit_length() - 1
            others = self.partners[card] & tops
            while others:
                other = others & -others
                others ^= other
                moves.append((noise() * 4 - 4 - self.depth[other], card | other))
        while tops:
            card = tops & -tops
            tops ^= card
            others = self.partners[card] & tops
            if (
                others
                and (self.partners[card] & table).bit_count() > (self.same[card] & (left ^ table)).bit_count()
            ):
                while others:
                    other = others & -others
                    others ^= other
                    moves.append((noise() * 4 - (self.depth[other] + self.depth[card]) / 2, card | other))
        if drawn < self.size:
            moves.append((noise() * 4 + 1, 0))
        moves.sort()
        for _, move in moves:
            child = left ^ move, drawn + (not move)
            yield None if child[0] << 6 | child[1] in self.dead else (move, child)
        self.dead[left << 6 | drawn] = None


def search(position: Position) -> Search:
    graph = _Graph(position)
    pairs = (yield from explore(graph, graph.root)) if graph.countable() else None
    if pairs is None:
        return "loss", []
    line: list[Move] = []
    wanted = [
        pair(*[c for i, c in enumerate(graph.cards) if move >> i & 1]) for move in reversed(pairs) if move
    ]
    while position.stock or available(position):
        cards = available(position)
        kings = [card for card in cards if card.rank == KING]
        if kings:
            move = alone(kings[0])
        elif wanted and wanted[-1].card in cards and wanted[-1].other in cards:
            move = wanted.pop()
        else:
            move = DRAW
        line.append(move)
        position = apply(position, move)
    return "win", line
