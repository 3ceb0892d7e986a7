"""What keeps hints from going round in circles.

Some moves are progress, which the coach never undoes: turning over a card, seeing or playing a stock card,
and sending up a safe one. Any other move of a card is advised only if following the advice leads on to
progress. When it does not, a plain search takes the shortest way there, and that gets shorter each move.
"""

from __future__ import annotations

from ....core.cards import KING
from ....core.moves import Move
from ...columns.foundations import on_foundation
from ..position import Position, cards_with_a_place
from ..referee import KlondikeReferee
from .plans import Line, is_safe, moves_of
from .policy import LOOK, Plan, choose, next_move

_MOST_ARRANGEMENTS = 120


def turns_over(position: Position, move: Move) -> bool:
    columns = zip(position.columns, position.hidden, strict=True)
    return any(down and column[down] is move.card for column, down in columns)


def _is_progress(position: Position, move: Move) -> bool:
    if move.card is None:
        return None in position.stock
    safe = move.kind == "up" and is_safe(position, move.card)
    return safe or move.card in position.waste or turns_over(position, move)


def leads_on(referee: KlondikeReferee, position: Position, move: Move, without: frozenset[str]) -> bool:
    """Whether a move, and then the policy's own moves, come to progress."""
    met = {position}
    while not _is_progress(position, move):
        position = referee.apply(position, move)
        if position in met or not (plan := choose(referee, position, without)):
            return False
        met.add(position)
        move = next_move(position, plan)
    return True


def search(referee: KlondikeReferee, position: Position) -> tuple[Plan, bool]:
    """The shortest way to progress, and whether the search was complete."""
    if None in position.stock:
        return LOOK, True
    loose = referee.drawable(position)
    layer, met = [Line((), position)], {frozenset(position.columns)}
    # Whole layers only: then a way that is found now is still found after its first move.
    while layer and len(met) <= _MOST_ARRANGEMENTS:
        following = []
        for moves, now in layer:
            table = now._replace(stock=(), waste=())
            options = [move for move in referee.legal_moves(table) if _worth_trying(now, move)]
            for move in options:
                if _is_progress(table, move):
                    return (*moves, move), True
            wanted = cards_with_a_place(now)
            for card in loose:
                if card in wanted:
                    return (*moves, moves_of(now, card)[0]), True
            for move in options:
                after = referee.apply(now, move)
                if (arrangement := frozenset(after.columns)) not in met:
                    met.add(arrangement)
                    following.append(Line((*moves, move), after))
        layer = following
    return (), not layer


def _worth_trying(position: Position, move: Move) -> bool:
    card = move.card
    if card is None or move.kind == "up":
        return True
    if on_foundation(position, card):
        return not is_safe(position, card)
    return card.rank < KING or turns_over(position, move)
