"""Reading a record."""

from __future__ import annotations

import re
from contextlib import suppress

from ...core.cards import find_card
from ...core.deal import is_fresh
from ...core.engine import engine_of
from ...core.game import Game, auto_waits, history_of, legal_at
from ...core.moves import IllegalMove, Move
from ...core.rules import Rules
from ...core.tree import Node
from ...core.words import shown
from ..source import RecordError, Source
from .annotations import NoteReader, is_about_the_deal
from .assisted import is_assisted_tag, mark_assisted
from .header import as_laid_out, check_version, is_saved, notation_in, read_header
from .syntax import DASHES, Tag, Token, tag_of, tokens, value_of
from .vocabulary import COMMON, CURSOR

_JOIN = re.compile(rf"[{DASHES}\s]+")
# The end of `KH 2.`, which on its own would be a move number.
_NUMBER_AND_STOP = re.compile(rf"[{DASHES} ]+([1-9][0-9]?)\.")


def read_record(source: Source, rules: Rules | None) -> Game:
    check_version(source)
    found = tokens(source, notation_in(source, rules))
    first_move = next((i for i, token in enumerate(found) if token.kind == "move"), len(found))
    header: list[Tag] = []
    body: list[Token] = []
    for token in found[:first_move]:
        if token.kind == "tag" and not is_about_the_deal(source, tag := tag_of(source, token), body):
            header.append(tag)
        else:
            body.append(token)
    _check_not_cut_short(source, header, found[first_move:])
    marks = [
        tag for tag in header if tag.key == "assisted" and is_assisted_tag(tag.key, value_of(source, tag))
    ]
    game = read_header(source, [tag for tag in header if tag not in marks], rules)
    saved = is_saved(header, game.rules)
    body += found[first_move:]
    try:
        return _played(source, game, body, saved, marks)
    except RecordError:
        # Stored records of a position may say Auto "yes" where they need "later".
        if saved and not is_fresh(game.deal) and auto_waits(held := as_laid_out(game)):
            with suppress(RecordError):
                return _played(source, held, body, saved, marks)
        raise


def _played(source: Source, game: Game, body: list[Token], saved: bool, marks: list[Tag]) -> Game:
    for draft in _Moves(source, game, body).read():
        draft.check_question(saved)
    if marks:
        mark_assisted(game, value_of(source, marks[-1]))
    return game


def _check_not_cut_short(source: Source, header: list[Tag], rest: list[Token]) -> None:
    """Blame a word among the tags, rather than miss the tags that come after it."""
    keys = {tag.key for tag in header}
    if "game" in keys and keys & {"seed", "pysolfc", "tableau"}:
        return
    for tag in (tag_of(source, token) for token in rest if token.kind == "tag"):
        if tag.key in COMMON.settings:
            raise source.error(
                rest[0].at,
                f"{shown(rest[0].text)} comes before the tag {tag.name}. "
                "Put moves after the tags, and remarks in braces: {like this}.",
            )


class _Moves:
    """Grows a game's tree from the tokens after the header."""

    def __init__(self, source: Source, game: Game, body: list[Token]) -> None:
        self.source, self.game = source, game
        self.waiting = body[::-1]
        self.drafts: dict[Node, NoteReader] = {}

    def read(self) -> list[NoteReader]:
        """Gives the notes that were found."""
        node = self.game.root
        interrupted: list[Node] = []
        while self.waiting:
            token = self.waiting.pop()
            if token.kind == "move":
                node = self._play(node, token)
            elif token.kind == "open":
                interrupted.append(node)
                node = self._branch(node, token)
            elif token.kind == "close":
                node = interrupted.pop()
            else:
                self._note(node, token)
        cursors = []
        for draft in self.drafts.values():
            history_of(self.game).annotate(draft.node, **vars(draft.notes()))
            if draft.cursor_at is not None:
                cursors.append((draft.cursor_at, draft.node))
        if len(cursors) > 1:
            raise self.source.error(max(at for at, _ in cursors), f"A record can have only one {CURSOR}.")
        self.game.goto(cursors[0][1] if cursors else node)
        return list(self.drafts.values())

    def _note(self, node: Node, token: Token) -> None:
        if node not in self.drafts:
            self.drafts[node] = NoteReader(self.source, engine_of(self.game.rules), node)
        self.drafts[node].add(token)

    def _branch(self, replaced: Node, bracket: Token) -> Node:
        """Play a variation's first move. Comments before it become its own."""
        if replaced.parent is None:
            raise self.source.error(bracket.at, "A variation goes after the move that it replaces.")
        comments = []
        while (token := self.waiting.pop()).kind == "comment":
            comments.append(token)
        if token.kind != "move":
            raise self.source.error(token.at, "A variation must start with a move.")
        node = self._play(replaced.parent, token)
        for comment in comments:
            self._note(node, comment)
        return node

    def _play(self, parent: Node, token: Token) -> Node:
        try:
            move = self._move(parent, token)
        except IllegalMove as error:
            raise self.source.error(token.at, str(error)) from error
        if parent.child(move):
            raise self.source.error(
                token.at, f"{move} is played here already. Start a variation at the first move that differs."
            )
        return history_of(self.game).add(parent, move)

    def _move(self, parent: Node, token: Token) -> Move:
        try:
            return legal_at(self.game, parent, token.text)
        except IllegalMove:
            # A card that is no move alone may be the first half of `9H TC`.
            if not (find_card(token.text) and (target := self._second_half(token))):
                raise
        return legal_at(self.game, parent, f"{token.text} {target}")

    def _second_half(self, token: Token) -> str | None:
        end = token.at + len(token.text)
        notation = engine_of(self.game.rules).referee.notation
        number = _NUMBER_AND_STOP.match(self.source.text, end)
        if number and int(number[1]) in notation.numbers:
            return number[1]
        if not self.waiting or (following := self.waiting[-1]).kind != "move":
            return None
        word = following.text
        is_target = len(word) <= 2 or find_card(word) is not None or word.lower() in notation.targets
        joined = _JOIN.fullmatch(self.source.text, end, following.at)
        return self.waiting.pop().text if joined and is_target else None
