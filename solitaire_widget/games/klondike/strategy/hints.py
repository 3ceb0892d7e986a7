"""A hint's sentences: what the move does, and then what follows or why not the obvious other one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ....core.advice import Reason
from ....core.moves import Move
from ...columns.building import CHILDREN
from ...columns.foundations import on_foundation
from ...stock import DRAW, REDEAL
from ..position import Position
from ..referee import KlondikeReferee
from .aims import Chain, chain_from
from .causes import cause
from .drawing import left_alone, look_first, what_to_look_for
from .facts import PlannedMove, blockers, foreseen, played
from .plans import is_safe, moves_of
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
    if found is None or not _is_spared(referee, steps, found.warning):
        return explain_steps(referee, position, moves, steps)
    reason = _describe(referee, position, steps)[0].then(found.warning)
    # The lesson is for the move advised. That of the rival's fault may teach the opposite.
    held = rival.move.kind == "up" != steps[0].move.kind and found.reason.tip == "klondike/hold-back"
    return replace(reason, tip=found.reason.tip) if held else reason


def _is_spared(referee: KlondikeReferee, steps: Sequence[PlannedMove], warning: Reason) -> bool:
    """A hint must not warn of a card put out of reach when its own first step does the same."""
    kept = {*referee.drawable(referee.apply(*steps[0][:2])), *(step.card for step in steps)}
    return warning.code is not Say.WOULD_SKIP or kept.issuperset(warning.facts["cards"])


def explain_steps(
    referee: KlondikeReferee, position: Position, moves: Sequence[Move], steps: Sequence[PlannedMove]
) -> Reason:
    """No steps is a look at the stock."""
    if not steps:
        first, second = (
            replace(what_to_look_for(referee, position), tip="klondike/stock"),
            left_alone(referee, position),
        )
    else:
        first, second = _describe(referee, position, steps)
        if not second and turns_over(*steps[0][:2]) and first.tip == "klondike/reveal":
            second = _beside_a_reveal(position, moves, steps[0])
        elif not second and first.tip == "klondike/stock" and steps[0].card in steps[0].before.waste:
            second = _for_a_stock_card(referee, position, moves, steps[0])
    return replace(first.then(second), tip=second.tip or first.tip) if second else first


def _describe(
    referee: KlondikeReferee, position: Position, steps: Sequence[PlannedMove]
) -> tuple[Reason, Reason | None]:
    """A sentence for the first step, and what that step is for."""
    first, card = steps[0], steps[0].card
    needless = card in position.waste[-1:] if first.drawn else first.before != position
    if needless:
        return _turn_first(position, steps)
    chain, sequel = None, None
    if card in first.before.waste or not _is_safe(first):
        chain = chain_from(referee, position, steps)
        sequel = _sequel(chain) if chain else _gain(referee, position, first)
    told = [first, *(chain.steps if chain else ())]
    reveals = turns_over(*told[-1][:2]) or (sequel and sequel.code is Say.THEN_CAN)
    tip = "klondike/reveal" if reveals else "klondike/stock"
    if any(on_foundation(step.before, step.card) for step in told):
        tip = "klondike/rescue"
    elif (
        sequel and referee.rules.draw > 1 and (first.drawn or sequel.code in (Say.SHIFTS, Say.SHIFTS_REVEAL))
    ):
        tip = "klondike/plan-stock"
    elif _is_safe(first):
        tip = "klondike/foundations"
    if first.drawn:
        redeal = Say.GO_ROUND_TO if position.stock else Say.REDEAL_TO
        reason = (redeal if first.redealt else Say.DRAW_TO)(card=card, move=first.move)
    elif _is_safe(first) and not sequel:
        unneeded = all(on_foundation(position, child) for child in CHILDREN[card])
        reason = (Say.ACE if card.rank == 1 else Say.UNNEEDED if unneeded else Say.SAFE)(card=card)
    elif card in position.waste:
        reason = (Say.GOES if sequel else Say.LEAVES_WASTE)(step=first)
    else:
        reason = _effect(referee, first)
    # A player who sees a card ready to be turned over will ask why the hint passes it by.
    last, safe = steps[-1], _is_safe(first) and not first.drawn
    if not (reveals or safe) and turns_over(*last[:2]) and _can_wait(referee, position, first, last.move):
        waits = Say.REVEAL_WAITS(card=last.card, move=last.move)
        sequel = sequel.then(waits) if sequel else waits
    return replace(reason, tip=tip), sequel


def _can_wait(referee: KlondikeReferee, position: Position, step: PlannedMove, move: Move) -> bool:
    return all(foreseen(referee, table, [move]) for table in (position, referee.apply(*step[:2])))


def _turn_first(position: Position, steps: Sequence[PlannedMove]) -> tuple[Reason, Reason | None]:
    """The plan turns the stock, and then makes a move that did not need that."""
    move, first = DRAW if position.stock else REDEAL, steps[0]
    drawn = next((step for step in steps if step.card in step.before.waste), None)
    if drawn and drawn.card not in position.waste[-1:]:
        reason = Say.DRAW_TOWARDS("klondike/stock", move=move, card=drawn.card, use=drawn.move)
    else:
        reason = Say.DRAW_FIRST("klondike/stock", move=move)
    return reason, (Say.COMES_AGAIN if first.drawn else Say.WAITS)(card=first.card, move=first.move)


def _is_safe(step: PlannedMove) -> bool:
    return step.move.kind == "up" and is_safe(step.before, step.card)


def _effect(referee: KlondikeReferee, step: PlannedMove) -> Reason:
    if not step.column:
        return Say.COMES_BACK(step=step)
    if turns_over(step.before, step.move):
        down, second_most = step.before.hidden[step.column - 1], sorted(step.before.hidden)[-2]
        return (Say.REVEALS_DEEPEST if down > second_most > 0 else Say.REVEALS)(step=step, down=down)
    left = referee.apply(step.before, step.move).columns[step.column - 1]
    return Say.UNCOVERS(step=step, card=left[-1]) if left else Say.EMPTIES(step=step, column=step.column)


def _sequel(chain: Chain) -> Reason:
    """The moves that the first makes possible, and what they are for."""
    steps, helped, last = chain.steps, chain.helped, chain.steps[-1]
    drawn, reveals = [step.card for step in steps if step.drawn], turns_over(*last[:2])
    short = chain.unbroken and len(steps) <= _MOST_STEPS_NAMED
    facts: dict[str, Any] = {"steps": steps, "last": last, "card": helped.card, "move": helped.move}
    if chain.reached and helped is steps[0] and not (helped.drawn or reveals):
        return Say.UNCOVERS_IN_WASTE(**facts)
    if chain.reached and (helped.drawn or not short):
        taken = [step.card for step in steps[: steps.index(helped)] if step.card in step.before.waste]
        return (Say.SHIFTS_REVEAL if reveals else Say.SHIFTS)(taken=taken, **facts)
    if not short:
        plain, revealing = Say.LETS, Say.LETS_REVEAL if helped is last else Say.LETS_ON_THE_WAY
    elif steps[0].drawn:
        plain, revealing = Say.THEN_DRAW, Say.THEN_DRAW_REVEAL
    elif drawn:
        plain, revealing = Say.THEN_DRAW_LATER, Say.THEN_DRAW_LATER_REVEAL
    else:
        plain, revealing = Say.THEN, Say.THEN_REVEAL
    return (revealing if reveals else plain)(drawn=drawn, **facts)


def _gain(referee: KlondikeReferee, position: Position, step: PlannedMove) -> Reason | None:
    """What a step makes possible beyond its plan, which stops as soon as a new card shows."""
    if turns_over(*step[:2]):
        return None
    after = referee.apply(*step[:2])
    for card in blockers(after):
        before, now = (foreseen(referee, table, moves_of(table, card))[:1] for table in (position, after))
        if now and not before:
            return Say.THEN_CAN(card=card, move=now[0].move, last=now[0])
    # With limited passes, getting the card out is reason enough.
    for card in filter(None, () if referee.rules.passes else referee.drawable(after)):
        before, now = (foreseen(referee, table, moves_of(table, card)[:1]) for table in (position, after))
        if now and not before:
            return _sequel(Chain(now, now[0], reached=card not in referee.drawable(position), unbroken=False))
    return None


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


def _for_a_stock_card(
    referee: KlondikeReferee, position: Position, moves: Sequence[Move], step: PlannedMove
) -> Reason | None:
    """Why to play a stock card that turns nothing over."""
    if referee.rules.passes:
        return Say.PASSES_LIMITED("klondike/passes")
    if not any(position.hidden):
        return Say.ALL_FACE_UP()
    brought = set(referee.drawable(referee.apply(*step[:2]))).difference(referee.drawable(position), [None])
    if brought:
        return Say.MAY_SHIFT("klondike/plan-stock")
    return None if any(turns_over(position, move) for move in moves) else Say.NONE_TURNS()
