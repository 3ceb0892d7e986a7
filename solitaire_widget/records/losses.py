"""What would be lost if one game were saved in place of another.

A file does not say who wrote it, so this goes by what it holds. Running a notebook again, with a corrected
comment or a new random deal, loses nothing.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..core.cards import UNKNOWN, is_unknown
from ..core.deal import cards_in
from ..core.game import Game, was_picked
from ..core.tree import PLAIN, Annotation, Node
from ..core.unknown import with_cards
from ..core.words import shown

# The rest of an annotation is a review's figures, which nobody wrote.
_NOTES = {
    "comment": "a comment",
    "question": "a question",
    "mark": "a mark",
    "arrows": "an arrow",
    "highlights": "a highlight",
}


def bare_loss(old: Game, new: Game) -> str | None:
    """The cause, if `new` has none of the notes or none of the moves that `old` has."""
    if _annotated(old) and not _annotated(new):
        return "holds an annotated game, and what would replace it has no annotations"
    if old.root.children and not new.root.children:
        return "holds a game with moves, and what would replace it has none"
    return None


def loss(old: Game, new: Game) -> str | None:
    """The cause, if `new` is anything but `old` carried on, corrected or dealt again."""
    if cause := bare_loss(old, new):
        return cause
    if old.deal != new.deal and not _learnt_more(old, new):
        return None if _dealt_again(old, new) else "holds another game"
    if tag := next((name for name in old.tags if name not in new.tags), None):
        return f"has a tag that this game lacks: {shown(tag)}"
    if _rewritten(old, new):
        return "holds other annotations of this deal"
    comments = _comments(new)
    for node, twin in _twins(old, new):
        for name, noun in _NOTES.items():
            moved = name == "comment" and node.comment in comments
            if getattr(node.annotation, name) and not (getattr(twin, name) or moved):
                where = f"move {node.depth} ({node.move})" if node.move else "the deal"
                return f"has {noun} on {where} that this game lacks"
    return None


def _learnt_more(old: Game, new: Game) -> bool:
    """Whether `new` has the deal of `old`, with some of its unknown cards named."""
    known = cards_in(old.deal)
    unknown = {place: UNKNOWN for place, card in enumerate(known) if is_unknown(card)}
    return bool(unknown) and old.rules == new.rules and with_cards(new.deal, unknown) == old.deal


def _annotated(game: Game) -> bool:
    return any(node.annotation != PLAIN for node in game.root.walk())


def _comments(game: Game) -> set[str]:
    return {node.comment for node in game.root.walk()} - {""}


def _words(game: Game) -> set[str]:
    questions = (node.annotation.question for node in game.root.walk())
    return _comments(game) | {question.prompt for question in questions if question}


def _kinds(game: Game) -> set[str]:
    return {name for node in game.root.walk() for name in _NOTES if getattr(node.annotation, name)}


def _dealt_again(old: Game, new: Game) -> bool:
    """Whether the program that made `old` could well have made `new`, from other cards."""
    if not (old.root.children or old.tags or _annotated(old)):
        # A seed can be dealt again, but cards that were typed in cannot.
        return old.seed is not None
    if old.rules != new.rules or old.tags.keys() - new.tags.keys() or _kinds(old) - _kinds(new):
        return False
    if _words(old) - _words(new):
        return False
    same_words = _words(old) or (old.tags and all(str(new.tags[name]) == old.tags[name] for name in old.tags))
    return bool(same_words) or (old.seed is not None and was_picked(new.seed))


def _rewritten(old: Game, new: Game) -> bool:
    """Whether most of several comments have given way to quite other words."""
    comments = [set(re.findall(r"\w+", comment.lower())) for comment in _comments(old)]
    words = set(re.findall(r"\w+", " ".join(_comments(new)).lower()))
    gone = sum(len(comment - words) > len(comment & words) for comment in comments)
    return gone > max(1, len(comments) / 2)


def _twins(old: Game, new: Game) -> Iterator[tuple[Node, Annotation]]:
    """Each node of `old`, with the notes that `new` has after the same moves."""
    twins: dict[Node, Node | None] = {old.root: new.root}
    for node in old.root.walk():
        twin = twins.pop(node)
        for child in node.children:
            twins[child] = twin.child(child.move) if twin and child.move else None
        yield node, twin.annotation if twin else PLAIN
