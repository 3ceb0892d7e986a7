"""Running a notebook's cells with no IPython, and its boards with no widget behind them."""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from ...ui.boards import BaseBoard, model_texts, session_of
from ...ui.session.panel import Button, Panel
from ...ui.session.screen import Screen
from ...ui.session.session import Session, Update
from ...ui.storage import location

PACKAGE = sys.modules[__name__.partition(".")[0]]
Listener = Callable[[str, str, str], None]


class Board(BaseBoard):
    """A live table for a game, on a site's page. Change `game`, or move in it, and the board follows."""

    _open: ClassVar[list[Board]] = []
    _listeners: tuple[Listener, ...] = ()
    _latest: Update

    def _begin(self, route: str, given: dict[str, Any], **options: Any) -> None:
        self._session = Session(self._show, with_share)
        super()._begin(route, given)
        self._open.append(self)

    @property
    def status(self) -> str:
        return self._latest.status

    def close(self) -> None:
        self._listeners = ()
        if self in self._open:
            self._open.remove(self)
        super().close()

    def _show(self, update: Update) -> None:
        self._latest = update
        for listener in self._listeners:
            listener(*model_texts(update).values())


def follow(board: Board, listener: Listener) -> None:
    """Give `listener` the record, the changes and the frame, now and at each change."""
    session_of(board).flush()
    board._listeners += (listener,)  # noqa: SLF001
    listener(*model_texts(board._latest).values())  # noqa: SLF001


def with_share(screen: Screen, panel: Panel) -> Panel:
    """The page answers the button, since only it has the address and the clipboard."""
    if not screen.shareable:
        return panel
    return panel.with_in_menu("share", Button("share", "Share", lambda: None))


def links_of(screen: Screen) -> list[dict[str, str]]:
    """What Share lists, each with the fragment of its address."""
    from ...records.link import Shared, write_link  # A first board has no need of it.

    return [
        {
            "label": label,
            "about": about,
            "fragment": to and f"/{to}" if isinstance(to, str) else write_link(Shared(to, is_puzzle)),
        }
        for label, about, to, is_puzzle in screen.links()
    ]


class Page:
    """One notebook's names and boards. Until it is closed, every board made is a site's, and is this page's.

    `notebook` names the boards' saves.
    """

    def __init__(self, notebook: str) -> None:
        self.names: dict[str, Any] = {"__name__": "__main__", "display": self._display}
        self._shown: list[Board] = []
        location.tell_notebook(notebook)
        vars(PACKAGE)["Board"] = Board

    def run(self, cell: Mapping[str, str], names: dict[str, Any] | None = None) -> list[Board]:
        """Run a cell, given as its `id` and `code`, and give the boards that it shows, in order.

        What the cell raises is raised. `names` stands in for the page's own.
        """
        names = self.names if names is None else names
        code, file = cell["code"], f"<cell {cell['id']}>"
        tree = ast.parse(code, file)
        # As in Jupyter, the last expression is shown, unless a semicolon follows it.
        last = tree.body[-1] if tree.body and not code.rstrip().endswith(";") else None
        self._shown = []
        with location.running_cell(cell["id"]):
            if isinstance(last, ast.Expr):
                tree.body.pop()
                exec(compile(tree, file, "exec", dont_inherit=True), names)
                value = ast.Expression(last.value)
                self._display(eval(compile(value, file, "eval", dont_inherit=True), names))
            else:
                exec(compile(tree, file, "exec", dont_inherit=True), names)
        return list(self._shown)

    def close(self) -> None:
        """Close every board, whether or not a cell showed it."""
        for board in list(Board._open):  # noqa: SLF001
            board.close()
        location.tell_notebook("")
        vars(PACKAGE).pop("Board", None)

    def _display(self, *values: object, **_: object) -> None:
        self._shown += [value for value in values if isinstance(value, Board)]
