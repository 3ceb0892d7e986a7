"""A lesson, what it can be made of, and the built-in ones by name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import find_spec

from ..core.words import check_text, counted, listed
from ..teaching.check import CheckReport, check
from ..teaching.step import Step, borrowed, checked_id, source_of
from .index import folders
from .writing import BuiltInLesson

PARTS = ("rules", "strategy", "middle_game")
"""Every game's rules come before any game's strategy."""


class Lesson:
    """Steps to be taken in order on a live board. Show it with `lesson`.

    Among the `steps` may be puzzles, other lessons and the names of built-in ones.
    `id` is the name under which progress is kept, whatever else about the lesson changes.
    """

    def __init__(self, title: str, steps: Iterable[object], *, id: str | None = None) -> None:
        self.title = check_text(title, "A lesson's title")
        self.id = checked_id(id, "A lesson's id")
        if isinstance(steps, str) or not isinstance(steps, Iterable):
            raise TypeError(f"steps must be a list of Steps, such as [Step(...)], not {steps!r}.")
        self.steps = _steps_from(steps)
        if not self.steps:
            raise ValueError("A lesson needs at least one step.")
        numbers: dict[str, int] = {}
        for number, step in enumerate(self.steps, 1):
            if step.id and (first := numbers.setdefault(step.id, number)) != number:
                raise ValueError(
                    f"Steps {first} and {number} both have the id {step.id!r}. Give each its own."
                )

    def check(self) -> CheckReport:
        """Find a way through each step, and report any that cannot be completed or is complete already.

        It also warns of an answer that is a mistake on the cards in view.
        """
        return check(self.title, self.steps)

    def __repr__(self) -> str:
        return f"<Lesson {self.title!r}: {counted(len(self.steps), 'step')}>"


def built_in(part: str, only: str | None = None) -> Iterator[BuiltInLesson]:
    """Every game's lessons in a part, or only one game's. A lesson's id begins with its game's name."""
    for game, folder in folders().items():
        name = f"{__package__}.{folder.name}.{part}"
        # Not by its file: a site that starts from a snapshot has the module and no file.
        if only in (None, game) and find_spec(name):
            module = import_module(name)
            yield from (one for one in vars(module).values() if isinstance(one, BuiltInLesson))


def lessons() -> list[str]:
    """The names of the built-in lessons, in the order of the course."""
    return [lesson.id for part in PARTS for lesson in built_in(part)]


def load_lesson(name: str) -> Lesson:
    """A copy of the built-in lesson with one of the names in `lessons()`."""
    if not isinstance(name, str):
        raise TypeError(f"Give the name of a lesson, such as {lessons()[0]!r}, not {name!r}.")
    wanted = name.strip().lower()
    for part in PARTS:
        for id, title, steps in built_in(part, only=wanted.partition("/")[0]):
            if id == wanted:
                return Lesson(title, [borrowed(step, id) for step in steps()], id=id)
    from difflib import get_close_matches  # Here, since no lesson's page needs it.

    names = lessons()
    near = [known for known in names if known.endswith(f"/{wanted}")] or get_close_matches(wanted, names)
    guess = f" Did you mean {listed(map(repr, near), 'or')}?" if near else ""
    raise ValueError(f"There is no lesson called {name!r}.{guess} sw.lessons() lists them all.")


def lesson_of(part: object) -> Lesson:
    """A lesson, a built-in lesson's name, a step or a puzzle, as a lesson by itself."""
    if isinstance(part, str):
        return load_lesson(part)
    if isinstance(part, Lesson):
        return part
    return Lesson("Exercise" if isinstance(part, Step) else "Puzzle", _steps_in(part, 1))


def _steps_from(parts: Iterable[object]) -> tuple[Step, ...]:
    """A borrowed step whose id another has is renamed. The teacher's own never are."""
    steps = [step for number, part in enumerate(parts, 1) for step in _steps_in(part, number)]
    counts = Counter(step.id for step in steps)
    taken = {step.id for step in steps if not source_of(step)}
    for index, step in enumerate(steps):
        if step.id and (source := source_of(step)):
            name = id = step.id if counts[step.id] == 1 else _under(source, step.id)
            times = 1
            while id in taken:
                times += 1
                id = f"{name}#{times}"
            taken.add(id)
            steps[index] = step if id == step.id else borrowed(step, source, id)
    return tuple(steps)


def _steps_in(part: object, number: int) -> list[Step]:
    if isinstance(part, Step):
        return [part]
    if isinstance(part, str | Lesson):
        lesson = lesson_of(part)
        # Named after their lesson from the first, so that adding another lesson later loses no tick.
        return [
            borrowed(step, lesson.id or lesson.title, step.id and lesson.id and _under(lesson.id, step.id))
            for step in lesson.steps
        ]
    # Here, since a lesson's page starts sooner without the judge.
    from ..teaching.puzzles.puzzle import Puzzle
    from .puzzle_step import step_of

    if isinstance(part, Puzzle):
        return [step_of(part)]
    spread = " Put * before a list to use each thing in it." if isinstance(part, list | tuple) else ""
    raise TypeError(
        f"Step {number} must be a Step, a Puzzle, a Lesson or a built-in lesson's name, not {part!r}.{spread}"
    )


def _under(source: str, id: str) -> str:
    return id if id.startswith(f"{source}/") else f"{source}/{id}"
