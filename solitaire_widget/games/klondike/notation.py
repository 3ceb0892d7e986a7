"""The reading of Klondike's move text."""

from __future__ import annotations

from ...core.moves import Move, Notation, unreadable
from ..columns.moves import UP_SIGNS, card_in, move_to, to_column
from ..stock import DRAW, STOCK_MOVES
from .position import Position

NOTATION = Notation(tuple(STOCK_MOVES), (DRAW,), UP_SIGNS, range(1, 8))
_EXAMPLES = "Write 9H>TC (onto a card), KD>3 (to a column), AS>F (to the foundation), draw or redeal."


def parse(position: Position, text: str) -> Move:
    if isinstance(text, Move):
        if text.card and text.column:
            return to_column(position, text.card, text.column)
        if text.kind in ("build", "up", "draw", "redeal"):
            return text
    words, sign = NOTATION.split(text)
    if len(words) == 1 and (move := STOCK_MOVES.get(words[0].lower())):
        return move
    if len(words) != 2 or sign == "+" or not all(words):
        raise unreadable(text, _EXAMPLES)
    return move_to(position, text, card_in(text, words[0]), words[1])
