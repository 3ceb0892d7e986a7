"""Whether a tactic's goal is still in reach, and by which moves."""

from __future__ import annotations

from collections.abc import Generator, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from math import inf
from typing import Any

from ...core.advice import Outcome, Reason, Sentences
from ...core.moves import Move, is_routine
from ...core.referee import Referee
from ...core.tactics import Tactic
from ...core.tree import Node

_MOST_VIEWS = 20_000
_FOR_A_SHORTER_WAY = 400
"""The views that are met after a first way has been found."""


class Say(Sentences):
    UNSEEN = "That uses a card which was face down at the start. The goal needs none."
    ONE_WAY = "One way: {steps}."


class Proof:
    """`line` is a known way. All that is proved is kept, so a move that can be taken back costs little."""

    def __init__(
        self, referee: Referee[Any, Any], tactic: Tactic[Any, Any], line: Iterable[Move] = ()
    ) -> None:
        self.tactic, self._referee = tactic, referee
        self._distances: dict[Hashable, float] = {None: inf}
        """The shortest known way, without its routine moves. Infinite if there is proved to be none."""
        self._unsettled: set[Hashable] = set()
        position, views = tactic.start, []
        for move in line:
            position = referee.apply(position, move)
            views += [] if is_routine(move) else [tactic.view(position)]
        self._distances |= {view: far for far, view in enumerate(reversed(views))}

    def outcome(self, position: Any, most: int = _MOST_VIEWS) -> Generator[None, None, Outcome]:
        """A win is a way to the goal, and a loss has tried every line. Past `most` views it is unknown."""
        view = self.tactic.view(position)
        if view not in self._distances and view not in self._unsettled:
            yield from self._search(view, most)
        far = self._distances.get(view)
        return "unknown" if far is None else "loss" if far == inf else "win"

    def _search(self, first: Hashable, most: int) -> Generator[None, None, None]:
        tactic, known = self.tactic, self._distances
        if tactic.met(first):
            known[first] = 0
            return
        parents: dict[Hashable, Hashable] = {first: None}
        waiting, best, end = [(0, 0, 0, first)], inf, None
        while waiting and len(parents) < most:
            _, _, depth, view = heappop(waiting)
            if depth + 1 >= best:
                continue
            for after in tactic.onward(view):
                if after in parents:
                    continue
                parents[after] = view
                if tactic.met(after):
                    known[after] = 0
                if after not in known:
                    heappush(waiting, (depth + 2 * tactic.estimate(after), len(parents), depth + 1, after))
                elif depth + 1 + known[after] < best:
                    best, end = depth + 1 + known[after], after
                    most = min(most, len(parents) + _FOR_A_SHORTER_WAY)
            yield
        if end is not None:
            while (view := parents[end]) is not None:
                known[view], end = known[end] + 1, view
        elif waiting:
            self._unsettled.add(first)
        else:
            known.update(dict.fromkeys(parents, inf))

    def strays(self, node: Node) -> bool:
        """Whether the moves to here have used a card that was unknown at the start."""
        return any(self.tactic.view(one.position) is None for one in node.path())

    def reached(self, node: Node) -> bool:
        return not self.strays(node) and self.tactic.met(self.tactic.view(node.position))

    def closer(self, position: Any) -> list[Move]:
        """The moves that begin the shortest known ways. A routine move is one only if no other is."""
        view, known = self.tactic.view(position), self._distances
        if view is None or self.tactic.met(view):
            return []
        least = min((known.get(after, inf) for after in self.tactic.onward(view)), default=inf)
        moves = self._referee.legal_moves(position) if least < inf else []
        ends = {move: self.tactic.view(self._referee.apply(position, move)) for move in moves}
        good = [move for move in moves if not is_routine(move) and known.get(ends[move]) == least]
        return good or list(filter(is_routine, moves))

    def way(self, position: Any) -> Iterator[Move]:
        """It is empty unless `outcome` has found a win."""
        while moves := self.closer(position):
            yield moves[0]
            position = self._referee.apply(position, moves[0])

    def why_not(self, slip: Node) -> Reason:
        """For the move that put the goal out of reach, or that used an unknown card."""
        assert slip.parent is not None and slip.move is not None
        if self.tactic.view(slip.position) is None:
            return Say.UNSEEN()
        return self.tactic.why_not(slip.parent.position, slip.move, list(self.way(slip.parent.position)))
