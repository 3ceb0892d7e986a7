"""One folder a game. Private: use the names in `solitaire_widget`."""

from __future__ import annotations

from dataclasses import fields
from typing import Any

from ..core.rules import Rules
from ..core.words import listed
from .klondike import Klondike
from .links import Links

MENU: tuple[Rules, ...] = (Klondike(), Klondike(draw=3), Links())
"""The games that a board offers. A new game needs only to be added here."""

GAMES: dict[str, type[Rules]] = {rules.name: type(rules) for rules in MENU}


def rules_named(name: str, **options: Any) -> Rules:
    """The rules of the game called `name`, with these options."""
    kind = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if kind is None:
        raise ValueError(f"There is no game called {name!r}. Choose {listed(map(repr, GAMES), 'or')}.")
    known = [field.name for field in fields(kind)]
    for option in options:
        if option not in known:
            offer = f"Its options are {listed(known)}." if known else "It has none."
            raise ValueError(f"{kind.__name__} has no option {option!r}. {offer}")
    return kind(**options)


def rules_of(game: Rules | str) -> Rules:
    """The rules themselves, or the usual ones of the game with that name."""
    return game if isinstance(game, Rules) else rules_named(game)
