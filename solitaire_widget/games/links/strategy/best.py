"""Why this move: what it is for, and then what the obvious other move would do."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.advice import Reason
from ....core.cards import KING
from ....core.moves import Move, move_label
from ....core.words import a_rank
from ...pairs.moves import pair, removed_by
from ...pairs.words import names
from ...stock import DRAW
from ..position import Seen
from .ahead import after, after_drawing, freed_by, in_stock, uncovered, under, way_of
from .causes import cause_of, warning
from .count import count
from .lines import best_line
from .lost import by_knot, knot_in
from .reasons import for_draw, for_removal


def _hope(seen: Seen) -> str:
    """The most useful card that could be drawn next."""
    stock = {card.rank: card for card in in_stock(seen)}
    needed = {KING - card.rank for card in seen.waste[-1:]}

    def use(covered: Sequence[int]) -> tuple[bool, int]:
        return not needed.isdisjoint(covered[:1]), len(covered)

    for card in sorted(uncovered(seen), key=lambda c: use([x.rank for x in under(seen, c)]), reverse=True):
        drawn = stock.get(KING - card.rank)
        if drawn and not knot_in(after(after_drawing(seen, drawn), [pair(card, drawn)])):
            text = f"Hope for {a_rank(drawn.rank)}, to pair with {card.label}"
            for freed in under(seen, card)[:1]:
                text += f" and free {freed.label}"
                if freed.rank in needed:
                    text += f" for {seen.waste[-1].label}"
            return f"{text}."
    return ""


def _next_step(seen: Seen, plan: Sequence[Move]) -> str:
    """What the freed cards are good for."""
    stock, end = count(seen).stock, after(seen, plan)
    freed = freed_by(seen, plan[0])
    for card in freed:
        way = way_of(seen, plan, card)
        if way and len(way.first) == 1 and way.partner not in seen.waste[-1:]:
            return f"Then {card.label} can go with {way.partner.label}."
    for card in freed:
        if card.rank < KING and stock[KING - card.rank] and card in uncovered(end):
            return f"{card.label} is then ready for {a_rank(KING - card.rank)} from the stock."
    return ""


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
        return knot._replace(text=f"No move can win now: {knot.text}", tip="links/lost-deal")
    move, counts = plan[0], count(seen)
    rivals = _rivals(seen, moves, plan)
    # What the tips would have done first that this plan does not.
    usual = next((other for other in overruled if other == DRAW or other not in plan), None)
    if usual not in moves or usual == move or "king" in (move.kind, usual and usual.kind):
        usual = None
    purpose = (
        for_removal(seen, counts, plan) if move.card else for_draw(seen, counts, [usual] if usual else moves)
    )

    def said(second: str, tip: str | None = None) -> Reason:
        return Reason(f"{purpose.text} {second}".strip(), tip or purpose.tip)

    if usual and (cause := cause_of(seen, _followed(seen, usual), plan)):
        return said(warning(usual, cause), cause.detail.tip)
    if move == DRAW:
        return said(_hope(seen))
    for rival in rivals:
        if cause := cause_of(seen, _followed(seen, rival), plan):
            return said(warning(rival, cause), cause.detail.tip)
    if rivals:
        # Nothing that can be seen counts against it, so it is only named.
        freed = names(freed_by(seen, rivals[0])) or "nothing"
        # The lesson says to take the card that frees more, so it is offered only when this move does.
        tip = "links/choose-equal" if _holds_up(seen, move) > _holds_up(seen, rivals[0]) else None
        return said(f"{move_label(rivals[0])} is possible too, and would free {freed}.", tip)
    if step := _next_step(seen, plan):
        return said(step)
    if move.other and seen.stock and seen.waste and way_of(seen, plan, seen.waste[-1]):
        return said(f"Drawing would bury {seen.waste[-1].label} in the waste.")
    return purpose
