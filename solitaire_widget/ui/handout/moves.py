"""Moves as a reader needs them, who has no board to make the automatic ones."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from ...core.engine import referee_of
from ...core.game import Game
from ...core.moves import Move, is_routine, move_label
from ...core.tree import Node
from ...core.words import listed
from ...teaching.visible import label_at

_MOST_AUTOMATIC = 6


def either(game: Game, position: Any, moves: Iterable[Move]) -> str:
    """Some right answers, in a comment's markup."""
    return listed((f"**{label_at(game, position, move)}**" for move in moves), "or")


def named(node: Node) -> str:
    """`19. Q♣→K♦!`"""
    assert node.move is not None
    return f"{node.depth}.\u00a0{move_label(node.move)}{node.mark}"


def written(game: Game, nodes: Sequence[Node]) -> str:
    """Numbered moves in a comment's markup, with each run of draws as one."""
    words = []
    for (label, automatic, _), same in groupby(nodes, lambda node: _look(game, node)):
        first, *more = same
        times = f"\u00a0×{len(more) + 1}" if more else ""
        words.append(f"**{first.depth}.\u00a0{label}{times}**{automatic}")
    return ", ".join(words)


def played(start: Game, moves: Iterable[Move]) -> str:
    """A line of moves from a game with none yet."""
    game = start.copy()
    for move in moves:
        game.play(move)
    return written(game, game.node.path()[1:])


def _look(game: Game, node: Node) -> tuple[str, str, Node | None]:
    """It is equal for moves that fold into one."""
    assert node.parent is not None and node.move is not None
    steps = referee_of(game.rules).steps(node.parent.position, node.move, game.auto)
    labels = [move_label(move) for move, _ in steps[1:]]
    if len(labels) > _MOST_AUTOMATIC:
        labels[_MOST_AUTOMATIC - 1 :] = [f"and {len(labels) - _MOST_AUTOMATIC + 1} more"]
    automatic = f" (automatic: {', '.join(labels)})" if labels else ""
    folds = is_routine(node.move) and not (automatic or node.mark)
    return label_at(game, node.parent.position, node.move) + node.mark, automatic, None if folds else node
