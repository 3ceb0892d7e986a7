"""Klondike's parts, joined into an `Engine`."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial

from ...core.advice import Hint, Search
from ...core.cards import Card
from ...core.deal import Deal
from ...core.moves import Move, Refusal
from ...core.rules import Engine
from ...core.scene import Guide, Scene
from ...core.words import counted
from . import endings, notation, play, refusals, solver, strategy, table
from .options import Klondike
from .position import SIZES, Position, Seen, deal_of, seen, start


class KlondikeEngine(Engine[Position]):
    sizes = SIZES
    foreign_deals = True
    areas = table.AREAS
    guide = Guide(
        "Drag a card, or tap it and then tap where it goes. Double-tap a card to send it to its foundation.",
        (
            ("1 to 7", "Pick up from that column, or put down on it"),
            ("W", "The same for the waste"),
            ("D", "Draw, or redeal"),
            ("F", "Send the card to its foundation"),
        ),
    )
    tips = strategy.TIPS

    deal_of = staticmethod(deal_of)
    parse = staticmethod(notation.parse)
    won = staticmethod(play.won)
    drop = staticmethod(table.drop)
    arrow = staticmethod(table.arrow)
    grab = staticmethod(strategy.grab)

    def __init__(self, rules: Klondike) -> None:
        self.rules = rules
        self.title = "Klondike, draw " + ("one" if rules.draw == 1 else "three")
        if rules.passes:
            self.title += f", {counted(rules.passes, 'pass')}"
        if not rules.take_back:
            self.title += ", no taking back"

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

    def scene(self, position: Position) -> Scene:
        return table.scene(self.rules, position)

    def tap(self, position: Position, pile: str, card: Card | None) -> Move | Refusal | None:
        return table.tap(self.rules, position, pile, card)

    def describe(self, position: Position, move: Move) -> str:
        return table.describe(self.rules, position, move)

    def advise(self, seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Hint:
        return strategy.advise(seen, moves, without)

    def search(self, position: Position, auto: bool) -> Search:
        return solver.search(self.rules, position, auto)
