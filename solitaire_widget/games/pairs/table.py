"""What pairing games share on the table. A game lays its cards out, and says what lies in each pile."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from ...core.cards import KING, Card
from ...core.moves import Move, Refusal
from ...core.words import listed
from ...table.base import Arrow, Table
from ...table.geometry import TOP_ROW
from ...table.scene import Pile, Wording, stacked
from ..stock import DRAW
from ..stock_table import stock_arrows
from .moves import alone, pair, removed_by
from .referee import P, PairsReferee

HOW_TO_PAIR = (
    "Drag one card of a pair to the other, or tap both. An ace is 1, a jack 11 and a queen 12. "
    "A king is 13: tap it to remove it."
)
_A_PAIR = "two cards that add up to 13, or a king by itself. An ace is 1, a jack 11 and a queen 12."


def king_plays(pile: Pile) -> Pile:
    """The pile, such that one tap removes an available king."""
    king = pile.spots and pile.spots[-1].movable and pile.spots[-1].card.rank == KING
    return pile._replace(tap="play") if king else pile


def discard_pile(cards: Sequence[Card], x: int) -> Pile:
    """Its top card is shaded, or it would look like one more card to pair."""
    spots = stacked(cards, x)
    spots[-1:] = [top._replace(dimmed=True) for top in spots[-1:]]
    return Pile("discard", "discard", x, TOP_ROW, spots, "13", f"{len(cards)} gone", out_of_play=True)


def removal_words(move: Move, free_before: Sequence[Card] = (), free_after: Sequence[Card] = ()) -> str:
    gone = listed(card.label for card in removed_by(move))
    freed = listed(card.label for card in free_after if card not in free_before)
    return f"Removed {gone}." + (f" That frees {freed}." if freed else "")


class PairsTable(Table[P]):
    referee: PairsReferee[P, Any]
    first_words = Wording(mouse=f"Click {_A_PAIR}", touch=f"Tap {_A_PAIR}", one_tap=f"Tap {_A_PAIR}")
    card_to_card = "Pair {} with {}."
    draw_pile = "stock"
    instead_of_stock = "Draw a card first."
    """The advice for a card that is put on a face-down stock."""

    @abstractmethod
    def partner_in(self, position: P, pile: str) -> Card | None:
        """The face-up card that one put on this pile would pair with, available or not."""

    def tap(self, position: P, pile: str, card: Card | None) -> Move | Refusal | None:
        if pile == self.draw_pile:
            return next(iter(self.referee.stock_moves(position)), DRAW)
        if card is None:
            return None
        return self.referee.why_not_available(position, card) or alone(card)

    def drop(self, position: P, card: Card, pile: str | None) -> Move | Refusal:
        if pile is None or pile == "discard":
            return alone(card)
        if pile == self.draw_pile == "stock":
            return Refusal(
                "onto-stock", f"{card.label} can't pair with the stock. {self.instead_of_stock}", (card,)
            )
        if pile != self.draw_pile and (partner := self.partner_in(position, pile)):
            return pair(card, partner)
        rule = self.why_not_onto(pile)
        return Refusal("no-building", f"{card.label} can't move there: {rule}.", (card,))

    def why_not_onto(self, pile: str) -> str:
        """The rule against putting a card on a pile that has no partner for it."""
        if pile == "waste":
            return "the waste only takes cards from the stock"
        return "there is no card to pair it with"

    def arrows(self, move: Move) -> tuple[Arrow, ...]:
        return ((str(move.card), str(move.other or "discard")),) if move.card else stock_arrows(move)

    def landing(self, move: Move) -> tuple[str, tuple[Card, ...]]:
        return ("discard", removed_by(move)) if move.card else super().landing(move)
