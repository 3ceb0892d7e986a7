"""The TriPeaks solver. It sees every card; docs/solver.md has the method."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator

from ...core.advice import Finding, Search
from ...core.moves import Move
from ..depth_first import each_bit, explore
from ..stock import DRAW
from .bits import UNDER, cards_by_place, exposed
from .position import Neighbours, Position, playing

State = tuple[int, int, int]
"""`left, top, drawn`: the places that have a card, the waste's rank, and how many cards have been drawn."""
Step = tuple[int, int]
"""A place to play, and how many cards have been drawn by then."""
_NEVER, _NOISE = 99, 6


class _Graph:
    pace = 300

    def __init__(self, near: Neighbours, position: Position) -> None:
        self.dead: dict[int, int] = {}
        """For the cards left and the waste's rank, the fewest draws after which they were lost.

        Rank 0 stands for a waste that is about to be covered.
        """
        self.cards, self.stock = cards_by_place(position.rows), [card.rank for card in position.stock]
        self.ranks = {place: card.rank for place, card in self.cards.items()}
        self.of_rank = [sum(p for p, rank in self.ranks.items() if rank == r) for r in range(len(near))]
        self.fits = [sum(self.of_rank[other] for other in others) for others in near]
        self.to_come = [
            [sum(rank in others for rank in self.stock[drawn:]) for drawn in range(len(self.stock) + 1)]
            for others in near
        ]
        """By rank and by draws made, how many of its neighbours the stock still holds."""
        self.root = sum(self.cards), position.waste[-1].rank, 0

    def won(self, state: State) -> bool:
        return not state[0]

    def _last_chance(self, left: int) -> int:
        """The most draws after which each card can still have a neighbour of its own to go on."""
        last = len(self.stock)
        for places, fits, to_come in zip(self.of_rank[1:14], self.fits[1:], self.to_come[1:], strict=False):
            needed = (left & places).bit_count() - (left & fits).bit_count()
            while last >= 0 and to_come[last] < needed:
                last -= 1
        return last

    def branches(self, state: State, noise: Callable[[], float]) -> Iterator[tuple[Step, State] | None]:
        left, top, drawn = state
        dead, free = self.dead, exposed(left)
        lost = dead.get(left << 4, _NEVER)
        tops = [top, *self.stock[drawn : max(min(lost, self._last_chance(left) + 1), 0)]]
        for rank in dict.fromkeys(tops):
            now = drawn + tops.index(rank)  # A later card of the same rank only leaves less stock.
            places = each_bit(free & self.fits[rank])
            if len(places) > 1:
                places.sort(key=lambda place: noise() * _NOISE - UNDER[place])
            for place in places:
                if dead.get((left ^ place) << 4 | self.ranks[place], _NEVER) <= now:
                    yield None
                else:
                    yield (place, now), (left ^ place, self.ranks[place], now)
        dead[left << 4], dead[left << 4 | top] = min(drawn, lost), drawn
        yield None


def search(near: Neighbours, position: Position, auto: bool) -> Search:
    graph = _Graph(near, position)
    steps = yield from explore(graph, graph.root)
    return Finding("loss") if steps is None else Finding("win", _line(graph, steps))


def _line(graph: _Graph, steps: list[Step]) -> Generator[None, None, list[Move]]:
    line, drawn = list[Move](), 0
    for place, now in steps:
        line += [DRAW] * (now - drawn) + [playing(graph.cards[place])]
        drawn = now
    yield
    return line
