"""What a worse move visibly gave up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ....core.advice import Reason
from ....core.moves import Move
from ..position import Seen, joins
from .effects import Effect, effects_of
from .sentences import BEFORE_DEALING, EMPTY_COLUMN, HIGH_FIRST, IN_SUIT, TURN_CARDS, Say

_MOST_NAMED = 3


def _gain_of(step: Effect, named: bool = False) -> Reason | None:
    """The best thing that a move does."""
    move, column = step.move if named else None, step.source + 1
    if step.clears:
        return Say.COMPLETES(IN_SUIT, move=move)
    if step.turns:
        return Say.TURNS(TURN_CARDS, move=move, column=column)
    if step.empties:
        return Say.EMPTIES(EMPTY_COLUMN, move=move, column=column)
    return Say.JOINS(IN_SUIT, move=move) if step.in_suit and not step.splits else None


def _first_gain(steps: Sequence[Effect]) -> Reason | None:
    """The first move that gains something, with the way to it."""
    for done, step in enumerate(steps):
        if gain := _gain_of(step, named=True):
            code = Say.AFTER if done < _MOST_NAMED else Say.AFTER_MANY
            first = [one.move for one in steps[:done]]
            return code(gain.tip, first=first, number=done, gain=gain) if done else gain
    return None


def cause_of(seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Reason | None:
    mine, theirs = effects_of(seen, plan), effects_of(seen, better)
    if not mine:
        return _dealt_too_soon(theirs) if theirs else None
    step = mine[0]
    return (
        _off_suit(seen, step, theirs)
        or _lower_first(step, theirs)
        or _filled(mine, theirs)
        or _took_the_place(step, theirs)
        or _ends_worse(mine, theirs)
        or _split(step)
        or _dug_the_deeper(seen, step, theirs)
        or _pinned(step)
    )


def weaker_plan(seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Reason:
    """For a move that leads to a worse table, with no one thing to show for it."""
    mine, theirs = effects_of(seen, plan), effects_of(seen, better)
    if not (mine and theirs):
        return Say.WORSE_FOR_THE_DEAL(BEFORE_DEALING, move=plan[0])
    weaker = Say.WEAKER_PLAN(HIGH_FIRST, **_both(mine[0], theirs[0]))
    gain = _first_gain(theirs)
    return _pointing(weaker.then(gain and Say.IN_THAT_PLAN(gain=gain)), theirs[0])


def _pointing(reason: Reason, *steps: Effect) -> Reason:
    cards = (str(card) for step in steps for card in (step.card, step.onto) if card)
    return replace(reason, highlights=tuple(dict.fromkeys(cards)))


def _both(step: Effect, better: Effect) -> dict[str, Any]:
    """The facts that name two moves: with their columns, if their cards are equal."""
    columns = (step.source + 1, better.source + 1) if step.card.label == better.card.label else (None, None)
    return {"move": step.move, "better": better.move, "column": columns[0], "better_column": columns[1]}


def _dealt_too_soon(theirs: Sequence[Effect]) -> Reason:
    gain = _first_gain(theirs) or Say.PLAYABLE(move=theirs[0].move)
    return _pointing(Say.DEALT_TOO_SOON(BEFORE_DEALING, gain=gain), theirs[0])


def _off_suit(seen: Seen, step: Effect, theirs: Sequence[Effect]) -> Reason | None:
    if step.onto is None or step.in_suit:
        return None
    for number, column in enumerate(seen.columns, 1):
        if column and (own := column[-1]) and joins(step.card, own):
            return Say.MISSED_OWN_SUIT(
                IN_SUIT, card=step.card, onto=step.onto, own=own, column=number, highlights=(step.card, own)
            ).then(Say.ONE_SUIT_MOVES())
    if theirs and theirs[0].onto == step.onto and theirs[0].in_suit:
        took = Say.TOOK_FROM_SUIT(IN_SUIT, card=step.card, onto=step.onto, other=theirs[0].card)
        return _pointing(took.then(Say.ONE_SUIT_MOVES()), theirs[0])
    return None


def _lower_first(step: Effect, theirs: Sequence[Effect]) -> Reason | None:
    if not (theirs and step.onto and not step.in_suit):
        return None
    higher = theirs[0]
    if higher.source != step.target or higher.onto is None:
        return None
    blocks = Say.BLOCKS_HIGHER(HIGH_FIRST, card=step.card, onto=step.onto, better=higher.move)
    return _pointing(blocks, higher, step)


def _empty(steps: Sequence[Effect]) -> int:
    return sum(not column for column in steps[-1].after.columns)


def _filled(mine: Sequence[Effect], theirs: Sequence[Effect]) -> Reason | None:
    step, target = mine[0], mine[0].target + 1
    if step.onto or not theirs or (step.uncovers is None and not step.turns):
        return None
    if theirs[0].onto and _empty(theirs) > _empty(mine):
        fills = Say.FILLS_NEEDLESSLY(EMPTY_COLUMN, card=step.card, target=target, **_both(step, theirs[0]))
        return _pointing(fills, step)
    if theirs[0].onto is None and not step.turns and (gain := _first_gain(theirs)):
        fills = Say.FILLS_POORLY(EMPTY_COLUMN, card=step.card, target=target, gain=gain)
        return _pointing(fills, step, theirs[0])
    return None


def _took_the_place(step: Effect, theirs: Sequence[Effect]) -> Reason | None:
    if not (theirs and step.onto and theirs[0].onto == step.onto):
        return None
    twins = step.card.label == theirs[0].card.label
    gain, own = _gain_of(theirs[0], named=not twins), _gain_of(step)
    if gain is None or (own and own.tip == gain.tip):
        return None
    code = Say.TAKES_TWINS_PLACE if twins else Say.TAKES_PLACE
    return _pointing(
        code(gain.tip, card=step.card, column=step.source + 1, onto=step.onto, gain=gain), theirs[0]
    )


def _ends_worse(mine: Sequence[Effect], theirs: Sequence[Effect]) -> Reason | None:
    """Both plans are followed until a new card shows."""
    if not theirs:
        return None
    both, more, fewer = _both(mine[0], theirs[0]), _empty(theirs), _empty(mine)
    if any(step.clears for step in theirs) and not any(step.clears for step in mine):
        return _pointing(Say.NO_WHOLE_RUN(IN_SUIT, **both), theirs[0])
    if theirs[-1].turns and mine[-1].turns and more > fewer:
        return _pointing(Say.FEWER_EMPTY(EMPTY_COLUMN, more=more, fewer=fewer, **both), theirs[0])
    if theirs[-1].turns and not mine[-1].turns and more <= fewer:
        return _pointing(Say.NO_TURN(TURN_CARDS, **both), theirs[0])
    return None


def _split(step: Effect) -> Reason | None:
    if not (step.splits and step.uncovers) or step.in_suit:
        return None
    return Say.SPLITS(IN_SUIT, card=step.card, under=step.uncovers, highlights=(step.card, step.uncovers))


def _dug_the_deeper(seen: Seen, step: Effect, theirs: Sequence[Effect]) -> Reason | None:
    if not (theirs and step.turns and theirs[0].turns) or step.clears or theirs[0].clears:
        return None
    better = theirs[0]
    more, fewer = seen.hidden[step.source], seen.hidden[better.source]
    digs = Say.DIGS_DEEPER(
        EMPTY_COLUMN,
        source=step.source + 1,
        other=better.source + 1,
        more=more,
        fewer=fewer,
        **_both(step, better),
    )
    return _pointing(digs, better) if fewer < more else None


def _pinned(step: Effect) -> Reason | None:
    if step.onto is None or step.in_suit:
        return None
    return _pointing(Say.PINS(IN_SUIT, card=step.card, onto=step.onto), step)
