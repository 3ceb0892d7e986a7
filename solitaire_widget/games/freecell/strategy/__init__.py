"""FreeCell's strategy. The coach plays by the tips, and hints follow a proved win."""

from __future__ import annotations

from collections.abc import Collection, Generator, Sequence

from ....core.advice import Advice, Common, Reason, Tip
from ....core.moves import Move
from ....core.work import run_to_end
from ...columns.building import fits
from ...columns.piles import column_of
from ...columns.strategy import ColumnsStrategy
from ..position import Position, Seen
from ..referee import FreeCellReferee
from ..solver import move_of, writing
from ..solver.states import CELL, EMPTY, FOUNDATION, is_for_good, state_of, steps_from
from .causes import faults_of, find_shut_in, how_it_lost, is_lone_and_low, tell_shut_in
from .hints import for_line, tidy_win
from .look_ahead import line_for, outlook
from .sentences import ACES_FIRST, COUNT_FIRST, EMPTY_COLUMN, KEEP_CELLS, NOT_TOO_SOON, Say

TIPS = {
    "aces-first": Tip(
        ACES_FIRST, "Find the aces and 2s first, and do not bury low cards.", "You buried a low card"
    ),
    "keep-cells": Tip(
        KEEP_CELLS, "Keep the cells free for as long as you can.", "You filled a cell too early"
    ),
    "empty-column": Tip(
        EMPTY_COLUMN,
        "Work for an empty column, and fill it only for a good reason.",
        "You wasted an empty column",
    ),
    "count-first": Tip(
        COUNT_FIRST,
        "Count how many cards can move at once before you plan to move a run.",
        "You left too little room to move a run",
    ),
    "not-too-soon": Tip(
        NOT_TOO_SOON,
        "Keep a card in the columns while a lower one may need it.",
        "You sent a card to its foundation too soon",
    ),
}
# A move breaks a tip only if the best table in sight after it costs this much more than after the coach's.
_CLEARLY_WORSE = 25


class FreeCellStrategy(ColumnsStrategy[Seen]):
    tips = TIPS
    nodes = 10_000
    exact = True

    def __init__(self, referee: FreeCellReferee) -> None:
        self._referee = referee

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Advice:
        if not moves:
            return Advice(None, Common.WON() if self._referee.won(_table(seen)) else Common.NO_LEGAL_MOVE())
        if (move := self.move_for(seen, moves, without)) is None:
            return Advice(None, Say.NO_PROGRESS())
        return Advice(move, for_line(self._referee, _table(seen), [move]))

    def move_for(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Move | None:
        if safe := self._referee.automatic(position := _table(seen)):
            return safe
        line = line_for(state_of(seen), len(seen.cells), frozenset(TIPS).intersection(without))
        return move_of(position, line[0]) if line else None

    def greedy_move(self, seen: Seen, moves: Sequence[Move]) -> Move | None:
        """To a foundation, else onto a card, else to an empty column or a cell. It undoes nothing."""
        if safe := self._referee.automatic(position := _table(seen)):
            return safe
        state = state_of(seen)
        steps = [
            step
            for step in steps_from(state, len(seen.cells))
            if is_for_good(state, step) or (step[0] in seen.cells and step[1] != EMPTY)
        ]
        order = {FOUNDATION: 0, EMPTY: 2, CELL: 3}
        return move_of(position, min(steps, key=lambda step: order.get(step[1], 1))) if steps else None

    def proving(self, seen: Seen) -> Generator[None, None, list[Move]]:
        found = yield from tidy_win(state_of(seen), len(seen.cells))
        if found.outcome != "win":
            move = self.move_for(seen, ()) if found.outcome == "unknown" else None
            return [move] if move else []
        return (yield from writing(self._referee, _table(seen), seen.auto, list(found.states)))

    def sensible(self, seen: Seen, moves: Sequence[Move]) -> Sequence[Move]:
        """One empty column stands for all, and a whole column gains nothing by moving to one."""
        first = seen.columns.index(()) + 1 if () in seen.columns else None
        bases = {column[0] for column in seen.columns if column}
        return [
            move for move in moves if move.kind != "gap" or (move.column == first and move.card not in bases)
        ]

    def is_harmless(self, seen: Seen, move: Move) -> bool:
        """A safe card's move to its foundation, or a move that can be taken straight back."""
        position, card = _table(seen), move.card
        assert card
        if move.kind == "up":
            return state_of(self._referee.apply(position, move)) == state_of(position)
        if (place := column_of(position, card)) is None or seen.columns[place][0] == card:
            return True
        return fits(card, seen.columns[place][seen.columns[place].index(card) - 1])

    def against(
        self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move], usual: Sequence[Move]
    ) -> Generator[None, None, list[Reason]]:
        before, cells = _table(seen), len(seen.cells)
        if self._referee.automatic(before):
            # With no automatic moves, safe cards that are still to go must not hide what the tips think.
            settled = self._referee.settle(before)[-1][1]
            legal = self._referee.legal_moves(settled)
            better = self.move_for(self._referee.seen(settled, seen.auto), legal)
            if better is None or better not in moves or plan[0] not in legal:
                return []
            usual = [better]
        after, other = (self._referee.after(before, line[0], seen.auto) for line in (plan, usual))
        if not (faults := faults_of(before, plan[0], after, usual[0])):
            return []
        yield
        regret = outlook(state_of(after), cells).cost - outlook(state_of(other), cells).cost
        if regret >= _CLEARLY_WORSE:
            return faults
        # The coach would soon move such a card out again, so a plain waste looks only a little worse to it.
        is_waste = regret > 0 and is_lone_and_low(before, plan[0])
        return [fault for fault in faults if is_waste and fault.tip == EMPTY_COLUMN]

    def why_best(
        self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move], overruled: Sequence[Move]
    ) -> Reason:
        position = _table(seen)
        reason = for_line(self._referee, position, plan)
        for move in plan:
            position = self._referee.after(position, move, seen.auto)
        return reason if self._referee.won(position) else reason.after(Say.UNDECIDED())

    def why_no_move(self, seen: Seen, moves: Sequence[Move]) -> Reason:
        if not moves:
            return self.advise(seen, moves).reason
        if run_to_end(tidy_win(state_of(seen), len(seen.cells))).outcome == "unknown":
            return Say.NO_WAY_FOUND()
        proof = self.why_lost(_table(seen))
        return proof.after(Say.LOST()) if proof else Say.LOST()

    def why_worse(self, seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Reason | None:
        before = _table(seen)
        after = self._referee.after(before, plan[0], seen.auto)
        if (shut := find_shut_in(after)) and not find_shut_in(before):
            return how_it_lost(before, plan[0], after, shut)
        return None

    def why_lost(self, position: Position) -> Reason | None:
        return tell_shut_in(shut) if (shut := find_shut_in(position)) else None


def _table(seen: Seen) -> Position:
    return Position(seen.columns, seen.cells, seen.foundations)
