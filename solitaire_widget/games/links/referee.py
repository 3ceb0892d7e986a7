"""The rules of Links."""

from __future__ import annotations

from ...core.cards import Card, Shuffler, fill_unseen
from ...core.deal import Deal, check_deal, columns_of
from ...core.moves import Move, Refusal
from ..pairs.moves import removed_by
from ..pairs.referee import PairsReferee, already_removed, still_in_stock
from ..stock import DRAW, why_not_in_one_pass
from .position import Position, Seen

SIZES = (4, 5, 5, 5, 5, 5, 4)


class LinksReferee(PairsReferee[Position, Seen]):
    sizes = SIZES
    how_to_write = "In Links, write 6H+7S (a pair), KC (a king) or draw. Nothing is built."

    def start(self, deal: Deal) -> Position:
        check_deal(deal, SIZES, "Links", "pile")
        if any(deal.hidden or ()):
            raise ValueError("Links has no face-down cards in its piles.")
        if deal.redeals:
            raise ValueError("Links has one pass through the stock, and no redeals.")
        for number, pile in enumerate(deal.tableau, 1):
            if len(pile) > max(SIZES):
                raise ValueError(f"Pile {number} has {len(pile)} cards; the most in Links is {max(SIZES)}.")
        return Position(columns_of(deal), deal.stock, deal.waste, deal.cleared)

    def deal_of(self, position: Position) -> Deal:
        columns, stock, waste, discard = position
        return Deal(columns, stock, waste=waste, cleared=discard, hidden=[0] * len(columns))

    def available(self, position: Position) -> list[Card]:
        """The uncovered card of each pile, then the waste's top card."""
        return [pile[-1] for pile in (*position.columns, position.waste) if pile]

    def why_not_available(self, position: Position, card: Card) -> Refusal | None:
        if card in position.discard:
            return already_removed(card)
        if card in position.stock:
            return still_in_stock(card)
        for pile in (*position.columns, position.waste):
            if card in pile[:-1]:
                free = "top card of the waste" if pile is position.waste else "uncovered card of a pile"
                return Refusal(
                    "buried-in-waste" if pile is position.waste else "covered",
                    f"{card.label} is covered by {pile[-1].label}. Only the {free} is available.",
                    (card, pile[-1]),
                )
        return None

    def stock_moves(self, position: Position) -> list[Move]:
        return [DRAW] if position.stock else []

    def why_not_turn(self, position: Position, move: Move) -> Refusal | None:
        return why_not_in_one_pass(move, position.stock, "Links")

    def apply(self, position: Position, move: Move) -> Position:
        columns, stock, waste, discard = position
        if move.card is None:
            return Position(columns, stock[1:], waste + stock[:1], discard)
        gone = removed_by(move)
        piles = tuple([pile[:-1] if pile and pile[-1] in gone else pile for pile in (*columns, waste)])
        return Position(piles[:-1], stock, piles[-1], discard + gone)

    def won(self, position: Position) -> bool:
        return not (position.stock or position.waste or any(position.columns))

    def seen(self, position: Position, auto: bool) -> Seen:
        columns, stock, waste, discard = position
        return Seen(columns, (None,) * len(stock), waste, discard, self.rules, auto)

    def imagine(self, seen: Seen, chance: Shuffler) -> Position:
        *columns, stock = fill_unseen(
            [*seen.columns, seen.stock], seen.waste + seen.discard, self.deck, chance
        )
        return Position(tuple(columns), stock, seen.waste, seen.discard)
