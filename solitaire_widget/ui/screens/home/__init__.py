"""The overview of the course: `home`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ....games import GAMES, MENU
from ...session.panel import Button, Group, Message, Overview, Panel, Sheet, Tile
from ...session.screen import Context, Menu, Screen, Work
from ...storage import keys
from ...storage.counter import wins
from ...storage.games import RecentGames, Saved
from ...storage.keys import now
from ...storage.practice import practice_in
from ...storage.settings import SETTING, WHEN
from ..recent_games import CarryOn, recent_sheet, review_route
from . import tiles
from .tiles import CourseItem, items_of, next_item

_SHOWN = f"{SETTING}course"
_RECENT_IN_SIGHT = 3


def open_screen(context: Context, path: str) -> Screen:
    return Home(context)


class Home(Menu):
    back = "Course", "Back to the course"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown, self._chosen = MENU[0].name, False
        self._recent = RecentGames(self.storage)

    def load(self) -> None:
        self._recent.load()
        if not self._chosen and self.storage.get(_SHOWN) in GAMES:
            self._shown = self.storage[_SHOWN]

    def background(self) -> Work:
        from ..summing_up import summing_up

        return summing_up(self.storage)

    def returned(self, result: object) -> None:
        if isinstance(result, CarryOn) and result.saved:
            self._resume(result.saved, result.moves)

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
            other = "" if after.game == game else f"{tiles.blurb_of(after.game).title}, "
            go = partial(self._go, after)
            return [Button("lead-on", f"Next: {other}{after.title}", go, main=above.finished)]
        return [Button("lead-on", "See the finished course", above.context.pop, main=above.finished)]

    def panel(self) -> Panel:
        game, stored, blurb = self._shown, self.storage, tiles.blurb_of(self._shown)
        upcoming, practice, context = next_item(game, stored), practice_in(stored), self.context
        daily, puzzles = (
            tiles.daily_tile(game, self._recent.games(), context),
            tiles.puzzles_tile(game, practice, context),
        )
        habits = Tile("habits", "Your habits", partial(context.push, "habits"), detail="What your games show")
        overview = Overview(
            self._continue(upcoming, puzzles if daily.state == "done" else daily),
            [
                tiles.game_tile(name, stored if stored.loaded else None, self._choose, shown=name == game)
                for name in GAMES
            ],
            blurb.title,
            blurb.text,
            [
                *tiles.course_groups(game, stored, upcoming, self._go),
                # The themes take their titles from every game's lessons, so the first frame does without.
                *(tiles.theme_groups(game, practice, context) if stored.loaded else ()),
            ],
            [
                Group("Play", [daily, *tiles.free_tiles(game, wins(stored), context), puzzles, habits]),
                *self._recent_group(),
            ],
        )
        subtitle = "Pick a game, and learn by playing it."
        if upcoming is None:
            subtitle = "You have finished the whole course."
        return Panel(
            "home",
            "Learn solitaire",
            subtitle,
            self.note,
            [],
            files="progress",
            overview=overview,
        )

    def _continue(self, item: CourseItem | None, otherwise: Tile) -> Tile:
        if item is None:
            return Tile("continue", "Continue", otherwise.act, detail=otherwise.label)
        begun = any(one.state(self.storage) != "new" for one in items_of(self._shown))
        detail = f"{tiles.blurb_of(item.game).title}: {item.title}"
        return Tile("continue", "Continue" if begun else "Start", partial(self._go, item), detail=detail)

    def _next_theme(self, game: str, theme: str) -> list[Button]:
        """After a solve in a theme that is done: the next that is not."""
        groups = tiles.theme_groups(game, practice_in(self.storage), self.context)
        left = [tile for group in groups for tile in group.tiles if tile.state != "done"]
        if not left or any(one.id in (f"theme/{theme}", f"theme/{game}/{theme}") for one in left):
            return []
        return [Button("lead-on", f"Next theme: {left[0].label}", left[0].act)]

    def _recent_group(self) -> list[Group]:
        games, rows = self._recent.games(), []
        for saved in games[:_RECENT_IN_SIGHT]:
            outline, day = saved.outline, tiles.day_of(saved, self.context.today())
            name = f"Daily deal, {day.day} {day:%b}" if day else outline.name
            detail = " · ".join(filter(None, [name, outline.standing]))
            resume = partial(self._resume, saved, ())
            rows.append(Tile(f"recent/{saved.digest}", outline.title, resume, detail=detail))
        more = Tile("recent", "All recent games", partial(self.show_sheet, self._recent_sheet))
        return [Group("Recent games", [*rows, more])] if games else []

    def _recent_sheet(self) -> Sheet:
        return recent_sheet(self._recent.games(), None, self._resume, self._review)

    def _resume(self, saved: Saved, line: Sequence[str]) -> None:
        """A daily deal opens as one, or winning it would not mark its day."""
        rules, day = keys.rules_key(saved.outline.rules), tiles.day_of(saved, self.context.today())
        self.context.push(f"daily/{rules}/{day}" if day else f"play/{rules}", resume=CarryOn(saved, line))

    def _review(self, saved: Saved, line: Sequence[str]) -> None:
        self.context.push(review_route(saved, line))

    def _choose(self, game: str) -> None:
        self._shown, self._chosen, self.note = game, True, Message()
        if self.storage.get(_SHOWN) != game:
            self.storage.put(_SHOWN, game)
            self.storage.put(_SHOWN + WHEN, str(now()))

    def _go(self, item: CourseItem) -> None:
        self.context.push(item.route)
        self._choose(item.game)
