"""What games of columns share on the table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ...core.cards import Card
from ...core.moves import Refusal
from ...core.words import counted
from ...table.fan import fan
from ...table.scene import Pile

FACE_DOWN = Refusal("face-down", "That card is face down. It turns over once the cards on it have gone.")


# Most columns are the same from one frame to the next.
@lru_cache(maxsize=64)
def column_pile(
    number: int, cards: tuple[Card, ...], down: int, run: int, height: int, placeholder: str = ""
) -> Pile:
    """The last `run` cards can move together. Face-up cards under them are dimmed."""
    pile = fan(number, "column", cards, height, down=down, movable=run, dim=True)
    return pile._replace(placeholder=placeholder, whole=True)


def run_words(run: Sequence[Card], where: str, column: int, left: Sequence[Card], turned: bool) -> str:
    """A run has left a column, which now holds `left`. `turned`: whether that turned a card over."""
    carried = f" with {counted(len(run) - 1, 'card')}" if len(run) > 1 else ""
    words = f"{run[0].label}{carried} {where}."
    if turned:
        return f"{words} Turned over {left[-1].label}."
    return words if left else f"{words} Column {column} is empty."
