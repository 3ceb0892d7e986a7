"""Telling a mistyped tag of ours from a tag of the user's own, by its name and by its value."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields
from difflib import get_close_matches

from ...core.cards import CARD_PATTERN
from ...games import GAMES
from .syntax import key_of

OPTIONS = {key_of(field.name): field.name for kind in GAMES.values() for field in fields(kind)}
PILES = ("stock", "waste", "cleared")
DEAL = ("tableau", *PILES, "hidden", "redeals")
SETTINGS = ("version", "game", "auto", "seed", "pysolfc", *DEAL, *OPTIONS)
NOTE_TAGS = ("arrows", "arrow", "highlights", "highlight", "ask", "reply", "otherwise", "outlook", "cursor")

_KNOWN = (*SETTINGS, *NOTE_TAGS)
# The settings whose loss gives another game, and no error.
_DEFAULTED = ("auto", "hidden", "redeals", *OPTIONS)
_OTHER_NAMES = {"draw": ("turn", "flip"), "passes": ("pass",), "redeals": ("redeal",)}
_YES_OR_NO = "yes|no|true|false|on|off"
_NUMBER = r"\d+|one|two|three|unlimited|none"
_VALUES = {
    **dict.fromkeys(("version", "seed", "redeals", "passes"), _NUMBER),
    **dict.fromkeys(("auto", "takeback"), _YES_OR_NO),
    **dict.fromkeys(("tableau", *PILES), rf"[-/\s]*{CARD_PATTERN}.*"),
    "game": "|".join(GAMES),
    "draw": "(?:1|3|one|three)(?: cards?)?",
    "hidden": r"\d+(?:[\s,/]+\d+)+",
    "pysolfc": r"(?:ms)?\d[-\d, ]*",
}
# Everyday words that happen to be one letter from a tag.
_HONEST = re.compile("[tmcb]ask|ash|ark|asked|name|speed|seen|feed|need|replay|narrow|harrow|barrow|passed")


def alike(key: str) -> str | None:
    """The tag of ours that `key` is, or is very like. Such a name has always been written in quotes."""
    if len(key) > 20:
        return None
    found = get_close_matches(key, _KNOWN, 1, 0.85) or [
        name for name in _KNOWN if sorted(name) == sorted(key)
    ]
    return found[0] if found else None


def misspelt(key: str) -> list[str]:
    """The tags of ours that `key` could be a slip of the fingers for."""
    if not key or _HONEST.fullmatch(key):
        return []
    nearest = alike(key)
    return [name for name in _KNOWN if name == nearest or _one_letter_apart(key, name)]


def reworded(key: str) -> list[str]:
    """The settings that `key` could be another name for, as DrawCount is for Draw."""
    return [name for name in _DEFAULTED if name in key or key in _OTHER_NAMES.get(name, ())]


def meant(key: str, value: str, given: Mapping[str, str], options: list[str]) -> str | None:
    """The tag that this one was probably meant to be, beside the settings `given` and the game's options."""
    # [Draw3] has its value in its name.
    value = value or key.lstrip("abcdefghijklmnopqrstuvwxyz")
    slips = misspelt(key)
    for name in (*slips, *reworded(key)):
        if (name in OPTIONS and name not in options) or not fits(name, value):
            continue
        if name not in given or (name in slips and name in _DEFAULTED and given[name] != value):
            return name
    return None


def fits(name: str, value: str) -> bool:
    """Whether a tag of ours could have this value."""
    return re.fullmatch(_VALUES.get(name, ".*"), value, re.IGNORECASE | re.DOTALL) is not None


def _one_letter_apart(one: str, other: str) -> bool:
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    return one[1:] in (other[1:], other) or one == other[1:]
