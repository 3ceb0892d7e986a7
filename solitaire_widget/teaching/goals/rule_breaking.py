"""The goal of trying something that the rules refuse."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...core.cards import find_card, parse_card
from ...core.engine import referee_of
from ...core.game import Game
from ...core.moves import IllegalMove, Move, Refusal
from ...table.base import table_of
from ..help import GO_BACK, Clue, towards
from ..in_view import in_view, on_view
from ..routes import RouteFinder
from .base import Objective, StepFault

if TYPE_CHECKING:
    from ..spec import StepSpec


@dataclass(frozen=True)
class BreakRule(Objective):
    """Met by any try that breaks the rule that `gesture` breaks at the start of the step."""

    gesture: str

    def validate(self, start: Game) -> None:
        self._places(start)

    def met_by_refusal(self, spec: StepSpec, game: Game, refusal: Refusal) -> bool:
        wanted = self._refusal(spec.game(game.root.position))
        return wanted is not None and wanted.code == refusal.code

    def clues(self, spec: StepSpec, game: Game, finder: RouteFinder | None) -> list[Clue]:
        refusal = self._refusal(game)
        if refusal is None or not self.met_by_refusal(spec, game, refusal):
            return GO_BACK
        return towards(game, spec.nudge or "Try it, even though it is not allowed.", self._places(game))

    def check(self, spec: StepSpec) -> str:
        if refusal := self._refusal(spec.game()):
            return f"try {self.gesture}. {refusal}"
        raise StepFault(f"cannot be completed: {self.gesture} is allowed here, or its cards are not in view.")

    def _places(self, game: Game) -> tuple[str, ...]:
        """The place to tap, or the card to take and where to. It is written as those, or as a move."""
        table, (words, _) = table_of(game.rules), referee_of(game.rules).notation.split(self.gesture)
        no_place = None
        try:
            if len(words) == 1:
                return on_view(game, [table.parse_place(words[0])])
            if len(words) == 2:
                return on_view(game, [str(parse_card(words[0])), table.parse_place(words[1])])
        except ValueError as error:
            no_place = error
        try:
            return table.gesture(referee_of(game.rules).parse(game.position, self.gesture))
        except IllegalMove as no_move:
            raise no_place or no_move from None

    def _refusal(self, game: Game) -> Refusal | None:
        """What the board would say to the gesture now. None if it is allowed, or cannot be made."""
        table, places, where = table_of(game.rules), self._places(game), in_view(game)
        cards = [find_card(place) for place in places]
        if any(card and card not in where for card in cards):
            return None
        pile = where[cards[-1]] if cards[-1] else places[-1]
        pile = table.areas.get(pile, (pile,))[0]
        meaning: Move | Refusal | None
        if len(places) == 2 and cards[0]:
            meaning = table.drop(game.position, cards[0], pile)
        else:
            meaning = table.tap(game.position, pile, cards[0])
        return game.why_not(meaning) if isinstance(meaning, Move) else meaning
