"""The coach's choice in words. Every sentence is read off the position or the plan."""

from __future__ import annotations

from itertools import pairwise

from ....core.cards import Card
from ....core.moves import Move
from ....core.words import counted, listed, rank_word
from ...columns.piles import column_of
from ..position import Position, on_foundation
from ..referee import KlondikeReferee
from .plans import CHILDREN, after_drawing_to, cards_with_a_place, drawable, fits_foundation
from .policy import Choice, cards_to_follow
from .progress import turns_over

_MOST_STEPS_NAMED = 3


def reason(referee: KlondikeReferee, position: Position, choice: Choice, move: Move) -> str:
    if move.card is None:
        return _drawing(referee, position, choice)
    if len(choice.moves) > 1:
        return f"{_effect(referee, position, move, move.card)} {_plan(referee, position, choice)}"
    card = move.card
    if choice.aim == "safe":
        if card.rank == 1:
            return f"{card.label} starts a foundation. An ace is no use anywhere else."
        if all(on_foundation(position, child) for child in CHILDREN[card]):
            why = "both cards that could go on it are on their foundations already"
        else:
            why = "any card that could go on it can go to its own foundation instead"
        return f"{card.label} can safely go to its foundation: {why}."
    if choice.aim == "reveal":
        return _reveal(position, move, card)
    if choice.aim == "loose":
        return f"{_step(position, move)}, which gets a card out of the waste."
    return _effect(referee, position, move, card)


def _step(position: Position, move: Move) -> str:
    assert move.card
    verb = "comes back" if on_foundation(position, move.card) else "goes"
    return f"{move.card.label} {verb} {_place(move)}"


def _place(move: Move) -> str:
    if move.kind == "up":
        return "to its foundation"
    return f"onto {move.other.label}" if move.other else "to an empty column"


def _effect(referee: KlondikeReferee, position: Position, move: Move, card: Card) -> str:
    index = column_of(position, card)
    if index is None:
        return f"{_step(position, move)}{' from its foundation' if on_foundation(position, card) else ''}."
    if turns_over(position, move):
        return _reveal(position, move, card)
    left = referee.apply(position, move).columns[index]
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
    if move.kind == "gap" and alone and (suite := cards_to_follow(position, card)):
        words += f" You have seen {listed(c.label for c in suite)}, which could follow it."
    return words


def _after(referee: KlondikeReferee, position: Position, move: Move) -> Position:
    """The position after a plan's move, and after the draws that it needs first."""
    if move.card and _needs_drawing(position, move):
        position = after_drawing_to(referee, position, move.card)
    return referee.apply(position, move)


def _needs_drawing(position: Position, move: Move) -> bool:
    return move.card in position.stock or move.card in position.waste[:-1]


def _plan(referee: KlondikeReferee, position: Position, choice: Choice) -> str:
    """The moves that follow the first, and what they are for."""
    steps = []
    for previous, move in pairwise(choice.moves):
        position = _after(referee, position, previous)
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


def _drawing(referee: KlondikeReferee, position: Position, choice: Choice) -> str:
    if not choice.moves:
        words = f"Draw: the stock holds {counted(len(position.stock), 'card')} that you have not seen."
        return words + _waiting(referee, position)
    first, rest = choice.moves[0], choice.moves[1:]
    assert first.card
    stock = position.stock
    this_pass = first.card in stock[referee.rules.draw - 1 :: referee.rules.draw] + stock[-1:]
    verb = "Draw" if this_pass else "Draw, redeal and draw again" if stock else "Redeal and draw"
    words = f"{verb} until {first.card.label} is the waste's top card: it can go {_place(first)}."
    if not rest:
        return words
    reachable = drawable(referee, position)
    loose = stock + position.waste
    buried = [move.card.label for move in rest if move.card in loose and move.card not in reachable]
    if buried:
        words += f" Drawing alone does not reach {buried[0]}."
    return f"{words} {_plan(referee, position, choice)}"


def _waiting(referee: KlondikeReferee, position: Position) -> str:
    """Why a card that could be played is left alone."""
    if (
        position.waste
        and (top := position.waste[-1]) in cards_with_a_place(position)
        and referee.rules.passes is None
    ):
        if len(position.waste) % referee.rules.draw:
            return f" Leave {top.label}: playing it turns nothing over yet."
        return f" {top.label} can wait: playing it turns nothing over yet, and the stock comes round again."
    for column in position.columns:
        if column and fits_foundation(position, card := column[-1]):
            if any(
                not on_foundation(position, child) and not fits_foundation(position, child)
                for child in CHILDREN[card]
            ):
                child = f"a {'black' if card.red else 'red'} {rank_word(card.rank - 1)}"
                return f" {card.label} need not go to its foundation yet: {child} may need to go on it."
            return f" {card.label} could go to its foundation, but that turns nothing over yet."
    return ""
