"""What a plan's first step is for: the later steps that can't be made without it.

A plan runs on until a new card shows, so it also holds steps that have nothing to do with its first.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..position import Position
from ..referee import KlondikeReferee
from .facts import PlannedMove, foreseen
from .progress import turns_over

# A plan that turns nothing over may run on to the end of the game.
_MOST_STEPS_AHEAD = 8


class Chain(NamedTuple):
    """The steps that lead from a plan's first to an aim, none of which could be left out."""

    steps: Sequence[PlannedMove]
    """Those after the first. The last is the aim."""
    helped: PlannedMove
    """The earliest that needs the first step."""
    reached: bool
    """Whether it needs the first step to bring its card within reach of the draws."""
    unbroken: bool
    """Whether each step needs the one just before it."""


def chain_from(referee: KlondikeReferee, position: Position, steps: Sequence[PlannedMove]) -> Chain | None:
    """The aim is a card turned over, or else a card sent up or taken from the waste, or else any move."""

    def made(some: Sequence[PlannedMove]) -> list[PlannedMove]:
        return foreseen(referee, position, [step.move for step in some])

    def gets_to(some: Sequence[PlannedMove]) -> bool:
        return len(made(some)) > len(made(some[:-1]))

    ends = list(range(2, min(len(steps), _MOST_STEPS_AHEAD) + 1))
    ends.sort(key=lambda end: not _is_gain(steps[end - 1]))
    if steps[1:] and turns_over(*steps[-1][:2]):
        ends.insert(0, len(steps))
    for end in ends:
        if gets_to(steps[1:end]) or not gets_to(steps[:end]):
            continue
        chain = made(steps[:end])
        while shorter := next(
            (some for n in range(len(chain) - 2, 0, -1) if gets_to(some := chain[:n] + chain[n + 1 :])), None
        ):
            chain = made(shorter)
        if gets_to(chain[1:]):
            continue
        at = next(n for n in range(1, len(chain)) if not gets_to(chain[1 : n + 1]))
        without = made(chain[1:at])
        table, card = referee.apply(*without[-1][:2]) if without else position, chain[at].card
        return Chain(
            chain[1:],
            chain[at],
            reached=card in table.stock + table.waste and card not in referee.drawable(table),
            unbroken=not any(gets_to([*chain[:n], chain[n + 1]]) for n in range(len(chain) - 1)),
        )
    return None


def _is_gain(step: PlannedMove) -> bool:
    return step.move.kind == "up" or step.card in step.before.waste
