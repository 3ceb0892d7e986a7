"""The kinds of goal. Teachers make them with the functions in `goals`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..core.cards import find_card, parse_card
from ..core.engine import referee_of
from ..core.game import Game
from ..core.moves import Move, Refusal
from ..table.base import table_of
from .in_view import in_view

Test = Callable[[Game], object]


@dataclass(frozen=True, repr=False)
class Goal:
    """What a step asks of the learner."""

    _name: str

    def __repr__(self) -> str:
        return self._name


@dataclass(frozen=True, repr=False)
class Reach(Goal):
    """Met by playing moves."""

    _test_from: Callable[[Game], Test]
    """Makes the test, given the game at the start of the step."""


@dataclass(frozen=True, repr=False)
class Point(Goal):
    """Met by tapping one of some places."""

    _places: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Undo(Goal):
    """Met by undoing a move."""


@dataclass(frozen=True, repr=False)
class Refused(Goal):
    """Met by any try that breaks the same rule as `_gesture` does."""

    _gesture: str

    def _places(self, game: Game) -> tuple[str, ...]:
        """The place to tap, or the card to take and where to."""
        words, _ = referee_of(game.rules).notation.split(self._gesture)
        if len(words) == 2 and words[1].upper() != "F":
            return str(parse_card(words[0])), table_of(game.rules).parse_place(words[1])
        if len(words) == 1 and words[0].lower() not in ("draw", "redeal"):
            return (table_of(game.rules).parse_place(words[0]),)
        move = referee_of(game.rules).parse(game.position, self._gesture)
        return table_of(game.rules).gesture(move)

    def _refusal(self, game: Game) -> Refusal | None:
        """What the board would say to the gesture now. None if it is allowed, or cannot be made."""
        places, where = self._places(game), in_view(game)
        cards = [find_card(place) for place in places]
        if any(card and card not in where for card in cards):
            return None
        pile = where[cards[-1]] if cards[-1] else places[-1]
        pile = table_of(game.rules).areas.get(pile, (pile,))[0]
        meaning: Move | Refusal | None
        if len(places) == 2 and cards[0]:
            meaning = table_of(game.rules).drop(game.position, cards[0], pile)
        else:
            meaning = table_of(game.rules).tap(game.position, pile, cards[0])
        return game.why_not(meaning) if isinstance(meaning, Move) else meaning
