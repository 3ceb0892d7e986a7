"""Why available cards do not go. Each refusal names the cards and the rule."""

from __future__ import annotations

from ...core.cards import KING, Card
from ...core.moves import Refusal
from ...core.words import a_rank, listed


def already_removed(card: Card) -> Refusal:
    return Refusal("removed", f"{card.label} has been removed already. The discard is out of play.")


def still_in_stock(card: Card) -> Refusal:
    return Refusal("face-down", f"{card.label} is still in the stock. A card must be drawn before it plays.")


def why_not_alone(card: Card) -> Refusal | None:
    if card.rank == KING:
        return None
    return Refusal(
        "needs-partner", f"{card.label} can't go alone: only a king can. {_partner(card)}", (card,)
    )


def _partner(card: Card) -> str:
    return f"{a_rank(card.rank).capitalize()} pairs with {a_rank(13 - card.rank)}."


def why_not_pair(low: Card, high: Card) -> Refusal | None:
    if low is high:
        return Refusal("same-card", f"{low.label} can't pair with itself. A pair is two cards.", (low,))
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
