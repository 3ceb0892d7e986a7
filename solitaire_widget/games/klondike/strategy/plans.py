"""Plans: short lines of play, found by working back from what a card needs.

Positions here have None for each unknown card, so a plan cannot peek. A plan leaves out the draws.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ....core.cards import KING, Card, card_of
from ....core.moves import Move
from ...columns.building import PARENTS
from ...columns.foundations import on_foundation
from ...columns.moves import UP, build, gap
from ...columns.piles import column_of
from ..position import Position
from ..referee import KlondikeReferee


class Line(NamedTuple):
    moves: tuple[Move, ...]
    end: Position


def is_safe(position: Position, card: Card) -> bool:
    """Whether every card that could lie on this one is up already, or can go straight up."""
    return card.rank <= min(position.foundations) + 2


def fits_foundation(position: Position, card: Card) -> bool:
    return position.foundations[card & 3] + 1 == card.rank


def card_on(position: Position, card: Card) -> Card | None:
    """The card that covers this one in its column."""
    index = column_of(position, card)
    column = () if index is None else position.columns[index]
    return column[column.index(card) + 1] if card in column[:-1] else None


def move_to_column(position: Position, card: Card) -> Move | None:
    """The move that puts a card on a column, if one will take it."""
    for number, column in enumerate(position.columns, 1):
        if column and column[-1] in PARENTS[card]:
            return build(card, column[-1])
        if not column and card.rank == KING:
            return gap(card, number)
    return None


def moves_of(position: Position, card: Card) -> list[Move]:
    """The ways to play a loose card: up first."""
    onto = move_to_column(position, card)
    return ([UP[card]] if fits_foundation(position, card) else []) + ([onto] if onto else [])


def goes_round(referee: KlondikeReferee, position: Position) -> bool:
    """Whether drawing on comes back to this very position."""
    rules = referee.rules
    return rules.passes is None and not (position.stock and len(position.waste) % rules.draw)


def after_drawing_to(referee: KlondikeReferee, position: Position, card: Card) -> Position:
    """The position once a drawable card is on top of the waste."""
    columns, hidden, foundations, stock, waste, redeals = position
    cards = waste + stock
    place = cards.index(card) + 1
    ahead = place - len(waste)
    if referee.rules.passes and place < len(cards) and (ahead < 0 or ahead % referee.rules.draw):
        redeals += 1
    return Position(columns, hidden, foundations, cards[place:], cards[:place], redeals)


def shortest(lines: Iterable[Line | None]) -> Line | None:
    return min(filter(None, lines), key=lambda line: len(line.moves), default=None)


class Planner:
    """Each method extends a line until its aim is met, or gives None. It finds the usual ways, not all.

    With `draws`, plans may use any card that drawing reaches; without, only the waste's top card.
    """

    def __init__(self, referee: KlondikeReferee, draws: bool, effort: int) -> None:
        self.referee, self.draws = referee, draws
        self.effort = effort
        """Steps left. It bounds the time without a clock, so that the answer never varies."""
        self._busy: set[tuple[int, bool]] = set()

    def reveals(self, position: Position) -> list[Line]:
        """For each column where one is found, a line whose last move turns over a card."""
        start = Line((), position)
        columns = zip(position.columns, position.hidden, strict=True)
        return [line for column, down in columns if down and (line := self.move_away(start, column[down]))]

    def move_away(self, line: Line, card: Card) -> Line | None:
        """Move a card from where it lies, to a column or up."""
        placed = self._place(line, card)
        if placed and len(placed.moves) == len(line.moves) + 1:
            return placed
        raised = self._to_foundation(line, card)
        return shortest((placed, raised)) if placed else raised

    def _play(self, line: Line | None, move: Move | None) -> Line | None:
        self.effort -= 1
        if line is None or move is None or move.card is None:
            return None
        position = line.end
        if self.draws and move.card in self.referee.drawable(position):
            position = after_drawing_to(self.referee, position, move.card)
        # A line ends at the first card turned over: what it is cannot be known.
        if any(column[-1] is None for column in position.columns if column):
            return None
        if self.referee.why_not(position, move):
            return None
        return Line((*line.moves, move), self.referee.apply(position, move))

    def _loose(self, position: Position, card: Card) -> bool:
        """Whether a card can be had from the stock or the waste."""
        return card in (self.referee.drawable(position) if self.draws else position.waste[-1:])

    def _place(self, line: Line, card: Card) -> Line | None:
        ready = self._make_room(line, card)
        return ready and self._play(ready, move_to_column(ready.end, card))

    def _make_room(self, line: Line, card: Card) -> Line | None:
        """Get a column ready to take a card."""
        self.effort -= 1
        if move_to_column(line.end, card):
            return line
        aim = card.rank, card.red and card.rank < KING
        if aim in self._busy or self.effort < 0:
            return None
        self._busy.add(aim)
        ready = shortest(self._gaps(line) if card.rank == KING else self._parents(line, card))
        self._busy.remove(aim)
        return ready

    def _gaps(self, line: Line) -> Iterable[Line | None]:
        for column, down in zip(line.end.columns, line.end.hidden, strict=True):
            # A bottom card that this very line has turned over is still unknown.
            if not down and column[0] is not None:
                yield self.move_away(line, column[0])

    def _parents(self, line: Line, card: Card) -> Iterable[Line | None]:
        position, fetched = line.end, []
        for parent in PARENTS[card]:
            if on_foundation(position, parent):
                if self.referee.rules.take_back and not is_safe(position, parent):
                    yield self._take_back(line, parent)
            elif (index := column_of(position, parent)) is not None:
                if card not in position.columns[index][position.hidden[index] + 1 :]:
                    yield self._to_foundation(line, card_on(position, parent) or parent)
            elif self._loose(position, parent):
                fetched.append(parent)
        # The two parents need the same kind of place, so it is looked for once.
        if fetched and (ready := self._make_room(line, fetched[0])):
            yield from (self._play(ready, move_to_column(ready.end, parent)) for parent in fetched)

    def _take_back(self, line: Line, card: Card) -> Line | None:
        for rank in range(line.end.foundations[card & 3], card.rank - 1, -1):
            if (longer := self._place(line, card_of(rank, card & 3))) is None:
                return None
            line = longer
        return line

    def _to_foundation(self, line: Line, card: Card) -> Line | None:
        """Send a card up, after those of its suit that must go first."""
        self.effort -= 1
        position = line.end
        cards = [card_of(rank, card & 3) for rank in range(position.foundations[card & 3] + 1, card.rank + 1)]
        known = position.waste + position.stock if self.draws else position.waste
        if self.effort < 0 or not all(c in known or column_of(position, c) is not None for c in cards):
            return None
        for rising in cards:
            if on_foundation(line.end, rising):
                continue
            cover = card_on(line.end, rising)
            if (longer := self._play(self.move_away(line, cover) if cover else line, UP[rising])) is None:
                return None
            line = longer
        return line
