"""What many games' summaries show, as data. Summaries are given oldest first."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from math import comb
from typing import NamedTuple

from ...core.rules import Rules
from .summary import Count, GameSummary, Miss
from .worths import worths_for

FEWEST_GAMES = 10
MOST_NAMED = 3
_FEWEST_WITH_A_MISS = 3
_LEAST_COST = 1.0
_MOST_RECENT = 20
# The chances within one game are not independent, so this is stricter than the usual one in 20.
_BY_CHANCE = 0.01
_MOST_POINTS, _FEWEST_IN_A_POINT = 10, 5

Blame = Mapping[tuple[str, ...], str]
"""For the tips that one move went against, the one under which it is counted."""


class Habit(NamedTuple):
    rules: Rules
    tip: str
    """The name of its lesson."""
    chances: int
    missed: int
    cost: float
    """In wins in 100. It is 0 for a tip that is not clearly worth any."""
    games: int
    """How many games have a miss."""
    misses: tuple[tuple[GameSummary, Miss], ...]
    """Those whose positions were kept, the newest first."""


class CommonHabit(NamedTuple):
    """Among several players."""

    rules: Rules
    tip: str
    players: int
    """How many broke it."""
    of: int
    """How many had the chance."""
    chances: int
    missed: int


class Mended(NamedTuple):
    earlier: Habit
    lately: Habit


class Point(NamedTuple):
    """A run of games."""

    games: int
    won: int
    coach_won: int


class Standing(NamedTuple):
    """A player's record under one set of rules."""

    rules: Rules
    played: int
    won: int
    coach_won: int
    helped: int
    stopped_early: int
    streak: int
    best_streak: int
    trend: tuple[Point, ...]
    """Oldest first. Empty until there are two."""
    needed: int
    """How many more games it takes to name a habit."""
    broken: tuple[Habit, ...]
    """Every tip that is broken in enough games to tell, and is not mended, the costliest first."""
    mended: tuple[Mended, ...]
    coach_cut_short: int = 0
    """The deals that the coach could not play out, for want of a card's name."""

    @property
    def habits(self) -> tuple[Habit, ...]:
        """Those that cost enough to be named."""
        return tuple(filter(_is_costly, self.broken))


def standings(summaries: Iterable[GameSummary]) -> list[Standing]:
    """One for each set of rules, the most played first."""
    by_rules: dict[Rules, list[GameSummary]] = {}
    for summary in summaries:
        by_rules.setdefault(summary.rules, []).append(summary)
    return sorted(map(_standing, by_rules.values()), key=lambda standing: -standing.played)


def costliest(found: Iterable[Standing]) -> list[Habit]:
    """The few to work on, over all the rules."""
    return by_cost(habit for standing in found for habit in standing.habits)[:MOST_NAMED]


def by_cost(habits: Iterable[Habit]) -> list[Habit]:
    return sorted(habits, key=lambda habit: (-habit.cost, -habit.missed, habit.tip))


def blame(counts: Iterable[Count]) -> Blame:
    """The tip that best explains the misses takes all that it can, and so on with those that are left.

    It is the one with the most misses, each weighed by the share of its chances that were missed: a habit
    shows both often and steadily.
    """
    left, blamed = list(counts), dict[tuple[str, ...], str]()

    def explains(tip: str) -> float:
        missed = sum(count.missed for count in left if tip in count.tips and count.tips not in blamed)
        return missed * missed / max(tally(left, tip, blamed)[0], 1)

    while tips := {tip for count in left if count.missed and count.tips not in blamed for tip in count.tips}:
        best = max(sorted(tips), key=explains)
        blamed = {count.tips: best for count in left if best in count.tips} | blamed
    return blamed


def tally(counts: Iterable[Count], tip: str, blamed: Blame) -> tuple[int, int]:
    """A tip's chances and misses. A miss that is counted under another tip is neither."""
    chances = missed = 0
    for count in counts:
        if tip in count.tips:
            own = count.missed if blamed.get(count.tips, tip) == tip else 0
            chances, missed = chances + count.chances - count.missed + own, missed + own
    return chances, missed


def _standing(games: Sequence[GameSummary]) -> Standing:
    runs = [len(list(run)) for won, run in groupby(game.won for game in games) if won]
    needed = max(FEWEST_GAMES - len(games), 0)
    blamed = blame(count for game in games for count in game.counts)
    broken, mended = [], []
    for tip in () if needed else sorted(set(blamed.values())):
        if change := _mending(games, tip, blamed):
            mended.append(change)
        elif (habit := _habit(games, tip, blamed)).games >= _FEWEST_WITH_A_MISS:
            broken.append(habit)
    return Standing(
        games[0].rules,
        *_point(games),
        helped=sum(game.helped for game in games),
        stopped_early=sum(game.stopped_early for game in games),
        streak=runs[-1] if games[-1].won else 0,
        best_streak=max(runs, default=0),
        trend=_trend(games),
        needed=needed,
        broken=tuple(by_cost(broken)),
        mended=tuple(sorted(mended, key=lambda change: -change.earlier.cost)),
        coach_cut_short=sum(game.coach_cut_short for game in games),
    )


def _habit(games: Sequence[GameSummary], tip: str, blamed: Blame) -> Habit:
    rules, tallies = games[0].rules, [tally(game.counts, tip, blamed) for game in games if game.counts]
    chances, missed = sum(chances for chances, _ in tallies), sum(missed for _, missed in tallies)
    worth = worths_for(rules).get(tip)
    cost = worth.cost(len(tallies), chances, missed) if worth else 0.0
    kept = tuple(
        (game, miss) for game in reversed(games) for miss in game.misses if blamed.get(miss.tips) == tip
    )
    return Habit(rules, tip, chances, missed, cost, sum(missed > 0 for _, missed in tallies), kept)


def _is_costly(habit: Habit) -> bool:
    return habit.cost >= _LEAST_COST and habit.games >= _FEWEST_WITH_A_MISS


def _mending(games: Sequence[GameSummary], tip: str, blamed: Blame) -> Mended | None:
    """A costly habit that is now missed a quarter as often at most, by more than chance."""
    recent = min(len(games) // 2, _MOST_RECENT)
    for size in sorted({recent, FEWEST_GAMES}, reverse=True) if recent >= FEWEST_GAMES else ():
        earlier, lately = _habit(games[:-size], tip, blamed), _habit(games[-size:], tip, blamed)
        rarer = 4 * lately.missed * earlier.chances <= earlier.missed * lately.chances
        if _is_costly(earlier) and rarer and _chance_of_so_few(earlier, lately) <= _BY_CHANCE:
            return Mended(earlier, lately)
    return None


def _chance_of_so_few(earlier: Habit, lately: Habit) -> float:
    """Fisher's exact test, one-sided: if nothing had changed."""
    missed, chances = earlier.missed + lately.missed, earlier.chances + lately.chances
    ways = (comb(missed, n) * comb(chances - missed, lately.chances - n) for n in range(lately.missed + 1))
    return sum(ways) / comb(chances, lately.chances)


def _point(games: Sequence[GameSummary]) -> Point:
    return Point(len(games), sum(game.won for game in games), sum(game.coach_won for game in games))


def _trend(games: Sequence[GameSummary]) -> tuple[Point, ...]:
    points = min(len(games) // _FEWEST_IN_A_POINT, _MOST_POINTS)
    ends = [len(games) * point // points for point in range(points + 1)] if points > 1 else []
    return tuple(_point(games[start:end]) for start, end in pairwise(ends))
