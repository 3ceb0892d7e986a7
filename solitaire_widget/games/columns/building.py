"""Building down in alternating colours."""

from __future__ import annotations

from collections import defaultdict

from ...core.cards import DECK, KING, Card
from ...core.moves import Refusal
from ...core.words import rank_word
from .piles import HasColumns, column_of


def fits(card: Card, under: Card) -> bool:
    """Whether `card` builds on `under` in a column."""
    return card.rank + 1 == under.rank and card.red != under.red


PARENTS = defaultdict[Card, tuple[Card, ...]](
    tuple, {card: tuple(under for under in DECK if fits(card, under)) for card in DECK}
)
"""The two cards that each card builds on; none for a king, or an unknown card."""
CHILDREN = defaultdict[Card, tuple[Card, ...]](
    tuple, {under: tuple(card for card in DECK if fits(card, under)) for under in DECK}
)


def needs(card: Card) -> str:
    if card.rank == KING:
        return "It needs an empty column."
    return f"It needs a {'black' if card.red else 'red'} {rank_word(card.rank + 1)}."


def why_not_on(position: HasColumns, card: Card, under: Card) -> Refusal | None:
    """Why a card that can be lifted cannot go on `under`, which is face up in a column or on a foundation."""
    both = (card, under)
    opening = f"{card.label} can't go on {under.label}"
    if card is under:
        return Refusal("same-column", f"{card.label} is already there. Move it to another column.", (card,))
    column = column_of(position, under)
    if column is None:
        return Refusal(
            "onto-foundation",
            f"{under.label} is on a foundation. To move {card.label} to its foundation, write {card}>F.",
            both,
        )
    if card in position.columns[column]:
        return Refusal("same-column", f"{opening}: they are in the same column already.", both)
    if (top := position.columns[column][-1]) is not under:
        return Refusal(
            "target-covered",
            f"{opening}: {top.label} is in the way. Build on a column's uncovered card.",
            (*both, top),
        )
    if card.rank == KING:
        return Refusal("king-on-card", f"{opening}: nothing is higher than a king. {needs(card)}", both)
    if card.rank + 1 != under.rank:
        return Refusal("wrong-rank", f"{opening}: a column goes down one rank at a time. {needs(card)}", both)
    if card.red == under.red:
        colour = "red" if card.red else "black"
        return Refusal("same-colour", f"{opening}: both are {colour}. {needs(card)}", both)
    return None
