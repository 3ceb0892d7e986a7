"""Whether play can only move cards round the columns."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from .piles import Column


class _HasColumns(Protocol):
    @property
    def columns(self) -> tuple[Column, ...]: ...


P = TypeVar("P", bound=_HasColumns)


def only_goes_round(start: P, onward: Callable[[P], Iterable[P | None]], most: int) -> bool:
    """`onward` gives what each move leads to, or None for progress. Past `most` arrangements it is False."""
    queue, met = [start], {frozenset(start.columns)}
    for now in queue:
        for after in onward(now):
            if after is None:
                return False
            if (arrangement := frozenset(after.columns)) not in met:
                met.add(arrangement)
                queue.append(after)
        if len(met) > most:
            return False
    return True
