"""One task of the assignment below: `task/NUMBER`. What the student does in it is kept as a try."""

from __future__ import annotations

import secrets
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ...assignments.hand_in import Events, TaskLog
from ...assignments.matching import Work
from ...core.engine import engine_of
from ...core.game import Game
from ...core.moves import Move
from ...course.lesson import Lesson
from ...teaching.attempt import shared_length
from ..session.panel import Button, Message, Panel
from ..session.screen import NOT_HERE, Context, Screen
from ..storage.keys import now
from .homework import Homework, played
from .lesson import LessonScreen
from .play import Play

_UNFIT = "Your earlier work does not fit this task as it is now. It has been kept, and this is a new start."
_OTHER_DEALS = ("new", "again")
_HELP = ("hint", "compare", "solve", "review", "show", "line", "rewind", "why")
_STUCK = "No move can make progress from here. **Undo** or **Restart** to try another way."
_NO_SKIPPING = "Help is off, and skipping would play moves for you. Do this game's steps in order."


def open_screen(context: Context, path: str, further: Sequence[Work] = ()) -> Screen:
    """It carries on from the latest try that can be played. `further` are tries from another tab."""
    homework = context.below
    if not (isinstance(homework, Homework) and path in map(str, range(1, len(homework.exercises) + 1))):
        raise ValueError(NOT_HERE)
    index = int(path) - 1
    kind = GameTask if isinstance(homework.exercises[index].task.content, Game) else LessonTask
    work = further or homework.matcher.by_task(homework.books.mine.tries)[index]
    homework.books.undecided = False
    for one in reversed(work):
        with suppress(ValueError):
            screen: Screen = kind(context, homework, index, one)
            if further:
                screen.note = Message("Carrying on from your work on another board or tab.", "info")
            return screen
    if further:
        raise ValueError(_UNFIT)
    screen = kind(context, homework, index, None)
    screen.note = Message(_UNFIT, "info") if work else screen.note
    return screen


class TaskScreen(Screen):
    """It stores its try, and none of what the screen that it is mixed with would store."""

    shareable = False

    def _begin_try(self, homework: Homework, index: int, earlier: Work | None, step: int = 0) -> None:
        self._homework, self._index = homework, index
        start = earlier.kept if earlier else TaskLog("", homework.exercises[index].task.id, 0, ())
        self._try = start._replace(id=secrets.token_hex(6), when=0)
        self._in_try = len(self.events())
        """How many of its events the try holds. The two differ once the task has been edited."""
        self._heading = homework.matcher.heading(index, start.events, step)

    @abstractmethod
    def events(self) -> Events: ...

    @property
    def route(self) -> str:
        return f"task/{self._index + 1}"

    def record(self) -> str:
        return ""

    def save(self) -> None:
        if new := self.events()[self._in_try :]:
            self._try = self._try._replace(when=now(), events=(*self._try.events, *self._heading, *new))
            self._in_try, self._heading = self._in_try + len(new), ()
            self._homework.books.keep(self._try)

    def load(self) -> None:
        """Follow the task to where another tab has taken it, so that the work does not go two ways."""
        homework, mine = self._homework, self._try
        same = [one for one in homework.books.mine.tries if one.carries_on(mine)]
        if mine.when and not same:
            # The other tab removed it, on seeing an earlier copy.
            homework.books.keep(mine)
        further = [one for one in same if len(one.actions()) > len(mine.actions())]
        if work := further and homework.matcher.by_task(further)[self._index]:
            with suppress(ValueError):
                self.context.replace(self.route, further=work)


class GameTask(TaskScreen, Play):
    """One deal, kept out of the saves and the counter."""

    counted = False

    def __init__(self, context: Context, homework: Homework, index: int, earlier: Work | None) -> None:
        start = homework.exercises[index].task.content
        assert isinstance(start, Game)
        self._events = list(earlier.events if earlier else ())
        game, self._won = played(start, tuple(self._events))
        self._line = game.moves
        super().__init__(context, game)
        self._begin_try(homework, index, earlier)

    @property
    def finished(self) -> bool:
        return self._won

    def events(self) -> Events:
        return tuple(self._events)

    def play(self, move: Move) -> None:
        self._own.play(move, self.game.play)
        self._runs.played(self.game.node)

    def open(self, data: bytes) -> None:
        """No other game takes this one's place."""

    def panel(self) -> Panel:
        panel = super().panel()
        note = replace(panel.note, offers=self._allowed(panel.note.offers))
        restart, *rest = (one for one in panel.menu["game"] if isinstance(one, Button))
        if panel.lost and not self.note.text and not self.context.job:
            note = replace(note, text=_STUCK, offers=[replace(one, main=False) for one in note.offers])
        return Panel(
            "play",
            panel.title,
            panel.subtitle,
            note,
            [
                replace(restart, main=panel.lost),
                *self._allowed([one for one in panel.bar if isinstance(one, Button)]),
            ],
            text="" if self._won else "Win this game. You may undo and restart.",
            menu={"game": self._allowed(rest)},
            banner=panel.banner,
            lost=panel.lost,
            tick=panel.tick,
        )

    def _allowed(self, buttons: Sequence[Button]) -> list[Button]:
        return [
            replace(one, act=partial(self._help, one)) if one.id in _HELP else one
            for one in buttons
            if one.id not in _OTHER_DEALS and (self._homework.help or one.id not in _HELP)
        ]

    def _help(self, button: Button) -> None:
        self._events.append(("help", button.id))
        button.act()

    def _restart(self) -> None:
        # From the moves alone, a restart after one move looks like an undo.
        self._events.append(("retry", ""))
        self._line = []
        super()._restart()

    def _moved(self) -> None:
        super()._moved()
        moves = self.game.moves
        shared = shared_length(moves, self._line)
        back = len(self._line) - shared
        self._events += [("retry", "")] if back > 1 and not shared else [("undo", "")] * back
        self._events += [("move", str(move)) for move in moves[shared:]]
        self._line = moves
        self._won = self._won or self.game.status == "won"


class LessonTask(TaskScreen, LessonScreen):
    """A lesson, or a puzzle as a lesson of one step."""

    def __init__(self, context: Context, homework: Homework, index: int, earlier: Work | None) -> None:
        exercise = homework.exercises[index]
        super().__init__(
            context, exercise.lesson, events=earlier.events if earlier else (), help=homework.help
        )
        self._is_puzzle = not isinstance(exercise.task.content, Lesson)
        self._begin_try(homework, index, earlier, self.logged.run.index)

    @property
    def finished(self) -> bool:
        return all(outcome.done for outcome in self.logged.results)

    def events(self) -> Events:
        return tuple(self.logged.events)

    def panel(self) -> Panel:
        panel = super().panel()
        if not self._is_puzzle:
            return panel
        note = replace(
            panel.note,
            text=self.note.text or self.logged.run.attempt.message,
            offers=[one for one in panel.note.offers if one.id != "again"],
        )
        bar = [one for one in panel.bar if one.id not in ("back", "next")]
        title = engine_of(self.game.rules).title
        return replace(panel, title=title, subtitle="Puzzle", note=note, bar=bar, pickers=[])

    def _turn_to(self, index: int) -> None:
        if (guided := self.logged.guided) and not self._homework.help:
            begun = len(guided.now.stretches)
            earned = guided.index + 1 == begun and guided.attempt.state == "done"
            if index >= begun + earned and self.game.status != "won":
                self.note = Message(_NO_SKIPPING, "info")
                return
        super()._turn_to(index)
