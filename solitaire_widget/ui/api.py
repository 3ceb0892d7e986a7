"""The functions that put a board in a notebook.

Each checks what it is given, and opens a route. It imports only what it needs, since a site compiles all that
is imported before its first board shows. `sw` loads the names that are taken through it on first use.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from datetime import date
from typing import Any

import solitaire_widget as sw

from ..core.deal import is_flag
from ..core.game import Game
from ..core.rules import Rules
from ..games import MENU, rules_named, rules_of
from ..records.files import load
from .boards import new_board
from .storage.keys import rules_key

__all__ = ["companion", "daily", "home", "lesson", "play", "puzzles", "replay"]


def _board(route: str, **given: Any) -> sw.Board:
    # A site puts its own kind of board under that name.
    return new_board(sw.Board, route, given)


def _rules(game: str | Rules, options: dict[str, Any]) -> Rules:
    if isinstance(game, Rules) and options:
        raise ValueError(f"Give the options inside {type(game).__name__}(...), or give the game by its name.")
    return game if isinstance(game, Rules) else rules_named(game, **options)


def home() -> sw.Board:
    """One board for the whole course: every lesson, annotated deal and puzzle, and how far you have come."""
    return _board("home")


def play(
    game: str | Rules | sw.Assignment = MENU[0].name,
    *,
    seed: int | None = None,
    auto: bool = True,
    winnable: bool | None = None,
    resume: bool = True,
    **options: Any,
) -> sw.Board:
    """A board for free play. `game` is a name, with its rule options as keywords, or the rules themselves.

    A seed always gives its own deal. With none, the deal is one that can be won, unless `winnable` is False
    or the board says that it found none.
    The board picks up the last game that this browser saved for the same call, unless `resume` is False.

    Given an `Assignment`, and nothing else, it is the board on which a student does that.
    """
    if not isinstance(game, str | Rules | Game) and isinstance(game, sw.Assignment):
        if options or (seed, auto, winnable, resume) != (None, True, None, True):
            raise ValueError("Give an Assignment by itself: its tasks have their own deals and rules.")
        return _board("homework", assignment=game)
    if isinstance(game, Game):
        raise TypeError("play takes a game's name or rules. To show a Game, use Board(game).")
    rules = _rules(game, options)
    for name, value in (("resume", resume), ("winnable", winnable is not None and winnable)):
        if not is_flag(value):
            raise ValueError(f"{name} must be True or False, not {value!r}.")
    winnable = None if winnable is None else bool(winnable)
    first = Game(rules, seed=seed, auto=auto)
    return _board("play", game=first, call=(seed is not None, winnable, resume))


def companion(game: str | Rules | None = None, **options: Any) -> sw.Board:
    """A board that gives hints for a game that you play elsewhere, with real cards or in another app.

    `game` is a name, with its rule options as keywords, or the rules themselves. With none, the board asks.
    It picks up the last such game that this browser saved under the same rules.
    """
    if game is None and not options:
        return _board("companion")
    if isinstance(game, Game):
        raise TypeError("companion takes a game's name or rules. To show a Game, use Board(game).")
    return _board(f"companion/{rules_key(_rules(MENU[0].name if game is None else game, options))}")


def daily(game: str | Rules = MENU[0].name, day: date | str | None = None) -> sw.Board:
    """A board on the day's deal, which can be won and is the same for everyone.

    `game` is a name, for its usual rules, or `Klondike(draw=3)`.
    `day` is a date, or text such as "2026-03-14". With none, it is today by the browser's clock.
    """
    return _board("daily", rules=rules_of(game), day=day)


def lesson(lesson: str | sw.Lesson) -> sw.Board:
    """A board that teaches a lesson: your own, or one named in `lessons()`."""
    if isinstance(lesson, str):
        return _board(f"lesson/{lesson}")
    if not isinstance(lesson, sw.Lesson):
        raise TypeError(f"Give a Lesson, or the name of one such as {sw.lessons()[0]!r}, not {lesson!r}.")
    return _board("lesson", lesson=lesson)


def puzzles(game: str | Rules | Iterable[sw.Puzzle] | None = None, theme: str | None = None) -> sw.Board:
    """A board that sets puzzles near your rating: for one game, or with none a mix of all.

    Missed ones come back on later days. Given a list of puzzles in place of a game, it sets those in order.
    """
    if game is None or isinstance(game, str | Rules):
        return _board("puzzles", game=game, theme=theme)
    given: list[Any] = [game] if isinstance(game, sw.Puzzle) or not isinstance(game, Iterable) else list(game)
    if strange := [type(one).__name__ for one in given if not isinstance(one, sw.Puzzle)]:
        raise TypeError(f"puzzles takes a game's name or a list of Puzzles, not {strange[0]}.")
    if not (chosen := [one for one in given if theme in (None, one.theme)]):
        raise ValueError("The list has no puzzles" + ("." if theme is None else f" of the theme {theme!r}."))
    return _board("puzzles", puzzles=chosen)


def replay(game: Game | str | os.PathLike[str], *, edit: bool = False) -> sw.Board:
    """A board that steps through a game, a record's file, or one of `examples()`. The game is not changed.

    With `edit`, you can annotate it on the board. `board.game` is then the annotated copy.
    """
    if not is_flag(edit):
        raise ValueError(f"edit must be True or False, not {edit!r}.")
    if isinstance(game, str) and "\n" in game:
        raise ValueError("This looks like the text of a record. Read it first: replay(loads(text)).")
    from ..course.examples import example_named, examples

    if isinstance(game, str) and (game in examples() or not os.path.exists(os.path.expanduser(game))):
        if game.lower().endswith(".sol"):
            game = load(game)
        elif edit:
            game = example_named(game)
        else:
            return _board(f"example/{game}")
    elif isinstance(game, str | os.PathLike):
        game = load(game)
    elif not isinstance(game, Game):
        raise TypeError(f"replay takes a Game, a path or an example's name, not {type(game).__name__}.")
    return _board("editor" if edit else "replay", game=game)
