"""The daily deals won: a key for each game, day and way of winning, so that no write undoes another."""

from __future__ import annotations

import re
from datetime import date

from .keys import Kind, Stored, newest

DAYS = "day/"
_KEY = re.compile(r"day/([a-z-]+)/(\d{8})/([wh])")
_VERSION, _MOST = "1", 8000


def day_key(game: str, day: date, helped: bool) -> str:
    return f"{DAYS}{game}/{day.isoformat().replace('-', '')}/{'h' if helped else 'w'}"


def _win(key: str, text: str) -> tuple[str, date, bool] | None:
    if text != _VERSION or not (found := _KEY.fullmatch(key)):
        return None
    game, day, way = found.groups()
    try:
        return game, date(int(day[:4]), int(day[4:6]), int(day[6:])), way == "h"
    except ValueError:
        return None


def days_won(stored: Stored) -> dict[tuple[str, date], bool]:
    """For each game's name and day won: whether every win of it had the solver's help."""
    won: dict[tuple[str, date], bool] = {}
    for game, day, helped in filter(None, map(_win, stored.keys(), stored.values())):
        won[game, day] = helped and won.get((game, day), True)
    return won


DAYS_WON = Kind(
    DAYS,
    ("daily deal won", "daily deals won"),
    lambda key, text: _win(key, text) is not None,
    tidy=lambda stored: newest(stored, lambda key: key.split("/")[2], _MOST, 400_000),
    facts=lambda stored: days_won(stored).keys(),
    limit=f"The latest {_MOST:,} wins of daily deals are kept.",
)
