"""Hint and Compare moves. Neither sees a hidden card, so neither is "the solver's help"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile
from typing import TYPE_CHECKING

from ....core.advice import Reason
from ....core.engine import engine_of
from ....core.game import Game
from ....core.moves import Move, is_routine, move_label
from ....core.tree import Node
from ....table.base import table_of
from ...session.panel import Button, Comparison, Message, RatedMove, Stroke
from ...session.screen import Job, Screen, Work

if TYPE_CHECKING:
    from ....coach.judge.analysis import Compared


class Hints:
    """`play_run` makes several moves as one step. `interrupt` stops whatever else the board is doing.

    `shown` is told of each line of moves that the player is shown.
    """

    def __init__(
        self,
        screen: Screen,
        play_run: Callable[[Sequence[Move]], None],
        interrupt: Callable[[], None],
        deal: Callable[[], None],
        shown: Callable[[Sequence[Move]], None],
    ) -> None:
        self._screen, self._shown = screen, shown
        self._play_run, self._interrupt, self._deal = play_run, interrupt, deal
        self._running: tuple[str, Job] | None = None

    def hint_button(self) -> list[Button]:
        game = self._screen.game
        useful = engine_of(game.rules).strategy and game.status != "won"
        return [Button("hint", "Hint", self._ask, not game.waiting, "h")] if useful else []

    def compare_button(self) -> list[Button]:
        game = self._screen.game
        engine, start = engine_of(game.rules), partial(self._start, "Comparing the moves…", self._compare)
        button = Button("compare", "Compare moves", start, game.status != "won" and not game.waiting, "m")
        return [button] if engine.strategy and engine.solver and not engine.strategy.all_luck else []

    def _ask(self) -> None:
        self._start("Looking for a move…", self._hint)

    def _start(self, doing: str, work: Callable[[], Work]) -> None:
        # An impatient second press must not begin the work again.
        if self._running != (doing, self._screen.context.job):
            self._interrupt()
            self._screen.note = Message()
            self._running = doing, self._screen.context.run(work(), doing, quiet=True)

    def _hint(self) -> Work:
        game = self._screen.game
        from ....coach.hint import suggesting

        plan, reason = yield from suggesting(game.seen)
        self._shown(plan)
        offers, step = [], one_step(plan, reason)
        if len(step) > 1 and all(map(is_routine, step)):
            offers.append(Button("run", run_label(step), partial(self._run, step, step != plan), main=True))
        elif len(step) > 1:
            offers.append(Button("run", f"Play these {len(step)} moves", partial(self._play_run, step)))
        if plan:
            offers += self.compare_button()
        else:
            offers.append(Button("again", "Deal again", self._deal))
        note = self.explained(plan, reason)
        self._screen.note = replace(note, offers=[*offers, *note.offers])

    def explained(self, plan: Sequence[Move], reason: Reason) -> Message:
        """A hint's reason, drawn on the table, with its lesson."""
        arrows = table_of(self._screen.game.rules).arrows(plan[0]) if plan else ()
        strokes = [Stroke(arrow, "reason") for arrow in reason.arrows if arrow not in arrows]
        return Message(reason.text, "info", arrows, reason.highlights, self._lesson(reason), strokes)

    def _run(self, run: Sequence[Move], leads_on: bool) -> None:
        self._play_run(run)
        if leads_on and not self._screen.game.waiting:
            self._ask()

    def _lesson(self, reason: Reason) -> list[Button]:
        if reason.tip is None:
            return []
        from ....course.lesson import load_lesson

        try:
            title = load_lesson(reason.tip).title
        except ValueError:  # A game may have tips before it has lessons.
            return []
        open_lesson = partial(self._screen.context.push, f"lesson/{reason.tip}")
        return [Button("lesson", f"Lesson: {title}", open_lesson, key="l")]

    def _compare(self) -> Work:
        from ....coach.judge.analysis import comparing

        compared = yield from comparing(self._screen.game.seen)
        for rating, _ in compared.rows:
            self._shown([rating.move])
        if compared.rows:
            self._show_row(compared, 0)
        else:
            self._screen.note = Message(compared.meaning, "info")

    def _show_row(self, compared: Compared, index: int) -> None:
        table, ratings = table_of(self._screen.game.rules), [rating for rating, _ in compared.rows]
        chosen, reason = compared.rows[index]
        strokes = [
            Stroke(arrow, rating.verdict, rating is chosen)
            for rating in ratings
            for arrow in table.arrows(rating.move)
        ]
        rows = [
            RatedMove(name[0].upper() + name[1:], one.verdict, one.wins, one.layouts)
            for name, one in zip(compared.names, ratings, strict=True)
        ]
        show, meaning, heading = partial(self._show_row, compared), compared.meaning, compared.heading
        close = Button("close", "Close", partial(setattr, self._screen, "note", Message()), key="escape")
        self._screen.note = Message(
            f"**{chosen.verdict.capitalize()}.** {reason.text}",
            "info",
            highlights=reason.highlights,
            offers=[*self._lesson(reason), close],
            strokes=strokes,
            comparison=Comparison(
                "compared",
                "Moves compared",
                index,
                len(rows),
                show,
                items=rows,
                meaning=meaning,
                heading=heading,
            ),
        )


def one_step(plan: Sequence[Move], reason: Reason) -> tuple[Move, ...]:
    """The moves of a hint that one press makes: a run of draws, the line that its reason tells, or one."""
    if len(run := tuple(takewhile(is_routine, plan))) > 1:
        return run
    return tuple(reason.line if len(reason.line) > 1 else plan[:1])


def run_label(run: Sequence[Move]) -> str:
    """Such as "Draw twice, redeal, draw 3 times"."""
    counts = [(move_label(move), len(list(same))) for move, same in groupby(run)]
    label = ", ".join(name + {1: "", 2: " twice"}.get(times, f" {times} times") for name, times in counts)
    return label[0].upper() + label[1:]


class Runs:
    """Runs of moves that were made as one step, and so are undone and redone as one."""

    def __init__(self) -> None:
        self._runs: list[list[Node]] = []

    def add(self, start: Node, end: Node) -> None:
        self._runs.append(end.path()[start.depth :])

    def played(self, node: Node) -> None:
        """A move made by itself breaks up any run that it is part of."""
        self._runs = [run for run in self._runs if node not in run[1:]]

    def undo(self, game: Game) -> bool:
        moves = next((len(run) - 1 for run in self._runs if run[-1] is game.node), 1)
        return all(game.undo() for _ in range(moves))

    def redo(self, game: Game) -> None:
        game.redo()
        for run in self._runs:
            if run[1] is game.node:
                game.goto(run[-1])
                return
