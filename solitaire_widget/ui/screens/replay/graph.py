"""A reviewed game's prospects, as a graph and in words."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.moves import move_label
from ....core.tree import FAULTS, Node
from ....core.words import counted
from ...session.panel import Graph

# These keep a frame small however long the game is.
_MOST_POINTS, _MOST_MARKS, _MOST_SPOKEN = 60, 10, 5
_BY_COACH = "roughly, when the coach plays on without peeking"
_BY_SOLVER, _BEST_PLAY = "for a solver that sees every card", "with the best play"


def graph_of(line: Sequence[Node], played_on: bool, exact: bool = False) -> Graph | None:
    """None unless the line has been reviewed."""
    points: list[tuple[int, int | None]] = [
        (node.depth, node.annotation.prospects) for node in line if node.annotation.prospects is not None
    ]
    if not points:
        if not any(node.annotation.outlook for node in line):
            return None
        # A record with outlooks alone.
        played_on = False
        points = [(node.depth, {"win": 100, "loss": 0}.get(node.annotation.outlook)) for node in line]
    marked = [node for node in line if node.mark in FAULTS]
    marked.sort(key=lambda node: -list(FAULTS).index(node.mark))
    marks = [
        (node.depth, node.mark, f"Move {node.depth}, {move_label(node.move)}: {FAULTS[node.mark]}")
        for node in marked[:_MOST_MARKS]
        if node.move
    ]
    lost_from = next((node.depth for node in line if node.annotation.outlook == "loss"), None)
    around_marks = {depth - back for depth, _, _ in marks for back in (0, 1)}
    corners = _corners(points)
    shown = {*_spread(corners, _MOST_POINTS), *(point for point in points if point[0] in around_marks)}
    whose = _BEST_PLAY if exact else _BY_COACH if played_on else _BY_SOLVER
    return Graph(sorted(shown), marks, lost_from, _words(corners, len(marked), lost_from, whose))


def _corners(points: list[tuple[int, int | None]]) -> list[tuple[int, int | None]]:
    """All but those in the middle of a level stretch."""
    last = len(points) - 1
    return [
        point
        for i, point in enumerate(points)
        if i in (0, last) or not points[i - 1][1] == point[1] == points[i + 1][1]
    ]


def _spread(points: list[tuple[int, int | None]], most: int) -> list[tuple[int, int | None]]:
    if len(points) <= most:
        return points
    return [points[i * (len(points) - 1) // (most - 1)] for i in range(most)]


def _words(points: list[tuple[int, int | None]], marked: int, lost_from: int | None, whose: str) -> str:
    heights = ", ".join(
        f"{'unknown' if height is None else height} {f'after move {depth}' if depth else 'at the start'}"
        for depth, height in _spread(points, _MOST_SPOKEN)
    )
    words = f"Prospects out of 100, {whose}: {heights}."
    if lost_from is not None:
        words += f" The game was lost from {f'move {lost_from}' if lost_from else 'the start'}."
    return f"{words} {counted(marked, 'marked move')}." if marked else words
