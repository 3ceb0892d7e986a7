"""Klondike's strategy: the hint, which is also the coach bot.

Its explanations are imported on first use: a site compiles all that is imported before its first board.
"""

from __future__ import annotations

from collections.abc import Collection, Generator, Sequence
from dataclasses import replace
from typing import Any

from ....core.advice import Advice, Common, Reason, Tip
from ....core.moves import Move
from ...columns.strategy import ColumnsStrategy
from ..position import KINGS, Position, Seen
from ..referee import KlondikeReferee
from .plans import goes_round, is_safe
from .policy import Plan, choose, next_move, rewound
from .progress import leads_on, search

TIPS = {
    "reveal": Tip(
        "klondike/reveal",
        "Prefer the move that turns over a card.",
        "You passed over a move that turns over a card",
    ),
    "dig-deep": Tip(
        "klondike/dig-deep",
        "Dig where most cards are hidden.",
        "You dug in the column with fewer hidden cards",
    ),
    "king-ready": Tip(
        "klondike/king-ready",
        "Empty a column only when a king is ready for it.",
        "You emptied a column with no king ready",
    ),
    "choose-king": Tip(
        "klondike/choose-king",
        "Of two kings, choose the one whose queen and jack are at hand.",
        "You chose the king with fewer cards to follow it",
    ),
    "hold-back": Tip(
        "klondike/hold-back",
        "Keep a card off its foundation while another may need to lie on it.",
        "You sent a card to its foundation too soon",
    ),
    "stock-can-wait": Tip(
        "klondike/stock-can-wait",
        "With unlimited passes, leave a stock card until it helps to turn over a card.",
        "You played from the stock too soon",
    ),
    "take-back": Tip(
        "klondike/rescue",
        "Take a card back from a foundation when another needs it.",
        "You passed over taking a card back from its foundation",
    ),
    "plan-stock": Tip(
        "klondike/plan-stock",
        "In draw three, remember the stock and plan which cards to take out.",
        "You took a card from the stock that was no part of a plan",
    ),
}


def _known(seen: Seen) -> Position:
    """A position with None for each unknown card."""
    known: Any = seen[:6]
    return Position(*known)


class KlondikeStrategy(ColumnsStrategy[Seen]):
    tips = TIPS

    def __init__(self, referee: KlondikeReferee) -> None:
        self._referee = referee
        self._without_take_back = KlondikeReferee(replace(referee.rules, take_back=False))
        if referee.rules.draw == 1 and referee.rules.passes is None:
            self.margin = 1  # The solver settles nearly every layout, so even one is seldom its own noise.

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Advice:
        from .facts import foreseen
        from .hints import explain_no_move, explain_steps

        referee, position = self._referee, _known(seen)
        if referee.won(position):
            return Advice(None, Common.WON())
        plan, lost = self._plan(seen, moves, frozenset(without))
        if not plan:
            return Advice(None, explain_no_move(lost))
        steps = foreseen(referee, position, plan)
        return Advice(next_move(position, plan), explain_steps(referee, position, moves, steps))

    def move_for(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Move | None:
        position = _known(seen)
        plan = () if self._referee.won(position) else self._plan(seen, moves, frozenset(without))[0]
        return next_move(position, plan) if plan else None

    def _plan(self, seen: Seen, moves: Sequence[Move], off: frozenset[str]) -> tuple[Plan, bool]:
        """What the tips would do, and whether they have proved the game lost."""
        position, referee = _known(seen), self._without_take_back if "take-back" in off else self._referee
        plan = choose(referee, position, off)
        move = next_move(position, plan) if plan else None
        if move is None or (move.card and not leads_on(referee, position, move, off)):
            plan, complete = search(referee, position)
            if not plan and complete and referee.rules == seen.rules:
                return (), True
        return plan or next(((move,) for move in moves if move.kind == "up"), ()), False

    def why_best(
        self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move], overruled: Sequence[Move]
    ) -> Reason:
        from .hints import explain_plan

        return explain_plan(self._referee, _known(seen), moves, plan, overruled, seen.auto)

    def why_worse(self, seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Reason | None:
        from .causes import cause
        from .facts import played

        referee, position = self._referee, _known(seen)
        found = cause(referee, position, plan[0], played(referee, position, better, seen.auto))
        return found.reason if found else None

    def against(
        self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move], usual: Sequence[Move]
    ) -> Generator[None, None, list[Reason]]:
        from .broken_tips import broken_tips

        yield
        return broken_tips(self._referee, _known(seen), plan[0])

    def why_lost(self, position: Position) -> Reason | None:
        from .knots import knot

        return knot(position, self._referee.rules.take_back)

    def sensible(self, seen: Seen, moves: Sequence[Move]) -> Sequence[Move]:
        """All but a king's moves between empty columns, and any move to a second empty column."""
        deepest = [column[0] for column in seen.columns if column]
        first_gap = next((number for number, column in enumerate(seen.columns, 1) if not column), None)
        return [m for m in moves if not m.column or (m.column == first_gap and m.card not in deepest)]

    def is_harmless(self, seen: Seen, move: Move) -> bool:
        position = _known(seen)
        if move.card is None:
            return goes_round(self._referee, position)
        # In draw three, taking a card from the waste shifts the later draws.
        shifts = seen.rules.draw > 1 and move.card in seen.waste
        return move.kind == "up" and is_safe(position, move.card) and not shifts

    def plainest(self, position: Position) -> Position:
        return rewound(self._referee, position)

    def greedy_move(self, seen: Seen, moves: Sequence[Move]) -> Move | None:
        """To a foundation, or else turn a card over, empty a column, play from the waste, or draw."""
        columns = zip(seen.columns, seen.hidden, strict=True)
        useful = [column[down] for column, down in columns if column and (down or column[0] not in KINGS)]
        useful += seen.waste[-1:]
        return next((move for move in moves if move.kind == "up" or move.card in (None, *useful)), None)
