"""The two parts that a game may leave out: a strategy and a solver."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from .moves import Move
from .referee import P, S

Outcome = Literal["win", "loss", "unknown"]


class Finding(NamedTuple):
    outcome: Outcome
    line: Generator[None, None, list[Move]] | None = None
    """For a win: the work of writing out its moves, which pauses often and need never be run."""


Search = Generator[int, None, Finding]
"""A search that can be paused: it yields the nodes visited since its last pause."""

Solver = Callable[[P, bool], Search]
"""Searches a position, seeing every card. The flag says whether there are automatic moves."""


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
    """Each begins with its name, which heads a narrow column and so may have line breaks."""
    summary: str


class Strategy(ABC, Generic[S]):
    """How to play well, from what has been seen alone."""

    tips: Mapping[str, str]
    """Its named parts, each with a line that says what it does."""

    @abstractmethod
    def advise(self, seen: S, moves: Sequence[Move], without: Collection[str] = ()) -> Hint:
        """Its choice among the legal moves, with the tips in `without` switched off."""

    def greedy_move(self, seen: S, moves: Sequence[Move]) -> Move | None:
        """The move of a player who takes whatever is on offer."""
        return moves[0]

    def tally(self, seen: S) -> Tally | None:
        return None
