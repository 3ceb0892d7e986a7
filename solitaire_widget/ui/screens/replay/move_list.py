"""A game's tree as a list to read: each move, then the variations on it, with runs of draws folded."""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ....core.engine import engine_of
from ....core.game import Game
from ....core.moves import is_routine, move_label
from ....core.tree import PLAIN, Node
from ...session.panel import Choice

# Keeps a frame small however long the game is.
_MOST_SHOWN = 110
# The browser is sent each move's index, its number, its label, and a sum: twice its level (at most 7),
# 1 if it opens a line, and 16 if it is the learner's own.
_DEEPEST, _OWN = 7, 16


class Entry(NamedTuple):
    node: Node
    """The position after it."""
    label: str
    level: int
    """0 on the main line, and one more in each variation."""
    opens: bool
    """Whether it is a variation's first move."""
    moves: int = 1


def _is_routine(node: Node) -> bool:
    return node.move is not None and is_routine(node.move)


def is_wrong(node: Node) -> bool:
    """Whether a move is marked as a mistake, or has a reply as a wrong answer to the question before it."""
    question = node.parent.annotation.question if node.parent else None
    return node.mark in ("?", "??") or bool(question and node.move in dict(question.replies))


def is_right(child: Node) -> bool:
    """Whether a move answers the question before it."""
    assert child.parent is not None
    return (
        child.mark in ("!", "!!")
        or child.annotation.right
        or (child is child.parent.children[0] and not is_wrong(child))
    )


def title_of(game: Game) -> str:
    return str(game.tags.get("Title", ""))[:120] or engine_of(game.rules).title


def heading(node: Node, own: bool = False) -> str:
    if node.move is None:
        return "Start"
    return f"{'Your move' if own else 'Move'} {node.depth}: {move_label(node.move)}{node.mark}"


def folds_on(node: Node) -> bool:
    """Whether `node` is a routine move with nothing to say, followed by another."""
    if not (_is_routine(node) and node.parent and len(node.children) == len(node.parent.children) == 1):
        return False
    after = node.children[0]
    plain = (
        replace(node.annotation, outlook="", prospects=None) == PLAIN and not node.parent.annotation.question
    )
    return plain and _is_routine(after) and not after.mark


def entries(root: Node, cursor: Node, asks: Callable[[Node], bool]) -> list[Entry]:
    """The list gives no answer away: it hides an open question's right moves.

    It stops at the cursor's question, and where a review's way forward begins.
    """
    found, path = [Entry(root, "Start", 0, False)], set(cursor.path())
    # A line to write: its first move, its level, and that move's alternatives.
    waiting = [(root.children[0], 0, False, root.children[1:])] if root.children else []
    while waiting:
        node, level, opens, others = waiting.pop()
        run = [node]
        while folds_on(run[-1]):
            run.append(run[-1].children[0])
        last = run[-1]
        secret = node.parent is not None and asks(node.parent)
        found.append(
            Entry(last, "…" if secret and not is_wrong(node) else _label(run), level, opens, len(run))
        )
        way_forward = node.annotation.right and not level and node not in path
        if last.children and not (secret and (node.parent is cursor or way_forward)):
            waiting.append((last.children[0], level, False, last.children[1:]))
        waiting += [(other, level + 1, True, ()) for other in reversed(others) if not secret or other in path]
    return found


def move_picker(
    game: Game,
    leap: Callable[[Node], object],
    asks: Callable[[Node], bool] = lambda _: False,
    written: Container[Node] | None = None,
) -> Choice:
    """The list on a panel. Moves that are not among the `written` are shown as the learner's own."""
    node = game.node
    found = entries(game.root, node, asks)
    while folds_on(node):
        node = node.children[0]
    current = next(i for i, entry in enumerate(found) if entry.node is node)
    items = []
    for i in window(len(found), current):
        entry = found[i]
        own = written is not None and entry.node not in written
        look = 2 * min(entry.level, _DEEPEST) + entry.opens + _OWN * own
        items.append((i, entry.node.depth - entry.moves + 1, entry.label, look))
    return Choice("moves", "Moves", current, len(found), lambda i: leap(found[i].node), items)


def _label(run: list[Node]) -> str:
    labels = [move_label(node.move) for node in run if node.move]
    counts = [(label, len(list(same))) for label, same in groupby(labels)]
    return ", ".join(f"{label} ×{count}" if count > 1 else label for label, count in counts) + run[-1].mark


def window(count: int, current: int) -> range:
    """The entries to send. It slides in big steps, so that the list mostly stays still."""
    third = _MOST_SHOWN // 3
    start = max(0, min((current // third - 1) * third, count - _MOST_SHOWN))
    return range(start, min(count, start + _MOST_SHOWN))
