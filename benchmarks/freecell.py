"""FreeCell's solver beside Freecell Solver, its hints and reviews: `python -m benchmarks.freecell [DEALS]`.

The deals are 1 to DEALS, or 1,000. Nothing was tuned on them. Hints are followed in the first quarter.
"""

from __future__ import annotations

import resource
import shutil
import subprocess
import sys
import time
from itertools import count
from statistics import median

import solitaire_widget as sw
from benchmarks.grades import sloppy
from benchmarks.solver import solved_by
from solitaire_widget.coach.hint import suggesting
from solitaire_widget.coach.review.annotate import reviewing
from solitaire_widget.coach.simulation.playout import game_of, play_out
from solitaire_widget.core.moves import Move
from solitaire_widget.core.work import run_to_end

_RIVAL = "freecell-solver-range-parallel-solve"


def solver(deals: int) -> float:
    """Each win is played out on the real game. It gives the time in all."""
    seconds, lengths, quick = [], [], 0
    for seed in range(1, deals + 1):
        game, start = sw.Game(sw.FreeCell(), seed=seed), time.process_time()
        line = solved_by(game, start + 30).line
        seconds.append(time.process_time() - start)
        for move in line:
            game.play(move)
        lengths += [len(line)] if game.status == "won" else []
        quick += game.status == "won" and seconds[-1] <= 1
    print(
        f"{len(lengths)} of {deals} won, {quick} within 1 s: median {1000 * median(seconds):.0f} ms, "
        f"slowest {max(seconds):.1f} s, {sum(seconds):.1f} s in all; median {median(lengths):.0f} moves"
    )
    return sum(seconds)


def rival(deals: int, ours: float) -> None:
    """In one process, with its quick preset. Its default search takes gigabytes on some deals."""
    start = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([_RIVAL, "1", str(deals), str(deals), "-l", "lg"], capture_output=True, check=True)
    end = resource.getrusage(resource.RUSAGE_CHILDREN)
    theirs = end.ru_utime + end.ru_stime - start.ru_utime - start.ru_stime
    print(f"Freecell Solver: {theirs:.2f} s in all; we take {ours / theirs:.0f}× as long")


def hints(deals: int) -> None:
    won, changed, lengths, seconds, goals = 0, 0, [], [], []
    for seed in range(1, deals + 1):
        game, changes = sw.Game(sw.FreeCell(), seed=seed), 0
        rest: tuple[Move, ...] = ()
        to_goal = 0
        while game.status != "won" and len(game.moves) < 500:
            start = time.process_time()
            plan, reason = run_to_end(suggesting(game.seen))
            seconds.append(time.process_time() - start)
            if not plan:
                break
            changes += bool(rest) and plan != rest
            goals += [len(reason.line)] if to_goal <= 1 else []
            rest, to_goal = plan[1:], len(reason.line)
            game.play(plan[0])
        won, changed = won + (game.status == "won"), changed + bool(changes)
        lengths.append(len(game.moves))
    print(
        f"Hints win {won} of {deals}, in a median of {median(lengths):.0f} moves, {max(lengths)} at most; "
        f"the plan changed in {changed}.\n"
        f"A goal takes a median of {median(goals):.0f} moves, and {max(goals)} at most.\n"
        f"A hint takes a median of {1000 * median(seconds):.0f} ms, and {max(seconds):.2f} s at most."
    )


def reviews(games: int) -> None:
    """Of games lost by the coach with one random move in ten."""
    found, shut_in, seconds = 0, 0, list[float]()
    for seed in count(1):
        played = play_out(sw.FreeCell(), True, sloppy, seed)
        game = game_of(sw.FreeCell(), True, seed, played.moves)
        if sw.solve(game, nodes=2000).outcome != "loss":
            continue
        start = time.process_time()
        marked = [node for node in run_to_end(reviewing(game)).node.path() if node.mark]
        seconds.append(time.process_time() - start)
        found += len(marked) == 1
        shut_in += any("is shut in" in node.comment for node in marked)
        if len(seconds) == games:
            break
    print(
        f"Of {games} lost games, Review marks the losing move in {found}, and names a card that it shut in "
        f"in {shut_in}. It takes a median of {median(seconds):.1f} s, and {max(seconds):.1f} s at most."
    )


def main(deals: int) -> None:
    ours = solver(deals)
    if shutil.which(_RIVAL):
        rival(deals, ours)
    start = time.process_time()
    outcome = solved_by(sw.Game(sw.FreeCell(), seed=11982), start + 60).outcome
    print(f"Deal 11982: {outcome} in {time.process_time() - start:.1f} s")
    hints(max(deals // 4, 1))
    reviews(max(deals // 20, 1))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
