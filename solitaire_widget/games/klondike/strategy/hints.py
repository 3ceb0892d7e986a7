"""A hint's two sentences: what the move does, and then what follows or why not the obvious other one."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.advice import Reason
from ....core.moves import Move
from ..position import Position
from ..referee import KlondikeReferee
from .causes import Cause, cause
from .drawing import what_to_look_for
from .phrases import destination
from .plans import goes_round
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
    referee: KlondikeReferee,
    position: Position,
    moves: Sequence[Move],
    steps: Sequence[Step],
    usual: Sequence[Step],
) -> Reason:
    """For a plan that won more often than the tips' plan, `usual`.

    That says nothing of their first moves alone, so the words give facts and call neither move worse.
    """
    rival = usual[0] if usual else None
    if rival is None or (steps and rival.move == steps[0].move):
        return explain(referee, position, moves, steps)
    found = cause(referee, rival.before, rival.move, steps)
    if not steps:
        return _look_first(referee, position, rival, found)
    if found is None:
        return explain(referee, position, moves, steps)
    reason, _ = describe(referee, position, steps)
    # The lesson is for the move advised. That of the rival's fault may teach the opposite.
    held = rival.move.kind == "up" != steps[0].move.kind and found.reason.tip == "klondike/hold-back"
    return Reason(f"{reason.text} {_could(rival, found)}", found.reason.tip if held else reason.tip)


def _could(rival: Step, found: Cause) -> str:
    when = " later" if rival.drawn else ""
    return f"{rival.card.label} could go {destination(rival.move)}{when}, but that {found.brief}."


def _look_first(referee: KlondikeReferee, position: Position, rival: Step, found: Cause | None) -> Reason:
    """Why to look at a new stock card while the tips have a move to make."""
    loose, free = rival.card in rival.before.waste, goes_round(referee, position)
    tip = "klondike/stock-can-wait" if loose and free else "klondike/stock"
    waits = f"{rival.card.label} can still go {destination(rival.move)} afterwards"
    if loose:
        waits = f"{rival.card.label} will come round again"
    if free and found:
        return Reason(
            f"Draw first: looking at the stock costs nothing, and {waits}. Playing it now {found.brief}.", tip
        )
    if free:
        second = f"Looking first costs nothing, and {waits}."
    elif found:
        second = _could(rival, found)
    else:
        second = "" if loose else f"{waits}."
    return Reason(f"{what_to_look_for(position)} {second}".strip(), tip)
