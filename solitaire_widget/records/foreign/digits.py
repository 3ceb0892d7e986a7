"""The deals of Klondike-Solver and MinimalKlondike: three digits a card, or `???` for an unknown one."""

from __future__ import annotations

import re

from ...core.cards import DECK, KING, UNKNOWN, card_of, is_unknown
from ...core.deal import Deal, columns_of
from ...core.engine import referee_of
from ...core.rules import Rules
from ..source import SEVERAL, Source
from .common import check_fresh

LOOKS = re.compile(r"\s*(?:[0-9]{3}|\?{3})[0-9?\s,]{19}")

_LENGTH = 3 * len(DECK)


def _places(rules: Rules) -> list[tuple[int, int]]:
    """The columns fill row by row."""
    sizes = referee_of(rules).sizes
    return [(column, row) for row in range(max(sizes)) for column, size in enumerate(sizes) if row < size]


def write(deal: Deal, rules: Rules) -> str:
    check_fresh(deal, rules, "digits")
    columns = columns_of(deal)
    cards = [*(columns[column][row] for column, row in _places(rules)), *deal.stock]
    return "".join("???" if is_unknown(card) else f"{card.rank:02}{(card & 3) + 1}" for card in cards) + "\n"


def read(source: Source, rules: Rules) -> Deal:
    if stray := re.search(r"[^0-9?\s,]", source.text):
        raise source.error(stray.start(), f"{stray[0]!r} is not a digit. This deal must be digits alone.")
    # Between spaces, an unknown card may be written as it is anywhere else.
    short = r"(?<![^\s,])\?\??(?![^\s,])"
    digits = re.sub(r"[\s,]", "", re.sub(short, "???", source.text))
    if len(digits) > _LENGTH and len(digits) % _LENGTH == 0:
        raise ValueError(SEVERAL)
    if len(digits) != _LENGTH:
        raise ValueError(f"A deal in digits has {_LENGTH}, three for each card, but this has {len(digits)}.")
    cards = []
    for group in re.finditer(rf"{short}|([\d?])[\s,]*([\d?])[\s,]*([\d?])", source.text):
        if "?" in group[0]:
            if re.search(r"\d", group[0]):
                raise source.error(group.start(), "Write an unknown card as ???, with no digit in it.")
            cards.append(UNKNOWN)
            continue
        rank, suit = int(group[1] + group[2]), int(group[3])
        if not (1 <= rank <= KING and 1 <= suit <= 4):
            cause = f"{rank:02}{suit} is not a card. Write a rank from 01 to 13, then a suit from 1 to 4."
            raise source.error(group.start(), cause)
        cards.append(card_of(rank, suit - 1))
    dealt = dict(zip(_places(rules), cards, strict=False))
    tableau = [
        [dealt[column, row] for row in range(size)] for column, size in enumerate(referee_of(rules).sizes)
    ]
    return Deal(tableau, cards[len(dealt) :])
