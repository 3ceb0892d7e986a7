"""Klondike."""

from __future__ import annotations

from functools import partial

from ...core.engine import Engine, Offer
from ...core.words import counted
from .options import Klondike, headed_rules
from .position import Position, Seen
from .referee import KlondikeReferee
from .solver import search
from .strategy import KlondikeStrategy
from .table import KlondikeTable

__all__ = ["OFFER", "Klondike"]


def _engine(rules: Klondike) -> Engine[Position, Seen]:
    title = "Klondike, draw " + ("one" if rules.draw == 1 else "three")
    if rules.passes:
        title += f", {counted(rules.passes, 'pass')}"
    if not rules.take_back:
        title += ", no taking back"
    referee = KlondikeReferee(rules)
    return Engine(
        title, referee, KlondikeTable(rules, referee), KlondikeStrategy(referee), partial(search, rules)
    )


OFFER = Offer((Klondike(), Klondike(draw=3)), _engine, headed_rules)
