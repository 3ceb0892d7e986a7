"""Spider's strategy: the hint, which is also the coach bot, and the quick player for the judge."""

from __future__ import annotations

from collections.abc import Collection, Generator, Iterable, Sequence
from dataclasses import replace

from ....core.advice import Advice, Common, Player, Reason, Strategy, Tip
from ....core.moves import Move
from ..position import Position, Seen
from ..referee import leads_nowhere
from ..solver import rows_of
from ..solver.columns import POINT, codes
from ..solver.shifts import DEAL, can_deal, filling, mess_of, shifted, shifts
from .effects import effect_of, move_in, shift_of
from .hints import for_plan
from .planner import best_cost, columns_of, finding_line, first_without, line_for, play_out
from .reasons import cause_of, weaker_plan
from .sentences import BEFORE_DEALING, EMPTY_COLUMN, HIGH_FIRST, IN_SUIT, TURN_CARDS, Say

TIPS = {
    "in-suit": Tip(
        IN_SUIT,
        "Build on a card of the same suit when you can.",
        "You mixed suits that could have been kept together",
    ),
    "turn-cards": Tip(
        TURN_CARDS, "Prefer the moves that turn a card over.", "You passed over a way to turn over a card"
    ),
    "empty-column": Tip(
        EMPTY_COLUMN,
        "Work for an empty column, and do not give it away.",
        "You gave up an empty column or the way to one",
    ),
    "plan-ahead": Tip(
        HIGH_FIRST,
        "Plan several moves ahead, since their order matters.",
        "You missed a better plan of several moves",
    ),
    "tidy-first": Tip(
        BEFORE_DEALING,
        "Before a deal, join the runs and put the cards in order.",
        "You dealt while there was more to do",
    ),
}
# Playing on from each takes about a second.
_MOST_COMPARED = 5


class QuickPlayer(Player[Seen]):
    suspect, slight = 27, 13

    def wins(self, position: Position) -> Generator[None, None, bool]:
        return play_out([codes(column) for column in position.columns], position.hidden, rows_of(position))

    def regret(self, seen: Seen, move: Move) -> float:
        line, columns = line_for(seen), columns_of(seen)
        if not line or (shift := shift_of(seen, move)) == line[0]:
            return 0
        return max(best_cost(columns, shift) - best_cost(columns, line[0]), 0) / POINT

    def is_tight(self, seen: Seen) -> bool:
        return not seen.stock and any(seen.hidden) and seen.columns.count(()) <= 1


class SpiderStrategy(Strategy[Seen]):
    tips = TIPS
    nodes = 1000
    player = QuickPlayer()
    why_worse = staticmethod(cause_of)

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Advice:
        if not moves:
            return Advice(None, Common.NO_LEGAL_MOVE() if any(seen.columns) else Common.WON())
        plan = _plan(seen, _switched_off(without))
        return Advice(plan[0], for_plan(seen, moves, plan)) if plan else Advice(None, Say.NO_FURTHER())

    def move_for(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Move | None:
        line = line_for(seen, _switched_off(without)) if moves else ()
        return move_in(seen, line[0]) if line else None

    def preparing(
        self, seen: Seen, to_compare: bool = False, without: Collection[str] = ()
    ) -> Generator[None, None, None]:
        yield from finding_line(seen, _switched_off(without))
        if to_compare:
            for shift in shifts(columns := columns_of(seen)):
                best_cost(columns, shift)
                yield

    def greedy_move(self, seen: Seen, moves: Sequence[Move]) -> Move | None:
        """The first move that puts a card in better order, or else the way to a deal."""
        columns = columns_of(seen)
        for shift in sorted(shifts(columns), key=lambda shift: not columns[shift[1]].cards):
            if mess_of(shifted(columns, shift)) < mess_of(columns):
                return move_in(seen, shift)
        if not seen.stock:
            joins = (effect_of(seen, move) for move in moves)
            return next((step.move for step in joins if step.in_suit and not step.splits), None)
        return move_in(seen, DEAL if can_deal(columns) else filling(columns))

    def sensible(self, seen: Seen, moves: Sequence[Move]) -> Sequence[Move]:
        """The tips' move, the deal, and the likeliest of the moves that break no run for nothing."""
        columns, line = columns_of(seen), line_for(seen)
        deal = [DEAL] if seen.stock and can_deal(columns) else []
        likeliest = sorted(shifts(columns), key=lambda shift: best_cost(columns, shift))
        chosen = list(dict.fromkeys([*line[:1], *deal, *likeliest]))[:_MOST_COMPARED]
        return [move_in(seen, shift) for shift in chosen]

    def temptations(self, seen: Seen, moves: Sequence[Move]) -> Generator[None, None, Iterable[Move | None]]:
        """Those that look best at a glance. A search without each tip, at every move, would be too slow."""
        yield from ()
        return self.greedy_move(seen, moves), self.move_for(seen, moves, ("plan-ahead",))

    def against(
        self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move], usual: Sequence[Move]
    ) -> Generator[None, None, list[Reason]]:
        """People seldom make just the move of a coach that lacks one tip, so a cause in cards counts too."""
        cause, switched = cause_of(seen, plan, usual), []
        for name, tip in TIPS.items():
            if (yield from first_without(seen, name)) == [shift_of(seen, plan[0])]:
                switched.append(tip.lesson)
        # Most moves pin a card. That breaks the tip on suits only where the tip decides.
        if not cause or (cause.code is Say.PINS and IN_SUIT not in switched):
            cause = weaker_plan(seen, plan, usual)
        elif cause.code is Say.NO_WHOLE_RUN:
            cause = replace(cause, tip=HIGH_FIRST)  # The move itself may well be in suit.
        return [cause, *(replace(cause, tip=lesson) for lesson in switched if lesson != cause.tip)]

    def why_lost(self, position: Position) -> Reason | None:
        tops = [column[-1] for column in position.columns if column]
        return Say.LOST(highlights=tops) if tops and leads_nowhere(position) else None


def _switched_off(without: Collection[str]) -> frozenset[str]:
    return frozenset(TIPS).intersection(without)


def _plan(seen: Seen, without: frozenset[str]) -> list[Move]:
    """The tips' moves until a new card shows."""
    plan: list[Move] = []
    while line := line_for(seen, without):
        plan.append(move_in(seen, line[0]))
        if line[0] == DEAL or (step := effect_of(seen, plan[-1])).turns:
            break
        seen = step.after
    return plan
