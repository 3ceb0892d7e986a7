"""The sheet that lists recent games."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ..storage.recent import MOST_GAMES
from ..storage.saved import Saved
from .panel import Button, Row, Sheet

_KEPT = f"This browser keeps your last {MOST_GAMES} games, and the game that each board was left on."


def recent_sheet(
    games: Sequence[Saved],
    present: Saved | None,
    resume: Callable[[Saved], None],
    review: Callable[[Saved], None],
    close: Callable[[], None],
) -> Sheet:
    rows = [
        Row(
            saved.outline.title,
            saved.outline.detail
            + (" · on the table now" if present and present.digest == saved.digest else ""),
            saved.when,
            [
                Button(f"resume-{saved.digest}", "Resume", partial(resume, saved)),
                Button(f"review-{saved.digest}", "Review", partial(review, saved)),
            ],
        )
        for saved in games
    ]
    text = _KEPT if rows else f"A game is listed here once you make a move in it. {_KEPT}"
    return Sheet("Recent games", text, rows, Button("close", "Close", close, key="escape"))
