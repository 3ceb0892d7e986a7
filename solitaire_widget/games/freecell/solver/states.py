"""A position as one string of bytes, and every move from it.

A state is the card that each foundation wants next, the cards in the cells, and then each column that has
cards, with a 0 after each. Cells and columns are sorted, and safe cards have gone to their foundations.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from ....core.cards import DECK, Card
from ...columns.building import PARENTS
from ..position import COLUMNS

if TYPE_CHECKING:
    from ..position import Position, Seen

State = bytes
Step = tuple[int, int, State]
"""The card that leads, the card or the kind of place that it goes to, and the state afterwards."""
FOUNDATION, CELL, EMPTY = 1, 2, 3
WON = bytes([56, 57, 58, 59, 0, 0])
CARD: dict[int, Card] = {card: card for card in DECK}
GOES_ON: dict[int, tuple[int, ...]] = {card: tuple(sorted(map(int, PARENTS[card]))) for card in DECK}

_OTHER_COLOUR = (1, 2), (0, 3), (0, 3), (1, 2)
_THREES = 12
_ONE = [bytes([card]) for card in range(60)]
_LAST = [bytes([card, 0]) for card in range(60)]
"""A card at the end of its column."""


def state_of(table: Position | Seen) -> State:
    wanted = bytes(4 * (rank + 1) + suit for suit, rank in enumerate(table.foundations))
    return _settled(wanted, bytes(sorted(filter(None, table.cells))), map(bytes, table.columns))


def _packed(wanted: bytes, held: bytes, columns: Iterable[bytes]) -> State:
    return b"\0".join([wanted, held, *sorted(filter(None, columns)), b""])


@lru_cache(maxsize=1024)
def _safe(wanted: bytes) -> bytes:
    """The wanted cards that no other could need."""
    return bytes(
        card
        for card, (one, other) in zip(wanted, _OTHER_COLOUR, strict=True)
        if card < _THREES or (card & ~3 <= wanted[one] and card & ~3 <= wanted[other])
    )


def _settled(wanted: bytes, held: bytes, columns: Iterable[bytes]) -> State:
    left, moved = b"\0".join([*columns, b""]), True
    while moved:
        moved = False
        for card in _safe(wanted):
            if _LAST[card] in left:
                left = left.replace(_ONE[card], b"")
            elif card in held:
                held = held.replace(_ONE[card], b"")
            else:
                continue
            wanted, moved = _raised(wanted, card), True
    return _packed(wanted, held, left.split(b"\0"))


def _raised(wanted: bytes, card: int) -> bytes:
    return wanted.replace(_ONE[card], _ONE[card + 4])


def steps_from(state: State, cells: int, any_length: bool = False) -> list[Step]:
    """Every legal move, but for the choice of a cell or an empty column, and moving a whole column to one.

    With `any_length`, a run moves onto a card whether there is room or not.
    """
    wanted, held, *columns, _ = state.split(b"\0")
    empty, free = COLUMNS - len(columns), cells - len(held)
    room, safe = (free + 1) << empty, _safe(wanted)
    ends = {column[-1]: place for place, column in enumerate(columns)}
    steps: list[Step] = []

    for place, card in enumerate(held):
        rest, run = held[:place] + held[place + 1 :], held[place : place + 1]
        if card in wanted:
            steps.append((card, FOUNDATION, _settled(_raised(wanted, card), rest, columns)))
        for under in GOES_ON[card]:
            if under in ends:
                after = columns.copy()
                after[ends[under]] += run
                steps.append((card, under, _packed(wanted, rest, after)))
        if empty:
            steps.append((card, EMPTY, _packed(wanted, rest, [*columns, run])))

    for place, column in enumerate(columns):
        for length in range(1, len(column) + 1 if any_length else min(len(column), room) + 1):
            card, left, run = column[-length], columns.copy(), column[-length:]
            left[place] = rest = column[:-length]
            pack = _settled if rest and rest[-1] in safe else _packed
            if length == 1 and card in wanted:
                steps.append((card, FOUNDATION, _settled(_raised(wanted, card), held, left)))
            for under in GOES_ON[card]:
                if under in ends:
                    after = left.copy()
                    after[ends[under]] += run
                    steps.append((card, under, pack(wanted, held, after)))
            if empty and rest and 2 * length <= room:
                steps.append((card, EMPTY, pack(wanted, held, [*left, run])))
            if length == 1 and free:
                steps.append((card, CELL, pack(wanted, bytes(sorted(held + run)), left)))
            if not rest or rest[-1] not in GOES_ON[card]:
                break
    return steps


def is_for_good(state: State, step: Step) -> bool:
    """Whether no play can take it back: a card goes to its foundation, or leaves one that it does not fit."""
    card, _, after = step
    if after[:4] != state[:4]:
        return True
    place = state.find(card, state.index(0, 5))
    return place > 0 and state[place - 1] != 0 and state[place - 1] not in GOES_ON[card]
