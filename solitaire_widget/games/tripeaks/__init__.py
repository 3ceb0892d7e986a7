"""TriPeaks."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from ...core.deal import check_flag
from ...core.engine import Blurb, Engine, GameInfo
from ...core.rules import Rules


@dataclass(frozen=True)
class TriPeaks(Rules):
    """Clear three peaks, by playing cards that are one rank above or below the waste's top card.

    With `wrap`, a king and an ace are neighbours.
    """

    name: ClassVar[str] = "tripeaks"
    wrap: bool = True

    def __post_init__(self) -> None:
        # A plain value, since records and storage keys are written from it.
        self.__dict__.update(wrap=check_flag(self.wrap, "wrap"))


def _engine(rules: TriPeaks) -> Engine[Any, Any]:
    from .referee import TriPeaksReferee
    from .solver import search
    from .strategy import TriPeaksStrategy
    from .table import TriPeaksTable
    from .tactics import TriPeaksTactic

    referee = TriPeaksReferee(rules, rules.wrap)
    return Engine(
        "TriPeaks" if rules.wrap else "TriPeaks, no wrapping",
        referee,
        TriPeaksTable(referee),
        TriPeaksStrategy(referee),
        partial(search, referee.near),
        tactic=partial(TriPeaksTactic, referee),
    )


INFO = GameInfo(
    (TriPeaks(),),
    _engine,
    blurb=Blurb("TriPeaks", "Clear three peaks in chains, one rank higher or lower.", cards="7H 8S 9D"),
)
