"""Reading a record."""

from __future__ import annotations

from ..core.cards import find_card
from ..core.game import Game
from ..core.moves import IllegalMove, Move
from ..core.rules import Rules
from ..core.tree import Node
from .header import check_version, read_header
from .notes import CURSOR, NOTE_TAGS, Draft
from .source import Source
from .syntax import Token, tag_of, tokens


def read_record(source: Source, rules: Rules | None) -> Game:
    check_version(source)
    found = tokens(source)
    first_move = next((i for i, token in enumerate(found) if token.kind == "move"), len(found))
    header, body = [], []
    for token in found[:first_move]:
        if token.kind == "tag" and (tag := tag_of(source, token)).key not in NOTE_TAGS:
            header.append(tag)
        else:
            body.append(token)
    game = read_header(source, header, rules)
    _Moves(source, game, body + found[first_move:]).read()
    return game


class _Moves:
    """Grows a game's tree from the tokens after the header."""

    def __init__(self, source: Source, game: Game, body: list[Token]) -> None:
        self.source, self.game = source, game
        self.waiting = body[::-1]
        self.drafts: dict[Node, Draft] = {}

    def read(self) -> None:
        node = self.game._root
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
            draft.node.notes = draft.notes()
            if draft.cursor_at is not None:
                cursors.append((draft.cursor_at, draft.node))
        if len(cursors) > 1:
            raise self.source.error(max(at for at, _ in cursors), f"A record can have only one {CURSOR}.")
        self.game._go(cursors[0][1] if cursors else node)

    def _note(self, node: Node, token: Token) -> None:
        if node not in self.drafts:
            self.drafts[node] = Draft(self.source, self.game._engine, node)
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
        return self.game._grow(parent, move)

    def _move(self, parent: Node, token: Token) -> Move:
        engine = self.game._engine
        try:
            return engine.legal(parent.position, token.text)
        except IllegalMove:
            # A card that is no move alone may be the first half of `9H TC`.
            if not (find_card(token.text) and self._second_half_follows(token)):
                raise
        return engine.legal(parent.position, f"{token.text} {self.waiting.pop().text}")

    def _second_half_follows(self, token: Token) -> bool:
        if not self.waiting or (following := self.waiting[-1]).kind != "move":
            return False
        between = self.source.text[token.at + len(token.text) : following.at]
        is_target = len(following.text) <= 2 or find_card(following.text) is not None
        return between.isspace() and is_target
