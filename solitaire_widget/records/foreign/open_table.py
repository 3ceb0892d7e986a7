"""A game in progress whose cards are all face up, as Freecell Solver and players write it.

Labels mark the foundations and the game's own piles. The rest is the table, by columns or by rows.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from ...core.cards import RANKS, SUITS, Card, card_of, card_or_unknown, is_whole, parse_cards
from ...core.deal import Deal
from ...core.engine import referee_of
from ...core.game import Game
from ...core.rules import Rules
from ...core.words import shown
from ...games import MENU
from ..card_lines import CardLine, every_line, places_under
from ..source import SEVERAL, Source
from .common import check_rules, foreign_of, marked_deal, written

_FOUNDATIONS = "foundations?|founds?|homes?|home ?cells"
_OTHER_FORMAT = re.compile(r"\[\s*[a-z]{3}|\{|\b(?:talon|stock|waste|discard)\s*:", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;|\[\]()`]+")
_BLANK = re.compile(r"[-–—.*_]+|empty|none", re.IGNORECASE)
_EMPTY_CELL = re.compile(r"(?:^|[,;\t] ?)[,;\t]")
_SUIT_FIRST = re.compile(r"([CDHS♣♦♥♠])[-–]?(10|[0-9TJQKA])", re.IGNORECASE)
_COLUMN_LABEL = re.compile(r"(?:(?:col(?:umn)?|pile) ?)?\d? ?:", re.IGNORECASE)
_EMPTY_COLUMN = re.compile(rf"{_COLUMN_LABEL.pattern}\s*-{{0,2}}|--?", re.IGNORECASE)
_HOW = "Begin each column's line with a colon, or write -- for each gap in a row."


def write(deal: Deal, rules: Rules) -> str:
    tops = {card.suit: RANKS[card.rank] for card in sorted(deal.cleared)}
    lines = ["Foundations: " + " ".join(f"{suit}-{tops.get(suit, 0)}" for suit in SUITS)]
    for pile in foreign_of(rules).piles:
        cards = pile.row(deal, rules)
        lines.append(" ".join([f"{pile.label}:", *(written(card) if card else "-" for card in cards)]))
    lines += (" ".join([":", *map(written, filter(None, column))]) for column in deal.tableau)
    return "\n".join([*lines, ""])


def read(source: Source, given: Rules | None) -> Game | None:
    """None for text with no such label."""
    rules = next((rules for rules in (given, *MENU) if rules and foreign_of(rules).piles), None)
    if rules is None or _OTHER_FORMAT.search(source.text):
        return None
    names = {"": _FOUNDATIONS, **{pile.name: pile.labels for pile in foreign_of(rules).piles}}
    label = rf"\b(?:{'|'.join(names.values())})[ \t]*[:=]"
    piles: dict[str, re.Match[str]] = {}
    labelled = re.compile(rf"^[ \t]*#.*|({label})((?:(?!{label}).)*)", re.IGNORECASE | re.MULTILINE)
    for found in (found for found in labelled.finditer(source.text) if found[1]):
        name = next(name for name in names if re.match(rf"(?:{names[name]})\W", found[1], re.IGNORECASE))
        if name in piles:
            raise source.error(found.start(), SEVERAL)
        piles[name] = found
    # Other games have foundations too.
    if not piles or (given not in (None, rules) and set(piles) == {""}):
        return None
    start = min(found.start() for found in piles.values())
    table = Source(labelled.sub(lambda found: " " * len(found[0]), source.text), source.text)
    lines = [line for line in every_line(table.text) if line.is_cards or _is_empty_column(table, line)]
    with source.blame(start):
        if given not in (None, rules):
            check_rules(given or rules, [rules])
        cleared = _foundations(source, piles.pop("")) if "" in piles else []
        own = {name: _row(source, found) for name, found in piles.items()}
        columns = _columns(table, lines, len(referee_of(rules).sizes))
        marked = [[(card, False) for card in column] for column in columns]
        game = Game(rules, deal=marked_deal(rules, marked, cleared=cleared, piles=own))
    above = source.text[: min([start, *(line.at for line in lines)])]
    if title := Source("", heading=above.replace("`", "").replace(">", "")).title:
        game.tags["Title"] = title
    return game


def _line_text(source: Source, line: CardLine) -> str:
    end = source.text.find("\n", line.at)
    return source.text[line.at : end if end >= 0 else None]


def _is_empty_column(source: Source, line: CardLine) -> bool:
    return _EMPTY_COLUMN.fullmatch(_line_text(source, line).strip("> \t")) is not None


def _row(source: Source, labelled: re.Match[str]) -> list[Card | None]:
    row = []
    for word in _WORD.finditer(source.text, *labelled.span(2)):
        with source.blame(word.start()):
            row.append(None if _BLANK.fullmatch(word[0]) else card_or_unknown(word[0]))
    return row


def _foundations(source: Source, labelled: re.Match[str]) -> list[Card]:
    """Each is written as `H-5`, or as its top card."""
    cleared: set[Card] = set()
    for word in _WORD.finditer(source.text, *labelled.span(2)):
        found = _SUIT_FIRST.fullmatch(word[0])
        if _BLANK.fullmatch(word[0]) or (found and found[2] == "0"):
            continue
        with source.blame(word.start()):
            top = parse_cards([re.sub("^1$", "A", found[2]) + found[1] if found else word[0]])[-1]
            if not is_whole(top):
                raise ValueError("Name each foundation's top card, as in H-5 or 5H.")
        cleared.update(card_of(rank, top & 3) for rank in range(1, top.rank + 1))
    return sorted(cleared, key=lambda card: (card.suit, card.rank))


def _columns(source: Source, lines: Sequence[CardLine], width: int) -> list[list[Card]]:
    for at, word in (other for line in lines for other in line.others):
        raise source.error(at, f"{shown(word)} is not a card. Write a rank and a suit, such as 6d or 10h.")
    if not _is_by_rows(source, lines, width):
        columns = [[card for _, card in line.cards] for line in lines]
        return columns + [[] for _ in range(width - len(columns))]
    columns = [[] for _ in range(width)]
    for depth, line in enumerate(lines):
        for place, (at, card) in zip(_places(source, line, lines[0], width), line.cards, strict=True):
            if place >= width or len(columns[place]) != depth:
                raise source.error(at, f"It is not clear which column {card.label} is in. {_HOW}")
            columns[place].append(card)
    return columns


def _is_by_rows(source: Source, lines: Sequence[CardLine], width: int) -> bool:
    counts = [len(line.cards) for line in lines]
    labelled = (
        any(_COLUMN_LABEL.fullmatch(line.label.strip("> \t")) for line in lines) and len(lines) == width
    )
    if labelled or not counts or 0 in counts or max(counts) > width or counts != sorted(counts, reverse=True):
        return False
    texts = [_line_text(source, line) for line in lines]
    indents = {line.cards[0][0] - line.at for line in lines}
    spread = any(b - a > 5 for line in lines for (a, _), (b, _) in pairwise(line.cards))
    gaps = any(_BLANK.fullmatch(word) for text in texts for word in text.split()[:-1])
    gaps |= any(_EMPTY_CELL.search(text.rstrip(",;\t ")) for text in texts)
    if gaps or spread or max(indents) > min(indents) + 1 or len(lines) > width:
        return True
    # With no gap to go by, only the shape can tell.
    if len(lines) == width and counts[0] < width:
        return False
    if len(lines) < width and set(counts[:-1]) == {width}:
        return True
    raise source.error(lines[0].at, f"These lines could be rows or columns. {_HOW}")


def _places(source: Source, line: CardLine, first: CardLine, width: int) -> list[int]:
    """The column of each card of a row."""
    if len(first.cards) == width:
        return places_under(source, line, first)
    # With an empty column, no row shows where all the columns lie, so each row must mark its own gaps.
    words = _WORD.findall(_line_text(source, line)[len(line.label) :].lstrip("> "))
    places = [place for place, word in enumerate(words) if not _BLANK.fullmatch(word)]
    if len(words) != width or len(places) != len(line.cards):
        raise source.error(line.at, f"It is not clear which columns these cards are in. {_HOW}")
    return places
