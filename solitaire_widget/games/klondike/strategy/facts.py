"""What reasons are read off: a plan as the moves of cards that it makes, and where the cards lie."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ....core.cards import Card
from ....core.moves import Move
from ...columns.foundations import on_foundation
from ...columns.piles import column_of
from ..position import Position
from ..referee import KlondikeReferee
from .plans import after_drawing_to, move_to_column


class PlannedMove(NamedTuple):
    before: Position
    """Just before the move, and so after any draws."""
    move: Move
    card: Card
    drawn: bool
    """Whether its card has to be drawn first."""
    redealt: bool

    @property
    def column(self) -> int:
        """The number of the column that the card leaves, or 0."""
        index = column_of(self.before, self.card)
        return 0 if index is None else index + 1


class Unseen(NamedTuple):
    """A card that has not shown, which must not be taken for the one that moves."""

    card: Card
    moved: Card


def is_seen(position: Position, card: Card) -> bool:
    piles = (*position.columns, position.stock, position.waste)
    return on_foundation(position, card) or any(card in pile for pile in piles)


def blockers(position: Position) -> dict[Card, int]:
    """The face-up cards that lie on face-down ones, and on how many; most first."""
    found = [(column[n], n) for column, n in zip(position.columns, position.hidden, strict=True) if n]
    return dict(sorted(found, key=lambda pair: -pair[1]))


def played(
    referee: KlondikeReferee, position: Position, plan: Sequence[Move], auto: bool
) -> list[PlannedMove]:
    """The steps of a plan of real moves, with the automatic ones that it sets off, until a new card shows."""
    steps: list[PlannedMove] = []
    turns: list[Move] = []
    for planned in plan:
        move: Move | None = planned
        automatic = auto and not referee.holds_automatic(position, planned)
        while move:
            if move.card is None:
                turns.append(move)
            elif move.card in position.waste:
                steps.append(PlannedMove(position, move, move.card, bool(turns), "redeal" in turns))
                turns = []
            else:
                steps.append(PlannedMove(position, move, move.card, False, False))
            position = referee.apply(position, move)
            if None in position.waste or any(column[-1] is None for column in position.columns if column):
                return steps
            move = referee.automatic(position) if automatic else None
    return steps


def foreseen(referee: KlondikeReferee, position: Position, moves: Sequence[Move]) -> list[PlannedMove]:
    """The steps of a plan with no draws in it, such as the tips'. Any that can't be made is left out."""
    steps = []
    for move in moves:
        if (card := move.card) is None:
            break
        stock, size = position.stock, referee.rules.draw
        drawn = card in stock + position.waste[:-1]
        if drawn and card not in referee.drawable(position):
            continue
        redealt = drawn and card not in stock[size - 1 :: size] + stock[-1:]
        before = after_drawing_to(referee, position, card) if drawn else position
        # One empty column is as good as another.
        made = move_to_column(before, card) if move.column and before.columns[move.column - 1] else move
        if made and not referee.why_not(before, made):
            steps.append(PlannedMove(before, made, card, drawn, redealt))
            position = referee.apply(before, made)
    return steps
