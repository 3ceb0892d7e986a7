"""The way round a reviewed game: its mistakes in turn, their causes on the table, and their lessons."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from ....core.game import Game
from ....core.moves import move_label
from ....core.tree import FAULTS, Annotation, Node
from ....table.base import table_of
from ...session.panel import Button, Message


def still_in_play(game: Game) -> Annotation:
    """The present move's notes, less what they draw on cards that have gone."""
    notes, piles = game.node.annotation, table_of(game.rules).scene(game.position).piles
    gone = {str(spot.card) for pile in piles if pile.out_of_play for spot in pile.spots}
    return replace(
        notes,
        arrows=tuple(arrow for arrow in notes.arrows if gone.isdisjoint(arrow)),
        highlights=tuple(place for place in notes.highlights if place not in gone),
    )


def stop_in(line: Sequence[Node]) -> Node | None:
    """Where the player stopped, if the review's line goes on. What follows has no outlook."""
    for node, after in pairwise(line):
        if node.annotation.question and node.annotation.outlook and after.annotation.right:
            return None if after.annotation.outlook else node
    return None


def _longest_beside(node: Node) -> int:
    return max(len(other.line()) for other in node.parent.children[1:] or [node]) if node.parent else 0


class Findings:
    """`visit` goes to a node and shows a message there. `pose` goes to one and asks its question afresh."""

    def __init__(
        self, line: Sequence[Node], visit: Callable[[Node, Message], None], pose: Callable[[Node], None]
    ) -> None:
        self._line, self._visit, self._pose = line, visit, pose
        asked = [node for node in line[:-1] if node.annotation.question]
        self._mistakes = [node for node in asked if node.children[0].mark in FAULTS]
        self._stop = stop_in(line)
        marked = [node for node in line if node.mark in FAULTS]
        lost = [node for node in line[1:] if node.annotation.outlook == "loss"]
        lost = lost if line[0].annotation.outlook == "win" else []
        # The move on which the game turned has the coach's win beside it.
        self._turning = [*sorted(marked, key=lambda node: -_longest_beside(node)), *asked, *lost][:1]

    def heading(self, node: Node) -> str:
        """For a question, which one it is."""
        if node not in self._mistakes:
            return "Where you stopped" if node is self._stop else ""
        return f"Mistake {self._mistakes.index(node) + 1} of {len(self._mistakes)}: move {node.depth + 1}"

    def is_crowded(self, node: Node) -> bool:
        """Whether a node has a comment on what came before, and also a question on the next move."""
        return node in (*self._mistakes, self._stop) and bool(node.comment)

    def offers(self, node: Node, asking: bool, waiting: bool) -> list[Button]:
        """`waiting` is for a question that is held back until the node's comment has been read."""
        if asking and not waiting:
            return [self._why(node.children[0])] if node in self._mistakes else []
        if node.parent is None:
            ways = [self._learn("Find the way forward", self._stop, "way")] if self._stop else []
            if self._mistakes:
                return [*ways, self._learn("Learn from your mistakes", self._mistakes[0], main=not ways)]
            label = "Go to the marked move" if ways else "Go to that move"
            turning = [to for to in self._turning if to is not self._stop]
            return [*ways, *(self._go("turning", label, to, main=not ways) for to in turning)]
        offers = [self._why(node)] if node.mark in FAULTS else []
        if node is self._stop and waiting:
            return [*offers, self._learn("Find the way forward", node, "way")]
        if node.parent not in self._mistakes and not waiting:
            return offers
        if later := [other for other in self._mistakes if other.depth >= node.depth]:
            return [*offers, self._learn("Next mistake", later[0])]
        return [*offers, self._go("summary", "Back to the summary", self._line[0], main=False)]

    def _learn(self, label: str, node: Node, id: str = "learn", main: bool = True) -> Button:
        return Button(id, label, partial(self._pose, node), main=main)

    def _go(self, id: str, label: str, node: Node, main: bool = True) -> Button:
        return Button(id, label, partial(self._visit, node, Message()), main=main)

    def _why(self, played: Node) -> Button:
        """The cause is drawn on the table as it was before the move, when it could have been seen."""
        assert played.parent is not None and played.move is not None
        notes, question = played.annotation, played.parent.annotation.question
        words = dict(question.replies).get(played.move) if question else None
        text = words or f"This is the table before {move_label(played.move)}.\n\n{notes.comment}"
        message = Message(text, "info", notes.arrows, notes.highlights)
        return Button("why", "Show why", partial(self._visit, played.parent, message))
