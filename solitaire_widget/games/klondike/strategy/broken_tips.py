"""Which tips a move goes against, read off the cards that the player can see."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ....core.advice import Reason
from ....core.cards import KING, Card
from ....core.moves import Move
from ...columns.building import CHILDREN
from ...columns.foundations import on_foundation
from ...columns.piles import column_of
from ..position import Position
from ..referee import KlondikeReferee
from .causes import empties_for_no_king
from .facts import blockers
from .plans import Planner, fits_foundation, is_safe, move_to_column
from .policy import cards_to_follow, rewound, stock_plan
from .progress import turns_over
from .sentences import Say

_EFFORT = 600
Ways = dict[Card, tuple[Move, ...]]
"""For each card that can be moved off a hidden one, the moves that do it."""


def broken_tips(referee: KlondikeReferee, position: Position, move: Move) -> list[Reason]:
    """Every tip is about turning cards over, so none is broken once all are face up."""
    if not any(position.hidden):
        return []
    after = referee.apply(position, move)
    if move.card and turns_over(position, move):
        return list(_poorer_reveal(position, after, move, move.card))
    if None in after.waste:
        return []  # Nobody knows yet what it draws.
    from_waste, looking = move.card in position.waste, None in position.stock
    if from_waste and referee.rules.passes:
        return []  # It may not come round again.
    # A plan that needs more draws can wait until they have shown the whole stock.
    draws = not (from_waste and looking)
    ways, later = _ways(referee, position, draws), _ways(referee, after, draws)
    spoiled = list(_spoiled(referee, position, move, ways, later))
    helps = any(card not in ways or len(moves) < len(ways[card]) for card, moves in later.items())
    if move.card is None or helps or not (ways or looking):
        return spoiled
    broken = [*spoiled, *_idle(referee, position, move, move.card, ways)]
    return [one for place, one in enumerate(broken) if one.tip not in [other.tip for other in broken[:place]]]


def _ways(referee: KlondikeReferee, position: Position, draws: bool) -> Ways:
    lines = [line.moves for line in Planner(referee, draws, _EFFORT).reveals(position)]
    if not lines and referee.rules.draw > 1 and None not in position.stock:
        lines = [stock_plan(referee, rewound(referee, position), frozenset())]
    return {card: moves for moves in lines if moves and (card := moves[-1].card)}


def _spoiled(
    referee: KlondikeReferee, position: Position, move: Move, ways: Ways, later: Ways
) -> Iterator[Reason]:
    """A shortest way to turn over a card has gone or grown, and the move is no step on one as short."""
    least = min(map(len, ways.values()), default=0)
    kept = [card for card, way in later.items() if len(way) <= least]
    lost = [card for card, way in ways.items() if len(way) == least and card not in kept]
    if not lost or any(len(way) < least for way in later.values()):
        return
    blocker = lost[0]
    if referee.rules.draw > 1 and move.card in (None, *position.waste) and len(ways[blocker]) > 1:
        if None not in position.stock:
            yield Say.SPOILS_DRAWS("klondike/plan-stock", highlights=[blocker], move=move, way=ways[blocker])
    elif move.card:
        yield Say.SPOILS_REVEAL("klondike/reveal", highlights=[blocker], move=move, way=ways[blocker])
        emptied = next((n for n, cards in enumerate(position.columns, 1) if cards[:1] == (move.card,)), None)
        if (
            emptied
            and move.other
            and not any(step.column == emptied for way in later.values() for step in way)
        ):
            code = Say.IDLE_GAP if empties_for_no_king(position, move.card) else Say.USELESS_GAP
            yield code("klondike/king-ready", card=move.card, column=emptied)


def _poorer_reveal(position: Position, after: Position, move: Move, card: Card) -> Iterator[Reason]:
    """Only a rival that loses its place counts. Any other can still be moved next."""
    covering = blockers(position)
    rivals = [
        other
        for other in covering
        if other is not card
        and move_to_column(position, other)
        and not (move_to_column(after, other) or fits_foundation(after, other))
    ]
    if card.rank == KING:
        own = cards_to_follow(position, card)
        for king in rivals:
            if len(cards := cards_to_follow(position, king)) > len(own):
                facts: dict[str, Any] = {"card": card, "king": king, "cards": cards, "fewer": own}
                yield Say.LONELY_KING("klondike/choose-king", highlights=[king, *cards], **facts)
                return
        # A king with more to follow it was chosen by a tip too.
        rivals = [king for king in rivals if len(cards_to_follow(position, king)) == len(own)]
    if rivals and covering[deeper := rivals[0]] > covering[card]:
        facts = {
            "card": card,
            "down": covering[card],
            "deeper": deeper,
            "more": covering[deeper],
        }
        arrows = [(deeper, move.other)] if move.other else []
        yield Say.SHALLOW("klondike/dig-deep", arrows=arrows, highlights=[deeper], **facts)


def _idle(
    referee: KlondikeReferee, position: Position, move: Move, card: Card, ways: Ways
) -> Iterator[Reason]:
    """A move that brings no hidden card nearer."""
    broken = list(_too_soon(position, move, card))
    yield from broken
    if card in position.waste and referee.rules.draw > 1 and None not in position.stock:
        yield Say.IDLE_STOCK("klondike/plan-stock", card=card)
    if broken and (at_once := [blocker for blocker, moves in ways.items() if len(moves) == 1]):
        yield Say.IDLE_BESIDE_REVEAL("klondike/reveal", highlights=at_once[:1], card=card, blocker=at_once[0])
    firsts = {blocker: moves[0].card for blocker, moves in ways.items()}
    rescues = {blocker: back for blocker, back in firsts.items() if back and on_foundation(position, back)}
    if broken and rescues and len(rescues) == len(ways):
        blocker, back = next(iter(rescues.items()))
        yield Say.IDLE_BESIDE_RESCUE("klondike/rescue", card=card, back=back, blocker=blocker)


def _too_soon(position: Position, move: Move, card: Card) -> Iterator[Reason]:
    if card in position.waste:
        yield (Say.EARLY_STOCK if None in position.stock else Say.IDLE_STOCK)(
            "klondike/stock-can-wait", card=card
        )
    if move.kind == "up" and not is_safe(position, card):
        if child := next((child for child in CHILDREN[card] if _needs_a_place(position, child)), None):
            yield Say.IDLE_UP("klondike/hold-back", card=card, child=child)
    elif move.other and empties_for_no_king(position, card):
        yield Say.IDLE_GAP("klondike/king-ready", card=card, column=(column_of(position, card) or 0) + 1)


def _needs_a_place(position: Position, card: Card) -> bool:
    """Whether a card is neither on its foundation nor built on another."""
    index = column_of(position, card)
    if index is None:
        return not on_foundation(position, card)
    return position.columns[index][position.hidden[index]] is card
