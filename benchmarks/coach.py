"""The coach's strength and speed: `python -m benchmarks.coach`."""

from __future__ import annotations

import time
import tracemalloc

import solitaire_widget as sw

# The other games' coaches are measured beside their hints, on fewer deals.
_RULES = (sw.Klondike(), sw.Klondike(draw=3), sw.Links())


def peak_bytes(games: int) -> int:
    tracemalloc.start()
    sw.simulate(sw.Links(), sw.bots.greedy, games, progress=False)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    for rules in _RULES:
        start = time.process_time()
        print(sw.simulate(rules, sw.bots.coach, 2000, progress=False))
        print(f"  1,000 games take {(time.process_time() - start) / 2:.1f} s on one core")
        for bot in (sw.bots.greedy, sw.bots.random):
            print(" ", sw.simulate(rules, bot, 2000, progress=False))
    print(f"Memory for each further game: {(peak_bytes(10_000) - peak_bytes(2000)) / 8000:.0f} bytes")


if __name__ == "__main__":
    main()
