"""Links's legality check. Each refusal names the cards and the rule."""

from __future__ import annotations

from ...core.cards import KING, Card
from ...core.moves import Move, Refusal
from ...core.words import a_rank, listed
from .play import won
from .position import Position


def why_not(position: Position, move: Move) -> Refusal | None:
    if won(position):
        return Refusal("won", "The game is won: all 52 cards are gone.")
    card, other = move.card, move.other
    if card is None:
        if move.kind == "redeal":
            return Refusal("no-redeal", "Links has no redeal: you go through the stock once.")
        if not position.stock:
            return Refusal(
                "no-redeal", "The stock is empty, and Links has no redeal: you go through it once."
            )
        return None
    if refusal := why_not_available(position, card):
        return refusal
    if other is None:
        if card.rank == KING:
            return None
        return Refusal(
            "needs-partner", f"{card.label} can't go alone: only a king can. {_partner(card)}", (card,)
        )
    if other is card:
        return Refusal("same-card", f"{card.label} can't pair with itself. A pair is two cards.", (card,))
    return why_not_available(position, other) or _sum(card, other)


def why_not_available(position: Position, card: Card) -> Refusal | None:
    if card in position.discard:
        return Refusal("removed", f"{card.label} has been removed already. The discard is out of play.")
    if card in position.stock:
        return Refusal(
            "face-down", f"{card.label} is still in the stock. A card must be drawn before it plays."
        )
    for pile in (*position.columns, position.waste):
        if card in pile[:-1]:
            free = "top card of the waste" if pile is position.waste else "uncovered card of a pile"
            return Refusal(
                "buried-in-waste" if pile is position.waste else "covered",
                f"{card.label} is covered by {pile[-1].label}. Only the {free} is available.",
                (card, pile[-1]),
            )
    return None


def _partner(card: Card) -> str:
    return f"{a_rank(card.rank).capitalize()} pairs with {a_rank(13 - card.rank)}."


def _sum(low: Card, high: Card) -> Refusal | None:
    if high.rank == KING:
        return Refusal(
            "king-alone",
            f"{high.label} is worth 13 by itself, so it never pairs. A king goes alone.",
            (high,),
        )
    total = low.rank + high.rank
    if total == 13:
        return None
    values = {f"{a_rank(card.rank)} is {card.rank}": 0 for card in (low, high) if not 2 <= card.rank <= 10}
    aside = f" ({listed(values)})" if values else ""
    return Refusal("wrong-sum", f"{low.rank} + {high.rank} is {total}{aside}. {_partner(low)}", (low, high))
