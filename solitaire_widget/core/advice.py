"""What a game's strategy and its solver hand to the coach."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal

from .moves import Move

Outcome = Literal["win", "loss", "unknown"]

Search = Generator[int, None, tuple[Outcome, list[Move]]]
"""A search that can be paused: it yields the nodes visited since its last pause, and returns its verdict.

It yields 0 only once it has proved a win, while it writes the line out.
"""


@dataclass(frozen=True)
class Hint:
    """A suggested move and why. `move` is None when nothing useful is left."""

    move: Move | None
    reason: str

    def __str__(self) -> str:
        return self.reason if self.move is None else f"{self.move}: {self.reason}"


@dataclass(frozen=True)
class Tally:
    """A small table of counts that helps a player, made from face-up cards alone."""

    title: str
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    summary: str
