"""What each move of a plan does, as far as a player can see. Columns are counted from 0."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, cast

from ....core.cards import KING, Card
from ....core.moves import Move
from ...columns.piles import replaced
from ..position import Position, Seen, ends_in_suit, fits, joins
from ..solver import move_of
from ..solver.shifts import DEAL, Shift


class Effect(NamedTuple):
    move: Move
    source: int
    target: int
    size: int
    card: Card
    onto: Card | None
    """None for an empty column."""
    uncovers: Card | None
    """The face-up card that it leaves."""
    turns: bool
    clears: bool
    """Whether it completes a run from king to ace."""
    after: Seen
    """A card that turns over is still None."""

    @property
    def in_suit(self) -> bool:
        return self.onto is not None and joins(self.card, self.onto)

    @property
    def splits(self) -> bool:
        return self.uncovers is not None and joins(self.card, self.uncovers)

    @property
    def empties(self) -> bool:
        return self.onto is not None and not self.after.columns[self.source]

    @property
    def frees(self) -> bool:
        """Whether it leaves a card that it did not follow in rank."""
        return self.uncovers is not None and not fits(self.card, self.uncovers)


def move_in(seen: Seen, shift: Shift) -> Move:
    # Naming a move reads only face-up cards.
    return move_of(cast(Position, seen), shift)


def shift_of(seen: Seen, move: Move) -> Shift:
    if move.card is None:
        return DEAL
    source, onto = (
        next((i for i, column in enumerate(seen.columns) if card and card in column), 0)
        for card in (move.card, move.other)
    )
    column = seen.columns[source]
    return source, move.column - 1 if move.column else onto, len(column) - column.index(move.card)


def effect_of(seen: Seen, move: Move) -> Effect:
    """For any legal move but the deal."""
    assert move.card is not None
    source, target, count = shift_of(seen, move)
    left, built = seen.columns[source][:-count], seen.columns[target] + seen.columns[source][-count:]
    clears = ends_in_suit(cast("Sequence[Card]", built), seen.hidden[target])
    columns = replaced(replaced(seen.columns, source, left), target, built[:-KING] if clears else built)
    hidden = tuple(
        min(down, max(len(cards) - 1, 0)) for cards, down in zip(columns, seen.hidden, strict=True)
    )
    after, uncovers = seen._replace(columns=columns, hidden=hidden), left[-1] if left else None
    return Effect(
        move, source, target, count, move.card, move.other, uncovers, hidden != seen.hidden, clears, after
    )


def effects_of(seen: Seen, plan: Sequence[Move]) -> list[Effect]:
    """Up to a deal, or to the move that turns a card over."""
    effects: list[Effect] = []
    for move in plan:
        if move.card is None or (effects and effects[-1].turns):
            break
        effects.append(effect_of(effects[-1].after if effects else seen, move))
    return effects
