"""The puzzles that one trainer can set (the bank's and one's own, or a list), and which comes next."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from ....core.rules import Rules
from ....core.words import counted
from ....course.index import PuzzleEntry, every_puzzle, stored_puzzles, stored_themes
from ....course.puzzle_bank import entries_under, puzzle_of
from ....records.files import digest
from ....teaching.puzzles.puzzle import Puzzle, from_line
from ...session.panel import Button, Row, Sheet
from ...storage.keys import rules_key
from ...storage.practice import Practice, Score, rating_of

# A little below the rating, so that most puzzles are solved.
_EASIER = 50
# So that the next level up or down comes now and then.
_SCATTER = 300
MINE = "mine"
"""In place of a theme: the mistakes from one's own games."""


def title_of(theme: str) -> str:
    """Empty for a theme that the bank does not know."""
    if theme == MINE:
        return "Your own mistakes"
    return stored_themes().get(theme, "")


def in_theme(entry: PuzzleEntry, theme: str, practice: Practice) -> bool:
    if theme == MINE:
        return entry.id in practice.kept and practice.kept[entry.id].mine
    return theme in ("", entry.theme)


class Shelf:
    def __init__(self, game: str | Rules | None, theme: str | None, puzzles: Sequence[Puzzle] | None) -> None:
        self.game, self.is_list = game.name if isinstance(game, Rules) else game, puzzles is not None
        self._only: set[str] | None = None
        if isinstance(game, Rules):
            self._only = {one.id for one in entries_under(game)}
            game = f"rules:{rules_key(game)}"
        self._given = {puzzle.id: puzzle for puzzle in puzzles or ()}
        self.bank = {one.id: one for one in stored_puzzles()}
        self.name = digest(" ".join(self._given)) if self.is_list else f"{game or ''}/{theme or ''}"
        """The same for the same call."""

    def entries(self, theme: str, practice: Practice, and_retired: bool = False) -> list[PuzzleEntry]:
        """With `and_retired`, also the retired ones that have been solved, since those still count."""
        if self.is_list:
            return [PuzzleEntry(id, "", puzzle.theme, puzzle.level) for id, puzzle in self._given.items()]
        kept = {id: PuzzleEntry(id, one.game, one.theme, one.level) for id, one in practice.kept.items()}
        if and_retired:
            kept |= {one.id: one for one in every_puzzle() if practice.is_solved(one.id)}
        entries = [one for id, one in (kept | self.bank).items() if self._only is None or id in self._only]
        return [one for one in entries if self.game in (None, one.game) and in_theme(one, theme, practice)]

    def puzzle(self, id: str, practice: Practice) -> Puzzle | None:
        if self.is_list:
            return self._given.get(id)
        if id in self.bank:
            return puzzle_of(self.bank[id])
        try:
            return from_line(practice.kept[id].line)
        except (ValueError, LookupError, TypeError):
            return None

    def place(self, id: str) -> str:
        """Where a puzzle comes in a given list."""
        return f"Puzzle {list(self._given).index(id) + 1} of {len(self._given)}" if self.is_list else ""


def next_of(
    entries: Sequence[PuzzleEntry], practice: Practice, today: date, met: Sequence[str], in_order: bool
) -> PuzzleEntry:
    """What is due, then what is new, then what is unsolved, then what was tried longest ago.

    `met` are the puzzles that this board has shown, the latest last. They wait until no other will do.
    """
    due = {id: place for place, id in enumerate(practice.due(today))}
    shown = {id: place for place, id in enumerate(met, 1)}
    turn = len(practice.history)
    aim = practice.rating - _EASIER + _SCATTER * (_chance(turn) - 0.5)

    def rank(entry: PuzzleEntry) -> tuple[bool, bool, int, int, float]:
        id, days = entry.id, practice.history.get(entry.id)
        waits = id in due and id not in shown
        first = len(met) > 0 and id == met[-1], bool(days) and not waits, shown.get(id, 0)
        if waits:
            return (*first, 0, due[id])
        if days:
            return (*first, 2 + practice.is_solved(id), days[-1].when)
        return (*first, 1, 0 if in_order else abs(rating_of(entry.level) - aim) + _chance(turn, id))

    return min(entries, key=rank)


def _chance(*things: object) -> float:
    """From 0 to 1, but always the same, so that a reload comes to the same puzzle."""
    return int(digest(repr(things)), 16) / 0x1_0000_0000_0000


def theme_sheet(
    entries: Sequence[PuzzleEntry],
    practice: Practice,
    today: date,
    present: str,
    pick: Callable[[str], None],
) -> Sheet:
    """The weakest come first."""
    live = {entry.id for entry in stored_puzzles()} | practice.kept.keys()
    due = live.intersection(practice.due(today))

    def row(theme: str, title: str) -> Row:
        ids = [entry.id for entry in entries if in_theme(entry, theme, practice)]
        parts = [f"{sum(map(practice.is_solved, ids))} of {len(ids)} solved"]
        if score := practice.themes.get(theme):
            parts.append(f"{score.at_once} of {score.tried} right first time")
        if waiting := len(due.intersection(ids)):
            parts.append(f"{waiting} due today")
        button = Button(f"theme/{theme}", "Practise", partial(pick, theme), main=theme == present)
        return Row(title, " · ".join(parts), 0, [button])

    several = len({entry.game for entry in entries}) > 1
    themes = dict.fromkeys(entry.theme for entry in entries if entry.id in live and title_of(entry.theme))
    rows = [row("", "A mix of all themes")]
    if any(in_theme(entry, MINE, practice) for entry in entries):
        rows.append(row(MINE, title_of(MINE)))
    for theme in sorted(themes, key=lambda theme: practice.themes.get(theme, Score()).strength):
        game = theme.partition("/")[0].replace("-", " ").title()
        rows.append(row(theme, f"{game}: {title_of(theme)}" if several else title_of(theme)))
    tried = counted(len(practice.history), "puzzle")
    text = f"Your rating is {practice.rating}, after {tried}. Your weakest themes come first."
    return Sheet("Themes", text, rows)
