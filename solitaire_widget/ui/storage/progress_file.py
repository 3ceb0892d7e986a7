"""All that a browser has stored, kind by kind: to carry to another in a file, to merge, or to tidy."""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from ...records.files import digest
from . import counter, drafts, games, homework, lessons, practice, settings, summaries, viewed
from .keys import Kind, Stored
from .location import THIS_PAGE
from .migrations import migrated

KINDS: tuple[Kind, ...] = (
    lessons.TICKS,
    lessons.GUIDED_GAMES,
    viewed.DEALS_VIEWED,
    counter.COUNTS,
    counter.SOLVER_HELP,
    counter.DAYS_WON,
    games.GAMES,
    games.SET_ASIDE,
    summaries.SUMMARIES,
    drafts.DRAFTS,
    practice.PUZZLES_TRIED,
    practice.SAVED_PUZZLES,
    practice.OPEN_PUZZLES,
    homework.HOMEWORK,
    settings.SETTINGS,
    settings.COMFORT,
)
"""One that is missing here is neither bounded nor put in the file."""
MOST_CHARACTERS = 5_000_000
"""A merge that would store more is refused. Chromium and Firefox allow about 5,200,000."""
MOST_BYTES = 6_000_000
"""More than a browser's limits let it hold. js/panel/files.js has the same figure."""
_FORMAT, _VERSION = "solitaire-widget progress", 2
"""Version 2 added homework, drafts and summaries, which a release that wrote version 1 would not take."""


class ProgressError(ValueError):
    """The message says what is wrong, in the player's words."""


def dumps(stored: Stored) -> str:
    fields = {"format": _FORMAT, "version": _VERSION, "check": _check(stored)}
    return (
        json.dumps({**fields, "stored": dict(sorted(stored.items()))}, indent=1, separators=(",", ":")) + "\n"
    )


def loads(data: bytes) -> Stored:
    """Raises ProgressError."""
    if len(data) > MOST_BYTES:
        raise ProgressError(f"It is too big to be a progress file: the most is {MOST_BYTES // 10**6} MB.")
    if not is_progress(data):
        if re.search(r'^\W*\[(Version|Game) "', _text(data[:1000]), re.M):
            raise ProgressError("It holds one game. Use **Open**, in the menu of a board where you play.")
        raise ProgressError("It is not a progress file. Those are made by **Download progress**.")
    damaged = ProgressError("It is damaged, or has been changed. Download it again from the other browser.")
    try:
        found = json.loads(data)
        version, stored = found["version"], found.get("stored")
    except (ValueError, TypeError, LookupError, RecursionError):
        raise damaged from None
    if type(version) is not int or version < 1:
        raise damaged
    if version > _VERSION:
        raise ProgressError("It comes from a newer version of this package. Update this one to open it.")
    if not (isinstance(stored, dict) and all(isinstance(text, str) for text in stored.values())):
        raise damaged
    if (found.get("format"), found.get("check")) != (_FORMAT, _check(stored)):
        raise damaged
    return stored


def is_progress(data: bytes) -> bool:
    """Whether it is meant as a progress file, sound or not."""
    text = _text(data)
    marks = (f'"{_FORMAT}"' in text, '"check"' in text and '"stored"' in text)
    return any(marks) and re.match(r"[^\w\[]*\{", text) is not None


def _text(data: bytes) -> str:
    """Only to tell what kind of file it is. Its contents are read strictly."""
    return data.decode(json.detect_encoding(data), "replace")


def _check(stored: Stored) -> str:
    return digest(json.dumps(stored, sort_keys=True))


class Merged(NamedTuple):
    stored: Stored
    """All that the browser should now hold."""
    added: str
    """Such as "2 saved games and 1 setting", or empty."""
    dropped: str
    """Whole sentences, or empty."""


def travelling(stored: Stored) -> Stored:
    """What goes in the progress file."""
    stored = migrated(stored).stored
    return {key: text for kind in KINDS for key, text in _of(kind, stored).items()}


def described(stored: Stored) -> str:
    return _listed([(kind, len(kind.facts(_of(kind, stored)))) for kind in KINDS])


def merged(ours: Stored, theirs: Stored) -> Merged:
    """Raises ProgressError if `theirs` holds what no progress file may, or there is no room for it."""
    ours, theirs = migrated(ours).stored, migrated(theirs).stored
    known = travelling(theirs)
    if strange := [key for key in theirs if key not in known or THIS_PAGE in key]:
        raise ProgressError(
            f"{len(strange)} of its entries cannot be read. It may come from a newer version of this package."
        )
    after, added, dropped = dict(ours), [], []
    for kind in KINDS:
        mine = _of(kind, ours)
        # What cannot be read here may be a later release's, so nothing takes its place.
        other = {key: text for key, text in _of(kind, theirs).items() if key in mine or key not in ours}
        whole = kind.merge(mine, other) if other else mine
        kept = kind.tidy(whole)
        for key in mine:
            del after[key]
        after.update(kept)
        facts = kind.facts(kept) if other or kind.limit else frozenset()
        added.append((kind, len(facts - kind.facts(mine)) if other else 0))
        dropped.append((kind, len(kind.facts(whole) - facts) if kind.limit else 0))
    if theirs and size(after) > max(MOST_CHARACTERS, size(ours)):
        raise ProgressError("This browser has no room for all that it holds.")
    limits = " ".join(kind.limit for kind, count in dropped if count)
    return Merged(
        after, _listed(added), limits and f"To make room, this browser dropped {_listed(dropped)}. {limits}"
    )


def tidied(stored: Stored) -> Merged:
    return merged(stored, {})


def size(stored: Stored) -> int:
    """In characters, as the browser counts them."""
    return sum(len("solitaire-widget/") + len(key) + len(text) for key, text in stored.items())


def _of(kind: Kind, stored: Stored) -> dict[str, str]:
    return {
        key: text for key, text in stored.items() if key.startswith(kind.prefix) and kind.readable(key, text)
    }


def _listed(counts: list[tuple[Kind, int]]) -> str:
    words = [f"{count:,} {kind.nouns[count != 1]}" for kind, count in counts if count]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
