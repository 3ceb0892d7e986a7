"""The rules of Links."""

from __future__ import annotations

import random

from ...core.cards import fill_unseen
from ...core.moves import Move, Notation
from ...core.referee import Referee
from ..stock import DRAW, REDEAL
from . import play, refusals
from .options import Links
from .position import SIZES, Position, Seen, deal_of, start


class LinksReferee(Referee[Position, Seen]):
    sizes = SIZES
    notation = Notation((DRAW, REDEAL), (DRAW,))

    start = staticmethod(start)
    deal_of = staticmethod(deal_of)
    parse = staticmethod(play.parse)
    why_not = staticmethod(refusals.why_not)
    legal_moves = staticmethod(play.legal_moves)
    apply = staticmethod(play.apply)
    won = staticmethod(play.won)

    def __init__(self, rules: Links) -> None:
        self.rules = rules

    def seen(self, position: Position, auto: bool) -> Seen:
        columns, stock, waste, discard = position
        return Seen(columns, (None,) * len(stock), waste, discard, self.rules, auto)

    def finish(self, position: Position, auto: bool) -> list[Move] | None:
        return play.finish(position)

    def imagine(self, seen: Seen, chance: random.Random) -> Position:
        *columns, stock = fill_unseen(
            [*seen.columns, seen.stock], seen.waste + seen.discard, self.deck, chance
        )
        return Position(tuple(columns), stock, seen.waste, seen.discard)
