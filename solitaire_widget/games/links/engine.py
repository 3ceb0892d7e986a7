"""Links's parts, joined into an `Engine`."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...core.advice import Hint, Search, Tally
from ...core.moves import Move
from ...core.rules import Engine
from ...core.scene import Guide
from . import play, refusals, solver, strategy, table
from .options import Links
from .position import SIZES, Position, Seen, deal_of, start


class LinksEngine(Engine[Position]):
    sizes = SIZES
    title = "Links"
    areas = table.AREAS
    guide = Guide(
        "Pair two cards that add up to 13: drag one to the other, or tap both. Tap a king to remove it. "
        "Tap the stock to draw.",
        (
            ("1 to 7", "Pick up that pile's uncovered card, or pair with it. A king is removed."),
            ("W", "The same for the waste"),
            ("D", "Draw"),
        ),
    )
    tips = strategy.TIPS

    start = staticmethod(start)
    deal_of = staticmethod(deal_of)
    parse = staticmethod(play.parse)
    why_not = staticmethod(refusals.why_not)
    legal_moves = staticmethod(play.legal_moves)
    apply = staticmethod(play.apply)
    won = staticmethod(play.won)
    scene = staticmethod(table.scene)
    tap = staticmethod(table.tap)
    drop = staticmethod(table.drop)
    arrow = staticmethod(table.arrow)
    describe = staticmethod(table.describe)

    def __init__(self, rules: Links) -> None:
        self.rules = rules

    def seen(self, position: Position, auto: bool) -> Seen:
        columns, stock, waste, discard = position
        return Seen(columns, (None,) * len(stock), waste, discard, self.rules, auto)

    def finish(self, position: Position, auto: bool) -> list[Move] | None:
        return play.finish(position)

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Hint:
        return strategy.advise(seen, moves, without)

    def search(self, position: Position, auto: bool) -> Search:
        return solver.search(position)

    def tally(self, seen: Seen) -> Tally:
        return strategy.tally(seen)
