"""What both home and a game's page offer: a daily deal, and themes of puzzles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import chain

from ....core.engine import Blurb, engine_of, game_info
from ....core.rules import Rules
from ....core.words import counted
from ....course.daily import daily_rules, day_dealt
from ....course.index import every_puzzle, stored_puzzles, stored_themes
from ....games import rules_named
from ...session.panel import State, Tile
from ...session.screen import Context
from ...storage import Storage
from ...storage.counter import days_won
from ...storage.games import Saved
from ...storage.keys import rules_key

_ENOUGH = 10
"""So many puzzles solved make a theme done, since some themes have hundreds."""


def blurb_of(game: str) -> Blurb:
    rules = rules_named(game)
    return game_info(rules).blurb or Blurb(engine_of(rules).title, "")


def game_to_mix(game: str) -> str | None:
    """Whose puzzles to mix: this game's, since a beginner may know no other. None is every game's."""
    return game if any(entry.game == game for entry in stored_puzzles()) else None


def theme_tiles(game: str, stored: Storage, push: Callable[[str], object]) -> list[Tile]:
    from ...storage.practice import Score, practice_in  # A first visit has no need of it.

    practice = practice_in(stored)
    counts = Counter(entry.theme for entry in stored_puzzles() if entry.game == game)
    solved = Counter(one.theme for one in every_puzzle() if one.game == game and practice.is_solved(one.id))
    tiles = []
    for theme, title in stored_themes().items():
        if count := counts[theme]:
            tried = practice.themes.get(theme, Score()).tried
            done = solved[theme] >= (goal := min(count, _ENOUGH))
            state: State = "done" if done else "begun" if tried else "new"
            detail = f"{solved[theme]} solved" if done else f"{solved[theme]} of {goal}"
            act = partial(push, f"puzzles/{game}/{theme.removeprefix(f'{game}/')}")
            tiles.append(Tile(f"theme/{theme}", title, act, detail=detail, state=state))
    return tiles


def daily_to_offer(game: str, recent: Sequence[Saved], context: Context) -> Rules:
    """The rules of the player's last daily deal of this game, or else of their last game of it."""
    usual = rules_named(game)
    ways = {rules_key(rules): rules for rules in daily_rules(usual)}
    mine = [saved for saved in recent if saved.counts and saved.outline.rules in ways.values()]
    won = sorted(days_won(context.storage), key=lambda win: win[1], reverse=True)
    liked = chain(
        (saved.outline.rules for saved in mine if day_of(saved, context.today())),
        (ways[key] for key, _ in won if key in ways),
        (saved.outline.rules for saved in mine),
    )
    return next(liked, usual)


def daily_tile(
    rules: Rules, recent: Sequence[Saved], context: Context, push: Callable[[str], object], id: str = "daily"
) -> Tile:
    key = rules_key(rules)
    days = [day for name, day in days_won(context.storage) if name == key]
    won = context.today() in days
    mine = (saved for saved in recent if saved.counts and saved.outline.rules == rules)
    begun = any(day_of(saved, context.today()) == context.today() for saved in mine)
    parts = [engine_of(rules).title, "won" if won else "begun" if begun else ""]
    if len(days) > won:
        parts.append(f"{counted(len(days), 'day')} won")
    return Tile(
        id,
        "Today's deal",
        partial(push, f"daily/{key}"),
        detail=" · ".join(filter(None, parts)),
        state="done" if won else "",
    )


def day_of(saved: Saved, today: date) -> date | None:
    """The day whose deal a game has, if any."""
    return day_dealt(saved.outline.rules, saved.outline.seed, today)
