"""FreeCell's moves, and the reading of move text: ours, and the players' standard notation."""

from __future__ import annotations

import re
from functools import cache

from ...core.cards import Card, find_card
from ...core.moves import IllegalMove, Move, Notation, Refusal, make_move, unreadable
from ...core.words import counted
from ..columns.building import fits
from ..columns.moves import UP, UP_SIGNS, card_in, move_to, to_column
from .options import CELL_LETTERS, STANDARD
from .position import COLUMNS, Position, most_moved, run_length
from .refusals import BETWEEN_CELLS, why_cell_full

NOTATION = Notation(signs=UP_SIGNS, numbers=range(1, COLUMNS + 1), targets=("cell",))
_STANDARD = re.compile(STANDARD, re.IGNORECASE)

_EXAMPLES = (
    "Write 9H>TC (onto a card), 9H>3 (to a column), 9H>cell or AS>F (to the foundation), "
    "or the standard notation in lower case: 3a, a5, 35, 3h."
)


def to_cell(position: Position, card: Card, cell: int | None = None) -> Move:
    """To that cell, counted from 0, or if it is full to the first that is free. They are all one move."""
    return _to_cell(card, free_cell(position, cell))


def free_cell(position: Position, wanted: int | None) -> int:
    free = [cell for cell, card in enumerate(position.cells) if card is None]
    return wanted if wanted in free else free[0] if free else 0


@cache
def _to_cell(card: Card, cell: int) -> Move:
    move = make_move(f"{card}>cell", "cell", card)
    vars(move)["_cell"] = cell
    return move


def cell_of(move: Move) -> int:
    """Which cell a move to one was meant for, from 0."""
    cell: int = vars(move)["_cell"]
    return cell


def parse(position: Position, text: str) -> Move:
    if isinstance(text, Move) and text.card and text.startswith(f"{text.card}>"):
        if text.kind == "cell":
            return to_cell(position, text.card, cell_of(text))
        if text.kind in ("build", "up"):
            return text
    words, sign = NOTATION.split(text)
    # In capitals, 3C is a card: the first half of `3C 4H`.
    if len(words) == 1 and _STANDARD.fullmatch(word := words[0]) and (word.islower() or not find_card(word)):
        return standard_moves(position, word)[0]
    if len(words) != 2 or sign == "+" or not all(words):
        raise unreadable(text, _EXAMPLES)
    card = card_in(text, words[0])
    return to_cell(position, card) if words[1].lower() == "cell" else move_to(position, text, card, words[1])


def standard_moves(position: Position, text: str) -> list[Move]:
    """What a move in the standard notation may mean. To an empty column, the longest run comes first."""
    found = _STANDARD.fullmatch(text.lower())
    assert found
    source, target, count = found.groups()
    if source.isdecimal():
        pile, name = position.columns[int(source) - 1], "column"
    else:
        pile, name = tuple(filter(None, [position.cells[_cell(position, text, source)]])), "cell"
    if not pile:
        sentence = f"{name.title()} {source} is empty: it has no card to move."
        raise IllegalMove(Refusal(f"empty-{name}", sentence))
    if count and int(count, 16) > len(pile):
        raise unreadable(text, f"{name.title()} {source} has only {counted(len(pile), 'card')}.")
    cards = [pile[-int(count, 16)]] if count else pile[-run_length(pile) :]
    if target == "h":
        return [UP[cards[-1]]]
    if not target.isdecimal():
        cell = _cell(position, text, target)
        if refusal := BETWEEN_CELLS if name == "cell" else why_cell_full(position, cards[-1], cell):
            raise IllegalMove(refusal)
        return [to_cell(position, cards[-1], cell)]
    if onto := position.columns[int(target) - 1]:
        cards = [card for card in cards if fits(card, onto[-1])] or cards[-1:]
    return [to_column(position, card, int(target)) for card in cards[-most_moved(position, True) :]]


def _cell(position: Position, text: str, letter: str) -> int:
    if (cell := CELL_LETTERS.index(letter)) >= len(position.cells):
        has = counted(len(position.cells), "cell")
        raise unreadable(text, f"There is no cell {letter}: this game has {has}.")
    return cell
