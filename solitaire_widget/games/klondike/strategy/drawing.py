"""Why to draw: what to look for in the stock, and why a card that could be played is left alone."""

from __future__ import annotations

from dataclasses import replace

from ....core.advice import Cause, Reason
from ....core.cards import DECK, KING, Card, card_of
from ....core.moves import Move
from ...columns.building import CHILDREN, PARENTS
from ...columns.foundations import on_foundation
from ...stock import may_redeal
from ..position import KINGS, Position, cards_with_a_place
from ..referee import KlondikeReferee
from .facts import PlannedMove, blockers, foreseen, is_seen
from .plans import card_on, fits_foundation, goes_round, move_to_column, moves_of
from .sentences import Say


def what_to_look_for(referee: KlondikeReferee, position: Position) -> Reason:
    # A card that can move already is waiting for nothing.
    covering = {
        card: down
        for card, down in blockers(position).items()
        if not foreseen(referee, position, moves_of(position, card)[-1:])
    }
    for card, down in covering.items():
        if move := _unseen_with_a_place(position, PARENTS[card]):
            return Say.SEEK_PLACE(sought=move.card, move=move, card=card, down=down)
        below = card_of(max(card.rank - 1, 1), card & 3)
        if fits_foundation(position, below) and _to_seek(position, below) and not card_on(position, card):
            return Say.SEEK_NEXT_REVEAL(sought=below, card=card)
    comes_round = position.waste[:-1] if may_redeal(referee.rules.passes, position.redeals) else ()
    for card, down in covering.items():
        for parent in PARENTS[card]:
            if parent in comes_round and (move := move_to_column(position, parent)):
                return Say.REMEMBER(parent=parent, move=move, card=card, down=down)
    for card in covering:
        for parent in PARENTS[card]:
            missing = parent in (*comes_round, *position.waste[-1:]) or not is_seen(position, parent)
            needy = missing and not move_to_column(position, parent)
            if needy and (move := _unseen_with_a_place(position, PARENTS[parent])):
                return Say.SEEK_LINK(sought=move.card, move=move, parent=parent, card=card)
    wanted = next((c for c in DECK if fits_foundation(position, c) and _to_seek(position, c)), None)
    if wanted and wanted.rank == 1:
        return Say.SEEK_ACE(sought=wanted)
    for card, down in covering.items():
        for parent in PARENTS[card]:
            if _to_seek(position, parent):
                return Say.SEEK_PARENT(sought=parent, card=card, down=down)
    return Say.SEEK_NEXT(sought=wanted) if wanted else Say.SEE_STOCK()


def _to_seek(position: Position, card: Card) -> bool:
    """Not seen yet, and not such a card as the player has on top of the waste already."""
    return not is_seen(position, card) and not any(
        top.rank == card.rank and (top.red == card.red or card.rank == 1) for top in position.waste[-1:]
    )


def _unseen_with_a_place(position: Position, twins: tuple[Card, ...]) -> Move | None:
    moves = (move_to_column(position, card) for card in twins if _to_seek(position, card))
    return next(filter(None, moves), None)


def left_alone(referee: KlondikeReferee, position: Position) -> Reason | None:
    waste, rules = position.waste, referee.rules
    if waste and waste[-1] in cards_with_a_place(position) and rules.passes is None:
        # Beginners learn to play an ace at once, so leaving one needs more of a reason.
        waits = Say.ACE_CAN_WAIT if waste[-1].rank == 1 and rules.draw > 1 else Say.CAN_WAIT
        return (Say.LEAVE if len(waste) % rules.draw else waits)("klondike/stock-can-wait", card=waste[-1])
    for column in position.columns:
        if column and fits_foundation(position, card := column[-1]):
            for child in CHILDREN[card]:
                if not on_foundation(position, child) and not fits_foundation(position, child):
                    return Say.HOLD_BACK("klondike/hold-back", card=card, child=child)
            return Say.NO_HURRY(card=card)
    if not any(king in blockers(position) or king in waste[-1:] for king in KINGS):
        for number, (column, down) in enumerate(zip(position.columns, position.hidden, strict=True), 1):
            if column and not down and column[0].rank < KING and move_to_column(position, column[0]):
                return Say.NO_KING("klondike/king-ready", card=column[0], column=number)
    return None


def look_first(
    referee: KlondikeReferee, position: Position, rival: PlannedMove, cause: Cause | None
) -> Reason:
    """Why to look at a new stock card while the tips have a move to make."""
    card, move = rival.card, rival.move
    loose, free = card in rival.before.waste, goes_round(referee, position)
    tip = "klondike/stock-can-wait" if loose and free else "klondike/stock"
    if free and cause:
        first = (Say.DRAW_FIRST_ROUND if loose else Say.DRAW_FIRST_FREE)(tip, card=card, move=move)
        return first.then(cause.warning)
    first = replace(what_to_look_for(referee, position), tip=tip)
    if free:
        return first.then((Say.COMES_ROUND if loose else Say.FREE_LOOK)(card=card, move=move))
    if cause:
        return first.then(cause.warning)
    return first if loose else first.then(Say.STILL_THERE(card=card, move=move))
