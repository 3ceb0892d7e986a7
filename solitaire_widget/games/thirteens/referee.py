"""The rules of Thirteens."""

from __future__ import annotations

from typing import NamedTuple

from ...core.cards import Card, Shuffler, fill_unseen
from ...core.deal import Deal, check_deal
from ...core.listing import listed_deal
from ...core.moves import Move, Refusal
from ...core.rules import Rules
from ..pairs.moves import removed_by
from ..pairs.referee import PairsReferee, already_removed

PLACES = 10
NO_DRAW = Refusal(
    "no-draw", "You never draw in Thirteens. Remove a pair or a king, and the stock fills the empty places."
)


class Position(NamedTuple):
    places: tuple[Card | None, ...]
    """The ten places. One is None, for empty, only when the stock has run out."""
    stock: tuple[Card, ...]
    """In drawing order."""
    discard: tuple[Card, ...]
    """In the order removed."""


class Seen(NamedTuple):
    """A `Position` with None for each stock card."""

    places: tuple[Card | None, ...]
    stock: tuple[None, ...]
    discard: tuple[Card, ...]
    rules: Rules
    auto: bool


def emptied(position: Position, move: Move) -> Position:
    """Half way through a move: its cards have gone, and their places wait to be filled."""
    gone = removed_by(move)
    places = tuple([None if card in gone else card for card in position.places])
    return Position(places, position.stock, position.discard + gone)


class ThirteensReferee(PairsReferee[Position, Seen]):
    sizes = (1,) * PLACES
    how_to_write = "In Thirteens, write 6H+7S (a pair) or KC (a king). Nothing is built."

    def read_deal(self, text: str) -> Deal | None:
        return listed_deal(text, self.sizes)

    def start(self, deal: Deal) -> Position:
        # An empty place may be written as a gap, or as no cards.
        rows = [row or (None,) for row in deal.tableau]
        padded = Deal(rows, deal.stock, waste=deal.waste, cleared=deal.cleared, piles=deal.piles)
        check_deal(padded, self.sizes, "Thirteens", "place", gaps=True)
        if deal.waste or deal.redeals:
            raise ValueError("Thirteens has no waste and no redeals: the stock only fills empty places.")
        if any(deal.hidden or ()):
            raise ValueError("Thirteens has no face-down cards in its places.")
        places = tuple(row[0] for row in rows)
        if deal.stock and None in places:
            raise ValueError(f"Place {places.index(None) + 1} can't be empty while the stock has cards.")
        return Position(places, deal.stock, deal.cleared)

    def deal_of(self, position: Position) -> Deal:
        return Deal([[card] for card in position.places], position.stock, cleared=position.discard)

    def available(self, position: Position) -> list[Card]:
        return [card for card in position.places if card is not None]

    def why_not_available(self, position: Position, card: Card) -> Refusal | None:
        if card in position.discard:
            return already_removed(card)
        if card in position.stock:
            return Refusal(
                "face-down", f"{card.label} is still in the stock. Only the face-up cards can be played."
            )
        return None

    def stock_moves(self, position: Position) -> list[Move]:
        return []

    def why_not_turn(self, position: Position, move: Move) -> Refusal | None:
        if position.stock:
            return NO_DRAW
        return Refusal(
            "no-redeal", "The stock is empty, and Thirteens has no redeal. Pair the cards that are left."
        )

    def apply(self, position: Position, move: Move) -> Position:
        places, stock, discard = emptied(position, move)
        rest = iter(stock)
        filled = tuple([next(rest, None) if card is None else card for card in places])
        return Position(filled, tuple(rest), discard)

    def won(self, position: Position) -> bool:
        return len(position.discard) == len(self.deck)

    def finish(self, position: Position, auto: bool) -> list[Move] | None:
        return None if position.stock else super().finish(position, auto)

    def seen(self, position: Position, auto: bool) -> Seen:
        return Seen(position.places, (None,) * len(position.stock), position.discard, self.rules, auto)

    def imagine(self, seen: Seen, chance: Shuffler) -> Position:
        known = (*(card for card in seen.places if card is not None), *seen.discard)
        (stock,) = fill_unseen([seen.stock], known, self.deck, chance)
        return Position(seen.places, stock, seen.discard)
