"""An assignment, and the names by which work on it is known."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import fields
from typing import NamedTuple

from ..core.deal import is_flag
from ..core.engine import engine_of, referee_of
from ..core.game import Game, game_at
from ..core.unknown import check_known
from ..core.words import check_text, counted
from ..course.lesson import Lesson, lesson_of
from ..records.files import digest
from ..teaching.puzzles.puzzle import Puzzle, details_of
from ..teaching.questions import Choose
from ..teaching.step import Step, checked_id, spec_of

_QUESTIONS = {
    "choice": "find the best move",
    "finish": "finish from here",
    "winnable": "can this be won?",
}


class Assignment:
    """Homework: lessons or their names, puzzles, and games to win from where they stand. Show it with `play`.

    With `help` False, the board gives no help, hints or answers.
    Work is matched task by task, so tasks can be added or removed, and wording and answer keys mended.
    The assignment is known by `help` and its title, or its `id` if it has one.
    """

    def __init__(
        self,
        title: str,
        tasks: Iterable[str | Lesson | Puzzle | Game],
        *,
        help: bool = True,
        id: str | None = None,
    ) -> None:
        self.title = check_text(title, "An assignment's title")
        if not self.title:
            raise ValueError("An assignment needs a title, such as 'Week 2'.")
        if not is_flag(help):
            raise ValueError(f"help must be True or False, not {help!r}.")
        if isinstance(tasks, str) or not isinstance(tasks, Iterable):
            raise TypeError(f"tasks must be a list of lessons, puzzles and games, not {tasks!r}.")
        self.help, self.id = bool(help), checked_id(id, "An assignment's id")
        self.tasks = tuple(_checked(task, number) for number, task in enumerate(tasks, 1))
        if not self.tasks:
            raise ValueError("An assignment needs at least one task.")
        numbers: dict[tuple[str, ...], int] = {}
        for number, task in enumerate(tasks_of(self), 1):
            # Two questions on the same cards may have the same answer.
            words = [step.text for step in task.content.steps] if isinstance(task.content, Lesson) else []
            if (first := numbers.setdefault((task.id, *words), number)) != number:
                raise ValueError(f"Tasks {first} and {number} are the same. Leave one out.")

    def __repr__(self) -> str:
        return f"<Assignment {self.title!r}: {counted(len(self.tasks), 'task')}>"


class Task(NamedTuple):
    id: str
    """A digest of its rules, cards and goals. Hand-ins and stored work rely on this never changing."""
    title: str
    content: Lesson | Puzzle | Game


def tasks_of(assignment: Assignment) -> list[Task]:
    return [Task(task_id(task), _title(task), task) for task in assignment.tasks]


def identity(tasks: Iterable[str], help: bool, id: str | None) -> str:
    """Of an assignment: the same whatever the wording, and the order of the tasks."""
    return digest(f"{' '.join(sorted(tasks))}\n{help}\n{id or ''}")


def _checked(task: object, number: int) -> Lesson | Puzzle | Game:
    if isinstance(task, str):
        return lesson_of(task)
    if isinstance(task, Lesson | Puzzle):
        return task
    if not isinstance(task, Game):
        raise TypeError(f"Task {number} must be a Lesson or its name, a Puzzle or a Game, not {task!r}.")
    check_known(task.deal, f"Task {number}", "homework")
    if task.status != "playing":
        raise ValueError(
            f"Task {number} is a game that is {task.status} already. "
            "A game is set from where it stands: to set its deal, call its restart() first."
        )
    # A copy with none of the teacher's moves or comments.
    if task.moves or task.seed is None:
        start = game_at(task.rules, task.position, task.auto)
    else:
        start = Game(task.rules, seed=task.seed, auto=task.auto)
    if title := task.tags.get("Title"):
        start.tags["Title"] = title
    return start


def _title(task: Lesson | Puzzle | Game) -> str:
    if isinstance(task, Lesson):
        return task.title
    if isinstance(task, Puzzle):
        # A goal's first clause tells a list of tactics apart.
        asks = re.split("[.:]", task.goal)[0] if task.goal else _QUESTIONS[details_of(task).kind]
        return f"{engine_of(task.game.rules).title}: {asks[0].lower()}{asks[1:]}"
    deal = "from here" if task.seed is None else f"deal {task.seed}"
    return task.tags.get("Title") or f"{engine_of(task.rules).title}: win {deal}"


def task_id(task: Lesson | Puzzle | Game) -> str:
    if isinstance(task, Lesson):
        return lesson_id([position_text(step.game) for step in task.steps], map(goal_text, task.steps))
    if isinstance(task, Puzzle):
        details = details_of(task)
        return digest(f"puzzle {position_text(task.game)} {details.tactic or details.kind}")
    return digest(f"game {position_text(task)}")


def lesson_id(cards: Iterable[str], goals: Iterable[str]) -> str:
    return digest("\n".join(f"step {one} {goal}" for one, goal in zip(cards, goals, strict=True)))


def goal_text(step: Step) -> str:
    goal = spec_of(step).objective
    return f"choose {[one in goal.right for one in goal.options]}" if isinstance(goal, Choose) else goal.name


def position_text(game: Game) -> str:
    """Options at their default are left out, so that adding one changes no name."""
    rules, deal = game.rules, referee_of(game.rules).deal_of(game.position)
    options = sorted(
        f"{one.name}={value}" for one in fields(rules) if (value := getattr(rules, one.name)) != one.default
    )
    piles = (*deal.tableau, deal.stock, deal.waste, deal.hidden or (), *(pile for _, pile in deal.piles))
    cards = (" ".join(map(str, pile)) for pile in piles)
    return "/".join([rules.name, *options, str(game.auto), str(deal.redeals), *cards])
