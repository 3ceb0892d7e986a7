"""The coach's order of preference in Klondike. Each tip is one switch in it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ....core.cards import DECK, KING, Card
from ....core.moves import Move
from ...stock import DRAW, REDEAL
from ..notation import UP
from ..options import Klondike
from ..play import apply, column_of
from ..position import Position, fits
from .plans import Line, Planner, drawable, drawn_to, goes_up, is_safe, placing, plays, shortest, welcome

_EFFORT, _STOCK_EFFORT = 300, 1500
_QUEENS, _JACKS = DECK[-8:-4], DECK[-12:-8]


class Choice(NamedTuple):
    """What to do, and what for."""

    aim: str
    """`safe`, `reveal`, `gap`, `up`, `loose` (to play a stock card) or `look` (at unseen stock cards)."""
    moves: tuple[Move, ...]
    """The plan, without its draws."""


def next_move(position: Position, choice: Choice) -> Move:
    """The plan's first move, or the draw that leads to it."""
    card = choice.moves[0].card if choice.moves else None
    if card is None or card in position.stock or card in position.waste[:-1]:
        return DRAW if position.stock else REDEAL
    return choice.moves[0]


def followers(position: Position, king: Card) -> list[Card]:
    """The queen, and then the jack, that are in sight and could follow a king."""
    cards = {column[down] for column, down in zip(position.columns, position.hidden, strict=True) if column}
    cards.update(position.waste, position.stock)
    found = [king]
    for rank in (_QUEENS, _JACKS):
        found += [card for card in rank if card in cards and fits(card, found[-1])][:1]
    return found[1:]


def choose(rules: Klondike, position: Position, without: frozenset[str]) -> Choice | None:
    columns, hidden, foundations, stock, waste, _ = position
    routine, reveal, wanted = _table(rules, columns, hidden, foundations, without)
    top = waste[-1] if waste and waste[-1] in wanted else None
    if routine and routine.aim == "safe":
        return routine
    if top and rules.draw == 1 and goes_up(position, top) and is_safe(position, top):
        return Choice("safe", (UP[top],))
    if top and "hold-back" in without and goes_up(position, top) and rules.draw == 1:
        return Choice("loose", (UP[top],))
    if routine:
        return routine
    if top and reveal and "reveal" in without:
        return _play_loose(position, top)
    if top or (reveal and reveal.moves[-1].kind == "gap"):
        reveal = _best(position, Planner(rules, False, _EFFORT).reveals(position), without)
    if reveal:
        return reveal

    planning = rules.draw == 1 or "plan-stock" not in without
    waiting = rules.passes is None and "stock-can-wait" not in without and any(hidden)
    if waste and not waiting and (top or rules.passes):
        if top:
            return _play_loose(position, top)
        if line := Planner(rules, False, _EFFORT).shift(Line((), position), waste[-1]):
            return Choice("loose", line.moves)
    if stock and stock[0] is None:
        return Choice("look", ())
    if planning and any(hidden) and (plan := _stock_plan(rules, _rewound(rules, position), without)):
        return plan
    cards = drawable(rules, position)
    for card in cards:
        if card in wanted:
            return _play_loose(position, card)
    planner = Planner(rules, True, _EFFORT)
    line = shortest(planner.shift(Line((), position), card) for card in dict.fromkeys(cards))
    return line and Choice("loose", line.moves)


def _play_loose(position: Position, card: Card) -> Choice:
    return Choice("loose", (plays(position, card)[0],))


def _rewound(rules: Klondike, position: Position) -> Position:
    """One position for all those that drawing cycles through, so that the plan holds while drawing."""
    columns, hidden, foundations, stock, waste, _ = position
    if rules.passes or (stock and len(waste) % rules.draw):
        return position
    return Position(columns, hidden, foundations, waste + stock, (), 1)


@lru_cache(maxsize=32)
def _table(
    rules: Klondike,
    columns: tuple[tuple[Card, ...], ...],
    hidden: tuple[int, ...],
    foundations: tuple[int, ...],
    without: frozenset[str],
) -> tuple[Choice | None, Choice | None, set[Card]]:
    """What drawing does not change: a move to make at once, the best reveal, and the cards with a place."""
    position = Position(columns, hidden, foundations, (), (), 1)
    ups = sorted(column[-1] for column in columns if column and goes_up(position, column[-1]))
    if ups and is_safe(position, ups[0]):
        return Choice("safe", (UP[ups[0]],)), None, set()
    reveal = _best(position, Planner(rules, False, _EFFORT).reveals(position), without)
    routine = None
    if "king-ready" in without:
        bases = (column[0] for column, down in zip(columns, hidden, strict=True) if column and not down)
        gaps = [move for card in bases if card.rank < KING and (move := placing(position, card))]
        routine = Choice("gap", (gaps[0],)) if gaps else None
    if "hold-back" in without or (reveal and "reveal" in without):
        # A card that the plan would take straight back again may as well stay.
        needed = reveal and reveal.moves[0].other
        ups = [card for card in ups if not (card is needed and _could_return(rules, position, card))]
        routine = Choice("up", (UP[ups[0]],)) if ups else routine
    return routine, reveal, welcome(position)


def _could_return(rules: Klondike, position: Position, card: Card) -> bool:
    firsts = [column[down] for column, down in zip(position.columns, position.hidden, strict=True) if column]
    return rules.take_back and card not in firsts


def depth(position: Position, move: Move) -> int:
    """How many face-down cards are in the column that a move starts from."""
    index = column_of(position, move.card)
    return 0 if index is None else position.hidden[index]


def _best(position: Position, lines: list[Line], without: frozenset[str]) -> Choice | None:
    if not lines:
        return None
    dig = "dig-deep" not in without
    lines = sorted(lines, key=lambda line: (len(line.moves), -dig * depth(position, line.moves[-1])))
    moves = lines[0].moves
    if moves[-1].kind == "gap" and "choose-king" not in without:
        rivals = [line.moves for line in lines if line.moves[-1].kind == "gap"]
        moves = max(rivals, key=lambda plan: len(followers(position, plan[-1].card or DECK[-1])))
    return Choice("reveal", moves)


@lru_cache(maxsize=32)
def _stock_plan(rules: Klondike, position: Position, without: frozenset[str]) -> Choice | None:
    """The best line that turns over a card with the help of the stock, now that its order is known."""
    planner = Planner(rules, True, _STOCK_EFFORT)
    queue, met = [Line((), position)], set()
    for moves, now in queue:
        if best := _best(now, planner.reveals(now), without):
            return Choice("reveal", moves + best.moves)
        if rules.draw == 1 or planner.effort < 0:
            break
        # In draw three, taking one card out brings others to the top.
        wanted = welcome(now)
        for card in dict.fromkeys(drawable(rules, now)):
            for move in plays(now, card) if card in wanted else ():
                after = apply(rules, drawn_to(rules, now, card), move)
                planner.effort -= 1
                if (key := _rewound(rules, after)) not in met:
                    met.add(key)
                    queue.append(Line((*moves, move), after))
    return None
