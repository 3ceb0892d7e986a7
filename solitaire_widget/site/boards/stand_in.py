"""A script that runs cells with what a browser has: the standard library, the package, an author's folder.

It reads a request as JSON, and writes the answer to the file that this names.
"""

import builtins
import importlib
import json
import os
import random
import sys
import threading
from collections.abc import Callable
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

# Those that Pyodide leaves out, and those that its version of Python does not have.
_ABSENT = {"test", *sys.stdlib_module_names} - {
    *Path(__file__).with_name("pyodide_modules.txt").read_text("ascii").split()
}
_IMPOSSIBLE = {
    "os.fork": "start a program",
    "os.system": "start a program",
    "subprocess.Popen": "start a program",
    "socket.connect": "open a connection",
    "socket.getaddrinfo": "open a connection",
}


class _Watch:
    """Notes the author's files that cells read, and refuses what a browser could not do."""

    def __init__(self, folder: str, closed: list[str], python: list[str]) -> None:
        self.read: set[str] = set()
        self.on = False
        self._written: set[str] = set()
        self._folder = os.path.join(folder, "")
        self._closed = closed
        self._python = tuple(os.path.join(os.path.abspath(path), "") for path in python)

    def __call__(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self.on:
            return
        if event in _IMPOSSIBLE:
            raise RuntimeError(f"A browser cannot {_IMPOSSIBLE[event]}")
        if event not in ("open", "os.listdir", "os.scandir") or isinstance(arguments[0], int):
            return
        given = os.fsdecode(arguments[0] or ".")
        path = os.path.abspath(given)
        if os.path.join(path, "").startswith(self._python):
            return
        if event != "open":
            # A search of all folders passes over those that a site never has.
            hidden = path.startswith(self._folder) and os.path.basename(path).startswith(".")
            if hidden or path in self._closed:
                raise PermissionError(f"{given} is hidden, or is a folder of hand-ins")
            if not sys._getframe(1).f_code.co_filename.startswith("<frozen importlib"):  # noqa: SLF001
                self.read.add(path)
        elif arguments[2] & (os.O_WRONLY | os.O_RDWR):
            self._written.add(path)
        elif os.path.isfile(path):
            if not path.startswith(self._folder) and path not in self._written:
                raise RuntimeError(f"{given} is not a path from the notebook to a file in its folder")
            self.read.add(source_from_cache(path) if f"__pycache__{os.sep}" in path else path)


def _as_in_pyodide(real: Callable[..., Any]) -> Callable[..., Any]:
    """For a function that imports. This Python's own library may still need what Pyodide's does not."""

    def checked(name: str, *args: Any, **options: Any) -> Any:
        importer = str(sys._getframe(1).f_globals.get("__name__")).partition(".")[0]  # noqa: SLF001
        relative = len(args) > 3 and args[3]
        if (
            (top := name.partition(".")[0]) in _ABSENT
            and not relative
            and importer not in sys.stdlib_module_names
        ):
            raise ModuleNotFoundError(f"The browser's Python has no module named {top!r}", name=top)
        return real(name, *args, **options)

    return checked


def _no_thread(_: object) -> None:
    raise RuntimeError("A browser cannot start a thread")


def _main() -> None:
    request = json.load(sys.stdin)
    sys.path.insert(0, request["package"])
    watch = _Watch(request["folder"], request["closed"], sys.path)
    builtins.__import__ = _as_in_pyodide(builtins.__import__)
    importlib.import_module = _as_in_pyodide(importlib.import_module)
    # Not every Python tells an audit hook of a new thread.
    threading.Thread.start = _no_thread  # type: ignore[method-assign,assignment]

    from solitaire_widget.site.browser.page import Page

    page = Page(request["notebook"])
    sys.path.append(os.getcwd())
    sys.addaudithook(watch)
    answer: dict[str, Any] = {"boards": [], "error": ""}
    # So that a board which picks a file by chance publishes the same one at each build.
    random.seed(7)
    watch.on = True
    try:
        for cell in request["cells"]:
            answer["boards"].append(len(page.run(cell)))
    except BaseException as error:
        answer["error"] = f"{type(error).__name__}: {error}"
    watch.on = False
    with open(request["answer"], "w", encoding="utf-8") as file:
        json.dump({**answer, "read": sorted(watch.read)}, file)


if __name__ == "__main__":
    _main()
