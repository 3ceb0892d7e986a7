"""TriPeaks' exact goals: `chain N`, `uncover N`, `ranks N R`, `scarce` and `finish`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.advice import Reason, Sentences
from ...core.moves import Move
from ...core.tactics import Tactic
from ..depth_first import each_bit
from .bits import cards_by_place, exposed
from .chains import in_view, unseen_neighbours
from .position import Position
from .referee import TriPeaksReferee


class View(NamedTuple):
    left: int
    top: int
    """The waste's rank; 0 after a draw that gives the goal up."""
    stock: int


class Say(Sentences):
    CHAIN = "Find the longest chain: play {count:card} with no draw."
    UNCOVER = "Uncover the most: turn over {count:card} with no draw."
    RANKS = (
        "Choose at the fork: play {count:card} with no draw, and leave {ranks:different rank} face up. "
        "A card that turns over does not count."
    )
    FINISH = "Finish from here: clear the peaks.{unseen:| One card is unseen: count the rest to know it.}"
    SCARCE = (
        "Count the ranks that have gone. One face-up card has fewer unseen neighbours than any other: "
        "play it, with no draw."
    )
    SCARCEST = (
        "The card is {card}, with {number:unseen neighbour}. "
        "Now the cards known at the start give no way to it."
    )
    ONLY_CHAIN = "Now the cards known at the start give a chain of only {most}."
    ONLY_TURNED = "Now the cards known at the start can turn over {most:no card|only _}."
    ONLY_RANKS = "Now a chain of {count} leaves only {most:different rank}."
    ONLY_CLEARED = "Now at least {fewest:card} will stay on the table."
    LAST_CARD = "The one card that was unseen at the start is {rank:a rank}."
    DREW = "A draw ends the chain. The goal was to be reached before it."
    PLAYED = "Cards played: {done} of {count}."
    TURNED = "Cards turned over: {done} of {count}."


_GOALS = {
    "chain": Say.CHAIN,
    "uncover": Say.UNCOVER,
    "ranks": Say.RANKS,
    "scarce": Say.SCARCE,
    "finish": Say.FINISH,
}


class TriPeaksTactic(Tactic[Position, View]):
    def __init__(self, referee: TriPeaksReferee, start: Position, name: str) -> None:
        super().__init__(start, name)
        self._kind, *numbers = name.split()
        if self._kind not in _GOALS:
            raise ValueError(f"TriPeaks has no goal called {name!r}.")
        self._count, self._wanted_ranks, *_ = *map(int, numbers), 0, 0
        self._referee, cards = referee, cards_by_place(start.rows)
        self._left, self._up = sum(cards), exposed(sum(cards))
        self._unseen = [card.rank for place, card in cards.items() if not place & self._up]
        self._unseen += [card.rank for card in start.stock]
        self._finishing = self._kind == "finish"
        if self._finishing and self._unseen[1:]:
            raise ValueError("A finish can have only one unseen card, which the others give away.")
        self._known = self._left if self._finishing else self._up
        self._ranks = {place: card.rank for place, card in cards.items() if place & self._known}
        view = in_view(referee.near, referee.seen(start, False))
        self.supply = {cards[place]: unseen_neighbours(view, rank) for place, rank in view.up}
        """For each face-up card, how many of its neighbours are unseen."""
        self._scarcest = min(view.up, key=lambda one: self.supply[cards[one[0]]], default=(0, 0))[0]

    def asks(self) -> Reason:
        return _GOALS[self._kind](count=self._count, ranks=self._wanted_ranks, unseen=bool(self._unseen))

    def view(self, position: Position) -> View | None:
        left, stock = sum(cards_by_place(position.rows)), len(position.stock)
        if stock < len(self.start.stock) and not self._finishing:
            return View(self._left, 0, stock)
        return None if (self._left ^ left) & ~self._known else View(left, position.waste[-1].rank, stock)

    def onward(self, view: View) -> Iterator[View]:
        left, top, stock = view
        tops = [(top, stock), (self._unseen[0], 0)] if self._finishing and stock else [(top, stock)]
        for rank, rest in tops:
            for place in each_bit(exposed(left) & self._known):
                if self._ranks[place] in self._referee.near[rank]:
                    yield View(left ^ place, self._ranks[place], rest)

    def played(self, view: View) -> int:
        return (self._left ^ view.left).bit_count()

    def turned(self, view: View) -> int:
        return (exposed(view.left) & ~self._up).bit_count()

    def ranks(self, view: View) -> int:
        return len({self._ranks[place] for place in each_bit(view.left & self._up)})

    def met(self, view: View) -> bool:
        if self._finishing:
            return not view.left
        if self._kind == "scarce":
            return not view.left & self._scarcest
        if self._kind == "uncover":
            return self.turned(view) >= self._count
        return self.played(view) >= self._count and self.ranks(view) >= self._wanted_ranks

    def so_far(self, view: View) -> Reason | None:
        if self._kind == "uncover":
            return Say.TURNED(done=self.turned(view), count=self._count)
        return Say.PLAYED(done=self.played(view), count=self._count) if self._count else None

    def reach(self, first: View) -> set[View]:
        """This view, and all that can follow."""
        views, met = [first], {first}
        for view in views:
            views += (fresh := set(self.onward(view)) - met)
            met |= fresh
        return met

    def why_not(self, position: Position, move: Move, way: Sequence[Move]) -> Reason:
        if move.card is None and not self._finishing:
            return Say.DREW()
        if self._kind == "scarce":
            card = cards_by_place(self.start.rows)[self._scarcest]
            return Say.SCARCEST(highlights=[card], card=card, number=self.supply[card])
        view, shown = self.view(self._referee.apply(position, move)), [move.card] if move.card else []
        assert view is not None
        views = self.reach(view)
        if self._finishing:
            short = Say.ONLY_CLEARED(highlights=shown, fewest=min(one.left.bit_count() for one in views))
            return short.after(Say.LAST_CARD(rank=self._unseen[0])) if self._unseen else short
        if self._kind == "uncover":
            return Say.ONLY_TURNED(highlights=shown, most=max(map(self.turned, views)))
        if long := [one for one in views if self.played(one) >= self._count]:
            return Say.ONLY_RANKS(highlights=shown, count=self._count, most=max(map(self.ranks, long)))
        return Say.ONLY_CHAIN(highlights=shown, most=max(map(self.played, views)))
