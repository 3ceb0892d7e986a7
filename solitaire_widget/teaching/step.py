"""One step of a lesson: a position, an instruction and a goal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any

from ..core.deal import Cards, Deal, is_count
from ..core.engine import referee_of
from ..core.game import Game, game_at
from ..core.moves import IllegalMove, Move
from ..core.rules import Rules
from ..core.words import check_text
from ..games import MENU, rules_of
from ..records.files import load, loads
from ..table.base import table_of
from .finder import Finder
from .goal import Goal, Point, Reach, Refused
from .layout import fill_in


class Step:
    """An instruction, and a goal from `goals` or a function of the `Game`. Any play that reaches it counts.

    Give the cards that matter as `columns`, `stock`, `waste` and `cleared` (`?` is any card, `(9H)` a
    face-down one, `...` all the rest). Or give a `position`: a Game, a Deal, a record's text or path, or an
    earlier Step to carry on from.

    `success` is said at the goal and `nudge` is the first stage of Help. `replies` answers particular wrong
    moves (`"draw, 9H>10C"` is the second after the first) or taps, and `otherwise` answers the rest.
    `within` limits the number of moves. With `explore`, only a move proved to lose the game is a miss.
    `solution` is a way to the goal, for a step too long for Help to work out.
    `id` is the name under which progress is kept, whatever else about the step changes.
    """

    def __init__(
        self,
        text: str,
        goal: Goal | Callable[[Game], object],
        *,
        id: str | None = None,
        columns: Iterable[Cards] = (),
        stock: Cards = "",
        waste: Cards = "",
        cleared: Cards = "",
        position: Game | Deal | Step | str | PathLike[str] | None = None,
        rules: Rules | str | None = None,
        auto: bool | None = None,
        arrows: str | Iterable[str] = (),
        highlights: str | Iterable[str] = (),
        success: str = "Well done.",
        nudge: str = "",
        replies: Mapping[str, str] | None = None,
        otherwise: str = "",
        within: int | None = None,
        explore: bool = False,
        solution: str | Iterable[str] = (),
    ) -> None:
        self.text = check_text(text, "A step's instruction")
        if not self.text:
            raise ValueError("A step needs an instruction.")
        self.id = checked_id(id, "A step's id")
        if within is not None and not (is_count(within) and within):
            raise ValueError(f"within must be a number of moves, 1 or more, not {within!r}.")
        if not isinstance(replies, Mapping | None):
            raise TypeError(f"replies must be a dictionary such as {{'draw': 'Not yet.'}}, not {replies!r}.")
        if position is not None and (columns or stock or waste or cleared):
            raise ValueError("Give a position, or columns, stock, waste and cleared, but not both.")
        self._goal = _goal(goal)
        self._success, self._nudge = check_text(success, "success"), check_text(nudge, "nudge")
        self._otherwise, self._within, self._explore = check_text(otherwise, "otherwise"), within, explore
        self._follows = position if isinstance(position, Step) else None

        if position is None or isinstance(position, Deal):
            chosen = MENU[0] if rules is None else rules_of(rules)
            deal = position or fill_in(referee_of(chosen), columns, stock, waste, cleared)
            source = Game(chosen, deal=deal, auto=False if auto is None else auto)
        elif rules is not None:
            raise ValueError("This position brings its own rules: leave out rules=.")
        else:
            source = _game_of(position)
        self._rules, self._position = source.rules, source.position
        self._auto = source.auto if auto is None else auto

        start = self._game()
        self._arrows = table_of(start.rules).parse_arrows(self._position, arrows)
        self._highlights = table_of(start.rules).parse_places(highlights)
        self._solution = _played(start, solution, "solution").moves
        self._replies = {
            self._cue(start, cue): check_text(reply, "A reply") for cue, reply in (replies or {}).items()
        }
        # So that a misspelt place or move fails on the teacher's line, not in front of a learner.
        if isinstance(self._goal, Point):
            table_of(start.rules).parse_places(self._goal._places)
        elif isinstance(self._goal, Refused):
            self._goal._places(start)
        elif isinstance(self._goal, Reach):
            self._goal._test_from(start)

    def __repr__(self) -> str:
        return f"<Step {self.text!r}>"

    @property
    def game(self) -> Game:
        """A fresh game at the step's position."""
        return self._game()

    def _game(self, position: Any = None) -> Game:
        """A fresh game at the step's position, or at another under the same rules."""
        position = self._position if position is None else position
        return game_at(self._rules, position, self._auto)

    def _cue(self, start: Game, cue: str) -> str | tuple[Any, Move]:
        """What sets off a reply: a place tapped, or a move in the position where it is played."""
        if isinstance(self._goal, Point):
            return table_of(start.rules).parse_place(cue)
        node = _played(start, check_text(cue, "A reply's move"), "replies").node
        if node.parent is None or node.move is None:
            raise ValueError("Each reply needs the move that it answers.")
        return node.parent.position, node.move

    def _finder(self, game: Game, effort: int = 1, or_win: bool = False) -> Finder | None:
        """Finds ways from `game`, which is at its start. None when the goal is not one to play towards."""
        if not isinstance(self._goal, Reach):
            return None
        goal, won = self._goal._test_from(game), referee_of(self._rules).won
        test = (lambda now: goal(now) or won(now.position)) if or_win else goal
        finder = Finder(game, test, self._within, self._explore, effort)
        if game.position == self._position:
            finder.learn(game.root, self._solution)
        return finder

    def _end(self) -> Game:
        """The game once the step is done."""
        game = self._game()
        if finder := self._finder(game):
            line = finder.way(game.root).line
            if line is None:
                raise ValueError(f"No way through {self!r} was found to carry on from. Give it a solution.")
            for move in line:
                game.play(move)
        return game


def checked_id(id: object, name: str) -> str | None:
    if id is None:
        return None
    if not (text := check_text(id, name)):
        raise ValueError(f"{name} cannot be empty. Give a short name, such as 'red-8s', or leave it out.")
    return text


def explores(step: Step) -> bool:
    """Whether the learner plays freely in this step."""
    return step._explore


def is_played(step: Step) -> bool:
    """Whether the goal is met by playing moves."""
    return isinstance(step._goal, Reach)


def carries_on(step: Step, before: Step) -> bool:
    return step._follows is before and step._auto == before._auto


def task_of(step: Step) -> str:
    """The step's cards and goal, without its words. Stored progress relies on this text never changing."""
    return f"{cards_of(step)}/{step._goal!r}"


def cards_of(step: Step) -> str:
    deal = step.game.deal
    piles = (*deal.tableau, deal.stock, deal.waste, deal.hidden or ())
    return "/".join(" ".join(map(str, pile)) for pile in piles)


def _goal(goal: object) -> Goal:
    if isinstance(goal, Goal):
        return goal
    if not callable(goal):
        raise TypeError(f"goal must come from sw.goals, or be a function of the game, not {goal!r}.")
    name = getattr(goal, "__name__", "a function")
    if getattr(goal, "__module__", "") == f"{__package__}.goals":
        raise TypeError(f"Call the goal: write goals.{name}(...), with its brackets.")
    return Reach(name, lambda start: goal)


def _game_of(position: object) -> Game:
    if isinstance(position, Game):
        return position
    if isinstance(position, Step):
        return position._end()
    if not isinstance(position, str | PathLike):
        raise TypeError(
            f"position must be a Game, a Deal, a Step, or a record or its path, not {position!r}."
        )
    is_text = isinstance(position, str) and ("\n" in position or position.lstrip().startswith("["))
    return loads(str(position)) if is_text else load(position)


def _played(start: Game, moves: str | Iterable[str], argument: str) -> Game:
    """A copy of `start` after these moves. Text holds several with commas between them."""
    game = start.copy()
    for move in filter(str.strip, moves.split(",")) if isinstance(moves, str) else moves:
        try:
            game.play(move)
        except IllegalMove as error:
            raise ValueError(f"In {argument}, {move.strip()} cannot be played. {error}") from None
    return game
