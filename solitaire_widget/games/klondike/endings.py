"""The two ways that Klondike runs out of choices: stuck, and as good as won."""

from __future__ import annotations

from ...core.cards import KING, Card
from ...core.moves import Move
from ...core.referee import Referee
from ..stock import DRAW, REDEAL, may_redeal
from .position import Position, Seen, fits

# Past this many arrangements of the columns, "stuck" is not certain and so is not said.
_MOST_ARRANGEMENTS = 1500


def _drawable(referee: Referee[Position, Seen], position: Position, passes: int | None) -> set[Card]:
    """The cards that draws and redeals alone can bring to the top of the waste."""
    cards, redealt = set(position.waste[-1:]), False
    while position.stock or (position.waste and not redealt and may_redeal(passes, position.redeals)):
        redealt = redealt or not position.stock
        position = referee.apply(position, DRAW if position.stock else REDEAL)
        cards.update(position.waste[-1:])
    return cards


def _has_place(position: Position, card: Card) -> bool:
    return position.foundations[card & 3] + 1 == card.rank or any(
        fits(card, column[-1]) if column else card.rank == KING for column in position.columns
    )


def leads_nowhere(referee: Referee[Position, Seen], position: Position, passes: int | None) -> bool:
    """True only when no play turns a card over, uses a stock card or adds to the foundations."""
    # Until a stock card is played, the stock and the columns do not affect each other.
    drawable = _drawable(referee, position, passes)
    first = position._replace(stock=position.waste + position.stock, waste=())
    cards_up = sum(position.foundations)
    queue, met = [first], {frozenset(first.columns)}
    for now in queue:
        if any(_has_place(now, card) for card in drawable):
            return False
        for move in referee.legal_moves(now):
            if move is DRAW:
                continue
            after = referee.apply(now, move)
            if after.hidden != first.hidden or sum(after.foundations) > cards_up:
                return False
            if (arrangement := frozenset(after.columns)) not in met:
                met.add(arrangement)
                queue.append(after)
        if len(met) > _MOST_ARRANGEMENTS:
            return False
    return True


def easy_win(referee: Referee[Position, Seen], position: Position, auto: bool) -> list[Move] | None:
    """The win that needs only draws and moves to foundations, if there is one."""
    line, met = [], set()
    while not referee.won(position):
        moves = referee.legal_moves(position)
        ups = [move for move in moves if move.kind == "up"]
        move = min(ups, key=lambda up: up.card or 0) if ups else moves[-1] if moves else None
        if move is None or move.kind not in ("up", "draw", "redeal") or position in met:
            return None
        met.add(position)
        line.append(move)
        position = referee.after(position, move, auto)
    return line
