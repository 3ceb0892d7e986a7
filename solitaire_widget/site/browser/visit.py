"""Python's end of the worker: it opens pages, starts their boards and passes on gestures."""

from __future__ import annotations

import ast
import gc
import json
import os
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from ...course import index as course_index
from ...games import MENU
from ...ui.boards import new_board, session_of
from .page import PACKAGE, Board, Page, follow, links_of

Cell = Mapping[str, str]
# The likeliest first, and in small steps, since a gesture waits for the step that is under way.
_SOON = (
    *("coach.hint", "teaching.goals", "course.lesson", "ui.screens.lesson"),
    *(f"course.{MENU[0].name}.rules", "ui.screens.replay", "ui.screens.play", "coach.judge.analysis"),
    *("coach.review.annotate", "ui.screens.puzzles", "records.link"),
)
_FOR_BOARDS = (
    *("games/", "records/", "coach/judge/", "coach/review/", "teaching/", "course/"),
    *("ui/api.py", "ui/screens/", "ui/session/"),
)


def import_all() -> None:
    """Import all that a board may want, for a snapshot of Python's memory."""
    package = Path(str(PACKAGE.__file__)).parent
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py")):
        if name.startswith(_FOR_BOARDS):
            dotted = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            import_module(f"{PACKAGE.__name__}.{dotted}")


def unpack_rest(archive: str, folder: str) -> None:
    """After a start from a snapshot, unpack all but the modules that it holds."""
    held = {
        getattr(module, "__file__", "")
        for name, module in sys.modules.items()
        if name.startswith(PACKAGE.__name__)
    }
    with ZipFile(archive) as files:
        files.extractall(folder, [name for name in files.namelist() if f"{folder}/{name}" not in held])


class Cells:
    """Runs a page's cells once each, as their boards are wanted.

    Earlier cells run first, but for those that are only a call of the package: nothing can depend on them.
    """

    def __init__(self, page: Page, cells: Sequence[Cell]) -> None:
        self._page, self._cells = page, cells
        self._reached = 0
        self._put_off: dict[int, dict[str, Any]] = {}
        self._results: dict[int, list[Board] | BaseException] = {}

    def boards(self, index: int) -> list[Board]:
        """What a cell shows. If it failed, its error is raised."""
        for at in range(self._reached, index + 1):
            self._reached = at + 1
            if (names := self._package_names(self._cells[at]["code"])) is None:
                self._run(at, None)
            else:
                self._put_off[at] = names
        if index in self._put_off:
            self._run(index, self._put_off.pop(index))
        if isinstance(result := self._results[index], BaseException):
            raise result
        return result

    def _run(self, index: int, names: dict[str, Any] | None) -> None:
        try:
            self._results[index] = self._page.run(self._cells[index], names)
        except (Exception, SystemExit) as error:
            self._results[index] = error

    def _package_names(self, code: str) -> dict[str, Any] | None:
        """The names in a cell, if it is one expression and they all stand for the package."""
        try:
            nodes = ast.walk(ast.parse(code, mode="eval"))
        except SyntaxError:
            return None
        used = {node.id: self._page.names.get(node.id) for node in nodes if isinstance(node, ast.Name)}
        return used if all(value is PACKAGE for value in used.values()) else None


class Visit:
    """Answers js/site/python.js. `files` is the folder of the notebooks' own files.

    `post` takes a board's number, and its record, changes and frame. `fetch_puzzles` puts the bank's files
    in place, and says whether it could.
    """

    def __init__(
        self, files: str, post: Callable[[int, str, str, str], None], fetch_puzzles: Callable[[], bool]
    ) -> None:
        self._files, self._post = files, post
        course_index.fetch_puzzles = fetch_puzzles
        self._page: Page | None = None
        self._cells: Cells | None = None
        self._folder = ""
        self._boards: dict[int, Board] = {}
        self._numbers = count(1)
        self._cold = list(_SOON)
        random.seed()  # Or every start from one snapshot would have the same chance.

    def answer(self, request: str) -> str:
        """From JSON, a method's name and its values. To JSON, its `value` or its `error`."""
        method, *values = json.loads(request)
        try:
            return json.dumps({"value": getattr(self, method)(*values)})
        except (Exception, SystemExit) as error:
            plain = type(error) is ValueError
            return json.dumps({"error": str(error) if plain else f"{type(error).__name__}: {error}"})

    def open(self, site: str, notebook: str, cells: Sequence[Cell]) -> None:
        """Leave the last page for another. `site` keeps its saves apart from other sites' on this host."""
        self._cells = None
        self.leave()
        self._folder = os.path.join(self._files, os.path.dirname(notebook))
        os.makedirs(self._folder, exist_ok=True)
        os.chdir(self._folder)
        sys.path.append(self._folder)
        self._page = Page(site + notebook)
        self._cells = Cells(self._page, cells)

    def leave(self) -> None:
        if self._page:
            self._page.close()
            self._boards.clear()
            sys.path.remove(self._folder)
            # Another folder may have its own modules of the same names.
            for name, module in list(sys.modules.items()):
                if str(getattr(module, "__file__", "")).startswith(self._folder):
                    del sys.modules[name]
        self._page = None

    def board(self, cell: int, output: int) -> int:
        """Start one of the boards that a cell shows, and give its number."""
        if self._cells is None:
            raise ValueError("Its page could not be opened.")
        boards = self._cells.boards(cell)
        if output >= len(boards):
            raise ValueError("Its cell did not show a board this time.")
        return self._follow(boards[output])

    def home(self) -> int:
        """Start a board for a page that has none, and give its number."""
        return self._follow(new_board(Board, "home", {}))

    def links_of(self, number: int) -> object:
        return links_of(session_of(self._boards[number]).top)

    def hear(self, number: int, message: object) -> None:
        if board := self._boards.get(number):
            session_of(board).receive(message)

    def catch_up(self) -> None:
        """Its answer says that all earlier requests are answered."""
        if not gc.isenabled():  # The worker turned it off for the start.
            gc.freeze()
            gc.enable()

    def warm_up(self) -> bool:
        """Import one more module that a board will soon want. False when none is left."""
        if self._cold:
            import_module(f"{PACKAGE.__name__}.{self._cold.pop(0)}")
        return bool(self._cold)

    def close(self, number: int) -> None:
        if board := self._boards.pop(number, None):
            session_of(board).flush()
            board.close()

    def _follow(self, board: Board) -> int:
        number = next(self._numbers)
        self._boards[number] = board
        follow(board, partial(self._post, number))
        return number
