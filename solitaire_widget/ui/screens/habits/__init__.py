"""`habits`, and for one of them `habits/positions/RULES/TIP` or `habits/practise/RULES/TIP`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ....coach.habits import words
from ....coach.habits.ranking import FEWEST_GAMES, Habit, Mended, Point, Standing, costliest
from ....core.engine import engine_of
from ....core.words import counted
from ....course.index import outline
from ....games import MENU
from ...session.panel import Button, Finding, Findings, Message, Panel, Trend
from ...session.screen import NOT_HERE, Context, Menu, Screen, Work
from ...storage.keys import rules_from_key, rules_key
from ...storage.summaries import Entry, entries_in
from ..summing_up import standings_in, summing_up

if TYPE_CHECKING:
    from ....teaching.puzzles.puzzle import Puzzle

_TITLE = "Your habits"
_WHAT_COUNTS = (
    "A game counts once you win it, get stuck, or leave it for a new deal. Lessons and homework do not "
    "count, and nor do moves that a hint showed you."
)


def open_screen(context: Context, path: str, puzzles: list[Puzzle] | None = None) -> Screen:
    if not path:
        return Habits(context)
    what, _, rest = path.partition("/")
    name, _, tip = rest.partition("/")
    if what not in ("positions", "practise"):
        raise ValueError(NOT_HERE)
    rules = rules_from_key(name)
    every = (habit for one in standings_in(context.storage) if one.rules == rules for habit in one.broken)
    if (habit := next((habit for habit in every if habit.tip == tip), None)) is None:
        raise ValueError("The games played in this browser do not show that habit.")
    from .one_habit import Positions, Practice, Preparing

    if puzzles:
        return Practice(context, habit, puzzles)
    return (Positions if what == "positions" else Preparing)(context, habit)


def habit_route(what: str, habit: Habit) -> str:
    return f"habits/{what}/{rules_key(habit.rules)}/{habit.tip}"


def lesson_title(habit: Habit) -> str:
    """Empty if the tip has no lesson yet."""
    return next((title for _, _, name, title, *_ in outline() if name == habit.tip), "")


class Habits(Menu):
    back = "Habits", "Back to your habits"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game = context.below.game if context.below else self.game
        self._standings: list[Standing] | None = None
        """None while games wait to be summed up, since a count of half of them would mislead."""
        self._taken_from: list[Entry] | None = None

    def load(self) -> None:
        if not self.context.job and entries_in(self.storage) != self._taken_from:
            self._start()

    def panel(self) -> Panel:
        found, sections, subtitle = self._standings, [], "What your games show."
        if found is not None:
            played = counted(sum(one.played for one in found), "game")
            subtitle = f"From {played} played in this browser." if found else "No games yet."
            sections = [("To work on", self._to_work_on(found))]
        if found:
            sections.append(("Your results", [_results(one) for one in found]))
        return Panel("home", _TITLE, subtitle, self.note, [], subtitle, overview=Findings(sections))

    def _start(self) -> None:
        self.note = Message()
        if not any(entry.waiting for entry in entries_in(self.storage)):
            self._standings = standings_in(self.storage) or None
        self.context.run(self._sum_up(), "Looking through your games…", quiet=True, stopped=self._stopped)

    def _sum_up(self) -> Work:
        yield from summing_up(self.storage, thorough=True)
        # Another board may have ended a game meanwhile.
        yield from summing_up(self.storage)
        self._standings, self._taken_from = standings_in(self.storage), entries_in(self.storage)

    def _stopped(self) -> None:
        self._standings = standings_in(self.storage) or None
        again = Button("carry-on", "Carry on", self._start)
        self.note = Message("Stopped, so some of your games are left out.", "info", offers=[again])

    def _to_work_on(self, found: Sequence[Standing]) -> list[Finding]:
        habits = [self._habit(habit, first=not place) for place, habit in enumerate(costliest(found))]
        return [*(habits or [self._no_habit(found)]), *(_mended(it) for one in found for it in one.mended)]

    def _habit(self, habit: Habit, *, first: bool) -> Finding:
        title, tip = lesson_title(habit), words.tip_of(habit)

        def button(label: str, route: str, *, main: bool = False) -> Button:
            spoken = f"{label}: {title or tip.advice}"
            return Button(route, label, partial(self.context.push, route), main=main, spoken=spoken)

        buttons = [button("Practise this", habit_route("practise", habit), main=first)]
        if habit.misses:
            buttons.append(button("Examples", habit_route("positions", habit)))
        if title:
            lesson = button("Lesson", f"lesson/{habit.tip}")
            # Two sets of rules may share a lesson.
            buttons.append(replace(lesson, id=habit_route("lesson", habit)))
        game, text = engine_of(habit.rules).title, [words.about_habit(habit).text, tip.advice]
        return Finding(habit_route("habit", habit), game, title or "A habit", text, buttons)

    def _no_habit(self, found: Sequence[Standing]) -> Finding:
        """Of the game that is played most, among those with tips."""
        nearest = next((one for one in found if _has_tips(one)), found[0] if found else None)
        if nearest is None:
            text = f"Play {FEWEST_GAMES} games of one solitaire, and the coach will look for your habits."
        else:
            text = words.about_no_habit(nearest).text
        early = nearest is None or nearest.needed > 0
        route = f"play/{rules_key(nearest.rules if nearest else MENU[0])}"
        play = Button("play", "Play a game", partial(self.context.push, route), main=True)
        title = "Too soon to tell" if early else "Nothing to mend"
        return Finding("none", "", title, [text, *[_WHAT_COUNTS] * early], [play])


def _has_tips(standing: Standing) -> bool:
    strategy = engine_of(standing.rules).strategy
    return bool(strategy and strategy.tips)


def _mended(mended: Mended) -> Finding:
    habit = mended.earlier
    about, text = f"{engine_of(habit.rules).title} · mended", words.about_mended(mended).text
    return Finding(habit_route("mended", habit), about, lesson_title(habit) or "A habit", [text], tone="good")


def _results(standing: Standing) -> Finding:
    figures = {
        "Played": standing.played,
        "Won": standing.won,
        "In a row": standing.streak,
        "Best run": standing.best_streak,
    }
    text = [words.about_results(standing).text]
    if standing.needed and _has_tips(standing):
        text.append(words.about_no_habit(standing).text)
    return Finding(
        rules_key(standing.rules),
        "",
        engine_of(standing.rules).title,
        text,
        figures=[(name, str(value)) for name, value in figures.items()],
        trend=_trend(standing.trend) if standing.trend else None,
    )


def _trend(runs: Sequence[Point]) -> Trend:
    points, spoken, done = [], [], 0
    for games, won, coach_won in runs:
        points.append((f"Games {done + 1} to {done + games}", won / games, coach_won / games))
        spoken.append(f"{points[-1][0]}: you won {won}, and the coach {coach_won}.")
        done += games
    return Trend(points, " ".join(["A chart of your wins, oldest first.", *spoken]))
