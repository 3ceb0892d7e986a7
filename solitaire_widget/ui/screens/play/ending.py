"""What the board says when a game is won, lost or left.

Nobody asked, so it goes by the cards that the player has seen. It is not "the solver's help".
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

from ....core.engine import engine_of
from ....core.game import Game
from ....core.tree import Node
from ....core.words import counted
from ...session.panel import Button, Message
from ...session.screen import Job, Screen, Work
from ...storage.counter import won_by_solver

_STUCK = "**No move can make progress from here.**"
_WAY_FORWARD = "Your last game still had a way forward, if you would like to go back to it."
_UNDER_WAY = 5
"""Moves. Whoever leaves sooner was only looking at the deal."""


def parting_words(game: Game) -> str:
    if game.node.depth < _UNDER_WAY or game.status != "playing":
        return ""
    from ....coach.review.in_brief import has_way_forward

    return _WAY_FORWARD if has_way_forward(game) else ""


class Ending:
    """Unless it is `coached`, as homework is not, it passes no comment on the play."""

    def __init__(
        self, screen: Screen, deal: Callable[[], None], restart: Callable[[], None], *, coached: bool
    ) -> None:
        self._screen, self._deal, self._restart, self._coached = screen, deal, restart, coached
        self.job: Job | None = None
        self._lesson: tuple[Node, str] | None = None
        """Where a game was lost, and the sentence on it."""

    def moved(self) -> None:
        if self._coached and self._screen.game.status == "stuck" and not self._sentence():
            self.job = self._screen.context.run(self._look_back(), "")
            self.job.shows_at = math.inf  # There is nothing to wait for, or to stop.

    def message(self, review: Button) -> Message:
        game = self._screen.game
        engine, again = engine_of(game.rules), Button("again", "Deal again", self._deal, main=True)
        reviews = engine.solver and review.enabled and not (engine.strategy and engine.strategy.all_luck)
        if game.status == "stuck":
            onward = replace(review, label="Review this game", main=True) if reviews else again
            return Message(f"{_STUCK}\n\n{self._sentence()}".strip(), "info", offers=[onward])
        if not won_by_solver(game):
            words = f"**Congratulations!** You won in {counted(game.node.depth, 'move')}."
            return Message(words, "good", offers=[again, review] if reviews else [again])
        if not self._coached:
            return Message("The solver has won this game.", "info")
        offers = [Button("myself", "Try it myself", self._restart, main=True), replace(again, main=False)]
        return Message("The solver has won this game. It is not counted as your win.", "info", offers=offers)

    def _sentence(self) -> str:
        """It stands while a stuck player turns the stock."""
        return self._lesson[1] if self._lesson and self._lesson[0] in self._screen.game.node.path() else ""

    def _look_back(self) -> Work:
        from ....coach.review.in_brief import loss_in_brief

        node = self._screen.game.node
        if reason := (yield from loss_in_brief(self._screen.game)):
            self._lesson = node, reason.text
