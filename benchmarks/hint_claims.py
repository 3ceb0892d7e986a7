"""Hold the words of thousands of hints to the cards: `python -m benchmarks.hint_claims`.

Games are played by hints, and each sentence gets its check from `tests/coach`.
"""

from __future__ import annotations

import argparse
import itertools
import time
from collections.abc import Iterator

import solitaire_widget as sw
from solitaire_widget.coach.judge.choice import ChosenPlan, choose
from solitaire_widget.coach.judge.reasons import for_choice
from solitaire_widget.core.advice import Reason
from solitaire_widget.core.rules import Rules
from solitaire_widget.core.work import run_to_end
from tests.coach import test_klondike_reasons, test_links_reasons, test_pyramid_reasons

# Fewer where a hint is slow.
HINTS: dict[Rules, int] = {
    sw.Klondike(): 1200,
    sw.Klondike(draw=3): 400,
    sw.Klondike(passes=1): 100,
    sw.Klondike(passes=3): 100,
    sw.Klondike(draw=3, passes=3): 60,
    sw.Pyramid(): 900,
    sw.Pyramid(None, clear_all=True): 200,
    sw.KingTut(): 1200,
    sw.Links(): 600,
}


def hints(rules: Rules, first_seed: int) -> Iterator[tuple[sw.Game, ChosenPlan]]:
    """`sw.hint` is this choice put in words. The checks need the plans that it leaves out."""
    for seed in itertools.count(first_seed):
        game = sw.Game(rules, seed=seed)
        while (choice := run_to_end(choose(game.seen))).plan.moves:
            yield game, choice
            game.play(choice.plan.moves[0])


def checked(game: sw.Game, choice: ChosenPlan) -> Reason:
    plan, reason = choice.plan.moves, for_choice(game.seen, choice)
    if isinstance(game.rules, sw.Klondike):
        overruled = choice.overruled.moves if choice.overruled else ()
        assert test_klondike_reasons.checked(game, plan, overruled)[1] == reason
    elif isinstance(game.rules, sw.Links):
        test_links_reasons.check(reason, game, plan)
    else:
        test_pyramid_reasons.check(reason, game, plan)
    return reason


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=100, help="that of the first deal")
    parser.add_argument("--only", default="", help="part of a game's rules, such as draw=3")
    options = parser.parse_args()
    untrue = 0
    for rules, number in HINTS.items():
        if options.only.lower() not in repr(rules).lower():
            continue
        start, codes, failed = time.process_time(), set(), 0
        for game, choice in itertools.islice(hints(rules, options.seed), number):
            try:
                codes |= {part.code for part in checked(game, choice).parts}
            except AssertionError as error:
                failed += 1
                print(error.args[0] if error.args else sw.dumps(game))
        untrue += failed
        seconds = time.process_time() - start
        print(f"{rules!r}: {number} hints, {len(codes)} codes, {failed} untrue, {seconds:.0f} s", flush=True)
    raise SystemExit(bool(untrue))


if __name__ == "__main__":
    main()
