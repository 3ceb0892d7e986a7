"""Reading a game in any format, out of what surrounds it: a title, an e-mail's reply marks, a code fence.

Lines are emptied and never removed, so that errors still point into the file as it was typed.
"""

from __future__ import annotations

import re
from dataclasses import replace

from ..core.cards import CARD_PATTERN
from ..core.engine import referee_of
from ..core.game import Game
from ..core.rules import Rules
from ..games import MENU
from .card_list import read_card_list
from .encoding import source_of
from .foreign import digits, open_table, pysol, solution, solvitaire
from .foreign.common import check_rules, rules_in, without_remarks
from .sol.header import notation_in
from .sol.reader import read_record
from .sol.vocabulary import COMMON
from .source import SEVERAL, RecordError, Source

_LONGEST_LIST = 100_000
_BARE = (re.compile(r"\s*[\[{]"), pysol.LOOKS, pysol.NUMBER, digits.LOOKS, solvitaire.LOOKS)
_SIGNS = "".join(re.escape(sign) for sign, _ in referee_of(MENU[0]).notation.signs)
_MOVE = rf"(?:\d+[.)][ ]*)?{CARD_PATTERN}[ ]?[-–=>→+{_SIGNS}]"
# A line that starts some format, or a tag anywhere. A move or half a tag is never a title.
_START = re.compile(
    rf"""^(?:[^\S\n]|[>\u200b\ufeff])*(?:[\[{{]|talon\s*:|[0-9]{{3}}[0-9?\ ,]{{19}}|{_MOVE})
    | \[\ *(?:(?:{"|".join(COMMON.settings)})\b|\w+\ *["“]) | ^[^\[\n]*["”]\]""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_LABELLED_DIGITS = re.compile(r"^[^\n:=]{1,40}[:=][^\S\n]*([0-9]{3}[0-9? ,]{19})", re.MULTILINE)
_PLAIN_LABEL = re.compile(r"^[^\S\n]*(?:deal|deck|game|cards) ?[:=]\s*\Z", re.IGNORECASE | re.MULTILINE)
_REPLY_MARKS = re.compile(r"^[ \t]*>(?:[ \t]*>)* ?", re.MULTILINE)
_FENCE = re.compile(r"(```+|~~~+)[\w.]*")


def read_game(data: str | bytes, rules: Rules | None, encoding: str | None) -> Game:
    typed = source_of(data, encoding)
    if not isinstance(rules, Rules | None):
        raise TypeError(f"rules must be a game's rules, such as Klondike(draw=3), not {rules!r}.")
    solved = solution.read(typed, rules, _read) if len(typed.text) <= _LONGEST_LIST else None
    return solved or _read(typed, rules)


def _read(typed: Source, rules: Rules | None) -> Game:
    if len(typed.text) <= _LONGEST_LIST and (
        game := open_table.read(typed, rules) or read_card_list(typed, rules)
    ):
        return game
    source = _unwrapped(typed, rules)
    start = len(source.text) - len(source.text.lstrip())
    if start == len(source.text):
        raise RecordError("There is nothing to read: the text is empty.")
    if any(several.match(source.text) for several in (pysol.SEVERAL_NUMBERS, solvitaire.SEVERAL_DEALS)):
        raise source.error(start, SEVERAL)
    number = pysol.NUMBER.match(source.text)
    readers = (("pysol", pysol.LOOKS, pysol.read), ("digits", digits.LOOKS, digits.read))
    format, read = next(
        ((name, read) for name, looks, read in readers if looks.match(source.text)), ("", None)
    )
    if number or read:
        with source.blame(start):
            held = rules_in("pysol" if number else format, source.heading)
            check_rules(rules := rules or held[0], held)
            if read and not number:
                deal = read(without_remarks(source), rules)
            else:
                deal = pysol.numbered_deal(source.text, rules)
            game = Game(rules, deal=deal)
    elif solvitaire.LOOKS.match(source.text):
        with source.blame(start):
            game = solvitaire.read(without_remarks(source), rules)
    else:
        return read_record(source, rules)
    if title := source.title or (number and f"PySolFC game {number[1]}"):
        game.tags["Title"] = title
    return game


def _unwrapped(source: Source, rules: Rules | None) -> Source:
    """The game alone. Any lines just above it are kept as the `heading`."""
    text = source.text
    if not _bare(text):
        text = _unquoted(text, rules)
    if not _bare(text):
        text = _unfenced(text)
    at = 0 if _bare(text) else _after_label(text) or _start(text) or _number_start(text)
    heading = _PLAIN_LABEL.sub("", text[:at])
    return replace(source, text=_emptied(text[:at]) + text[at:], typed=source.text, heading=heading)


def _bare(text: str) -> bool:
    return any(looks.match(text) for looks in _BARE)


def _start(text: str) -> int:
    found = _START.search(text)
    return found.start() if found else 0


def _after_label(text: str) -> int:
    """Where a deal in digits starts, if a label stands before it on its line."""
    found = _LABELLED_DIGITS.search(text)
    return found.start(1) if found and not _START.search(text, 0, found.start(1)) else 0


def _number_start(text: str) -> int:
    """Where a game number stands, under lines that all begin with #."""
    above, _, last = text.rstrip().rpartition("\n")
    headed = all(line.startswith("#") for line in map(str.strip, above.split("\n")) if line)
    return len(above) if headed and pysol.NUMBER.match(last) else 0


def _emptied(text: str) -> str:
    return "\n" * text.count("\n")


def _unquoted(text: str, rules: Rules | None) -> str:
    """The quoted part of an e-mail, if the game is in it."""
    if not _REPLY_MARKS.match(text, text.rfind("\n", 0, _start(text)) + 1):
        return text
    marks = list(_REPLY_MARKS.finditer(text))
    first, last = marks[0].start(), marks[-1].start()
    last_line, end, after = text[last:].partition("\n")
    quote = _REPLY_MARKS.sub("", text[first:last] + last_line)
    words = notation_in(Source(quote[_start(quote) :]), rules).words
    moves = "|".join([*map(re.escape, words), CARD_PATTERN])
    more_game = re.match(rf"\s*(?:[\[{{(<\d]|(?:{moves})(?!\w))", after, re.IGNORECASE)
    return _emptied(text[:first]) + quote + (end + after if more_game else "")


def _unfenced(text: str) -> str:
    """What is inside a code fence, if the game is."""
    start = _start(text)
    fences = list(_FENCE.finditer(text, 0, start or len(text)))
    if not fences:
        return text
    opening = fences[-1 if start else 0]
    # The last fence closes it, since a comment may hold one too.
    closing = text.rfind(opening[1], opening.end())
    return _emptied(text[: opening.end()]) + text[opening.end() : closing if closing >= 0 else None]
