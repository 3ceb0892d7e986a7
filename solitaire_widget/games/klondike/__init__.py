"""Klondike."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...core.engine import Blurb, Engine, Foreign, GameInfo
from ...core.rules import Rules
from ...core.words import counted
from .options import Klondike, headed_rules

__all__ = ["INFO", "Klondike"]


def _engine(rules: Klondike) -> Engine[Any, Any]:
    title = "Klondike, draw " + ("one" if rules.draw == 1 else "three")
    if rules.passes:
        title += f", {counted(rules.passes, 'pass')}"
    if not rules.take_back:
        title += ", no taking back"
    from .referee import KlondikeReferee
    from .solver import search
    from .strategy import KlondikeStrategy
    from .table import KlondikeTable
    from .tactics import KlondikeTactic

    referee = KlondikeReferee(rules)
    return Engine(
        title,
        referee,
        KlondikeTable(rules, referee),
        KlondikeStrategy(referee),
        partial(search, rules),
        tactic=partial(KlondikeTactic, referee),
    )


_WAYS: dict[Rules, str] = {Klondike(): "Draw one", Klondike(draw=3): "Draw three"}
_BLURB = Blurb("Klondike", "The classic. Build four suits from ace to king.", _WAYS, cards="KS QH JC")
_FOREIGN = Foreign(("pysol", "digits", "solvitaire"), headed_rules)
INFO = GameInfo((Klondike(), Klondike(draw=3)), _engine, _BLURB, _FOREIGN)
