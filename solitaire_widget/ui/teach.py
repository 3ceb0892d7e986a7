"""A lesson on the board: moving between its steps, and remembering which are done."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from ..core.cards import Card
from ..core.moves import Move, Refusal
from ..teaching.attempt import Attempt
from ..teaching.lesson import Lesson
from .controller import Controller
from .panel import Button, Choice, Note, Panel
from .progress import Progress


class Teach(Controller):
    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._progress = lesson, Progress(lesson)
        self._index = 0
        self._attempt_now = Attempt(lesson, 0)
        self._done: set[int] = set()
        self._fresh, self._acting = True, False
        super().__init__(self._attempt_now.game)

    def record(self) -> str:
        return ""

    def wanted(self) -> list[str]:
        return self._progress.wanted

    def greet(self, stored: Mapping[str, str]) -> None:
        steps = range(len(self._lesson.steps))
        self._done |= self._progress.done(stored)
        self.marks += [key for index in self._done for key in self._progress.keys(index) if key not in stored]
        left = [index for index in steps if index not in self._done]
        if self._fresh and left and left[0]:
            self._turn_to(left[0])
            self.note = Note(f"Carrying on from step {left[0] + 1}.", "info")
        self._fresh = False

    def tap(self, pile: str, card: Card | None) -> None:
        if self._pointing():
            self._do(partial(self._attempt_now.point, pile, card))
        else:
            super().tap(pile, card)

    def play(self, move: Move) -> None:
        self._do(partial(self._attempt_now.play, move))

    def refuse(self, move: Move | None, refusal: Refusal) -> None:
        self._do(partial(self._attempt_now.refuse, move, refusal))

    def panel(self) -> Panel:
        attempt, index, count = self._attempt_now, self._index, len(self._lesson.steps)
        node, done = self.game._node, attempt.state == "done"
        note = self.note if self.note.text else Note(attempt.message, attempt.tone)
        note = replace(note, arrows=attempt.arrows, highlights=attempt.highlights)
        left = [step for step in range(count) if step not in self._done]
        last = index + 1 == count
        if done and not last:
            note = replace(note, offers=[Button("onward", "Next step", partial(self._turn_to, index + 1))])
        elif done:
            step = left[0] if left else 0
            label = f"Go to step {step + 1}, not done yet" if left else "Start the lesson again"
            ending = "" if left else "\n\n**That completes the lesson.**"
            note = replace(
                note, text=note.text + ending, offers=[Button("again", label, partial(self._turn_to, step))]
            )
        ending_moves = None if done else self.game._engine.finish(self.game.position, self.game.auto)
        if ending_moves and self._lesson.steps[index]._explore:
            note = replace(
                note, offers=[Button("finish", "Finish", partial(self._finish, ending_moves), main=True)]
            )
        moved = node.parent is not None
        bar = [
            Button("back", "Back", partial(self._turn_to, index - 1), index > 0, "b"),
            Button("undo", "Undo", partial(self._do, attempt.undo), moved, "z"),
            Button("redo", "Redo", partial(self._do, attempt.redo), bool(node.children), "y"),
            Button(
                "retry",
                "Retry",
                partial(self._do, attempt.retry),
                moved or done,
                "r",
                attempt.state == "missed",
            ),
            Button(
                "help",
                attempt.help_label or "Help",
                partial(self._do, attempt.help),
                bool(attempt.help_label),
                "h",
            ),
            Button(
                "next",
                "Next" if done else "Skip",
                partial(self._turn_to, index + 1),
                not last,
                "n",
                done and not last,
            ),
        ]
        steps = Choice(
            "steps", "Steps", index, count, self._turn_to, [step in self._done for step in range(count)]
        )
        return Panel(
            "lesson",
            self._lesson.title,
            f"Step {index + 1} of {count}",
            note,
            bar,
            text=attempt.text,
            pickers=[steps],
            banner="You won!" if self.game._engine.won(node.position) else "",
            pointing=self._pointing(),
        )

    def _pointing(self) -> bool:
        return self._attempt_now.pointing and self._attempt_now.state != "done"

    def _turn_to(self, index: int) -> None:
        self._attempt_now = Attempt(self._lesson, index, self._attempt_now)
        self._index = index
        self._do(partial(self._show, self._attempt_now.game))

    def _do(self, action: Callable[[], object]) -> None:
        self._acting = True
        try:
            action()
        finally:
            self._acting = False
        self._fresh = False
        self.note = Note(self._attempt_now.message, self._attempt_now.tone)
        if self._attempt_now.state == "done" and self._index not in self._done:
            self._done.add(self._index)
            self.marks += self._progress.keys(self._index)

    def _moved(self) -> None:
        if not self._acting:  # Python has moved in `board.game`.
            self._do(self._attempt_now.follow)
