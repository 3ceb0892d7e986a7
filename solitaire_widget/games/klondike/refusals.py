"""Why a card cannot move in Klondike. Each refusal names the cards and the rule."""

from __future__ import annotations

from ...core.cards import ACE, KING, SUIT_NAMES, Card, card_of
from ...core.moves import Refusal
from ...core.words import rank_word
from ..columns.piles import column_of, why_unseen
from ..stock import why_buried
from .options import Klondike
from .position import Position, on_foundation


def why_not_gap(card: Card) -> Refusal | None:
    if card.rank != KING:
        return Refusal(
            "king-only",
            f"{card.label} can't go in an empty column. Only a king can, or a run led by a king.",
            (card,),
        )
    return None


def _out_of_reach(position: Position, card: Card) -> Refusal | None:
    return why_buried(position.waste, card) or why_unseen(position, card)


def why_not_lift(rules: Klondike, position: Position, card: Card) -> Refusal | None:
    """Why a card cannot go to any column."""
    if not on_foundation(position, card):
        return _out_of_reach(position, card)
    if not rules.take_back:
        return Refusal(
            "no-take-back",
            f"{card.label} must stay on its foundation: this game has no taking back.",
            (card,),
        )
    top = card_of(position.foundations[card & 3], card & 3)
    if top is not card:
        return Refusal(
            "buried-in-foundation",
            f"{card.label} is under {top.label}. Only a foundation's top card can be taken back.",
            (top,),
        )
    return None


def why_not_foundation(position: Position, card: Card) -> Refusal | None:
    if on_foundation(position, card):
        return Refusal(
            "already-up", f"{card.label} is already on its foundation. Each suit keeps to its own.", (card,)
        )
    if refusal := _out_of_reach(position, card):
        return refusal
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


def why_not_build(position: Position, card: Card, under: Card) -> Refusal | None:
    both = (card, under)
    opening = f"{card.label} can't go on {under.label}"
    if card is under:
        return Refusal("same-column", f"{card.label} is already there. Move it to another column.", (card,))
    if refusal := why_unseen(position, under):
        return refusal
    column = column_of(position, under)
    if column is None:
        if under in position.waste:
            return Refusal("onto-waste", f"{opening}: the waste only takes cards from the stock.", both)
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
        return Refusal(
            "king-on-card", f"{opening}: nothing is higher than a king. It needs an empty column.", both
        )
    needs = f"It needs a {'black' if card.red else 'red'} {rank_word(card.rank + 1)}."
    if card.rank + 1 != under.rank:
        return Refusal("wrong-rank", f"{opening}: a column goes down one rank at a time. {needs}", both)
    if card.red == under.red:
        return Refusal("same-colour", f"{opening}: both are {'red' if card.red else 'black'}. {needs}", both)
    return None
