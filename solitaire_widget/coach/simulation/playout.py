"""One game, played to its end by a bot."""

from __future__ import annotations

import os
import random
import threading
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, NoReturn

from ...core.engine import referee_of
from ...core.game import Game
from ...core.moves import IllegalMove, Move
from ...core.referee import Referee
from ...core.rules import Rules
from ...core.work import run_to_end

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
    moves: Sequence[str]
    fault: str = ""
    """For `failed`: what the bot did."""
    stopped: bool = False
    """Whether the bot hung or crashed."""


def play_out(
    rules: Rules, auto: bool, bot: Bot, seed: int, tell: Callable[[Move], None] | None = None
) -> Playout:
    """Chance is seeded for the game, so that a bot which uses it plays the same every time.

    `tell` hears each move as it is made, so that a game which never ends still leaves its moves.
    """
    with _ONE_AT_A_TIME:
        state = random.getstate()
        # Not the deal's own seed: the bot would be handed the shuffle.
        random.seed(f"bot {seed}")
        CHANCE.seed(f"choice {seed}")
        try:
            referee, start = referee_of(rules), Game(rules, seed=seed, auto=auto).position
            return run_to_end(playing(referee, start, auto, partial(_ask, bot, referee, auto, tell)))
        finally:
            random.setstate(state)


def play_here(
    rules: Rules, auto: bool, bot: Bot, seed: int, tell: Callable[[Move], None] | None = None
) -> Playout:
    """In a process that is not the bot's own, and so must outlive it."""
    with _ONE_AT_A_TIME, _no_exit():
        played = play_out(rules, auto, bot, seed, tell)
    # Plain text is quicker to send back from a worker.
    return played._replace(moves=list(map(str, played.moves)))


class _Exit(BaseException):
    """Not an Exception, so that it gets past a bot's `except Exception`."""


@contextmanager
def _no_exit() -> Iterator[None]:
    """`os._exit` cannot be caught, so on this thread it raises for a while."""
    real, player = os._exit, (os.getpid(), threading.get_ident())

    def refuse(status: int) -> NoReturn:
        if (os.getpid(), threading.get_ident()) != player:
            real(status)
        raise _Exit(status)

    os._exit = refuse
    try:
        yield
    finally:
        os._exit = real


def playing(
    referee: Referee[Any, Any],
    position: Any,
    auto: bool,
    choose: Callable[[Any, Sequence[Move]], Move | None],
    most_moves: int = _MOST_MOVES,
    most_repeats: int = _MOST_REPEATS,
) -> Generator[None, None, Playout]:
    """Play on, with a pause after each move. `choose` is given a position and its legal moves."""
    played: list[Move] = []
    met, repeats = {position}, 0
    while moves := referee.legal_moves(position):
        if repeats >= most_repeats or len(played) >= most_moves:
            return Playout("looped", played)
        try:
            move = choose(position, moves)
        except _BotFault as fault:
            return Playout("failed", played, str(fault))
        if move is None:
            return Playout("gave up", played)
        played.append(move)
        position = referee.after(position, move, auto)
        repeats = repeats + 1 if position in met else 0
        met.add(position)
        yield
    return Playout("won" if referee.won(position) else "stuck", played)


class _BotFault(Exception):
    """The message says what the bot did."""


def _ask(
    bot: Bot,
    referee: Referee[Any, Any],
    auto: bool,
    tell: Callable[[Move], None] | None,
    position: Any,
    moves: Sequence[Move],
) -> Move | None:
    try:
        choice = bot(referee.seen(position, auto), list(moves))
    except _Exit as error:
        raise _BotFault(f"tried to end Python with os._exit({error}).") from None
    except SystemExit as error:
        raise _BotFault(f"tried to end Python, as sys.exit() does: it {raised(error)}") from None
    except Exception as error:
        raise _BotFault(raised(error)) from None
    if choice is None:
        return None
    if not isinstance(choice, str):
        raise _BotFault(f"returned {choice!r:.80}, which is not a move or None.")
    try:
        move = referee.parse(position, choice)
    except IllegalMove as error:
        raise _BotFault(f"returned text that cannot be read. {error}") from None
    if move not in moves:
        raise _BotFault(f"played {move}. {referee.why_not(position, move)}")
    if tell:
        tell(move)
    return move


def raised(error: BaseException, trace: bool = True) -> str:
    lines = traceback.format_tb(error.__traceback__)[1:] if trace else []
    said = f"{type(error).__name__}: {error}".removesuffix(": ")
    return f"raised {said}\n{''.join(lines)}".rstrip()


def overran(timeout: float) -> str:
    return f"ran out of time: the timeout is {timeout:g} s a game."


def game_of(rules: Rules, auto: bool, seed: int, moves: Iterable[str]) -> Game:
    game = Game(rules, seed=seed, auto=auto)
    for move in moves:
        game.play(move)
    return game
