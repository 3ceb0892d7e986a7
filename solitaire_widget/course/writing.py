"""What the games' lessons are written with."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..core.game import Game
from ..teaching import goals
from ..teaching.spec import Goal, MildReply
from ..teaching.step import Step, offer_help
from .index import folders

Steps = Iterator[Step]

PROOF = "The solver proves that this loses, and it is not just bad luck."
"""Tests hold every reply with these words to them, in its own deal and with the unseen cards dealt again."""
TIE_BREAK = "That is no mistake."
"""Begins the reply to a move that the tip only prefers not to play."""
NOT_YET = "That is allowed, and soon you will choose freely. For now, play the move asked for."
"""For any other move at the start of a guided game."""


class BuiltInLesson(NamedTuple):
    id: str
    title: str
    steps: Callable[[], tuple[Step, ...]]


def lesson(id: str, title: str) -> Callable[[Callable[[], Steps]], BuiltInLesson]:
    """Marks a function that yields a lesson's steps. They are slow to lay out, so it runs on first use."""
    return lambda steps: BuiltInLesson(id, title, cache(lambda: tuple(steps())))


def tour_step(game: Game, place: str, text: str, **options: Any) -> Step:
    """A step that lights up a part of the table, and asks for a tap on it."""
    return Step(text, goals.point(place), id=place, position=game, highlights=place, **options)


def positions_of(game: str) -> Path:
    return folders()[game] / "positions"


def choice_step(
    game: str,
    id: str,
    text: str,
    good: str | Goal,
    losers: Mapping[str, str],
    ties: Mapping[str, str] | None = None,
    **options: Any,
) -> Step:
    """A step where `good` wins, each of the `losers` loses, and the `ties` do nearly as well.

    Unless `columns` are given, the position is the file in the game's `positions` named after the id.
    The cards in view must decide the choice: scripts/weigh_choice.py tries a new one.
    """
    usual: dict[str, Any] = {
        "within": 1,
        "otherwise": "That move is allowed, but this step is about another choice.",
    }
    replies = {move: f"{reason} {PROOF}" for move, reason in losers.items()}
    replies |= {move: MildReply(f"{TIE_BREAK} {reason}") for move, reason in (ties or {}).items()}
    return Step(
        text,
        goals.move(good) if isinstance(good, str) else good,
        id=id,
        position=None if "columns" in options else positions_of(game) / f"{id}.sol",
        replies=replies,
        **usual | options,
    )


class GuidedGame:
    """Makes steps that each carry on from the last. A whole game needs a deal that is hard to lose."""

    def __init__(self, start: Game | Step) -> None:
        self._last = start

    def step(self, text: str, goal: Goal | Callable[[Game], bool], **options: Any) -> Step:
        self._last = Step(text, goal, position=self._last, **options)
        return self._last

    def free_play(
        self, text: str, goal: Goal | Callable[[Game], bool], names_help: bool = False, **options: Any
    ) -> Step:
        """It begins wherever the learner's play has led, so its words must be true of any position."""
        step = self.step(text, goal, explore=True, **options)
        if names_help:
            offer_help(step)
        return step

    def win(self, text: str, **options: Any) -> Step:
        return self.free_play(text, goals.win(), id="win", **options)
