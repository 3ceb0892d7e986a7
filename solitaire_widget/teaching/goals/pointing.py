"""The goal of tapping a place."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...core.cards import Card
from ...core.game import Game
from ...table.base import table_of
from ..help import GO_BACK, Clue, towards
from ..in_view import matches, on_view, place_words, shows
from ..routes import RouteFinder
from .base import Objective, StepFault

if TYPE_CHECKING:
    from ..spec import StepSpec


@dataclass(frozen=True)
class Point(Objective):
    """Met by tapping one of some places."""

    places: tuple[str, ...]

    pointing = True

    def validate(self, start: Game) -> None:
        self._parsed(start)

    def met_by_tap(self, game: Game, pile: str, card: Card | None) -> bool:
        return any(matches(game, place, pile, card) for place in self._parsed(game))

    def clues(self, spec: StepSpec, game: Game, finder: RouteFinder | None) -> list[Clue]:
        place = self._first_in_view(game)
        return towards(game, spec.nudge or "No card needs to move: just tap.", (place,)) if place else GO_BACK

    def check(self, spec: StepSpec) -> str:
        game = spec.game()
        if place := self._first_in_view(game):
            return f"tap {place_words(game, place)}"
        raise StepFault("cannot be completed: the card to tap is not in view.")

    def _parsed(self, game: Game) -> tuple[str, ...]:
        return table_of(game.rules).parse_places(self.places)

    def _first_in_view(self, game: Game) -> str | None:
        return next((place for place in on_view(game, self._parsed(game)) if shows(game, place)), None)
