"""A deal's number or its cards, and then moves in the notation of the game's own players."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ...core.cards import CARD_PATTERN, find_card
from ...core.engine import referee_of
from ...core.game import Game
from ...core.moves import IllegalMove, Move
from ...core.rules import Rules
from ...core.words import shown
from ...games import MENU
from ..source import SEVERAL, Source
from .common import foreign_of, game_name

_Word = re.Match[str]

_RECORD = re.compile(r"\[\s*[a-z]{3}|\{", re.IGNORECASE)
_LINE = re.compile(r"^(?![ \t]*#)(?P<label>[^\n:]{1,40}:)?(?P<rest>.*)", re.MULTILINE)
# A move's number is no word of its line.
_WORD = re.compile(r"\d+[.)](?=[ \t]*\w)|(?P<word>[^\s,;.>`|]+)")
_CARD = re.compile(rf"(?<!\w){CARD_PATTERN}(?!\w)")
_NUMBER = (
    r"^[^\w\n]*(?:(?:%s|microsoft|ms|game|deal|number|no|seed)[^\w\n]*)*"
    r"(\d{1,3}(?:,\d{3}){1,3}|\d{1,18})(?!\w)"
)
_FEWEST_CARDS, _FEWEST_MOVES = 4, 3
# The moves that may be tried in the search for a better reading of a solution.
_MOST_RETRIES = 5000


def read(source: Source, given: Rules | None, read_deal: Callable[[Source, Rules], Game]) -> Game | None:
    """None for text that has no such moves, and is not the number of such a game's deal."""
    rules = next((rules for rules in ([given] if given else MENU) if foreign_of(rules).solution), None)
    if rules is None or _RECORD.search(source.text):
        return None
    start, words = _moves(source, re.compile(foreign_of(rules).solution, re.IGNORECASE))
    head = source.text[:start]
    spelt = " ?".join(re.findall("[A-Z][a-z]*", game_name(rules)))
    number = re.search(_NUMBER % spelt, head, re.IGNORECASE | re.MULTILINE)
    if len(_CARD.findall(head)) >= _FEWEST_CARDS:
        return _played(source, read_deal(replace(source, text=head), rules), words) if words else None
    # Unless moves or a name say which game it is, a number is PySolFC's.
    is_named = given or re.search(spelt, head, re.IGNORECASE)
    is_alone = number and not re.search(r"\w", head[: number.start()] + head[number.end() :])
    if number and (len(words) >= _FEWEST_MOVES or (is_named and is_alone)):
        return _played(source, Game(rules, seed=int(number[1].replace(",", ""))), words)
    if len(words) >= _FEWEST_MOVES:
        cause = f"These moves need a deal above them: its cards, or a line such as “{game_name(rules)} #617”."
        raise source.error(words[0].start(), cause)
    return None


def _moves(source: Source, move: re.Pattern[str]) -> tuple[int, list[_Word]]:
    """Where the moves begin, and each of them. Lines of prose among them are passed over."""
    text = source.text
    lines = [
        (line, words)
        for line in _LINE.finditer(text)
        if (words := [word for word in _WORD.finditer(text, *line.span("rest")) if word["word"]])
    ]
    # A solver may print the table after every move.
    if steps := [(line, words) for line, words in lines if (line["label"] or "").lower().endswith("move:")]:
        return steps[0][0].start(), [word for _, words in steps for word in words if move.fullmatch(word[0])]

    def is_moves(words: Sequence[_Word]) -> bool:
        """A mistyped move does not make it prose, but a card that is no move makes it part of the table."""
        others = [word[0] for word in words if not move.fullmatch(word[0])]
        return 2 * len(others) < len(words) and not any(map(_CARD.fullmatch, others))

    def is_plainly(word: _Word) -> bool:
        """Some moves look like cards, numbers or words."""
        return bool(move.fullmatch(word[0])) and not (
            find_card(word[0]) or word[0].isdecimal() or word[0].isalpha()
        )

    for _, words in lines:
        others = [word for word in words if not move.fullmatch(word[0])]
        is_table = any(_CARD.fullmatch(word[0]) for word in others)
        if others and len(words) > len(others) + 1 and any(map(is_plainly, words)) and not is_table:
            cause = f"{shown(others[0][0])} is not a move. Put any remark on a line of its own."
            raise source.error(others[0].start(), cause)
    first = next(
        (n for n, (_, words) in enumerate(lines) if is_moves(words) and any(map(is_plainly, words))), None
    )
    if first is None:
        return len(text), []
    # The moves above that line may all look so. They follow the deal's number, or repeat the table's cards.
    lower, digit = text.lower(), re.search(r"\d", text)
    while first and is_moves(words := lines[first - 1][1]):
        start = words[0].start()
        new_card = any(find_card(word[0]) and lower.find(word[0].lower(), 0, start) < 0 for word in words)
        if new_card or not digit or digit.start() >= start:
            break
        first -= 1
    found: list[_Word] = []
    for line, words in lines[first:]:
        if is_moves(words):
            found += words
        elif len(_CARD.findall(line[0])) >= _FEWEST_CARDS:
            raise source.error(line.start(), SEVERAL)
    for word in (word for word in found if not move.fullmatch(word[0])):
        raise source.error(word.start(), f"{shown(word[0])} is not a move.")
    return lines[first][0].start("rest"), found


def _played(source: Source, dealt: Game, words: Sequence[_Word]) -> Game:
    """Players leave out the automatic moves, and solvers list them. A reading that wins is preferred."""
    readings, faults = [], []
    for auto in (True, False):
        deal = dealt.deal if dealt.seed is None else None
        game = Game(dealt.rules, seed=dealt.seed, deal=deal, auto=auto)
        game.tags = dealt.tags
        moves, fault = _reading(game, words)
        if fault:
            faults.append((len(moves), fault))
            continue
        for word, move in zip(words, moves, strict=True):
            with source.blame(word.start()):
                game.play(move)
        readings.append(game)
        if game.status == "won":
            return game
    if readings:
        return readings[0]
    played, fault = max(faults, key=lambda one: one[0])
    raise source.error(words[played].start(), f"Move {played + 1}, {words[played][0]}: {fault}")


def _reading(game: Game, words: Sequence[_Word]) -> tuple[list[Move], str]:
    """The moves meant, where a word may mean several. Or the most that fit, and why the next fails."""
    referee, line = referee_of(game.rules), list[Move]()
    best: tuple[list[Move], str] = ([], "")
    waiting: list[tuple[int, Move | None, Any]] = [(0, None, game.position)]
    for _ in range(len(words) + 1 + _MOST_RETRIES):
        if not waiting:
            break
        depth, move, position = waiting.pop()
        if move:
            line[depth - 1 :] = [move]
            position = referee.after(position, move, game.auto)
        fault = ""
        if depth < len(words):
            try:
                meant = referee.readings(position, words[depth][0])
                if legal := [move for move in meant if not referee.why_not(position, move)]:
                    waiting += ((depth + 1, move, position) for move in reversed(legal))
                    continue
                fault = str(referee.why_not(position, meant[0]))
            except IllegalMove as error:
                fault = str(error)
        elif referee.won(position):
            return line, ""
        if depth > len(best[0]) or not (best[0] or best[1]):
            best = list(line), fault
    return best
