"""All that a step holds, parsed and checked, and what its goal must be able to do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple

from ..core.cards import Card
from ..core.engine import referee_of
from ..core.game import Game, game_at
from ..core.moves import Move, Refusal
from ..core.rules import Rules
from ..table.base import Arrow
from .goal_search import Finder, GoalSearch, GoalTest


class Clue(NamedTuple):
    """One of the three stages of help: a nudge, where to look, or what to do."""

    text: str
    arrows: tuple[tuple[str, str], ...] = ()
    highlights: tuple[str, ...] = ()


class StepFault(Exception):
    """What is wrong with a step, in words that follow "Step 3"."""


@dataclass(frozen=True)
class Objective(ABC):
    """A goal at work: it knows what meets it, how to help, and how to check a step that asks for it."""

    name: str
    """How the goal was written. Stored progress relies on this text never changing."""

    pointing: ClassVar[bool] = False
    """Whether a tap points at a place, and moves nothing."""
    still: ClassVar[bool] = False
    """Whether the cards are only there to be looked at."""
    help_labels: ClassVar[tuple[str, str, str]] = ("Help", "Where?", "Show me")
    met_by_undo: ClassVar[bool] = False
    after_any_move: ClassVar[str] = ""
    """What to say after a move, if any move will do."""

    @abstractmethod
    def clues(self, spec: StepSpec, game: Game, search: GoalSearch | None) -> list[Clue]:
        """The stages of help, from where the game stands. The last is given again at any later stage."""

    @abstractmethod
    def check(self, spec: StepSpec) -> str:
        """A way through the step, in words. Raises StepFault if there is none."""

    def validate(self, start: Game) -> None:
        """Raise ValueError for a misspelt place or move."""
        self.test_from(start)

    def test_from(self, start: Game) -> GoalTest | None:
        """Tells whether play from `start` has met the goal. None if no play can."""
        return None

    def finder_from(self, start: Game) -> Finder | None:
        """Its own way to search, in place of the general one."""
        return None

    def met_by_tap(self, game: Game, pile: str, card: Card | None) -> bool:
        return False

    def met_by_refusal(self, spec: StepSpec, game: Game, refusal: Refusal) -> bool:
        return False


@dataclass(frozen=True, repr=False)
class Goal:
    """What a step asks of the learner."""

    _objective: Objective

    def __repr__(self) -> str:
        return self._objective.name


objective_of: Callable[[Goal], Objective] = attrgetter("_objective")
"""For the package's own use: a `Goal` is public, so it shows nothing."""


class MildReply(str):
    """A reply to a move that is not the one asked for, but is no mistake."""


@dataclass(frozen=True, eq=False, repr=False)
class StepSpec:
    """The fields with no note are `Step`'s arguments of the same names."""

    rules: Rules
    position: Any
    auto: bool
    objective: Objective
    follows: StepSpec | None
    """The step that this one carries on from."""
    arrows: tuple[Arrow, ...]
    highlights: tuple[str, ...]
    success: str
    nudge: str
    move_replies: Mapping[tuple[Any, Move], str]
    """By the position and the move played in it."""
    tap_replies: Mapping[str, str]
    """By the place tapped."""
    answer_replies: Mapping[str, str]
    """By the wrong answer to a question."""
    otherwise: str
    within: int | None
    explore: bool
    solution: tuple[Move, ...]

    def game(self, position: Any = None) -> Game:
        """A fresh game at the step's position, or at another under the same rules."""
        return game_at(self.rules, self.position if position is None else position, self.auto)

    def starts_at(self, position: Any) -> bool:
        """Whether this is the step's position, in whatever order the cleared cards went."""
        mine, other = (
            vars(deal) | {"cleared": sorted(deal.cleared)}
            for deal in map(referee_of(self.rules).deal_of, (self.position, position))
        )
        return mine == other

    def is_played(self) -> bool:
        """Whether the goal is met by playing moves."""
        return self.objective.test_from(self.game()) is not None

    def search(
        self, game: Game, effort: int = 1, or_win: bool = False, searches: dict[object, Any] | None = None
    ) -> GoalSearch | None:
        """Finds ways from `game`, which is at its start. None when the goal is not one to play towards."""
        goal, won = self.objective.test_from(game), referee_of(self.rules).won
        if goal is None:
            return None
        test = (lambda now: goal(now) or won(now.position)) if or_win else goal
        memory = None if searches is None else searches.setdefault((self, game.position, effort, or_win), {})
        finder = self.objective.finder_from(game)
        search = GoalSearch(game, test, self.within, self.explore, effort, memory, finder)
        if game.position == self.position:
            search.learn(game.root, self.solution)
        return search

    def end(self) -> Game:
        """The game once the step is done. Raises NoWay if no way there is found."""
        game = self.game()
        if search := self.search(game):
            line = search.way(game.root).line
            if line is None:
                raise NoWay
            for move in line:
                game.play(move)
        return game


class NoWay(Exception):
    """No way to a step's goal was found."""
