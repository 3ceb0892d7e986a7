"""What the course holds, read on first use without building a lesson or a puzzle, which is slow."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from ..games import GAMES

OUTLINE = Path(__file__).with_name("outline.jsonl")
"""A line for each lesson and annotated deal. `python -m scripts.outline` writes it."""

RETIRED = Path(__file__).with_name("retired.txt")
"""The id of each puzzle that is no longer set, and why. Its line stays, for links and work on it."""

PRIMER = "klondike/cards"
"""The lesson for someone who has never held cards."""

_ANY = "Ask what each move uses up, and what will need it later."
_STOCK = "Ask which cards a draw would cover, and whether you could reach them again."
THEMES = {
    "klondike/foundations": _ANY,
    "klondike/build-down": _ANY,
    "klondike/stock": _STOCK,
    "klondike/passes": "Count the passes that are left. A card that you pass by may not come round again.",
    "links/pairs": _ANY,
    "links/kings": _ANY,
    "links/waste": _STOCK,
    "pyramid/stock": _STOCK,
    "klondike/reveal": "Ask which moves turn a hidden card over, and which would get in their way.",
    "klondike/dig-deep": "Count the hidden cards under each card that can move.",
    "klondike/king-ready": "Before you empty a column, look for a king that is ready for it.",
    "klondike/choose-king": "Ask which queens and jacks are waiting, and what colour of king they need.",
    "klondike/hold-back": "Before a card goes to its foundation, ask whether another card needs to go on it.",
    "klondike/stock-can-wait": "Ask what a stock card would do for you now, and whose place it takes.",
    "klondike/rescue": "Ask whether a card on a foundation would give another card a place.",
    "klondike/plan-stock": "Look at what each waste card covers, and at which cards the next pass will show.",
    "links/count": "Count each family. Every card in the stock needs a partner from the piles.",
    "links/save-partners": "Before you pair two cards of the piles, ask whether the stock needs them.",
    "links/choose-equal": "When two equal cards would do, look at what each one covers.",
    "links/look-ahead": "Before you draw, ask whether you can free a partner for the waste's top card.",
    "links/lost-deal": "Go through the families. Can every card still meet a partner?",
    "pyramid/last-partner": "Look for a card that has few partners left which it can ever meet.",
    "pyramid/uncover": "When two equal cards would do, look at what each one covers.",
    "pyramid/pyramid-first": "Only the pyramid has to go. Ask how many of its cards each pair takes.",
    "pyramid/stock-pairs": "Before you use a card of the stock or waste, ask if the pyramid needs it.",
    "king-tut/draw-three": "Ask which cards the next pass will show, if you take a card and if you do not.",
    "spider/clear": "Find the suit that has every rank face up. Ask what covers each piece of it.",
    "spider/in-suit": "Ask which runs could still move afterwards. Only a run of one suit can.",
    "spider/turn-cards": "Ask which moves turn a hidden card over, and which would get in their way.",
    "spider/empty-column": "Ask whether a column can be emptied, and what you could do with it.",
    "spider/high-first": "If you want two moves, ask whether one of them would block the other.",
    "spider/before-dealing": "A deal covers every column. Ask which moves would be gone after it.",
    "freecell/aces-first": "Look at the cards over the ace or the 2. Find a place for each before you move.",
    "freecell/keep-cells": "Before a card goes to a cell, ask how it will get out again.",
    "freecell/empty-column": "Ask which column has the fewest cards with no place, and what room they need.",
    "freecell/count-first": "Count the cards of each run, and how many can move at once.",
    "freecell/not-too-soon": "Before a card goes to its foundation, ask whether another needs to go on it.",
    "tripeaks/longest-chain": "Follow each card that fits to the end of its chain. A chain may turn back.",
    "tripeaks/uncover": "A card turns over when both cards on it have gone. Ask which chain takes both.",
    "tripeaks/fork": "Of the chains that are long enough, ask which takes a rank that you have twice.",
    "tripeaks/count": "There are four cards of each rank. Count those in the waste and those face up.",
}
"""The lessons that a puzzle can be about, in the order of the course, each with its first stage of help."""
ABOUT_SUITS = {"spider/in-suit"}
"""The themes that mean nothing in a deck of one suit."""

fetch_puzzles: Callable[[], bool] | None = None
"""A site sets this, since it downloads the puzzles' files only when they are first read."""


class NotDownloaded(ValueError):
    """A site could not fetch the puzzles. The next reading tries again."""


class PuzzleEntry(NamedTuple):
    id: str
    game: str
    theme: str
    level: int


def folders() -> dict[str, Path]:
    """By the game's name, in the order of the registry."""
    found = {game: find_spec(f"{__package__}.{game.replace('-', '_')}") for game in GAMES}
    return {game: Path(spec.origin).parent for game, spec in found.items() if spec and spec.origin}


@cache
def outline() -> list[list[Any]]:
    """Each row is a game, a part of its course, a name, a title, and the keys of its ticks and its games."""
    return [json.loads(line) for line in OUTLINE.read_bytes().splitlines()]


@cache
def every_puzzle() -> dict[PuzzleEntry, str]:
    """The line of its game's `puzzles.jsonl` or `tactics.jsonl` that holds each, retired or not."""
    if fetch_puzzles and not fetch_puzzles():
        raise NotDownloaded("The puzzles could not be downloaded. Check the connection, and try again.")
    found = {}
    for path in (path for folder in folders().values() for path in sorted(folder.glob("*.jsonl"))):
        for line in path.read_text(encoding="utf-8").splitlines():
            _, name, theme, level, position, *_ = json.loads(line)
            found[PuzzleEntry(name, position[0], theme, level)] = line
    return found


@cache
def stored_puzzles() -> dict[PuzzleEntry, str]:
    """Those that are still set."""
    retired = {line.partition(" ")[0] for line in RETIRED.read_text(encoding="utf-8").splitlines()}
    return {entry: line for entry, line in every_puzzle().items() if entry.id not in retired}


def lesson_title(lesson: str) -> str:
    title: str = next(title for _, _, name, title, ticks, _ in outline() if ticks and name == lesson)
    return title


@cache
def stored_themes() -> dict[str, str]:
    """The title of each theme that has stored puzzles, in the order of the course."""
    stored = {entry.theme for entry in stored_puzzles()}
    titles = {name: title for _, _, name, title, ticks, _ in outline() if ticks}
    return {name: titles[name] for name in THEMES if name in stored}


def idea_of(theme: str) -> str:
    """What to ask oneself in a puzzle. It gives no move away."""
    return THEMES.get(theme, _ANY)
