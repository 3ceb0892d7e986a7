"""The jobs that `benchmarks.compare` times. It runs this file once for each of two versions of the package.

It reads a job's name from each line of input, and prints what that costs in CPU time. `benchmarks` and
`solitaire_widget` are those of the version, so what is used of them must be in the oldest to be compared.
"""

from __future__ import annotations

import gc
import json
import sys
import time
from collections.abc import Callable
from functools import cache, partial

import solitaire_widget as sw
from benchmarks import engine, records, solver
from solitaire_widget.core.rules import Rules

_RULES = {"klondike_draw1": sw.Klondike(), "klondike_draw3": sw.Klondike(draw=3), "links": sw.Links()}


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def moving(rules: Rules) -> float:
    return 1 / engine.moves_a_second(rules)


def solving(name: str, deals: int) -> float:
    games = [game for game, _ in solver.reference(name, _RULES[name])[:deals]]
    return seconds(lambda: [sw.solve(game, nodes=3000) for game in games])


def simulating(rules: Rules, games: int) -> float:
    return seconds(lambda: sw.simulate(rules, sw.bots.coach, games, progress=False))


@cache
def long_game() -> sw.Game:
    return records.long_game(2000, 0.15)


def jobs(size: int) -> dict[str, Callable[[], float]]:
    found: dict[str, Callable[[], float]] = {
        "board: a move": partial(engine.move_on_a_board, 0),
        "board: a move at 2,000": partial(engine.move_on_a_board, 2000),
        "records: dumps": lambda: records.milliseconds(partial(sw.dumps, long_game()), 50 * size),
        "records: loads": lambda: records.milliseconds(partial(sw.loads, sw.dumps(long_game())), 3 * size),
    }
    for name, rules in _RULES.items():
        found |= {
            f"engine: {name}": partial(moving, rules),
            f"solver: {name}": partial(solving, name, 10 * size),
            f"coach bot: {name}": partial(simulating, rules, 30 * size),
        }
    return dict(sorted(found.items()))


def main() -> None:
    offered = jobs(int(sys.argv[1]))
    print(json.dumps([sw.__file__, engine.__file__, list(offered)]), flush=True)
    for line in sys.stdin:
        gc.collect()
        print(offered[line.strip()](), flush=True)


if __name__ == "__main__":
    main()
