"""A lesson, `lesson/NAME`: moving between its steps, and remembering which are done."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from ...core.cards import Card
from ...core.engine import referee_of
from ...core.moves import Move
from ...core.words import counted, shown
from ...course.lesson import Lesson, load_lesson
from ...teaching.events import Event, LoggedRun
from ...teaching.puzzles.prompt import PuzzleStep
from ...teaching.questions import Choose, LookOnly, Number
from ...teaching.run import GuidedRun
from ...teaching.step import spec_of, text_for, unaided_text
from ..render.known import known_cards
from ..session.panel import Button, Choice, Field, Message, Panel
from ..session.screen import Context, Link, Screen, Work
from ..storage.lessons import GuidedSaves, TickKeys

_UNREADABLE = "A game saved in this lesson could not be read. It has been left as it is."


def open_screen(context: Context, path: str, lesson: Lesson | None = None) -> Screen:
    try:
        lesson = lesson or load_lesson(path)
    except ValueError:
        if context.below:  # A player has no use for advice about Python.
            raise ValueError(f"There is no lesson called {shown(path)}.") from None
        raise
    return LessonScreen(context, lesson, path.strip().lower())


class LessonScreen(Screen):
    """Given `events`, even none, it carries on from those, and neither reads nor writes the browser's ticks.

    Whoever gave them keeps `logged.events`. Raises ValueError for events that cannot have happened.
    """

    back = "Lesson", "Back to the lesson"
    shareable = True

    def __init__(
        self,
        context: Context,
        lesson: Lesson,
        name: str = "",
        *,
        events: Iterable[Sequence[str]] | None = None,
        help: bool = True,
    ) -> None:
        self._lesson, self._tick_keys = lesson, TickKeys(lesson)
        self.logged = LoggedRun(lesson.steps, events)
        self._guided, self._run = self.logged.guided, self.logged.run
        self._name, self._stores, self._help = name, events is None, help
        if self.logged.events:
            self.logged.settle()
        self._fresh, self._acting, self._help_presses = True, False, 0
        super().__init__(context, self._run.game)
        guided = self._guided if self._stores else None
        self._saves = guided and GuidedSaves(guided, self._tick_keys, self.storage)

    @property
    def route(self) -> str:
        return f"lesson/{self._name}"

    @property
    def finished(self) -> bool:
        return self._run.index + 1 == len(self._lesson.steps)

    @property
    def card_by_card(self) -> bool:
        spec = self._run.attempt.spec
        return bool(spec.arrows) and not spec.explore

    def links(self) -> list[Link]:
        return [Link("This lesson", "It opens with the reader's own progress.", self._name and self.route)]

    def load(self) -> None:
        if not self._stores:
            return
        run, stored = self._run, self.storage
        run.done |= self._tick_keys.done(stored)
        # An old key's tick is written under today's, so that it outlasts the next edit too.
        self._keep_ticks(run.done)
        if self._fresh:
            self._jump(self._resume)
        elif self._saves:
            self._saves.read(resume=False)

    def tap(self, pile: str, card: Card | None) -> None:
        if event := self.logged.gesture("tap", pile, card):
            self._send(*event)

    def drop(self, card: Card, pile: str | None) -> None:
        if event := self.logged.gesture("drop", pile, card):
            self._send(*event)

    def play(self, move: Move) -> None:
        self._send("move", move)

    def panel(self) -> Panel:
        run, count, step = self._run, len(self._lesson.steps), self._lesson.steps[self._run.index]
        ticks = [index in run.done for index in range(count)]
        text = step.task if isinstance(step, PuzzleStep) else text_for(step, self.context.pointer)
        return Panel(
            "lesson",
            self._lesson.title,
            f"Step {run.index + 1} of {count}",
            self._note(),
            self._bar(),
            text=("" if self._help else unaided_text(step)) or text,
            known=known_cards(self.game) if isinstance(step, PuzzleStep) else (),
            tools=self._tools(),
            menu={
                "game": [Button("redo", "Redo", partial(self._send, "redo"), run.can_redo, "y", repeats=True)]
            },
            pickers=[Choice("steps", "Steps", run.index, count, self._turn_to, ticks)],
            banner="You won!" if self.game.status == "won" else "",
            asking=(still := run.attempt.spec.objective.still),
            pointing=(run.attempt.pointing or still) and run.attempt.state != "done",
        )

    def _note(self) -> Message:
        attempt, index, left = self._run.attempt, self._run.index, self._left()
        note = self.note if self.note.text else Message(attempt.message, attempt.tone)
        if (job := self.context.job) and job.showing:
            note = Message(job.doing)
        offers, box, goal = [], None, attempt.spec.objective
        if attempt.state != "done":
            if isinstance(goal, Choose):
                offers = [
                    Button(f"option-{index}-{number}", option, partial(self._send, "answer", option))
                    for number, option in enumerate(goal.options)
                ]
            elif isinstance(goal, Number):
                box = Field(f"answer-{index}", "Your answer", "Check", partial(self._send, "answer"))
            elif isinstance(goal, LookOnly):
                label = "Next step" if index + 1 < len(self._lesson.steps) else "Done"
                offers.append(Button("onward", label, self._go_on))
            free = spec_of(self._lesson.steps[index]).explore
            if free and (ending := referee_of(self.game.rules).finish(self.game.position, self.game.auto)):
                offers.append(Button("finish", "Finish", partial(self._finish, ending), main=True))
        elif index + 1 < len(self._lesson.steps):
            offers.append(Button("onward", "Next step", partial(self._turn_to, index + 1)))
        elif left:
            label = f"Go to step {left[0] + 1}, not done yet"
            offers.append(Button("again", label, partial(self._turn_to, left[0])))
        else:
            note = replace(note, text=f"{note.text}\n\n**That completes the lesson.**".lstrip())
            again = partial(self._leap, "again")
            offers.append(Button("again", "Start the lesson again", again))
        if self._guided and self._guided.now.looking_back:
            offers.append(Button("return", "Back to my game", partial(self._leap, "return")))
        return replace(note, arrows=attempt.arrows, highlights=attempt.highlights, offers=offers, field=box)

    def _bar(self) -> list[Button]:
        run, attempt, index = self._run, self._run.attempt, self._run.index
        done = attempt.state == "done" or isinstance(attempt.spec.objective, LookOnly)
        more, missed, label = (
            index + 1 < len(self._lesson.steps),
            attempt.state == "missed",
            attempt.help_label,
        )
        help = Button("help", label or "Help", self._ask_for_help, bool(label), "h", repeats=True)
        return [
            Button("back", "Back", partial(self._turn_to, index - 1), index > 0, "b"),
            Button("undo", "Undo", partial(self._send, "undo"), bool(self.game.moves), "z", repeats=True),
            Button("retry", "Retry", partial(self._send, "retry"), run.can_retry, "r", missed),
            *([help] if self._help else []),
            Button("next", "Next" if done else "Skip", self._go_on, more, "n", done and more),
        ]

    def _tools(self) -> list[Button]:
        if not (self._guided and self._guided.others):
            return []
        label = "My other game" if len(self._guided.others) == 1 else "Another of my games"
        return [Button("swap", label, partial(self._jump, partial(self._swap, self._guided)))]

    def _ask_for_help(self) -> None:
        if not ((job := self.context.job) and self._help_presses):
            self._fresh, self._help_presses = False, 1
            self._after(self._run.attempt.seeking_help(), "Looking for a way on…", self._give_help)
        elif not job.showing:  # A later press is only impatience, and must not give the answer away.
            self._help_presses += 1

    def _give_help(self) -> None:
        """Help is logged only once it is given, so a search that is stopped counts for nothing."""
        for _ in range(self._help_presses):
            self._send("help")

    def _swap(self, guided: GuidedRun) -> None:
        self.logged.take(Event("swap"))
        self._preface(f"This game has {counted(guided.now.stretches[-1].left, 'move')}.")

    def _resume(self) -> None:
        left = self._left()
        if self._saves and self._saves.read(resume=True):
            if self.game.status != "won":
                self._preface(f"Carrying on with your game, at step {self._run.index + 1}.")
        elif left and left[0]:
            self._run.turn_to(left[0])
            cards = " The cards have been set out for it." if self._guided else ""
            self._run.attempt.say(f"Carrying on from step {left[0] + 1}.{cards}", "info")
        if not left:
            self._preface("You have finished this lesson.")
        if self._saves and self._saves.unreadable:
            self._preface(_UNREADABLE)

    def _preface(self, words: str) -> None:
        """Say something before the step's own verdict, which may be a warning."""
        attempt = self._run.attempt
        attempt.say(f"{words} {attempt.message}".strip(), attempt.tone or "info")

    def _left(self) -> list[int]:
        return [index for index in range(len(self._lesson.steps)) if index not in self._run.done]

    def _go_on(self) -> None:
        run = self._run
        if isinstance(run.attempt.spec.objective, LookOnly):
            self._send("answer")
        if run.index + 1 < len(self._lesson.steps):
            self._turn_to(run.index + 1)

    def _turn_to(self, index: int) -> None:
        attempt, now = self._run.attempt, self._guided and self._guided.now
        turn = partial(self._leap, "step", str(index))
        if now and index >= len(now.stretches) and attempt.spec.explore and not now.played:
            self._after(attempt.seeking_help(), "Playing this step for you…", turn)
        else:
            turn()

    def _send(self, kind: str, value: str = "") -> None:
        self._do(partial(self.logged.take, Event(kind, value)))

    def _leap(self, kind: str, value: str = "") -> None:
        self._jump(partial(self.logged.take, Event(kind, value)))

    def _jump(self, action: Callable[[], object]) -> None:
        moves = self.game.moves
        self._do(action)
        self.jumped = self.game.moves != moves

    def _do(self, action: Callable[[], object]) -> None:
        run, before = self._run, set(self._run.done)
        self._acting, self.context.job, self._help_presses = True, None, 0
        try:
            action()
            if run.game is not self.game:
                self._show(run.game)
        finally:
            self._acting = False
        self._fresh = False
        self.note = Message(run.attempt.message, run.attempt.tone)
        run.tick()
        self._keep_ticks(run.done - before)
        if self._saves:
            self._saves.write()
        if not run.attempt.judged:
            self._after(run.attempt.judging(), "Checking your move…", partial(self._do, self.logged.settle))

    def _after(self, search: Work, doing: str, action: Callable[[], None]) -> None:
        """Make an action's search first, as a job, so that it finds the answer ready."""

        def work() -> Work:
            yield from search
            action()

        self.context.run(work(), doing, quiet=True)

    def _keep_ticks(self, steps: Iterable[int]) -> None:
        for key in (key for index in sorted(steps) for key in self._tick_keys.written[index]):
            if self._stores and key not in self.storage:
                self.storage.put(key)

    def _moved(self) -> None:
        if not self._acting:  # Python has moved in `board.game`.
            self._send("moves", " ".join(self.game.moves))
