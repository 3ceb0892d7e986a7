"""TriPeaks' strategy: the hint, which is also the coach bot."""

from __future__ import annotations

from collections.abc import Collection, Generator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import factorial

from ...core.advice import Advice, Common, Player, Reason, Strategy, Tally, Tip
from ...core.cards import ACE, KING, card_of, is_unknown
from ...core.moves import Move
from . import reasons
from .bits import cards_by_place
from .chains import best_of, facts_of, in_view, is_counted, ways, wins_by_the_tips
from .position import Position, Seen
from .reasons import Choice, Say
from .referee import TriPeaksReferee

TIPS = {
    "longest-chain": Tip(
        reasons.LONGEST,
        "Follow each chain to its end before you begin one, and look for the longest.",
        "You passed over a longer chain",
    ),
    "uncover": Tip(
        reasons.UNCOVER,
        "Prefer the cards that turn others over, or that have the most under them.",
        "You took the cards that uncover less",
    ),
    "fork": Tip(
        reasons.FORK,
        "At a fork, take the way that leaves more different ranks face up.",
        "You left fewer different ranks at a fork",
    ),
    "count": Tip(
        reasons.COUNT,
        "Count the ranks that have gone, and take first a card whose neighbours are running out.",
        "You chose against the count of the ranks",
    ),
}
# Where every order of the unseen cards is tried: the points that a sure win is worth.
_A_WIN = 1000


@lru_cache(maxsize=256)
def _choice(referee: TriPeaksReferee, seen: Seen, without: frozenset[str] = frozenset()) -> Choice:
    view = in_view(referee.near, seen)
    return Choice(view, cards_by_place(seen.rows), ways(view, without) if view.left else {})


class _Coach(Player[Seen]):
    """The tips are quick enough to play on with."""

    suspect, slight = 50, 20
    is_coach = True

    def __init__(self, referee: TriPeaksReferee) -> None:
        self._referee = referee

    def wins(self, position: Position) -> Generator[None, None, bool]:
        yield
        view = in_view(self._referee.near, self._referee.seen(position, False))
        ranks = {place: card.rank for place, card in cards_by_place(position.rows).items()}
        return wins_by_the_tips(view, ranks, [card.rank for card in position.stock])

    def regret(self, seen: Seen, move: Move) -> float:
        choice = _choice(self._referee, seen)
        best, mine = choice.ways[best_of(choice.ways)], choice.ways[choice.place(move)]
        if is_counted(choice.view):
            return _A_WIN * (best.wins - mine.wins) / factorial(sum(choice.view.unseen))
        return max(best.points - mine.points, 0)


class TriPeaksStrategy(Strategy[Seen]):
    tips = TIPS
    strict_lessons = tuple(tip.lesson for tip in TIPS.values())
    nodes = 3000

    def __init__(self, referee: TriPeaksReferee) -> None:
        self._referee, self.player = referee, _Coach(referee)

    def _lost(self, choice: Choice, without: Collection[str] = ()) -> Reason | None:
        if proof := reasons.stranded(choice.view, choice.cards):
            return proof
        if (
            choice.ways
            and is_counted(choice.view, without)
            and not any(way.wins for way in choice.ways.values())
        ):
            return Say.COUNTED_OUT(unseen=sum(choice.view.unseen) > 1)
        return None

    def move_for(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Move | None:
        choice = _choice(self._referee, seen, frozenset(without))
        return choice.move(best_of(choice.ways)) if moves and not self._lost(choice, without) else None

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Advice:
        choice = _choice(self._referee, seen, frozenset(without))
        if not moves:
            return Advice(None, Common.NO_LEGAL_MOVE() if choice.view.left else Common.WON())
        if proof := self._lost(choice, without):
            return Advice(None, proof.after(Say.LOST()))
        best = best_of(choice.ways)
        purpose = reasons.purpose(choice, best, seen.waste[-1])
        rivals = {place: way for place, way in choice.ways.items() if place and place != best}
        why = reasons.why_worse(choice, best_of(rivals), best) if rivals and not without else None
        if why:
            # The purpose has named the better chain already.
            rest = [part for part in why.parts if part.code not in (Say.CHAIN, Say.TURNS_MORE)]
            purpose = replace(purpose.then(*rest), tip=why.tip)
        return Advice(choice.move(best), purpose)

    def why_worse(self, seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Reason | None:
        if not (plan and better) or plan[0] == better[0]:
            return None
        choice = _choice(self._referee, seen)
        return reasons.why_worse(choice, choice.place(plan[0]), choice.place(better[0]))

    def why_lost(self, position: Position) -> Reason | None:
        seen = self._referee.seen(position, False)
        return reasons.stranded(in_view(self._referee.near, seen), cards_by_place(seen.rows))

    def tally(self, seen: Seen) -> Tally | None:
        if any(map(is_unknown, seen.waste)):
            return None
        view = in_view(self._referee.near, seen)
        rows = tuple((card_of(rank, 0).label[:-1], str(view.unseen[rank])) for rank in range(ACE, KING + 1))
        summary = Say.TALLY(fit=facts_of(view, ()).fit, unseen=sum(view.unseen))
        return Tally("Ranks to come", ("Rank", "Unseen"), rows, summary.text)
