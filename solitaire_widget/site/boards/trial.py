"""Finding out which boards can run in a browser, by trying them."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..faults import Fault
from ..privacy.folder import Folder
from ..reading import Notebook
from ..running import CELL_SECONDS
from .needs import Needs

_FULL_PATH = re.compile(r"(?<![\w.])(?:[A-Z]:)?[/\\].*[/\\]")


@dataclass
class Live:
    """What a page runs in the browser.

    `cells` are by number, in order. `stills` says why a cell's boards stay pictures. `files` are those read,
    and `listed` the folders that were looked into.
    """

    cells: dict[int, dict[str, str]] = field(default_factory=dict)
    stills: dict[int, str] = field(default_factory=dict)
    files: set[str] = field(default_factory=set)
    listed: set[str] = field(default_factory=set)
    faults: list[Fault] = field(default_factory=list)


def try_boards(notebook: Notebook, boards: dict[int, int], folder: Folder, package: Path) -> Live:
    """`boards` counts each cell's boards, by its number. `package` holds what a browser gets."""
    if not boards:
        return Live()
    where = (folder.root / notebook.name).parent
    needs = Needs(notebook.cells, {path.stem for path in where.iterdir() if _is_module(path)})
    ids = {cell.number: cell.id for cell in notebook.cells}

    def attempt(numbers: list[int]) -> Live:
        cells = {number: {"id": ids[number], "code": code} for number, code in needs.code(numbers).items()}
        wanted = {number: boards[number] for number in numbers}
        live = _run(notebook.name, cells, wanted, folder.root, folder.closed, package)
        for name in sorted(live.files):
            if objection := folder.objection(name):
                cause = f"It opens {name}, which was not published: it {objection}"
                return Live(faults=[Fault(notebook.name, numbers[-1], cause)])
        if live.faults or not (live.files or live.listed):
            return live
        # Again elsewhere, with only the files that will be published. A full path works only here.
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch).resolve()
            for name in (notebook.name, *live.files):
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
            for name in live.files:
                shutil.copyfile(folder.root / name, copy / name)
            live.faults = _run(notebook.name, cells, wanted, copy, (), package).faults
        if live.listed:
            note = "(a site has only the files that a board opens, and not those that it lists)"
            live.faults = [fault._replace(cause=f"{fault.cause} {note}") for fault in live.faults]
        return live

    live, faults = attempt(list(boards)), {}
    if live.faults:
        # One at a time, since a board that fails must not take the others with it.
        live, working = Live(), list[int]()
        for number in boards:
            if (tried := attempt([*working, number])).faults:
                faults[number] = tried.faults[0]
            else:
                live, working = tried, [*working, number]
    for name in (name for listed in live.listed for name in _games_in(folder.root, listed)):
        folder.leave_out(name, "A board lists its folder, but does not open it.")
    for number, (_, culprit, cause) in faults.items():
        # The page is public, and where its author keeps their files is not.
        live.stills[number] = _FULL_PATH.sub("…/", cause)
        who = "It" if culprit == number else f"It needs cell {culprit}, which"
        words = f"{who} cannot run in a browser, so its board stays a picture. {cause}"
        live.faults.append(Fault(notebook.name, number, words))
    return live


def _games_in(root: Path, listed: str) -> list[str]:
    return [path.relative_to(root).as_posix() for path in (root / listed).glob("[!.]*.sol")]


def _is_module(path: Path) -> bool:
    return path.suffix == ".py" or any(path.glob("*.py"))


def _run(
    name: str,
    cells: dict[int, dict[str, str]],
    boards: dict[int, int],
    folder: Path,
    closed: Collection[str],
    package: Path,
) -> Live:
    """Its fault, if it has one, is that of the first cell that failed."""
    request = {
        "notebook": name,
        "cells": list(cells.values()),
        "folder": str(folder),
        "closed": [str(folder / each) for each in closed],
        "package": str(package),
    }
    counts, error, read = _ask(request, (folder / name).parent)
    made = dict(zip(cells, counts, strict=False))
    for number in sorted({*cells, *boards}):
        if number in cells and number not in made:
            return Live(faults=[Fault(name, number, error)])
        if number in boards and made.get(number) != boards[number]:
            return Live(faults=[Fault(name, number, "It is shown in a way that needs Jupyter")])
    within = {Path(path).relative_to(folder).as_posix() for path in read if Path(path).is_relative_to(folder)}
    files = {each for each in within if (folder / each).is_file()}
    return Live(cells, files=files, listed={each for each in within if (folder / each).is_dir()})


def _ask(request: Mapping[str, object], where: Path) -> tuple[list[int], str, list[str]]:
    """How many boards each cell showed, up to the first that failed; its error; and what was read."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "answer.json")
        command = [sys.executable, "-I", "-S", "-X", "utf8", str(Path(__file__).with_name("stand_in.py"))]
        asked = json.dumps({**request, "answer": str(file)}).encode()
        try:
            done = subprocess.run(command, input=asked, cwd=where, capture_output=True, timeout=CELL_SECONDS)
        except subprocess.TimeoutExpired:
            return [], f"It ran for {CELL_SECONDS} s", []
        if not file.exists():
            last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            return [], last_words or "Python stopped", []
        answer = json.loads(file.read_bytes())
    return answer["boards"], answer["error"], answer["read"]
