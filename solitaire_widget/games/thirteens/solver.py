"""Solving Thirteens: no choice changes the outcome, so one play-through decides it.

A removal never takes away another, except that of a card's twin of equal rank, and the stock comes in one
order whatever is removed. So every order of play ends with the same ranks on the table.
"""

from __future__ import annotations

from collections.abc import Generator

from ...core.advice import Finding, Search
from ...core.moves import Move
from .referee import Position, ThirteensReferee


def _written(line: list[Move]) -> Generator[None, None, list[Move]]:
    yield
    return line


def search(referee: ThirteensReferee, position: Position, auto: bool) -> Search:
    line, end = referee.played_out(position)
    yield len(line) + 1
    return Finding("win", _written(line)) if referee.won(end) else Finding("loss")
