"""FreeCell's exact goals: `free AC`, `empty`, and `only 9H>TC`. Any win passes through each of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...core.advice import Reason, Sentences
from ...core.cards import parse_card
from ...core.moves import Move
from ...core.tactics import Tactic
from ..columns.foundations import on_foundation
from ..columns.tactics import Cost, other_place, place_taken
from .position import Position, most_moved, run_length
from .referee import FreeCellReferee
from .strategy.causes import find_shut_in, tell_shut_in
from .strategy.hints import cards_moved, cards_over


class Say(Sentences):
    FREE = "Free {card}, and move it to its foundation."
    EMPTY = "Empty a column."
    ONLY = "Find the only move that keeps the win. Every other move is proved to lose."

    NO_FREE = "Now no play can get {card} to its foundation."
    NO_EMPTY = "Now no play can empty a column."
    NO_WIN = "Now the game cannot be won."
    PLACE_GONE = "{card} has gone to its foundation, and {other} needed to go on it."
    NO_ROOM = "That leaves room to move {room:card} at once, and the run from {card} has {length}."
    LAST_CELL = "{card} fills the last free cell."
    CELL = "{card} uses up a cell."


def tactic_named(referee: FreeCellReferee, start: Position, name: str) -> FreeCellTactic:
    kinds: dict[str, type[FreeCellTactic]] = {"free": _Free, "empty": _Empty, "only": _Only}
    if (kind := name.partition(" ")[0]) not in kinds:
        raise ValueError(f"FreeCell has no goal called {name!r}.")
    return kinds[kind](referee, start, name)


class FreeCellTactic(Tactic[Position, Position]):
    """Nothing is hidden, so a view is the position itself, with its columns and cells in order."""

    def __init__(self, referee: FreeCellReferee, start: Position, name: str) -> None:
        super().__init__(start, name)
        self._referee, self._fact = referee, name.partition(" ")[2]

    def view(self, position: Position) -> Position:
        columns, cells, foundations = position
        held = sorted(filter(None, cells))
        return Position(tuple(sorted(columns)), (*held, *[None] * (len(cells) - len(held))), foundations)

    def onward(self, view: Position) -> Iterator[Position]:
        return (self.view(self._referee.apply(view, move)) for move in self._referee.legal_moves(view))

    def why_not(self, position: Position, move: Move, way: Sequence[Move]) -> Reason:
        after = self._referee.apply(position, move)
        cost = place_gone(move, way) or no_room(position, after, way) or _used_up(after, move, way)
        return cost.then(self._lost(after)) if cost else self._lost(after)

    def _lost(self, position: Position) -> Reason:
        shut = find_shut_in(position)
        return tell_shut_in(shut).after(Say.NO_WIN()) if shut else Say.NO_WIN()


class _Free(FreeCellTactic):
    def __init__(self, referee: FreeCellReferee, start: Position, name: str) -> None:
        super().__init__(referee, start, name)
        self._card = parse_card(self._fact)

    def asks(self) -> Reason:
        return Say.FREE(card=self._card)

    def met(self, view: Position) -> bool:
        return on_foundation(view, self._card)

    def estimate(self, view: Position) -> int:
        return cards_over(view, self._card)

    def _lost(self, position: Position) -> Reason:
        return Say.NO_FREE(highlights=[self._card], card=self._card)


class _Empty(FreeCellTactic):
    def asks(self) -> Reason:
        return Say.EMPTY()

    def met(self, view: Position) -> bool:
        return () in view.columns

    def estimate(self, view: Position) -> int:
        return min(len(column) - run_length(column) for column in view.columns)

    def _lost(self, position: Position) -> Reason:
        return Say.NO_EMPTY()


class _Only(FreeCellTactic):
    """Its name holds the move. Whoever sets it has proved that this wins, and that every other loses."""

    def __init__(self, referee: FreeCellReferee, start: Position, name: str) -> None:
        super().__init__(referee, start, name)
        self._first = self.view(start)
        self._kept = self.view(referee.apply(start, referee.legal(start, self._fact)))

    def asks(self) -> Reason:
        return Say.ONLY()

    def onward(self, view: Position) -> Iterator[Position]:
        return super().onward(view) if view == self._first else iter(())

    def met(self, view: Position) -> bool:
        return view == self._kept


def place_gone(move: Move, way: Sequence[Move]) -> Reason | None:
    """If a card goes to its foundation, and the way builds on it."""
    step = next((one for one in way if one.other is move.card), None)
    if move.kind == "up" and step and step.card:
        return Say.PLACE_GONE(highlights=[step.card], card=move.card, other=step.card)
    return None


def no_room(before: Position, after: Position, way: Sequence[Move]) -> Reason | None:
    """If a move leaves too little room for the run that the way moves first."""
    if way and len(run := cards_moved(before, way[0])) > (room := most_moved(after)):
        still_lies = cards_moved(after, way[0]) == run
        return Say.NO_ROOM(highlights=run, room=room, card=run[0], length=len(run)) if still_lies else None
    return None


def _used_up(after: Position, move: Move, way: Sequence[Move]) -> Reason | None:
    if move.kind == "cell":
        return (Say.CELL if None in after.cells else Say.LAST_CELL)(card=move.card)
    if move.card and move.other:
        step = next((one for one in way if move.other in (one.card, one.other)), None)
        if step and step.card is move.other:
            return Cost.COVERS(highlights=[move.card, move.other], card=move.card, under=move.other)
    return place_taken(move, way) or other_place(move, way)
