"""How often other players win each grade of deal: `python -m benchmarks.grades [deals] [game]`."""

from __future__ import annotations

import sys
import time
from collections.abc import Sequence
from itertools import count
from typing import Any

import solitaire_widget as sw
from solitaire_widget.coach.new_deals import GRADES, has_grade, has_grades
from solitaire_widget.coach.simulation.playout import CHANCE, play_out
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.moves import Move
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games import MENU


def sloppy(seen: Any, moves: Sequence[Move]) -> Move | None:
    """The coach, but for one move in ten at random."""
    return (sw.bots.random if CHANCE.random() < 0.1 else sw.bots.coach)(seen, moves)


def main(deals: int, title: str) -> None:
    for rules in filter(has_grades, MENU):
        if title.lower() not in engine_of(rules).title.lower():
            continue
        for grade in GRADES:
            start = time.process_time()
            graded = (seed for seed in count() if run_to_end(has_grade(sw.Game(rules, seed=seed), grade)))
            seeds = [next(graded) for _ in range(deals)]
            each = (time.process_time() - start) / deals
            greedy, careless = (
                sum(play_out(rules, True, bot, seed).ending == "won" for seed in seeds)
                for bot in (sw.bots.greedy, sloppy)
            )
            wins = f"of {deals}, greedy wins {greedy} and sloppy {careless}"
            print(f"{engine_of(rules).title}, {grade}: {wins}; {each:.2f} s to find one", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20, " ".join(sys.argv[2:]))
