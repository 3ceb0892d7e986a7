"""The sheet on which the player matches the rules to their own game's."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ....core.rules import Rules
from ....table.base import table_of
from ...session.panel import Button, Row, Sheet
from ...session.screen import Screen


def rules_button(screen: Screen, change: Callable[[Rules], None]) -> list[Button]:
    """None for a game that has no options."""
    show = partial(screen.show_sheet, lambda: _sheet(screen.game.rules, change))
    return [Button("rules", "Rules", show)] if table_of(screen.game.rules).setup().options else []


def _sheet(rules: Rules, change: Callable[[Rules], None]) -> Sheet:
    def button(field: str, value: Any, words: str) -> Button:
        act, chosen = partial(change, replace(rules, **{field: value})), getattr(rules, field) == value
        return Button(f"{field}={value}", words, act, main=chosen, spoken=f"{words}, chosen" * chosen)

    rows = [
        Row(label, "", 0, [button(field, *one) for one in values.items()])
        for field, label, values in table_of(rules).setup().options
    ]
    return Sheet("Rules", "Match them to your own game. The cards on your table stay.", rows)
