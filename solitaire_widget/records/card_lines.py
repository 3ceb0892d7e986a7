"""Finding the cards, and their labels, in lines as people type them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..core.cards import CARD_PATTERN, RANKS, UNKNOWN, UNKNOWN_WORDS, Card, card_of, find_card, is_unknown
from .source import Source

_FEWEST_RANKS = 40

_WORD = re.compile(r"""[^\s,;:=|/\\'"“”‘’`\[\]().…>*•–—\u200b\ufeff-]+""")
_CARD = re.compile(CARD_PATTERN, re.IGNORECASE)
# Numbers for the ace and the picture cards cannot be run together.
_RANK = re.compile(r"\A1[123]?\Z|10|[2-9TJQKAtjqka]")
_RANK_NUMBERS = {"10": 10, "1": 1, "11": 11, "12": 12, "13": 13}
_NAMES = "stock|talon|deck|pyramid|tableau"
_LABEL = r"(?:[^:=]*[:=]|\W*(?:(?:row|col(?:umn)?|pile) ?\d+|%s|(?:%s)\b))?"
_CARD_LABEL = re.compile(_LABEL % (r"\d+(?=[.),;\t])", _NAMES), re.IGNORECASE)
_RANK_LABEL = re.compile(_LABEL % (r"\d+(?=[.)]\s)", _NAMES), re.IGNORECASE)
# A label such as `Stock:` starts a new line wherever it stands.
_LINE = re.compile(rf".(?:(?!(?<=[ \t,;|/])(?:{_NAMES})[ \t]*:).)*", re.IGNORECASE)
_MISTYPED = re.compile(r"\d{1,2}[^\W\d]|[^\W\d][cdhs]", re.IGNORECASE)
_PILE_END = re.compile(r"[/|\]]")
_CELL_END = re.compile(r"[,;|\t]")
_BLANK = re.compile(r"[-–—.*]+")


class CardLine(NamedTuple):
    at: int
    label: str
    cards: list[tuple[int, Card]]
    """Each with its place in the text, as are the words that are no card."""
    others: list[tuple[int, str]]

    @property
    def is_cards(self) -> bool:
        """False for prose, in which `As` and `Ah` are words."""
        mistyped = sum(bool(_MISTYPED.fullmatch(word)) for _, word in self.others)
        return len(self.cards) + mistyped > len(self.others) - mistyped


def card_lines(text: str) -> tuple[list[CardLine], bool]:
    """The lines from the first cards to the last, and whether these are ranks alone, read as clubs."""
    lines = _trimmed(every_line(text))
    if _named(lines) < _FEWEST_RANKS:
        ranked = _trimmed(list(_lines(text, _RANK_LABEL, _RANK, _club)))
        ranks = [card for line in ranked for _, card in line.cards]
        others = sum(len(line.others) for line in ranked)
        # Lists of numbers, such as a deal in digits, have other words or few ranks.
        varied = _named(ranked) > _named(lines) if UNKNOWN in ranks else len(set(ranks)) > 11
        if len(ranks) >= max(_FEWEST_RANKS, 10 * others) and varied:
            return [pile for line in ranked for pile in _piles(text, line)], True
    return [pile for line in lines for pile in _piles(text, line)], False


def every_line(text: str) -> list[CardLine]:
    """Each line that is not blank or a remark, with any cards that it has."""
    return list(_lines(text, _CARD_LABEL, _CARD, find_card))


def _named(lines: list[CardLine]) -> int:
    return sum(not is_unknown(card) for line in lines for _, card in line.cards)


def _club(rank: str) -> Card:
    return card_of(_RANK_NUMBERS.get(rank) or RANKS.index(rank.upper()), 0)


def _lines(
    text: str, labels: re.Pattern[str], pattern: re.Pattern[str], read: Callable[[str], Card | None]
) -> Iterator[CardLine]:
    for found in _LINE.finditer(text):
        if found[0].lstrip().startswith("#"):
            continue
        label = labels.match(found[0])
        assert label is not None
        line = CardLine(found.start(), label[0], [], [])
        for word in _WORD.finditer(text, found.start() + label.end(), found.end()):
            if word[0] in UNKNOWN_WORDS:
                line.cards.append((word.start(), UNKNOWN))
                continue
            # Cards may be run together, as in 6d5hAh.
            parts = [(word.start() + part.start(), read(part[0])) for part in pattern.finditer(word[0])]
            cards = [(at, card) for at, card in parts if card]
            if len(cards) == len(parts) and not pattern.sub("", word[0]):
                line.cards.extend(cards)
            else:
                line.others.append((word.start(), word[0]))
        yield line


def _trimmed(lines: list[CardLine]) -> list[CardLine]:
    held = [number for number, line in enumerate(lines) if line.is_cards]
    if not held:
        return []
    # A label may stand on the line above its cards.
    first = held[0] - bool(held[0] and lines[held[0] - 1].label and not lines[held[0] - 1].others)
    return lines[first : held[-1] + 1]


def _piles(text: str, line: CardLine) -> list[CardLine]:
    """A line for each of the piles that strokes or brackets mark off, as in `9H 2C / KD 5S`."""
    piles = [line._replace(cards=line.cards[:1])]
    for (before, _), (at, card) in zip(line.cards, line.cards[1:], strict=False):
        if _PILE_END.search(text, before, at):
            piles.append(CardLine(at, "", [], []))
        piles[-1].cards.append((at, card))
    return piles if len(piles) < len(line.cards) else [line]


def places_under(source: Source, short: CardLine, full: CardLine) -> list[int]:
    """For each card of a short row, which card of a full row it stands under."""
    starts = [[source.text[line.at + len(line.label) : at] for at, _ in line.cards] for line in (short, full)]
    if any(_CELL_END.search(start) for start in starts[0]):
        first = len(_CELL_END.findall(starts[1][0]))
        places = [len(_CELL_END.findall(start)) - first for start in starts[0]]
    elif any(_BLANK.fullmatch(word) for word in starts[0][-1].split()):
        first = len(starts[1][0].split())
        places = [len(start.split()) - first for start in starts[0]]
    else:
        mine, theirs = ([at - line.at for at, _ in line.cards] for line in (short, full))
        spread = re.search(r"[\w?][^\w?]{4,}[\w?]", source.text[short.cards[0][0] : short.cards[-1][0] + 1])
        if not spread and mine[0] < theirs[1] - 1:
            return list(range(len(mine)))
        places = [min(range(len(theirs)), key=lambda place: abs(theirs[place] - at)) for at in mine]
    if len(set(places)) < len(places) or not 0 <= places[0] <= places[-1] < len(full.cards):
        cause = "It is not clear which columns these cards are in. Write -- for each column that has none."
        raise source.error(short.cards[0][0], cause)
    return places
