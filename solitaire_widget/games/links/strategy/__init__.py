"""Links's strategy: the hint, which is also the coach bot, and the count."""

from __future__ import annotations

from collections.abc import Collection, Generator, Sequence

from ....core.advice import Advice, Common, Reason, Strategy, Tip
from ....core.moves import Move
from ...pairs.sentences import Shared
from ...stock import DRAW
from ..position import Position, Seen
from ..referee import LinksReferee
from .causes import cause_of
from .face_up import count, is_guess
from .lines import best_line
from .lost import by_count, by_knot, tally
from .reasons import for_draw, for_removal, why_best
from .sentences import LOST_DEAL, Say

TIPS = {
    "count": Tip(
        "links/count",
        "Count the pairs: make no more table-to-table pairs of a family than the stock can spare.",
        "You made a pair that the count could not spare",
    ),
    "save-partners": Tip(
        "links/save-partners",
        "Keep partners uncovered for the cards that are still in the stock.",
        "You used up a partner that the stock would need",
    ),
    "choose-equal": Tip(
        "links/choose-equal",
        "Of two equal cards, take the one that frees more.",
        "You took the one of two equal cards that frees less",
    ),
    "look-ahead": Tip(
        "links/look-ahead",
        "Before burying the waste card, look several removals ahead.",
        "You missed a better run of pairs",
    ),
}


class LinksStrategy(Strategy[Seen]):
    tips = TIPS
    strict_lessons = (TIPS["count"].lesson,)
    nodes = 1500
    lost_lesson = LOST_DEAL
    tally = staticmethod(tally)
    why_best = staticmethod(why_best)

    def __init__(self, referee: LinksReferee) -> None:
        self.referee = referee

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Advice:
        if line := _plan(seen, moves, without):
            return Advice(line[0], for_removal(seen, line) if line[0].card else for_draw(seen, moves))
        if not moves:
            return Advice(None, Common.WON() if len(seen.discard) == 52 else Common.NO_LEGAL_MOVE())
        proof = by_count(seen) if "count" not in without else None
        return Advice(None, (proof or Say.BLOCKED()).after(Shared.LOST()))

    def move_for(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Move | None:
        return next(iter(_plan(seen, moves, without)), None)

    def is_harmless(self, seen: Seen, move: Move) -> bool:
        return move.kind == "king"

    def against(
        self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move], usual: Sequence[Move]
    ) -> Generator[None, None, list[Reason]]:
        """Every tip leans on the count, and nobody is blamed by a guess."""
        return [] if is_guess(seen) else (yield from super().against(seen, moves, plan, usual))

    def why_worse(self, seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Reason | None:
        cause = cause_of(seen, plan, better)
        return cause.reason if cause else None

    def why_lost(self, position: Position) -> Reason | None:
        seen = self.referee.seen(position, auto=False)
        return by_count(seen) or by_knot(seen)


def _plan(seen: Seen, moves: Sequence[Move], without: Collection[str]) -> Sequence[Move]:
    """The removals to make now, or else the draw. Nothing if the game is over or plainly lost."""
    counts = count(seen)
    if not moves or ("count" not in without and counts.short_rank() and not is_guess(seen)):
        return ()
    line, lost = best_line(seen, counts, without)
    if not (line or seen.stock) and is_guess(seen):  # A guess is no reason to give up.
        line, lost = best_line(seen, counts, (*without, "count"))
    return () if lost else line or (DRAW,) * bool(seen.stock)
