"""Which tips a move goes against.

A mistake is proved on its own position. A broken tip is only known to cost wins over many games.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from ...core.advice import Reason, Tip
from ...core.engine import engine_of
from ...core.moves import Move, is_routine
from ...core.referee import Seen
from ...core.rules import Rules
from ...core.tree import Node
from ...core.work import as_share
from .choice import LAYOUTS, choose
from .layouts import laid_out
from .plans import Plan, moves_in, planning, seen_after
from .trial import Trial


class Chance(NamedTuple):
    """A move against the tips that was on offer."""

    node: Node
    """The move that the player made there."""
    tips: tuple[str, ...]
    """By their lessons, the plainest first."""
    missed: bool
    """Whether the player made that very move."""


def tip_taught_by(rules: Rules, lesson: str | None) -> Tip:
    strategy = engine_of(rules).strategy
    assert strategy is not None
    return next(tip for tip in strategy.tips.values() if tip.lesson == lesson)


def broken_tips(seen: Seen, move: Move) -> Generator[None, None, list[Reason]]:
    """A reason for each, the plainest first. None for the hint's move, or one that wins more layouts."""
    broken = yield from _against(seen, move)
    return [] if broken and (yield from _is_excused(seen, move)) else broken


def chances_in(rules: Rules, auto: bool, moves: Sequence[Node]) -> Generator[float, None, list[Chance]]:
    """For some of a game's moves, in order. A move is one chance, however long it stays on offer."""
    engine, chances = engine_of(rules), dict[object, Chance]()
    if not (engine.strategy and engine.strategy.tips):
        return []
    for done, node in enumerate(moves):
        assert node.parent is not None and node.move is not None
        seen = engine.referee.seen(node.parent.position, auto)
        work = _chances_at(seen, node, node.move, chances)
        yield from as_share(work, done / len(moves))
    return list(chances.values())


def _chances_at(
    seen: Seen, node: Node, made: Move, chances: dict[object, Chance]
) -> Generator[None, None, None]:
    strategy = engine_of(seen.rules).strategy
    assert strategy is not None
    for move in dict.fromkeys((yield from strategy.temptations(seen, moves_in(seen)))):
        if (
            move
            and move != made
            and _key(move) not in chances
            and (broken := (yield from _against(seen, move)))
        ):
            chances[_key(move)] = Chance(node, _lessons(broken), False)
    if broken := (yield from _against(seen, made)):
        if not is_routine(made):
            chances.pop(_key(made), None)
        if not (yield from _is_excused(seen, made)):
            chances[node] = Chance(node, _lessons(broken), True)


def _key(move: Move) -> object:
    """A move's text may name only its columns."""
    return move, move.card, move.other


def _lessons(broken: Sequence[Reason]) -> tuple[str, ...]:
    return tuple(reason.tip or "" for reason in broken)


def _against(seen: Seen, move: Move) -> Generator[None, None, list[Reason]]:
    """By the tips alone."""
    strategy = engine_of(seen.rules).strategy
    if strategy is None or strategy.is_harmless(seen, move):
        return []
    usual = yield from planning(seen)
    # A harmless move that the tips would make first must not hide what they think of this one.
    for first in usual.moves[:-1]:
        later = seen_after(seen, first)
        if is_routine(first) or not (later and strategy.is_harmless(seen, first) and move in moves_in(later)):
            break
        seen, usual = later, usual._replace(moves=usual.moves[1:])
    if not usual.moves or _is_reordering(seen, move, usual.moves):
        return []
    if strategy.player and strategy.player.regret(seen, move) < strategy.player.slight:
        return []
    plan = yield from planning(seen, (move,))
    if plan.ending == usual.ending:
        return []
    return (yield from strategy.against(seen, moves_in(seen), plan.moves, usual.moves))


def _is_reordering(seen: Seen, move: Move, usual: Sequence[Move]) -> bool:
    """Whether the tips' plan has the move, and the rest of it can still follow."""
    if move not in usual:
        return False
    referee, position, place = engine_of(seen.rules).referee, laid_out(seen), usual.index(move)
    for next_move in (move, *usual[:place], *usual[place + 1 :]) if place else ():
        # A move that is written by its columns can name other cards by now.
        if vars(next_move) not in map(vars, referee.legal_moves(position)):
            return False
        position = referee.after(position, next_move, seen.auto)
    return True


def _is_excused(seen: Seen, move: Move) -> Generator[None, None, bool]:
    trial = Trial(seen, LAYOUTS, 0)
    if trial.plays_on:
        return False  # Such counts are too slow for every move, and too noisy to overrule the tips.
    if engine_of(seen.rules).exact:
        return (yield from _is_needed(seen, move, trial))
    if (yield from _wins_more(trial, (yield from planning(seen, (move,))), (yield from planning(seen)))):
        return True
    # Only these can be the hint's without winning more.
    return (is_routine(move) or trial.size == 1) and (yield from choose(seen)).plan.moves[:1] == (move,)


def _is_needed(seen: Seen, move: Move, trial: Trial) -> Generator[None, None, bool]:
    """With nothing hidden, most moves keep the win, so that is no excuse.

    But the tips have no say where their own move is not proved to win, nor against the hint.
    """
    if (yield from trial.after_plan((yield from planning(seen)), 0)) != "win":
        return True
    hinted = (yield from choose(seen)).plan.moves[:1]
    return any((hint.kind, hint.card, hint.other) == (move.kind, move.card, move.other) for hint in hinted)


def _wins_more(trial: Trial, plan: Plan, usual: Plan) -> Generator[None, None, bool]:
    """It asks no more than it must: first where only `plan` wins, and then whether it loses as many.

    Once every layout is tried, the counts know more than any tip, so as many wins are enough.
    """
    lead, won = int(trial.exact), []
    for layout in range(trial.size):
        if (yield from trial.after_plan(usual, layout)) == "win":
            won.append(layout)
        else:
            lead += (yield from trial.after_plan(plan, layout)) == "win"
    while lead and won:
        lead -= (yield from trial.after_plan(plan, won.pop())) != "win"
    return lead > 0
