"""FreeCell."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...core.engine import Blurb, Engine, Foreign, GameInfo, OwnPile
from ...core.words import counted
from .options import IN_CELLS, STANDARD, FreeCell

__all__ = ["INFO", "FreeCell"]


def _engine(rules: FreeCell) -> Engine[Any, Any]:
    from .referee import FreeCellReferee
    from .solver import search
    from .strategy import FreeCellStrategy
    from .table import FreeCellTable
    from .tactics import tactic_named

    title = "FreeCell" if rules == FreeCell() else f"FreeCell, {counted(rules.cells, 'cell')}"
    referee = FreeCellReferee(rules)
    table, strategy, tactic = (
        FreeCellTable(referee),
        FreeCellStrategy(referee),
        partial(tactic_named, referee),
    )
    return Engine(title, referee, table, strategy, partial(search, referee), tactic=tactic)


_BLURB = Blurb("FreeCell", "Every card is face up, and nearly every deal can be won.", cards="8D 7C 6H")
_CELLS = OwnPile(IN_CELLS, "Freecells", "free ?cells?|cells?|fc", "cells", lambda rules: rules.cells)
_FOREIGN = Foreign(("pysol", "fc-solve", "solvitaire"), piles=(_CELLS,), solution=STANDARD)
INFO = GameInfo((FreeCell(),), _engine, _BLURB, _FOREIGN)
