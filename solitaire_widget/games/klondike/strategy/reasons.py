"""A plan in words: what its first move does, and what follows. Every sentence is read off its steps."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.advice import Reason
from ....core.cards import Card
from ....core.words import listed
from ...columns.piles import column_of
from ..position import Position, on_foundation
from ..referee import KlondikeReferee
from .drawing import what_to_look_for
from .phrases import destination
from .plans import CHILDREN, drawable, is_safe
from .progress import turns_over
from .steps import Step

_MOST_STEPS_NAMED = 3


def describe(referee: KlondikeReferee, position: Position, steps: Sequence[Step]) -> tuple[Reason, str]:
    """A sentence for the first step, and one for the rest if they matter. No steps is a look at the stock."""
    if not steps:
        return Reason(what_to_look_for(position), "klondike/stock"), ""
    first, *rest = steps = _up_to_its_aim(steps)
    tip = "klondike/reveal" if turns_over(*steps[-1][:2]) else "klondike/stock"
    if any(on_foundation(step.before, step.card) for step in steps):
        tip = "klondike/rescue"
    elif first.drawn and rest:
        tip = "klondike/plan-stock" if referee.rules.draw > 1 else tip
    elif _is_safe(first):
        tip = "klondike/foundations"
    if first.drawn:
        verb = "Draw, redeal and draw again" if position.stock else "Redeal and draw"
        words = (
            f"{verb if first.redealt else 'Draw'} until {first.card.label} is the waste's top card: "
            f"it can go {destination(first.move)}."
        )
    elif first.before != position:
        words, rest = f"{'Draw' if position.stock else 'Redeal'} first.", list(steps)
    elif _is_safe(first) and not rest:
        words = _why_safe(position, first.card)
    elif first.card in position.waste and not rest:
        words = f"{_step(first)}, which gets a card out of the waste."
    else:
        words = _effect(referee, first)
    return Reason(words, tip), _sequel(referee, position, rest) if rest else ""


def _is_safe(step: Step) -> bool:
    return step.move.kind == "up" and is_safe(step.before, step.card)


def _up_to_its_aim(steps: Sequence[Step]) -> Sequence[Step]:
    """A plan runs on until a new card shows, which may be long after its first move has done its job."""
    first = steps[0]
    if _is_safe(first) and first.card not in first.before.waste:
        return steps[:1]
    if turns_over(*steps[-1][:2]):
        return steps
    ends = (n for n, step in enumerate(steps, 1) if step.move.kind == "up" or step.card in step.before.waste)
    return steps[: next(ends, 1)]


def _why_safe(position: Position, card: Card) -> str:
    if card.rank == 1:
        return f"{card.label} starts a foundation: an ace is no use anywhere else."
    if all(on_foundation(position, child) for child in CHILDREN[card]):
        why = "both cards that could go on it are on their foundations already"
    else:
        why = "any card that could go on it can go to its own foundation instead"
    return f"{card.label} can safely go to its foundation: {why}."


def _step(step: Step) -> str:
    verb = "comes back" if on_foundation(step.before, step.card) else "goes"
    return f"{step.card.label} {verb} {destination(step.move)}"


def _effect(referee: KlondikeReferee, step: Step) -> str:
    position, move, card = step[:3]
    index = column_of(position, card)
    if index is None:
        return f"{_step(step)}{' from its foundation' if on_foundation(position, card) else ''}."
    if turns_over(position, move):
        return f"{_step(step)} and turns over {_where(step, compare=True)}."
    left = referee.apply(position, move).columns[index]
    return f"{_step(step)} and " + (f"uncovers {left[-1].label}." if left else f"empties column {index + 1}.")


def _where(step: Step, compare: bool = False) -> str:
    index, hidden = column_of(step.before, step.card), step.before.hidden
    assert index is not None
    if hidden[index] == 1:
        return f"the last face-down card in column {index + 1}"
    others = hidden[:index] + hidden[index + 1 :]
    most = f", which hides the most ({hidden[index]})" if compare and hidden[index] > max(others) > 0 else ""
    return f"a card in column {index + 1}{most}"


def _sequel(referee: KlondikeReferee, start: Position, steps: Sequence[Step]) -> str:
    """The moves that follow the first, and what they are for."""
    last = steps[-1]
    result = f", which turns over {_where(last)}" if turns_over(last.before, last.move) else ""
    buried = set(start.stock + start.waste).difference(drawable(referee, start))
    if reached := next((step.card for step in steps if step.card in buried), None):
        aim = f", on the way to turning over {_where(last)}" if result else ""
        return f"Taking cards out shifts the draws so that you reach {reached.label}{aim}."
    if len(steps) > _MOST_STEPS_NAMED:
        return f"The aim is that, some moves later, {_step(last)}{result}."
    drawn, lead = [step.card.label for step in steps if step.drawn], "Then"
    if drawn:
        lead += f" draw for {listed(drawn)}{' in turn' * (len(drawn) > 1)}"
        lead += ":" if steps[0].drawn else " on the way:"
    return f"{lead} {listed(map(_step, steps))}{result}."
