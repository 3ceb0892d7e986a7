"""What the strategies of the games with a pyramid share."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Sequence
from typing import ClassVar

from ....core.advice import Advice, Cause, Common, Reason, Strategy, Tally, Tip
from ....core.cards import KING, Card, card_of, is_unknown
from ....core.moves import Move, is_routine
from ...pairs.moves import removed_by
from ...pairs.sentences import Shared
from ..bits import PAIRS_OF, bit_of
from ..position import Position, Seen
from ..referee import RowsReferee
from .cards_left import CardsLeft, cards_left, place_of
from .causes import Finder, Fork
from .lost import by_knot, by_shortage
from .sentences import Say
from .turning import turn_for

KEEP_PARTNERS = Tip(
    "pyramid/last-partner",
    "Never make a pair that leaves a pyramid card without a partner.",
    "You left a pyramid card without a partner",
)


def _repeats(warning: Reason, pair: Collection[Card]) -> bool:
    """Whether all that a warning has against a move is that the hint's own pair could be made."""
    facts = warning.facts
    return warning.code is Say.SPENDS_PLANNED and facts["spent"] in pair and facts["card"] in pair


class RowsStrategy(Strategy[Seen]):
    strict_lessons = (KEEP_PARTNERS.lesson,)
    course: ClassVar[str]
    """What the names of its own lessons begin with."""
    finders: ClassVar[tuple[Finder, ...]]
    """The causes of a mistake, the surest first."""
    last_resorts: ClassVar[tuple[Finder, ...]] = ()
    """Those that are true of too many sound moves to be worth a warning in a hint."""

    def __init__(self, referee: RowsReferee) -> None:
        self.referee = referee

    @abstractmethod
    def aim(
        self, seen: Seen, left: CardsLeft, moves: Sequence[Move], without: Collection[str]
    ) -> Sequence[Move]:
        """The tips' move, and then any removals that it is for. Nothing if no useful move is left."""

    def purpose(self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move]) -> Reason:
        """What a plan's first move is for: a turn of the stock, a king, or a pair with a pyramid card."""
        move, left, tip = plan[0], cards_left(seen), f"{self.course}/stock"
        if is_routine(move):
            if reason := turn_for(self.referee, seen, plan, tip):
                return reason
            return (
                Say.TURN_PAST(tip, move=move, declined=moves[0])
                if moves[1:]
                else Shared.NO_PAIR(tip, move=move)
            )
        freed, taken = left.uncovers(move), left.in_pyramid(move)
        if not move.other:
            return Say.KING(f"{self.course}/pairs", card=move.card, freed=freed)
        if len(taken) == 2:
            return Say.TAKES_TWO("pyramid/pyramid-first", move=move, freed=freed)
        (partner,) = set(removed_by(move)) - set(taken)
        return Say.TAKES_ONE(tip, partner=partner, pile=place_of(seen, partner), card=taken[0], freed=freed)

    def _plan(self, seen: Seen, moves: Sequence[Move], without: Collection[str]) -> Sequence[Move]:
        left = cards_left(seen, self.referee.clear_all)
        if not moves or not (left.pairs or "last-partner" in without):
            return ()
        return self.aim(seen, left, moves, without)

    def move_for(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Move | None:
        return next(iter(self._plan(seen, moves, without)), None)

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Advice:
        if plan := self._plan(seen, moves, without):
            return Advice(plan[0], self.purpose(seen, moves, plan))
        return Advice(None, self.why_no_move(seen, moves))

    def why_no_move(self, seen: Seen, moves: Sequence[Move]) -> Reason:
        if not seen.rows[0][0] and not (self.referee.clear_all and (seen.stock or seen.waste)):
            return Common.WON()
        if proof := by_shortage(seen):
            return proof.after(Shared.LOST())
        return Shared.LOST().then(Say.DRAWS_BRING_NOTHING()) if moves else Common.NO_LEGAL_MOVE()

    def greedy_move(self, seen: Seen, moves: Sequence[Move]) -> Move | None:
        if moves[0].kind == "redeal" and self.referee.stuck(Position(seen.rows, (), *seen[2:5])):
            return None
        return moves[0]

    def tally(self, seen: Seen) -> Tally | None:
        """Where each family's cards are, and how many of its pairs must be made inside the pyramid."""
        if any(map(is_unknown, seen.discard)):
            return None
        left = cards_left(seen)
        pyramid = Counter(card.rank for card in left.shape.card_at.values())
        talon = Counter(card.rank for card in left.talon)
        rows, inside = [], 0
        for low in range(1, 7):
            high = KING - low
            pairs = max(pyramid[low] - talon[high], pyramid[high] - talon[low], 0)
            inside += pairs
            name = "\n".join(card_of(rank, 0).label[:-1] for rank in (low, high))
            rows.append((name, str(pyramid[low] + pyramid[high]), str(talon[low] + talon[high]), str(pairs)))
        summary = Say.PYRAMID_PAIRS(number=inside) if inside else Say.ENOUGH_PARTNERS()
        head = "Family", "In pyramid", "Stock, waste", "Pyramid pairs"
        return Tally("Partners", head, tuple(rows), summary.text)

    def is_forced(self, seen: Seen, move: Move) -> bool:
        """Whether a pair is part of every win, since a card that must go can have no other partner."""
        left = cards_left(seen, self.referee.clear_all)
        needy = removed_by(move) if self.referee.clear_all else left.in_pyramid(move)
        return (bit := bit_of(move)) > 0 and any(PAIRS_OF[card] & left.pairs == bit for card in needy)

    def _cause(
        self, seen: Seen, move: Move, better: Sequence[Move], finders: Sequence[Finder]
    ) -> Cause | None:
        if not better or move == better[0] or self.is_harmless(seen, move) or by_shortage(seen):
            return None
        fork = Fork(seen, move, better)
        return next(filter(None, (find(fork) for find in finders)), None)

    def why_best(
        self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move], overruled: Sequence[Move]
    ) -> Reason:
        if knot := by_knot(seen):
            return knot.after(Shared.NO_MOVE_WINS())
        purpose, mine = self.purpose(seen, moves, plan), set(removed_by(plan[0]))
        # The pairs that it passes over: for a removal, those that want one of its cards.
        rivals = [
            move
            for move in dict.fromkeys([*overruled[:1], *moves])
            if move.card and move != plan[0] and (not mine or mine.intersection(removed_by(move)))
        ]
        for rival in rivals + [move for move in overruled[:1] if is_routine(move)]:
            cause = self._cause(seen, rival, plan, self.finders)
            if cause and not _repeats(cause.warning, mine):
                return cause.warning.after(purpose)
        return purpose

    def why_worse(self, seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Reason | None:
        cause = self._cause(seen, plan[0], better, self.finders + self.last_resorts) if plan else None
        return cause.reason if cause else None

    def why_lost(self, position: Position) -> Reason | None:
        seen = Seen(*position, self.referee.rules, False)
        return by_shortage(seen) or by_knot(seen)
