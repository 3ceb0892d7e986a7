"""Links's moves: reading, listing and making them."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from ...core.cards import DECK, KING, Card, parse_card
from ...core.moves import Move, make_move, split_move, unreadable
from ..stock import DRAW, REDEAL
from .position import Position, available

# "No real choice" is settled by trying every order, which is quick only near the end.
_MOST_CARDS_TO_FINISH = 12


@cache
def pair(one: Card, other: Card) -> Move:
    low, high = sorted((one, other))
    return make_move(f"{low}+{high}", "pair", low, high)


@cache
def alone(card: Card) -> Move:
    return make_move(str(card), "king", card)


def parse(position: Position, text: str) -> Move:
    if isinstance(text, Move) and text.kind in ("pair", "king", "draw"):
        return text
    words, sign = split_move(text)
    if len(words) == 1 and (word := words[0].lower()) in (DRAW, REDEAL):
        return DRAW if word == DRAW else REDEAL
    if len(words) > 2 or sign == ">" or not all(words):
        raise unreadable(text, "In Links, write 6H+7S (a pair), KC (a king) or draw. Nothing is built.")
    try:
        cards = [parse_card(word, DECK) for word in words]
    except ValueError as error:
        raise unreadable(text, str(error)) from None
    return pair(*cards) if len(cards) == 2 else alone(*cards)


def legal_moves(position: Position) -> list[Move]:
    """Kings, then pairs, then the draw."""
    cards = available(position)
    moves = [alone(card) for card in cards if card.rank == KING]
    moves += [pair(one, other) for one, other in combinations(cards, 2) if one.rank + other.rank == 13]
    if position.stock:
        moves.append(DRAW)
    return moves


def apply(position: Position, move: Move) -> Position:
    columns, stock, waste, discard = position
    if move.card is None:
        return Position(columns, stock[1:], waste + stock[:1], discard)
    gone = (move.card, move.other) if move.other else (move.card,)
    piles = tuple([pile[:-1] if pile and pile[-1] in gone else pile for pile in (*columns, waste)])
    return Position(piles[:-1], stock, piles[-1], discard + gone)


def won(position: Position) -> bool:
    return not (position.stock or position.waste or any(position.columns))


def finish(position: Position) -> list[Move] | None:
    """The rest of the game, once the stock is gone and every order of removals wins."""
    if position.stock or won(position) or 52 - len(position.discard) > _MOST_CARDS_TO_FINISH:
        return None
    queue, met = [position], {position}
    for now in queue:
        moves = legal_moves(now)
        if not moves and not won(now):
            return None
        following = {apply(now, move)._replace(discard=()) for move in moves} - met
        met |= following
        queue += following
    line = []
    while moves := legal_moves(position):
        line.append(moves[0])
        position = apply(position, moves[0])
    return line
