"""Copying a stock and a waste from a game in progress."""

from __future__ import annotations

from ..table.setup import Copy, Count, Option, Part

PASSES = Option("passes", "Passes through the stock", {None: "No limit", 1: "1", 2: "2", 3: "3"})


def stock_part(most: int, *counts: Count) -> Part:
    left = Count("stock", "Cards left", range(most + 1), most)
    return Part("stock", "Stock", "How many cards are in it?", counts=[left, *counts])


def waste_part(most: int, *counts: Count) -> Part:
    unseen = Count("under", "Under them", range(most), 0)
    return Part(
        "waste", "Waste", "The cards that you can see, the top one last.", most, unseen, counts=counts
    )


def passes_left(passes: int | None) -> list[Count]:
    return [Count("redeals", "Redeals left", range(passes), passes - 1)] if passes and passes > 1 else []


def redeals_made(copy: Copy, passes: int | None) -> int:
    return passes - 1 - copy.counts.get("redeals", 0) if passes else 0
