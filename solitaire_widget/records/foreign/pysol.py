"""PySolFC's deals: its game numbers, and the text that fc-solve and pysol-cards print for them."""

from __future__ import annotations

import re

from ...core.cards import Card, card_or_unknown
from ...core.deal import Deal
from ...core.rules import Rules
from ...core.words import shown
from ..source import SEVERAL, Source
from . import open_table
from .common import check_fresh, foreign_of, lies_fresh, marked_columns, marked_deal, written

LOOKS = re.compile(r"\s*talon\s*:", re.IGNORECASE)
NUMBER = re.compile(r"\s*(?:pysol(?:fc)?\s*)?#?((?:ms)?[0-9](?:[-, ]?[0-9]){0,20})\s*\Z", re.IGNORECASE)
# Numbers on lines of their own, or in a list. Groups of three to five digits are parts of one long number.
SEVERAL_NUMBERS = re.compile(
    r"\s*(?![0-9]{1,5}(?:[, ][0-9]{3,5})+\s*\Z)(?!(?:[0-9][\s,]*){60})"
    r"[0-9]{1,21}(?:[\s,;]+[0-9]{1,21})+\s*\Z"
)

_TALON = re.compile(r"talon\s*:", re.IGNORECASE)
_WORD = re.compile(r"[^\s,]+")
_LAST_GAME, _LAST_MS_GAME = 10**20, 2**33 - 1
# PySolFC shuffles as Microsoft FreeCell does below this number; pysol-cards does so on it too.
_FIRST_MERSENNE_GAME = 32000


def write(deal: Deal, rules: Rules) -> str:
    if foreign_of(rules).piles and not lies_fresh(deal, rules):
        return open_table.write(deal, rules)
    check_fresh(deal, rules, "pysol")
    lines = [
        " ".join(f"<{written(card)}>" if down else written(card) for card, down in c)
        for c in marked_columns(deal, rules)
    ]
    talon = [f"Talon: {' '.join(map(written, deal.stock))}"] if deal.stock else []
    return "\n".join([*talon, *lines, ""])


def read(source: Source, rules: Rules) -> Deal:
    start = talon.end() if (talon := LOOKS.match(source.text)) else 0
    if second := _TALON.search(source.text, start):
        raise source.error(second.start(), SEVERAL)
    rows: list[list[tuple[Card, bool]]] = []
    for line in re.compile(r".+").finditer(source.text, start):
        row = []
        for word in _WORD.finditer(source.text, *line.span()):
            down = word[0].startswith("<") and word[0].endswith(">")
            with source.blame(word.start()):
                row.append((card_or_unknown(word[0][1:-1] if down else word[0]), down))
        if row:
            rows.append(row)
    stock = rows.pop(0) if talon and rows else []
    return marked_deal(rules, rows, [card for card, _ in stock])


def numbered_deal(text: str, rules: Rules) -> Deal:
    """The deal that PySolFC gives for a game number, such as `12345` or `ms24`."""
    match = NUMBER.match(text)
    microsoft = "ms" in text.lower()
    number = int(re.sub(r"\D", "", match[1])) if match else 0
    if not 1 <= number <= (_LAST_MS_GAME if microsoft else _LAST_GAME):
        raise ValueError(
            f"{shown(text.strip())} is not a PySolFC game number. "
            f"They run from 1 to {_LAST_GAME}, and from ms1 to ms{_LAST_MS_GAME}."
        )
    try:
        from pysol_cards.cards import CardRenderer, createCards
        from pysol_cards.deal_game import Game
        from pysol_cards.random import MTRandom
        from pysol_cards.random_base import RandomBase
    except ImportError:
        raise ValueError(
            "A PySolFC game number needs the pysol-cards package, which is not installed here. "
            "Paste the deal's cards instead, starting with “Talon:”."
        ) from None
    game = Game(rules.name, number, RandomBase.DEALS_MS if microsoft else RandomBase.DEALS_PYSOLFC)
    game.deal()
    if number == _FIRST_MERSENNE_GAME and not microsoft:
        game.new_cards(MTRandom(number).shuffle(createCards(1))[::-1])
    getattr(game, game.game_class)()
    return read(Source(game.board.calc_string(CardRenderer(print_ts=True))), rules)
