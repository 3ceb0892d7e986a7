"""Undo and redo for every change to a game's moves and notes, whether by a gesture or from Python."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from ....core.game import Game, history_of
from ....core.history import TreeState
from ....core.tree import Node

_MOST_STEPS = 500


class _State(NamedTuple):
    shape: TreeState
    cursor: Node


class Undoing:
    def __init__(self, game: Game) -> None:
        self._history = history_of(game)
        self._now = self._state()
        self.done: deque[tuple[_State, _State]] = deque(maxlen=_MOST_STEPS)
        self.undone: deque[tuple[_State, _State]] = deque()
        self._run: object = None

    def note(self, run: object = None) -> None:
        """Make a step of what has changed since the last call. Changes in one `run` share a step."""
        before, self._now = self._now, self._state()
        if before.shape == self._now.shape:
            self._run = self._run if before.cursor is self._now.cursor else None
            return
        # Emptying a box is a step of its own, so its caller gives no run.
        if run is not None and run == self._run:
            before = self.done.pop()[0]
        self.done.append((before, self._now))
        self.undone.clear()
        self._run = run

    def turn(self, back: bool) -> None:
        """Undo the last step, or else redo it."""
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        target.append(step := source.pop())
        self._now, self._run = step[not back], None
        self._history.restore(*self._now)

    def _state(self) -> _State:
        return _State(self._history.shape(), self._history.node)
