"""The coach's choice in words. Every sentence is read off the position or the plan."""

from __future__ import annotations

from ....core.cards import KING, Card
from ....core.moves import Move
from ....core.words import counted, listed
from ..options import Klondike
from ..play import apply, column_of, is_up
from ..position import Position
from .plans import drawable, goes_up, welcome
from .policy import Choice, followers
from .progress import turns_over

_MOST_STEPS_NAMED = 3


def reason(rules: Klondike, position: Position, choice: Choice, move: Move) -> str:
    if move.card is None:
        return _drawing(rules, position, choice)
    if len(choice.moves) > 1:
        return f"{_effect(rules, position, move, move.card)} {_plan(position, choice, choice.moves[1:])}"
    card = move.card
    if choice.aim == "safe":
        if card.rank == 1:
            return f"{card.label} starts a foundation. An ace is no use anywhere else."
        return f"{card.label} is safe to send up: any card that could lie on it can go up instead."
    if choice.aim == "reveal":
        return _reveal(position, move, card)
    if choice.aim == "loose":
        return f"{_step(position, move)}, which gets a card out of the waste."
    return _effect(rules, position, move, card)


def _step(position: Position, move: Move) -> str:
    assert move.card
    if move.kind == "up":
        return f"{move.card.label} goes up"
    verb = "comes back" if is_up(position, move.card) else "goes"
    return f"{move.card.label} {verb} " + (f"onto {move.other.label}" if move.other else "to an empty column")


def _effect(rules: Klondike, position: Position, move: Move, card: Card) -> str:
    index = column_of(position, card)
    if index is None:
        return f"{_step(position, move)}{' from its foundation' if is_up(position, card) else ''}."
    if turns_over(position, move):
        return _reveal(position, move, card)
    left = apply(rules, position, move).columns[index]
    return f"{_step(position, move)} and " + (
        f"uncovers {left[-1].label}." if left else f"empties column {index + 1}."
    )


def _where(position: Position, card: Card | None) -> str:
    index = column_of(position, card)
    assert index is not None
    down = position.hidden[index]
    if down == 1:
        return f"the last face-down card in column {index + 1}"
    others = position.hidden[:index] + position.hidden[index + 1 :]
    most = f", which hides the most ({down})" if down > max(others) > 0 else ""
    return f"a card in column {index + 1}{most}"


def _reveal(position: Position, move: Move, card: Card) -> str:
    words = f"{_step(position, move)} and turns over {_where(position, card)}."
    if card.rank == KING and move.kind == "gap" and (suite := followers(position, card)):
        words += f" You have seen {listed(c.label for c in suite)}, which could follow it."
    return words


def _plan(position: Position, choice: Choice, rest: tuple[Move, ...]) -> str:
    """The moves still to come, and what they are for."""
    last = rest[-1].card
    assert last
    if choice.aim == "reveal":
        result = f"turns over {_where(position, last)}"
    else:
        result = f"gets {last.label} " + ("out of the stock" if choice.aim == "loose" else "up")
    if len(rest) > _MOST_STEPS_NAMED:
        return f"That starts a line of {len(rest)} more moves, not counting draws, that {result}."
    loose = (*position.stock, *position.waste[:-1])
    steps = [_step(position, move) + (" once drawn" if move.card in loose else "") for move in rest]
    ending = f", which {result}" if choice.aim == "reveal" else ""
    return f"Then {listed(steps)}{ending}."


def _drawing(rules: Klondike, position: Position, choice: Choice) -> str:
    verb = "Draw" if position.stock else "Redeal and draw"
    if not choice.moves:
        words = f"Draw: the stock holds {counted(len(position.stock), 'card')} that you have not seen."
        return words + _waiting(rules, position)
    first, rest = choice.moves[0], choice.moves[1:]
    assert first.card
    place = (
        "up" if first.kind == "up" else f"onto {first.other.label}" if first.other else "to an empty column"
    )
    words = f"{verb} until {first.card.label} is on top: it can go {place}."
    if not rest:
        return words
    reachable = drawable(rules, position)
    loose = position.stock + position.waste
    buried = [move.card.label for move in rest if move.card in loose and move.card not in reachable]
    if buried:
        words += f" Drawing alone does not reach {buried[0]}."
    return f"{words} {_plan(position, choice, rest)}"


def _waiting(rules: Klondike, position: Position) -> str:
    """Why a card that could be played is left alone."""
    if position.waste and (top := position.waste[-1]) in welcome(position) and rules.passes is None:
        if len(position.waste) % rules.draw:
            return f" Leave {top.label}: playing it turns nothing over yet."
        return f" {top.label} can wait: playing it turns nothing over yet, and the stock comes round again."
    for column in position.columns:
        if column and goes_up(position, column[-1]):
            return f" {column[-1].label} need not go up yet: another card may need to lie on it."
    return ""
