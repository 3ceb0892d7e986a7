"""King Tut's strategy: the hint, which is also the coach bot, and what a move does to the later draws."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from ...core.advice import Cause, Reason, Tip
from ...core.cards import KING, Card, counted_as
from ...core.moves import Move, is_routine
from ..depth_first import each_bit
from ..pairs.moves import alone, pair, removed_by
from ..pairs.partners import without as without_pairs
from ..pairs.sentences import cause, pointing
from ..rows.bits import PAIRS, PAIRS_OF, shape_of
from ..rows.position import Position, Seen
from ..rows.shape import Rows
from ..rows.strategy import KEEP_PARTNERS, RowsStrategy, causes
from ..rows.strategy.cards_left import (
    CardsLeft,
    after,
    all_seen,
    allowed_pairs,
    best_pair,
    cards_left,
    known_talon,
    place_of,
)
from ..rows.strategy.causes import Fork
from ..rows.strategy.sentences import Say
from .solver import every_pass, out_of_step, this_pass

TIPS = {
    "last-partner": KEEP_PARTNERS,
    "draw-three": Tip(
        "king-tut/draw-three",
        "Look through the stock first. Then take cards so that useful ones come to the top.",
        "You took a card without planning the draws",
    ),
}
_TIP = "king-tut/draw-three"
_DEPTH = 3
_WON = 1000.0


@lru_cache(maxsize=256)
def _best_removals(rows: Rows, talon: tuple[Card, ...], drawn: int, pairs: int | None) -> tuple[Move, ...]:
    """Once the whole stock is known: a few removals, without the draws. None only if none can be reached.

    `drawn` is `out_of_step`. With `pairs`, only those that strand no card are made.
    """
    shape = shape_of(rows)

    def best(
        bits: int, talon: tuple[Card, ...], drawn: int, fit: int, depth: int
    ) -> tuple[float, tuple[Move, ...]]:
        if not bits:
            return _WON + depth, ()
        uncovered, inside = shape.offers(bits)
        choices = [(this, -1) for this in each_bit(inside & fit)]
        for place in (*this_pass(drawn, len(talon)), *every_pass(len(talon))):
            if talon[place].rank == KING:
                choices.append((0, place))
            elif offered := PAIRS_OF[talon[place]] & uncovered & fit:
                choices += [(this, place) for this in each_bit(offered)]
        if not (depth and choices):
            # The numbers are tuned by simulation, on the deals of seed 5.
            return (len(choices) ** 0.5 if choices else -5.0 - depth), ()
        most = -_WON
        line: tuple[Move, ...] = ()
        for this, place in choices:
            worth, smaller, fewer = 0.5, bits, fit
            if this:
                move, low, high, shift, rivals = PAIRS[this]
                smaller = shape.without_kings(bits ^ shape.bit[low] ^ shape.bit[high])
                worth = 0.1 * shape.holds_up(this) + (2 if place < 0 else 0.5)
                fewer = fit if pairs is None else without_pairs(fit, rivals, shift)
            else:
                move = alone(talon[place])
            if place < 0:
                later, rest = best(smaller, talon, drawn, fewer, depth - 1)
            else:
                cards = talon[:place] + talon[place + 1 :]
                later, rest = best(smaller, cards, out_of_step(place, len(cards)), fewer, depth - 1)
            if worth + later > most:
                most, line = worth + later, (move, *rest)
        return most, line

    line = best(shape.whole, talon, drawn, -1 if pairs is None else pairs, _DEPTH)[1]
    # `PAIRS` has the deck's own cards, of which some may have been named by rank alone.
    named = {counted_as(card): card for card in (*shape.card_at.values(), *talon)}
    return tuple(pair(*(named[card] for card in removed_by(move))) if move.other else move for move in line)


def _drawn_in(seen: Seen) -> int:
    return out_of_step(len(seen.waste), len(seen.waste) + len(seen.stock))


def _within_reach(seen: Seen, drawn: int | None = None) -> list[Card | None]:
    """The cards that drawing alone brings to the top of the waste, the one there now included."""
    talon = seen.waste + seen.stock
    drawn = _drawn_in(seen) if drawn is None else drawn
    return [talon[place] for place in (*this_pass(drawn, len(talon)), *every_pass(len(talon)))]


def _uses(seen: Seen, plan: Sequence[Move]) -> list[tuple[Card, Card]]:
    """Each waste or stock card that a plan pairs, and its partner in the pyramid."""
    talon = known_talon(seen)
    return [
        (card, partner)
        for move in plan
        if move.other
        for card, partner in (removed_by(move), removed_by(move)[::-1])
        if card in talon
    ]


def _brought(seen: Seen, plan: Sequence[Move]) -> Reason | None:
    """A sentence, if the plan's first removal is what lets the draws bring the next card that it uses."""
    for card, partner in _uses(seen, plan[1:])[:1]:
        if card not in _within_reach(seen) and card in _within_reach(now := after(seen, plan[0])):
            code = Say.NEXT_IN_WASTE if now.waste[-1:] == (card,) else Say.BRINGS
            return code(_TIP, card=card, partner=partner)
    return None


def _passed_by(fork: Fork) -> Cause | None:
    """Drawing on from a card that only this pass brings to the top."""
    seen = fork.seen
    if fork.move.kind != "draw" or not seen.waste:
        return None
    top = seen.waste[-1]
    if not any(top in removed_by(move) for move in fork.at_once()) or top in _within_reach(seen, 0):
        return None
    return cause(Say.PASSES_BY, fork.move, fork.could_go(top, _TIP), card=top)


def _draws_shifted(fork: Fork) -> Cause | None:
    """A card that the better plan uses soon does not come to the top."""
    seen, taken = fork.seen, removed_by(fork.move)
    if is_routine(fork.move) or not seen.waste or seen.waste[-1] not in taken:
        return None
    before, now = _within_reach(seen), _within_reach(after(seen, fork.move))
    missed = [(card, partner) for card, partner in _uses(seen, fork.better)[:3] if card not in (*now, *taken)]
    for card, partner in missed:
        if card in before and partner not in taken:
            detail = Say.COULD_PAIR(_TIP, card=card, partner=partner, **pointing(card, partner))
            return cause(Say.SHIFTS_AWAY, fork.move, detail, card=card)
    return None


def _shift_missed(fork: Fork) -> Cause | None:
    """The better plan's removals bring a card to the top, and this one does not."""
    seen, taken = fork.seen, removed_by(fork.move)
    if is_routine(fork.move) or len(cards_left(seen).in_pyramid(fork.move)) == len(taken):
        return None
    now = _within_reach(after(seen, fork.move))
    first = next((move for move in fork.better if move.card), None)
    for card, partner in _uses(seen, fork.better):
        if first and first != fork.move and card not in (*now, *taken) and partner not in taken:
            detail = Say.OTHER_PLAN_REACHES(_TIP, first=first, partner=partner, **pointing(card, partner))
            return cause(Say.OUT_OF_REACH, fork.move, detail, card=card)
    return None


def _taken_blind(fork: Fork) -> Cause | None:
    seen = fork.seen
    if is_routine(fork.move) or all_seen(seen):
        return None
    if not set(removed_by(fork.move)) & set(seen.waste):
        return None
    return cause(
        Say.TAKES_BLIND, fork.move, (Say.ONE_EARLIER if _drawn_in(seen) else Say.LOOKING_IS_FREE)(_TIP)
    )


def _too_soon(fork: Fork) -> Cause | None:
    """The better plan leaves the card in the waste for a while."""
    seen, first = fork.seen, next((move for move in fork.better if move.card), None)
    if not (first and seen.waste) or seen.waste[-1] not in removed_by(fork.move):
        return None
    if (top := seen.waste[-1]) in removed_by(first):
        return None
    return cause(
        Say.TAKES_TOO_SOON, fork.move, Say.OTHER_PLAN_WAITS(_TIP, first=first, highlights=[top]), card=top
    )


def _shift_spent(fork: Fork) -> Cause | None:
    """Two pyramid cards go, of which one could have taken a card out of the draws."""
    seen, cards = fork.seen, fork.left.in_pyramid(fork.move)
    for card in cards if len(cards) == 2 else ():
        for other in known_talon(seen):
            if other in fork.left.partners(card):
                detail, pile = Say.ONLY_WASTE_SHIFTS(_TIP, **pointing(card, other)), place_of(seen, other)
                return cause(Say.SPENDS_SHIFT, fork.move, detail, spent=card, card=other, pile=pile)
    return None


class KingTutStrategy(RowsStrategy):
    course = "king-tut"
    tips = TIPS
    nodes = 1000
    finders = (
        _passed_by,
        causes.partner_stranded,
        causes.knot_tied,
        _draws_shifted,
        causes.wrong_card,
        causes.pyramid_pair_missed,
        causes.partner_promised,
    )
    last_resorts = (
        _shift_missed,
        _taken_blind,
        causes.partner_spent,
        causes.other_partner,
        _too_soon,
        _shift_spent,
    )

    def aim(
        self, seen: Seen, left: CardsLeft, moves: Sequence[Move], without: Collection[str]
    ) -> Sequence[Move]:
        careful, planning = "last-partner" not in without, "draw-three" not in without
        for move in moves:
            if move.card and self.is_harmless(seen, move):
                return [move]
        if planning and all_seen(seen):
            line = _best_removals(
                seen.rows, known_talon(seen), _drawn_in(seen), left.pairs if careful else None
            )
            return line if not line or line[0] in moves else (moves[-1], *line)
        if planning and not _drawn_in(seen):
            return moves[-1:]
        if moves[0].kind == "king":
            return moves[:1]
        if best := best_pair(seen, left, allowed_pairs(left, moves, without), without):
            return [best]
        wanted = left.shape.offers(left.shape.whole)[0] & (left.pairs if careful else -1)
        hope = any(not card or card.rank == KING or PAIRS_OF[card] & wanted for card in _within_reach(seen))
        return moves[-1:] if hope else ()

    def purpose(self, seen: Seen, moves: Sequence[Move], plan: Sequence[Move]) -> Reason:
        reason = super().purpose(seen, moves, plan)
        if not is_routine(plan[0]):
            return then.after(reason) if (then := _brought(seen, plan)) else reason
        if moves[1:] and not all_seen(seen) and not _drawn_in(seen):
            return Say.LOOK_FIRST(_TIP)
        return replace(reason, tip=_TIP) if moves[1:] else reason

    def is_harmless(self, seen: Seen, move: Move) -> bool:
        if is_routine(move):
            return not _drawn_in(seen)
        if len(cards_left(seen).in_pyramid(move)) < len(removed_by(move)):
            return False
        return move.kind == "king" or self.is_forced(seen, move)

    def plainest(self, position: Position) -> Position:
        talon = position.waste + position.stock
        if out_of_step(len(position.waste), len(talon)):
            return position
        return position._replace(stock=talon, waste=(), redeals=1)
