"""New puzzles, for a teacher or from one's own game."""

from __future__ import annotations

import warnings

from ..coach.simulation import bots
from ..core.deal import is_count
from ..core.engine import engine_of
from ..core.game import Game, check_seed
from ..core.rules import Rules
from ..core.unknown import check_known
from ..core.words import counted, listed
from ..core.work import with_progress
from ..games import rules_of
from ..teaching.puzzles.finder import finding
from ..teaching.puzzles.puzzle import Puzzle
from .index import ABOUT_SUITS, THEMES


def find_puzzles(
    rules_or_game: Rules | str | Game, theme: str | None = None, count: int = 5, seed: int = 0
) -> list[Puzzle]:
    """New puzzles from bots' games under these rules, or from the moves played in a game.

    The same seed gives the same puzzles. The search is bounded, and warns if it finds fewer than `count`.
    """
    source = rules_or_game if isinstance(rules_or_game, Game) else rules_of(rules_or_game)
    rules = source.rules if isinstance(source, Game) else source
    if isinstance(source, Game):
        check_known(source.deal, "This game", "a puzzle")
    if not is_count(count) or count < 1:
        raise ValueError(f"count must be a whole number, 1 or more, not {count!r}.")
    seed, engine = check_seed(seed), engine_of(rules)
    if engine.strategy is None or engine.strategy.all_luck:
        raise ValueError(f"{engine.title} has no puzzles, since the coach sees no choice in it that matters.")
    if engine.exact:
        raise ValueError(
            f"{engine.title}'s puzzles are tactics, which find_puzzles does not find. "
            f'Take some from sw.puzzle_bank("{rules.name}").'
        )
    if theme is not None and theme not in (themes := _themes_of(rules)):
        raise ValueError(
            f"{engine.title} has no theme called {theme!r}. Choose {listed(map(repr, themes), 'or')}."
        )
    idle = ABOUT_SUITS if len({card.suit for card in engine.referee.deck}) == 1 else set()
    work = finding(source, lambda name: theme in (None, name) and name not in idle, int(count), seed)
    found = [] if theme in idle else with_progress(work, "Finding puzzles")
    if len(found) < count:
        why = "The moves played in this game hold no more."
        if theme in idle:
            why = "That theme needs more than one suit."
        elif not isinstance(source, Game):
            why = "The search reached its limit. Another seed looks at other deals."
        warnings.warn(f"Found {counted(len(found), 'puzzle')} of the {count} asked for. {why}", stacklevel=2)
    return found


def _themes_of(rules: Rules) -> list[str]:
    """Its own lessons, and any other game's that teaches one of its tips."""
    tips = bots.coach.tips(rules)
    return [
        theme for theme in THEMES if theme.startswith(f"{rules.name}/") or theme.partition("/")[2] in tips
    ]
