"""All that FreeCell's coach can say."""

from __future__ import annotations

from typing import Any

from ....core.advice import Sentences

ACES_FIRST, KEEP_CELLS, EMPTY_COLUMN = "freecell/aces-first", "freecell/keep-cells", "freecell/empty-column"
COUNT_FIRST, NOT_TOO_SOON = "freecell/count-first", "freecell/not-too-soon"


class Say(Sentences):
    # One move, inside a sentence.
    TO_CELL = "{card} goes to a cell"
    ONTO = "{card} goes on {under}"
    RUN_ONTO = "the run from {card} goes on {under}"
    TO_COLUMN = "{card} goes to an empty column"
    RUN_TO_COLUMN = "the run from {card} goes to an empty column"
    TO_FOUNDATION = "{card} goes to its foundation"

    # A hint's goal, and its first steps.
    FREE = "Free {card}: {steps:then}."
    BRING = "Get {card} to its foundation: {steps:then}."
    EMPTY = "Empty column {column}: {steps:then}."
    CLEAR_CELL = "Get {card} out of its cell: {steps:then}."
    NEXT = "{steps:then}."
    MORE_STEPS = "It takes {moves:move} in all."
    ROOM = "There is room to move {room:card} at once, and that run has {length}."
    SAFE = "{card} can go to its foundation, since no card still needs it to go on."

    # With no win to follow.
    UNDECIDED = "The solver could not tell whether this can be won. The tips would try this:"
    NO_PROGRESS = "The tips see no way to get any further."
    NO_WAY_FOUND = (
        "The solver could not tell whether this can be won, and the tips see no way to get further."
    )
    LOST = "This game can no longer be won."
    SHUT_IN = "{card} is shut in: whatever you play, {blocker} can never leave it."
    SHUT_IN_DEEP = "{card} is shut in under {over}: whatever you play, {blocker} can never leave {beneath}."

    # A move that loses.
    LOSES = "{move} loses the game."
    LAST_CELL = "It fills the last free cell."
    LAST_COLUMN = "It fills the last empty column."
    PLACE_COVERED = "It covers {place}, which {blocker} could go on."
    PLACE_GONE = "It takes away {place}, which {blocker} could go on."

    # A move against a tip.
    BURIES = "{card} buries {low}, which then has {over:card} over it."
    FILLS_CELL = (
        "{card} takes a cell and leaves {free:none|_} free. The coach needs no cell here: {better:clause}."
    )
    FILLS_COLUMN = (
        "{card} uses up an empty column, so the most cards that move at once fall from {room} to {left}."
    )
    LOW_BASE = "{card} takes an empty column. The coach gives it to {high}, which can hold a longer run."
    SPOILS_COLUMN = "{move} spoils a way to empty column {column}: {better:clause}."
    NO_ROOM = (
        "The run from {card} has {length:card}, and could go on {under} now. "
        "After {move}, only {left} can move at once."
    )
    TOO_LONG = (
        "After {move}, the run from {card} fits on {under}. "
        "But it has {length:card}, and only {left} can move at once."
    )
    TOO_SOON = "{card} goes to its foundation while {needy} may still need it to go on."

    @classmethod
    def word(cls, fact: Any, form: str) -> str:
        """`{steps:then}` tells of moves in order."""
        if form == "then":
            return ", then ".join(step.code.fill(step.facts) for step in fact)
        return super().word(fact, form)
