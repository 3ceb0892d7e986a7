"""King Tut."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from ...core.engine import Blurb, Engine, GameInfo
from ...core.rules import Rules


@dataclass(frozen=True)
class KingTut(Rules):
    """Pyramid with a face-down stock, drawn three cards at a time, as often as you like."""

    name: ClassVar[str] = "king-tut"


def _engine(rules: KingTut) -> Engine[Any, Any]:
    from ..rows.referee import RowsReferee
    from .solver import search
    from .strategy import KingTutStrategy
    from .table import KingTutTable

    referee = RowsReferee(rules, "King Tut", draw=3, face_up=0, passes=None)
    return Engine(
        "King Tut", referee, KingTutTable(referee), KingTutStrategy(referee), partial(search, referee)
    )


INFO = GameInfo(
    (KingTut(),),
    _engine,
    blurb=Blurb("King Tut", "Pyramid, drawing three cards at a time.", cards="3C TH KD"),
)
