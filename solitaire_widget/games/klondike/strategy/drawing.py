"""What to look for among the stock cards that have not been seen, and what it would free."""

from __future__ import annotations

from ....core.cards import DECK, SUIT_NAMES, Card, card_of
from ..position import PARENTS, Position
from .phrases import blockers, card_on, colour_and_rank, destination, face_down, is_seen, place_needed
from .plans import fits_foundation, move_to_column


def what_to_look_for(position: Position) -> str:
    covering = blockers(position)
    for card, down in covering.items():
        if found := _unseen_with_a_place(position, PARENTS[card]):
            return f"Draw, and look for {found} and {_a_place_for(card, down)}."
        below = card_of(max(card.rank - 1, 1), card & 3)
        if fits_foundation(position, below) and _to_seek(position, below) and not card_on(position, card):
            return (
                f"Draw, and look for {_next_of_suit(below)}: "
                f"then {card.label} could follow it and turn over a card."
            )
    for card, down in covering.items():
        for parent in PARENTS[card]:
            if parent in position.waste[:-1] and (move := move_to_column(position, parent)):
                could = f"it could go {destination(move)} and {_a_place_for(card, down)}"
                return f"Draw, and remember {parent.label} in the waste: {could}."
    for card in covering:
        for parent in PARENTS[card]:
            missing = parent in position.waste or not is_seen(position, parent)
            if missing and (found := _unseen_with_a_place(position, PARENTS[parent])):
                needed = f"the {colour_and_rank(parent)} that {card.label} needs"
                return f"Draw, and look for {found} and make a place for {needed}."
    wanted = next((c for c in DECK if fits_foundation(position, c) and _to_seek(position, c)), None)
    if wanted and (wanted.rank == 1 or not covering):
        return (
            f"Draw, "
            f"and look for {'an ace to start a foundation' if wanted.rank == 1 else _next_of_suit(wanted)}."
        )
    for card, down in covering.items():
        if any(_to_seek(position, parent) for parent in PARENTS[card]):
            return (
                f"Draw, and look for {place_needed(card)}: "
                f"{card.label} needs one, and covers {face_down(down)}."
            )
    if wanted:
        return f"Draw, and look for {_next_of_suit(wanted)}."
    return "Draw to see the rest of the stock, so that you can plan with all of it."


def _to_seek(position: Position, card: Card) -> bool:
    """Not seen yet, and not such a card as the player has on top of the waste already."""
    return not is_seen(position, card) and not any(
        top.rank == card.rank and (top.red == card.red or card.rank == 1) for top in position.waste[-1:]
    )


def _a_place_for(card: Card, down: int) -> str:
    return f"make a place for {card.label}, which covers {face_down(down)}"


def _unseen_with_a_place(position: Position, twins: tuple[Card, ...]) -> str | None:
    for card in twins:
        if _to_seek(position, card) and (move := move_to_column(position, card)):
            return f"a {colour_and_rank(card)}: it could go {destination(move)}"
    return None


def _next_of_suit(card: Card) -> str:
    return f"the next card for the foundation of {SUIT_NAMES[card & 3]}"
