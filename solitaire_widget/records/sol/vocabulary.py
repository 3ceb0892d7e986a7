"""The tags that mean something in a game's records. Every other name is the user's own."""

from __future__ import annotations

import re
from dataclasses import fields
from functools import cache

from ...core.cards import CARD_PATTERN
from ...core.engine import referee_of
from ...core.rules import Rules
from ...games import FIRST_GAMES
from .syntax import key_of

PILES = ("stock", "waste", "cleared")
NOTE_TAGS = ("arrows", "arrow", "highlights", "highlight", "ask", "reply", "otherwise", "outlook", "cursor")

_YES_OR_NO = "yes|no|true|false|on|off"
_NUMBER = r"\d+|one|two|three|unlimited|none"


class Vocabulary:
    """Tags by their keys. Each game has its own, so a new game takes no name from another's records."""

    def __init__(self, games: tuple[type[Rules], ...], piles: tuple[str, ...] = ()) -> None:
        options = [field for game in games for field in fields(game)]
        self.options = {key_of(field.name): field.name for field in options}
        self.own_piles = {key_of(name): name for name in piles}
        self.deal = ("tableau", *PILES, "hidden", "redeals", *self.own_piles)
        self.settings = ("version", "game", "auto", "seed", "pysolfc", *self.deal, *self.options)
        self.known = (*self.settings, *NOTE_TAGS)
        self.defaulted = ("auto", "hidden", "redeals", *self.options)
        """The settings whose loss gives another game, and no error."""
        self.other_names: dict[str, tuple[str, ...]] = {"redeals": ("redeal",)}
        self._values = {
            **dict.fromkeys(("version", "seed", "redeals"), _NUMBER),
            **dict.fromkeys(("tableau", *PILES, *self.own_piles), rf"[-/\s]*{CARD_PATTERN}.*"),
            "auto": _YES_OR_NO,
            "game": "|".join(re.escape(game.name) for game in games),
            "hidden": r"\d+(?:[\s,/]+\d+)+",
            "pysolfc": r"(?:ms)?\d[-\d, ]*",
        }
        for field in options:
            key = key_of(field.name)
            usual = _YES_OR_NO if isinstance(field.default, bool) else _NUMBER
            self._values[key] = field.metadata.get("values", usual)
            self.other_names[key] = (*self.other_names.get(key, ()), *field.metadata.get("other_names", ()))

    def fits(self, key: str, value: str) -> bool:
        """Whether a tag of ours could have this value."""
        return re.fullmatch(self._values.get(key, ".*"), value, re.IGNORECASE | re.DOTALL) is not None


COMMON = Vocabulary(FIRST_GAMES)
"""What every game's records reserve."""


@cache
def vocabulary_of(rules: Rules | None) -> Vocabulary:
    return Vocabulary((*FIRST_GAMES, type(rules)), referee_of(rules).piles) if rules else COMMON
