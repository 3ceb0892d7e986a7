"""The rules of Klondike."""

from __future__ import annotations

from .. import goals
from ..lesson import Lesson, Step

BUILD_DOWN = [
    Step(
        "A card goes on one that is **one rank higher** and the **other colour**. Drag 9♥ onto 10♣.",
        goals.on("9H", "TC"),
        columns=["9H", "? TC"],
        arrows="9H>TC",
        replies={"draw": "That turned a card from the stock, which can wait."},
    ),
    Step("Try 9♥ on 10♦.", goals.refused("9H>TD"), columns=["9H", "? TD"], arrows="9H>TD"),
    Step("Tap the stock.", goals.point("stock")),
]

LESSONS = {"klondike/build-down": Lesson("Building down", BUILD_DOWN)}
