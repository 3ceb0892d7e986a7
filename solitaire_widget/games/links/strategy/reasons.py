"""Why this move: what it is for, and then what the obvious other move would do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ....core.advice import Reason
from ....core.cards import KING
from ....core.moves import Move
from ...pairs.moves import pair, removed_by
from ...pairs.sentences import Shared, Some
from ...stock import DRAW
from ..position import Seen
from .causes import cause_of
from .face_up import (
    after,
    after_drawing,
    count,
    freed_by,
    in_stock,
    is_guess,
    knows_stock,
    pairing_of,
    uncovered,
    under,
)
from .lines import best_line
from .lost import by_knot, knot_in
from .sentences import CHOOSE_EQUAL, COUNT, KINGS, LOOK_AHEAD, PAIRS, SAVE_PARTNERS, WASTE, Say


def _surely_in_stock(seen: Seen) -> list[int]:
    """By rank."""
    return count(seen).stock if knows_stock(seen) else [0] * (KING + 1)


def for_removal(seen: Seen, line: Sequence[Move]) -> Reason:
    move, cards, counts = line[0], removed_by(line[0]), count(seen)
    freed = freed_by(seen, move)
    if len(cards) == 1:
        return Say.KING(KINGS, card=cards[0], freed=freed)
    if seen.waste and (way := pairing_of(seen, line, top := seen.waste[-1])):
        if top in cards:
            return Say.CLEARS_WASTE(WASTE, card=top, partner=way.partner, freed=freed)
        if move in way.first:
            code = Say.DIGS if way.first[1:] else Say.FREES_FOR_WASTE
            return code(LOOK_AHEAD, move=move, number=len(way.first), card=top, partner=way.partner)
    if is_guess(seen):
        return Say.PAIR(PAIRS, cards=cards).then(Say.GUESSED())
    if counts.spare(cards[0].rank) > 0:
        code = Say.SPARE_PAIR if any(counts.needy(card.rank) for card in cards) else Say.UNWANTED_PAIR
        return code(COUNT, move=move, freed=freed, low=cards[0], high=cards[1])
    return Say.PAIR(PAIRS, cards=cards)


def for_draw(seen: Seen, moves: Sequence[Move]) -> Reason:
    declined, counts = [move for move in moves if move.other], count(seen)
    if not declined:
        return Shared.NO_PAIR(WASTE, move=DRAW)
    low, high = cards = removed_by(declined[0])
    if is_guess(seen):
        return Say.KEEP_FOR_LATER(LOOK_AHEAD, cards=cards).then(Say.GUESSED())
    stock = _surely_in_stock(seen)
    if seen.waste and (top := seen.waste[-1]) in cards:
        kept = cards[cards[0] is top]
        if number := stock[top.rank]:
            return Say.SAVE_FOR_STOCK(SAVE_PARTNERS, card=kept, coming=Some(number, top.rank))
        if counts.table[kept.rank] > 1:
            return Say.SAVE_WASTE_CARD(SAVE_PARTNERS, card=top, rank=kept.rank)
        return Say.KEEP_FOR_LATER(SAVE_PARTNERS, cards=cards)
    if counts.spare(low.rank) <= 0:
        return Say.KEEP_COUNT(COUNT, low=low, high=high)
    if coming := [Some(number, card.rank) for card in cards if (number := stock[card.rank])]:
        ready = [card for card in cards if stock[KING - card.rank]]
        return Say.KEEP_READY(SAVE_PARTNERS, cards=ready, coming=coming)
    return Say.KEEP_FOR_LATER(LOOK_AHEAD, cards=cards)


def _hope(seen: Seen) -> Reason | None:
    """The most useful card that could be drawn next."""
    stock = {card.rank: card for card in in_stock(seen)} if knows_stock(seen) else {}
    needed = {KING - card.rank for card in seen.waste[-1:]}

    def use(covered: Sequence[int]) -> tuple[bool, int]:
        return not needed.isdisjoint(covered[:1]), len(covered)

    for card in sorted(uncovered(seen), key=lambda c: use([x.rank for x in under(seen, c)]), reverse=True):
        drawn = stock.get(KING - card.rank)
        if drawn and not knot_in(after(after_drawing(seen, drawn), [pair(card, drawn)])):
            freed = under(seen, card)[:1]
            waiting = seen.waste[-1] if freed and freed[0].rank in needed else None
            return Say.HOPE(rank=drawn.rank, card=card, freed=freed, waiting=waiting)
    return None


def _helps_waste(seen: Seen, plan: Sequence[Move]) -> bool:
    """Whether the plan's first move clears the waste's top card, or is needed to."""
    if not seen.waste or not (way := pairing_of(seen, plan, seen.waste[-1])):
        return False
    return seen.waste[-1] in removed_by(plan[0]) or plan[0] in way.first


def _next_step(seen: Seen, plan: Sequence[Move]) -> Reason | None:
    """What the freed cards are good for, or else why the pair cannot wait."""
    stock, end = _surely_in_stock(seen), after(seen, plan)
    freed = freed_by(seen, plan[0])
    for card in freed:
        way = pairing_of(seen, plan, card)
        if way and len(way.first) == 1 and way.partner not in seen.waste[-1:]:
            return Say.THEN_PAIR(card=card, partner=way.partner)
    for card in freed:
        if card.rank < KING and stock[KING - card.rank] and card in uncovered(end):
            return Say.THEN_READY(card=card, rank=KING - card.rank)
    if plan[0].other and seen.stock and _helps_waste(seen, plan):
        return Shared.BURIES(move=DRAW, would=True, card=seen.waste[-1], last=False)
    return None


def _rivals(seen: Seen, moves: Sequence[Move], plan: Sequence[Move]) -> list[Move]:
    """The pairs that the plan passes over for its first move: for a removal, those with an equal card."""
    mine = set(removed_by(plan[0]))
    return [
        move for move in moves if move.other and move not in plan and (not mine or mine & {*removed_by(move)})
    ]


def _holds_up(seen: Seen, move: Move) -> int:
    return sum(len(under(seen, card)) for card in removed_by(move))


def _followed(seen: Seen, move: Move) -> tuple[Move, ...]:
    """A move, and the tips' removals after it."""
    now = after(seen, [move])
    counts = count(now)
    if move == DRAW or counts.spare(removed_by(move)[0].rank) < 0:
        return (move,)
    return move, *best_line(now, counts, ())[0]


def why_best(seen: Seen, moves: Sequence[Move], plan: Sequence[Move], overruled: Sequence[Move]) -> Reason:
    if knot := by_knot(seen):
        return knot.after(Shared.NO_MOVE_WINS())
    move, rivals = plan[0], _rivals(seen, moves, plan)
    # What the tips would have done first that this plan does not.
    usual = next((other for other in overruled if other == DRAW or other not in plan), None)
    if usual not in moves or usual == move or "king" in (move.kind, usual and usual.kind):
        usual = None
    purpose = for_removal(seen, plan) if move.card else for_draw(seen, [usual] if usual else moves)
    for other in filter(None, [usual, *(rivals if move.card else ())]):
        cause = cause_of(seen, _followed(seen, other), plan)
        # That a draw buries the waste card is no reason for a pair that does nothing for that card.
        if cause and (cause.warning.code is not Shared.BURIES or _helps_waste(seen, plan)):
            return cause.warning.after(purpose)
    if move == DRAW:
        return purpose.then(_hope(seen))
    if not rivals:
        return purpose.then(_next_step(seen, plan))
    # The lesson says to take the card that frees more, so it is offered only when this move does.
    if _holds_up(seen, move) > _holds_up(seen, rivals[0]):
        purpose = replace(purpose, tip=CHOOSE_EQUAL)
    # Nothing that can be seen counts against the rival, so it is only named.
    return purpose.then(Say.ALSO_POSSIBLE(move=rivals[0], freed=freed_by(seen, rivals[0])))
