"""Mistake or bad luck? Two moves are tried with the unseen cards dealt in other ways."""

from __future__ import annotations

import random
from collections.abc import Generator
from typing import Any, NamedTuple

from ...core.engine import Engine
from ...core.moves import Move
from ..solve import outcome_of
from ..work import as_share

_TRIES, _NODES = 30, 2500


class Trial(NamedTuple):
    """Counts of the layouts in which the solver settled both moves."""

    tries: int
    played_wins: int
    better_wins: int

    @property
    def foreseeable(self) -> bool:
        """Whether the played move is clearly the worse one, whatever the unseen cards are."""
        never_works = self.tries >= _TRIES // 2 and not self.played_wins
        return never_works or self.better_wins - self.played_wins >= max(4, self.better_wins / 5)

    @property
    def too_few(self) -> bool:
        """Whether so few layouts were settled that they show neither a mistake nor bad luck."""
        return self.tries < _TRIES // 3 and not self.foreseeable


def trial(
    engine: Engine[Any, Any], position: Any, auto: bool, played: Move, better: Move
) -> Generator[float, None, Trial | None]:
    """None when no card is left to guess."""
    chance = random.Random(0)
    seen = engine.referee.seen(position, auto)
    layouts = [engine.referee.imagine(seen, chance) for _ in range(_TRIES)]
    if set(layouts) == {position}:
        return None
    settled = []
    for done, layout in enumerate(layouts):
        outcomes = []
        for move in (played, better):
            search = outcome_of(engine, engine.referee.after(layout, move, auto), auto, _NODES)
            outcomes.append((yield from as_share(search, done / _TRIES)))
        if "unknown" not in outcomes:
            settled.append(outcomes)
    return Trial(len(settled), *(sum(pair[i] == "win" for pair in settled) for i in (0, 1)))
