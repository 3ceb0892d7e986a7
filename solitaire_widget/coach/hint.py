"""What should I do?"""

from __future__ import annotations

from ..core.advice import Hint
from ..core.game import Game
from ..core.rules import engine_of


def hint(game: Game) -> Hint:
    """A good move and the reason for it, worked out from `game.seen` alone. The game does not change.

    `move` is None when the game is won or nothing useful is left, and `reason` then says which.
    """
    if not isinstance(game, Game):
        raise TypeError(f"hint needs a Game, such as board.game, not {type(game).__name__}.")
    return engine_of(game.rules).advise(game.seen, game.legal_moves())
