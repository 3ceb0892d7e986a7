"""The player's way through the course: how far each lesson has been done, and which comes next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ....course.index import PRIMER, outline
from ....games import GAMES
from ...session.panel import State
from ...storage import Storage
from ...storage.games import SAVES, RecentGames
from ...storage.keys import Stored
from ...storage.settings import COMFORT_SETTING, SETTING
from ...storage.viewed import has_viewed

CHOSEN_GAME, PLAYED_BEFORE = f"{SETTING}course", f"{SETTING}played-before"


class CourseItem(NamedTuple):
    """A lesson or an annotated deal: one row of the course's outline."""

    game: str
    part: str
    name: str
    title: str
    ticks: Sequence[Sequence[str]] = ()
    """For each of a lesson's steps, the keys that say it is done."""
    games: Sequence[str] = ()
    """How the keys of a guided lesson's games begin."""

    @property
    def route(self) -> str:
        return f"{'lesson' if self.ticks else 'example'}/{self.name}"

    def steps_done(self, stored: Stored) -> int:
        return sum(any(key in stored for key in keys) for keys in self.ticks)

    def state(self, stored: Stored) -> State:
        if self.ticks:
            done, games = self.steps_done(stored), tuple(self.games)
            begun = done or (games and any(key.startswith(games) for key in stored))
            return "done" if done == len(self.ticks) else "begun" if begun else "new"
        if has_viewed(stored, self.name, to_the_end=True):
            return "done"
        return "begun" if has_viewed(stored, self.name, to_the_end=False) else "new"


@cache
def items_of(game: str) -> tuple[CourseItem, ...]:
    return tuple(CourseItem(*row) for row in outline() if row[0] == game)


def primer() -> CourseItem:
    return next(CourseItem(*row) for row in outline() if row[2] == PRIMER)


def has_progress(stored: Storage) -> bool:
    """Whether anything has been played or learnt. A board's save may be of a deal that was only seen."""
    if any("/" in key and not key.startswith((SETTING, COMFORT_SETTING, SAVES)) for key in stored):
        return True
    return bool(RecentGames(stored).games())


def is_begun(game: str, stored: Stored) -> bool:
    return any(item.state(stored) != "new" for item in items_of(game))


def path_of(game: str, stored: Storage) -> list[CourseItem]:
    """The primer is no part of it for someone who knows the cards, unless they have done it anyway."""

    def knows_cards() -> bool:
        answer = stored.get(PLAYED_BEFORE)
        return answer == "yes" if answer else has_progress(stored)

    return [
        item
        for item in items_of(game)
        if item.name != PRIMER or item.state(stored) != "new" or not knows_cards()
    ]


def next_item(game: str, stored: Storage, after: CourseItem | None = None) -> CourseItem | None:
    """The first that is not done: from `after` or the furthest one touched, round its game, then the rest."""
    items = path_of(game, stored)
    # A hint may have opened a lesson far ahead, which must not make a beginner skip the rules.
    part = next((item.part for item in items if item.state(stored) != "done"), None)
    touched = [at for at, item in enumerate(items) if item.part == part and item.state(stored) != "new"]
    start = items.index(after) if after else max(touched, default=0)

    def in_turn() -> Iterator[CourseItem]:
        yield from (*items[start:], *items[:start])
        games = list(GAMES)
        at = games.index(game)
        for other in (*games[at + 1 :], *games[:at]):
            yield from path_of(other, stored)

    return next((item for item in in_turn() if item.state(stored) != "done"), None)
