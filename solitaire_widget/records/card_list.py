"""A deal written as its cards alone, on one line or laid out as they lie. It does not name its game."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..core.cards import CARD_PATTERN, DECK, RANK_NAMES, UNKNOWN, Card, first_copy, is_unknown, rank_alone
from ..core.deal import GAP
from ..core.engine import engine_of, referee_of
from ..core.game import Game
from ..core.referee import Referee
from ..core.rules import Rules
from ..core.unknown import read_names
from ..core.words import counted, listed, shown
from ..games import MENU
from ..table.base import table_of
from ..table.scene import count_face_down
from .card_lines import CardLine, card_lines, places_under
from .decks import best_fit, suits_renamed
from .foreign.common import game_name
from .source import SEVERAL, Source, UnnamedGame

_FEWEST_UNNAMED = 40
"""With no rules given, fewer cards than this are more likely a piece of something else."""
_MOST_IN_ONE_DECK = len(DECK) * 3 // 2

# A tag, JSON, or moves.
_OTHER_FORMAT = re.compile(rf"\[\s*[a-z]{{3}}|\{{|{CARD_PATTERN} ?(?:[+→]|-?>)", re.IGNORECASE)
_FACE_DOWN = re.compile(rf"<({CARD_PATTERN}|\?\??)>")
_TALON = re.compile(r"talon\s*:", re.IGNORECASE)
_STOCK = re.compile(r"\b(?:stock|talon|draw pile)\b", re.IGNORECASE)
_MID_GAME = re.compile(r"\b(?:waste|discard|foundations?)\b", re.IGNORECASE)
_ONLY_FRESH = "A list of cards holds only a fresh deal"


def read_card_list(source: Source, rules: Rules | None) -> Game | None:
    """The game, or None for text that is no list of cards. Raises RecordError."""
    text, face_down = _FACE_DOWN.subn(r" \1 ", source.text)
    if _OTHER_FORMAT.search(text):
        return None
    lines, ranks_alone = card_lines(text)
    cards = [found for line in lines for found in line.cards]
    faces = [card for _, card in cards]
    deals = len(cards) // len(DECK) if len(set(faces[: len(DECK)])) == len(DECK) else 1
    # One deck under "Talon:" is another program's deal.
    if not cards or (_TALON.search(text) and (len(cards) <= _MOST_IN_ONE_DECK or deals > 1)):
        return None
    # Question marks among other words, such as a deal in digits.
    if set(faces) == {UNKNOWN} and any(line.others for line in lines):
        return None
    if len(cards) < _FEWEST_UNNAMED and not (rules and _takes_lists(rules)):
        return None
    start = cards[0][0]
    _check_words(source, lines, ranks_alone)
    size = len(referee_of(rules).deck) if rules else len(DECK)
    if deals > 1 and size == len(DECK) and not len(cards) % size:
        raise source.error(cards[size][0], SEVERAL)
    rules = _rules(source, lines, faces, rules, ranks_alone)
    referee = referee_of(rules)
    faces = _with_suits(source, cards, rules) if ranks_alone else suits_renamed(faces, rules)
    with source.blame((referee.deck == DECK and not ranks_alone and _first_repeat(cards)) or start):
        game = Game(rules, deal=referee.read_deal(_text_of(source, lines, faces, referee)))
    if face_down:
        stock = len(referee.deal_of(game.position).stock)
        hidden = count_face_down(table_of(rules).scene(game.position))
        if face_down not in (hidden, stock, hidden + stock, len(cards)):
            cause = f"{_ONLY_FRESH}, which has {hidden} face-down cards on its table, not {face_down}."
            raise source.error(start, cause)
    if title := Source("", heading=source.text[: lines[0].at].replace("`", "").replace(">", "")).title:
        game.tags["Title"] = title
    return game


def _check_words(source: Source, lines: list[CardLine], ranks_alone: bool) -> None:
    wanted = "Write a rank and a suit, such as 6d or 10h."
    if ranks_alone:
        wanted = "The others are ranks alone: A, 2 to 10, J, Q or K."
    for line in lines:
        if line.others:
            at, word = line.others[0]
            raise source.error(at, f"{shown(word)} is not a card. {wanted}")
        if _MID_GAME.search(line.label) and line.cards:
            raise source.error(line.at, f"{_ONLY_FRESH}, with no waste or discard.")


def _takes_lists(rules: Rules) -> bool:
    referee = referee_of(rules)
    return referee.read_deal(" ".join(map(str, referee.deck))) is not None


def _rules(
    source: Source, lines: list[CardLine], cards: list[Card], given: Rules | None, ranks_alone: bool
) -> Rules:
    """The rules that were given, or else the only ones that have such a deck."""
    if given and _takes_lists(given) and len(cards) == len(referee_of(given).deck):
        return given
    readers = [
        rules
        for rules in MENU
        if _takes_lists(rules) and not (ranks_alone and referee_of(rules).suits_matter)
    ]
    readers.sort(key=lambda rules: abs(len(referee_of(rules).deck) - len(cards)))
    best = readers[0] if ranks_alone else best_fit(cards, readers)
    alike = [rules for rules in readers if referee_of(rules).deck == referee_of(best).deck]
    names = dict.fromkeys(game_name(rules) for rules in alike)
    start = next(at for line in lines for at, _ in line.cards)
    if (
        given
        and _takes_lists(given)
        and (type(given) is type(best) or len(cards) != len(referee_of(best).deck))
    ):
        return given
    if len(names) == 1:
        if given:
            raise source.error(
                start, f"These are the cards of {engine_of(best).title}, not {game_name(given)}."
            )
        return best
    fitting = dict.fromkeys(game_name(rules) for rules in alike if _fits(source, lines, cards, rules))
    if len(fitting) == 1 and not given:
        return next(rules for rules in alike if game_name(rules) in fitting)
    if not fitting:
        lengths = listed(str(len(line.cards)) for line in lines[:16] if line.cards)
        cause = f"These lines, of {lengths} cards, are not the table of {listed(names, 'or')}."
        raise source.error(start, cause, UnnamedGame)
    raise source.error(
        start,
        f"This is a list of cards, which can be a deal of {listed(fitting, 'or')}. Say which: choose that "
        "game on the board before you open the file, or give rules= in Python.",
        UnnamedGame,
    )


def _fits(source: Source, lines: list[CardLine], cards: list[Card], rules: Rules) -> bool:
    with suppress(ValueError):
        return referee_of(rules).read_deal(_text_of(source, lines, cards, referee_of(rules))) is not None
    return False


def _with_suits(source: Source, ranks: list[tuple[int, Card]], rules: Rules) -> list[Card]:
    """Each rank takes the deck's cards of that rank in turn. Beside unknown cards, it stays a rank alone."""
    referee = referee_of(rules)
    if referee.suits_matter:
        raise source.error(
            ranks[0][0], f"These are ranks alone, but suits matter in {engine_of(rules).title}."
        )
    if any(is_unknown(card) for _, card in ranks):
        return read_names(rules, [card if is_unknown(card) else rank_alone(card.rank) for _, card in ranks])
    have, wanted = Counter(card.rank for _, card in ranks), Counter(card.rank for card in referee.deck)
    if faults := [counted(have[rank], RANK_NAMES[rank]) for rank in wanted if have[rank] != wanted[rank]]:
        cause = f"Each rank must come {wanted[1]} times, but there are {listed(faults)}."
        raise source.error(ranks[0][0], cause)
    left = {rank: [card for card in referee.deck[::-1] if card.rank == rank] for rank in wanted}
    return [first_copy(left[card.rank].pop()) for _, card in ranks]


def _text_of(source: Source, lines: list[CardLine], cards: Sequence[Card], referee: Referee[Any, Any]) -> str:
    """The cards alone, line for line. A stock that is named goes last, on one line."""
    left, rows = iter(cards), []
    width, shortest = len(referee.sizes), min(referee.sizes)
    full = [line for line in lines if len(line.cards) == width]
    for line in lines:
        row = [str(next(left)) for _ in line.cards]
        # In a table written by rows, the short row's cards belong to the columns that they stand under.
        if len(full) >= shortest > 1 and len(row) == sum(referee.sizes) - shortest * width > 0:
            nearest = min(full, key=lambda other: (other.at > line.at, abs(other.at - line.at)))
            under = dict(zip(places_under(source, line, nearest), row, strict=True))
            row = [under.get(place, GAP) for place in range(width)]
        rows.append(row)
    named = next((number for number, line in enumerate(lines) if _STOCK.search(line.label)), None)
    if named is not None:
        stock: list[str] = []
        size = len(referee.deck) - sum(referee.sizes)
        while rows[named:] and (named or len(stock) < size):
            stock += [card for card in rows.pop(named) if card != GAP]
        if len(stock) != size and len(cards) == len(referee.deck):
            raise source.error(lines[named].at, f"The stock has {counted(len(stock), 'card')}, not {size}.")
        rows.append(stock)
    return "\n".join(map(" ".join, rows))


def _first_repeat(cards: list[tuple[int, Card]]) -> int:
    """Where a card comes for the second time; 0 for nowhere."""
    firsts = {card: at for at, card in reversed(cards)}
    return next((at for at, card in cards if at != firsts[card] and card != UNKNOWN), 0)
