"""What should I do?"""

from __future__ import annotations

from collections.abc import Collection, Generator, Sequence
from typing import NamedTuple

from ..core.advice import Hint, Reason
from ..core.engine import engine_of
from ..core.game import Game
from ..core.moves import Move
from ..core.referee import Seen
from ..core.unknown import WAITING
from ..core.work import run_to_end
from .judge.choice import choose
from .judge.reasons import Say, for_choice
from .solve import check_game


class Suggestion(NamedTuple):
    plan: tuple[Move, ...]
    """The moves until a new card shows; none when nothing useful is left."""
    reason: Reason


def hint(game: Game) -> Hint:
    """The judge's move and the reason for it, worked out from `game.seen` alone. The game does not change.

    `move` is None when the game is won or nothing useful is left, and `reason` then says which.
    """
    check_game(game, "hint")
    if game.waiting:
        return Hint(None, WAITING.sentence)
    plan, reason = run_to_end(suggesting(game.seen))
    return Hint(plan[0] if plan else None, reason.text, reason.tip)


def suggesting(seen: Seen) -> Generator[None, None, Suggestion]:
    """`hint`, pausing about every millisecond."""
    choice = yield from choose(seen)
    return Suggestion(choice.plan.moves, for_choice(seen, choice))


def advise(seen: Seen, moves: Sequence[Move], without: Collection[str] = ()) -> Hint:
    """What the tips alone say, at once, with those in `without` switched off."""
    engine = engine_of(seen.rules)
    if engine.strategy is None:
        return Hint(None, Say.NO_HINTS(game=engine.title).text)
    move, reason = engine.strategy.advise(seen, moves, without)
    return Hint(move, reason.text, reason.tip)
