"""Why a card cannot move in Klondike. Each refusal names the cards and the rule."""

from __future__ import annotations

from ...core.cards import KING, Card, card_of
from ...core.moves import Refusal
from ..columns.building import why_not_on
from ..columns.foundations import on_foundation, why_not_up
from ..columns.piles import why_unseen
from ..stock import why_buried
from .options import Klondike
from .position import Position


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
    return _out_of_reach(position, card) or why_not_up(position, card)


def why_not_build(position: Position, card: Card, under: Card) -> Refusal | None:
    if under is not card and under in position.waste:
        sentence = f"{card.label} can't go on {under.label}: the waste only takes cards from the stock."
        return Refusal("onto-waste", sentence, (card, under))
    return why_unseen(position, under) or why_not_on(position, card, under)
