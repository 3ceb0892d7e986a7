"""From the search's steps to a short line of real moves."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from ....core.engine import referee_of
from ....core.moves import Move
from ...columns.building import fits
from ...columns.moves import UP, build, gap
from ...stock import DRAW, REDEAL
from ..position import Position
from .bits import ALL, BIT, CARD, GAP, NEXT, PARENTS, foundations, open_slots
from .model import Model, State


def _rehearse(model: Model, state: State, plan: Sequence[int]) -> list[int] | None:
    """The steps of `plan` that do something, or None if it does not win.

    Low cards in the columns go up unasked, as in the real game, and steps are adapted to that.
    """
    done: list[int] = []
    steps = iter(plan)
    while True:
        anchors, built, talon, up, waste, redeals = state
        wanted, _, _, low = foundations(up)
        slots = open_slots(anchors, built)
        if rising := wanted & low & slots & (anchors | built):
            state = model.play(state, (-(rising & -rising),))
            continue
        # A reordered plan can put a card up before its step to a column, which would then be a take-back.
        staying = up & low if model.rules.take_back else up
        for step in steps:
            card = abs(step)
            if not card & (up if step < 0 else built | staying):
                break
        else:
            return done if up == ALL else None
        if card & wanted & low:
            step = -card
        if card & talon:
            free = model.playable(talon, waste, redeals)
        elif card & up:
            free = 0 if NEXT[card] & up else card
        else:
            free = (anchors | built) & slots if step < 0 else anchors
        if not card & free & (wanted if step < 0 else slots >> 4):
            return None
        done.append(step)
        state = model.play(state, (step,))


def _prune(model: Model, state: State, plan: list[int]) -> Generator[None, None, list[int]]:
    """Leave out the detours: steps that a card makes before its last one, and that nothing needs."""
    index = len(plan)
    while (index := min(index, len(plan)) - 1) >= 0:
        step = plan[index]
        if step > 0 or -step in plan[index:]:
            shorter = _rehearse(model, state, plan[:index] + plan[index + 1 :])
            if shorter is not None:
                plan = shorter
            yield
    return plan


def _draws(model: Model, position: Position, step: int) -> int:
    """About how many draws it takes to get at a step's card."""
    card, waste, stock, draw = CARD[abs(step)], position.waste, position.stock, model.rules.draw
    if card in stock:
        ahead = stock.index(card) + 1
        if ahead % draw == 0 or ahead == len(stock):
            return -(-ahead // draw)
    elif card not in waste[:-1]:
        return 0
    return (len(stock) + (waste + stock).index(card)) // draw + 2


def _next_move(position: Position, step: int, later: Sequence[int]) -> Move:
    """The move that makes a step, or a draw or a slide that has to come first."""
    card = CARD[abs(step)]
    if card in position.stock or card in position.waste[:-1]:
        return DRAW if position.stock else REDEAL
    tops = [column[-1] for column in position.columns if column]
    if step < 0:
        for column in position.columns:
            if card in column[:-1]:
                cover = column[column.index(card) + 1]
                return build(cover, next(top for top in tops if fits(cover, top)))
        return UP[card]
    if PARENTS[step] == GAP:
        return gap(card, position.columns.index(()) + 1)
    # Cover the twin that goes up later, to save a slide.
    places = [top for top in tops if fits(card, top)]
    return build(card, max(places, key=lambda top: [*later, -BIT[top]].index(-BIT[top])))


def real_line(
    model: Model, position: Position, auto: bool, steps: list[int]
) -> Generator[None, None, list[Move]]:
    """Play a winning plan on the real game, each time taking the step that needs the fewest draws."""
    referee = referee_of(model.rules)
    state = model.state_of(position)
    plan = _rehearse(model, state, steps)
    assert plan is not None
    plan = yield from _prune(model, state, plan)
    line = []
    while not referee.won(position):
        anchors, built, _, up, _, _ = state = model.state_of(position)
        wanted, _, _, low = foundations(up)
        slots = open_slots(anchors, built)
        if rising := wanted & low & slots & (anchors | built):
            step = -(rising & -rising)
        else:
            plan = [step for step in plan if not abs(step) & up & low]
            possible = [
                (_draws(model, position, step), index)
                for index, step in enumerate(plan)
                if not index or abs(step) & (wanted if step < 0 else slots >> 4 | wanted & low)
                if plan.index(step) == index
            ]
            for _, index in sorted(possible):
                sooner = _rehearse(model, state, [plan[index], *plan[:index], *plan[index + 1 :]])
                yield
                if sooner is not None:
                    plan = sooner
                    break
            step = plan.pop(0)
        card = CARD[abs(step)]
        while True:
            move = _next_move(position, step, plan)
            line.append(move)
            position = referee.after(position, move, auto)
            if move.card is card or (move.card is None and card not in position.stock + position.waste):
                break
        yield
    return line
