"""One game's page, `game/NAME`: the path through its lessons, and the ways to play and to practise it."""

from __future__ import annotations

from functools import partial

from ...core.words import counted, shown
from ...course.daily import daily_rules
from ...course.index import NotDownloaded, stored_puzzles
from ...games import GAMES, rules_named
from ..session.panel import Fold, Overview, Panel, Section, State, Tile
from ..session.screen import Context, Screen
from ..storage.counter import wins
from ..storage.games import RecentGames
from ..storage.keys import rules_key
from ..storage.practice import practice_in
from .home.course_menu import CourseMenu
from .home.path import CHOSEN_GAME, CourseItem, items_of, next_item, path_of
from .home.tiles import blurb_of, daily_tile, game_to_mix, theme_tiles

_IN_SIGHT = 3
"""The next step, and those that follow it."""


def open_screen(context: Context, path: str) -> Screen:
    if path not in GAMES:
        raise ValueError(f"There is no game called {shown(path)}.")
    return GamePage(context, path)


class GamePage(CourseMenu):
    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self.game = context.below.game if context.below else self.game
        self._name, self._blurb = name, blurb_of(name)
        self.back = self._blurb.title, f"Back to {self._blurb.title}"

    @property
    def route(self) -> str:
        return f"game/{self._name}"

    def panel(self) -> Panel:
        title, text = self._blurb.title, self._blurb.text
        learn = [self._learn()] if items_of(self._name) else []
        overview = Overview([self._play(), *learn, self._practise()], self._blurb.cards)
        return Panel("home", title, text, self.note, [], f"{title}. {text}", overview=overview)

    def _open(self, route: str) -> None:
        self.context.push(route)
        if self.storage.get(CHOSEN_GAME) != self._name:
            self.remember(CHOSEN_GAME, self._name)

    def _learn(self) -> Section:
        stored, path = self.storage, path_of(self._name, self.storage)
        upcoming = next_item(self._name, stored)
        done = [item for item in path if item.state(stored) == "done"]
        ahead = path[path.index(upcoming) :] if upcoming in path else []
        near = [item for item in ahead if item not in done][:_IN_SIGHT]
        later = [item for item in items_of(self._name) if item not in (*done, *near)]

        def tile(item: CourseItem) -> Tile:
            state, detail = item.state(stored), "Next · " * (item is upcoming) + item.part
            if state == "begun" and item.ticks:
                detail += f" · {item.steps_done(stored)} of {counted(len(item.ticks), 'step')}"
            go = partial(self.go, item)
            return Tile(item.route, item.title, go, main=item is upcoming, detail=detail, state=state)

        def fold(id: str, items: list[CourseItem]) -> list[Tile | Fold]:
            """One tile takes no more room than its fold would."""
            tiles = [tile(item) for item in items]
            state: State = "done" if id == "done" else ""
            return [Fold(id, f"{len(items)} {id}", tiles, state)] if len(items) > 1 else [*tiles]

        steps = [*fold("done", done), *map(tile, near), *fold("more", later)]
        return Section("Learn", "path", steps, "" if near else "You have done it all.")

    def _play(self) -> Section:
        scores, recent = wins(self.storage), RecentGames(self.storage).games()
        last = next((saved for saved in recent if saved.outline.rules.name == self._name), None)
        tiles = [self.carry_on_tile(last)] if last and last.outline.unfinished else []
        for rules, way in (self._blurb.ways or {rules_named(self._name): ""}).items():
            route, score = f"play/{rules_key(rules)}", scores.get(rules_key(rules))
            detail = " · ".join(filter(None, [way, score and f"Won {score.won:,} of {score.played:,}"]))
            tiles.append(Tile(route, "New game", partial(self._open, route), detail=detail))
        usual = rules_named(self._name)
        for rules in daily_rules(usual):
            id = "daily" if rules == usual else f"daily/{rules_key(rules)}"
            tiles.append(daily_tile(rules, recent, self.context, self._open, id))
        return Section("Play", "row", tiles)

    def _practise(self) -> Section:
        try:
            return Section("Practise", "list", self._puzzles())
        except NotDownloaded as error:  # The lessons and games need no puzzles.
            return Section("Practise", "list", [], str(error))

    def _puzzles(self) -> list[Tile | Fold]:
        practice, themes = practice_in(self.storage), theme_tiles(self._name, self.storage, self._open)
        only = game_to_mix(self._name)
        ids = {entry.id for entry in stored_puzzles() if only in (None, entry.game)}
        ids |= {id for id, kept in practice.kept.items() if only in (None, kept.game)}
        due = len(ids.intersection(practice.due(self.context.today())))
        parts = [
            "" if only else "All games",
            f"Your rating {practice.rating}" if practice.history else "",
            f"{due} to try again" if due else "",
        ]
        act = partial(self._open, f"puzzles/{only or 'all'}" + "/due" * bool(due))
        detail = " · ".join(filter(None, parts)) or "Moments from real games"
        folds = [Fold("themes", "Puzzles by theme", themes)] if themes else []
        return [Tile("puzzles", "Mixed puzzles", act, detail=detail), *folds]
