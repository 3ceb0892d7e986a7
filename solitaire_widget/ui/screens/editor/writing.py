"""The boxes that a position's comment, question and replies are typed in."""

from __future__ import annotations

from dataclasses import replace

from ....core.engine import referee_of
from ....core.game import Game, history_of
from ....core.moves import IllegalMove, Move
from ....core.tree import DEFAULT_PROMPT, Node, Question
from ....records.files import dumps
from ....teaching.visible import label_at
from ...session.panel import Choice, TextBox
from ...storage.drafts import Typed
from ..replay.move_list import is_right

MOST_IN_A_BOX = 20_000
"""A comment is sent again with every frame that shows it."""
_REPLY = "reply "


def line_to(node: Node) -> str:
    return " ".join(step.move for step in node.path() if step.move)


class Writing:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.refused: dict[tuple[str, str], tuple[Typed, str]] = {}
        """By line and box: text that is kept but is not in the game, and why."""
        self._replying: dict[Node, list[Move]] = {}

    def reach(self, line: str) -> Node:
        """The end of a line, which is put back if it has been deleted. Raises IllegalMove."""
        node, referee = self._game.root, referee_of(self._game.rules)
        for word in line.split():
            known = next((child for child in node.children if child.move == word), None)
            node = known or history_of(self._game).add(node, referee.legal(node.position, word))
        return node

    def write(self, typed: Typed) -> None:
        self.refused.pop(typed[:2], None)
        try:
            self._put(self.reach(typed.line), typed.box, typed.text.strip())
        except IllegalMove:
            return  # No box of this game sent it.
        except ValueError as error:
            self.refused[typed[:2]] = typed, f"This text is kept here, but it is not in the game. {error}"

    def boxes(self) -> list[TextBox]:
        node, line = self._game.node, line_to(self._game.node)
        about = "this move" if node.move else "the deal"
        boxes = [TextBox("comment", "Comment", node.comment, f"Say something about {about}")]
        question = node.annotation.question
        if question or any(at == line and box != "comment" for at, box in self.refused):
            question = question or Question(DEFAULT_PROMPT)
            replies = dict(question.replies)
            boxes.append(TextBox("prompt", "Question", question.prompt, DEFAULT_PROMPT))
            boxes += [
                TextBox(_REPLY + move, f"Reply to {self._label(move)}", replies.get(move, ""))
                for move in self._replied(node)
            ]
            boxes.append(TextBox("otherwise", "Reply to any other wrong move", question.otherwise))
        return [
            box._replace(text=kept[0].text, fault=kept[1])
            if (kept := self.refused.get((line, box.name)))
            else box
            for box in boxes
        ]

    def answer(self) -> str:
        node = self._game.node
        if node.annotation.question is None:
            return ""
        if right := [child.move for child in node.children if child.move and is_right(child)]:
            return f"Right answer: {' or '.join(map(self._label, right))}."
        return (
            "This question will not be asked until it has a right answer: the next move, or one marked good."
        )

    def reply_menu(self) -> Choice | None:
        node = self._game.node
        if node.annotation.question is None:
            return None
        taken = {*self._replied(node), *(child.move for child in node.children if is_right(child))}
        moves = [move for move in self._game.legal_moves() if move not in taken]

        def add(index: int) -> None:
            self._replying[node] = [*self._replied(node), moves[index]]

        labels = list(map(self._label, moves))
        return Choice("reply", "Wrong move", 0, len(moves), add, labels) if moves else None

    def remove_question(self) -> None:
        node, line = self._game.node, line_to(self._game.node)
        self._replying.pop(node, None)
        self.refused = {at: kept for at, kept in self.refused.items() if at[0] != line or at[1] == "comment"}
        history_of(self._game).annotate(node, question=None)

    def _label(self, move: Move) -> str:
        return label_at(self._game, self._game.position, move)

    def _replied(self, node: Node) -> list[Move]:
        """The moves that have a box, even an empty one."""
        replies = node.annotation.question.replies if node.annotation.question else ()
        return list(dict.fromkeys([*self._replying.get(node, ()), *dict(replies)]))

    def _put(self, node: Node, box: str, text: str) -> None:
        history, before = history_of(self._game), node.annotation
        question = before.question or Question(DEFAULT_PROMPT)
        if box == "prompt":
            question = replace(question, prompt=text or DEFAULT_PROMPT)
        elif box == "otherwise":
            question = replace(question, otherwise=text)
        elif box.startswith(_REPLY):
            move = referee_of(self._game.rules).legal(node.position, box.removeprefix(_REPLY))
            self._replying[node] = list(dict.fromkeys([*self._replied(node), move]))
            replies = {**dict(question.replies), move: text}
            question = replace(
                question, replies=tuple(one for one in replies.items() if text or one[0] != move)
            )
        elif box != "comment":
            return
        if len(text) > MOST_IN_A_BOX:
            raise ValueError(f"It has {len(text):,} characters, and the most is {MOST_IN_A_BOX:,}.")
        if box == "comment":
            history.annotate(node, comment=text)
        else:
            history.annotate(node, question=question)
        try:
            dumps(self._game)
        except ValueError:
            history.annotate(node, comment=before.comment, question=before.question)
            raise
