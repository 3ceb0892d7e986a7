"""The Klondike solver. It sees every card; docs/solver.md has the method and its credits."""

from __future__ import annotations

from collections.abc import Generator
from itertools import count

from ....core.advice import Finding, Search
from ...depth_first import explore
from ..options import Klondike
from ..position import Position
from .graph import KlondikeGraph, is_dead_end
from .line import real_line
from .model import Model

Planning = Generator[int, None, list[int] | None]
"""A search that returns the steps of a win, or None if there is none."""

# The search under kinder rules gets one turn in this many.
_TURNS = 4


def search(rules: Klondike, position: Position, auto: bool) -> Search:
    # The automatic moves are all safe ones, so they change the line but never the outcome.
    model = Model(rules, position)
    planning = _plan(model, position)
    # What is lost under kinder rules is lost under these, and is often far quicker to prove.
    kinder = [
        _plan(Model(other, position), position)
        for other in dict.fromkeys([Klondike(), Klondike(draw=rules.draw)])
        if other != rules
    ]
    for turn in count(1):
        current = kinder[0] if kinder and turn % _TURNS == 0 else planning
        try:
            nodes = next(current)
        except StopIteration as end:
            steps = end.value
            if steps is None or current is planning:
                break
            del kinder[0]
        else:
            yield nodes
    if steps is None:
        return Finding("loss")
    return Finding("win", real_line(model, position, auto, steps))


def _plan(model: Model, position: Position) -> Planning:
    graph = KlondikeGraph(model)
    forced, root = graph.settle(model.state_of(position))
    moves = None if is_dead_end(model, root) else (yield from explore(graph, root))
    return None if moves is None else [step for move in (forced, *moves) for step in move]
