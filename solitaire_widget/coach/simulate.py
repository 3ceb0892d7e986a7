"""Measuring a bot over many deals."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from typing import Any

from joblib import Parallel, delayed
from tqdm import tqdm

from ..core.game import Game, check_seed
from ..core.rules import Rules
from ..games import rules_of
from .playout import Bot, Playout, game_of, play_out
from .results import Results, name_of

_BATCH = 20
_DEALS_A_SEED = 10**9

_Batch = tuple[list[tuple[str, int]], Playout | None]
"""Each game's ending and length, up to the first that failed."""


class BotError(RuntimeError):
    """A bot raised an exception or chose an illegal move. `game` is the game up to that point."""

    game: Game


def simulate(
    rules: Rules | str,
    bot: Bot,
    games: int = 1000,
    seed: int = 0,
    *,
    n_jobs: int | None = None,
    auto: bool = True,
    progress: bool = True,
) -> Results:
    """Have a bot play many deals. The same `seed` gives the same games, whatever `n_jobs` is.

    `bot(seen, moves)` returns one of the moves, or None to give up. `n_jobs` is joblib's: -1 uses every core.
    """
    rules = rules_of(rules)
    if not callable(bot):
        raise TypeError(f"bot must be a function of (seen, moves), such as bots.greedy, not {bot!r}.")
    if isinstance(games, bool) or not hasattr(games, "__index__") or games < 1:
        raise ValueError(f"games must be a whole number, 1 or more, not {games!r}.")
    first = check_seed(seed) * _DEALS_A_SEED
    seeds = range(first, first + games)
    jobs = (delayed(_batch)(rules, auto, bot, seeds[at : at + _BATCH]) for at in range(0, games, _BATCH))
    rows: list[dict[str, Any]] = []
    bar = tqdm(total=games, desc=name_of(bot), unit=" games", disable=not progress, delay=0.5, leave=False)
    with bar, warnings.catch_warnings():
        # joblib warns of the jobs left over when a bot fails.
        warnings.filterwarnings("ignore", r"\d+ tasks", UserWarning)
        batches: Iterator[_Batch] = Parallel(n_jobs=n_jobs, return_as="generator")(jobs)
        for endings, failed in batches:
            for ending, moves in endings:
                number = len(rows)
                rows.append(
                    {
                        "game": number,
                        "seed": seeds[number],
                        "won": ending == "won",
                        "moves": moves,
                        "ending": ending,
                    }
                )
            if failed:
                del batches
                raise _error(rules, auto, bot, seeds[len(rows)], failed)
            bar.update(len(endings))
    return Results(rules, auto, bot, rows)


def _batch(rules: Rules, auto: bool, bot: Bot, seeds: range) -> _Batch:
    endings: list[tuple[str, int]] = []
    for seed in seeds:
        playout = play_out(rules, auto, bot, seed)
        if playout.fault:
            return endings, playout
        endings.append((playout.ending, len(playout.moves)))
    return endings, None


def _error(rules: Rules, auto: bool, bot: Bot, seed: int, failed: Playout) -> BotError:
    error = BotError(
        f"At move {len(failed.moves) + 1} of the deal with seed={seed}, {name_of(bot)} {failed.fault}\n"
        "This error's `game` is the game up to there."
    )
    error.game = game_of(rules, auto, seed, failed.moves)
    return error
