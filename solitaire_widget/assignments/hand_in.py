"""The file that a student hands in. It holds what they did, and no verdict on it."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ..records.files import digest

T = TypeVar("T")

ASKED = "asked"
MOST_BYTES = 4_000_000
MOST_LETTERS = 100
"""In a student's name."""
_FORMAT, _VERSION = "solitaire-widget hand-in", 2
_ID = re.compile("[0-9a-f]{12}")
_MOST_TRIES = 1_000
_LATEST = 10**14
_DAMAGED = "It is damaged, or has been changed since it was handed in."


class HandInError(ValueError):
    """The message says what is wrong with the file."""


Events = tuple[tuple[str, str], ...]
"""Each is a kind and a value. A lesson's or a puzzle's are `Event`s. A lesson's begin with `asked`, which
comes again wherever it had been edited. Version 1 has none, and has `option` and a number for an answer.
A game's are `move`, `undo`, `retry`, and `help` with the button's id."""


class TaskLog(NamedTuple):
    """All that was done at one task. A task has two only if work on it went two ways, as in two tabs."""

    id: str
    task: str
    """Its `Task.id` when the work began."""
    when: int
    """Of its last event, in milliseconds since 1970."""
    events: Events

    def carries_on(self, earlier: TaskLog) -> bool:
        """Whether it holds all of the earlier one, and perhaps more."""
        # A log of version 1 gains its first `asked` when it is carried on.
        gained = bool(self.events) and self.events[0][0] == ASKED
        return self.task == earlier.task and any(
            self.events[start : start + len(earlier.events)] == earlier.events for start in {0, int(gained)}
        )

    def actions(self) -> Events:
        return tuple(event for event in self.events if event[0] != ASKED)


class Edition(NamedTuple):
    """An assignment as it stood at one time. Version 1 has only the identity."""

    identity: str
    """Its `assignment.identity`."""
    family: str = ""
    """A digest of its `help`, and of its id or else its title."""
    cards: tuple[str, ...] = ()
    """A digest for each step, puzzle and deal, which leaves out words and answer keys.

    With puzzles, there is one of the bank too.
    """


class HandIn(NamedTuple):
    editions: tuple[Edition, ...]
    """Those that the work was done on, ending with the one that it was handed in from."""
    title: str
    name: str
    when: int
    """In milliseconds since 1970."""
    tries: tuple[TaskLog, ...]
    """The earliest first."""
    sources: tuple[str, ...] = ()
    """Random names that only this student's work has: its own in the browser, then any that it carries on."""

    def origins(self) -> set[str]:
        """Two files that have one of these in common hold one line of work."""
        return {*self.sources, *(one.id for one in self.tries)}


_FIELDS = {1: ("assignment", "title", "name", "when", "tries"), 2: HandIn._fields}


def dumps(hand_in: HandIn) -> str:
    """JSON, with a line for each try."""
    facts = {**hand_in._asdict(), "tries": [one._asdict() for one in hand_in.tries]}
    head = {"format": _FORMAT, "version": _VERSION, "check": _check(facts), **facts}
    tries = ",\n".join(json.dumps(one) for one in head.pop("tries"))
    return f'{json.dumps(head)[:-1]}, "tries": [\n{tries}\n]}}\n'


def loads(data: bytes) -> HandIn:
    """Raises HandInError. The check finds accidents: anyone who reads this module can forge it."""
    if len(data) > MOST_BYTES:
        raise HandInError(f"It is too big to be a hand-in: the most is {MOST_BYTES // 10**6} MB.")
    if not data.strip():
        raise HandInError("It is empty.")
    if not is_hand_in(data):
        raise HandInError("It is not a hand-in. Those are made by Hand in, on an assignment's board.")
    try:
        found = json.loads(data)
        if not (later := found["version"] > _VERSION):
            facts = {name: found[name] for name in _FIELDS[found["version"]]}
            if (found["format"], found["check"]) != (_FORMAT, _check(facts)):
                raise ValueError
            hand_in = HandIn(
                editions_in(facts["editions"])
                if "editions" in facts
                else (Edition(_id(facts["assignment"])),),
                _text(facts["title"]),
                clean_name(_text(facts["name"])),
                _count(facts["when"]),
                _each(task_log_in, facts["tries"]),
                ids_in(facts.get("sources", [])),
            )
    except (ValueError, TypeError, LookupError, RecursionError):
        raise HandInError(_DAMAGED) from None
    if later:
        raise HandInError("It comes from a newer version of this package. Update this one to open it.")
    if len(hand_in.tries) > _MOST_TRIES:
        raise HandInError(f"It has work on more than {_MOST_TRIES:,} tasks.")
    return hand_in


def is_hand_in(data: bytes) -> bool:
    """Whether it is meant as a hand-in, sound or not."""
    # Without its zeros, UTF-16 reads as ASCII.
    return f'"{_FORMAT}"'.encode() in data.replace(b"\0", b"")


def task_log_in(found: Any) -> TaskLog:
    """From the JSON of its fields. Raises ValueError, TypeError or LookupError."""
    return TaskLog(
        _id(found["id"]), _id(found["task"]), _count(found["when"]), _each(_event, found["events"])
    )


def editions_in(found: object) -> tuple[Edition, ...]:
    """At least one. Raises as `task_log_in` does."""
    if not found:
        raise ValueError
    return _each(lambda one: Edition(_id(one[0]), _text(one[1]), ids_in(one[2])), found)


def ids_in(found: object) -> tuple[str, ...]:
    return _each(_id, found)


def clean_name(text: str) -> str:
    """A name on one line, without control characters or halves of an emoji."""
    kept = "".join(c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", kept)[:MOST_LETTERS].strip()


def file_name(hand_in: HandIn) -> str:
    """Such as `week-2-ana-pérez.json`. It is short enough for any file system, in any script."""
    parts = []
    for text in (hand_in.title, hand_in.name):
        words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text.lower()).split()
        parts.append("-".join(words).encode()[:90].decode(errors="ignore").strip("-"))
    return f"{'-'.join(filter(None, parts)) or 'homework'}.json"


def _check(facts: object) -> str:
    return digest(json.dumps(facts, sort_keys=True))


def _each(read: Callable[[Any], T], value: object) -> tuple[T, ...]:
    if not isinstance(value, list):
        raise TypeError
    return tuple(map(read, value))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _event(value: object) -> tuple[str, str]:
    kind, what = _each(_text, value)
    return kind, what


def _id(value: object) -> str:
    if not _ID.fullmatch(text := _text(value)):
        raise ValueError
    return text


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < _LATEST:
        raise ValueError
    return value
