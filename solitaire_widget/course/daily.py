"""The deal of the day, from a frozen table of seeds that the solver has won."""

from __future__ import annotations

from dataclasses import asdict
from datetime import date, datetime, timedelta
from functools import cache
from itertools import accumulate
from pathlib import Path

from ..core.engine import engine_of, game_info
from ..core.rules import Rules
from ..core.words import listed

FIRST_SEED = 700_000
"""A table holds the gap from each seed to the next, starting here."""
_FIRST_DAY = date(2026, 1, 1)


def table_path(rules: Rules) -> Path:
    """`daily.txt` for a game's usual rules, and such as `daily-draw3.txt` for others of its menu."""
    usual = asdict(game_info(rules).menu[0])
    options = "".join(f"-{name}{value}" for name, value in asdict(rules).items() if value != usual[name])
    return Path(__file__).parent / rules.name.replace("-", "_") / f"daily{options}.txt"


def daily_rules(rules: Rules) -> list[Rules]:
    """The ways to play this game that have a daily deal, the usual one first."""
    return [one for one in game_info(rules).menu if daily_seeds(one)]


@cache
def daily_seeds(rules: Rules) -> tuple[int, ...]:
    """None at all, if these rules have no daily deal."""
    if rules not in game_info(rules).menu or not (path := table_path(rules)).exists():
        return ()
    return tuple(FIRST_SEED + gaps for gaps in accumulate(map(int, path.read_text().split())))


def daily_seed(rules: Rules, day: date) -> int:
    """After its last seed, a table starts again."""
    if not (seeds := daily_seeds(rules)):
        others = listed(map(repr, daily_rules(rules)), "or")
        advice = f" Give {others}." if others else ""
        raise ValueError(f"There is no daily deal of {engine_of(rules).title}.{advice}")
    return seeds[(day - _FIRST_DAY).days % len(seeds)]


def day_dealt(rules: Rules, seed: int | None, today: date) -> date | None:
    """The latest day, up to today, whose deal has this seed."""
    seeds = daily_seeds(rules)
    if seed not in seeds:
        return None
    day = today - timedelta(((today - _FIRST_DAY).days - seeds.index(seed)) % len(seeds))
    return day if day >= _FIRST_DAY else None


def day_of(day: date | str) -> date:
    if isinstance(day, date):
        return day.date() if isinstance(day, datetime) else day
    if not isinstance(day, str):
        raise TypeError(f"day must be a date or text such as '2026-03-14', not {day!r}.")
    try:
        return datetime.strptime(day, "%Y-%m-%d").date()
    except ValueError:
        raise ValueError(f"{day!r} is not a date. Give the year, month and day: '2026-03-14'.") from None
