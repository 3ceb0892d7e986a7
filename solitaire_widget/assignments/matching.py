"""Which work belongs to an assignment as it now stands, and to which of its tasks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..course.lesson import Lesson
from ..records.files import digest
from ..teaching.puzzles.puzzle import Puzzle
from ..teaching.run import is_guided
from .asked import AskedLesson, answers_to, asked_by, last_asked, paired
from .assignment import Assignment, identity, tasks_of
from .bank_changes import EarlierPuzzles, bank_stamp
from .hand_in import Edition, Events, TaskLog
from .version1 import FormerTask, Version1, with_questions

# Version 1 kept these by number too.
_PUZZLE_ANSWERS = {("option", "0"): ("answer", "Yes"), ("option", "1"): ("answer", "No")}


class Work(NamedTuple):
    """A try, read against the task as it now stands."""

    kept: TaskLog
    events: Events = ()
    """To replay."""
    unknown: frozenset[int] = frozenset()
    """The steps at which it cannot say what was pressed."""


class Matcher:
    def __init__(self, assignment: Assignment) -> None:
        self.tasks = tasks_of(assignment)
        self._stamp = bank_stamp(self.tasks)
        self._puzzles = EarlierPuzzles(assignment, self.tasks)
        self._matchers: dict[tuple[str, ...], Matcher] = {}
        self.title, self._has_id = assignment.title, assignment.id is not None
        self._version1 = Version1(assignment, self.tasks)
        lessons = {n: task.content for n, task in enumerate(self.tasks) if isinstance(task.content, Lesson)}
        self._asked = {index: asked_by(lesson) for index, lesson in lessons.items()}
        self._guided = {index for index, lesson in lessons.items() if is_guided(lesson.steps)}
        self._cards = [
            {one.cards for one in self._asked[index].questions} if index in lessons else {task.id}
            for index, task in enumerate(self.tasks)
        ]
        name = f"id {assignment.id}" if assignment.id else f"title {assignment.title}"
        family, cards = digest(f"{assignment.help} {name}"), sorted(set().union(*self._cards))
        known_as = identity((task.id for task in self.tasks), assignment.help, assignment.id)
        self.edition = Edition(known_as, family, (*cards, *self._stamp))

    def as_set(
        self, editions: Sequence[Edition], tries: Sequence[TaskLog], title: str | None = None
    ) -> Matcher:
        """This matcher, or if the bank has changed since the work, one with the puzzles that it was set."""
        if any(one.identity == self.edition.identity for one in editions):
            return self
        for one in editions:
            if not self._stamp.issubset(one.cards):
                for found in self._earlier(one, frozenset(log.task for log in tries), title):
                    if found and found.fits(editions, tries, title):
                        return found
        return self

    def _earlier(self, one: Edition, tried: frozenset[str], title: str | None) -> Iterator[Matcher | None]:
        """What it may have been with an earlier bank, the likeliest first."""
        if one.family == self.edition.family:
            yield self._matcher(self._puzzles.listed_in(one.cards, self.edition.cards))
        elif not one.family:
            # Version 1 has no list of its tasks, and no family.
            yield self._matcher(self._puzzles.named(one.identity, tried))
            if title == self.title and not all(map(self._version1.task, tried)):
                yield self._matcher(self._puzzles.listed_in(tried, self.edition.cards))

    def _matcher(self, earlier: Assignment | None) -> Matcher | None:
        """One for each, so that a class's work on it is replayed together."""
        if earlier is None:
            return None
        found = Matcher(earlier)
        return self._matchers.setdefault(tuple(task.id for task in found.tasks), found)

    def fits(self, editions: Sequence[Edition], tries: Iterable[TaskLog], title: str | None = None) -> bool:
        """Whether the work was done on this assignment. The `title` is a hand-in's: storage has none."""
        mine, cards = self.edition, {*self.edition.cards} - self._stamp
        for one in editions:
            if one.identity == mine.identity or (one.family == mine.family and cards & {*one.cards}):
                return True
        if len(editions) != 1 or editions[0].family or not (title in (None, self.title) or self._has_id):
            return False
        name, tried = editions[0].identity, frozenset(one.task for one in tries)
        if (had := self._version1.tasks_in(name, tried)) is not None:
            # With no title to go by, one task in common may be another week's.
            return title is not None or 2 * len(had) >= len(self.tasks)
        # A task that was not tried and has since gone leaves no trace, so the title must do.
        shared = title == self.title and not self._has_id and any(map(self._version1.task, tried))
        return shared and self._version1.tasks_in(name, tried, other_help=True) is None

    def added_since(self, edition: Edition, tries: Iterable[TaskLog]) -> set[int]:
        """The tasks that this edition is not known to have had."""
        everything = set(range(len(self.tasks)))
        if edition.identity == self.edition.identity:
            return set()
        if edition.family:
            return {index for index in everything if self._cards[index].isdisjoint(edition.cards)}
        return everything - (
            self._version1.tasks_in(edition.identity, frozenset(t.task for t in tries)) or set()
        )

    def has_strays(self, tries: Iterable[TaskLog]) -> bool:
        """Whether some of this work of version 1 is on no task that can be found."""
        return not all(self._version1.task(one.task) for one in tries)

    def by_task(self, tries: Iterable[TaskLog]) -> list[list[Work]]:
        """Work on a task that has gone is left out."""
        found: list[list[Work]] = [[] for _ in self.tasks]
        for one in tries:
            if asked := last_asked(one.events):
                index = self._lesson_for(one.task, asked)
            elif former := self._version1.task(one.task):
                if (index := former.task) in self._asked:
                    one = one._replace(events=with_questions(one.events, self._asked[index], former))
            else:
                continue
            if index is not None and one.events:
                found[index].append(self._read(index, one))
        return found

    def heading(self, index: int, log: Events, step: int) -> Events:
        """What a log needs before it goes on with the task as it now stands, at this step."""
        present, last = self._asked.get(index), last_asked(log)
        if present is None or (last and last[:2] == present[:2]):
            return ()
        return (present._replace(step=step).event(),)

    def _read(self, index: int, one: TaskLog) -> Work:
        if index in self._asked:
            log, present = one.events, self._asked[index]
            if one.task == self.tasks[index].id and any(kind == "option" for kind, _ in log):
                # An edit has been taken back, so more is known of version 1 than when it was carried on.
                log = with_questions(log[1:], present, FormerTask(index))
            return Work(one, *answers_to(present, log, index in self._guided))
        if isinstance(self.tasks[index].content, Puzzle):
            return Work(one, tuple(_PUZZLE_ANSWERS.get(event, event) for event in one.events))
        return Work(one, one.events)

    def _lesson_for(self, id: str, then: AskedLesson) -> int | None:
        """The lesson that has the most of these steps, if it has half of them or nothing else."""
        scores = {}
        for index, now in self._asked.items():
            pairs = paired(then.questions, now.questions)
            worded = sum(then.questions[a].words == now.questions[b].words for a, b in pairs.items())
            signs = worded, then.title == now.title, id == self.tasks[index].id
            if (
                any(signs)
                and pairs
                and (2 * len(pairs) >= len(then.questions) or len(pairs) == len(now.questions))
            ):
                scores[index] = then[:2] == now[:2], *signs, len(pairs)
        return max(scores, key=scores.__getitem__, default=None)
