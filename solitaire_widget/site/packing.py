"""The package without what a browser never runs, and the two archives in which a site holds it."""

from __future__ import annotations

import ast
import gzip
import io
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path, PurePosixPath

PACKAGE = Path(__file__).parent.parent
_NOT_PYTHONS = (".css", ".js", ".typed")
_ONLY_HERE = ("cli.py", "copying/", "notebooks/", "site/", "ui/export.py", "ui/widget.py")
_BROWSERS = ("site/__init__.py", "site/browser/")
_PUZZLES = "course/*/*.jsonl"


def package_files() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for path in PACKAGE.rglob("*"):
        name = path.relative_to(PACKAGE).as_posix()
        wanted = name.startswith(_BROWSERS) or not name.startswith(_ONLY_HERE)
        stray = path.name.startswith(".") or path.parent.name == "__pycache__"
        if wanted and not stray and path.suffix not in _NOT_PYTHONS and path.is_file():
            data = path.read_bytes()
            files[f"{PACKAGE.name}/{name}"] = stripped(data) if path.suffix == ".py" else data
    return files


def archives(package: Mapping[str, bytes], read: Mapping[str, bytes]) -> dict[str, bytes]:
    """`read` is what the notebooks' boards read. The puzzles are apart, since few first boards need them."""
    puzzles = {name: data for name, data in package.items() if PurePosixPath(name).match(_PUZZLES)}
    rest = {name: data for name, data in {**package, **read}.items() if name not in puzzles}
    # Hundreds of small files pack a fifth tighter as one stream. Some hosts would unpack a file called .gz.
    python = gzip.compress(zipped(rest, zipfile.ZIP_STORED), mtime=0)
    return {"python.bin": python, "puzzles.zip": zipped(puzzles)}


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files give the same bytes, whenever they were written."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, files[name], method, compresslevel=9)
    return buffer.getvalue()


@cache
def stripped(source: bytes) -> bytes:
    """With no comments, docstrings or functions' types, since a browser must download and compile it.

    A class's annotations stay: they are fields.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [part for part in node.body if not _is_words(part)] or [ast.Pass()]
    return ast.unparse(tree).encode()


def _is_words(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
