"""What the home board lists, how far each has been done, and which comes next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from ....core.engine import Blurb, engine_of, game_info
from ....core.rules import Rules
from ....core.words import counted
from ....course.daily import day_dealt
from ....course.index import outline, stored_puzzles, stored_themes
from ....games import GAMES, rules_named
from ...session.panel import Group, State, Tile
from ...session.screen import Context
from ...storage.counter import Wins, days_won
from ...storage.games import Saved
from ...storage.keys import Stored, rules_key
from ...storage.practice import Practice, Score
from ...storage.viewed import has_viewed

_ENOUGH = 10
"""So many puzzles solved make a theme done, since some themes have hundreds."""


class CourseItem(NamedTuple):
    """A lesson or an annotated deal: one row of the course's outline."""

    game: str
    part: str
    name: str
    title: str
    ticks: Sequence[Sequence[str]] = ()
    """For each of a lesson's steps, the keys that say it is done."""
    games: Sequence[str] = ()
    """How the keys of a guided lesson's games begin."""

    @property
    def route(self) -> str:
        return f"{'lesson' if self.ticks else 'example'}/{self.name}"

    def steps_done(self, stored: Stored) -> int:
        return sum(any(key in stored for key in keys) for keys in self.ticks)

    def state(self, stored: Stored) -> State:
        if self.ticks:
            done, games = self.steps_done(stored), tuple(self.games)
            begun = done or (games and any(key.startswith(games) for key in stored))
            return "done" if done == len(self.ticks) else "begun" if begun else "new"
        if has_viewed(stored, self.name, to_the_end=True):
            return "done"
        return "begun" if has_viewed(stored, self.name, to_the_end=False) else "new"


@cache
def items_of(game: str) -> tuple[CourseItem, ...]:
    return tuple(CourseItem(*row) for row in outline() if row[0] == game)


def next_item(game: str, stored: Stored, after: CourseItem | None = None) -> CourseItem | None:
    """The first that is not done: from `after` or the furthest one touched, round its game, then the rest."""
    items = items_of(game)
    # A hint may have opened a lesson far ahead, which must not make a beginner skip the rules.
    part = next((item.part for item in items if item.state(stored) != "done"), None)
    touched = [at for at, item in enumerate(items) if item.part == part and item.state(stored) != "new"]
    start = items.index(after) if after else max(touched, default=0)
    return next((item for item in _round(game, items, start) if item.state(stored) != "done"), None)


def _round(game: str, items: Sequence[CourseItem], start: int) -> Iterator[CourseItem]:
    yield from (*items[start:], *items[:start])
    games = list(GAMES)
    at = games.index(game)
    for other in (*games[at + 1 :], *games[:at]):
        yield from items_of(other)


def blurb_of(game: str) -> Blurb:
    rules = rules_named(game)
    return game_info(rules).blurb or Blurb(engine_of(rules).title, "")


def game_tile(game: str, stored: Stored | None, choose: Callable[[str], None], *, shown: bool) -> Tile:
    """With nothing `stored` yet it has no count."""
    blurb = blurb_of(game)
    tile = Tile(f"game/{game}", blurb.title, partial(choose, game), main=shown, cards=blurb.cards)
    if stored is None or not (items := items_of(game)):
        return tile
    done = sum(item.state(stored) == "done" for item in items)
    return replace(tile, detail=f"{done} of {len(items)} done", share=done / len(items))


def course_groups(
    game: str, stored: Stored, upcoming: CourseItem | None, go: Callable[[CourseItem], None]
) -> list[Group]:
    def tile(item: CourseItem) -> Tile:
        state, detail = item.state(stored), ""
        if state == "begun" and item.ticks:
            detail = f"{item.steps_done(stored)} of {len(item.ticks)}"
        return Tile(
            item.route, item.title, partial(go, item), main=item is upcoming, detail=detail, state=state
        )

    parts = groupby(items_of(game), lambda item: item.part)
    return [Group(part, [tile(item) for item in items]) for part, items in parts]


def theme_groups(game: str, practice: Practice, context: Context) -> list[Group]:
    ids = [entry for entry in stored_puzzles() if entry.game == game]
    counts = Counter(entry.theme for entry in ids)
    solved = Counter(entry.theme for entry in ids if practice.is_solved(entry.id))
    tiles = []
    for theme, title in stored_themes().items():
        if count := counts[theme]:
            tried = practice.themes.get(theme, Score()).tried
            done = solved[theme] >= (goal := min(count, _ENOUGH))
            state: State = "done" if done else "begun" if tried else "new"
            detail = f"{solved[theme]} solved" if done else f"{solved[theme]} of {goal}"
            act = partial(context.push, f"puzzles/{game}/{theme.removeprefix(f'{game}/')}")
            tiles.append(Tile(f"theme/{theme}", title, act, detail=detail, state=state))
    return [Group("Puzzles to solve", tiles)] if tiles else []


def daily_tile(game: str, recent: Sequence[Saved], context: Context) -> Tile:
    days = [day for name, day in days_won(context.storage) if name == game]
    won = context.today() in days
    mine = (saved for saved in recent if saved.counts and saved.outline.rules.name == game)
    begun = any(day_of(saved, context.today()) == context.today() for saved in mine)
    detail = "Won today" if won else "Not won yet"
    if len(ways := blurb_of(game).ways or {}) > 1:
        detail = f"{ways[rules_named(game)]} · {detail}"
    if len(days) > won:
        detail += f" · {counted(len(days), 'day')} won"
    act = partial(context.push, f"daily/{game}")
    return Tile(
        "daily", "Today's deal", act, detail=detail, state="done" if won else "begun" if begun else ""
    )


def free_tiles(game: str, scores: Mapping[str, Wins], context: Context) -> list[Tile]:
    """`scores` are the counter's, by the key of their rules."""

    def detail(rules: Rules, way: str) -> str:
        score = scores.get(rules_key(rules))
        return " · ".join(filter(None, [way, score and f"Won {score.won:,} of {score.played:,}"]))

    ways = blurb_of(game).ways or {rules_named(game): ""}
    routes = {f"play/{rules_key(rules)}": detail(rules, way) for rules, way in ways.items()}
    return [Tile(to, "Free play", partial(context.push, to), detail=words) for to, words in routes.items()]


def puzzles_tile(game: str, practice: Practice, context: Context) -> Tile:
    """The puzzles of this game, since a beginner may know no other. If the bank has none, every game's."""
    only = game if any(entry.game == game for entry in stored_puzzles()) else None
    ids = {entry.id for entry in stored_puzzles() if only in (None, entry.game)}
    ids |= {id for id, kept in practice.kept.items() if only in (None, kept.game)}
    due = len(ids.intersection(practice.due(context.today())))
    parts = [
        "" if only else "All games",
        f"Your rating {practice.rating}" if practice.history else "",
        f"{due} to try again" if due else "",
    ]
    act = partial(context.push, f"puzzles/{only or 'all'}" + "/due" * bool(due))
    return Tile(
        "puzzles", "Mixed puzzles", act, detail=" · ".join(filter(None, parts)) or "Find the best move"
    )


def day_of(saved: Saved, today: date) -> date | None:
    """The day whose deal a game has, if any."""
    rules, seed = saved.outline.rules, saved.outline.seed
    return day_dealt(rules.name, seed, today) if rules == rules_named(rules.name) else None
