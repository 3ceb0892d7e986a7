"""What replaying finds: each student's marks, and the positions that a class got wrong."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..core.game import Game, game_at
from ..course.lesson import Lesson
from ..table.base import Arrow
from .assignment import Task
from .hand_in import HandIn
from .matching import Work

Result = Literal["done", "stuck", "begun", "not begun", "does not replay", "unknown"]


class StepPosition(NamedTuple):
    """A position at which something was asked."""

    task: int
    step: int
    position: Hashable


class WrongAnswer(NamedTuple):
    """A wrong move, tap or answer."""

    words: str
    arrows: tuple[Arrow, ...] = ()
    highlights: tuple[str, ...] = ()


@dataclass
class Mark:
    """One student's work on one task. A puzzle or a deal counts as one step."""

    steps: int
    result: Result = "not begun"
    steps_done: int = 0
    tries: int = 0
    help: int = 0
    played_for: bool = False
    """Whether it is done, with moves that Play it for me or Skip made."""
    note: str = ""
    """Where they are stuck, what was done for them, or why there is no mark."""
    games: dict[int, Game] = field(default_factory=dict)
    """By step."""
    met: set[StepPosition] = field(default_factory=set)
    slips: dict[StepPosition, WrongAnswer] = field(default_factory=dict)
    """The first at each position."""
    own: int = 0
    """How much of the work another student would be unlikely to repeat by chance."""


@dataclass(eq=False)
class Student:
    name: str
    file: str
    renamed: bool
    marks: list[Mark]
    work: list[list[Work]]
    """By task."""
    hand_in: HandIn
    tasks: Sequence[Task]
    """As they were set to this student."""

    @property
    def done(self) -> int:
        return sum(mark.result == "done" for mark in self.marks)


class Mistake(NamedTuple):
    """A position that students got wrong."""

    task: int
    step: int
    game: Game
    met: int
    """How many students played or answered there."""
    names: list[str]
    """Those who went wrong."""
    slip: WrongAnswer
    """The commonest way."""
    made: int
    """How many went wrong in that way."""


def common_mistakes(students: Sequence[Student]) -> list[Mistake]:
    """Where at least half of those who came to a position went wrong, the most students first.

    A student counts once at a position, by their first slip there. In a class, one alone is too few.
    """
    met: Counter[StepPosition] = Counter()
    slips: defaultdict[StepPosition, dict[str, WrongAnswer]] = defaultdict(dict)
    tasks: dict[StepPosition, Task] = {}
    for student in students:
        for mark in student.marks:
            met.update(mark.met)
            for spot, slip in mark.slips.items():
                slips[spot][student.name], tasks[spot] = slip, student.tasks[spot.task]
    found = []
    for spot, by_name in slips.items():
        if 2 * len(by_name) >= met[spot] and len(by_name) >= min(2, len(students)):
            slip, made = Counter(by_name.values()).most_common(1)[0]
            game = _game(tasks[spot], spot)
            found.append(Mistake(spot.task, spot.step, game, met[spot], list(by_name), slip, made))
    return sorted(found, key=lambda one: (-len(one.names), one.task, one.step))


def _game(task: Task, spot: StepPosition) -> Game:
    set_out = task.content.steps[spot.step] if isinstance(task.content, Lesson) else task.content
    start = set_out if isinstance(set_out, Game) else set_out.game
    return game_at(start.rules, spot.position, start.auto)
