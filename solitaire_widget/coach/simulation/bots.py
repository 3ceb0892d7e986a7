"""Players to measure with `simulate`. A bot is a function of `(seen, moves)` that returns a move, or None."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...core.engine import engine_of
from ...core.moves import Move
from ...core.rules import Rules
from ...core.words import listed
from ...core.work import run_to_end
from ...games import MENU, rules_of
from ..judge.choice import choose
from .playout import CHANCE

__all__ = ["coach", "expert", "greedy", "random"]


def __dir__() -> list[str]:
    return __all__


def random(seen: Any, moves: Sequence[Move]) -> Move:
    """Any of the moves, each as likely as the next. Your own bot can call it, to choose repeatably."""
    return CHANCE.choice(moves)


def greedy(seen: Any, moves: Sequence[Move]) -> Move | None:
    """The first move that gets a card anywhere, or else a draw."""
    strategy = engine_of(seen.rules).strategy
    return strategy.greedy_move(seen, moves) if strategy else moves[0]


def expert(seen: Any, moves: Sequence[Move]) -> Move | None:
    """The hint's move. It tries its plans on many layouts of the unseen cards, so it is slow."""
    return next(iter(run_to_end(choose(seen)).plan.moves), None)


@dataclass(frozen=True, repr=False)
class _Coach:
    """Plays by the tips alone, and gives up when they have no move."""

    _off: frozenset[str] = frozenset()

    def __call__(self, seen: Any, moves: Sequence[Move]) -> Move | None:
        strategy = engine_of(seen.rules).strategy
        return strategy.move_for(seen, moves, self._off) if strategy else None

    def tips(self, rules: Rules | str) -> dict[str, str]:
        """The named parts of its strategy for a game, each with what it does."""
        strategy = engine_of(rules_of(rules)).strategy
        return {name: tip.advice for name, tip in strategy.tips.items()} if strategy else {}

    def without(self, *tips: str) -> _Coach:
        """The coach with these tips switched off."""
        known = {tip: None for rules in MENU for tip in self.tips(rules)}
        for tip in tips:
            if not isinstance(tip, str) or tip not in known:
                raise ValueError(f"There is no tip called {tip!r}. The tips are {listed(known)}.")
        return _Coach(self._off.union(tips))

    def __repr__(self) -> str:
        return f"coach without {listed(sorted(self._off))}" if self._off else "coach"


coach = _Coach()
