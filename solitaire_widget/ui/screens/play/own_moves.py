"""Telling the player's own moves from those that they were shown, or that were made for them."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ....core.engine import referee_of
from ....core.game import Game, history_of
from ....core.moves import Move


class OwnMoves:
    """While a game is on the table, a new move in it is the player's only if it comes through `play`."""

    def __init__(self, game: Game) -> None:
        self._game: Game | None = None
        self._shown: set[tuple[object, Move]] = set()
        """By position, so that Undo or Restart does not make a hint the player's own idea."""
        self.turn_to(game)

    def turn_to(self, game: Game | None) -> None:
        if self._game:
            history_of(self._game).boards -= 1
        if game:
            history_of(game).boards += 1
        self._game = game

    def show(self, line: Iterable[Move]) -> None:
        """The player has been told of these moves, one after another from the present position."""
        assert self._game is not None
        position, after = self._game.position, referee_of(self._game.rules).after
        for move in line:
            self._shown.add((position, move))
            position = after(position, move, auto=self._game.auto)

    def play(self, move: Move, make: Callable[[Move], None]) -> None:
        """Have `make` play a move that came from a gesture."""
        assert self._game is not None
        before = self._game.node
        own = before.child(move) is None and (before.position, move) not in self._shown
        make(move)
        if own and (node := before.child(move)):
            history_of(self._game).assisted.discard(node)
