"""An exact goal, which a game may offer for its puzzles."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from .advice import Reason
from .moves import Move
from .referee import P

V = TypeVar("V", bound=Hashable)


class Tactic(ABC, Generic[P, V]):
    """A goal to reach from `start`, with no automatic moves.

    It is proved on views. A view, V, holds only cards that were known at the start, so no proof can peek.
    Positions that differ in nothing that matters, such as the order of the columns, should share one.
    """

    def __init__(self, start: P, name: str) -> None:
        self.start, self.name = start, name
        """A word, and perhaps a fact after it: `joins 4`. It is stored, so its meaning never changes."""

    @abstractmethod
    def asks(self) -> Reason:
        """The goal in words."""

    @abstractmethod
    def view(self, position: P) -> V | None:
        """None if the last move has used a card that was unknown at the start."""

    @abstractmethod
    def onward(self, view: V) -> Iterable[V]:
        """The view after each move that is not routine, whatever routine moves it needs first."""

    @abstractmethod
    def met(self, view: V) -> bool: ...

    @abstractmethod
    def why_not(self, position: P, move: Move, way: Sequence[Move]) -> Reason:
        """In cards, for a move that is proved to put the goal out of reach. `way` would have reached it."""

    def estimate(self, view: V) -> int:
        """About how many moves are still needed. It only orders the search."""
        return 0

    def so_far(self, view: V) -> Reason | None:
        """How much has been done, if the goal is a count."""
        return None
