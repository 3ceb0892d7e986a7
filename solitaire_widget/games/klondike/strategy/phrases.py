"""The pieces that Klondike's sentences share.

A card that has not been seen is described. It is named only to tell it from its twin, which has been.
"""

from __future__ import annotations

from ....core.cards import KING, Card
from ....core.moves import Move
from ....core.words import counted, rank_word
from ...columns.piles import column_of
from ..position import PARENTS, Position, on_foundation


def is_seen(position: Position, card: Card) -> bool:
    piles = (*position.columns, position.stock, position.waste)
    return on_foundation(position, card) or any(card in pile for pile in piles)


def blockers(position: Position) -> dict[Card, int]:
    """The face-up cards that lie on face-down ones, and on how many; most first."""
    found = [(column[n], n) for column, n in zip(position.columns, position.hidden, strict=True) if n]
    return dict(sorted(found, key=lambda pair: -pair[1]))


def card_on(position: Position, card: Card) -> Card | None:
    """The card that covers this one in its column."""
    index = column_of(position, card)
    column = () if index is None else position.columns[index]
    return column[column.index(card) + 1] if card in column[:-1] else None


def face_down(count: int) -> str:
    return counted(count, "face-down card")


def colour_and_rank(card: Card) -> str:
    """`red 8`."""
    return f"{'red' if card.red else 'black'} {rank_word(card.rank)}"


def unseen_beside(card: Card, moved: Card | None) -> str:
    """An unseen card, in words that can't be taken for the card that moves."""
    if moved and moved.rank == card.rank == KING:
        return "another king"
    if moved and (moved.rank, moved.red) == (card.rank, card.red):
        return f"the other {colour_and_rank(card)}"
    return f"a {colour_and_rank(card)}"


def place_needed(card: Card) -> str:
    return "an empty column" if card.rank == KING else f"a {colour_and_rank(PARENTS[card][0])}"


def destination(move: Move) -> str:
    if move.kind == "up":
        return "to its foundation"
    return f"onto {move.other.label}" if move.other else "to an empty column"


def whereabouts(position: Position, card: Card) -> str:
    """Where the second of two cards of one colour and rank is, when it is not uncovered in a column."""
    if not is_seen(position, card):
        return f"the other {colour_and_rank(card)} has not shown yet"
    if on_foundation(position, card):
        return f"{card.label} is on its foundation"
    if cover := card_on(position, card):
        return f"{card.label} is under {cover.label}"
    return f"{card.label} is in the {'waste' if card in position.waste else 'stock'}"
