"""The coach's order of preference in Klondike. Each tip is one switch in it."""

from __future__ import annotations

from functools import lru_cache

from ....core.cards import DECK, KING, Card, is_unknown
from ....core.moves import Move
from ...columns.building import fits
from ...columns.moves import UP
from ...columns.piles import column_of
from ...stock import DRAW, REDEAL, may_redeal
from ..position import Position, cards_with_a_place
from ..referee import KlondikeReferee
from .plans import (
    Line,
    Planner,
    after_drawing_to,
    fits_foundation,
    is_safe,
    move_to_column,
    moves_of,
    shortest,
)

_EFFORT, _STOCK_EFFORT = 300, 1500
_QUEENS, _JACKS = DECK[-8:-4], DECK[-12:-8]

Plan = tuple[Move, ...]
"""Moves of cards, without the draws that they need; or else `LOOK`, or nothing."""
LOOK = (DRAW,)
"""A look at the stock's unseen cards."""


def next_move(position: Position, plan: Plan) -> Move:
    """The plan's first move, or the draw that leads to it."""
    card = plan[0].card
    if card is None or card in position.stock or card in position.waste[:-1]:
        return DRAW if position.stock else REDEAL
    return plan[0]


def cards_to_follow(position: Position, king: Card) -> list[Card]:
    """The queen, and then the jack, that are in sight and could follow a king."""
    cards = {column[down] for column, down in zip(position.columns, position.hidden, strict=True) if column}
    cards.update(position.waste, position.stock)
    found = [king]
    for rank in (_QUEENS, _JACKS):
        found += [card for card in rank if card in cards and fits(card, found[-1])][:1]
    return found[1:]


def choose(referee: KlondikeReferee, position: Position, without: frozenset[str]) -> Plan:
    columns, hidden, foundations, stock, waste, _ = position
    routine, reveal, wanted = _table(referee, columns, hidden, foundations, without)
    top = waste[-1] if waste and waste[-1] in wanted else None
    rises = top and referee.rules.draw == 1 and fits_foundation(position, top)
    if top and rises and (is_safe(position, top) or "hold-back" in without):
        return (UP[top],)
    if routine:
        return routine
    if top and reveal and "reveal" in without:
        return (moves_of(position, top)[0],)
    if top or (reveal and reveal[-1].kind == "gap"):
        reveal = _best(position, Planner(referee, False, _EFFORT).reveals(position), without)
    if reveal:
        return reveal

    planning = referee.rules.draw == 1 or "plan-stock" not in without
    waiting = referee.rules.passes is None and "stock-can-wait" not in without and any(hidden)
    if waste and not waiting and (top or referee.rules.passes):
        if top:
            return (moves_of(position, top)[0],)
        if line := Planner(referee, False, _EFFORT).move_away(Line((), position), waste[-1]):
            return line.moves
    if (stock and stock[0] is None) or _unnamed_ahead(referee, position):
        return LOOK
    if planning and any(hidden) and (plan := stock_plan(referee, rewound(referee, position), without)):
        return plan
    cards = referee.drawable(position)
    for card in cards:
        if card in wanted:
            return (moves_of(position, card)[0],)
    planner = Planner(referee, True, _EFFORT)
    line = shortest(planner.move_away(Line((), position), card) for card in dict.fromkeys(cards))
    return line.moves if line else ()


def _unnamed_ahead(referee: KlondikeReferee, position: Position) -> bool:
    """Whether drawing will bring a card that was passed before the game was copied, and so is unknown."""
    again = position.waste if may_redeal(referee.rules.passes, position.redeals) else ()
    return is_unknown(max(position.stock + again, default=0))


def rewound(referee: KlondikeReferee, position: Position) -> Position:
    """One position for all those that drawing cycles through, so that the plan holds while drawing."""
    columns, hidden, foundations, stock, waste, _ = position
    if referee.rules.passes or (stock and len(waste) % referee.rules.draw):
        return position
    return Position(columns, hidden, foundations, waste + stock, (), 1)


@lru_cache(maxsize=32)
def _table(
    referee: KlondikeReferee,
    columns: tuple[tuple[Card, ...], ...],
    hidden: tuple[int, ...],
    foundations: tuple[int, ...],
    without: frozenset[str],
) -> tuple[Plan, Plan, set[Card]]:
    """What drawing does not change: a move to make at once, the best reveal, and the cards with a place."""
    position = Position(columns, hidden, foundations, (), (), 1)
    ups = sorted(column[-1] for column in columns if column and fits_foundation(position, column[-1]))
    if ups and is_safe(position, ups[0]):
        return (UP[ups[0]],), (), set()
    reveal = _best(position, Planner(referee, False, _EFFORT).reveals(position), without)
    routine: Plan = ()
    if "king-ready" in without:
        bases = (column[0] for column, down in zip(columns, hidden, strict=True) if column and not down)
        gaps = [move for card in bases if card.rank < KING and (move := move_to_column(position, card))]
        routine = tuple(gaps[:1])
    if "hold-back" in without or (reveal and "reveal" in without):
        # A card that the plan would take straight back again may as well stay.
        needed = reveal[0].other if reveal else None
        ups = [card for card in ups if not (card is needed and _could_return(referee, position, card))]
        routine = (UP[ups[0]],) if ups else routine
    return routine, reveal, cards_with_a_place(position)


def _could_return(referee: KlondikeReferee, position: Position, card: Card) -> bool:
    firsts = [column[down] for column, down in zip(position.columns, position.hidden, strict=True) if column]
    return referee.rules.take_back and card not in firsts


def depth(position: Position, move: Move) -> int:
    """How many face-down cards are in the column that a move starts from."""
    index = column_of(position, move.card)
    return 0 if index is None else position.hidden[index]


def _best(position: Position, lines: list[Line], without: frozenset[str]) -> Plan:
    if not lines:
        return ()
    dig = "dig-deep" not in without
    lines = sorted(lines, key=lambda line: (len(line.moves), -dig * depth(position, line.moves[-1])))
    moves = lines[0].moves
    if moves[-1].kind == "gap" and "choose-king" not in without:
        rivals = [line.moves for line in lines if line.moves[-1].kind == "gap"]
        moves = max(rivals, key=lambda plan: len(cards_to_follow(position, plan[-1].card or DECK[-1])))
    return moves


@lru_cache(maxsize=32)
def stock_plan(referee: KlondikeReferee, position: Position, without: frozenset[str]) -> Plan:
    """The best line that turns over a card with the help of the stock, now that its order is known."""
    planner = Planner(referee, True, _STOCK_EFFORT)
    queue, met = [Line((), position)], set()
    for moves, now in queue:
        if best := _best(now, planner.reveals(now), without):
            return moves + best
        if referee.rules.draw == 1 or planner.effort < 0:
            break
        # In draw three, taking one card out brings others to the top.
        wanted = cards_with_a_place(now)
        for card in dict.fromkeys(referee.drawable(now)):
            for move in moves_of(now, card) if card in wanted else ():
                after = referee.apply(after_drawing_to(referee, now, card), move)
                planner.effort -= 1
                if (key := rewound(referee, after)) not in met:
                    met.add(key)
                    queue.append(Line((*moves, move), after))
    return ()
