"""The coach's choice in words. Every sentence is read off the position or the plan."""

from __future__ import annotations

from itertools import pairwise

from ....core.cards import Card
from ....core.moves import Move
from ....core.words import counted, listed, rank_word
from ..options import Klondike
from ..play import apply, column_of, is_up
from ..position import Position
from .plans import CHILDREN, drawable, drawn_to, goes_up, welcome
from .policy import Choice, followers
from .progress import turns_over

_MOST_STEPS_NAMED = 3


def reason(rules: Klondike, position: Position, choice: Choice, move: Move) -> str:
    if move.card is None:
        return _drawing(rules, position, choice)
    if len(choice.moves) > 1:
        return f"{_effect(rules, position, move, move.card)} {_plan(rules, position, choice)}"
    card = move.card
    if choice.aim == "safe":
        if card.rank == 1:
            return f"{card.label} starts a foundation. An ace is no use anywhere else."
        if all(is_up(position, child) for child in CHILDREN[card]):
            why = "both cards that could go on it are on their foundations already"
        else:
            why = "any card that could go on it can go to its own foundation instead"
        return f"{card.label} can safely go to its foundation: {why}."
    if choice.aim == "reveal":
        return _reveal(position, move, card)
    if choice.aim == "loose":
        return f"{_step(position, move)}, which gets a card out of the waste."
    return _effect(rules, position, move, card)


def _step(position: Position, move: Move) -> str:
    assert move.card
    verb = "comes back" if is_up(position, move.card) else "goes"
    return f"{move.card.label} {verb} {_place(move)}"


def _place(move: Move) -> str:
    if move.kind == "up":
        return "to its foundation"
    return f"onto {move.other.label}" if move.other else "to an empty column"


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
    # A king that carries a run has its queen already.
    alone = any(column[-1] is card for column in position.columns if column)
    if move.kind == "gap" and alone and (suite := followers(position, card)):
        words += f" You have seen {listed(c.label for c in suite)}, which could follow it."
    return words


def _after(rules: Klondike, position: Position, move: Move) -> Position:
    """The position after a plan's move, and after the draws that it needs first."""
    if move.card and _needs_drawing(position, move):
        position = drawn_to(rules, position, move.card)
    return apply(rules, position, move)


def _needs_drawing(position: Position, move: Move) -> bool:
    return move.card in position.stock or move.card in position.waste[:-1]


def _plan(rules: Klondike, position: Position, choice: Choice) -> str:
    """The moves that follow the first, and what they are for."""
    steps = []
    for previous, move in pairwise(choice.moves):
        position = _after(rules, position, previous)
        steps.append(_step(position, move) + (" once drawn" if _needs_drawing(position, move) else ""))
    last = choice.moves[-1].card
    assert last
    if choice.aim == "reveal":
        result = f"turns over {_where(position, last)}"
    elif choice.aim == "loose":
        result = f"plays {last.label} from the waste"
    else:
        result = f"gets {last.label} to its foundation"
    if len(steps) > _MOST_STEPS_NAMED:
        return f"That starts a line of {len(steps)} more moves, not counting draws, that {result}."
    ending = f", which {result}" if choice.aim == "reveal" else ""
    return f"Then {listed(steps)}{ending}."


def _drawing(rules: Klondike, position: Position, choice: Choice) -> str:
    if not choice.moves:
        words = f"Draw: the stock holds {counted(len(position.stock), 'card')} that you have not seen."
        return words + _waiting(rules, position)
    first, rest = choice.moves[0], choice.moves[1:]
    assert first.card
    stock = position.stock
    this_pass = first.card in stock[rules.draw - 1 :: rules.draw] + stock[-1:]
    verb = "Draw" if this_pass else "Draw, redeal and draw again" if stock else "Redeal and draw"
    words = f"{verb} until {first.card.label} is the waste's top card: it can go {_place(first)}."
    if not rest:
        return words
    reachable = drawable(rules, position)
    loose = stock + position.waste
    buried = [move.card.label for move in rest if move.card in loose and move.card not in reachable]
    if buried:
        words += f" Drawing alone does not reach {buried[0]}."
    return f"{words} {_plan(rules, position, choice)}"


def _waiting(rules: Klondike, position: Position) -> str:
    """Why a card that could be played is left alone."""
    if position.waste and (top := position.waste[-1]) in welcome(position) and rules.passes is None:
        if len(position.waste) % rules.draw:
            return f" Leave {top.label}: playing it turns nothing over yet."
        return f" {top.label} can wait: playing it turns nothing over yet, and the stock comes round again."
    for column in position.columns:
        if column and goes_up(position, card := column[-1]):
            if any(not is_up(position, child) and not goes_up(position, child) for child in CHILDREN[card]):
                child = f"a {'black' if card.red else 'red'} {rank_word(card.rank - 1)}"
                return f" {card.label} need not go to its foundation yet: {child} may need to go on it."
            return f" {card.label} could go to its foundation, but that turns nothing over yet."
    return ""
