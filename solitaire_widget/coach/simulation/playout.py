"""One game, played to its end by a bot."""

from __future__ import annotations

import random
import threading
import traceback
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ...core.engine import engine_of
from ...core.game import Game
from ...core.moves import IllegalMove, Move
from ...core.rules import Rules

Bot = Callable[[Any, list[Move]], Move | str | None]

_MOST_MOVES = 2000
# Several trips through a stock with nothing new.
_MOST_REPEATS = 100
# Games on threads would share, and so scramble, the `random` module's sequence.
_ONE_AT_A_TIME = threading.RLock()

CHANCE = random.Random()
"""For `bots.random`. It is apart from the `random` module, which a Dask worker draws on at any moment."""


class Playout(NamedTuple):
    ending: str
    """`won`, `stuck`, `gave up`, `looped` or `failed`."""
    moves: list[Move]
    fault: str = ""
    """For `failed`: what the bot did."""


def play_out(rules: Rules, auto: bool, bot: Bot, seed: int) -> Playout:
    """Chance is seeded for the game, so that a bot which uses it plays the same every time."""
    with _ONE_AT_A_TIME:
        state = random.getstate()
        # Not the deal's own seed: the bot would be handed the shuffle.
        random.seed(f"bot {seed}")
        CHANCE.seed(f"choice {seed}")
        try:
            return _play(Game(rules, seed=seed, auto=auto), bot)
        finally:
            random.setstate(state)


def _play(game: Game, bot: Bot) -> Playout:
    engine, position, auto = engine_of(game.rules), game.position, game.auto
    played: list[Move] = []
    met, repeats = {position}, 0
    while moves := engine.referee.legal_moves(position):
        if repeats >= _MOST_REPEATS or len(played) >= _MOST_MOVES:
            return Playout("looped", played)
        try:
            choice = bot(engine.referee.seen(position, auto), list(moves))
        except Exception as error:
            trace = "".join(traceback.format_tb(error.__traceback__)[1:]).rstrip()
            return Playout("failed", played, f"raised {type(error).__name__}: {error}\n{trace}".rstrip())
        if choice is None:
            return Playout("gave up", played)
        if not isinstance(choice, str):
            return Playout("failed", played, f"returned {choice!r:.80}, which is not a move or None.")
        try:
            move = engine.referee.parse(position, choice)
        except IllegalMove as error:
            return Playout("failed", played, f"returned text that cannot be read. {error}")
        if move not in moves:
            return Playout("failed", played, f"played {move}. {engine.referee.why_not(position, move)}")
        played.append(move)
        position = engine.referee.after(position, move, auto)
        repeats = repeats + 1 if position in met else 0
        met.add(position)
    return Playout("won" if engine.referee.won(position) else "stuck", played)


def game_of(rules: Rules, auto: bool, seed: int, moves: Iterable[Move]) -> Game:
    game = Game(rules, seed=seed, auto=auto)
    for move in moves:
        game.play(move)
    return game
