"""What home and a game's page share: opening a part of the course, and leading on from it to the next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ....games import GAMES
from ...session.panel import Button
from ...session.screen import Menu, Screen
from ...storage.keys import now
from ...storage.settings import WHEN
from .path import CHOSEN_GAME, CourseItem, items_of, next_item
from .tiles import blurb_of, theme_tiles


class CourseMenu(Menu):
    def go(self, item: CourseItem) -> None:
        self.context.push(item.route)
        self.remember(CHOSEN_GAME, item.game)

    def remember(self, setting: str, value: str) -> None:
        self.storage.put(setting, value)
        self.storage.put(setting + WHEN, str(now()))

    def remembered_at(self, setting: str) -> int:
        when = self.storage.get(setting + WHEN, "")
        return int(when) if when.isdecimal() else 0

    def onward(self, above: Screen) -> Sequence[Button]:
        kind, _, path = above.route.partition("/")
        game, _, theme = path.partition("/")
        if game not in GAMES:
            return ()
        if kind == "puzzles":
            return self._next_theme(game, theme) if theme not in ("", "due") and above.finished else ()
        items = items_of(game) if kind in ("lesson", "example") else ()
        item = next((one for one in items if one.route == above.route), None)
        if not (item and item.state(self.storage) == "done" and (above.finished or item.ticks)):
            return ()
        # In the middle of a lesson that is being done again, its own next step comes first.
        if after := next_item(game, self.storage, item):
            other = "" if after.game == game else f"{blurb_of(after.game).title}, "
            go = partial(self.go, after)
            return [Button("lead-on", f"Next: {other}{after.title}", go, main=above.finished)]
        return [Button("lead-on", "See the finished course", above.context.pop, main=above.finished)]

    def _next_theme(self, game: str, theme: str) -> list[Button]:
        """After a solve in a theme that is done: the next that is not."""
        left = [tile for tile in theme_tiles(game, self.storage, self.context.push) if tile.state != "done"]
        if not left or any(one.id in (f"theme/{theme}", f"theme/{game}/{theme}") for one in left):
            return []
        return [Button("lead-on", f"Next theme: {left[0].label}", left[0].act)]
