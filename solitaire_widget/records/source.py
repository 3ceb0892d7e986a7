"""The text being read: its encoding, its limits, and errors that point into it."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

MOST_CHARACTERS = 5_000_000
MOST_BYTES = 4 * MOST_CHARACTERS + 4
MOST_MOVES = 100_000
MOST_NESTING = 10_000

TOO_LONG = f"A record can have at most {MOST_CHARACTERS:,} characters."
TOO_MANY_MOVES = f"A record can have at most {MOST_MOVES:,} moves."
TOO_DEEP = f"Variations can be nested at most {MOST_NESTING:,} deep."

# UTF-32 first: its little-endian mark starts with UTF-16's.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8",
}
# Text copied from a chat or a Markdown page.
_FENCED = re.compile(r"(\s*)```[\w.]*(.*)```", re.DOTALL)


class RecordError(ValueError):
    """Text that cannot be read as a game. `line` and `column` count from 1, and `cause` says why."""

    def __init__(self, cause: str, line: int = 1, column: int = 1) -> None:
        super().__init__(cause, line, column)
        self.cause, self.line, self.column = cause, line, column

    def __str__(self) -> str:
        return f"Line {self.line}, column {self.column}: {self.cause}"


class NewerVersion(RecordError):
    """A record in a later version of the format than this package knows."""


@dataclass(frozen=True)
class Source:
    text: str

    def error(self, at: int, cause: str, kind: type[RecordError] = RecordError) -> RecordError:
        """An error at an offset into the text."""
        return kind(cause, self.text.count("\n", 0, at) + 1, at - self.text.rfind("\n", 0, at))

    @contextmanager
    def blame(self, at: int) -> Iterator[None]:
        """Give any ValueError from the block this place in the text."""
        try:
            yield
        except RecordError:
            raise
        except ValueError as error:
            raise self.error(at, str(error)) from None


def source_of(data: str | bytes) -> Source:
    """Text or a file's bytes, with plain line ends, no byte order mark and no code fence."""
    if len(data) > MOST_BYTES:
        raise RecordError(TOO_LONG)
    source = _plain(data if isinstance(data, str) else _decode(data))
    if len(source.text) > MOST_CHARACTERS:
        raise RecordError(TOO_LONG)
    if "\0" in source.text:
        raise source.error(source.text.index("\0"), "This is not plain text. Save the file as text.")
    fenced = _FENCED.fullmatch(source.text.rstrip())
    return Source(fenced[1] + fenced[2]) if fenced else source


def _plain(text: str) -> Source:
    # DOS tools end a file with Ctrl+Z.
    return Source(text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n"))


def _decode(data: bytes) -> str:
    encoding = next((name for marks, name in _MARKS.items() if data.startswith(marks)), None)
    # Every format starts with an ASCII character, which in UTF-16 has one zero byte.
    if encoding is None and 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        try:
            return data.decode(encoding or "utf-8")
        except UnicodeDecodeError:
            if encoding:
                raise
            return data.decode("cp1252")
    except UnicodeDecodeError as error:
        before = _plain(data[: error.start].decode(encoding or "cp1252", "replace"))
        raise before.error(
            len(before.text), "This is not text in UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8."
        ) from None
