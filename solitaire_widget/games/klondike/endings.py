"""The two ways that Klondike runs out of choices: stuck, and as good as won."""

from __future__ import annotations

from collections.abc import Callable

from ...core.cards import KING, Card
from ...core.moves import Move
from ..stock import DRAW, REDEAL
from .options import Klondike
from .play import apply, legal_moves, may_redeal, won
from .position import Position, fits

# Past this many arrangements of the columns, "stuck" is not certain and so is not said.
_MOST_ARRANGEMENTS = 1500


def _stock_known(position: Position) -> bool:
    return bool(position.redeals or not position.stock)


def _drawable(rules: Klondike, position: Position) -> set[Card]:
    """The cards that draws and redeals alone can bring to the top of the waste."""
    cards, redealt = set(position.waste[-1:]), False
    while position.stock or (position.waste and not redealt and may_redeal(rules, position.redeals)):
        redealt = redealt or not position.stock
        position = apply(rules, position, DRAW if position.stock else REDEAL)
        cards.update(position.waste[-1:])
    return cards


def _has_place(position: Position, card: Card) -> bool:
    return position.foundations[card & 3] + 1 == card.rank or any(
        fits(card, column[-1]) if column else card.rank == KING for column in position.columns
    )


def stuck(rules: Klondike, position: Position) -> bool:
    """True only when no play turns a card over, uses a stock card or gets more cards up."""
    if not _stock_known(position):
        return False
    # Until a stock card is played, the stock and the columns do not affect each other.
    drawable = _drawable(rules, position)
    first = position._replace(stock=position.waste + position.stock, waste=())
    cards_up = sum(position.foundations)
    queue, met = [first], {frozenset(first.columns)}
    for now in queue:
        if any(_has_place(now, card) for card in drawable):
            return False
        for move in legal_moves(rules, now):
            if move is DRAW:
                continue
            after = apply(rules, now, move)
            if after.hidden != first.hidden or sum(after.foundations) > cards_up:
                return False
            if (arrangement := frozenset(after.columns)) not in met:
                met.add(arrangement)
                queue.append(after)
        if len(met) > _MOST_ARRANGEMENTS:
            return False
    return True


def finish(
    rules: Klondike, position: Position, after: Callable[[Position, Move], Position]
) -> list[Move] | None:
    """The win that needs only draws and moves up, if there is one and it does not hang on unseen cards."""
    any_order_wins = rules.draw == 1 and rules.passes is None
    if any(position.hidden) or won(position) or not (any_order_wins or _stock_known(position)):
        return None
    line, met = [], set()
    while not won(position):
        moves = legal_moves(rules, position)
        ups = [move for move in moves if move.kind == "up"]
        move = min(ups, key=lambda up: up.card or 0) if ups else moves[-1] if moves else None
        if move is None or move.kind not in ("up", "draw", "redeal") or position in met:
            return None
        met.add(position)
        line.append(move)
        position = after(position, move)
    return line
