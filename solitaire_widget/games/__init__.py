"""One folder a game. Private: use the names in `solitaire_widget`."""

from __future__ import annotations

from dataclasses import fields
from typing import Any

from ..core.engine import GameInfo, install
from ..core.rules import Rules
from ..core.words import listed
from . import freecell, king_tut, klondike, links, pyramid, spider, thirteens, tripeaks

MENU: list[Rules] = []
"""The games that a board offers."""
GAMES: dict[str, type[Rules]] = {}


def register(info: GameInfo[Any]) -> None:
    install(info)
    MENU.extend(info.menu)
    GAMES[info.menu[0].name] = type(info.menu[0])


register(klondike.INFO)
register(thirteens.INFO)
register(links.INFO)
register(pyramid.INFO)
register(king_tut.INFO)
register(spider.INFO)
register(freecell.INFO)
register(tripeaks.INFO)

FIRST_GAMES: tuple[type[Rules], ...] = (klondike.Klondike, links.Links)
"""Every record reserves these games' options. Add none: stored records may use its words as their own."""


def rules_named(name: str, **options: Any) -> Rules:
    """The rules of the game called `name`, with these options."""
    kind = GAMES.get("-".join(name.lower().split())) if isinstance(name, str) else None
    if kind is None:
        raise ValueError(f"There is no game called {name!r}. Choose {listed(map(repr, GAMES), 'or')}.")
    known = [field.name for field in fields(kind)]
    for option in options:
        if option not in known:
            advice = f"Its options are {listed(known)}." if known else "It has none."
            raise ValueError(f"{kind.__name__} has no option {option!r}. {advice}")
    return kind(**options)


def rules_of(game: Rules | str) -> Rules:
    """The rules themselves, or the usual ones of the game with that name."""
    return game if isinstance(game, Rules) else rules_named(game)
