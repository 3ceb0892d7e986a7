"""Links on the table: where the cards lie, what gestures mean, and moves in words."""

from __future__ import annotations

from ...core.cards import KING, Card
from ...core.moves import Move, Refusal
from ...core.words import listed
from ...table.base import Arrow, Table
from ...table.fan import fan
from ...table.geometry import TOP_ROW, slot_x
from ...table.scene import Guide, Pile, Scene, stacked
from ..pairs.moves import alone, pair
from ..stock import DRAW
from ..stock_table import stock_pile, waste_pile
from .position import Position
from .referee import LinksReferee

PILES = tuple("1234567")
AREAS = {"table": ("stock", "waste", "discard", *PILES), "piles": PILES}

_HEIGHT, _STEP = 560, 50


def king_plays(pile: Pile) -> Pile:
    """The pile, such that one tap removes an uncovered king."""
    king = pile.spots and pile.spots[-1].movable and pile.spots[-1].card.rank == KING
    return pile._replace(tap="play") if king else pile


class LinksTable(Table[Position]):
    referee: LinksReferee
    areas = AREAS
    guide = Guide(
        "Pair two cards that add up to 13: drag one to the other, or tap both. Tap a king to remove it. "
        "Tap the stock to draw.",
        (
            ("1 to 7", "Pick up that pile's uncovered card, or pair with it. A king is removed."),
            ("W", "The same for the waste"),
            ("D", "Draw"),
        ),
        send_key="f",
    )

    def scene(self, position: Position) -> Scene:
        columns, stock, waste, discard = position
        right = slot_x(6)
        piles = [
            stock_pile(stock),
            king_plays(waste_pile(waste)),
            Pile("discard", "discard", right, TOP_ROW, stacked(discard, right), "13", f"{len(discard)} gone"),
            *(king_plays(fan(n, "pile", cards, _HEIGHT, step=_STEP)) for n, cards in enumerate(columns, 1)),
        ]
        return Scene(slot_x(7), _HEIGHT, piles)

    def tap(self, position: Position, pile: str, card: Card | None) -> Move | Refusal | None:
        if pile == "stock":
            return DRAW
        if card is None:
            return None
        return self.referee.why_not_available(position, card) or alone(card)

    def drop(self, position: Position, card: Card, pile: str | None) -> Move | Refusal:
        if pile is None or pile == "discard":
            return alone(card)
        if pile == "stock":
            return Refusal(
                "onto-stock", f"{card.label} can't pair with the stock. Draw a card first.", (card,)
            )
        cards = position.waste if pile == "waste" else position.columns[int(pile) - 1]
        if cards:
            return pair(card, cards[-1])
        rule = "the waste only takes cards from the stock" if pile == "waste" else "an empty pile stays empty"
        return Refusal("no-building", f"{card.label} can't move there: {rule}.", (card,))

    def arrows(self, move: Move) -> tuple[Arrow, ...]:
        return (("stock", "waste") if move.card is None else (str(move.card), str(move.other or "discard")),)

    def gesture(self, move: Move) -> tuple[str, ...]:
        return self.arrows(move)[0] if move.card else ("stock",)

    def describe(self, position: Position, move: Move) -> str:
        if move.card is None:
            return f"Drew {position.stock[0].label}."
        gone = listed(card.label for card in (move.card, move.other) if card)
        before = self.referee.available(position)
        after = self.referee.available(self.referee.apply(position, move))
        freed = listed(card.label for card in after if card not in before)
        return f"Removed {gone}." + (f" That frees {freed}." if freed else "")
