"""How the table got from one position to the next: the positions to animate, and the words to say."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...core.engine import referee_of
from ...core.game import Game, auto_waits
from ...core.moves import Move, move_label
from ...core.tree import Node
from ...core.words import counted
from ...table.base import table_of

_MOST_MOVES_ANIMATED, _MOST_MOVES_TOLD = 250, 3


class Story(NamedTuple):
    trail: list[Any]
    """The positions passed on the way, from the one last shown. None stands for a table not yet dealt."""
    words: str
    slow: bool = False
    """Whether it shows a move card by card."""


def opening(game: Game) -> Story:
    """The automatic moves after the deal."""
    referee = referee_of(game.rules)
    if game.node is not game.root or not game.auto or auto_waits(game):
        return Story([], "")
    position = referee.start(game.deal)
    steps = referee.settle(position)
    words = _told(game, position, steps)
    trail = [None, position, *(after for _, after in steps[:-1])] if steps else []
    return Story(trail, words and f"Automatic: {words}")


def story(game: Game, last: Node, jumped: bool, card_by_card: bool = False) -> Story:
    now = game.node
    if last.parent is now and last.move:
        passed = [after for _, after in referee_of(game.rules).steps(now.position, last.move, game.auto)]
        article = "a " if last.move.card is None else ""
        return Story(passed[::-1], f"Went back over {article}{move_label(last.move)}.")
    nodes = [now]
    while nodes[-1].parent and nodes[-1].depth > last.depth and len(nodes) <= _MOST_MOVES_ANIMATED:
        nodes.append(nodes[-1].parent)
    if nodes.pop() is not last or (jumped and len(nodes) > 1):
        return Story([], f"At move {now.depth}." if now.depth else "At the start.")
    trail, sentences, table = [last.position], [], table_of(game.rules)
    singly = (
        table.card_by_card(last.position, now.move)
        if card_by_card and now.parent is last and now.move
        else []
    )
    for node in reversed(nodes):
        assert node.move is not None
        steps = referee_of(game.rules).steps(trail[-1], node.move, game.auto)
        automatic = _told(game, steps[0][1], steps[1:])
        sentences.append(_told(game, trail[-1], steps[:1]) + (automatic and f" Automatic: {automatic}"))
        for move, after in steps:
            trail += (*table.stages(trail[-1], move), after)
    if len(sentences) > _MOST_MOVES_TOLD:
        sentences = [f"Played {counted(len(sentences), 'move')}. The last: {sentences[-1]}"]
    caption = table.caption(now.position)
    if caption and caption != table.caption(last.position):
        sentences.append(f"{caption}.")
    if singly:
        # Cards that were dragged must first go back.
        return Story([trail[1], *singly, *trail[1:-1]], " ".join(sentences), slow=True)
    return Story(trail[:-1], " ".join(sentences))


def _told(game: Game, position: Any, steps: list[tuple[Move, Any]]) -> str:
    sentences = []
    for move, after in steps:
        sentences.append(table_of(game.rules).describe(position, move))
        position = after
    if len(sentences) > 8:
        sentences[6:] = [f"And {len(sentences) - 6} more."]
    return " ".join(sentences)
