"""The stored puzzles, built as they are asked for."""

from __future__ import annotations

import json
from functools import cache

from ..core.game import Game
from ..core.rules import Rules
from ..core.words import listed
from ..games import rules_named, rules_of
from ..teaching.puzzles.puzzle import Puzzle, from_line, id_at
from .index import THEMES, PuzzleEntry, every_puzzle, stored_puzzles


def puzzle_bank(
    game: Rules | str | None = None, theme: str | None = None, *, retired: bool = False
) -> list[Puzzle]:
    """The stored puzzles, or those of one game or theme. With `retired`, also those no longer set."""
    name = None if game is None else rules_of(game).name
    entries = [one for one in (every_puzzle() if retired else stored_puzzles()) if name in (None, one.game)]
    known = {entry.theme for entry in every_puzzle()}
    themes = [one for one in THEMES if one in known]
    if theme is not None and theme not in themes:
        choices = sorted({entry.theme for entry in entries}) or themes
        raise ValueError(f"There is no theme called {theme!r}. Choose {listed(map(repr, choices), 'or')}.")
    return [puzzle_of(entry) for entry in entries if theme in (None, entry.theme)]


def entries_under(rules: Rules) -> set[PuzzleEntry]:
    """Those with just these rules, retired or not. None is built."""
    lines = ((entry, line) for entry, line in every_puzzle().items() if entry.game == rules.name)
    return {entry for entry, line in lines if rules_named(entry.game, **json.loads(line)[4][1]) == rules}


@cache
def puzzle_of(entry: PuzzleEntry) -> Puzzle:
    """One of the index's puzzles, without building the rest of its theme."""
    return from_line(every_puzzle()[entry])


def entry_at(game: Game) -> PuzzleEntry | None:
    """The bank's puzzle at the game's position, if it has one, even one that is retired."""
    name = id_at(game)
    return next((entry for entry in every_puzzle() if entry.id == name), None)
