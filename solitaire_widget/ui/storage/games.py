"""Recent games, shared by every board in the browser, and boards' saves. Recent games lists both.

A recent game's key is a digest of its text. A move writes the new key and removes the old one, and a history
only grows, so two boards that carry on the same game can never write over each other.
"""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...core.engine import engine_of, referee_of
from ...core.game import Game
from ...core.rules import Rules
from ...core.unknown import has_unknown
from ...core.words import counted
from ...records.files import NewerVersion, RecordError, dumps, loads
from . import Storage
from .counter import HELP_TAG, help_key, won_by_solver
from .keys import Kind, Stored, newest, now

RECENT, SAVES, ASIDE = "recent/", "save/", "aside/"
_DISPLACED = f"{SAVES}displaced/"
"""Where a game goes when its board has a later one in the other browser."""
_VERSION = 2
MOST_GAMES, MOST_SAVES, _MOST_EMPTY = 20, 60, 200
# So that one game never takes more than a small part of the 5 MB that a browser allows.
_MOST_CHARACTERS = 200_000
_CHARACTERS = 450_000
"""For the recent games, and again for the saves. The longest game that is stored fits."""
_MOST_OTHER_LINES, _MOVES_IN_A_SLIP = 3, 4


@dataclass(frozen=True)
class Saved:
    record: str
    when: int = 0
    """Milliseconds since 1970, or 0 if that is not known."""
    counts: bool = True
    """Whether it is the player's own game, for the counter."""
    taken_up: bool = False
    """Whether it was resumed from the recent games, so that the board which it began on may be behind."""

    @classmethod
    def read(cls, text: str) -> Saved:
        """Raises RecordError for text that is no save."""
        try:
            found = json.loads(text)
            if found["version"] > _VERSION:
                raise NewerVersion("It comes from a newer version of this package.")
            taken_up = bool(found.get("taken_up"))
            return cls(str(found["record"]), int(found["when"]), bool(found["counts"]), taken_up)
        except RecordError:
            raise
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
            raise RecordError("It is damaged.") from None

    @cached_property
    def text(self) -> str:
        fields = {"version": _VERSION, "when": self.when, "counts": self.counts, "record": self.record}
        return json.dumps(fields | ({"taken_up": True} if self.taken_up else {}), separators=(",", ":"))

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(f"{self.counts}{self.record}".encode(errors="replace")).hexdigest()[:16]

    @property
    def outline(self) -> Outline:
        """Raises RecordError if the record cannot be read."""
        return _outline(self.record)

    def game(self) -> Game:
        return loads(self.record)

    def holds(self, other: Saved) -> bool:
        """Whether nothing would be lost if `other` were dropped for this."""
        return self.counts == other.counts and other.outline.contents <= self.outline.contents


class OtherLine(NamedTuple):
    moves: tuple[str, ...]
    detail: str


class Outline(NamedTuple):
    title: str
    name: str
    """Its deal's."""
    standing: str
    """How far it has come."""
    has_moves: bool
    unfinished: bool
    contents: frozenset[int]
    """A hash for each tag, and for each move with its deal and the line that leads to it."""
    other_lines: tuple[OtherLine, ...]
    """What Undo and Redo no longer reach, where that is more than a slip."""
    rules: Rules
    seed: int | None
    help_key: str
    """Its deal's, if the record says that the solver helped, or else empty."""


@lru_cache(maxsize=256)
def _outline(record: str) -> Outline:
    game = loads(record)
    lines = {game.root: hash((game.rules, game.deal, game.auto))}
    for node in game.root.walk():
        lines.update({child: hash((lines[node], child.move)) for child in node.children})
    contents = {
        *(hash((line, node.annotation)) for node, line in lines.items()),
        *map(hash, game.tags.items()),
    }
    depth, length = game.node.depth, game.node.line()[-1].depth
    moves = counted(length, "move") if depth == length else f"move {depth} of {length}"
    status: str = "" if game.status == "playing" else game.status
    if status == "won" and won_by_solver(game):
        status = "won by the solver"
    return Outline(
        engine_of(game.rules).title,
        deal_name(game),
        " · ".join(filter(None, [moves, status])),
        bool(game.root.children),
        game.status == "playing",
        frozenset(contents),
        _other_lines(game),
        game.rules,
        game.seed,
        help_key(game) if HELP_TAG in game.tags else "",
    )


def _other_lines(game: Game) -> tuple[OtherLine, ...]:
    """Wins first, then the longest."""
    won, present = referee_of(game.rules).won, game.node.line()[-1]
    reached, lines = set(present.path()), []
    ends = [node for node in game.root.walk() if not node.children and node is not present]
    for end in sorted(ends, key=lambda end: (not won(end.position), -end.depth)):
        path = end.path()
        own = sum(node not in reached for node in path)
        if won(end.position) or end.depth > present.depth or own > _MOVES_IN_A_SLIP:
            reached.update(path)
            detail = [deal_name(game), counted(end.depth, "move"), "won" * won(end.position)]
            lines.append(
                OtherLine(tuple(node.move for node in path if node.move), " · ".join(filter(None, detail)))
            )
        if len(lines) == _MOST_OTHER_LINES:
            break
    return tuple(lines)


def deal_name(game: Game) -> str:
    return str(game.tags.get("Title", ""))[:80] or ("" if game.seed is None else f"Deal {game.seed}")


@dataclass(eq=False)
class OpenGame:
    """One game on a board, and the copy of it that is among the recent games."""

    game: Game
    counts: bool = True
    saved: Saved | None = None

    def __post_init__(self) -> None:
        # It was played somewhere else, and stays off the counter even when its last card has been named.
        self.counts = self.counts and not has_unknown(self.game.deal)

    @classmethod
    def resumed(cls, saved: Saved) -> OpenGame:
        return cls(saved.game(), saved.counts, saved)


class RecentGames:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._latest = 0

    def keep(self, current: OpenGame) -> Saved:
        """Store the game as it is now, in place of its last copy. Raises ValueError if it cannot."""
        record, last = dumps(current.game), current.saved
        if len(record) > _MOST_CHARACTERS:
            raise ValueError("It is too long for the browser's storage. Use Download to keep it.")
        if last and (last.record, last.counts) == (record, current.counts):
            return last
        current.saved = saved = Saved(record, self._now(), current.counts, bool(last and last.taken_up))
        if current.game.root.children:
            self._storage.put(RECENT + saved.digest, saved.text)
            if last:
                self._storage.remove(RECENT + last.digest)
        return saved

    def bring_forward(self, saved: Saved) -> Saved:
        """Make a stored game the most recent one."""
        saved = replace(saved, when=self._now())
        if saved.outline.has_moves:
            self._storage.put(RECENT + saved.digest, saved.text)
        return saved

    def load(self) -> None:
        """Drop all but the most recent."""
        # The clocks of two kernels can differ.
        self._latest = max([self._latest, *(saved.when for saved in self._all().values())])
        recent = [saved for key, saved in self._all().items() if key.startswith(RECENT)]
        if len(recent) > MOST_GAMES:
            for saved in set(_with_moves(recent)) - set(distinct(recent)[:MOST_GAMES]):
                self._storage.remove(RECENT + saved.digest)

    def games(self) -> list[Saved]:
        """Newest first."""
        return distinct(self._all().values())

    def unread(self) -> list[Saved]:
        """Every save, oldest first, with no record read. Some may be damaged, or earlier states."""
        by_age = sorted(self._all().values(), key=lambda saved: saved.when)
        return sorted({saved.digest: saved for saved in by_age}.values(), key=lambda saved: saved.when)

    def carried_on(self, saved: Saved) -> Saved:
        """A board's game as it was last left, on whichever board took it up.

        Another board that only made the same moves on the same deal has a game of its own.
        """
        later = _with_moves(one for one in self._all().values() if one.taken_up and one.when > saved.when)
        same = [one for one in later if saved.outline.has_moves and one.holds(saved)]
        return max(same, key=lambda one: one.when, default=saved)

    def _all(self) -> dict[str, Saved]:
        return self._storage.parsed(_saves_in, RECENT, SAVES)

    def _now(self) -> int:
        self._latest = max(self._latest + 1, now())
        return self._latest


def _saves_in(stored: Stored) -> dict[str, Saved]:
    found = {}
    for key, text in stored.items():
        with suppress(RecordError):  # It may be a later release's, so it is left alone.
            found[key] = Saved.read(text)
    return found


def _with_moves(games: Iterable[Saved]) -> list[Saved]:
    found = []
    for saved in games:
        with suppress(RecordError):
            found += [saved] if saved.outline.has_moves else []
    return found


def distinct(games: Iterable[Saved]) -> list[Saved]:
    """Newest first, without games that have no moves, or earlier states."""
    found: list[Saved] = []
    for saved in sorted(
        _with_moves(games), key=lambda one: (-len(one.outline.contents), -one.when, one.digest)
    ):
        if not any(other.holds(saved) for other in found):
            found.append(saved)
    return sorted(found, key=lambda saved: -saved.when)


def _readable(key: str, text: str) -> bool:
    if not text:  # A board that has had no move yet.
        return key.startswith(SAVES)
    try:
        saved = Saved.read(text)
        return bool(saved.outline) and (key.startswith(SAVES) or key == RECENT + saved.digest)
    except RecordError:
        return False


def _age(text: str) -> tuple[int, str]:
    return Saved.read(text).when if text else -1, text


def _merge(ours: Stored, theirs: Stored) -> Stored:
    merged = dict(ours)
    for key, text in theirs.items():
        earlier, merged[key] = sorted((merged.get(key, ""), text), key=_age)
        if earlier and not Saved.read(merged[key]).holds(saved := Saved.read(earlier)):
            place = _DISPLACED + saved.digest
            merged[place] = max(merged.get(place, ""), earlier, key=_age)
    return merged


def _tidy(stored: Stored) -> Stored:
    games = _saves_in(stored)
    recent = {key: saved for key, saved in games.items() if key.startswith(RECENT)}
    saves = {key: saved for key, saved in games.items() if key not in recent}

    def latest(group: dict[str, Saved], always: str, most: int) -> dict[str, str]:
        whole = distinct(group.values())
        worth = {key: stored[key] for key in group if group[key] in whole or not key.startswith(always)}
        return newest(worth, lambda key: games[key].when, most, _CHARACTERS)

    empty = newest({key: "" for key in stored if key not in games}, str, _MOST_EMPTY, 30_000)
    return latest(recent, RECENT, MOST_GAMES) | latest(saves, _DISPLACED, MOST_SAVES) | empty


def _games(stored: Stored) -> set[Saved]:
    return {Saved(saved.record, 0, saved.counts) for saved in distinct(_saves_in(stored).values())}


GAMES = Kind(
    (RECENT, SAVES),
    ("saved game", "saved games"),
    _readable,
    _merge,
    _tidy,
    _games,
    f"It keeps your last {MOST_GAMES} games, and those left on the last {MOST_SAVES} boards, "
    "or fewer if they are very long.",
)

SET_ASIDE = Kind(
    ASIDE,
    ("unreadable save", "unreadable saves"),
    # The key ends in the time.
    lambda key, text: re.search(r"T\d\d:\d\d:\d\d$", key) is not None,
    tidy=lambda stored: newest(stored, lambda key: key[-19:], 10, 250_000),
    limit="It keeps the last 10 saves that could not be read.",
)
