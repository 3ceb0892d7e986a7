"""A plan as the moves of cards that it makes, each with its position, for the words to be read off."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ....core.cards import Card
from ....core.moves import Move
from ..position import Position
from ..referee import KlondikeReferee
from .plans import after_drawing_to


class Step(NamedTuple):
    before: Position
    """Just before the move, and so after any draws."""
    move: Move
    card: Card
    drawn: bool
    """Whether its card has to be drawn first."""
    redealt: bool


def played(referee: KlondikeReferee, position: Position, plan: Sequence[Move], auto: bool) -> list[Step]:
    """The steps of a plan of real moves, with the automatic ones that it sets off, until a new card shows."""
    steps: list[Step] = []
    turns: list[Move] = []
    for planned in plan:
        move: Move | None = planned
        automatic = auto and not referee.holds_automatic(position, planned)
        while move:
            if move.card is None:
                turns.append(move)
            elif move.card in position.waste:
                steps.append(Step(position, move, move.card, bool(turns), "redeal" in turns))
                turns = []
            else:
                steps.append(Step(position, move, move.card, False, False))
            position = referee.apply(position, move)
            if None in position.waste or any(column[-1] is None for column in position.columns if column):
                return steps
            move = referee.automatic(position) if automatic else None
    return steps


def foreseen(referee: KlondikeReferee, position: Position, moves: Sequence[Move]) -> list[Step]:
    """The steps of one of the tips' plans, which leave out their draws."""
    steps = []
    for move in moves:
        assert move.card
        stock, size = position.stock, referee.rules.draw
        drawn = move.card in stock + position.waste[:-1]
        redealt = drawn and move.card not in stock[size - 1 :: size] + stock[-1:]
        if drawn:
            position = after_drawing_to(referee, position, move.card)
        steps.append(Step(position, move, move.card, drawn, redealt))
        position = referee.apply(position, move)
    return steps
