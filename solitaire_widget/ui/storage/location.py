"""Which user, notebook and cell a board is made in. Each host tells that in its own way."""

from __future__ import annotations

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

THIS_PAGE = "{page}"
"""Stands for the page's address, until a view has said what that is."""

_UUID = r"-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"


class _Told:
    """What a host that runs the cells itself, or the browser, has said."""

    notebook = path = ""
    cell: tuple[str, object] | None = None


def tell_notebook(name: str) -> None:
    """For a host that runs the cells itself. With "", the notebook is found in the usual ways."""
    _Told.notebook = name


def tell_path(path: object) -> None:
    """Take the path of the notebook that a view is in. Anything but text is ignored."""
    _Told.path = path if isinstance(path, str) else ""


def notebook_in_jupyterlite() -> str:
    """Only the browser knows it. Empty until a view has said, and on any other host."""
    return f"jupyterlite/{_Told.path}" if _Told.path and "pyodide_kernel" in sys.modules else ""


@contextmanager
def running_cell(cell: str) -> Iterator[None]:
    """For a host that runs the cells itself."""
    _Told.cell = cell, object()
    try:
        yield
    finally:
        _Told.cell = None


def user() -> str:
    """On a hub, many people can sign in to one browser at one address."""
    return os.environ.get("JUPYTERHUB_USER", "")


def notebook() -> str:
    if _Told.notebook:
        return _Told.notebook
    main = vars(sys.modules["__main__"])
    if "marimo" in sys.modules and sys.modules["marimo"].running_in_notebook() and main.get("__file__"):
        return str(main["__file__"])
    if "pyodide_kernel" in sys.modules:
        # JupyterLite names no notebook, and all have one address. So no cell takes over another's game.
        return f"jupyterlite/{_cell()[0]}"
    return str(main.get("__vsc_ipynb_file__") or steady(os.environ.get("JPY_SESSION_NAME", "")) or THIS_PAGE)


def steady(name: str) -> str:
    """A notebook's name without the ending that VS Code gives it afresh each time."""
    return re.sub(rf"(?:-jvsc)?(?:{_UUID})+(?=\.ipynb)", "", name)


class _Latest:
    """The last run of a cell to make a board, and how many each call has made in it."""

    run: object = None
    made: Counter[str]


def board_name(call: str) -> str:
    """Tells a new board from others made by the same call. Running its cell again gives the same name."""
    cell, run = _cell()
    # By identity, since two runs of a marimo cell compare equal.
    if run is None or run is not _Latest.run:
        _Latest.run, _Latest.made = run, Counter()
    _Latest.made[call] = number = _Latest.made[call] + 1
    return re.sub(r"[^\w-]", "", cell) + (f"+{number}" if number > 1 else "")


def shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _cell() -> tuple[str, object]:
    """The running cell's id, and something that stands for this run of it."""
    if _Told.cell:
        return _Told.cell
    # marimo has no public way to ask, so if this one goes, its cells simply go unnamed.
    with suppress(KeyError, AttributeError):
        running = sys.modules["marimo._runtime.context.types"].safe_get_context().execution_context
        return str(running.cell_id), running
    if "VOILA_REQUEST_URL" in os.environ:
        return "", "page"  # Voilà names no cell, but runs each only once.
    in_jupyterlite = "pyodide_kernel" in sys.modules
    request = (
        shell().kernel.get_parent() if in_jupyterlite else getattr(shell(), "parent_header", None)
    ) or {}
    about = request.get("metadata") or {}
    cell = about.get("cellId") or (about.get("colab") or {}).get("cell_id") or ""
    # VS Code gives an address, which ends in the cell.
    return str(cell).rpartition("#")[2], request.get("header")
