"""What saving after every move costs, and how loading grows: `python -m benchmarks.records`."""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from functools import partial

import solitaire_widget as sw


def long_game(moves: int, undo_chance: float) -> sw.Game:
    """Random play until the tree holds this many moves. Undoing leaves nested variations."""
    game, chance = sw.Game(sw.Klondike(), seed=7), random.Random(0)
    made: set[object] = set()
    while len(made) < moves:
        if chance.random() < undo_chance:
            for _ in range(chance.randint(1, 6)):
                game.undo()
        game.play(chance.choice(game.legal_moves()))
        made.add(game._node)
    return game


def milliseconds(work: Callable[[], object], times: int) -> float:
    """The mean CPU time."""
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times * 1000


def move_and_save(game: sw.Game) -> None:
    game.play(game.legal_moves()[-1])
    sw.dumps(game)


def main() -> None:
    print("Game        Moves  Variations   kB  dumps ms  move+dumps ms  loads ms  loads µs a move")
    for name, undo_chance in (("straight", 0.0), ("with undos", 0.15)):
        for moves in (200, 2_000, 20_000):
            game = long_game(moves, undo_chance)
            text = sw.dumps(game)
            dump = milliseconds(partial(sw.dumps, game), 200_000 // moves)
            load = milliseconds(partial(sw.loads, text), 60_000 // moves)
            move = milliseconds(partial(move_and_save, game), 20)
            print(
                f"{name:<10}{moves:>7,}{text.count('('):>12,}{len(text) / 1000:>5.0f}{dump:>10.2f}"
                f"{move:>15.2f}{load:>10.1f}{load / moves * 1000:>17.1f}"
            )


if __name__ == "__main__":
    main()
