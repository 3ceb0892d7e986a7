"""Spider."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...core.engine import Blurb, Engine, Foreign, GameInfo
from ...core.rules import Rules
from .options import Spider

__all__ = ["INFO", "Spider"]

_TITLES = {1: "Spider, one suit", 2: "Spider, two suits", 4: "Spider, four suits"}
_NODES_TO_WIN = {1: 6000, 2: 6000, 4: 30_000}


def _engine(rules: Spider) -> Engine[Any, Any]:
    from .referee import SpiderReferee
    from .solver import search
    from .strategy import SpiderStrategy
    from .table import SpiderTable
    from .tactics import SpiderTactic

    referee = SpiderReferee(rules)
    return Engine(
        _TITLES[rules.suits],
        referee,
        SpiderTable(referee),
        SpiderStrategy(),
        partial(search, referee),
        _NODES_TO_WIN[rules.suits],
        SpiderTactic,
    )


_WAYS: dict[Rules, str] = {Spider(suits=1): "One suit", Spider(): "Two suits", Spider(suits=4): "Four suits"}
_BLURB = Blurb(
    "Spider", "Ten columns. Build runs from king to ace. One suit is easiest.", _WAYS, cards="9S 8S 7S"
)
INFO = GameInfo((Spider(), Spider(suits=1), Spider(suits=4)), _engine, _BLURB, Foreign(("solvitaire",)))
