"""Whether `insights` finds a habit that it was not told of: `python -m benchmarks.habits [GAME ...]`.

It is given the games of the coach with one tip switched off, for each tip worth 5 wins in 100 or more, and
then the coach's own. No cost was measured on these deals.
"""

from __future__ import annotations

import sys
import time

import solitaire_widget as sw
from solitaire_widget.coach.habits.worths import measured
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.rules import Rules

GAMES, SEED, LEAST_WORTH = 30, 101, 5


def passes(rules: Rules, off: str | None = None, lesson: str | None = None) -> bool:
    results = sw.simulate(rules, sw.bots.coach.without(*filter(None, [off])), GAMES, SEED, progress=False)
    games = [results.game(number) for number in range(GAMES)]
    start = time.process_time()
    rows = sw.insights(games).rows
    seconds = time.process_time() - start
    right = (rows[0]["tip"] if rows else None) == lesson
    found = "; ".join("{tip} {missed}/{chances} costs {cost}".format(**row) for row in rows[:3])
    who = f"without {off}" if off else "the coach"
    print(
        f"{'ok  ' if right else 'FAIL'} {engine_of(rules).title}, {who}, {seconds:.0f} s: {found}", flush=True
    )
    return right


def main() -> None:
    outcomes = []
    for rules, worths in measured().items():
        strategy = engine_of(rules).strategy
        if strategy and rules.name in (sys.argv[1:] or [rules.name]):
            worthy = {
                name: tip for name, tip in strategy.tips.items() if worths[tip.lesson].wins >= LEAST_WORTH
            }
            costly = {name: tip for name, tip in worthy.items() if worths[tip.lesson].missed}
            for name in worthy.keys() - costly.keys():
                print(f"none {engine_of(rules).title}: {name} has no cost, so it is never named")
            outcomes += [passes(rules, name, tip.lesson) for name, tip in costly.items()]
            outcomes.append(passes(rules))
    print(f"{sum(outcomes)} of {len(outcomes)} right")
    sys.exit(not all(outcomes))


if __name__ == "__main__":
    main()
