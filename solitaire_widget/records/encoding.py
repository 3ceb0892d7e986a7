"""A file's bytes as text. What might come out garbled is refused, with its place."""

from __future__ import annotations

import codecs
import re

from .source import MOST_BYTES, MOST_CHARACTERS, TOO_LONG, RecordError, Source

# UTF-32 first: its little-endian mark starts with UTF-16's.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8",
}
_DOCUMENTS = {
    ("{\\rtf",): "rich text (RTF)",
    ("%pdf-",): "a PDF",
    ("pk\x03\x04",): "a zip file or an office document",
    ("<!doctype html", "<html"): "a web page",
}
# Characters that Windows-1252 text is most unlikely to spell by chance, as it does spell U+07D3 with `ß“`.
_SURELY_UTF8 = re.compile("[\xa0-\u017f\u0390-\u045f\u2000-\u27bf\U0001f000-\U0001faff]|[\u0180-\ud7ff]{2}")
# What other alphabets and code pages look like in Windows-1252: a word of accents, or a sign inside a word.
_GARBLED = re.compile(r"(?:([\xc0-\xff])(?!\1)[\x80-\xbf]?){5}|(?<=[a-z])[ŽÕ‚ƒ‡ˆ‰¤¥¦¨¯³¹¿](?=[a-z])")
_UNKNOWN = "This is not text in UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8."


def source_of(data: str | bytes) -> Source:
    """Text or a file's bytes, with plain line ends and no byte order mark."""
    if len(data) > MOST_BYTES:
        raise RecordError(TOO_LONG)
    opening = (data[:40] if isinstance(data, str) else data[:40].decode(errors="replace")).lower()
    for starts, kind in _DOCUMENTS.items():
        if opening.lstrip("\ufeff \r\n").startswith(starts):
            raise RecordError(f"This is {kind}, not plain text. Save the game as a plain text file.")
    source = _plain(data if isinstance(data, str) else _decode(data))
    if len(source.text) > MOST_CHARACTERS:
        raise RecordError(TOO_LONG)
    if "\0" in source.text:
        raise source.error(source.text.index("\0"), "This is not plain text. Save the file as text.")
    return source


def _plain(text: str) -> Source:
    # DOS tools end a file with Ctrl+Z.
    return Source(text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n"))


def _decode(data: bytes) -> str:
    encoding = next((name for marks, name in _MARKS.items() if data.startswith(marks)), None)
    # Every format starts with an ASCII character, which in UTF-16 has one zero byte.
    if encoding is None and 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        at = error.start
    if encoding not in (None, "utf-8"):
        raise _fault(data, encoding, at, _UNKNOWN)
    if encoding or _SURELY_UTF8.search(data.decode(errors="replace")):
        cause = (
            f"This file is in UTF-8, but the byte 0x{data[at]:02X} here is not. "
            "Type this character again, and save the file as UTF-8."
        )
        raise _fault(data, "utf-8", at, cause)
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError as error:
        raise _fault(data, "cp1252", error.start, _UNKNOWN) from None
    if garbled := _GARBLED.search(text):
        raise _fault(data, "cp1252", garbled.start(), _UNKNOWN)
    return text


def _fault(data: bytes, encoding: str, at: int, cause: str) -> RecordError:
    before = _plain(data[:at].decode(encoding, "replace"))
    return _plain(data.decode(encoding, "replace")).error(len(before.text), cause)
