"""The class report."""

from __future__ import annotations

import os
from functools import cached_property
from typing import Any

from ...assignments.assignment import Assignment, Task
from ...assignments.marking import mark_folder
from ...assignments.marks import Mistake, Student, common_mistakes
from ...assignments.matching import Matcher
from ...assignments.names import name_key, same_name, unnumbered_key
from ...coach.habits.group import Commonest, commonest
from ...coach.habits.words import tip_of
from ...core.deal import is_count
from ...core.engine import engine_of
from ...core.game import Game
from ...core.words import counted, listed
from ...core.work import with_progress
from ...course.index import lesson_title
from ...course.lesson import Lesson
from ..render.picture import Picture
from .spreadsheet import Spreadsheet
from .templates import render

_MOST_PICTURES = 6


def class_report(assignment: Assignment, folder: str | os.PathLike[str]) -> ClassReport:
    """Mark the hand-ins in a folder or a zip, and in those within it, by replaying each against `assignment`.

    A file that cannot be used is listed with its cause, and stops nothing.
    """
    if not isinstance(assignment, Assignment):
        raise TypeError(f"class_report takes an Assignment, then a folder, not {type(assignment).__name__}.")
    return ClassReport(assignment, folder)


class ClassReport:
    """Who did what. `rows`, `mistakes` and `problems` are lists of dicts."""

    def __init__(self, assignment: Assignment, folder: str | os.PathLike[str]) -> None:
        matcher = Matcher(assignment)
        self._title, self._tasks, self._edition = assignment.title, matcher.tasks, matcher.edition
        self._titles = [task.title for task in self._tasks]
        self._students, problems = mark_folder(matcher, folder)
        self._mistakes = common_mistakes(self._students)
        self.rows = [self._row(student) for student in self._students]
        self.problems = [problem._asdict() for problem in problems]
        self.mistakes: list[dict[str, Any]] = [
            {
                "task": one.task + 1,
                "step": one.step + 1,
                "game": one.game.copy(),
                "students": one.met,
                "wrong": list(one.names),
                "commonest": one.slip.words,
            }
            for one in self._mistakes
        ]

    def game(self, name: str, task: int, step: int | None = None) -> Game:
        """A student's game at a task, for `review` or `replay`. What they took back is kept as variations.

        Tasks and a lesson's steps count from 1. With no `step`, it is the last one that they tried.
        """
        student = self._student(name)
        if not (is_count(task) and 1 <= task <= len(self._tasks)):
            raise ValueError(f"task must be a number from 1 to {len(self._tasks)}, not {task!r}.")
        mark, title = student.marks[task - 1], self._titles[task - 1]
        if not mark.games:
            raise ValueError(f"{student.name} has no game for task {task}. {mark.note}".strip())
        if step is not None and not (is_count(step) and step - 1 in mark.games):
            tried = listed(str(index + 1) for index in sorted(mark.games))
            raise ValueError(f"{student.name} has no game for step {step!r}, only for {tried}.")
        game = mark.games[max(mark.games) if step is None else step - 1].copy()
        game.tags["Title"] = f"{student.name}: {title}"
        return game

    def to_csv(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write a line for each student and each uncounted file, and an `.xlsx` workbook beside it.

        Unless `overwrite`, it raises FileExistsError rather than replace anything but this class's earlier
        marks for this assignment, as they were written.
        """
        Spreadsheet(self._edition, self._titles, self.rows, self.problems).write(path, overwrite)

    def _student(self, name: str) -> Student:
        if not isinstance(name, str):
            raise TypeError(f"Give a student's name, such as rows[0]['name'], not {type(name).__name__}.")
        for student in self._students:
            if same_name(student.name, name):
                return student
        # A name that is only alike may be another student's.
        names = (one.name for one in self._students)
        near = [repr(one) for one in names if unnumbered_key(one) == name_key(name)]
        guess = f" Did you mean {listed(near, 'or')}?" if near else ""
        raise ValueError(f"No row has the name {name!r}.{guess}")

    def _row(self, student: Student) -> dict[str, Any]:
        marks = list(zip(self._titles, student.marks, strict=True))
        fields = ("result", "steps_done", "steps", "tries", "help", "played_for", "note")
        return {
            "name": student.name,
            "done": student.done,
            "tries": sum(mark.tries for mark in student.marks),
            "help": sum(mark.help for mark in student.marks),
            "stuck": [title for title, mark in marks if mark.result == "stuck"],
            "file": student.file,
            "tasks": [
                {"title": title} | {key: getattr(mark, key) for key in fields} for title, mark in marks
            ],
        }

    @cached_property
    def _habits(self) -> Commonest:
        """It takes longer than the marking, so it waits until the report is shown."""
        deals = [index for index, task in enumerate(self._tasks) if isinstance(task.content, Game)]
        games = [
            [game for index in deals for game in one.marks[index].games.values()] for one in self._students
        ]
        return with_progress(commonest(games), "Looking for habits")

    def _summary(self) -> str:
        finished = sum(one.done == len(self._tasks) for one in self._students)
        stuck = sum(any(mark.result == "stuck" for mark in one.marks) for one in self._students)
        files = len({problem["file"] for problem in self.problems})
        words = f"{counted(len(self._students), 'student')}: {finished} finished, {stuck} stuck."
        words = words if self._students else "No hand-in for this assignment was found."
        return f"{words} {counted(files, 'file')} to look at." if files else words

    def __repr__(self) -> str:
        return f"<ClassReport {self._title!r}. {self._summary()}>"

    def _repr_html_(self) -> str:
        tasks, students, mistakes = self._tasks, self._students, self._mistakes
        stuck: dict[tuple[int, str], list[str]] = {}
        for student in students:
            for index, mark in enumerate(student.marks):
                if mark.result == "stuck":
                    stuck.setdefault((index, mark.note), []).append(student.name)
        # One for each step, so that the many ways of losing one finish hide no other task.
        worst: dict[tuple[int, int], Mistake] = {}
        for one in mistakes:
            worst.setdefault((one.task, one.step), one)
        figures = [_figure(tasks[one.task], one) for one in list(worst.values())[:_MOST_PICTURES]]
        return render(
            "report",
            title=self._title,
            summary=self._summary(),
            tasks=tasks,
            students=students,
            stuck=sorted(stuck.items(), key=lambda place: -len(place[1])),
            figures=figures,
            undrawn=len(mistakes) - len(figures),
            common=self._habits,
            habits=[
                (one, engine_of(one.rules).title, tip_of(one), lesson_title(one.tip))
                for one in self._habits.habits
            ],
            problems=self.problems,
        )


def _figure(task: Task, mistake: Mistake) -> tuple[Mistake, str, str]:
    """With its picture as HTML, and a lesson's question."""
    picture = Picture(mistake.game, mistake.slip.arrows, mistake.slip.highlights)
    asked = task.content.steps[mistake.step].text if isinstance(task.content, Lesson) else ""
    return mistake, picture._repr_mimebundle_()["text/html"], asked.replace("**", "")
