"""Pyramid."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar

from ...core.deal import check_flag
from ...core.engine import Blurb, Engine, GameInfo
from ...core.rules import Rules
from ...core.words import counted
from ..stock import checked_passes


@dataclass(frozen=True)
class Pyramid(Rules):
    """Clear a pyramid of 28 cards in pairs that add up to 13; kings go alone.

    `passes` is the number of trips through the stock (None for no limit). With `clear_all`, the stock and
    the waste must be cleared too.
    """

    name: ClassVar[str] = "pyramid"

    passes: int | None = field(default=3, metadata={"other_names": ("pass",)})
    clear_all: bool = False

    def __post_init__(self) -> None:
        passes, clear_all = checked_passes(self.passes), check_flag(self.clear_all, "clear_all")
        # Plain values, since records and storage keys are written from them.
        self.__dict__.update(passes=passes, clear_all=clear_all)


def _title(rules: Pyramid) -> str:
    title = "Pyramid"
    if rules.passes != Pyramid().passes:
        title += f", {counted(rules.passes, 'pass')}" if rules.passes else ", unlimited passes"
    return title + (", clear all 52" if rules.clear_all else "")


def _engine(rules: Pyramid) -> Engine[Any, Any]:
    from ..rows.referee import RowsReferee
    from ..rows.solver import search
    from .strategy import PyramidStrategy
    from .table import PyramidTable

    referee = RowsReferee(rules, "Pyramid", draw=1, face_up=1, passes=rules.passes, clear_all=rules.clear_all)
    return Engine(
        _title(rules), referee, PyramidTable(referee), PyramidStrategy(referee), partial(search, referee)
    )


INFO = GameInfo(
    (Pyramid(),),
    _engine,
    blurb=Blurb("Pyramid", "Take a pyramid apart in pairs that add up to 13.", cards="AH QS"),
)
