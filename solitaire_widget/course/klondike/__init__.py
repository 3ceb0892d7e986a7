"""Klondike's lessons, in the order of the notebooks."""

from __future__ import annotations

from . import rules, strategy, variations

RULES = [*rules.LESSONS, *variations.LESSONS]
STRATEGY = strategy.LESSONS
