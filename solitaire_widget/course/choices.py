"""Steps on positions where a tip provably matters. The scripts that find them are in scripts/."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..teaching import goals
from ..teaching.goals.base import Goal
from ..teaching.lesson import Step

PROOF = "The solver, which sees every card, proves that this loses."
"""Tests hold every reply with these words to it, and prove that each step's goal keeps the game winnable."""


def choice_step(
    positions: Path, id: str, text: str, good: str | Goal, losers: Mapping[str, str], **options: Any
) -> Step:
    """A step where `good` wins and each of the `losers`, given with its reason, loses.

    Unless `columns` are given, the position is the file in `positions` named after the id.
    """
    usual: dict[str, Any] = {
        "within": 1,
        "otherwise": "That move is allowed, but this step is about another choice.",
    }
    return Step(
        text,
        goals.move(good) if isinstance(good, str) else good,
        id=id,
        position=None if "columns" in options else positions / f"{id}.sol",
        replies={move: f"{reason} {PROOF}" for move, reason in losers.items()},
        **usual | options,
    )
