"""Proofs that a game is lost, from the face-up cards alone: the count, or else a knot."""

from __future__ import annotations

from ....core.advice import Reason
from ....core.cards import KING, Card
from ....core.words import a_rank, rank_word
from ...pairs.knots import Wait, find_knot
from ...pairs.words import knot_reason
from ..position import Seen
from .ahead import in_stock, on_table
from .count import count, short_rank, shortage


def by_count(seen: Seen) -> Reason | None:
    """Its text is a clause, to follow a colon."""
    counts = count(seen)
    if (rank := short_rank(counts)) is None:
        return None
    cards = [card for card in seen.waste if card.rank == rank]
    cards += [card for card in on_table(seen) if card.rank == KING - rank]
    return Reason(shortage(counts, rank), highlights=tuple(map(str, cards)))


def knot_in(seen: Seen) -> tuple[Wait, ...]:
    """The count must hold."""
    counts, table = count(seen), on_table(seen)
    talon = [*seen.waste, *in_stock(seen)]
    covers = {
        card: pile[:place:-1] for pile in (*seen.columns, seen.waste) for place, card in enumerate(pile)
    }

    def partners(card: Card) -> list[Card]:
        among = table if card in talon else table + talon if counts.spare(card.rank) > 0 else talon
        return [other for other in among if other.rank + card.rank == KING]

    return find_knot(covers, {card: partners(card) for card in covers if card.rank != KING})


def _talon(seen: Seen, rank: int) -> str:
    """Where the cards of a rank that need a partner from the table are."""
    piles = {"stock": in_stock(seen), "waste": seen.waste}
    return " or ".join(name for name, pile in piles.items() if any(card.rank == rank for card in pile))


def by_knot(seen: Seen) -> Reason | None:
    """The count must hold. Its text is whole sentences."""
    if not (knot := knot_in(seen)):
        return None
    counts = count(seen)

    def source(card: Card) -> str:
        other = KING - card.rank
        if card in seen.waste:
            return " from the table" if counts.needy(other) else ""
        if counts.spare(other) or not counts.table[other]:
            return ""
        place = "stock or waste" if counts.stock[other] else "waste"
        kept = f"each {rank_word(other)} on the table must be kept for {a_rank(card.rank)}"
        return f" from the {place} ({kept} from the {_talon(seen, card.rank)})"

    return knot_reason(knot, source)


def proof_of_loss(seen: Seen) -> Reason | None:
    """The proof alone: whoever asks says that the game is lost."""
    if proof := by_count(seen) or by_knot(seen):
        return proof._replace(text=proof.text[0].upper() + proof.text[1:], tip="links/lost-deal")
    return None
