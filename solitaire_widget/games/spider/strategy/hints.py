"""A hint's words: the goal of the tips' plan and then its steps, or why it is time to deal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ....core.advice import Reason
from ....core.cards import KING, Card
from ....core.moves import Move
from ..position import Seen, fits, joins
from .effects import Effect, effect_of, effects_of
from .sentences import BEFORE_DEALING, EMPTY_COLUMN, HIGH_FIRST, IN_SUIT, TURN_CARDS, Say

_MOST_NAMED = 3
# A goal further off than this is hard to follow, so a nearer one is named if there is one.
_NEAR = 8
_WEIGHTIEST_FIRST = (Say.TO_CLEAR, Say.TO_TURN, Say.TO_EMPTY, Say.TO_JOIN, Say.TO_ORDER, Say.TO_FILL)


class _Goal(NamedTuple):
    reason: Reason
    moves: int
    related: bool
    """Whether its last move is linked to the plan's first, through the columns that they use."""


def for_plan(seen: Seen, moves: Sequence[Move], plan: Sequence[Move]) -> Reason:
    """Why to make the first move of `plan`."""
    if not (steps := effects_of(seen, plan)):
        return _for_deal(seen, moves)
    step, deals = steps[0], plan[-1].card is None
    first = (Say.BUILD if step.onto else Say.FILL)(
        card=step.card, run=step.size > 1, source=step.source + 1, onto=step.onto, target=step.target + 1
    )
    goal = min(_goals(seen, steps, deals), key=lambda goal: _rank(seen, steps, goal), default=None)
    if goal is None:
        return first.then(_uncovers(step))
    line, aim = tuple(plan[: goal.moves]), _with_its_cost(seen, steps[: goal.moves], goal.reason)
    remark, then = _remark(moves, steps, goal, aim, deals), None
    if rest := line[1:]:
        code = Say.THEN if len(rest) <= _MOST_NAMED else Say.THEN_MANY
        then = code(moves=rest, number=len(rest), last=rest[-1])
    tidies = deals and aim.code in (Say.TO_JOIN, Say.TO_ORDER)
    tip = (remark and remark.tip) or (BEFORE_DEALING if tidies else aim.tip)
    return replace(Say.PLAN(tip, goal=aim, more=bool(rest), first=first).then(then, remark), line=line)


def _rank(seen: Seen, steps: Sequence[Effect], goal: _Goal) -> tuple[int, ...]:
    """The least is named. A small gain is followed on until the columns that it borrows are empty again."""
    code, after = goal.reason.code, steps[goal.moves - 1].after
    weight = _WEIGHTIEST_FIRST.index(code)
    borrowed = _empty(after) < _empty(seen) and any(
        _empty(later.after) >= _empty(seen) for later in steps[goal.moves :]
    )
    refilled = code is Say.TO_EMPTY and _empty(steps[-1].after) < _empty(after)
    return not goal.related, code is Say.TO_FILL, borrowed, goal.moves > _NEAR, refilled, weight, goal.moves


def _goals(seen: Seen, steps: Sequence[Effect], deals: bool) -> Iterator[_Goal]:
    """All that is better than at the start, after each of a plan's moves."""
    used = {steps[0].source, steps[0].target}
    out_of_order = {card for under, card in _pairs(seen) if not fits(card, under)}
    if deals and steps[0].onto is None:
        yield _Goal(Say.TO_FILL(BEFORE_DEALING, column=steps[0].target + 1), 1, True)
    for number, step in enumerate(steps, 1):
        if related := not used.isdisjoint((step.source, step.target)):
            used |= {step.source, step.target}
        if step.clears:
            yield _Goal(Say.TO_CLEAR(IN_SUIT), number, related)
            return
        found = []
        if step.turns:
            found.append(Say.TO_TURN(TURN_CARDS, column=step.source + 1))
        if step.empties and seen.columns[step.source] and _empty(step.after) > _empty(seen):
            found.append(Say.TO_EMPTY(EMPTY_COLUMN, column=step.source + 1))
        if step.in_suit and _in_suit(step.after) > _in_suit(seen):
            run = _runs(step.after.columns[step.target])[-1]
            if run not in _runs_of(seen):
                found.append(Say.TO_JOIN(IN_SUIT, high=run[0], low=run[-1]))
        if step.onto and step.card in out_of_order and _breaks(step.after) < _breaks(seen):
            found.append(Say.TO_ORDER(card=step.card))
        yield from (_Goal(reason, number, related) for reason in found)


def _with_its_cost(seen: Seen, steps: Sequence[Effect], goal: Reason) -> Reason:
    """The goal, and what becomes of the empty columns on the way to it."""
    before, after = _empty(seen), _empty(end := steps[-1].after)
    if goal.code in (Say.TO_FILL, Say.TO_EMPTY, Say.TO_CLEAR) and (after >= before or len(steps) == 1):
        return goal
    if after < before:
        code = Say.SPEND_ONLY if before == 1 else Say.SPEND
        return code(EMPTY_COLUMN, goal=goal, number=before - after)
    if after > before:
        return Say.WIN(EMPTY_COLUMN, goal=goal, number=after - before)
    if not after or all(step.onto for step in steps):
        return goal
    same = all(bool(now) == bool(then) for now, then in zip(seen.columns, end.columns, strict=True))
    return (Say.KEEP if same else Say.STILL_HAVE)(EMPTY_COLUMN, goal=goal, number=after)


def _remark(
    moves: Sequence[Move], steps: Sequence[Effect], goal: _Goal, aim: Reason, deals: bool
) -> Reason | None:
    """The one thing most worth adding, if any."""
    step, off_suit = steps[0], [move for move in moves if _is_off_suit(move)]
    if deals and aim.code in (Say.SPEND, Say.SPEND_ONLY):
        return Say.FILLED_ANYWAY()
    if step.onto is None and step.uncovers and not step.frees and not step.splits:
        back = next((one for one in steps[1 : goal.moves] if one.card == step.card), None)
        if back and back.onto == step.uncovers:
            return Say.WAITS(EMPTY_COLUMN, card=step.card, under=step.uncovers)
    if step.onto and not step.clears:
        end, later = step.after.columns[step.target][-1], [one.move for one in steps[1:]]
        for move in off_suit:
            if move.other == end and any((one.card, one.other) == (move.card, end) for one in later):
                return Say.HIGHER_FIRST(HIGH_FIRST, lower=move.card)
    if goal.moves > 1 or step.clears:
        return None
    other = next((move.other for move in off_suit if move.card == step.card), None)
    if step.in_suit and other and not step.splits:
        return Say.ALSO_FITS(IN_SUIT, other=other)
    return None if step.in_suit else _uncovers(step)


def _for_deal(seen: Seen, moves: Sequence[Move]) -> Reason:
    """What is wrong with the most tempting move, and a card to hope for."""
    steps = [effect_of(seen, move) for move in moves if move.card]
    step = max(
        steps, key=lambda one: (not one.splits, one.uncovers is None, one.in_suit, one.frees), default=None
    )
    if step is None:
        why = Say.NO_MOVE()
    elif step.splits:
        why = Say.WOULD_SPLIT(card=step.card, column=step.source + 1)
    elif step.in_suit or not (step.onto and step.uncovers):
        why = Say.NO_BETTER(move=step.move)
    else:
        tried = (Say.ONLY_MOVE if len(steps) == 1 else Say.ONE_MOVE)(move=step.move)
        code = Say.WOULD_MIX if step.frees else Say.WOULD_SHIFT
        why = code(tried=tried, card=step.card, under=step.uncovers)
    return Say.DEAL(BEFORE_DEALING, why=why).then(_needed(seen))


def _needed(seen: Seen) -> Reason | None:
    """Of the runs that lie on a face-down card and have no place, the one on the fewest."""
    ends = {column[-1].rank for column in seen.columns if column and column[-1]}
    waiting = [
        (down, number, runs[0][0])
        for number, (column, down) in enumerate(zip(seen.columns, seen.hidden, strict=True), 1)
        if down and len(runs := _runs(column)) == 1 and runs[0][0].rank + 1 not in {*ends, KING + 1}
    ]
    if not waiting:
        return None
    _, number, card = min(waiting)
    return Say.NEEDS(card=card, rank=card.rank + 1, column=number)


def _uncovers(step: Effect) -> Reason | None:
    return Say.UNCOVERS(card=step.uncovers) if step.uncovers else None


def _is_off_suit(move: Move) -> bool:
    return move.card is not None and move.other is not None and move.card.suit != move.other.suit


def _empty(seen: Seen) -> int:
    return seen.columns.count(())


def _pairs(seen: Seen) -> Iterator[tuple[Card, Card]]:
    """Each face-up card that is covered, with the card on it."""
    return (pair for column in seen.columns for pair in pairwise(filter(None, column)))


def _breaks(seen: Seen) -> int:
    return sum(not fits(card, under) for under, card in _pairs(seen))


def _runs(column: Sequence[Card | None]) -> list[list[Card]]:
    """Its face-up cards, cut into the runs that move as one."""
    runs: list[list[Card]] = []
    for card in filter(None, column):
        if runs and joins(card, runs[-1][-1]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs


def _runs_of(seen: Seen) -> list[list[Card]]:
    return [run for column in seen.columns for run in _runs(column)]


def _in_suit(seen: Seen) -> tuple[int, int]:
    """More joins in suit are better, and then longer runs."""
    sizes = [len(run) for run in _runs_of(seen)]
    return sum(sizes) - len(sizes), sum(size * size for size in sizes)
