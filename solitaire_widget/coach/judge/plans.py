"""A plan is a move, and then the tips' moves until a new card shows. The judge compares plans.

Comparing single moves would not do. The solver sees every card, so any move that puts a choice off would look
as good as making that choice with the hidden cards in view. In a game that hides no card, that is no
objection, and a plan is a single move or a proved win.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core.engine import engine_of, referee_of
from ...core.moves import Move, is_routine
from ...core.referee import Seen
from ...core.unknown import turns_to_unknown, unknown_in
from ...core.work import run_to_end
from .layouts import laid_out, unseen

_MOST_MOVES = 400


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    last_seen: Seen
    """The table before the move that shows a card; if none does, at the end."""
    shows: bool
    """False if it ends in a win, where the tips give up, or in a game that hides no card."""

    @property
    def ending(self) -> tuple[Seen, Move | None]:
        """Two plans with the same ending differ only in their way there."""
        return self.last_seen, self.moves[-1] if self.shows else None


@lru_cache(maxsize=2048)
def seen_after(seen: Seen, move: Move) -> Seen | None:
    """What a legal move leads to, or None if it shows a new card."""
    referee = referee_of(seen.rules)
    position = referee.after(before := laid_out(seen), move, seen.auto)
    if unknown_in(seen) and engine_of(seen.rules).table.unnamed(position, before):
        return None
    after: Seen = referee.seen(position, seen.auto)
    return after if _count_unseen(after) == _count_unseen(seen) else None


@lru_cache(maxsize=2048)
def _count_unseen(seen: Seen) -> int:
    return len(unseen(seen))


@lru_cache(maxsize=2048)
def moves_in(seen: Seen) -> tuple[Move, ...]:
    return tuple(referee_of(seen.rules).legal_moves(laid_out(seen)))


@lru_cache(maxsize=2048)
def _tips_move(seen: Seen) -> Move | None:
    strategy, moves = engine_of(seen.rules).strategy, moves_in(seen)
    return (strategy.move_for(seen, moves) or turn_to_unnamed(seen)) if strategy and moves else None


def turn_to_unnamed(seen: Seen) -> Move | None:
    """The draw or redeal that leads to a card that has been face up, but was never named."""
    return turns_to_unknown(seen.rules, laid_out(seen)) if unknown_in(seen) else None


def plan_from(seen: Seen, opening: Sequence[Move] = ()) -> Plan:
    return run_to_end(planning(seen, opening))


def planning(seen: Seen, opening: Sequence[Move] = ()) -> Generator[None, None, Plan]:
    """The opening's moves, of which only the last may show a card, and then the tips'."""
    moves: list[Move] = []
    strategy = engine_of(seen.rules).strategy
    while len(moves) < (max(len(opening), 1) if strategy and strategy.exact else _MOST_MOVES):
        if strategy and len(moves) >= len(opening):
            yield from strategy.preparing(seen)
        move = opening[len(moves)] if len(moves) < len(opening) else _tips_move(seen)
        if move is None:
            break
        moves.append(move)
        if (after := seen_after(seen, move)) is None:
            return Plan(tuple(moves), seen, True)
        seen = after
    return Plan(tuple(moves), seen, False)


def sensible_moves(seen: Seen) -> Sequence[Move]:
    strategy = engine_of(seen.rules).strategy
    return strategy.sensible(seen, moves_in(seen)) if strategy else moves_in(seen)


def openings(seen: Seen) -> Iterator[tuple[Move, ...]]:
    """Each sensible move, and then each that only a run of routine moves through known cards allows."""
    yield from ((move,) for move in sensible_moves(seen))
    offered, met = set(moves_in(seen)), {seen}
    run: tuple[Move, ...] = ()
    while routine := next(filter(is_routine, moves_in(seen)), None):
        after = seen_after(seen, routine)
        if after is None or after in met:
            return
        seen, run = after, (*run, routine)
        met.add(seen)
        for move in sensible_moves(seen):
            if move not in offered and not is_routine(move):
                offered.add(move)
                yield (*run, move)
