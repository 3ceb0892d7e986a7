"""What a puzzle asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...coach.judge.layouts import unseen
from ...core.game import Game
from ...table.scene import Pile, showing
from ..step import Step
from ..visible import piles

if TYPE_CHECKING:  # It brings in the judge, and a lesson's page starts sooner without that.
    from .attempt import PuzzleAttempt
    from .puzzle import Puzzle

_TASKS = {
    "choice": "**Find the best move**, and make it.",
    "finish": "**Finish from here:** play on until you have won. No card is unknown.",
    "winnable": "**Can this be won?** Answer without moving a card.",
}
_KNOWN_CARDS = "Use only cards that are known at the start."


class PuzzleStep(Step):
    """A puzzle in a lesson. Its text is its `task` and then the lists of cards, which a board draws."""

    task = ""


def instruction_of(attempt: PuzzleAttempt) -> str:
    if attempt.puzzle.goal:
        return goal_of(attempt.puzzle)
    return _TASKS[attempt.details.kind]


def goal_of(puzzle: Puzzle) -> str:
    """A tactic's task, with its first sentence in bold."""
    first, _, rest = (puzzle.goal or "").partition(". ")
    known = _KNOWN_CARDS if unseen(puzzle.game.seen) else ""
    return " ".join(filter(None, [f"**{first.rstrip('.')}.**", rest, known]))


def prompt(attempt: PuzzleAttempt) -> str:
    return "\n\n".join([instruction_of(attempt), *remembered(attempt.game)])


def known_piles(game: Game) -> list[Pile]:
    """Those whose cards a player would have seen by now, but which the table does not show."""
    unknown, known = set(unseen(game.seen)), []
    for pile in piles(game):
        on_show = {spot.card for spot in showing(pile) if spot.face_up}
        cards = [spot.card for spot in pile.spots]
        if (
            pile.remembered
            and not on_show.issuperset(cards)
            and (len(unknown) < 2 or unknown.isdisjoint(cards))
        ):
            known.append(pile)
    return known


def remembered(game: Game) -> list[str]:
    """The known piles in words, for paper."""
    return [
        f"{pile.name.capitalize()}, top card first: {' '.join(s.card.label for s in reversed(pile.spots))}"
        for pile in known_piles(game)
    ]
