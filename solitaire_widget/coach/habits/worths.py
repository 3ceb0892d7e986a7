"""What each tip was measured to be worth. `python -m scripts.measure_tips` writes the figures."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...core.rules import Rules
from ...games import rules_named

FILE = Path(__file__).with_name("worths.jsonl")


class Worth(NamedTuple):
    """How the coach does with one tip switched off."""

    wins: float
    """How many fewer of 100 games it wins."""
    least: float
    """The low end of that figure's 95% interval."""
    deals: int
    games: int = 0
    """How many of its games the last two were counted in. One with no chance to break any tip is left out."""
    chances: int = 0
    missed: int = 0

    def cost(self, games: int, chances: int, missed: int) -> float:
        """In wins in 100, to a player who misses so many.

        They are compared with that coach by the chance and by the game, and the milder figure stands. So
        neither a few chances that were all missed, nor many small slips among far more chances, looks grave.
        """
        if self.least <= 0 or not (missed and self.missed):
            return 0.0
        return (
            self.wins
            * missed
            / self.missed
            * min(self.chances / chances, self.games / games, self.missed / missed)
        )


@cache
def measured() -> dict[Rules, dict[str, Worth]]:
    """By the tips' lessons."""
    found: dict[Rules, dict[str, Worth]] = {}
    for line in FILE.read_bytes().splitlines():
        name, options, lesson, figures = json.loads(line)
        found.setdefault(rules_named(name, **options), {})[lesson] = Worth(**figures)
    return found


def write(worths: Mapping[Rules, Mapping[str, Worth]]) -> None:
    rows = (
        [rules.name, asdict(rules), lesson, worth._asdict()]
        for rules, tips in worths.items()
        for lesson, worth in tips.items()
    )
    FILE.write_text("".join(f"{json.dumps(row)}\n" for row in rows), "utf-8")
    measured.cache_clear()


def worths_for(rules: Rules) -> Mapping[str, Worth]:
    """Those of the measured rules of this game that have the most options in common with these."""

    def in_common(other: Rules) -> int:
        return sum(getattr(rules, option) == value for option, value in asdict(other).items())

    nearest = max((other for other in measured() if other.name == rules.name), key=in_common, default=None)
    return measured()[nearest] if nearest else {}
