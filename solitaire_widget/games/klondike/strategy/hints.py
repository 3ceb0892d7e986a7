"""A hint's two sentences: what the move does, and then what follows or why not the obvious other one."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.advice import Reason
from ....core.moves import Move, move_label
from ..position import Position
from ..referee import KlondikeReferee
from .causes import cause
from .reasons import describe
from .rivals import beside_a_draw, beside_a_reveal, for_a_stock_card
from .steps import Step


def explain(
    referee: KlondikeReferee, position: Position, moves: Sequence[Move], steps: Sequence[Step]
) -> Reason:
    reason, sequel = describe(referee, position, steps)
    second = Reason(sequel) if sequel else None
    if not steps:
        second = beside_a_draw(referee, position)
    elif not (sequel or steps[0].drawn) and reason.tip == "klondike/reveal":
        second = beside_a_reveal(position, moves, steps[0].move)
    elif not sequel and reason.tip == "klondike/stock" and steps[0].card in steps[0].before.waste:
        second = for_a_stock_card(referee, position)
    return Reason(f"{reason.text} {second.text}", second.tip or reason.tip) if second else reason


def explain_overruling(
    referee: KlondikeReferee, position: Position, steps: Sequence[Step], usual: Sequence[Step]
) -> Reason:
    """For a plan that won more often than the tips' plan, `usual`."""
    reason, sequel = describe(referee, position, steps)
    rival = usual[0] if usual else None
    if rival and (not steps or rival.move != steps[0].move):
        words = f"Playing {move_label(rival.move)} first won less often in trials"
        if found := cause(referee, rival.before, rival.move, steps):
            return Reason(f"{reason.text} {words}: it {found.brief}.", found.reason.tip)
        sequel = sequel or f"{words}."
    elif steps and not usual:
        sequel = sequel or "Drawing a new card first won less often in trials."
    return reason._replace(text=f"{reason.text} {sequel}".strip())
