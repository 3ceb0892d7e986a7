"""A set of puzzles. A theme would give an answer away, so none is named."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.engine import engine_of
from ...core.words import counted
from ...core.work import run_to_end
from ...teaching.puzzles.attempt import PuzzleAttempt
from ...teaching.puzzles.prompt import goal_of, remembered
from ...teaching.puzzles.puzzle import Puzzle, details_of
from ...teaching.visible import label_at
from .ink import Diagram
from .moves import either, played
from .page import ANSWERS, Handout, Item, Section

_TASKS = {
    "choice": "**Find the best move.**",
    "finish": "**Finish from here:** find a way to win. No card is unknown.",
    "winnable": "**Can this be won?**",
}


def puzzle_sheet(puzzles: Sequence[Puzzle]) -> Handout:
    numbered = [(f"Puzzle {number}", puzzle) for number, puzzle in enumerate(puzzles, 1)]
    return Handout(
        "Solitaire puzzles",
        counted(len(puzzles), "puzzle"),
        [
            Section("Puzzles", [_task(*one) for one in numbered]),
            Section(ANSWERS, [Item(heading, _answer(puzzle)) for heading, puzzle in numbered]),
        ],
    )


def _task(heading: str, puzzle: Puzzle) -> Item:
    game, kind = puzzle.game, details_of(puzzle).kind
    words = [engine_of(game.rules).title, goal_of(puzzle) if puzzle.goal else _TASKS[kind], *remembered(game)]
    choices = ("Yes", "No") if kind == "winnable" else ()
    return Item(heading, words, Diagram(game.rules, game.position), choices, asks=True)


def _answer(puzzle: Puzzle) -> list[str]:
    details, attempt = details_of(puzzle), PuzzleAttempt(puzzle)
    game = attempt.game
    if puzzle.line:
        trap = puzzle.tempting
        # The way may make the same move later.
        why = (
            f"*Why not {label_at(game, game.position, trap)} at the start?* {details.reason.text}"
            if trap
            else ""
        )
        return [f"One way: {played(game, puzzle.line)}.", why, "Any other way to the goal is right too."]
    if details.kind == "winnable":
        verdict = "**Yes.**" if details.winnable else "**No.**"
    else:
        moves = either(game, game.position, puzzle.answers)
        verdict = f"Begin with {moves}." if details.kind == "finish" else f"{moves}."
    # The explanation tells of the tempting move as if it had been made.
    why = f"*Why not {label_at(game, game.position, puzzle.tempting)}?* " if puzzle.tempting else ""
    wins = details.kind == "finish" or details.winnable
    line = run_to_end(attempt.win_from(game.root)) if wins else ()
    return [verdict, why + puzzle.explanation, f"One win: {played(game, line)}." if line else ""]
