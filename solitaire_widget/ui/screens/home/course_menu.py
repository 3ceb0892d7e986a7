"""What home and a game's page share: taking up a game or a part of the course, and leading on to the next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ....core.unknown import has_unknown
from ....games import GAMES
from ...session.panel import Button, Tile
from ...session.screen import Menu, Screen
from ...storage.games import Saved
from ...storage.keys import now, rules_key
from ...storage.settings import WHEN
from ..recent_games import CarryOn
from .path import CHOSEN_GAME, CourseItem, items_of, next_item
from .tiles import blurb_of, day_of, theme_tiles


class CourseMenu(Menu):
    def go(self, item: CourseItem) -> None:
        self.context.push(item.route)
        self.remember(CHOSEN_GAME, item.game)

    def carry_on_tile(self, saved: Saved) -> Tile:
        daily = "daily deal" if day_of(saved, self.context.today()) else ""
        detail = " · ".join(filter(None, [saved.outline.title, daily, saved.outline.standing]))
        resume = partial(self.resume, saved, ())
        return Tile(f"recent/{saved.digest}", "Carry on playing", resume, detail=detail)

    def resume(self, saved: Saved, line: Sequence[str]) -> None:
        """A daily deal opens as one, or winning it would not mark its day. A copied game gets its hints."""
        rules, day = rules_key(saved.outline.rules), day_of(saved, self.context.today())
        if has_unknown(saved.game().deal) and not line:
            self.context.push(f"companion/{rules}", saved=saved)
            return
        self.context.push(f"daily/{rules}/{day}" if day else f"play/{rules}", resume=CarryOn(saved, line))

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
