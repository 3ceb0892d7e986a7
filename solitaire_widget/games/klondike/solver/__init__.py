"""The Klondike solver. It sees every card; docs/solver.md has the method and its credits."""

from __future__ import annotations

from collections.abc import Generator

from ....core.advice import Search
from ...depth_first import explore
from ..options import Klondike
from ..position import Position
from .dead_ends import is_dead_end
from .graph import KlondikeGraph
from .line import real_line
from .model import Model


def _plan(model: Model, position: Position) -> Generator[int, None, list[int] | None]:
    """The steps of a win, or None if there is none."""
    graph = KlondikeGraph(model)
    forced, root = graph.settle(model.state_of(position))
    moves = None if is_dead_end(model, root) else (yield from explore(graph, root))
    return None if moves is None else [step for move in (forced, *moves) for step in move]


def search(rules: Klondike, position: Position, auto: bool) -> Search:
    # The automatic moves are all safe ones, so they change the line but never the outcome.
    model = Model(rules, position)
    steps = yield from _plan(model, position)
    if steps is None:
        return "loss", []
    return "win", (yield from real_line(model, position, auto, steps))
