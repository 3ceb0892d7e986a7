"""Lengthen tables of daily deals: `python scripts/mine_daily.py DAYS [RULES ...]`, such as `klondike,draw=3`.

It keeps the seeds that are there, and saves after each new one. A released table must never change.
"""

from __future__ import annotations

import sys

from solitaire_widget.coach.solve import outcome_of
from solitaire_widget.core.engine import engine_of, game_info
from solitaire_widget.core.game import Game
from solitaire_widget.core.rules import Rules
from solitaire_widget.course.daily import FIRST_SEED, daily_rules, table_path
from solitaire_widget.games import GAMES, rules_named
from solitaire_widget.ui.storage.keys import rules_from_key

NODES = 1500
APART = 100_000
"""Between the seeds of one game's tables, so that no day gives away the cards of another."""


def proved(rules: Rules, seed: int) -> bool:
    game = Game(rules, seed=seed)
    engine = engine_of(game.rules)
    search = outcome_of(engine, game.position, game.auto, engine.nodes_to_win or NODES)
    try:
        while True:
            next(search)
    except StopIteration as end:
        return bool(end.value == "win")


def mine(rules: Rules, days: int) -> None:
    path = table_path(rules)
    gaps = [int(gap) for gap in path.read_text().split()] if path.exists() else []
    last = seed = FIRST_SEED + sum(gaps)
    seed = max(seed, FIRST_SEED + APART * game_info(rules).menu.index(rules))
    for _ in range(days - len(gaps)):
        seed += 1
        while not proved(rules, seed):
            seed += 1
        with path.open("a") as file:
            file.write(f"{seed - last}\n")
        last = seed


if __name__ == "__main__":
    every = [rules for name in GAMES for rules in daily_rules(rules_named(name))]
    for chosen in [rules_from_key(key) for key in sys.argv[2:]] or every:
        mine(chosen, int(sys.argv[1]))
