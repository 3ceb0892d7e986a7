"""An annotated deal: its questions, their answers, and only then its moves, which would give those away."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.engine import engine_of
from ...core.game import Game
from ...core.moves import move_label
from ...core.tree import FAULTS, PLAIN, Annotation, Node
from ...teaching.visible import label_at
from ..screens.replay.move_list import is_right, is_wrong
from .ink import Diagram
from .moves import either, named, written
from .page import ANSWERS, Handout, Item, Section

_MOST_MOVES_A_DIAGRAM = 24
_MARKS = "Each diagram shows the cards after the moves beside it. ! is a good move, and ? a mistake."


def deal_sheet(game: Game) -> Handout:
    asked = [node for node in game.root.walk() if node.annotation.question and _answers(node)]
    numbers = {node: number for number, node in enumerate(asked, 1)}
    rules = engine_of(game.rules).title
    annotator = game.tags.get("Annotator")
    about = [rules, game.seed is not None and f"Deal {game.seed}", annotator and f"Annotator: {annotator}"]
    return Handout(
        str(game.tags.get("Title") or rules),
        " · ".join(part for part in about if part),
        [
            Section("Questions", list(_questions(game, asked))),
            Section(ANSWERS, [_answer(game, node, numbers[node]) for node in asked]),
            Section("The moves", list(_moves(game, numbers)), _MARKS),
        ],
    )


def _answers(node: Node) -> list[Node]:
    return [child for child in node.children if is_right(child)]


def _diagram(game: Game, node: Node, notes: Annotation) -> Diagram:
    return Diagram(game.rules, node.position, notes.arrows, notes.highlights)


def _questions(game: Game, asked: list[Node]) -> Iterator[Item]:
    secrets = {move_label(one.move) for node in asked for one in _answers(node) if one.move and one.move.card}
    for number, node in enumerate(asked, 1):
        notes = node.annotation
        assert notes.question is not None
        # The notes on an answer or a mistake, or any that name an answer, wait for the moves.
        tells = node.mark in FAULTS or (node.parent and node.parent.annotation.question)
        shown = PLAIN if tells or any(secret in notes.comment for secret in secrets) else notes
        words = [shown.comment, notes.question.prompt]
        yield Item(f"Question {number}: move {node.depth + 1}", words, _diagram(game, node, shown), asks=True)


def _answer(game: Game, node: Node, number: int) -> Item:
    question, answers = node.annotation.question, _answers(node)
    assert question is not None
    first, *others = (one.move for one in answers if one.move)
    words = [f"{either(game, node.position, [first])}. {answers[0].comment}"]
    if others:
        words.append(f"Also right: {either(game, node.position, others)}.")
    replies = {one.move: one.comment for one in node.children if one.move and one.comment and is_wrong(one)}
    for move, reply in (replies | dict(question.replies)).items():
        if move not in (first, *others):
            words.append(f"*If {label_at(game, node.position, move)}:* {reply}")
    words.append(question.otherwise and f"*Any other move:* {question.otherwise}")
    return Item(f"Question {number}", words)


def _moves(game: Game, numbers: dict[Node, int]) -> Iterator[Item]:
    """Each move, then the variations on it, then the rest of its line."""
    root = game.root
    yield _stretch(game, "The start", [], root, numbers, 0, drawn=True)
    # A stretch to write: its heading, its first move and its level.
    waiting = [("", root.children[0], 0)] if root.children else []
    while waiting:
        heading, node, level = waiting.pop()
        run = [node]
        while node.children and not (_is_noted(node) or _others(node)) and len(run) < _MOST_MOVES_A_DIAGRAM:
            node = node.children[0]
            run.append(node)
        others = _others(node)
        yield _stretch(game, heading, run, node, numbers, level, drawn=_is_noted(node) or not others)
        if node.children:
            back = f"After {named(node)}" if level else "Back to the game"
            waiting.append((back if others else "", node.children[0], level))
        waiting += [(f"Variation: instead of {named(node)}", other, level + 1) for other in reversed(others)]


def _stretch(
    game: Game, heading: str, run: list[Node], node: Node, numbers: dict[Node, int], level: int, drawn: bool
) -> Item:
    notes = node.annotation
    words = [written(game, run), notes.comment]
    if notes.question:
        label = f"Question {numbers[node]}" if node in numbers else "Question"
        words.append(f"*{label}:* {notes.question.prompt}")
    return Item(heading, words, _diagram(game, node, notes) if drawn else None, level=level)


def _is_noted(node: Node) -> bool:
    notes = node.annotation
    return bool(notes.comment or notes.arrows or notes.highlights or notes.question)


def _others(node: Node) -> tuple[Node, ...]:
    """The variations on a move. A variation's own first move has none."""
    return node.parent.children[1:] if node.parent and node.parent.children[0] is node else ()
