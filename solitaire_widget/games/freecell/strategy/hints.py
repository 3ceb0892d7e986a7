"""The win that hints follow, and its next goal in words."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ....core.advice import Reason
from ....core.cards import Card
from ....core.history import LOCK
from ....core.moves import Move
from ....core.work import relayed
from ...columns.piles import column_of
from ..position import Position, most_moved
from ..referee import FreeCellReferee
from ..solver import ATTEMPTS, searching
from ..solver.search import Searched
from ..solver.states import State
from .sentences import ACES_FIRST, COUNT_FIRST, EMPTY_COLUMN, KEEP_CELLS, NOT_TOO_SOON, Say

_MOST_REMEMBERED = 4000
_MOST_TOLD, _FAR = 4, 5

# Remembering saves time, and changes no answer.
_found: OrderedDict[tuple[int, State], Searched] = OrderedDict()


def tidy_win(start: State, cells: int) -> Generator[None, None, Searched]:
    """The solver's verdict, remembered. A loss comes with no states."""
    if known := _found.get((cells, start)):
        return known
    found = yield from relayed(searching(start, cells, ATTEMPTS[:1]), lambda _: None)
    # Further along a later attempt's win the first may succeed, so only the first's is remembered whole.
    is_tidy = found.outcome == "win"
    if found.outcome == "unknown":
        found = yield from relayed(searching(start, cells, ATTEMPTS[1:]), lambda _: None)
    line = list(found.states) if found.outcome == "win" else []
    with LOCK:
        for place, state in enumerate(line if is_tidy else [start]):
            _found[cells, state] = Searched(found.outcome, line[place:])
        while len(_found) > _MOST_REMEMBERED:
            _found.popitem(last=False)
    return Searched(found.outcome, line)


class _Played(NamedTuple):
    move: Move
    before: Position
    after: Position
    """Before any automatic move."""


def for_line(referee: FreeCellReferee, start: Position, line: Sequence[Move]) -> Reason:
    """The next goal of a line, and the moves to it. It stays the same as they are made."""
    if line[0] == referee.automatic(start):
        return Say.SAFE(NOT_TOO_SOON, card=line[0].card)
    played, freed, position = list[_Played](), None, start
    for move, following in zip(line, [*line[1:], None], strict=True):
        played.append(_Played(move, position, position := referee.apply(position, move)))
        if freed := _set_free(referee, played[-1], following):
            break
    # A far card is reached by way of nearer goals. They are counted back from it, and so stay put.
    goal, end = _card_goal(start, freed) if freed else None, len(played)
    for place in reversed(range(len(played))):
        if (goal is None or place + _FAR < end) and (nearer := _room_goal(start, played[place])):
            goal, end = nearer, place + 1
    steps = played[: end if goal else 1]
    told = tuple(in_words(step.before, step.move) for step in steps[: _MOST_TOLD - (len(steps) > _MOST_TOLD)])
    reason = replace(goal, facts={**goal.facts, "steps": told}) if goal else Say.NEXT(steps=told)
    more = Say.MORE_STEPS(moves=len(steps)) if len(told) < len(steps) else None
    reason = replace(reason, line=tuple(step.move for step in steps)).then(more)
    if len(steps) == 1 and (length := len(cards_moved(start, line[0]))) > 1:
        room = most_moved(start, line[0].kind == "gap")
        return replace(reason, tip=reason.tip or COUNT_FIRST).then(Say.ROOM(room=room, length=length))
    return reason


def cards_moved(position: Position, move: Move) -> tuple[Card, ...]:
    assert move.card
    if (place := column_of(position, move.card)) is None:
        return (move.card,)
    return position.columns[place][position.columns[place].index(move.card) :]


def cards_over(position: Position, card: Card) -> int:
    place = column_of(position, card)
    return 0 if place is None else position.columns[place][::-1].index(card)


def _set_free(referee: FreeCellReferee, step: _Played, following: Move | None) -> Card | None:
    """The card that can go to its foundation thanks to this move, and does so next."""
    if safe := referee.automatic(step.after):
        return safe.card
    card = following.card if following and following.kind == "up" else None
    return card if card and cards_over(step.before, card) else None


def _card_goal(start: Position, card: Card) -> Reason:
    tip = ACES_FIRST if card.rank <= 2 else None
    return (Say.FREE if cards_over(start, card) else Say.BRING)(tip, highlights=[card], card=card, steps=())


def _room_goal(start: Position, step: _Played) -> Reason | None:
    assert step.move.card
    if step.move.kind not in ("build", "up"):
        return None
    if (place := column_of(step.before, step.move.card)) is None:
        held = step.move.card in start.cells
        return (
            Say.CLEAR_CELL(KEEP_CELLS, highlights=[step.move.card], card=step.move.card, steps=())
            if held
            else None
        )
    if step.after.columns[place] or not start.columns[place]:
        return None
    return Say.EMPTY(EMPTY_COLUMN, highlights=start.columns[place], column=place + 1, steps=())


def in_words(position: Position, move: Move) -> Reason:
    is_run = len(cards_moved(position, move)) > 1
    if move.kind == "build":
        return (Say.RUN_ONTO if is_run else Say.ONTO)(card=move.card, under=move.other)
    if move.kind == "gap":
        return (Say.RUN_TO_COLUMN if is_run else Say.TO_COLUMN)(card=move.card)
    return (Say.TO_CELL if move.kind == "cell" else Say.TO_FOUNDATION)(card=move.card)
