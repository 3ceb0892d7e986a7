"""What should I do?"""

from __future__ import annotations

from ..core.advice import Hint
from ..core.game import Game
from .solve import check_game


def hint(game: Game) -> Hint:
    """A good move and the reason for it, worked out from `game.seen` alone. The game does not change.

    `move` is None when the game is won or nothing useful is left, and `reason` then says which.
    """
    check_game(game, "hint")
    return game._engine.advise(game.seen, game.legal_moves())
