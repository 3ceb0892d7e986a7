"""The count as a player is shown it, and proofs that a game is lost: by the count, or else by a knot."""

from __future__ import annotations

from ....core.advice import Reason, Tally
from ....core.cards import KING, Card, card_of, is_unknown
from ...pairs.knots import Knot, find_knot, knot_reason
from ...pairs.sentences import Shared, Some
from ..position import Seen
from .face_up import FAMILIES, Count, count, in_stock, is_guess, knows_stock, on_table
from .sentences import LOST_DEAL, Say


def _piles_with(seen: Seen, counts: Count, rank: int) -> tuple[str, ...]:
    unseen = counts.stock[rank]
    in_waste = counts.waste[rank] or (unseen and not knows_stock(seen))
    return ("stock",) * bool(unseen and seen.stock) + ("waste",) * bool(in_waste)


def by_count(seen: Seen, tip: str = LOST_DEAL, now: bool = False) -> Reason | None:
    """`now`: as the outcome of a move that has just been named."""
    counts = count(seen)
    if is_guess(seen) or (rank := counts.short_rank()) is None:
        return None
    partners = [card for card in on_table(seen) if card.rank == KING - rank]
    return Say.SHORT(
        tip,
        now=now,
        piles=_piles_with(seen, counts, rank),
        needy=Some(counts.needy(rank), rank),
        partners=Some(len(partners), KING - rank),
        highlights=[card for card in seen.waste if card.rank == rank] + partners,
    )


def knot_in(seen: Seen) -> Knot:
    """The count must hold."""
    if is_guess(seen):
        return ()
    counts, table = count(seen), on_table(seen)
    talon = [*seen.waste, *in_stock(seen)]
    covers = {
        card: pile[:place:-1]
        for pile in (*seen.columns, seen.waste)
        for place, card in enumerate(pile)
        if not is_unknown(card)
    }

    def partners(card: Card) -> list[Card]:
        among = table if card in talon else table + talon if counts.spare(card.rank) > 0 else talon
        return [other for other in among if other.rank + card.rank == KING]

    knot = find_knot(covers, {card: partners(card) for card in covers if card.rank != KING})
    # A card that may be buried in the waste cannot be said to be within reach.
    doubtful = () if knows_stock(seen) else in_stock(seen)
    return () if any(card in doubtful for wait in knot for card in wait.free) else knot


def by_knot(seen: Seen, tip: str = LOST_DEAL) -> Reason | None:
    """The count must hold."""
    counts = count(seen)

    def source(card: Card) -> Reason | None:
        rank = KING - card.rank
        if card in seen.waste:
            return Say.FROM_TABLE() if counts.needy(rank) else None
        if counts.spare(rank) or not counts.table[rank]:
            return None
        sources = ("stock", "waste") if counts.stock[rank] and seen.stock else ("waste",)
        piles = _piles_with(seen, counts, card.rank)
        return Say.NOT_FROM_TABLE(sources=sources, rank=rank, card=card, piles=piles)

    return knot_reason(knot, tip, source) if (knot := knot_in(seen)) else None


def tally(seen: Seen) -> Tally | None:
    if is_guess(seen):
        return None
    counts = count(seen)
    rows = tuple(
        (
            "\n".join(card_of(rank, 0).label[:-1] for rank in (low, KING - low)),
            str(counts.needy(low) + counts.needy(KING - low)),
            str(spare) if (spare := counts.spare(low)) >= 0 else "short",
        )
        for low in FAMILIES
    )
    return Tally("The count", ("Family", "Need partners", "Table pairs"), rows, summary(seen).text)


def summary(seen: Seen) -> Reason:
    if proof := by_count(seen):
        return proof.after(Shared.LOST())
    counts = count(seen)
    return Say.TOTALS(needy=sum(map(counts.needy, range(1, KING))), pairs=sum(map(counts.spare, FAMILIES)))
