"""What the tactics of games in columns share."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.advice import Reason, Sentences
from ...core.moves import Move
from .piles import Column, InColumns


class Cost(Sentences):
    TAKES_PLACE = "{card} takes the place on {under}, where {other} could have gone."
    TAKES_TWINS_PLACE = "That {card} takes the place on {under}, where the other {card} could have gone."
    FILLS = "{card} fills an empty column, where {other} could have gone."
    COVERS = "{card} covers {under}, which could have moved first."
    OTHER_PLACE = "{card} had another place to go, on {under}."


def known_cards(start: InColumns, position: InColumns) -> list[Column] | None:
    """Each column, without the cards that were face down at the start. None if one of those is in use."""
    known = []
    for column, down, was in zip(position.columns, position.hidden, start.hidden, strict=True):
        if down < was and (len(column), down) != (was, was - 1):
            return None
        known.append(column[was:])
    return known


def place_taken(move: Move, way: Sequence[Move]) -> Reason | None:
    """If a move takes a place that the way gives first to another card."""
    if move.card is None or not (move.other or move.column):
        return None
    step = next((one for one in way if (one.other is move.other if move.other else one.column)), None)
    if step is None or step.card is None or step.card is move.card:
        return None
    twins = step.card.label == move.card.label
    code = Cost.FILLS if move.column else Cost.TAKES_TWINS_PLACE if twins else Cost.TAKES_PLACE
    return code(highlights=[move.card, step.card], card=move.card, under=move.other, other=step.card)


def other_place(move: Move, way: Sequence[Move]) -> Reason | None:
    """If the way takes the same card to another card."""
    step = next((one for one in way if one.card is move.card), None)
    if move.card and step and step.other and step.other is not move.other:
        return Cost.OTHER_PLACE(highlights=[move.card, step.other], card=move.card, under=step.other)
    return None
