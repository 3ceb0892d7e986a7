"""Help with a game that is played elsewhere: `companion` to choose one, and `companion/RULES` for it.

`companion/RULES/table`, over that, copies a game in progress.
"""

from __future__ import annotations

from functools import partial

from ....core.engine import engine_of
from ....core.rules import Rules
from ....games import GAMES, rules_named
from ....table.base import table_of
from ...session.panel import Button, Overview, Panel, Row, Section, Sheet, Tile
from ...session.screen import NOT_HERE, Context, Menu, Screen
from ...storage.games import Saved
from ...storage.keys import rules_from_key
from ..home.tiles import blurb_of
from .saves import latest_save, route_of

_ABOUT = "Playing with real cards, or in another app? Copy your table here, and get a hint for every move."


def open_screen(context: Context, path: str, saved: Saved | None = None) -> Screen:
    """`saved` is a recent game to carry on with."""
    if not path:
        return Choosing(context)
    from .copying import Copying
    from .following import Following

    name, _, part = path.partition("/")
    rules, below = rules_from_key(name), context.below
    if not part:
        return Following(context, rules, saved)
    if part == "table" and isinstance(below, Following) and table_of(below.game.rules).setup().parts:
        return Copying(context, below.game)
    raise ValueError(NOT_HERE)


class Choosing(Menu):
    back = "Games", "Choose another game"

    @property
    def route(self) -> str:
        return "companion"

    def panel(self) -> Panel:
        sections = [Section("Which game?", "games", [self._game_tile(game) for game in GAMES])]
        if last := latest_save(self.storage):
            rules, standing = last
            detail = f"{engine_of(rules).title} · {standing}"
            tile = Tile("carry-on", "Carry on", partial(self._open, rules), detail=detail)
            sections.insert(0, Section("Your game", "today", [tile]))
        return Panel("home", "Help with my own game", _ABOUT, self.note, [], overview=Overview(sections))

    def _game_tile(self, game: str) -> Tile:
        blurb = blurb_of(game)
        return Tile(f"game/{game}", blurb.title, partial(self._choose, game), cards=blurb.cards)

    def _choose(self, game: str) -> None:
        blurb = blurb_of(game)
        if not blurb.ways:
            self._open(rules_named(game))
            return
        ways = [Button(route_of(one), label, partial(self._open, one)) for one, label in blurb.ways.items()]
        text = "Any other rules can be set next."
        self.show_sheet(lambda: Sheet(blurb.title, text, [Row("How do you play it?", "", 0, ways)]))

    def _open(self, rules: Rules) -> None:
        self.context.push(route_of(rules))
