"""Measuring a bot over many deals, or many bots on the same deals."""

from __future__ import annotations

import operator
import warnings
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from numbers import Real
from typing import Any

from joblib import Parallel, delayed, effective_n_jobs
from joblib.parallel import LokyBackend, MultiprocessingBackend, get_active_backend

from ...core.deal import check_flag, is_flag
from ...core.engine import engine_of
from ...core.game import Game, check_seed
from ...core.rules import Rules
from ...core.work import progress_bar
from ...games import rules_of
from .playout import Bot, Playout, game_of, play_here
from .results import Results, name_of
from .runner import CannotStart, games_in_processes, has_processes, say_what_cannot_be_stopped, timed_games
from .standings import Standings

_BATCH = 20
_GAMES = 1000
_TOURNAMENT_GAMES = 200
# Each hang costs a whole timeout, and each crash a new process.
_MOST_STOPS = 3
_DEALS_A_SEED = 10**9
# A system's timers overflow on far longer waits.
_LONGEST = 10**6


class BotError(RuntimeError):
    """A bot raised an exception, exited, played illegally or ran out of time. `game` is the game so far."""

    game: Game


def simulate(
    rules: Rules | str,
    bot: Bot,
    games: int = _GAMES,
    seed: int = 0,
    *,
    seeds: Iterable[int] | None = None,
    timeout: float | None = None,
    n_jobs: int | None = None,
    auto: bool = True,
    progress: bool = True,
) -> Results:
    """Have a bot play many deals. The same `seed` gives the same games, whatever `n_jobs` is.

    `bot(seen, moves)` returns one of the moves, or None to give up. `n_jobs` is joblib's: -1 uses every core.
    `seeds` names the deals. With `timeout`, the bot has a process of its own, and so many seconds a game.
    """
    rules = rules_of(rules)
    if not callable(bot):
        raise TypeError(f"bot must be a function of (seen, moves), such as bots.greedy, not {bot!r}.")
    deals, auto = _deal_seeds(games, seed, seeds, _GAMES), check_flag(auto, "auto")
    timeout = None if timeout is None else _check_timeout(timeout)
    if timeout is None:
        outcomes = _untimed_games(rules, auto, bot, deals, n_jobs)
    else:
        say_what_cannot_be_stopped()
        outcomes = timed_games(rules, auto, bot, deals, timeout, n_jobs)
    name = name_of(bot)
    with (
        closing(outcomes),
        progress_bar(total=len(deals), desc=name, unit=" games", disable=not progress) as bar,
    ):
        played = _until_a_fault(rules, auto, bot, deals, outcomes, bar)
        # A bot that needed a timeout is not safe to run again.
        play_again = partial(play_here, rules, auto, bot) if timeout is None else None
        return Results(rules, auto, name, deals, played, play_again)


def _until_a_fault(
    rules: Rules, auto: bool, bot: Bot, seeds: Sequence[int], outcomes: Iterator[Playout], bar: Any
) -> Iterator[Playout]:
    for seed in seeds:
        try:
            outcome = next(outcomes)
        except CannotStart as error:
            outcome = Playout("failed", [], str(error))
        if outcome.fault:
            raise _error(rules, auto, bot, seed, outcome)
        bar.update()
        yield outcome


def _untimed_games(
    rules: Rules, auto: bool, bot: Bot, seeds: Sequence[int], n_jobs: int | None
) -> Generator[Playout, None, None]:
    (backend, _), count = get_active_backend(), effective_n_jobs(n_jobs)
    if isinstance(backend, LokyBackend | MultiprocessingBackend):
        # Not these backends' pools, which cannot say which game crashed, and outlive a caller that is killed.
        if count > 1 and has_processes():
            yield from games_in_processes(rules, auto, bot, seeds, None, count)
        else:
            yield from (play_here(rules, auto, bot, seed) for seed in seeds)
        return
    jobs = (delayed(_batch)(rules, auto, bot, seeds[at : at + _BATCH]) for at in range(0, len(seeds), _BATCH))
    with warnings.catch_warnings():
        # joblib warns of the jobs left over when a bot fails.
        warnings.filterwarnings("ignore", r"\d+ tasks", UserWarning)
        return_as = "generator" if backend.supports_return_generator else "list"
        for batch in Parallel(n_jobs=n_jobs, return_as=return_as)(jobs):
            yield from batch


def _batch(rules: Rules, auto: bool, bot: Bot, seeds: Sequence[int]) -> list[Playout]:
    """Up to the first game that failed."""
    played = []
    for seed in seeds:
        played.append(play_here(rules, auto, bot, seed))
        if played[-1].fault:
            break
    return played


def _error(rules: Rules, auto: bool, bot: Bot, seed: int, failed: Playout) -> BotError:
    error = BotError(
        f"At move {len(failed.moves) + 1} of the deal with seed={seed}, {name_of(bot)} {failed.fault}\n"
        "This error's `game` is the game up to there."
    )
    error.game = game_of(rules, auto, seed, failed.moves)
    return error


def tournament(
    rules: Rules | str,
    bots: Mapping[str, Bot],
    games: int = _TOURNAMENT_GAMES,
    seed: int = 0,
    *,
    seeds: Iterable[int] | None = None,
    timeout: float = 10,
    n_jobs: int | None = None,
    auto: bool = True,
    progress: bool = True,
) -> Standings:
    """Have each of `{"name": bot, ...}` play the same deals, and rank them.

    A bot loses any game in which it fails or takes more than `timeout` seconds. After its third hang or
    crash, it loses the rest too. With equal wins, fewer such forfeits rank higher.
    This is no sandbox: a bot can do anything that you can.
    """
    rules, auto, timeout = rules_of(rules), check_flag(auto, "auto"), _check_timeout(timeout)
    deals = _deal_seeds(games, seed, seeds, _TOURNAMENT_GAMES)
    _check_bots(bots)
    say_what_cannot_be_stopped()
    results: dict[str, Results] = {}
    causes: dict[str, str] = {}
    with progress_bar(total=len(bots) * len(deals), unit=" games", disable=not progress) as bar:
        for name, bot in bots.items():
            bar.set_description_str(name, refresh=False)
            with closing(timed_games(rules, auto, bot, deals, timeout, n_jobs)) as outcomes:
                played, causes[name] = _with_forfeits(outcomes, deals, bar)
            results[name] = Results(rules, auto, name, deals, played)
    return Standings(engine_of(rules).title, results, causes)


def _check_bots(bots: object) -> None:
    if not isinstance(bots, Mapping):
        raise TypeError(f'bots must be a dictionary such as {{"ana": bot}}, not {type(bots).__name__}.')
    if not bots:
        raise ValueError("bots is empty: a tournament needs one bot at least.")
    for name, bot in bots.items():
        if not isinstance(name, str):
            raise TypeError(f"A bot's name must be text, not {name!r:.80}.")
        if not callable(bot):
            raise TypeError(f"The bot {name!r} must be a function of (seen, moves), not {bot!r:.80}.")


def _with_forfeits(outcomes: Iterator[Playout], deals: Sequence[int], bar: Any) -> tuple[list[Playout], str]:
    """An outcome for every deal, and the cause of the first failure and of any games not played."""
    played: list[Playout] = []
    stops, cause, out = 0, "", ""
    try:
        for deal, outcome in zip(deals, outcomes, strict=True):
            played.append(outcome)
            bar.update()
            if outcome.fault and not cause:
                cause = f"At move {len(outcome.moves) + 1} of deal {deal}, it {outcome.fault}"
            stops += outcome.stopped
            if stops == _MOST_STOPS and len(played) < len(deals):
                out = f"was withdrawn after {stops} hangs or crashes."
                break
    except CannotStart as error:
        out = str(error)
    unplayed = len(deals) - len(played)
    bar.update(unplayed)
    if out:
        cause = f"It {out} {cause}".rstrip()
    return played + [Playout("not played", [], out)] * unplayed, cause


def _deal_seeds(games: Any, seed: Any, seeds: Iterable[int] | None, usual_games: int) -> Sequence[int]:
    """The seed of each deal to play."""
    if is_flag(games) or not hasattr(games, "__index__") or games < 1:
        raise ValueError(f"games must be a whole number, 1 or more, not {games!r}.")
    games, first = operator.index(games), check_seed(seed) * _DEALS_A_SEED
    if seeds is None:
        return range(first, first + games)
    if isinstance(seeds, str | bytes) or not isinstance(seeds, Iterable):
        raise TypeError(f"seeds must be a list of deals' seeds, such as [7, 12], not {seeds!r:.80}.")
    chosen = [check_seed(each) for each in seeds]
    if not chosen:
        raise ValueError("seeds is empty: give the seed of one deal at least.")
    if first or games not in (usual_games, len(chosen)):
        raise ValueError("seeds= names every deal, so leave out games= and seed=.")
    commonest, times = Counter(chosen).most_common(1)[0]
    if times > 1:
        raise ValueError(f"seeds has {commonest} more than once, which would count one game as several.")
    return chosen


def _check_timeout(timeout: Any) -> float:
    if is_flag(timeout) or not isinstance(timeout, Real) or not float(timeout) > 0:
        raise ValueError(f"timeout must be the seconds allowed for one game, more than 0, not {timeout!r}.")
    return min(float(timeout), _LONGEST)
