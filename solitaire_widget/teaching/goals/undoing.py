"""The goal of undoing a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import Game
from ...table.base import table_of
from ..help import GO_BACK, Clue, only, towards
from ..routes import RouteFinder
from .base import Objective, StepFault

if TYPE_CHECKING:
    from ..spec import StepSpec


class Undo(Objective):
    """Met by undoing any move."""

    met_by_undo = True
    after_any_move = "Now press **Undo**."

    def validate(self, start: Game) -> None:
        """It names no place or move."""

    def clues(self, spec: StepSpec, game: Game, finder: RouteFinder | None) -> list[Clue]:
        if game.moves:
            return only("Press **Undo**.")
        if moves := game.legal_moves():
            return towards(game, spec.nudge or "Make a move first.", table_of(game.rules).gesture(moves[0]))
        return GO_BACK

    def check(self, spec: StepSpec) -> str:
        if moves := spec.game().legal_moves():
            return f"{moves[0]}, then undo"
        raise StepFault("cannot be completed: there is no move to undo.")
