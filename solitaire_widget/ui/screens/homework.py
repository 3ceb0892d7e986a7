"""An assignment's list of tasks, from which a student hands in their work, takes it up or clears it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from ...assignments import hand_in
from ...assignments.assignment import Assignment, Task
from ...assignments.hand_in import Events, TaskLog
from ...assignments.matching import Matcher, Work
from ...assignments.replaying import apply_event
from ...core.engine import game_info, referee_of
from ...core.game import Game
from ...core.words import counted
from ...course.lesson import Lesson, lesson_of
from ...teaching.events import results_of
from ..session.panel import CLOSE, Button, Field, Message, Overview, Panel, Row, Section, Sheet, State, Tile
from ..session.screen import NOT_HERE, Context, Menu, Screen
from ..storage.homework import PREFIX, Book, Workbook

_CANCEL = replace(CLOSE, label="Cancel")
_UNREADABLE = "Some work saved in this browser could not be read. It has been left as it is."


def _emblem(task: Task) -> str:
    content = task.content.steps[0] if isinstance(task.content, Lesson) else task.content
    blurb = game_info((content if isinstance(content, Game) else content.game).rules).blurb
    return blurb.cards if blurb else ""


def open_screen(context: Context, path: str, assignment: Assignment | None = None) -> Screen:
    if assignment is None:
        raise ValueError(NOT_HERE)
    return Homework(context, assignment)


class Homework(Menu):
    back = "Tasks", "Back to the tasks"
    watched = PREFIX

    def __init__(self, context: Context, assignment: Assignment) -> None:
        super().__init__(context)
        self.help = assignment.help
        self._set_out(Matcher(assignment))

    def _set_out(self, matcher: Matcher) -> None:
        self.matcher = matcher
        self.exercises = [Exercise(task) for task in self.matcher.tasks]
        self._emblems = [_emblem(one.task) for one in self.exercises]
        self.books = Workbook(self.matcher, self.storage)

    def load(self) -> None:
        if not self.books.mine.keys and (matcher := self.books.as_set()) is not self.matcher:
            self.context.pop_above()
            self._set_out(matcher)
        if self.books.read() and self.context.pop_above():
            self.note = Message("This assignment has been started afresh on another board.", "info")
        elif self.books.has_unreadable and not self.note.text:
            self.note = Message(_UNREADABLE, "bad")
        self._ask_whose()

    def show_sheet(self, sheet: Callable[[], Sheet] | None) -> None:
        self.sheet, self.note, self.books.undecided = sheet, Message(), False

    def onward(self, above: Screen) -> Sequence[Button]:
        kind, _, number = above.route.partition("/")
        if kind != "task" or not above.finished:
            return ()
        if not (left := self._left(self.books.mine.tries, but=int(number) - 1)):
            return [Button("lead-on", "Hand in", self._go_to_hand_in, main=True)]
        index = next((at for at in left if at >= int(number)), left[0])
        title = self.exercises[index].task.title
        return [Button("lead-on", f"Next: {title}", partial(self._go, index), main=True)]

    def panel(self) -> Panel:
        tries, count = self.books.mine.tries, len(self.exercises)
        left, work, tiles = self._left(tries), self.matcher.by_task(tries), []
        for index, one in enumerate(self.exercises):
            state, detail = one.standing(work[index])
            label, go = f"{index + 1}. {one.task.title}", partial(self._go, index)
            tiles.append(
                Tile(f"task/{index}", label, go, detail=detail, state=state, cards=self._emblems[index])
            )
        onward = Tile("continue", "Hand in", self._ask_name)
        if left:
            go, title = partial(self._go, left[0]), self.exercises[left[0]].task.title
            onward = Tile("continue", "Continue" if tries else "Start", go, detail=title)
        done = f"{count - len(left)} of {counted(count, 'task')} done"
        work_kept = Section("Your work", "list", self._work_tiles(), "It is kept in this browser.")
        overview = Overview(
            [Section("", "today", [onward]), Section("Tasks", "path", tiles, done), work_kept]
        )
        return Panel(
            "home",
            self.matcher.title,
            "Help is on. Your teacher will see where you used it." if self.help else "Help is off.",
            self.note,
            [],
            files="hand-in",
            overview=overview,
        )

    def _left(self, tries: Sequence[TaskLog], but: int | None = None) -> list[int]:
        work = self.matcher.by_task(tries)
        return [
            at for at, one in enumerate(self.exercises) if at != but and one.standing(work[at])[0] != "done"
        ]

    def _go(self, index: int) -> None:
        self.context.push(f"task/{index + 1}")

    def _go_to_hand_in(self) -> None:
        self.context.pop_above()
        self._ask_name()

    def _ask_whose(self) -> None:
        if self.books.undecided:
            self.sheet = self._whose_sheet

    def _work_tiles(self) -> list[Tile]:
        book, sent = self.books.mine, ""
        if book.about.name:
            later = "" if book.about.handed_in == book.size else ", with work done since"
            sent = f"Last downloaded as {book.about.name}{later}"
        tiles = [Tile("hand-in", "Hand in", self._ask_name, detail=sent or "Download your work as one file")]
        if book.keys:
            afresh = partial(self.show_sheet, self._afresh_sheet)
            tiles.append(
                Tile("afresh", "Start afresh", afresh, detail="For the next student on this computer")
            )
        if self.books.others:
            whose = partial(self.show_sheet, self._whose_sheet)
            tiles.append(Tile("whose", "Other work", whose, detail="Kept apart from yours, in this browser"))
        return tiles

    def _ask_name(self) -> None:
        self.show_sheet(self._name_sheet)

    def open(self, data: bytes) -> None:
        try:
            found = hand_in.loads(data)
            matcher = self.matcher.as_set(found.editions, found.tries, found.title)
            if not matcher.fits(found.editions, found.tries, found.title):
                raise hand_in.HandInError("It is for another assignment.")
        except hand_in.HandInError as error:
            self.note = Message(f"That file could not be opened. {error} Nothing was changed.", "bad")
            return
        if matcher is not self.matcher:
            self._set_out(matcher)
            self.books.read()
        self.books.open(found)
        self._ask_whose()
        self.note = Message("Opened the hand-in. Carry on, and then hand in again.", "good")

    def _whose_sheet(self) -> Sheet:
        mine, count, rows = self.books.mine, len(self.matcher.tasks), []
        for book in (mine, *self.books.others):
            buttons = [Button(f"choose/{book.id}", "Carry on with this", partial(self._choose, book))]
            if book is not mine and mine.tries and mine.takes(book.about.name):
                buttons.append(Button(f"join/{book.id}", "Mine too: join them", partial(self._join, book)))
            detail = f"{count - len(self._left(book.tries))} of {counted(count, 'task')} done"
            name = book.about.name or ("No name yet" if book.tries else "A new start")
            rows.append(Row(name, f"{detail}, on the board" if book is mine else detail, book.when, buttons))
        text = (
            "This browser has more than one set of work on this assignment, perhaps from another computer. "
            "Nothing is erased, whichever you choose."
        )
        return Sheet("Which work is yours?", text, rows)

    def _choose(self, book: Book) -> None:
        self.books.choose(book)
        self.show_sheet(None)

    def _join(self, book: Book) -> None:
        self.books.join(book)
        self.show_sheet(self._whose_sheet if self.books.others else None)
        self.note = Message("The two are now one piece of work.", "good")

    def _name_sheet(self, fault: str = "") -> Sheet:
        book = self.books.mine
        left = len(self._left(book.tries))
        state = f"You have {counted(left, 'task')} still to do." if left else "Every task is done."
        text = (
            f"{state} The file holds your name, moves, tries and any help used. You can hand in again later."
        )
        box = Field("name", "Your name", "Download", self._hand_in, book.about.name, fault, words=True)
        return Sheet("Hand in", text, [Row("Your name", "As your teacher knows it", 0, [], box)], _CANCEL)

    def _hand_in(self, typed: str) -> None:
        name = hand_in.clean_name(typed)
        if not any(map(str.isalnum, name)):
            self.sheet = partial(self._name_sheet, "Type your name first.")
            return
        work = self.books.sign(self.matcher.title, name)
        self.show_sheet(None)
        file = hand_in.file_name(work)
        self.context.download(file, hand_in.dumps(work))
        self.note = Message(f"Look for **{file}** in your downloads, and give it to your teacher.", "good")

    def _afresh_sheet(self) -> Sheet:
        book = self.books.mine
        whose = f"The work of {book.about.name}" if book.about.name else "The work so far"
        safe = book.about.name and book.about.handed_in == book.size
        detail = "It has been downloaded." if safe else "Some of it has not been handed in."
        buttons = [] if safe else [Button("hand-in-first", "Hand in first", self._ask_name)]
        row = Row(whose, detail, 0, [*buttons, Button("erase", "Erase it", self._start_afresh)])
        text = (
            "This erases the work on this assignment from this browser. "
            "Only a hand-in or a progress file can bring it back."
        )
        return Sheet("Start afresh?", text, [row], _CANCEL)

    def _start_afresh(self) -> None:
        self.books.start_afresh()
        self.show_sheet(None)
        self.note = Message("The assignment is ready for the next student.", "info")


def played(start: Game, events: Events) -> tuple[Game, bool]:
    """The game after these, and whether it was ever won. Raises ValueError if they cannot have happened."""
    game, won = start.copy(), False
    for kind, value in events:
        apply_event(game, kind, value)
        won = won or referee_of(game.rules).won(game.position)
    return game, won


class Exercise:
    def __init__(self, task: Task) -> None:
        self.task = task
        self._done: dict[Events, set[int]] = {}

    def standing(self, work: Sequence[Work]) -> tuple[State, str]:
        """Its mark and its words in the list."""
        content, logs = self.task.content, [one.events for one in work]
        self._done = {log: self._done[log] if log in self._done else self._parts_done(log) for log in logs}
        done = len(set().union(*self._done.values()))
        parts = len(content.steps) if isinstance(content, Lesson) else 1
        state: State = "done" if done == parts else "begun" if logs else "new"
        if not isinstance(content, Lesson):
            return state, "Game" if isinstance(content, Game) else "Puzzle"
        return state, (f"{done} of " if state == "begun" else "") + counted(parts, "step")

    @cached_property
    def lesson(self) -> Lesson:
        return lesson_of(self.task.content)

    def _parts_done(self, events: Events) -> set[int]:
        try:
            if isinstance(self.task.content, Game):
                return {0} if played(self.task.content, events)[1] else set()
            outcomes = results_of(self.lesson.steps, events)
        except ValueError:
            return set()
        return {index for index, outcome in enumerate(outcomes) if outcome.done}
