"""FreeCell's solver. docs/solver.md describes it."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Collection, Generator, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....core.advice import Finding, Search
from ....core.cards import Card
from ....core.history import LOCK
from ....core.moves import Move
from ...columns.moves import UP, build, gap
from ..notation import to_cell
from ..position import Position
from ..referee import FreeCellReferee
from .cost import Weights
from .search import Searched, best_first
from .states import CARD, CELL, EMPTY, FOUNDATION, State, Step, state_of, steps_from

Attempt = tuple[Weights, int]
"""A search's weights, and the most states that it may hold."""

# Tuned on deals above 1,000; the first for a short win. What is slow under one is often quick under another.
ATTEMPTS: tuple[Attempt, ...] = (
    (Weights(30, 44, 3, 19, 3, 29, 24, 12, 9, 5, 11, 3), 10_000),
    (Weights(12, 29, 5, 19, 2, 20, 7, 12, 6, 5, 7, 3), 5000),
    (Weights(14, 24, 14, 10, 4, 12, 16, 4, 8, 3, 2, 1), 400_000),
)
_MOST_LOSSES = 8000


class ShutIn(NamedTuple):
    """In a lost position: a card that no play uncovers."""

    card: Card
    over: tuple[Card, ...]
    """Those over it that never leave it, deepest first."""


_losses: OrderedDict[tuple[int, State], ShutIn | None] = OrderedDict()


def search(referee: FreeCellReferee, position: Position, auto: bool) -> Search:
    found = yield from searching(state_of(position), len(position.cells), ATTEMPTS)
    if found.outcome != "win":
        return Finding(found.outcome)
    return Finding("win", writing(referee, position, auto, list(found.states)))


def searching(start: State, cells: int, attempts: Iterable[Attempt]) -> Generator[int, None, Searched]:
    for weights, most_states in attempts:
        found = yield from best_first(start, cells, weights, most_states)
        if found.outcome == "loss":
            shut = yield from _shut_in(start, found.states)
            with LOCK:
                _losses[cells, start] = shut
                if len(_losses) > _MOST_LOSSES:
                    _losses.popitem(last=False)
        if found.outcome != "unknown":
            return found
    return Searched("unknown")


def known_shut_in(state: State, cells: int) -> ShutIn | None:
    """What the proof of a loss found, if that was a recent one."""
    return _losses.get((cells, state))


def _shut_in(start: State, reached: Collection[State]) -> Generator[int, None, ShutIn | None]:
    """The lowest, of the first card in each suit that never reaches its foundation."""
    found: list[ShutIn] = []
    for suit in range(4):
        if (card := max(state[suit] for state in reached)) not in CARD:
            continue
        place = start.find(card, start.index(0, 5))
        pile = start[place : start.index(0, place)] if place > 0 else b""
        while len(pile) > 1 and not all(state.find(pile, 5) > 0 for state in reached):
            pile = pile[:-1]
            yield 0
        found += [ShutIn(CARD[card], tuple(CARD[over] for over in pile[1:]))] if len(pile) > 1 else []
        yield 0
    return min(found, default=None)


def move_of(position: Position, step: Step) -> Move:
    card, to = CARD[step[0]], step[1]
    if to == EMPTY:
        return gap(card, position.columns.index(()) + 1)
    return UP[card] if to == FOUNDATION else to_cell(position, card) if to == CELL else build(card, CARD[to])


def writing(
    referee: FreeCellReferee, position: Position, auto: bool, states: Sequence[State]
) -> Generator[None, None, list[Move]]:
    """The moves that lead through these states."""
    line: list[Move] = []

    def play(move: Move | None) -> None:
        nonlocal position
        while move:
            line.append(move)
            position = referee.after(position, move, auto)
            move = referee.automatic(position)

    play(referee.automatic(position))
    for state, after in pairwise(states):
        play(move_of(position, next(s for s in steps_from(state, len(position.cells)) if s[2] == after)))
        yield
    return line
