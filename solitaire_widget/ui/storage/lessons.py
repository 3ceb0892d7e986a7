"""Lessons' ticks, and the games of guided lessons. Stored progress relies on these keys never changing."""

from __future__ import annotations

import json
import re
import secrets
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple
from urllib.parse import quote

from ...course.lesson import Lesson
from ...records.files import digest
from ...teaching.attempt import set_moves
from ...teaching.run import GuidedRun, Playthrough, Stretch
from ...teaching.step import cards_of, spec_of, task_of
from . import Storage
from .keys import Kind, Stored, key_by_key, newest, now
from .migrations import first_ticks

_VERSION = 1
_TICK = re.compile(r"lesson/[^/]+/[^/]+/[^/]+")
_GAME = re.compile(r"lesson/[^/]+/[^/]+/game/[0-9a-f]+/[0-9a-f]+")
_TICK_CHARACTERS = 250_000
_MOST_GAMES, _GAME_CHARACTERS = 100, 100_000


class TickKeys:
    """A tick's key is a name for the lesson, then a name for the step.

    An id is the one name of whatever has it. Anything else has two, its words and its task, so that either
    can change. The words are always read, since that is how a tick was kept before there was an id.
    """

    def __init__(self, lesson: Lesson) -> None:
        texts, tasks = [step.text for step in lesson.steps], [task_of(step) for step in lesson.steps]
        game = lesson.steps[0].game.rules.name
        by_title = f"lesson/{game}/{digest(lesson.title)}/"
        self.outline = digest("\n".join(tasks))
        """Changes when any step's cards or goal do."""
        self.folders = [by_title, f"lesson/{game}/tasks-{self.outline}/"]
        """The lesson's names, as the beginnings of keys."""
        if lesson.id:
            self.folders = [f"lesson/id/{_escaped(lesson.id)}/"]
        self.all_folders = list(dict.fromkeys([*self.folders, by_title]))

        self.written: list[list[str]] = []
        """For each step, what to store when it is done."""
        self.ticks: list[list[str]] = []
        """For each step, the keys that say it is done."""
        for index, step in enumerate(lesson.steps):
            by_words = f"{digest(step.text)}-{texts[:index].count(step.text)}"
            by_task = [f"task-{digest(tasks[index])}"] if tasks.count(tasks[index]) == 1 else []
            names = [f"id-{_escaped(step.id)}"] if step.id else [by_words, *by_task]
            self.written.append([folder + name for folder in self.folders for name in names])
            self.ticks.append([folder + name for folder in self.all_folders for name in (*names, by_words)])

    def done(self, stored: Stored) -> set[int]:
        return {index for index, keys in enumerate(self.ticks) if any(key in stored for key in keys)}


def _escaped(id: str) -> str:
    return quote(id, safe="", errors="backslashreplace")


@dataclass
class _Save:
    state: dict[str, Any]
    text: str
    time: int
    name: str = ""
    """The end of its keys, once this board has written it."""
    replaces: str = ""
    """The digest of the save that it was picked up from."""


class GuidedSaves:
    """A board writes only under keys of its own, so two boards never save over each other.

    A save that was picked up and played on is removed once the browser shows that it holds the newer one.
    """

    def __init__(self, guided: GuidedRun, keys: TickKeys, storage: Storage) -> None:
        self._guided, self._outline, self._storage = guided, keys.outline, storage
        deal = f"game/{digest(cards_of(guided.steps[0]))}/"
        self._write_in = [folder + deal for folder in keys.folders]
        self._read_in = tuple(folder + deal for folder in keys.all_folders)
        self._saves: dict[Playthrough, _Save] = {}
        self._latest: Playthrough | None = None
        self._time = 0
        self.unreadable = False
        """Whether the browser holds a save that could not be read. It is left there."""

    def read(self, resume: bool) -> bool:
        """Give the run the stored games. With `resume`, take up the latest, and say if there was one."""
        guided = self._guided
        texts = {key: text for key, text in self._storage.items() if key.startswith(self._read_in)}
        mine = {game: save for game, save in self._saves.items() if save.name or game is guided.now}
        names, known = {save.name for save in mine.values()}, {save.text for save in mine.values()}
        new = {text for key, text in texts.items() if key.rsplit("/", 1)[1] not in names} - known
        found = dict(pair for pair in map(self._parse, new) if pair)
        self.unreadable = len(found) < len(new)
        self._time = max([self._time, *(save.time for save in found.values())])

        spent = {save.replaces for save in (*found.values(), *mine.values()) if save.text in texts.values()}
        spent |= {digest(s.text) for game, s in found.items() if not game.played and s.time < self._time}
        for key, text in texts.items():
            if digest(text) in spent:
                self._storage.remove(key)
        found = {game: save for game, save in found.items() if digest(save.text) not in spent}
        self._saves = mine | found
        games = sorted(self._saves, key=lambda game: self._saves[game].time, reverse=True)
        if resumed := bool(resume and games):
            self._latest = games[0]
            guided.take_up(games[0])
        guided.others = [game for game in games if game.played and game is not guided.now]
        for save in mine.values():
            # Another browser, or one whose storage has been cleared.
            if save.name and save.text not in texts.values() and digest(save.text) not in spent:
                self._put(save)
        return resumed

    def write(self) -> None:
        """Save whatever has changed. The game on the table goes last, so that it is the one picked up."""
        guided = self._guided
        if not (guided.now.played or guided.others):
            return
        for game in (*reversed(guided.others), guided.now):
            state, old = self._state(game), self._saves.get(game)
            if old and old.state == state and (game is not guided.now or game is self._latest):
                continue
            name = (old and old.name) or secrets.token_hex(6)
            replaces = "" if old is None else old.replaces if old.name else digest(old.text)
            self._time = max(now(), self._time + 1)
            text = json.dumps({"version": _VERSION, "time": self._time, "replaces": replaces, **state})
            self._saves[game], self._latest = _Save(state, text, self._time, name, replaces), game
            self._put(self._saves[game])

    def _put(self, save: _Save) -> None:
        for folder in self._write_in:
            self._storage.put(folder + save.name, save.text)

    def _state(self, game: Playthrough) -> dict[str, Any]:
        return {
            "outline": self._outline,
            "moves": " ".join(game.moves),
            "at": game.at,
            "step": game.step,
            "stretches": [[stretch.start, stretch.left] for stretch in game.stretches],
            "played": game.played,
        }

    def _parse(self, text: str) -> tuple[Playthrough, _Save] | None:
        try:
            known, game = _game(text), self._game_in(json.loads(text))
            return game, _Save(self._state(game), text, known.time, replaces=known.replaces)
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            return None

    def _game_in(self, data: Any) -> Playthrough:
        steps = self._guided.steps
        table = steps[0].game
        set_moves(table, data["moves"].split())
        stretches = [Stretch(*pair) for pair in data["stretches"]]
        game = Playthrough(list(table.moves), data["at"], data["step"], stretches, bool(data["played"]))
        if data["outline"] != self._outline:
            # The steps have been edited. Free play takes any position, and catches up at the next move.
            set_steps = sum(not spec_of(step).explore for step in steps)
            game.stretches = [*(Stretch(0, 0) for _ in range(set_steps)), Stretch(0, stretches[-1].left)]
            game.come_back()
        ends = [
            *(end for stretch in game.stretches for end in (stretch.start, stretch.left)),
            len(game.moves),
        ]
        if not (
            all(type(number) is int for number in (*ends, game.at, game.step))
            and ends[0] == 0 <= game.step < len(game.stretches) <= len(steps)
            and all(before <= after for before, after in pairwise(ends))
            and game.stretches[game.step].start <= game.at <= game.stretches[-1].left
        ):
            raise ValueError("The steps do not fit the moves.")
        return game


def _steps(stored: Stored) -> set[str]:
    """One name for each step, though its tick may be under several."""
    return {first_ticks().get(key, key) for key in stored if not re.search(r"/tasks?-[0-9a-f]{12}(/|$)", key)}


def _tidy_ticks(stored: Stored) -> Stored:
    def has_id(key: str) -> bool:
        return key in first_ticks() or key.startswith("lesson/id/")

    return newest(stored, has_id, len(stored), _TICK_CHARACTERS)


TICKS = Kind(
    "lesson/",
    ("finished lesson step", "finished lesson steps"),
    lambda key, text: text == "1" and bool(_TICK.fullmatch(key)),
    tidy=_tidy_ticks,
    facts=_steps,
    limit="It keeps thousands of lesson steps, and past that drops those of lessons that have no id.",
)


class _Game(NamedTuple):
    time: int
    moves: list[str]
    played: bool
    replaces: str


def _game(text: str) -> _Game:
    data = json.loads(text)
    if data["version"] != _VERSION:
        raise ValueError("It is a later release's.")
    return _Game(int(data["time"]), str.split(data["moves"]), bool(data["played"]), str(data["replaces"]))


def _is_game(key: str, text: str) -> bool:
    try:
        return bool(_GAME.fullmatch(key) and _game(text))
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return False


def _latest(stored: Stored) -> dict[str, _Game]:
    """The games, without those that a later one has carried on."""
    lessons: dict[str, dict[str, _Game]] = defaultdict(dict)
    for game, key in sorted(((_game(text), key) for key, text in stored.items()), reverse=True):
        later = lessons[key.rpartition("/")[0]]
        rivals = (other for other in later.values() if other.played or not game.played)
        if not any(other.moves[: len(game.moves)] == game.moves for other in rivals):
            later[key] = game
    return {key: game for games in lessons.values() for key, game in games.items()}


def _tidy_games(stored: Stored) -> Stored:
    kept = {key: game.time for key, game in _latest(stored).items()}
    return newest({key: stored[key] for key in kept}, kept.get, _MOST_GAMES, _GAME_CHARACTERS)


def _played(stored: Stored) -> set[str]:
    games = {stored[key]: game for key, game in _latest(stored).items()}
    replaced = {game.replaces for game in games.values()}
    return {text for text, game in games.items() if game.played and digest(text) not in replaced}


GUIDED_GAMES = Kind(
    "lesson/",
    ("game in a lesson", "games in lessons"),
    _is_game,
    key_by_key(lambda *texts: max(texts, key=lambda text: (_game(text).time, text))),
    _tidy_games,
    _played,
    f"It keeps your last {_MOST_GAMES} games in lessons.",
)
