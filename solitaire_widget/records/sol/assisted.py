"""The tag that lists the moves which were not the player's own: `[Assisted "moves 3-7 12"]`.

It stands at the top, where any release reads it, if only as a tag of the user's.
"""

from __future__ import annotations

import re
from itertools import groupby

from ...core.game import Game, history_of

_VALUE = re.compile(r"moves(?: [0-9]{1,6}(?:-[0-9]{1,6})?)+")


def is_assisted_tag(key: str, value: str) -> bool:
    """The name is not reserved: with any other value it is the user's own."""
    return key == "assisted" and _VALUE.fullmatch(" ".join(value.lower().split())) is not None


def assisted_tag(game: Game) -> str:
    """A whole line, or nothing."""
    runs = []
    for _, run in groupby(enumerate(history_of(game).assisted_numbers()), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        runs.append(f"{first}-{rest[-1]}" if rest else str(first))
    return f'[Assisted "moves {" ".join(runs)}"]\n' if runs else ""


def mark_assisted(game: Game, value: str) -> None:
    """Numbers past the end are passed over, since a record may have been shortened by hand."""
    nodes, done = list(game.root.walk()), 1
    runs = [[int(number) for number in run.split("-")] for run in value.split()[1:]]
    for run in sorted(runs):
        history_of(game).assisted.update(nodes[max(run[0], done) : run[-1] + 1])
        done = max(done, run[-1] + 1)
