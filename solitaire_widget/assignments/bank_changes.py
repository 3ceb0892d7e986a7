"""Work that was done before the bank changed.

A cell that picks `sw.puzzle_bank("links")[7]` gives another puzzle once an earlier one is retired. Whoever
was set the old one keeps it, and is marked on it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from ..course.index import stored_puzzles
from ..course.puzzle_bank import puzzle_bank
from ..records.files import digest
from ..teaching.puzzles.puzzle import Puzzle
from .assignment import Assignment, Task, task_id


def bank_stamp(tasks: Iterable[Task]) -> set[str]:
    """A digest of the bank as it stands, if the tasks have puzzles. It tells its changes from a teacher's."""
    return {_stamp()} if any(isinstance(task.content, Puzzle) for task in tasks) else set()


def with_puzzles_of(had: Collection[str], assignment: Assignment, tasks: Sequence[Task]) -> Assignment | None:
    """With the bank's puzzles that it `had` in place of those that are new. None if there are none such."""
    now = {task.id: index for index, task in enumerate(tasks)}
    if not any(isinstance(task.content, Puzzle) and task.id not in had for task in tasks):
        return None
    gone = [puzzle for id, puzzle in _by_task().items() if id in had and id not in now]
    places = [now[id] for id in _by_task() if id in now and id not in had]
    if not (swaps := dict(zip(places, gone, strict=False))):
        return None
    contents = [swaps.get(index, task.content) for index, task in enumerate(tasks)]
    return Assignment(assignment.title, contents, help=assignment.help, id=assignment.id)


def retired_among(ids: Collection[str]) -> list[Puzzle]:
    """Of these tasks."""
    live = {entry.id for entry in stored_puzzles()}
    return [puzzle for id, puzzle in _by_task().items() if id in ids and puzzle.id not in live]


@cache
def _stamp() -> str:
    return digest(" ".join(entry.id for entry in stored_puzzles()))


@cache
def _by_task() -> dict[str, Puzzle]:
    return {task_id(puzzle): puzzle for puzzle in puzzle_bank(retired=True)}
