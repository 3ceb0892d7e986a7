"""Work that was done before the bank changed.

A cell that picks `sw.puzzle_bank("links")[7]` gives another puzzle once an earlier one is retired. Whoever
was set the old one keeps it, and is marked on it, whether it is a task or a step of a lesson.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, islice, product
from typing import NamedTuple, TypeVar

from ..course.index import PuzzleEntry, every_puzzle, stored_puzzles
from ..course.lesson import Lesson, lesson_of
from ..course.puzzle_bank import puzzle_of
from ..records.files import digest
from ..teaching.puzzles.prompt import PuzzleStep
from ..teaching.puzzles.puzzle import Puzzle, details_of, id_at
from ..teaching.step import Step, borrowed, source_of
from .asked import cards_digest
from .assignment import Assignment, Task, goal_text, identity, lesson_id, position_text, task_id

T = TypeVar("T", bound=Hashable)

_FIRST_BANK_ENDS = ("0d77eb9a82b3", "b82fb0a83472", "0b45dbaf3284", "569e3a98797a")
"""When hand-ins were version 1, the bank was four games' lines as far as these, in this order."""
_MOST_GUESSES = 5_000


class _Place(NamedTuple):
    task: int
    step: int | None
    """None if the puzzle is the whole task."""


_Swaps = Mapping[_Place, PuzzleEntry]


class EarlierPuzzles:
    """What an assignment's cell may have given with an earlier bank."""

    def __init__(self, assignment: Assignment, tasks: Sequence[Task]) -> None:
        self._assignment, self._tasks = assignment, tasks

    def listed_in(self, had: Collection[str], has: Collection[str]) -> Assignment | None:
        """With the puzzles that it `had` in place of those that only it `has`. Both are editions' cards."""
        new = [place for place, entry in self._picks.items() if _key(entry, place.step is None) not in had]
        swaps: dict[_Place, PuzzleEntry] = {}
        for whole in {place.step is None for place in new}:
            gone = [entry for key, entry in _by_key(whole).items() if key in had and key not in has]
            swaps |= zip((place for place in new if (place.step is None) == whole), gone, strict=False)
        return self._with(swaps)

    def named(self, name: str, tried: Collection[str]) -> Assignment | None:
        """For work of version 1, which has only the assignment's identity and the ids of the tasks tried."""
        ids = [[id for id in one if id in tried] or list(one) for one in self._guesses]
        help, id = self._assignment.help, self._assignment.id
        found = (one for one in _combinations(ids) if identity(one, help, id) == name)
        # If it has been edited too, only the tasks that were tried are known.
        chosen = zip(self._guesses, next(found, [one[0] for one in ids]), strict=True)
        return self._with({place: entry for one, id in chosen for place, entry in one[id].items()})

    @cached_property
    def _picks(self) -> dict[_Place, PuzzleEntry]:
        """In the order of the bank."""
        if not (ids := dict(_puzzle_ids(self._tasks))):
            return {}
        return {place: entry for entry in every_puzzle() for place, id in ids.items() if id == entry.id}

    @cached_property
    def _guesses(self) -> list[dict[str, _Swaps]]:
        """For each task, the ids that it may have had with the first bank. Its present one is first."""
        guesses = []
        for index, task in enumerate(self._tasks):
            places = [place for place in self._picks if place.task == index]
            found: dict[str, _Swaps] = {task.id: {}}
            steps = task.content.steps if places and isinstance(task.content, Lesson) else ()
            texts = list(map(_texts, steps))
            for entries in _combinations([_picked_before(self._picks[place]) for place in places]):
                for place, entry in zip(places, entries, strict=True):
                    if place.step is not None:
                        texts[place.step] = _texts(_step(entry))
                id = lesson_id(*zip(*texts, strict=True)) if steps else _key(entries[0], True)
                found.setdefault(id, dict(zip(places, entries, strict=True)))
            guesses.append(found)
        return guesses

    def _with(self, swaps: _Swaps) -> Assignment | None:
        was, contents = self._assignment, list(self._assignment.tasks)
        for place, entry in swaps.items():
            if isinstance(lesson := contents[place.task], Lesson) and place.step is not None:
                steps = list(lesson.steps)
                now = steps[place.step]
                id = (now.id or "").replace(self._picks[place].id, entry.id)
                steps[place.step] = borrowed(_step(entry), source_of(now) or "", id)
                contents[place.task] = Lesson(lesson.title, steps, id=lesson.id)
            else:
                contents[place.task] = puzzle_of(entry)
        try:
            return Assignment(was.title, contents, help=was.help, id=was.id) if swaps else None
        except ValueError:  # It would hold one puzzle twice, so it is not what was set.
            return None


def bank_stamp(tasks: Iterable[Task]) -> set[str]:
    """A digest of the bank as it stands, if the tasks have puzzles. It tells its changes from a teacher's."""
    return {_stamp()} if any(_puzzle_ids(tasks)) else set()


def retired_among(ids: Collection[str]) -> list[Puzzle]:
    """Of these tasks."""
    live = stored_puzzles()
    return [puzzle_of(entry) for id, entry in _by_key(True).items() if id in ids and entry not in live]


def _puzzle_ids(tasks: Iterable[Task]) -> Iterator[tuple[_Place, str]]:
    for index, (_, _, content) in enumerate(tasks):
        if isinstance(content, Puzzle):
            yield _Place(index, None), content.id
        elif isinstance(content, Lesson):
            for at, step in enumerate(content.steps):
                if isinstance(step, PuzzleStep):
                    yield _Place(index, at), id_at(step.game)


@cache
def _first_bank() -> list[PuzzleEntry]:
    bank = list(every_puzzle())
    ends = map([entry.id for entry in bank].index, _FIRST_BANK_ENDS)
    return [entry for end in ends for entry in bank[: end + 1] if entry.game == bank[end].game]


def _picked_before(entry: PuzzleEntry) -> list[PuzzleEntry]:
    """Itself, and what the first bank had at its place in each list, counted from either end."""
    found = [entry]
    for game, theme in product((entry.game, None), (entry.theme, None)):
        now, then = (
            [one for one in bank if game in (None, one.game) and theme in (None, one.theme)]
            for bank in (stored_puzzles(), _first_bank())
        )
        for way in (1, -1):
            at = now[::way].index(entry) if entry in now else len(then)
            found += then[::way][at : at + 1] or [entry]
    return found


def _combinations(choices: Sequence[Sequence[T]]) -> Iterator[tuple[T, ...]]:
    """First those that take the same choice of each, as puzzles that were sliced from one list do."""
    alike = (
        [one[min(at, len(one) - 1)] for one in choices] for at in range(max(map(len, choices), default=0))
    )
    mixed = product(*map(dict.fromkeys, choices)) if choices else ()
    return chain(map(tuple, alike), islice(mixed, _MOST_GUESSES))


@lru_cache(maxsize=256)
def _texts(step: Step) -> tuple[str, str]:
    return position_text(step.game), goal_text(step)


@cache
def _step(entry: PuzzleEntry) -> Step:
    return lesson_of(puzzle_of(entry)).steps[0]


@cache
def _stamp() -> str:
    return digest(" ".join(entry.id for entry in stored_puzzles()))


def _key(entry: PuzzleEntry, whole: bool) -> str:
    """As an edition lists it: a whole task, or a step."""
    puzzle = puzzle_of(entry)
    if whole:
        return task_id(puzzle)
    return cards_digest(puzzle.game, "choose" if details_of(puzzle).kind == "winnable" else "")


@cache
def _by_key(whole: bool) -> dict[str, PuzzleEntry]:
    return {_key(entry, whole): entry for entry in every_puzzle()}
