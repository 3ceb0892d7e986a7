"""Search for hidden cards that make a tip matter: `python -m scripts.fill_position sketch.sol 4C>5H 5H>F`.

Some choices seldom come up plainly in a real game. Sketch the face-up cards in a record, and this deals the
unseen ones again until the solver proves that the first move wins and the second loses.
"""

from __future__ import annotations

import argparse
import random

import solitaire_widget as sw
from solitaire_widget.core.engine import engine_of


def fill(sketch: sw.Game, good: str, bad: str, tries: int = 5000) -> sw.Game | None:
    engine, chance = engine_of(sketch.rules), random.Random(0)
    for _ in range(tries):
        deal = engine.referee.deal_of(engine.referee.imagine(sketch.seen, chance))
        game = sw.Game(sketch.rules, deal=deal, auto=False)
        if _outcome(game, bad) == "loss" and _outcome(game, good) == "win":
            return game
    return None


def _outcome(game: sw.Game, move: str) -> str:
    after = game.copy()
    after.play(move)
    return sw.solve(after, nodes=1000).outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("sketch", "good", "bad"):
        parser.add_argument(name)
    options = parser.parse_args()
    game = fill(sw.load(options.sketch), options.good, options.bad)
    if game is None:
        parser.exit(1, "No deal of the unseen cards was found in which that choice matters.\n")
    print(sw.dumps(game), end="")


if __name__ == "__main__":
    main()
