"""Four foundations, each built by suit from the ace."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Protocol

from ...core.cards import ACE, KING, SUIT_NAMES, Card, card_of
from ...core.deal import Deal
from ...core.moves import Move, Refusal
from .moves import UP
from .piles import HasColumns, check_cleared_known, column_of

COMPLETE = (KING, KING, KING, KING)
WON = Refusal("won", "The game is won: all 52 cards are on the foundations.")


class HasFoundations(HasColumns, Protocol):
    @property
    def foundations(self) -> tuple[int, ...]:
        """The top rank of clubs, diamonds, hearts and spades; 0 when empty."""


def foundations_of(deal: Deal) -> tuple[int, ...]:
    """Raises ValueError unless its cleared cards make foundations."""
    check_cleared_known(deal)
    for card in deal.cleared:
        if card.rank > ACE and (below := card_of(card.rank - 1, card & 3)) not in deal.cleared:
            raise ValueError(f"{card.label} can't be on its foundation without {below.label}.")
    return top_ranks(deal)


def top_ranks(deal: Deal) -> tuple[int, ...]:
    return tuple(sum(card & 3 == suit for card in deal.cleared) for suit in range(4))


def foundation_cards(position: HasFoundations, suit: int) -> list[Card]:
    return [card_of(rank, suit) for rank in range(1, position.foundations[suit] + 1)]


def cleared_cards(foundations: Sequence[int]) -> list[Card]:
    return [card_of(rank, suit) for suit, top in enumerate(foundations) for rank in range(1, top + 1)]


def on_foundation(position: HasFoundations, card: Card) -> bool:
    return position.foundations[card & 3] >= card.rank


def safe_move(
    piles: Iterable[Sequence[Card]], foundations: Sequence[int], black: int, red: int
) -> Move | None:
    """To its foundation, the first pile's last card that fits and is no higher than its colour's limit."""
    for pile in piles:
        if pile and foundations[(card := pile[-1]) & 3] + 1 == card.rank <= (red if card.red else black):
            return UP[card]
    return None


def why_not_up(position: HasFoundations, card: Card) -> Refusal | None:
    """Why a card that is in view cannot go to its foundation."""
    if on_foundation(position, card):
        return Refusal(
            "already-up", f"{card.label} is already on its foundation. Each suit keeps to its own.", (card,)
        )
    column = column_of(position, card)
    if column is not None and (top := position.columns[column][-1]) is not card:
        return Refusal(
            "covered",
            f"{card.label} can't go to its foundation while {top.label} covers it. "
            "Cards go there one at a time.",
            (card, top),
        )
    needed = card_of(position.foundations[card & 3] + 1, card & 3)
    if needed is card:
        return None
    rule = "starts with" if needed.rank == ACE else "is built in order, and next it needs"
    return Refusal(
        "foundation-order",
        f"{card.label} can't go to its foundation yet: the {SUIT_NAMES[card & 3]} foundation {rule} "
        f"{needed.label}.",
        (card,),
    )
