"""The function that writes a page to print, and which pages it may replace."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from typing import Any

from ...core.game import Game
from ...core.words import listed, shown
from ...course.examples import example_named, examples
from ...course.lesson import Lesson, lessons, load_lesson
from ...records.files import load, write_guarded
from ...teaching.puzzles.puzzle import Puzzle
from .deal import deal_sheet
from .ink import PrintArt
from .lesson import lesson_sheet
from .page import Handout, page
from .puzzles import puzzle_sheet

_STAMP = re.compile(r"<!-- solitaire-widget handout (\w+) -->\s*\Z")
# Stored handouts may have no stamp, but each has this key to its suits.
_UNSTAMPED = re.compile(r'<main>\s*<h1>[^<]*</h1>\s*<p class="small">[^<]*<br>Red suits are hollow: ♡ ♢\.')
_MOVES = r"<strong>\d+\.\xa0"
_HOLDINGS = {
    "words or annotations": re.compile(
        rf"<p>(?!{_MOVES})|[!?]</strong>|{re.escape(PrintArt.look.arrow)}|{re.escape(PrintArt.look.ring)}"
    ),
    "moves": re.compile("<p>"),
}


def handout(
    source: Lesson | Game | Puzzle | Iterable[Puzzle] | str | os.PathLike[str],
    path: str | os.PathLike[str],
    *,
    overwrite: bool = False,
) -> None:
    """Write one HTML page to print in black and white, with the answers on a page of their own.

    `source` is a lesson, a game or puzzles; a name in `lessons()` or `examples()`; or a record's path.
    A name that is in both lists means the lesson.
    If writing fails, any file at `path` stays as it was. Unless `overwrite`, it raises FileExistsError rather
    than replace another page, an edited handout, or one with words by one with none.
    """
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must name the file to write, such as 'sheet.html', not {type(path).__name__}.")
    if not os.fspath(path).lower().endswith((".html", ".htm")):
        raise ValueError(
            f"A handout is a web page, so its name must end in .html, unlike {os.fspath(path)!r}. "
            "For a PDF, print that page from a browser."
        )
    new = page(_sheet(source)).encode(errors="replace").decode()
    stamped = f"{new}<!-- solitaire-widget handout {_digest(new)} -->\n"
    write_guarded(stamped.encode(), path, partial(_objection, new), overwrite=overwrite)


def _sheet(source: object) -> Handout:
    if isinstance(source, str):
        source = _named(source)
    elif isinstance(source, os.PathLike):
        source = load(source)
    if isinstance(source, Lesson):
        return lesson_sheet(source)
    if isinstance(source, Game):
        return deal_sheet(source.copy())
    given: list[Any] = list(source) if isinstance(source, Iterable) else [source]
    if strange := [type(one).__name__ for one in given if not isinstance(one, Puzzle)]:
        what = f"a list with a {strange[0]}" if isinstance(source, Iterable) else strange[0]
        raise TypeError(
            f"handout takes a Lesson, a Game such as board.game, or a list of Puzzles, not {what}."
        )
    if not given:
        raise ValueError("The list has no puzzles.")
    return puzzle_sheet(given)


def _named(text: str) -> Lesson | Game:
    if "\n" in text:
        raise ValueError("This looks like the text of a record. Read it first: handout(loads(text), path).")
    name = text.strip().lower()
    if name in lessons():
        return load_lesson(name)
    if name in examples():
        return example_named(name)
    if name.endswith(".sol") or os.path.isfile(os.path.expanduser(text)):
        return load(text)
    near = listed(map(repr, get_close_matches(name, [*lessons(), *examples()])), "or")
    advice = f"Did you mean {near}?" if near else "lessons() and examples() list the names."
    raise ValueError(f"There is no lesson, example or file called {shown(text)}. {advice}")


def _objection(new: str, data: bytes) -> str | None:
    """Why the page `new` may not replace these bytes."""
    old = data.decode(errors="replace")
    if stamp := _STAMP.search(old):
        if stamp[1] != _digest(old[: stamp.start()]):
            return "is a handout that has been edited since it was written"
    elif not _UNSTAMPED.search(old):
        return "is not a handout"
    for what, pattern in _HOLDINGS.items():
        if pattern.search(old) and not pattern.search(new):
            return f"is a handout with {what}, and the new one has none"
    return None


def _digest(page: str) -> str:
    # Git and editors change line ends, and add a byte order mark, unasked.
    return hashlib.sha256(" ".join(page.lstrip("\ufeff").split()).encode()).hexdigest()[:16]
