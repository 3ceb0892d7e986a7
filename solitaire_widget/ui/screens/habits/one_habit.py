"""One habit: where it showed in the player's own games, and puzzles to practise it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ....coach.habits.ranking import Habit
from ....coach.habits.words import tip_of
from ....coach.hint import suggesting
from ....coach.judge.tips import broken_tips
from ....core.engine import engine_of
from ....core.game import Game
from ....core.moves import Move, move_label
from ....course.habit_puzzles import practising
from ....table.base import table_of
from ....teaching.puzzles.puzzle import Puzzle
from ...session.panel import Button, Findings, Message, Panel, Stroke
from ...session.screen import Context, Menu, Screen, Work
from ..puzzles import Puzzles
from . import habit_route, lesson_title

_MOST_POSITIONS = 10


class Positions(Screen):
    """Each is the table just before a move that went against the tip, the newest first."""

    back = "Examples", "Back to the examples"

    def __init__(self, context: Context, habit: Habit) -> None:
        self._habit, self._misses = habit, list[tuple[Game, Move]]()
        for summary, miss in habit.misses[:_MOST_POSITIONS]:
            with suppress(ValueError):
                self._misses.append(summary.missed_at(miss))
        if not self._misses:
            raise ValueError("None of your latest games has a position that shows this habit.")
        super().__init__(context, self._misses[0][0])
        self._turn_to(0)

    @property
    def route(self) -> str:
        return habit_route("positions", self._habit)

    def play(self, move: Move) -> None:
        self.note = Message("This is only to look at. **Practise this** lets you play it.", "info")

    def panel(self) -> Panel:
        habit, at, count, push = self._habit, self._index, len(self._misses), self.context.push
        title, last = lesson_title(habit), at + 1 == count
        lesson = Button("lesson", "Open the lesson", partial(push, f"lesson/{habit.tip}"), key="l")
        bar = [
            Button("back", "Previous", partial(self._turn_to, at - 1), at > 0, "p"),
            Button("next", "Next", partial(self._turn_to, at + 1), not last, "n", main=True),
            Button("practise", "Practise this", partial(push, habit_route("practise", habit)), main=last),
        ]
        why = self._why
        return Panel(
            "lesson",
            title or engine_of(habit.rules).title,
            f"From your own games · {at + 1} of {count}",
            replace(why, text=self.note.text or why.text, offers=[lesson] if title else []),
            bar,
            text=f"Here you chose **{move_label(self._misses[at][1])}**.",
        )

    def _turn_to(self, index: int) -> None:
        self._index, (game, move) = index, self._misses[index]
        self._show(game)
        made = [Stroke(arrow, "doubtful") for arrow in table_of(game.rules).arrows(move)]
        self.note, self._why = Message(), Message(strokes=made)
        self.context.run(self._explain(move), "Looking at this move…", quiet=True)

    def _explain(self, move: Move) -> Work:
        broken = yield from broken_tips(self.game.seen, move)
        reason = next((one for one in broken if one.tip == self._habit.tip), None)
        if reason is None:  # A later coach may see this position differently.
            self._why = replace(self._why, text=tip_of(self._habit).advice, tone="info")
            return
        made = {stroke.arrow for stroke in self._why.strokes}
        strokes = [*(Stroke(one, "reason") for one in reason.arrows if one not in made), *self._why.strokes]
        self._why = Message(reason.text, "info", highlights=reason.highlights, strokes=strokes)
        plan, hint = yield from suggesting(self.game.seen)
        if plan:
            self._why = replace(self._why, text=f"{reason.text}\n\n**Instead:** {hint.text}")


class Preparing(Menu):
    """It stands in for the puzzles while they are made, so that their address can open them too."""

    def __init__(self, context: Context, habit: Habit) -> None:
        super().__init__(context)
        self._habit = habit
        context.run(self._prepare(), "Setting the puzzles…", stopped=context.pop)

    @property
    def route(self) -> str:
        return habit_route("practise", self._habit)

    def panel(self) -> Panel:
        return Panel("home", "Practise this", lesson_title(self._habit), self.note, [], overview=Findings([]))

    def _prepare(self) -> Work:
        if puzzles := (yield from practising([self._habit])):
            self.context.replace(self.route, puzzles=puzzles)
        else:
            self.note = Message("There are no puzzles for this habit yet. Try its lesson.", "info")


class Practice(Puzzles):
    def __init__(self, context: Context, habit: Habit, puzzles: list[Puzzle]) -> None:
        super().__init__(context, puzzles=puzzles)
        self._habit = habit

    @property
    def route(self) -> str:
        return habit_route("practise", self._habit)

    def _is_own(self, puzzle: Puzzle) -> bool:
        return puzzle.id not in self._shelf.bank
