"""Klondike's moves: listing them, making them, and the automatic ones."""

from __future__ import annotations

from typing import TypeVar

from ...core.cards import KING, Card, card_of
from ...core.moves import Move
from ..stock import DRAW, REDEAL
from .notation import UP, build, gap
from .options import Klondike
from .position import PARENTS, Position

T = TypeVar("T")


def is_up(position: Position, card: Card) -> bool:
    """Whether a card is on its foundation."""
    return position.foundations[card & 3] >= card.rank


def may_redeal(rules: Klondike, redeals: int) -> bool:
    return rules.passes is None or redeals + 1 < rules.passes


def legal_moves(rules: Klondike, position: Position) -> list[Move]:
    """Moves up, then moves to columns (from columns, the waste, the foundations), then the stock's move."""
    columns, hidden, foundations, stock, waste, redeals = position
    tops = [column[-1] for column in columns if column]
    moves = [UP[card] for card in (*tops, *waste[-1:]) if foundations[card & 3] + 1 == card.rank]
    movable = [card for column, down in zip(columns, hidden, strict=True) for card in column[down:]]
    movable += waste[-1:]
    if rules.take_back:
        movable += [card_of(rank, suit) for suit, rank in enumerate(foundations) if rank]
    if len(tops) or stock or waste:  # Otherwise the game is won, and over.
        for card in movable:
            if card.rank == KING:
                moves += [gap(card, number) for number, column in enumerate(columns, 1) if not column]
            for under in PARENTS[card]:
                if under in tops:
                    moves.append(build(card, under))
    if stock:
        moves.append(DRAW)
    elif waste and may_redeal(rules, redeals):
        moves.append(REDEAL)
    return moves


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def column_of(position: Position, card: Card | None) -> int | None:
    """The index of the column that holds a card, face up or down."""
    for index, column in enumerate(position.columns):
        if card in column:
            return index
    return None


def apply(rules: Klondike, position: Position, move: Move) -> Position:
    columns, hidden, foundations, stock, waste, redeals = position
    card = move.card
    if card is None:
        if move.kind == "draw":
            n = rules.draw
            return Position(columns, hidden, foundations, stock[n:], waste + stock[:n], redeals)
        return Position(columns, hidden, foundations, waste, (), redeals + 1 if rules.passes else 1)

    run: tuple[Card, ...] = (card,)
    if waste and waste[-1] is card:
        waste = waste[:-1]
    elif (source := column_of(position, card)) is None:
        foundations = _with(foundations, card & 3, card.rank - 1)
    else:
        cut = columns[source].index(card)
        run = columns[source][cut:]
        columns = _with(columns, source, columns[source][:cut])
        if cut and cut == hidden[source]:
            hidden = _with(hidden, source, cut - 1)

    target = move.column - 1 if move.column else column_of(position, move.other) if move.other else None
    if target is None:
        foundations = _with(foundations, card & 3, card.rank)
    else:
        columns = _with(columns, target, columns[target] + run)
    return Position(columns, hidden, foundations, stock, waste, redeals)


def automatic(rules: Klondike, position: Position) -> Move | None:
    columns, _, foundations, stock, waste, _ = position
    limit = min(foundations) + 2
    # In draw three, taking a waste card shifts the later draws, so that is left to the player.
    for pile in (*columns, waste) if rules.draw == 1 else columns:
        if pile and (card := pile[-1]).rank <= limit and foundations[card & 3] + 1 == card.rank:
            return UP[card]
    return DRAW if stock and not waste else None


def won(position: Position) -> bool:
    return position.foundations == (KING, KING, KING, KING)
