"""What a move gives up that a better plan keeps. The surest cause comes first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ....core.advice import Cause, Reason
from ....core.cards import KING, Card
from ....core.moves import Move
from ...pairs.knots import knot_cause
from ...pairs.moves import removed_by
from ...pairs.sentences import MOST_NAMED, Shared, Some, cause, could_go, pointing
from ..position import Seen
from .face_up import (
    after,
    after_drawing,
    can_go,
    count,
    in_stock,
    is_guess,
    knows_stock,
    on_table,
    over,
    pairing_of,
    uncovered,
    under,
)
from .lost import by_count, by_knot, knot_in
from .sentences import CHOOSE_EQUAL, COUNT, LOOK_AHEAD, SAVE_PARTNERS, Say


class _Fork(NamedTuple):
    seen: Seen
    plan: Sequence[Move]
    better: Sequence[Move]
    now: Seen
    """After the plan's first move."""
    worse_end: Seen
    better_end: Seen

    @property
    def move(self) -> Move:
        return self.plan[0]

    @property
    def taken(self) -> tuple[Card, ...]:
        return removed_by(self.move)

    @property
    def tip(self) -> str:
        """The lesson for a choice of this sort."""
        if not self.taken:
            return LOOK_AHEAD
        instead = set(self.better_end.discard) - set(self.worse_end.discard)
        equal = any(card.rank == other.rank for card in self.taken for other in instead)
        return CHOOSE_EQUAL if equal else SAVE_PARTNERS


def _count_broken(fork: _Fork) -> Cause | None:
    if not (proof := by_count(fork.now, COUNT, now=True)):
        return None
    proof = replace(proof, highlights=(*map(str, fork.taken), *proof.highlights))
    return cause(Say.BREAKS_COUNT, fork.move, proof, low=fork.taken[0], high=fork.taken[1])


def _knot_tied(fork: _Fork) -> Cause | None:
    if not (proof := by_knot(fork.now, fork.tip)) or knot_in(fork.seen):
        return None
    return knot_cause(fork.move, knot_in(fork.now), proof)


def _fatal_draw(fork: _Fork) -> Reason | None:
    """A next card that ties a short knot, which only the better plan prevents."""
    if not knows_stock(fork.seen):
        return None
    fatal = [
        (len(knot), card)
        for card in {card.rank: card for card in in_stock(fork.now)}.values()
        if 0 < len(knot := knot_in(after_drawing(fork.now, card))) <= 2
        and not knot[0].promised
        and knot_in(after_drawing(fork.worse_end, card))
        and not knot_in(after_drawing(fork.better_end, card))
    ]
    if not fatal:
        return None
    card = min(fatal)[1]
    return Say.FATAL_DRAW(card=card).then(by_knot(after_drawing(fork.now, card)))


def _waste_buried(fork: _Fork) -> Cause | None:
    for card in reversed(fork.now.waste if fork.now.stock else ()):
        if (way := pairing_of(fork.seen, fork.better, card)) and not (fork.taken and can_go(fork.now, card)):
            detail = could_go(fork.tip, card, way.partner, way.first).then(
                _fatal_draw(fork) or Say.WAITS_IN_WASTE()
            )
            return cause(
                Say.LEFT_IN_WASTE if fork.taken else Shared.BURIES, fork.move, detail, card=card, last=False
            )
    return None


def _table_partners(seen: Seen, card: Card) -> list[Card]:
    """Those in other piles, if the count allows a table pair."""
    others = [other for pile in seen.columns if card not in pile for other in pile]
    return [other for other in others if other.rank + card.rank == KING and count(seen).spare(card.rank) > 0]


def _waits_for(seen: Seen, card: Card) -> list[Reason]:
    """Where its partners are; nothing if one of them is available."""
    rank, table = KING - card.rank, _table_partners(seen, card)
    waste = [other for other in seen.waste if other.rank == rank]
    if not all(over(seen, other) for other in table + waste):
        return []
    places = [Say.FROM_STOCK(rank=rank)] if count(seen).stock[rank] else []
    places += [Say.IN_WASTE(card=other) for other in waste]
    return places + [Say.IN_PILE(card=other, cover=over(seen, other)[0]) for other in table]


def _left_waiting(fork: _Fork) -> list[tuple[Card, list[Reason]]]:
    """Cards of the move's family that now have no partner to hand, those that cover most first."""
    now, ranks = fork.now, {card.rank for card in fork.taken}
    kin = [card for card in on_table(now) if card.rank in ranks and under(now, card)]
    kin.sort(key=lambda card: -len(under(now, card)))
    return [(card, places) for card in kin if (places := _waits_for(now, card)) and not can_go(now, card)]


def _wrong_card(fork: _Fork) -> Cause | None:
    """The better plan takes a card of the same family that covers others."""
    for card, places in _left_waiting(fork):
        held = under(fork.seen, card)
        # Either card may be left covering something. It is a cause only if this one holds up more.
        (equal,) = (one for one in fork.taken if one.rank == card.rank)
        matters = len(held) > len(under(fork.seen, equal)) or pairing_of(fork.seen, fork.better, held[0])
        if matters and (way := pairing_of(fork.seen, fork.better, card)):
            detail = Say.WAITS_FOR(
                fork.tip, card=card, partners=places, highlights=(card, *held), arrows=[(card, way.partner)]
            ).then(could_go(fork.tip, card, way.partner, way.first))
            return cause(Say.LEFT_COVERING, fork.move, detail, card=card, held=held)
    return None


def _last_table_partner(fork: _Fork) -> Cause | None:
    """A card that covers others loses its last chance of a table pair."""
    for card, places in _left_waiting(fork):
        held = under(fork.now, card)
        # Unless it holds up more than a card that was taken, the pair was as well spent as it could be.
        outweighs = len(held) > min(len(under(fork.seen, one)) for one in fork.taken)
        kept = _table_partners(fork.seen, card) and _table_partners(fork.better_end, card)
        if outweighs and kept and not _table_partners(fork.now, card):
            detail = Say.WAITS_FOR(SAVE_PARTNERS, card=card, partners=places, highlights=(card, *held))
            return cause(Say.NO_TABLE_PARTNER, fork.move, detail, card=card, held=held)
    return None


def _partner_spent(fork: _Fork) -> Cause | None:
    """The move takes the only uncovered partner of cards that are still to be drawn."""
    stock = count(fork.seen).stock
    ready = {card.rank for card in uncovered(fork.now) + uncovered(fork.worse_end)}
    for card in sorted(fork.taken, key=lambda card: -stock[KING - card.rank]):
        rank = KING - card.rank
        if stock[rank] and card.rank not in ready and card in uncovered(fork.better_end):
            covers = {one: pile[-1] for pile in fork.now.columns for one in pile if one.rank == card.rank}
            places = [Shared.UNDER(cards=(one,), cover=cover) for one, cover in covers.items()]
            detail = Say.NONE_READY(SAVE_PARTNERS, places=places, rank=rank, highlights=(card, *covers))
            return cause(Say.TAKES_ONLY_PARTNER, fork.move, detail, card=card, coming=Some(stock[rank], rank))
    return None


def _partners(seen: Seen, card: Card) -> list[Card]:
    """All that a table card might still go with."""
    talon = [other for other in (*seen.waste, *in_stock(seen)) if other.rank + card.rank == KING]
    return _table_partners(seen, card) + talon


def _one_partner_left(fork: _Fork) -> Cause | None:
    """A card is left to depend on one waste card, which the draws to come will cover."""
    now = fork.now
    for card in on_table(fork.better_end) if now.stock else ():
        left = _partners(now, card) if card in on_table(now) else []
        lost_one = len(left) == 1 < len(_partners(fork.better_end, card))
        if lost_one and left[0] in now.waste and not can_go(now, card):
            detail = Say.DRAWN_ONTO(SAVE_PARTNERS, card=card, partner=left[0], **pointing(card, left[0]))
            return cause(Say.ONE_PARTNER_LEFT, fork.move, detail, card=card, partner=left[0])
    return None


def _knot_ahead(fork: _Fork) -> Cause | None:
    """The best removals that were found to follow the move tie a knot."""
    removals = [move for move in fork.plan if move.card]
    if knot_in(fork.better_end):
        return None
    for length in range(2, min(len(removals), 1 + MOST_NAMED) + 1):
        now = after(fork.seen, removals[:length])
        if not by_count(now) and (proof := by_knot(now, LOOK_AHEAD)):
            return knot_cause(fork.move, knot_in(now), proof, removals[1:length])
    return None


def cause_of(seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Cause | None:
    # A removal that the better plan makes too costs nothing, since making it sooner never hurts.
    if not (plan and better) or plan[0] == better[0] or (plan[0].card and plan[0] in better):
        return None
    fork = _Fork(seen, plan, better, after(seen, plan[:1]), after(seen, plan), after(seen, better))
    if plan[0].kind == "king" or by_count(fork.better_end):
        return None
    if not fork.taken:
        return _waste_buried(fork)
    if is_guess(seen):
        return None
    by_stock = (
        (_wrong_card, _last_table_partner, _partner_spent, _one_partner_left) if knows_stock(seen) else ()
    )
    finders = (_count_broken, _knot_tied, _waste_buried, *by_stock, _knot_ahead)
    return next(filter(None, (find(fork) for find in finders)), None)
