"""Links."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from ...core.engine import Blurb, Engine, GameInfo
from ...core.rules import Rules


@dataclass(frozen=True)
class Links(Rules):
    """Remove all 52 cards in pairs that add up to 13; kings go alone."""

    name: ClassVar[str] = "links"


def _engine(rules: Links) -> Engine[Any, Any]:
    from .referee import LinksReferee
    from .solver import search
    from .strategy import LinksStrategy
    from .table import LinksTable

    referee = LinksReferee(rules)
    return Engine("Links", referee, LinksTable(referee), LinksStrategy(referee), partial(search, referee))


INFO = GameInfo(
    (Links(),), _engine, blurb=Blurb("Links", "Clear seven piles in pairs. Counting wins it.", cards="4S 9D")
)
