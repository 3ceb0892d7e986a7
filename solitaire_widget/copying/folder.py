"""Bringing a folder up to date with the course, never over the learner's own work.

A copy carries its own fingerprint in its metadata, so a release has nothing to record.
"""

from __future__ import annotations

import hashlib
import json
import os
from collections import defaultdict
from importlib.resources import files
from pathlib import Path
from typing import Any

from ..records.files import write_safely
from .pictures import add_pictures

_AFRESH = "To get the new one, rename or delete yours, and run this command again."
_WORDS = {
    "refreshed": "Brought up to date, as you had not edited them: {}.",
    "edited": f"Edited by you, so left alone: {{}}. {_AFRESH}",
    "unreadable": f"Not readable as a notebook, so left alone: {{}}. {_AFRESH}",
    "link": f"A link to another file, so left alone: {{}}. {_AFRESH}",
    "locked": f"Out of date, but not writable, so left alone: {{}}. {_AFRESH}",
}
_Notebook = dict[str, Any]
_STAMP = "solitaire_widget_copy"


def course() -> Path:
    # A wheel carries the notebooks inside the package; a checkout has them beside it.
    package = Path(__file__).parent.parent
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"


def copy_course(folder: Path) -> str:
    """Say what was done. Raises OSError if a notebook that the folder lacks cannot be written."""
    folder.mkdir(parents=True, exist_ok=True)
    names = defaultdict(list)
    for file in sorted(course().glob("*.ipynb")):
        names[_update(folder / file.name, json.loads(file.read_bytes()))].append(file.name)
    lines = [words.format(", ".join(names[outcome])) for outcome, words in _WORDS.items() if names[outcome]]
    return "\n".join([f"The course is in {folder}.", *lines])


def _update(target: Path, new: _Notebook) -> str:
    """One of the outcomes in `_WORDS`, or none if there is nothing to say."""
    if target.is_symlink():
        return "link"
    if not target.exists():
        _write(target, new)
        return ""
    try:
        old = json.loads(target.read_bytes() if target.is_file() else "")
        # With the stamp too, since there is nothing newer for someone who edited today's notebook.
        if fingerprint(target.name, new) in (fingerprint(target.name, old), _stamp_of(old)):
            return ""
    except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return "unreadable"
    unstamped = files(__package__).joinpath("unstamped.txt").read_text("utf-8").splitlines()
    if fingerprint(target.name, old) not in (_stamp_of(old), *unstamped):
        return "edited"
    if not (target.stat().st_mode & 0o200 and os.access(target.parent, os.W_OK)):
        return "locked"
    # The kernel that they chose may be the only one that has this package.
    if kernel := old.get("metadata", {}).get("kernelspec"):
        new["metadata"]["kernelspec"] = kernel
    _write(target, new)
    return "refreshed"


def _write(target: Path, notebook: _Notebook) -> None:
    notebook["metadata"][_STAMP] = fingerprint(target.name, notebook)
    add_pictures(notebook)
    # Whole or not at all, since half a file would be taken for the learner's own next time.
    write_safely((json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode(), target)


def fingerprint(name: str, notebook: _Notebook) -> str:
    """Of the file's name and its cells' text. Running a notebook can add an empty cell, which is no edit."""
    cells = [(cell["cell_type"], "".join(cell["source"]).strip().splitlines()) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps([name, [cell for cell in cells if cell[1]]]).encode()).hexdigest()[:16]


def _stamp_of(notebook: _Notebook) -> object:
    return notebook.get("metadata", {}).get(_STAMP)
