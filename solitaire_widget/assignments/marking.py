"""From a folder of files to each student's marks."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from ..core.words import shown
from ..course.lesson import Lesson
from . import hand_in
from .asked import last_asked
from .assignment import Task
from .bank_changes import retired_among
from .duplicates import without_duplicates
from .folder import FileData, Problem, files_in
from .hand_in import HandIn, HandInError
from .marks import Student
from .matching import Matcher
from .names import name_words, printable
from .replaying import Replayer, TooSlow

MOST_EVENTS = 50_000
MOST_SECONDS = 15
"""Of CPU time, for one file. Honest work takes a small part of one."""
_STRAYS = "this older hand-in has work on a task that has changed or gone, which may be this one"
_AS_SET = "marked on the puzzle that was set before the bank changed"
_RETIRED = (
    "It has work on a retired puzzle, which this assignment no longer holds. "
    "To mark that, pick the puzzles from sw.puzzle_bank(retired=True)."
)


def mark_folder(matcher: Matcher, folder: str | os.PathLike[str]) -> tuple[list[Student], list[Problem]]:
    """The students by name, and the problems by file."""
    replayers = cache(lambda of: [Replayer(index, task.content) for index, task in enumerate(of.tasks)])
    marked, problems = [], []
    for found in files_in(folder, hand_in.MOST_BYTES):
        outcome = _mark(found, matcher, replayers) if isinstance(found, FileData) else found
        if isinstance(outcome, Problem):
            problems.append(outcome)
        else:
            marked.append(outcome)
    students, duplicates = without_duplicates(marked)
    for one in students:
        if one.renamed:
            cause = f"The file's name does not say so, but the name inside is {printable(one.hand_in.name)}."
            problems.append(Problem(one.file, "renamed", cause, counted=True))
        if _has_retired_strays(one.hand_in, one.tasks):
            problems.append(Problem(one.file, "retired puzzle", _RETIRED, counted=True))
        for number, mark in enumerate(one.marks, 1):
            if mark.result == "does not replay":
                cause = f"Task {number} gets no credit. {mark.note}"
                problems.append(Problem(one.file, mark.result, cause, counted=True))
            elif mark.result == "unknown":
                cause = f"Task {number} cannot be marked in full: {mark.note}. Ask for it again."
                problems.append(Problem(one.file, mark.result, cause, counted=True))
    return students, sorted(problems + duplicates)


def _mark(
    found: FileData, present: Matcher, replayers: Callable[[Matcher], list[Replayer]]
) -> Student | Problem:
    file = found.file
    try:
        handed = hand_in.loads(found.data)
    except HandInError as error:
        return Problem(file, "cannot be read", str(error))
    name = printable(handed.name) or "No name"
    if _size(handed) > MOST_EVENTS:
        return Problem(file, "too large", f"{name}'s file has more than {MOST_EVENTS:,} moves and presses.")
    deadline = time.process_time() + MOST_SECONDS
    matcher = present.as_set(handed.editions, handed.tries, handed.title)
    if not matcher.fits(handed.editions, handed.tries, handed.title):
        return Problem(file, "wrong assignment", _other(name, handed, matcher.title))
    work = matcher.by_task(handed.tries)
    try:
        marks = [one.mark(tries, deadline) for one, tries in zip(replayers(matcher), work, strict=True)]
    except TooSlow:
        return Problem(file, "too large", f"{name}'s file took more than {MOST_SECONDS} seconds to replay.")
    edition = handed.editions[-1]
    for index in matcher.added_since(edition, handed.tries):
        if work[index]:
            continue
        lesson = isinstance(matcher.tasks[index].content, Lesson)
        if lesson and not edition.family and matcher.has_strays(handed.tries):
            marks[index] = replace(marks[index], result="unknown", note=_STRAYS)
        elif edition.family:
            marks[index] = replace(marks[index], note="set after this hand-in")
    for index, (task, now) in enumerate(zip(matcher.tasks, present.tasks, strict=True)):
        if task.id != now.id:
            marks[index] = replace(marks[index], note="; ".join(filter(None, [marks[index].note, _AS_SET])))
    return Student(name, file, _renamed(file, handed), marks, work, handed, matcher.tasks)


def _has_retired_strays(handed: HandIn, tasks: Sequence[Task]) -> bool:
    # A lesson's work is found by its steps, and not by its task.
    strays = {one.task for one in handed.tries if not last_asked(one.events)} - {task.id for task in tasks}
    return bool(strays and retired_among(strays))


def _other(name: str, handed: HandIn, title: str) -> str:
    if handed.title == title:
        return f"{name} did another assignment of this title: its help, its id or all its tasks differ."
    return f"It is {name}'s work on {shown(handed.title)}, not on {shown(title)}."


def _size(handed: HandIn) -> int:
    """One event can hold a whole list of moves, or of questions."""
    values = (value for one in handed.tries for _, value in one.events)
    return len(handed.tries) + sum(1 + value.count(" ") + value.count(",") for value in values)


def _renamed(file: str, handed: HandIn) -> bool:
    """Browsers, mail and school systems add words to a file's name, so only a missing name counts."""
    words = set(name_words(file))
    given = hand_in.file_name(handed).removesuffix(".json")
    return not any(set(name_words(text)) <= words for text in (handed.name, given))
