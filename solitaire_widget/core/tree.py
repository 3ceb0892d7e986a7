"""A game's history: a tree of moves, with notes on them. Nothing here recurses, as games are long."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .moves import Move

MARKS = ("!", "?", "!!", "??", "!?", "?!")
FAULTS = {"?!": "doubtful", "?": "a mistake", "??": "a bad mistake"}
"""The marks that find fault, mildest first, each in words."""
DEFAULT_PROMPT = "What would you play here?"


@dataclass(frozen=True)
class Question:
    """Asks for the next move. Right are the main line's, unless marked ? or ??, and any !, !! or `right`."""

    prompt: str
    replies: tuple[tuple[Move, str], ...] = ()
    """What to say to particular wrong answers."""
    otherwise: str = ""
    """What to say to any other wrong answer."""


@dataclass(frozen=True)
class Annotation:
    """What an annotator says about a move and the position after it."""

    comment: str = ""
    mark: str = ""
    arrows: tuple[tuple[str, str], ...] = ()
    highlights: tuple[str, ...] = ()
    question: Question | None = None
    outlook: str = ""
    """A review's verdict on the position: `win`, `loss` or `unknown`."""
    prospects: int | None = None
    """From a review: of 100 ways that the unseen cards could lie, about how many the solver wins."""
    tip: str = ""
    """The name of the lesson that teaches the comment's idea."""
    right: bool = False
    """Whether the move answers the question before it, even with no mark."""


PLAIN = Annotation()


class Node:
    """A position and the move that led to it. The first child is the main line.

    Read it freely, but change it only through its game.
    """

    __slots__ = ("annotation", "children", "depth", "move", "parent", "position")

    def __init__(self, position: Any, parent: Node | None = None, move: Move | None = None) -> None:
        self.position, self.parent, self.move = position, parent, move
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: tuple[Node, ...] = ()
        self.annotation = PLAIN

    @property
    def comment(self) -> str:
        return self.annotation.comment

    @property
    def mark(self) -> str:
        return self.annotation.mark

    def __repr__(self) -> str:
        return f"<Node {self.depth}. {self.move}{self.mark}>" if self.move else "<Node at the start>"

    def child(self, move: Move) -> Node | None:
        for child in self.children:
            if child.move == move:
                return child
        return None

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]

    def line(self) -> list[Node]:
        """This node and the main line that follows it."""
        nodes = [self]
        while nodes[-1].children:
            nodes.append(nodes[-1].children[0])
        return nodes

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each parent before its children, main lines first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)
