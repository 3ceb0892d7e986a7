"""What should I do?"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ..core.advice import Hint
from ..core.engine import engine_of
from ..core.game import Game
from ..core.moves import Move
from ..core.referee import Seen
from .solve import check_game


def hint(game: Game) -> Hint:
    """A good move and the reason for it, worked out from `game.seen` alone. The game does not change.

    `move` is None when the game is won or nothing useful is left, and `reason` then says which.
    """
    check_game(game, "hint")
    return advise(game.seen, game.legal_moves())


def advise(seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Hint:
    """The strategy's choice, with the tips in `without` switched off."""
    engine = engine_of(seen.rules)
    if engine.strategy is None:
        return Hint(None, f"There are no hints for {engine.title}.")
    return engine.strategy.advise(seen, moves, without)
