"""Play and learn solitaire in a notebook.

The names in `__all__` are the whole public interface. Every submodule is private.
"""

from __future__ import annotations

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from .core.advice import Hint
from .core.deal import Deal
from .core.game import Game
from .core.moves import IllegalMove, Move, Refusal
from .games.freecell import FreeCell
from .games.king_tut import KingTut
from .games.klondike import Klondike
from .games.links import Links
from .games.pyramid import Pyramid
from .games.spider import Spider
from .games.thirteens import Thirteens
from .games.tripeaks import TriPeaks

if _TYPE_CHECKING:
    from .assignments.assignment import Assignment
    from .coach.hint import hint
    from .coach.judge.analysis import analyse
    from .coach.review.annotate import review
    from .coach.simulation import bots
    from .coach.simulation.simulate import BotError, simulate, tournament
    from .coach.solve import solve
    from .course.examples import examples
    from .course.lesson import Lesson, lessons, load_lesson
    from .course.puzzle_bank import puzzle_bank
    from .course.puzzle_search import find_puzzles
    from .records.files import RecordError, dumps, load, loads, save
    from .teaching import goals
    from .teaching.puzzles.puzzle import Puzzle
    from .teaching.step import Step
    from .ui.api import companion, daily, home, lesson, play, puzzles, replay
    from .ui.handout.handout import handout
    from .ui.render.picture import picture
    from .ui.report.insights import insights
    from .ui.report.report import class_report
    from .ui.widget import Board

# Loaded on first use, so that the engine imports quickly and without anywidget.
_LAZY = {
    "coach.simulation.bots": ["bots"],
    "coach.hint": ["hint"],
    "coach.judge.analysis": ["analyse"],
    "coach.review.annotate": ["review"],
    "coach.simulation.simulate": ["BotError", "simulate", "tournament"],
    "coach.solve": ["solve"],
    "records.files": ["RecordError", "dumps", "load", "loads", "save"],
    "teaching.goals": ["goals"],
    "course.lesson": ["Lesson", "lessons", "load_lesson"],
    "course.examples": ["examples"],
    "course.puzzle_bank": ["puzzle_bank"],
    "course.puzzle_search": ["find_puzzles"],
    "teaching.puzzles.puzzle": ["Puzzle"],
    "assignments.assignment": ["Assignment"],
    "teaching.step": ["Step"],
    "ui.report.insights": ["insights"],
    "ui.report.report": ["class_report"],
    "ui.widget": ["Board"],
    "ui.api": ["companion", "daily", "home", "lesson", "play", "puzzles", "replay"],
    "ui.handout.handout": ["handout"],
    "ui.render.picture": ["picture"],
}

__all__ = [
    "Assignment", "Board", "BotError", "Deal", "FreeCell", "Game", "Hint", "IllegalMove", "KingTut",
    "Klondike", "Lesson", "Links", "Move", "Puzzle", "Pyramid", "RecordError", "Refusal", "Spider", "Step",
    "Thirteens", "TriPeaks", "analyse", "bots", "class_report", "companion", "daily", "dumps", "examples",
    "find_puzzles", "goals", "handout", "hint", "home", "insights", "lesson", "lessons", "load",
    "load_lesson", "loads", "picture", "play", "puzzle_bank", "puzzles", "replay", "review", "save",
    "simulate", "solve", "tournament",
]  # fmt: skip


def __getattr__(name: str) -> object:
    for path, names in _LAZY.items():
        if name in names:
            module = _import_module(f".{path}", __name__)
            return getattr(module, name, module)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
