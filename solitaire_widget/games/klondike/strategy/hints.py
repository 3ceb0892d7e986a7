"""A hint's two sentences: what the move does, and then what follows or why not the obvious other one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ....core.advice import Reason
from ....core.moves import Move
from ...stock import DRAW, REDEAL
from ..position import CHILDREN, Position, on_foundation
from ..referee import KlondikeReferee
from .causes import cause
from .drawing import left_alone, look_first, what_to_look_for
from .facts import PlannedMove, blockers, played
from .plans import is_safe
from .policy import cards_to_follow
from .progress import turns_over
from .sentences import Say

_MOST_STEPS_NAMED = 3


def explain_no_move(lost: bool) -> Reason:
    return Say.LOST() if lost else Say.NO_WAY()


def explain_plan(
    referee: KlondikeReferee,
    position: Position,
    moves: Sequence[Move],
    plan: Sequence[Move],
    overruled: Sequence[Move],
    auto: bool,
) -> Reason:
    """`plan` may have won more often than the tips' own, `overruled`.

    That says nothing of their first moves alone, so the words give facts and call neither move worse.
    """
    steps = played(referee, position, plan, auto)
    rival = next(iter(played(referee, position, overruled, auto)), None)
    if rival is None or (steps and rival.move == steps[0].move):
        return explain_steps(referee, position, moves, steps)
    found = cause(referee, rival.before, rival.move, steps)
    if not steps:
        return look_first(referee, position, rival, found)
    if found is None:
        return explain_steps(referee, position, moves, steps)
    reason = _describe(referee, position, steps)[0].then(found.warning)
    # The lesson is for the move advised. That of the rival's fault may teach the opposite.
    held = rival.move.kind == "up" != steps[0].move.kind and found.reason.tip == "klondike/hold-back"
    return replace(reason, tip=found.reason.tip) if held else reason


def explain_steps(
    referee: KlondikeReferee, position: Position, moves: Sequence[Move], steps: Sequence[PlannedMove]
) -> Reason:
    """No steps is a look at the stock."""
    if not steps:
        first, second = (
            replace(what_to_look_for(position), tip="klondike/stock"),
            left_alone(referee, position),
        )
    else:
        first, second = _describe(referee, position, steps)
        if not (second or steps[0].drawn) and first.tip == "klondike/reveal":
            second = _beside_a_reveal(position, moves, steps[0])
        elif not second and first.tip == "klondike/stock" and steps[0].card in steps[0].before.waste:
            second = _for_a_stock_card(referee, position)
    return replace(first.then(second), tip=second.tip or first.tip) if second else first


def _describe(
    referee: KlondikeReferee, position: Position, steps: Sequence[PlannedMove]
) -> tuple[Reason, Reason | None]:
    """A sentence for the first step, and one for the rest if they matter."""
    first, *rest = steps = _up_to_its_aim(steps)
    tip = "klondike/reveal" if turns_over(*steps[-1][:2]) else "klondike/stock"
    if any(on_foundation(step.before, step.card) for step in steps):
        tip = "klondike/rescue"
    elif first.drawn and rest:
        tip = "klondike/plan-stock" if referee.rules.draw > 1 else tip
    elif _is_safe(first):
        tip = "klondike/foundations"
    card = first.card
    if first.drawn:
        redeal = Say.GO_ROUND_TO if position.stock else Say.REDEAL_TO
        reason = (redeal if first.redealt else Say.DRAW_TO)(card=card, move=first.move)
    elif first.before != position:
        reason, rest = Say.DRAW_FIRST(move=DRAW if position.stock else REDEAL), list(steps)
    elif _is_safe(first) and not rest:
        unneeded = all(on_foundation(position, child) for child in CHILDREN[card])
        reason = (Say.ACE if card.rank == 1 else Say.UNNEEDED if unneeded else Say.SAFE)(card=card)
    elif card in position.waste:
        reason = (Say.GOES if rest else Say.LEAVES_WASTE)(step=first)
    else:
        reason = _effect(referee, first)
    return replace(reason, tip=tip), _sequel(referee, position, rest) if rest else None


def _is_safe(step: PlannedMove) -> bool:
    return step.move.kind == "up" and is_safe(step.before, step.card)


def _up_to_its_aim(steps: Sequence[PlannedMove]) -> Sequence[PlannedMove]:
    """A plan runs on until a new card shows, which may be long after its first move has done its job."""
    first = steps[0]
    if _is_safe(first) and first.card not in first.before.waste:
        return steps[:1]
    if turns_over(*steps[-1][:2]):
        return steps
    ends = (n for n, step in enumerate(steps, 1) if step.move.kind == "up" or step.card in step.before.waste)
    return steps[: next(ends, 1)]


def _effect(referee: KlondikeReferee, step: PlannedMove) -> Reason:
    if not step.column:
        return Say.COMES_BACK(step=step)
    if turns_over(step.before, step.move):
        down, second_most = step.before.hidden[step.column - 1], sorted(step.before.hidden)[-2]
        return (Say.REVEALS_DEEPEST if down > second_most > 0 else Say.REVEALS)(step=step, down=down)
    left = referee.apply(step.before, step.move).columns[step.column - 1]
    return Say.UNCOVERS(step=step, card=left[-1]) if left else Say.EMPTIES(step=step, column=step.column)


def _sequel(referee: KlondikeReferee, start: Position, steps: Sequence[PlannedMove]) -> Reason:
    """The moves that follow the first, and what they are for."""
    buried = set(start.stock + start.waste).difference(referee.drawable(start))
    reached = next((step.card for step in steps if step.card in buried), None)
    drawn, last = [step.card for step in steps if step.drawn], steps[-1]
    if reached:
        plain, revealing = Say.SHIFTS, Say.SHIFTS_REVEAL
    elif len(steps) > _MOST_STEPS_NAMED:
        plain, revealing = Say.AIM, Say.AIM_REVEAL
    elif steps[0].drawn:
        plain, revealing = Say.THEN_DRAW, Say.THEN_DRAW_REVEAL
    elif drawn:
        plain, revealing = Say.THEN_DRAW_LATER, Say.THEN_DRAW_LATER_REVEAL
    else:
        plain, revealing = Say.THEN, Say.THEN_REVEAL
    code = revealing if turns_over(last.before, last.move) else plain
    return code(steps=steps, last=last, drawn=drawn, card=reached)


def _beside_a_reveal(position: Position, moves: Sequence[Move], step: PlannedMove) -> Reason | None:
    card, covering = step.card, blockers(position)
    if card not in covering:
        return None
    others = [(other, other.card) for other in moves if other.card and other.card is not card]
    # A king that carries a run has its queen already.
    alone = any(column[-1] is card for column in position.columns if column)
    if step.move.kind == "gap" and alone and (suite := cards_to_follow(position, card)):
        choice = any(other.kind == "gap" for other, _ in others)
        return Say.FOLLOWERS("klondike/choose-king" if choice else None, cards=suite)
    if reveals := [rival for _, rival in others if rival in covering]:
        rival = max(reveals, key=covering.__getitem__)
        if covering[rival] < covering[card]:
            return Say.RIVAL_HIDES_FEWER("klondike/dig-deep", card=rival, down=covering[rival])
        return Say.RIVAL_HIDES_AS_MANY(card=rival) if covering[rival] == covering[card] else None
    for other, rival in others:
        if other.kind == "up" or rival in position.waste:
            return Say.RIVAL_IDLE(card=rival, move=other)
    return None


def _for_a_stock_card(referee: KlondikeReferee, position: Position) -> Reason | None:
    """Why to play a stock card that turns nothing over."""
    if referee.rules.passes:
        return Say.PASSES_LIMITED("klondike/passes")
    if not any(position.hidden):
        return Say.ALL_FACE_UP()
    return Say.MAY_SHIFT("klondike/plan-stock") if referee.rules.draw > 1 else None
