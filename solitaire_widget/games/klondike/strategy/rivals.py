"""The obvious other move, and how the chosen one differs. It states facts, and never calls a move worse."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.advice import Reason
from ....core.cards import KING
from ....core.moves import Move
from ....core.words import listed
from ..position import Position, on_foundation
from ..referee import KlondikeReferee
from .phrases import blockers, colour_and_rank, destination
from .plans import CHILDREN, KINGS, cards_with_a_place, fits_foundation, move_to_column
from .policy import cards_to_follow


def beside_a_reveal(position: Position, moves: Sequence[Move], move: Move) -> Reason | None:
    card, covering = move.card, blockers(position)
    if card is None or card not in covering:
        return None
    others = [(other, other.card) for other in moves if other.card and other.card is not card]
    reveals = [(other, rival) for other, rival in others if rival in covering]
    # A king that carries a run has its queen already.
    alone = any(column[-1] is card for column in position.columns if column)
    if move.kind == "gap" and alone and (suite := cards_to_follow(position, card)):
        choice = any(other.kind == "gap" for other, _ in others)
        words = f"You have seen {listed(c.label for c in suite)}, which could follow it."
        return Reason(words, "klondike/choose-king" if choice else None)
    if reveals:
        rival = max((rival for _, rival in reveals), key=covering.__getitem__)
        too = f"Moving {rival.label} turns one over too"
        if covering[rival] < covering[card]:
            return Reason(f"{too}, but its column hides only {covering[rival]}.", "klondike/dig-deep")
        return Reason(f"{too}, and its column hides as many.") if covering[rival] == covering[card] else None
    for other, rival in others:
        if other.kind == "up" or rival in position.waste:
            return Reason(f"{rival.label} could go {destination(other)}, but that move turns nothing over.")
    return None


def for_a_stock_card(referee: KlondikeReferee, position: Position) -> Reason | None:
    """Why to play a stock card that turns nothing over."""
    if referee.rules.passes:
        return Reason("Passes are limited, so play it while you can.", "klondike/passes")
    if not any(position.hidden):
        return Reason("No card in the columns is face down, so the stock need not wait any longer.")
    if referee.rules.draw > 1:
        return Reason(
            "Taking a card out can bring others to the top in the next pass.", "klondike/plan-stock"
        )
    return None


def beside_a_draw(referee: KlondikeReferee, position: Position) -> Reason | None:
    """Why a card that could be played is left alone."""
    waste, rules = position.waste, referee.rules
    if waste and waste[-1] in cards_with_a_place(position) and rules.passes is None:
        words = f"Leave {waste[-1].label}: playing it turns nothing over yet."
        if not len(waste) % rules.draw:
            words = (
                f"{waste[-1].label} can wait: playing it turns nothing over yet, "
                f"and the stock comes round again."
            )
            # Beginners learn to play an ace at once, so leaving one needs more of a reason.
            if waste[-1].rank == 1 and rules.draw > 1:
                words = (
                    f"Even {waste[-1].label} can wait until you have seen the stock: it comes round again, "
                    f"and taking it out changes which cards come to the top in the next pass."
                )
        return Reason(words, "klondike/stock-can-wait")
    for column in position.columns:
        if column and fits_foundation(position, card := column[-1]):
            for child in CHILDREN[card]:
                if not on_foundation(position, child) and not fits_foundation(position, child):
                    why = f"a {colour_and_rank(child)} may need to go on it"
                    return Reason(
                        f"{card.label} need not go to its foundation yet: {why}.", "klondike/hold-back"
                    )
            return Reason(f"{card.label} could go to its foundation, but that turns nothing over yet.")
    if not any(king in blockers(position) or king in waste[-1:] for king in KINGS):
        for number, (column, down) in enumerate(zip(position.columns, position.hidden, strict=True), 1):
            if column and not down and column[0].rank < KING and move_to_column(position, column[0]):
                words = f"Moving {column[0].label} would empty column {number}, but no king is ready for it."
                return Reason(words, "klondike/king-ready")
    return None
