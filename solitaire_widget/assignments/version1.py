"""Work of version 1, which names its task and its assignment only by digests that include the answer keys.

After an edit, those are found again by trying what the assignment may have been.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from functools import cached_property
from itertools import chain, combinations, islice, product
from typing import NamedTuple

from ..course.lesson import Lesson
from ..teaching.questions import Choose, Number
from ..teaching.step import Step, spec_of
from .asked import AskedLesson
from .assignment import Assignment, Task, goal_text, identity, lesson_id, position_text
from .hand_in import Events

_MOST_ADDED = 4
"""Tasks, since the work was done."""
_MOST_GUESSES, _MOST_SHUFFLES = 10_000, 1_000
_COUNTS = range(105)
"""Likely answers to a question about cards."""


class FormerTask(NamedTuple):
    """What a task may have been."""

    task: int
    changed: frozenset[int] = frozenset()
    """The steps that had another key, or their options in another order."""


class Version1:
    def __init__(self, assignment: Assignment, tasks: Sequence[Task]) -> None:
        self._help, self._id, self._tasks = assignment.help, assignment.id, tasks
        self._present = {task.id: FormerTask(index) for index, task in reversed(list(enumerate(tasks)))}
        self._found: dict[tuple[str, frozenset[str], bool], frozenset[int] | None] = {}

    def task(self, id: str) -> FormerTask | None:
        return self._present.get(id) or self._former.get(id)

    def tasks_in(self, name: str, tried: frozenset[str], other_help: bool = False) -> frozenset[int] | None:
        """Which of the present tasks the assignment of this identity had. None if it is not found."""
        if (key := (name, tried, other_help)) not in self._found:
            help = self._help != other_help
            named = (had for had, ids in self._editions(tried) if identity(ids, help, self._id) == name)
            self._found[key] = next(named, None)
        return self._found[key]

    def _editions(self, tried: Set[str]) -> Iterator[tuple[frozenset[int], list[str]]]:
        if not (known := frozenset(one.task for one in map(self.task, tried) if one)):
            return
        rest = {index: task.id for index, task in enumerate(self._tasks) if index not in known}
        added = chain.from_iterable(combinations(rest, count) for count in range(_MOST_ADDED + 1))
        subsets = [{at: rest[at] for at in rest if at not in new} for new in islice(added, _MOST_GUESSES)]
        # A task that was not tried may have had another key too.
        rekeyed = (
            had | {former.task: id}
            for had in subsets[: len(rest) + 1]
            for id, former in self._former.items()
            if former.task in had
        )
        for had in chain(subsets, islice(rekeyed, _MOST_GUESSES)):
            yield known.union(had), [*tried, *had.values()]

    @cached_property
    def _former(self) -> dict[str, FormerTask]:
        found = {}
        for index, task in enumerate(self._tasks):
            if isinstance(task.content, Lesson):
                steps = task.content.steps
                cards, now = [position_text(step.game) for step in steps], list(map(goal_text, steps))
                for goals in _other_goals(steps):
                    changed = frozenset(at for at, goal in enumerate(goals) if goal != now[at])
                    found[lesson_id(cards, goals)] = FormerTask(index, changed)
        return found


def with_questions(log: Events, present: AskedLesson, former: FormerTask) -> Events:
    """The log, headed by as much as is known of what it answered.

    An option was kept by its number, and a task's id tells only which numbers were right. So the words of one
    are known only if it was alone in being right, or alone in being wrong.
    """
    questions = []
    for at, one in enumerate(present.questions):
        rights = [number in one.right for number in range(len(one.options))]
        sure = (rights.count(right) == 1 and at not in former.changed for right in rights)
        options = tuple(text if known else "" for text, known in zip(one.options, sure, strict=True))
        questions.append(one._replace(options=options, key="" if at in former.changed else one.key))
    return (present._replace(questions=tuple(questions)).event(), *log)


def _other_goals(steps: Sequence[Step]) -> Iterator[Sequence[str]]:
    """With one step's key changed, or with the options of several in another order."""
    now, keys = list(map(goal_text, steps)), [list(_keys(step)) for step in steps]
    for at, others in enumerate(keys):
        yield from ([*now[:at], other, *now[at + 1 :]] for other in others)
    shuffles = [dict.fromkeys([goal]) for goal in now]
    for at, step in enumerate(steps):
        if isinstance(goal := spec_of(step).objective, Choose):
            shuffles[at] |= dict.fromkeys(keys[at][: len(goal.options)])
    yield from islice(product(*shuffles), _MOST_SHUFFLES)


def _keys(step: Step) -> Iterator[str]:
    """Written as `goal_text` writes them."""
    goal = spec_of(step).objective
    if isinstance(goal, Choose):
        numbers = range(len(goal.options))
        rights = chain.from_iterable(combinations(numbers, count) for count in (1, 2, 3))
        for right in islice(rights, _MOST_SHUFFLES):
            yield f"choose {[number in right for number in numbers]}"
    elif isinstance(goal, Number):
        yield f"goals.number('{goal.value}', '0')"
        yield from (f"goals.number('{count}', '{goal.tolerance}')" for count in _COUNTS)
    elif not goal.still:
        for move in step.game.legal_moves():
            yield from (f"goals.move({text!r})" for text in {str(move), str(move).replace("T", "10")})
