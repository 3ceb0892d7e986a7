"""Small pieces of English that sentences about cards are built from."""

from __future__ import annotations

import re
from collections.abc import Iterable

from .cards import RANK_NAMES, parse_card

_LABEL = re.compile(r"(?<!\w)(?:10|[2-9JQKA])[♣♦♥♠]")


def rank_word(rank: int) -> str:
    """`7`, `10`, `jack`."""
    return str(rank) if 2 <= rank <= 10 else RANK_NAMES[rank]


def a_rank(rank: int) -> str:
    """`a 7`, `an 8`, `an ace`."""
    return ("an " if rank in (1, 8) else "a ") + rank_word(rank)


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`, `3 passes`."""
    ending = "" if number == 1 else "es" if noun.endswith(("s", "x")) else "s"
    return f"{number} {noun}{ending}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    words = list(items)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def shown(text: str) -> str:
    """A piece of text, short enough to quote in an error."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def spoken(text: str) -> str:
    """`text` with each `10♦` as `ten of diamonds`, which screen readers say properly."""
    return _LABEL.sub(lambda found: parse_card(found[0]).name, text)


def check_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {value!r}.")
    return value.strip()
