"""Whether reviews explain lost games, and how fast: `python -m benchmarks.review`."""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, islice
from typing import Any

import solitaire_widget as sw
from solitaire_widget.coach.judge.reasons import NO_CAUSE
from solitaire_widget.coach.review.annotate import reviewing
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.moves import Move, is_routine
from solitaire_widget.core.rules import Rules
from solitaire_widget.core.work import relayed, run_to_end
from solitaire_widget.games import MENU

_MOST_MOVES, _MOST_REPEATS = 400, 2
Player = Callable[[Any, Sequence[Move], random.Random], Move | None]


def sloppy_game(rules: Rules, seed: int) -> sw.Game:
    """A mix of the coach's, greedy and random moves, until the coach gives up."""
    game, chance = sw.Game(rules, seed=seed), random.Random(seed)
    while game.status == "playing" and game.node.depth < _MOST_MOVES // 2:
        if (move := _sloppy(game.seen, game.legal_moves(), chance)) is None:
            break
        game.play(move)
    return game


def _sloppy(seen: Any, moves: Sequence[Move], chance: random.Random) -> Move | None:
    roll = chance.random()
    if (advised := sw.bots.coach(seen, moves)) is None:
        return None
    return (
        chance.choice(moves) if roll < 0.1 else sw.bots.greedy(seen, moves) if roll < 0.5 else None
    ) or advised


def _greedy(seen: Any, moves: Sequence[Move], _: random.Random) -> Move | None:
    return sw.bots.greedy(seen, moves)


def _forgetful(seen: Any, moves: Sequence[Move], chance: random.Random) -> Move | None:
    """It has each tip in mind half the time."""
    forgotten = [tip for tip in sw.bots.coach.tips(seen.rules) if chance.random() < 0.5]
    return sw.bots.coach.without(*forgotten)(seen, moves)


def _hasty(seen: Any, moves: Sequence[Move], chance: random.Random) -> Move | None:
    """It takes what fits, but one time in five it overlooks that and draws or deals."""
    routine = next(filter(is_routine, moves), None)
    return routine if routine and chance.random() < 0.2 else sw.bots.greedy(seen, moves)


def _untaught(seen: Any, moves: Sequence[Move], _: random.Random) -> Move | None:
    """It knows only the first two tips."""
    return sw.bots.coach.without(*list(sw.bots.coach.tips(seen.rules))[2:])(seen, moves)


PLAYERS: dict[str, Player] = {
    "greedy": _greedy,
    "hasty": _hasty,
    "forgetful": _forgetful,
    "untaught": _untaught,
    "sloppy": _sloppy,
}


def game_by(player: Player, rules: Rules, seed: int) -> sw.Game:
    """It stops, as people do, once the same table has come round twice."""
    game, chance, met = sw.Game(rules, seed=seed), random.Random(seed), Counter[object]()
    while game.status == "playing" and game.node.depth < _MOST_MOVES and met[game.position] < _MOST_REPEATS:
        met[game.position] += 1
        if (move := player(game.seen, game.legal_moves(), chance)) is None:
            break
        game.play(move)
    return game


def lost_games(rules: Rules, first_seed: int) -> Iterator[tuple[str, sw.Game]]:
    """Those that the coach wins, by each player in turn."""
    seeds = count(first_seed)
    for name, player in cycle(PLAYERS.items()):
        for seed in seeds:
            game = game_by(player, rules, seed)
            if (
                game.status != "won"
                and game_by(lambda s, m, _: sw.bots.coach(s, m), rules, seed).status == "won"
            ):
                yield name, game
                break


def finding_in(reviewed: sw.Game) -> str:
    if reviewed.node.children:
        return "a way forward"
    marked = [node for node in reviewed.node.path() if node.mark]
    return "a mark with its cause" if any(NO_CAUSE.text not in node.comment for node in marked) else "neither"


def _timed_review(game: sw.Game) -> tuple[sw.Game, float, float]:
    """With the CPU time to the first finding, and to the end."""
    start, found = time.process_time(), dict[type, float]()
    work = relayed(reviewing(game), lambda news: found.setdefault(type(news), time.process_time()))
    return run_to_end(work), found[str] - start, time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--only", default="", help="a part of the game's title")
    parser.add_argument("--seed", type=int, default=70_000, help="the first deal")
    options = parser.parse_args()
    for rules in MENU:
        if options.only.lower() not in engine_of(rules).title.lower() or not sw.bots.coach.tips(rules):
            continue
        found, firsts, times = Counter[str](), [], []
        for name, game in islice(lost_games(rules, options.seed), options.games):
            reviewed, first, whole = _timed_review(game)
            found[finding := finding_in(reviewed)] += 1
            firsts.append(first)
            times.append(whole)
            if finding == "neither":
                print(f"  not explained: {name} on deal {game.seed}", flush=True)
        print(f"{engine_of(rules).title}, {options.games} lost games: {dict(found)}")
        print(f"  first finding: median {statistics.median(firsts):.2f} s, slowest {max(firsts):.2f} s")
        print(f"  review: median {statistics.median(times):.1f} s, slowest {max(times):.1f} s", flush=True)


if __name__ == "__main__":
    main()
