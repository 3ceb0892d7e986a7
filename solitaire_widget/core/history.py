"""A game's tree and its cursor. Every change goes through here, so that whoever listens always hears."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from .moves import Move
from .tree import Annotation, Node

LOCK = threading.RLock()
"""One lock for every game and board.

A board's messages can arrive on another thread than the running cell. A board changes games, so two locks
could be taken in either order.
"""
FlatNode = tuple[Any, int | None, Move | None, Annotation]
"""A position, its parent's place in the list, its move and its annotation."""
TreeState = list[tuple[Node, tuple[Node, ...], Annotation]]
"""Each node of a tree, with the children and the annotation that it had at one time."""


class History:
    """`after` gives the position that a legal move leads to. Nodes are trusted to be this tree's."""

    def __init__(self, position: Any, after: Callable[[Any, Move], Any]) -> None:
        self.root = self.node = Node(position)
        self.listeners: list[Callable[[], None]] = []
        self.assisted: set[Node] = set()
        """The moves that the player did not choose alone. That is settled when a move is first made."""
        self.boards = 0
        """How many boards have the game in free play. While any has, a new move starts as `assisted`."""
        self._after = after
        self._undone: list[Node] = []

    def add(self, parent: Node, move: Move) -> Node:
        """The child that a legal move leads to. A new one goes last, and the cursor stays."""
        with LOCK:
            child = parent.child(move)
            if child is None:
                child = self._grow(parent, move)
                self._changed()
            return child

    def play(self, move: Move, *, main: bool = True) -> None:
        """Make a legal move at the cursor. With `main`, it goes ahead of the others made there."""
        with LOCK:
            parent = self.node
            child = parent.child(move) or self._grow(parent, move)
            if main and parent.children[0] is not child:
                _put_first(child)
            self.node = child
            self._undone.clear()
            self._changed()

    def goto(self, node: Node) -> None:
        with LOCK:
            self.node = node
            self._undone.clear()
            self._changed()

    def back(self, to: Node) -> None:
        """Go back to an earlier node, remembering the way for `forward`."""
        with LOCK:
            while self.node is not to and self.node.parent:
                self._undone.append(self.node)
                self.node = self.node.parent
            self._changed()

    def forward(self) -> None:
        with LOCK:
            self.node = self._undone.pop() if self._undone else self.node.children[0]
            self._changed()

    def line(self) -> list[Node]:
        """The way to the cursor, and on as far as `forward` would go."""
        known = [*self.node.path(), *reversed(self._undone)]
        return known + known[-1].line()[1:]

    def promote(self, node: Node) -> None:
        with LOCK:
            for step in node.path():
                _put_first(step)
            self._undone.clear()
            self._changed()

    def remove(self, node: Node) -> None:
        with LOCK:
            assert node.parent is not None
            node.parent.children = tuple(child for child in node.parent.children if child is not node)
            if node in self.node.path():
                self.node = node.parent
            self._undone.clear()
            self._changed()

    def annotate(self, node: Node, **changes: Any) -> None:
        """Change some fields of a node's annotation."""
        with LOCK:
            node.annotation = replace(node.annotation, **changes)
            self._changed()

    def append(self, node: Node, **changes: Any) -> None:
        """`annotate`, but a comment, arrows and highlights go after those that are there."""
        with LOCK:
            if "comment" in changes:
                changes["comment"] = f"{node.comment}\n\n{changes['comment']}".strip()
            for name in {"arrows", "highlights"} & set(changes):
                changes[name] = tuple(dict.fromkeys([*getattr(node.annotation, name), *changes[name]]))
            self.annotate(node, **changes)

    def holds(self, node: Node) -> bool:
        while node.parent and node in node.parent.children:
            node = node.parent
        return node is self.root

    def shape(self) -> TreeState:
        with LOCK:
            return [(node, node.children, node.annotation) for node in self.root.walk()]

    def restore(self, shape: TreeState, cursor: Node) -> None:
        """Put this tree back as it was, with the same nodes."""
        with LOCK:
            for node, children, annotation in shape:
                node.children, node.annotation = children, annotation
            self.goto(cursor)

    def rewrite(self, laid: Mapping[Node, tuple[Any, Move | None, Annotation]]) -> None:
        """Give these nodes another position, move and annotation, and drop the rest."""
        with LOCK:
            for node, (position, move, annotation) in laid.items():
                node.position, node.move, node.annotation = position, move, annotation
                node.children = tuple(child for child in node.children if child in laid)
            while self.node not in laid and self.node.parent:
                self.node = self.node.parent
            self._undone = [node for node in self._undone if node in laid]
            self.assisted.intersection_update(laid)
            self._changed()

    def flatten(self) -> tuple[list[FlatNode], int]:
        """The tree as a list, since pickle and deepcopy recurse; and the cursor's place in it."""
        with LOCK:
            index = {node: i for i, node in enumerate(self.root.walk())}
            flat = [(n.position, index[n.parent] if n.parent else None, n.move, n.annotation) for n in index]
            return flat, index[self.node]

    def unflatten(self, flat: list[FlatNode], cursor: int) -> None:
        nodes: list[Node] = []
        for position, parent, move, annotation in flat:
            node = Node(position, None if parent is None else nodes[parent], move)
            node.annotation = annotation
            if node.parent:
                node.parent.children += (node,)
            nodes.append(node)
        self.root = nodes[0]
        self.goto(nodes[cursor])

    def assisted_numbers(self) -> list[int]:
        """Their places in a walk of the tree, which on the main line are the moves' own numbers."""
        return (
            [i for i, node in enumerate(self.root.walk()) if node in self.assisted] if self.assisted else []
        )

    def _grow(self, parent: Node, move: Move) -> Node:
        child = Node(self._after(parent.position, move), parent, move)
        parent.children += (child,)
        if self.boards:
            self.assisted.add(child)
        return child

    def _changed(self) -> None:
        for listener in tuple(self.listeners):
            listener()


def _put_first(node: Node) -> None:
    if node.parent:
        node.parent.children = (node, *(child for child in node.parent.children if child is not node))
