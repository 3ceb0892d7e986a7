"""Thirteens."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from ...core.engine import Blurb, Engine, GameInfo
from ...core.rules import Rules


@dataclass(frozen=True)
class Thirteens(Rules):
    """Remove all 52 cards, from ten places that the stock refills, in pairs that add up to 13."""

    name: ClassVar[str] = "thirteens"


def _engine(rules: Thirteens) -> Engine[Any, Any]:
    from .referee import ThirteensReferee
    from .solver import search
    from .strategy import ThirteensStrategy
    from .table import ThirteensTable

    referee = ThirteensReferee(rules)
    return Engine(
        "Thirteens", referee, ThirteensTable(referee), ThirteensStrategy(referee), partial(search, referee)
    )


INFO = GameInfo(
    (Thirteens(),),
    _engine,
    blurb=Blurb("Thirteens", "A warm-up: spot pairs that add up to 13. All luck.", cards="6H 7C"),
)
