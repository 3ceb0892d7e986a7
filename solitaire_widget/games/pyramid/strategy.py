"""Pyramid's strategy: the hint, which is also the coach bot."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import pairwise

from ...core.advice import Cause, Reason, Tip
from ...core.cards import KING
from ...core.engine import referee_of
from ...core.moves import Move, is_routine
from ..pairs.moves import removed_by
from ..pairs.sentences import Shared, cause
from ..rows.bits import PAIRS_OF, pairs_among
from ..rows.position import Position, Seen, uncovered
from ..rows.referee import RowsReferee
from ..rows.strategy import KEEP_PARTNERS, RowsStrategy, causes
from ..rows.strategy.cards_left import CardsLeft, all_seen, allowed_pairs, best_pair, cards_left, known_talon
from ..rows.strategy.sentences import Say
from ..stock import may_redeal

TIPS = {
    "last-partner": KEEP_PARTNERS,
    "pyramid-first": Tip(
        "pyramid/pyramid-first",
        "Pair two pyramid cards before you use a card from the stock or the waste.",
        "You used the stock where two pyramid cards could pair",
    ),
    "uncover": Tip(
        "pyramid/uncover",
        "Of two equal cards in the pyramid, take the one with more cards under it.",
        "You took the one of two equal cards that uncovers less",
    ),
    "stock-pairs": Tip(
        "pyramid/stock-pairs",
        "Leave a pair of the stock and the waste, unless it uncovers a card that you can use.",
        "You paired the stock with the waste for nothing",
    ),
}


def _waste_buried(fork: causes.Fork) -> Cause | None:
    """The one thing that turning the stock can cost."""
    seen, first = fork.seen, fork.at_once()
    if not (is_routine(fork.move) and seen.waste and first):
        return None
    top = seen.waste[-1]
    # If the plan does not take that card, it takes others and leaves it in reach.
    card = top if any(top in removed_by(move) for move in first) else removed_by(first[0])[0]
    detail = fork.could_go(card, "pyramid/stock")
    if fork.move.kind == "redeal":
        return cause(Say.PUT_AT_END, fork.move, detail, card=top)
    referee = referee_of(seen.rules)
    assert isinstance(referee, RowsReferee)
    return cause(
        Shared.BURIES, fork.move, detail, card=top, last=not may_redeal(referee.passes, seen.redeals)
    )


def _needed(left: CardsLeft, move: Move) -> bool:
    """Whether the pyramid still has a card of a pair's family."""
    return any(PAIRS_OF[card] & left.shape.touched for card in removed_by(move))


def _next_partners(seen: Seen, left: CardsLeft) -> int:
    """The pairs of an uncovered pyramid card with the card under the waste's top card."""
    return pairs_among(seen.waste[-2:-1])[0] & left.shape.offers(left.shape.whole)[0] & left.pairs


class PyramidStrategy(RowsStrategy):
    course = "pyramid"
    tips = TIPS
    nodes = 600
    finders = (
        _waste_buried,
        causes.partner_stranded,
        causes.knot_tied,
        causes.wrong_card,
        causes.pyramid_pair_missed,
        causes.partner_promised,
        causes.partner_spent,
    )
    last_resorts = (causes.other_partner,)

    def aim(
        self, seen: Seen, left: CardsLeft, moves: Sequence[Move], without: Collection[str]
    ) -> Sequence[Move]:
        if moves[0].kind == "king":
            return moves[:1]
        pairs = allowed_pairs(left, moves, without)
        outside = [move for move in pairs if not left.in_pyramid(move)]
        if outside and "stock-pairs" in without:
            return outside
        if best := best_pair(seen, left, pairs, without):
            return [best]
        if outside and (
            self.referee.clear_all or not _needed(left, outside[0]) or _next_partners(seen, left)
        ):
            return outside
        if not is_routine(moves[-1]):
            # With no draw left, the pairs that remain can only strand a card.
            return ()
        return moves[-1:] if not all_seen(seen) or self._more_to_come(seen, left, without) else ()

    def _more_to_come(self, seen: Seen, left: CardsLeft, without: Collection[str]) -> bool:
        """False only if going round the stock can bring nothing that helps."""
        talon = known_talon(seen)
        offered = pairs_among(talon)[0] & left.shape.offers(left.shape.whole)[0]
        if self.referee.passes or self.referee.clear_all:
            for one, other in pairwise(talon):
                offered |= PAIRS_OF[one] & PAIRS_OF[other]
        if "last-partner" not in without:
            offered &= left.pairs
        return bool(offered) or any(card.rank == KING for card in talon)

    def purpose(self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move]) -> Reason:
        move, left = plan[0], cards_left(seen, self.referee.clear_all)
        if not move.other or left.in_pyramid(move):
            return super().purpose(seen, moves, plan)
        tip = "pyramid/stock-pairs"
        freed = seen.waste[-2] if _next_partners(seen, left) else None
        if not (freed or _needed(left, move)):
            return Say.TAKES_UNWANTED(tip, move=move, low=move.card, high=move.other)
        wanting = [card for card in uncovered(seen.rows) if freed and card.rank + freed.rank == KING]
        return Say.TAKES_NONE(tip, move=move, freed=freed, wanting=wanting)

    def is_harmless(self, seen: Seen, move: Move) -> bool:
        if is_routine(move):
            return self.referee.passes is None
        return move.kind == "king" or self.is_forced(seen, move)

    def plainest(self, position: Position) -> Position:
        if self.referee.passes:
            return position
        return position._replace(stock=position.waste + position.stock, waste=(), redeals=1)
