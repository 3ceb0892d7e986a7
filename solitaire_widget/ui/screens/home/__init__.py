"""The first screen of the course, `home`: what to do today, and then the games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ....core.engine import engine_of
from ....core.words import counted
from ....course.index import NotDownloaded, stored_puzzles
from ....games import GAMES, MENU, rules_named
from ...session.panel import Overview, Panel, Section, Sheet, Tile
from ...session.screen import Context, Screen, Work
from ...storage import keys
from ...storage.games import RecentGames, Saved
from ..recent_games import CarryOn, recent_sheet, review_route
from . import path, tiles
from .course_menu import CourseMenu
from .path import CHOSEN_GAME, PLAYED_BEFORE


def open_screen(context: Context, path: str) -> Screen:
    return Home(context)


class Home(CourseMenu):
    back = "Home", "Back to Home"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._recent = RecentGames(self.storage)

    def load(self) -> None:
        self._recent.load()

    def background(self) -> Work:
        if self._recent.games():
            from ..summing_up import summing_up  # A first visit has no need of it.

            yield from summing_up(self.storage)

    def returned(self, result: object) -> None:
        if isinstance(result, CarryOn) and result.saved:
            self.resume(result.saved, result.moves)

    def panel(self) -> Panel:
        stored, subtitle = self.storage, ""
        # Until the browser has said what it holds, nobody knows who is looking.
        known = stored.loaded and (PLAYED_BEFORE in stored or path.has_progress(stored))
        games = Section("Games", "games", [self._game_tile(game) for game in GAMES])
        act = partial(self.context.push, "companion")
        own = Tile("companion", "Help with my own game", act, detail="With real cards, or in another app")
        if known:
            sections = [Section("Today", "today", self._today()), games, self._more(own)]
            if path.next_item(self._game, stored) is None:
                subtitle = "You have finished the whole course."
        else:
            sections = (
                [self._question(), games, Section("More", "quiet", [own])] if stored.loaded else [games]
            )
        return Panel(
            "home", "Learn solitaire", subtitle, self.note, [], files="progress", overview=Overview(sections)
        )

    @property
    def _game(self) -> str:
        """The game that the player last chose."""
        chosen = self.storage.get(CHOSEN_GAME, "")
        return chosen if chosen in GAMES else MENU[0].name

    def _question(self) -> Section:
        def yes() -> None:
            self.remember(PLAYED_BEFORE, "yes")
            self.context.push(f"play/{keys.rules_key(MENU[0])}")

        def no() -> None:
            self.remember(PLAYED_BEFORE, "no")
            self.go(path.primer())

        answers = [
            Tile("played", "Yes, deal me a game", yes, detail="With hints if you want them"),
            Tile("not-played", "No, teach me", no, detail="Begin with suits and ranks"),
        ]
        return Section("Have you played solitaire before?", "question", answers)

    def _game_tile(self, game: str) -> Tile:
        blurb, items = tiles.blurb_of(game), path.path_of(game, self.storage)
        done = sum(item.state(self.storage) == "done" for item in items)
        return Tile(
            f"game/{game}",
            blurb.title,
            partial(self.context.push, f"game/{game}"),
            detail=f"{done} of {len(items)} done" if done else "",
            cards=blurb.cards,
            share=done and done / len(items),
        )

    def _today(self) -> list[Tile]:
        """The first is what the player was last doing."""
        recent, context = self._recent.games(), self.context
        game, lesson = self._own_game(recent), list(self._next_lesson())
        chosen_at = self.remembered_at(CHOSEN_GAME)
        playing = recent and recent[0].outline.unfinished and recent[0].when >= chosen_at
        daily = tiles.daily_tile(
            tiles.daily_to_offer(self._game, recent, context), recent, context, context.push
        )
        first = [game, *lesson] if playing else [*lesson, game]
        return [*first, daily, *self._due(), *(self._habit() if recent else ())]

    def _own_game(self, recent: Sequence[Saved]) -> Tile:
        if recent and recent[0].outline.unfinished:
            return self.carry_on_tile(recent[0])
        rules = recent[0].outline.rules if recent else rules_named(self._game)
        route = f"play/{keys.rules_key(rules)}"
        return Tile(route, "New game", partial(self.context.push, route), detail=engine_of(rules).title)

    def _next_lesson(self) -> Iterator[Tile]:
        """Someone who only plays is not pressed to learn."""
        stored = self.storage
        begun = (game for game in (self._game, *GAMES) if path.is_begun(game, stored))
        game = next(begun, MENU[0].name if stored.get(PLAYED_BEFORE) == "no" else None)
        if item := game and path.next_item(game, stored):
            detail = f"{tiles.blurb_of(item.game).title}: {item.title}"
            yield Tile("continue", "Next lesson", partial(self.go, item), detail=detail)

    def _due(self) -> Iterator[Tile]:
        from ...storage.practice import practice_in  # A first visit has no need of it.

        practice = practice_in(self.storage)
        if due := practice.due(self.context.today()):
            try:
                game_of = {entry.id: entry.game for entry in stored_puzzles()}
            except NotDownloaded:
                return
            game_of |= {id: kept.game for id, kept in practice.kept.items()}
            if games := [game_of[id] for id in due if id in game_of]:
                route = f"puzzles/{games[0] if len(set(games)) == 1 else 'all'}/due"
                detail = f"{counted(len(games), 'puzzle')} to try again"
                yield Tile("due", "Puzzles", partial(self.context.push, route), detail=detail)

    def _habit(self) -> Iterator[Tile]:
        from ..summing_up import habit_to_work_on  # A first visit has no need of it.

        if habit := habit_to_work_on(self.storage):
            game, lessons = tiles.blurb_of(habit.rules.name).title, path.items_of(habit.rules.name)
            title = [item.title for item in lessons if item.route == f"lesson/{habit.tip}"]
            act = partial(self.context.push, "habits")
            yield Tile("habit", "Habit to work on", act, detail=": ".join([game, *title]))

    def _more(self, own: Tile) -> Section:
        push = self.context.push
        more = [
            own,
            Tile("recent", "Recent games", partial(self.show_sheet, self._recent_sheet)),
            Tile(
                "puzzles", "Mixed puzzles", lambda: push(f"puzzles/{tiles.game_to_mix(self._game) or 'all'}")
            ),
            Tile("habits", "Your habits", partial(push, "habits")),
        ]
        return Section("More", "quiet", more)

    def _recent_sheet(self) -> Sheet:
        return recent_sheet(self._recent.games(), None, self.resume, self._review)

    def _review(self, saved: Saved, line: Sequence[str]) -> None:
        self.context.push(review_route(saved, line))
