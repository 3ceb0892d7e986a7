"""Klondike on the table: where the cards lie, what gestures mean, and moves in words."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from ...core.cards import SUIT_NAMES, SUITS, Card
from ...core.moves import Move, Refusal
from ...core.referee import Referee
from ...core.words import counted, listed
from ...table.base import Arrow, Table
from ...table.scene import CARD_HEIGHT, TABLEAU_ROW, TOP_ROW, Guide, Pile, Scene, Spot, slot_x, stacked
from ..stock import DRAW, REDEAL
from .notation import UP, to_column
from .options import Klondike
from .play import column_of, is_up, may_redeal
from .position import Position, foundation_cards
from .refusals import why_not_lift

COLUMNS = tuple("1234567")
FOUNDATIONS = tuple(f"F{suit}" for suit in SUITS)
AREAS = {
    "table": ("stock", "waste", *FOUNDATIONS, *COLUMNS),
    "foundations": FOUNDATIONS,
    "columns": COLUMNS,
}

_HEIGHT = 700
_ROOM = _HEIGHT - TABLEAU_ROW - CARD_HEIGHT - 8
_FAN = 46


# Most columns are the same from one frame to the next.
@lru_cache(maxsize=64)
def _column(number: int, cards: tuple[Card, ...], down: int) -> Pile:
    x, y = slot_x(number - 1), TABLEAU_ROW
    # A long column closes up, backs first, so that every index stays in view.
    overlaps = max(len(cards) - down - 1, 1)
    back = max(5, min(15, (_ROOM - 38 * overlaps) // max(down, 1)))
    face = min(38, (_ROOM - back * down) // overlaps)
    spots = []
    for i, card in enumerate(cards):
        spots.append(Spot(card, x, y, i >= down, i >= down))
        y += face if i >= down else back
    return Pile(str(number), f"column {number}", x, TABLEAU_ROW, tuple(spots), "K", fanned=True)


def _stock(rules: Klondike, position: Position) -> Pile:
    redeal = bool(position.waste) and may_redeal(rules, position.redeals)
    caption = f"{len(position.stock)} left" if position.stock else "redeal" if redeal else "no redeal"
    if rules.passes and position.stock:
        caption = f"{len(position.stock)}, pass {position.redeals + 1}/{rules.passes}"
    spots = stacked(position.stock[::-1], slot_x(0), face_up=False)
    return Pile(
        "stock", "stock", slot_x(0), TOP_ROW, spots, "redeal" if redeal else "none", caption, button=True
    )


def _waste(rules: Klondike, position: Position) -> Pile:
    spots = stacked(position.waste, slot_x(1), grab=True)
    fan = spots[-rules.draw :]
    spots[-rules.draw :] = [spot._replace(x=spot.x + i * _FAN) for i, spot in enumerate(fan)]
    return Pile("waste", "waste", slot_x(1), TOP_ROW, spots, shown=rules.draw)


class KlondikeTable(Table[Position]):
    areas = AREAS
    guide = Guide(
        "Drag a card, or tap it and then tap where it goes. Double-tap a card to send it to its foundation.",
        (
            ("1 to 7", "Pick up from that column, or put down on it"),
            ("W", "The same for the waste"),
            ("D", "Draw, or redeal"),
            ("F", "Send the card to its foundation"),
        ),
    )

    def __init__(self, rules: Klondike, referee: Referee[Position, Any]) -> None:
        super().__init__(referee)
        self.rules = rules

    def scene(self, position: Position) -> Scene:
        piles = [_stock(self.rules, position), _waste(self.rules, position)]
        for suit, pile in enumerate(FOUNDATIONS):
            x = slot_x(3 + suit)
            spots = stacked(foundation_cards(position, suit), x, grab=self.rules.take_back)
            piles.append(Pile(pile, f"{SUIT_NAMES[suit]} foundation", x, TOP_ROW, spots, SUITS[suit]))
        piles += map(_column, range(1, 8), position.columns, position.hidden)
        return Scene(slot_x(7), _HEIGHT, piles)

    def tap(self, position: Position, pile: str, card: Card | None) -> Move | Refusal | None:
        if pile == "stock":
            return DRAW if position.stock else REDEAL
        if card is not None:
            return why_not_lift(self.rules, position, card)
        if pile in COLUMNS and position.hidden[int(pile) - 1]:
            return Refusal(
                "face-down", "That card is face down. It turns over once the cards on it have gone."
            )
        return None

    def drop(self, position: Position, card: Card, pile: str | None) -> Move | Refusal:
        if pile is None or pile in FOUNDATIONS:
            return UP[card]
        if pile in COLUMNS:
            return to_column(position, card, int(pile))
        return Refusal(
            "onto-waste",
            f"{card.label} can't go on the {pile}. Cards go to a column or a foundation.",
            (card,),
        )

    def arrows(self, move: Move) -> tuple[Arrow, ...]:
        if move.card is None:
            return (("stock", "waste") if move.kind == "draw" else ("waste", "stock"),)
        return ((str(move.card), str(move.other or move.column or f"F{move.card.suit}")),)

    def gesture(self, move: Move) -> tuple[str, ...]:
        return self.arrows(move)[0] if move.card else ("stock",)

    def describe(self, position: Position, move: Move) -> str:
        card = move.card
        if card is None:
            if move.kind == "redeal":
                return f"Turned the waste over: {counted(len(position.waste), 'card')} in the stock."
            drawn = [card.label for card in position.stock[: self.rules.draw]]
            return f"Drew {listed(drawn)}" + (f", with {drawn[-1]} on top." if len(drawn) > 1 else ".")
        where = f"onto {move.other.label}" if move.other else f"to column {move.column}"
        if move.kind == "up":
            where = "to its foundation"
        source = column_of(position, card)
        if source is None:
            if is_up(position, card):
                return f"Took {card.label} back {where}."
            showing = f" The waste shows {position.waste[-2].label}." if len(position.waste) > 1 else ""
            return f"{card.label} {where}.{showing}"
        after = self.referee.apply(position, move)
        left = after.columns[source]
        carried = len(position.columns[source]) - len(left) - 1
        run = f" with {counted(carried, 'card')}" if carried else ""
        words = f"{card.label}{run} {where}."
        if after.hidden != position.hidden:
            return f"{words} Turned over {left[-1].label}."
        return words if left else f"{words} Column {source + 1} is empty."
