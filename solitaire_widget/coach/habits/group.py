"""The habits that are commonest among several players, from a game or a few of each."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from ...core.engine import engine_of
from ...core.game import Game, is_own
from ...core.rules import Rules
from ...core.tree import Node
from ...core.work import as_share
from ..judge.tips import chances_in
from .ranking import MOST_NAMED, CommonHabit, blame, tally
from .summarise import counted_up, played_line
from .summary import Count
from .worths import worths_for

MOST_MOVES = 4000
"""That are judged. It bounds the time without a clock, so the same games always give the same answer."""
# Where the judge plays on, the tips search at every move.
_SEARCHED_MOVE = 4


class Commonest(NamedTuple):
    habits: list[CommonHabit]
    judged: int
    players: int
    """How many made a move of their own in a game with tips. If they are many, only some are judged."""


def commonest(players: Sequence[Sequence[Game]]) -> Generator[float, None, Commonest]:
    """Tips that are clearly worth wins, and that two players broke, or the only one."""
    lines = ([(game, own) for game in games if (own := _own_moves(game))] for games in players)
    everyone = [games for games in lines if games]
    work = sum(len(own) * _weight(game.rules) for games in everyone for game, own in games)
    size = min(len(everyone), max(MOST_MOVES * len(everyone) // max(work, 1), 4))
    counts: dict[Rules, dict[int, list[Count]]] = {}
    for done in range(size):
        for game, own in everyone[done * len(everyone) // size]:
            chances = yield from as_share(chances_in(game.rules, game.auto, own), done / size)
            counts.setdefault(game.rules, {}).setdefault(done, []).extend(counted_up(chances))
    found = [habit for rules, each in counts.items() for habit in _habits(rules, list(each.values()))]
    shared = (habit for habit in found if habit.players >= min(2, size))
    habits = sorted(shared, key=lambda habit: (-habit.players, -habit.missed, habit.tip))
    return Commonest(habits[:MOST_NAMED], size, len(everyone))


def _own_moves(game: Game) -> list[Node]:
    return [node for node in played_line(game) if is_own(game, node)] if worths_for(game.rules) else []


def _weight(rules: Rules) -> int:
    strategy = engine_of(rules).strategy
    return _SEARCHED_MOVE if strategy and strategy.player else 1


def _habits(rules: Rules, players: Sequence[Sequence[Count]]) -> list[CommonHabit]:
    blamed, found = blame(count for counts in players for count in counts), []
    for tip, worth in worths_for(rules).items():
        if worth.least > 0 and tip in blamed.values():
            chances, missed = zip(*(tally(counts, tip, blamed) for counts in players), strict=True)
            broke, of = sum(map(bool, missed)), sum(map(bool, chances))
            found.append(CommonHabit(rules, tip, broke, of, sum(chances), sum(missed)))
    return found
