"""The rules of Klondike."""

from __future__ import annotations

import random
from functools import partial

from ...core.cards import card_of, fill_unseen
from ...core.deal import Deal
from ...core.moves import Move, Refusal
from ...core.referee import Referee
from . import endings, play, refusals
from .notation import NOTATION, parse
from .options import Klondike
from .position import SIZES, Position, Seen, deal_of, seen, start


class KlondikeReferee(Referee[Position, Seen]):
    sizes = SIZES
    notation = NOTATION

    deal_of = staticmethod(deal_of)
    parse = staticmethod(parse)
    won = staticmethod(play.won)

    def __init__(self, rules: Klondike) -> None:
        self.rules = rules

    def start(self, deal: Deal) -> Position:
        return start(self.rules, deal)

    def why_not(self, position: Position, move: Move) -> Refusal | None:
        return refusals.why_not(self.rules, position, move)

    def legal_moves(self, position: Position) -> list[Move]:
        return play.legal_moves(self.rules, position)

    def apply(self, position: Position, move: Move) -> Position:
        return play.apply(self.rules, position, move)

    def automatic(self, position: Position) -> Move | None:
        return play.automatic(self.rules, position)

    def holds_automatic(self, position: Position, move: Move) -> bool:
        # A card taken back would fly straight up again.
        return move.card is not None and play.is_up(position, move.card)

    def stuck(self, position: Position) -> bool:
        return endings.stuck(self.rules, position)

    def seen(self, position: Position, auto: bool) -> Seen:
        return seen(self.rules, position, auto)

    def finish(self, position: Position, auto: bool) -> list[Move] | None:
        return endings.finish(self.rules, position, partial(self.after, auto=auto))

    def imagine(self, seen: Seen, chance: random.Random) -> Position:
        up = [card_of(rank, suit) for suit, top in enumerate(seen.foundations) for rank in range(1, top + 1)]
        *columns, stock = fill_unseen([*seen.columns, seen.stock], [*seen.waste, *up], self.deck, chance)
        return Position(tuple(columns), seen.hidden, seen.foundations, stock, seen.waste, seen.redeals)
