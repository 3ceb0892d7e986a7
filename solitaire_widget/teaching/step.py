"""One step of a lesson: a position, an instruction and a goal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from operator import attrgetter
from os import PathLike
from types import MappingProxyType
from typing import Any

from ..core.deal import Cards, CardsWithGaps, Deal, is_count
from ..core.game import Game, game_at
from ..core.moves import IllegalMove, Move
from ..core.rules import Rules
from ..core.unknown import check_known
from ..core.words import check_text
from ..games import MENU, rules_of
from ..records.files import load, loads
from ..table.base import table_of
from ..table.scene import Pointer, Wording, worded
from .objectives import Reach
from .partial_deal import fill_in
from .questions import Answer, LookOnly
from .spec import Goal, MildReply, NoWay, Objective, StepSpec, objective_of


class Step:
    """An instruction, and a goal from `goals` or a function of the `Game`. Any play that reaches it counts.

    Give the cards that matter as `columns`, `stock`, `waste` and `cleared` (`?` is any card, `(9H)` a
    face-down one, `--` a gap, `...` all the rest), and the `redeals` already made. Or give a `position`: a
    Game, a Deal, a record's text or path, or an earlier Step to carry on from.

    `success` is said at the goal and `nudge` is the first stage of Help. `replies` answers particular wrong
    moves (`"draw, 9H>10C"` is the second after the first), taps or answers, and `otherwise` answers the rest.
    `within` limits the number of moves. With `explore`, only a move proved to lose the game is a miss.
    `solution` is a way to the goal, for a step too long for Help to work out.
    `id` is the name under which progress is kept, whatever else about the step changes.
    """

    _source = _unaided = ""

    def __init__(
        self,
        text: str,
        goal: Goal | Callable[[Game], object],
        *,
        id: str | None = None,
        columns: Iterable[CardsWithGaps] = (),
        stock: Cards = "",
        waste: Cards = "",
        cleared: Cards = "",
        redeals: int = 0,
        position: Game | Deal | Step | str | PathLike[str] | None = None,
        rules: Rules | str | None = None,
        auto: bool | None = None,
        arrows: str | Iterable[str] = (),
        highlights: str | Iterable[str] = (),
        success: str = "Well done.",
        nudge: str = "",
        replies: Mapping[Any, str] | None = None,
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
        if position is not None and (columns or stock or waste or cleared or redeals):
            raise ValueError("Give a position, or columns, stock, waste, cleared and redeals, but not both.")
        objective = _objective(goal)
        success, nudge = check_text(success, "success"), check_text(nudge, "nudge")
        otherwise = check_text(otherwise, "otherwise")
        if objective.still:
            unused = {"within": within, "explore": explore, "solution": solution}
            if isinstance(objective, LookOnly):
                unused |= {"replies": bool(replies), "otherwise": otherwise, "nudge": nudge}
                success = "" if success == "Well done." else success  # There was nothing to do well.
            if name := next((name for name, given in unused.items() if given), None):
                goal_name = objective.name.partition("(")[0]
                raise ValueError(f"A step with {goal_name} has no use for {name}=. Leave it out.")

        if position is None or isinstance(position, Deal):
            chosen = MENU[0] if rules is None else rules_of(rules)
            deal = position or fill_in(table_of(chosen), columns, stock, waste, cleared, redeals)
            source = Game(chosen, deal=deal, auto=False if auto is None else auto)
        elif rules is not None:
            raise ValueError("This position brings its own rules: leave out rules=.")
        else:
            source = _game_of(position)
        check_known(source.deal, "This position", "a step")
        start = game_at(source.rules, source.position, source.auto if auto is None else auto)
        table = table_of(start.rules)

        self._replies = {
            cue: reply if isinstance(reply, MildReply) else check_text(reply, "A reply")
            for cue, reply in (replies or {}).items()
        }
        taps, moves = (self._replies, {}) if objective.pointing else ({}, self._replies)
        answers: dict[str, str] = {}
        if isinstance(objective, Answer):
            answers, moves = objective.replies_from(self._replies), {}
        self._spec = StepSpec(
            rules=start.rules,
            position=start.position,
            auto=start.auto,
            objective=objective,
            follows=spec_of(position) if isinstance(position, Step) else None,
            arrows=table.parse_arrows(start.position, arrows),
            highlights=table.parse_places(highlights),
            success=success,
            nudge=nudge,
            solution=tuple(_played(start, solution, "solution").moves),
            move_replies={_last_move(start, cue): reply for cue, reply in moves.items()},
            tap_replies={table.parse_place(cue): reply for cue, reply in taps.items()},
            answer_replies=answers,
            otherwise=otherwise,
            within=within,
            explore=explore,
        )
        # So that a misspelt place or move fails on the teacher's line, not in front of a learner.
        objective.validate(start)

    def __repr__(self) -> str:
        return f"<Step {self.text!r}>"

    @property
    def game(self) -> Game:
        """A fresh game at the step's position."""
        return self._spec.game()

    @property
    def replies(self) -> Mapping[Any, str]:
        """Each wrong move, tap or answer that has a reply, as it was written, and that reply. Read only."""
        return MappingProxyType(self._replies)


spec_of: Callable[[Step], StepSpec] = attrgetter("_spec")
"""For the package's own use: the rest of a step."""

source_of: Callable[[Step], str] = attrgetter("_source")
"""The name of what a step was borrowed from. Empty for a teacher's own."""


unaided_text: Callable[[Step], str] = attrgetter("_unaided")
"""Its text for homework that has help turned off. Empty if that is no different."""


def offer_help(step: Step) -> None:
    vars(step).update(_unaided=step.text, text=f"{step.text} If you cannot see a move, press **Help**.")


def with_how(step: Step, how: Wording) -> Step:
    """End its text with how to make the move. `text` itself, which stored ticks may name, is for a mouse."""
    wording = Wording(*(f"{step.text} {words}".rstrip() for words in how))
    vars(step).update(_wording=wording, text=wording.mouse)
    return step


def text_for(step: Step, pointer: Pointer) -> str:
    return worded(vars(step).get("_wording", step.text), pointer)


def borrowed(step: Step, source: str, id: str | None = None) -> Step:
    """A copy for use in another lesson, under a new `id` if one is given."""
    twin = copy(step)
    vars(twin).update(_source=source, id=id or step.id)
    return twin


def checked_id(id: object, name: str) -> str | None:
    if id is None:
        return None
    if not (text := check_text(id, name)):
        raise ValueError(f"{name} cannot be empty. Give a short name, such as 'red-8s', or leave it out.")
    return text


def task_of(step: Step) -> str:
    """The step's cards and goal, without its words. Stored progress relies on this text never changing."""
    return f"{cards_of(step)}/{spec_of(step).objective.name}"


def cards_of(step: Step) -> str:
    deal = step.game.deal
    piles = (*deal.tableau, deal.stock, deal.waste, deal.hidden or ())
    return "/".join(" ".join(map(str, pile)) for pile in piles)


def _objective(goal: object) -> Objective:
    if isinstance(goal, Goal):
        return objective_of(goal)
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
        try:
            return spec_of(position).end()
        except NoWay:
            raise ValueError(
                f"No way through {position!r} was found to carry on from. Give it a solution."
            ) from None
    if not isinstance(position, str | PathLike):
        raise TypeError(
            f"position must be a Game, a Deal, a Step, or a record or its path, not {position!r}."
        )
    is_text = isinstance(position, str) and ("\n" in position or position.lstrip().startswith("["))
    return loads(str(position)) if is_text else load(position)


def _last_move(start: Game, cue: str) -> tuple[Any, Move]:
    """What sets off a reply: the last of its moves, and the position in which that is played."""
    node = _played(start, check_text(cue, "A reply's move"), "replies").node
    if node.parent is None or node.move is None:
        raise ValueError("Each reply needs the move that it answers.")
    return node.parent.position, node.move


def _played(start: Game, moves: str | Iterable[str], argument: str) -> Game:
    """A copy of `start` after these moves. Text holds several with commas between them."""
    game = start.copy()
    for move in filter(str.strip, moves.split(",")) if isinstance(moves, str) else moves:
        try:
            game.play(move)
        except IllegalMove as error:
            raise ValueError(f"In {argument}, {move.strip()} cannot be played. {error}") from None
    return game
