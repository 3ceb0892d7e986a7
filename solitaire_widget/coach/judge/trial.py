"""Asking the solver, or a game's quick player, about the same layouts of the unseen cards."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Generator
from typing import Any

from ...core.advice import Outcome, Player
from ...core.engine import engine_of
from ...core.history import LOCK
from ...core.moves import Move
from ...core.referee import Seen
from ...core.rules import Rules
from ..solve import verdict_of
from .layouts import laid_out, layouts_for
from .plans import Plan, planning

Asking = Generator[None, None, Outcome]

# Starting a search takes about as long as this many nodes.
_SETTING_UP = 25
# A plan is asked about at each of its moves. Remembering saves time, and changes no answer.
_MOST_REMEMBERED = 6000
_remembered: OrderedDict[tuple[object, ...], tuple[Outcome, int]] = OrderedDict()


def player_of(rules: Rules) -> Player[Any] | None:
    """For a game that is judged by playing on."""
    strategy = engine_of(rules).strategy
    return strategy.player if strategy else None


class Trial:
    """A layout is known by its number, from 0. Where it plays on, a "loss" is one game lost, and no proof."""

    def __init__(self, seen: Seen, most: int, batch: int) -> None:
        self._seen, self._engine = seen, engine_of(seen.rules)
        self._layouts, self.exact = layouts_for(seen, most, batch)
        self.size = len(self._layouts)
        self._player = player_of(seen.rules)
        self.plays_on = self._player is not None
        self._plans: dict[Move, Plan] = {}
        self.work = 0.0
        """What the answers so far cost, in searches that use their whole budget."""
        self._asked: set[tuple[object, ...]] = set()

    def now(self, layout: int) -> Asking:
        return self._ask(laid_out(self._seen, self._layouts[layout]))

    def after_plan(self, plan: Plan, layout: int) -> Asking:
        referee, position = self._engine.referee, laid_out(plan.last_seen, self._layouts[layout])
        if self._engine.exact:
            return (yield from self._solve(position))
        if not plan.shows:
            return "win" if referee.won(position) else "loss" if self.plays_on else "unknown"
        return (yield from self._ask(referee.after(position, plan.moves[-1], self._seen.auto)))

    def after_move(self, move: Move, layout: int, effort: int = 1) -> Asking:
        """With the best help that there is for the rest: the solver's, or where it plays on, the tips'."""
        if not self.plays_on:
            return (yield from self.solved_after(move, layout, effort))
        if move not in self._plans:
            self._plans[move] = yield from planning(self._seen, (move,))
        return (yield from self.after_plan(self._plans[move], layout))

    def solved_after(self, move: Move, layout: int, effort: int = 1) -> Asking:
        """With the rest of the game, even the next move, left to the solver."""
        position = laid_out(self._seen, self._layouts[layout])
        return self._solve(self._engine.referee.after(position, move, self._seen.auto), effort)

    def _ask(self, position: Any) -> Asking:
        if self._player is None:
            return (yield from self._solve(position))
        key = self._seen.rules, position
        if (known := _remembered.get(key)) is None:
            outcome: Outcome = "win" if (yield from self._player.wins(position)) else "loss"
            _remember(key, (outcome, 0))
            return outcome
        return known[0]

    def _solve(self, position: Any, effort: int = 1) -> Asking:
        strategy = self._engine.strategy
        if strategy is None:
            return "unknown"
        position = strategy.plainest(position)
        key = self._seen.rules, self._seen.auto, position, strategy.nodes * effort
        if (known := _remembered.get(key)) is None:
            known = yield from verdict_of(self._engine, position, self._seen.auto, strategy.nodes * effort)
            _remember(key, known)
        if key not in self._asked:
            self._asked.add(key)
            self.work += (known[1] + _SETTING_UP) / strategy.nodes
        return known[0]


def _remember(key: tuple[object, ...], answer: tuple[Outcome, int]) -> None:
    with LOCK:
        _remembered[key] = answer
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.popitem(last=False)
