"""How many reference deals the solver decides in time: `python -m benchmarks.solver [pyramid ...]`.

With `pyksolve` installed, that solver is run on the same Klondike deals.
"""

from __future__ import annotations

import json
import math
import multiprocessing
import resource
import statistics
import sys
import time
from importlib.util import find_spec
from multiprocessing.connection import Connection
from pathlib import Path

import solitaire_widget as sw
from solitaire_widget.coach.solve import Solution, solving
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.rules import Rules

_DATA = Path(__file__).parent.parent / "tests" / "data"
_SETS = {
    "klondike_draw1": sw.Klondike(),
    "klondike_draw3": sw.Klondike(draw=3),
    "links": sw.Links(),
    "pyramid": sw.Pyramid(),
    "king_tut": sw.KingTut(),
    "tripeaks": sw.TriPeaks(),
}
_SPIDER_DEALS = {1: 100, 2: 100, 4: 100}


def reference(name: str, rules: Rules) -> list[tuple[sw.Game, str]]:
    rows = map(json.loads, (_DATA / f"{name}.jsonl").read_text().splitlines())
    return [(sw.Game(rules, deal=sw.Deal(row["tableau"], row["stock"])), row["verdict"]) for row in rows]


def solved_by(game: sw.Game, deadline: float) -> Solution:
    """`sw.solve` on the CPU's clock, so that a busy machine gives the same figures."""
    work = solving(engine_of(game.rules), game.position, game.auto, math.inf)
    try:
        while time.process_time() < deadline:
            next(work)
    except StopIteration as end:
        solution: Solution = end.value
        return solution
    return Solution("unknown", [], 0)


def _pyksolve(game: sw.Game, pipe: Connection) -> None:
    from pyksolve import solver

    table = solver.Solitaire()
    table.draw_count = game.seen.rules.draw
    if not table.load_solitaire(sw.dumps(game, "digits").strip()):
        raise ValueError("pyksolve did not take the deal.")
    table.reset_game()
    pipe.send(None)
    start = time.process_time()
    result = table.solve_fast(max_closed_count=500_000)
    outcome = "win" if table.foundation_count == 52 else "loss" if result.name == "Impossible" else "unknown"
    pipe.send((outcome, time.process_time() - start))


def rival_seconds(game: sw.Game, verdict: str) -> float:
    """It has no time limit of its own, so it runs in a process that can be stopped.

    Its fast search proves no loss, but it is given every answer that agrees with the verdict.
    """
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=_pyksolve, args=(game, theirs))
    process.start()
    theirs.close()  # Or a failure there would be waited on for ever.
    ours.recv()
    outcome, seconds = ours.recv() if ours.poll(1.3) else ("unknown", 0)
    process.kill()
    process.join()
    return seconds if outcome == verdict else float("inf")


def shares(seconds: list[float]) -> list[float]:
    return [sum(taken <= limit for taken in seconds) / len(seconds) for limit in (0.1, 1)]


def spider() -> None:
    """It has no reference deals. Each win is played out on the real game."""
    for suits, deals in _SPIDER_DEALS.items():
        seconds = []
        for seed in range(deals):
            game, start = sw.Game(sw.Spider(suits=suits), seed=seed), time.process_time()
            line = solved_by(game, start + 5).line
            taken = time.process_time() - start
            for move in line:
                game.play(move)
            seconds += [taken] if game.status == "won" else []
        print(
            f"spider, {suits} suits: {len(seconds)} of {deals} deals won in 5 s, "
            f"those in a median of {statistics.median(seconds):.2f} s"
        )


def main(names: list[str]) -> None:
    for name in names or [*_SETS, "spider"]:
        if name == "spider":
            spider()
            continue
        rules = _SETS[name]
        deals, seconds, lengths, disagreements = reference(name, rules), [], [], 0
        for game, verdict in deals:
            start = time.process_time()
            solution = solved_by(game, start + 1)
            decided = solution.outcome != "unknown"
            # The time to shorten and write out a win is counted too.
            seconds.append(time.process_time() - start if decided else float("inf"))
            disagreements += decided and verdict in ("win", "loss") and solution.outcome != verdict
            lengths += [len(solution.line)] if solution.line else []
        quick, slow = shares(seconds)
        print(
            f"{name}: {len(deals)} deals, {quick:.1%} in 0.1 s, {slow:.1%} in 1 s, "
            f"{disagreements} disagreements, median win {statistics.median(lengths):.0f} moves"
        )
        if rules.name == "klondike" and find_spec("pyksolve"):
            theirs = shares([rival_seconds(*deal) for deal in deals])
            print(
                f"  pyksolve: {theirs[0]:.1%} and {theirs[1]:.1%}; in 1 s we decide "
                f"{slow / theirs[1]:.2f}× as many"
            )
    if names:
        return
    # A very hard deal, to fill its memory.
    print(repr(sw.solve(sw.Game(sw.Klondike(passes=1), seed=53), nodes=5_000_000)))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1:])
