"""A student's work on one task, played again on the teacher's own cards."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable, Sequence, Set
from itertools import takewhile

from ..coach.solve import outcome_of
from ..core.cards import find_card
from ..core.engine import engine_of, referee_of
from ..core.game import Game, history_of
from ..core.moves import move_label
from ..core.tree import Node
from ..core.words import listed, shown
from ..core.work import run_to_end
from ..course.lesson import Lesson, lesson_of
from ..table.base import table_of
from ..teaching.attempt import shared_length
from ..teaching.events import Event, LoggedRun, Miss, StepResult
from ..teaching.puzzles.puzzle import Puzzle, details_of
from ..teaching.questions import Answer, Choose
from ..teaching.spec import StepSpec
from ..teaching.step import spec_of
from ..teaching.visible import place_words
from .hand_in import Events
from .marks import Mark, StepPosition, WrongAnswer
from .matching import Work
from .names import printable

_NODES, _NODES_FOR_A_FINISH = 1_000, 20_000
# A wrong turn says more about who did the work than a move does.
_SLIP_WEIGHT = 4


class TooSlow(Exception):
    """The file has had its share of time."""


class Replayer:
    """Marks one task for a whole class, and remembers what may serve the next student."""

    def __init__(self, index: int, content: Lesson | Puzzle | Game) -> None:
        self._index = index
        self._content = content if isinstance(content, Game) else lesson_of(content)
        self._steps = len(content.steps) if isinstance(content, Lesson) else 1
        # In any other free play, finding the losing move takes a review.
        self._finish = isinstance(content, Puzzle) and details_of(content).kind == "finish"
        self._marks: dict[tuple[tuple[Events, ...], frozenset[int]], Mark] = {}
        self._lost: dict[Hashable, bool] = {}

    def mark(self, work: Sequence[Work], deadline: float) -> Mark:
        """There is a try for each way that the work went. Raises TooSlow once CPU time is past `deadline`."""
        logs = tuple(dict.fromkeys(one.events for one in work))
        unknown = frozenset[int]().union(*(one.unknown for one in work))
        if not work:
            return Mark(self._steps)
        if (logs, unknown) not in self._marks:
            try:
                if isinstance(self._content, Game):
                    mark = self._mark_game(self._content, logs, deadline)
                else:
                    mark = self._mark_lesson(self._content, logs, unknown, deadline)
            except TooSlow:
                raise
            except Exception as error:  # A teacher's own goal may fail on what one student did.
                cause = str(error) if isinstance(error, ValueError) else f"Marking it raised {error!r}."
                mark = Mark(self._steps, "does not replay", note=printable(cause)[:300])
            self._marks[logs, unknown] = mark
        return self._marks[logs, unknown]

    def _mark_lesson(
        self, lesson: Lesson, logs: Sequence[Events], unknown: Set[int], deadline: float
    ) -> Mark:
        def losing(game: Game) -> Miss | None:
            return self._losing_move(game, deadline) if self._finish else None

        replays = [_WatchedRun(lesson, log, deadline, losing) for log in logs]
        mark, steps, stuck = Mark(self._steps), [], []
        for step, spec in enumerate(map(spec_of, lesson.steps)):
            # Logs share their beginning, so each step is taken from one: the latest, of equals.
            best = max(reversed(replays), key=lambda one: _progress(one.results[step]))
            steps.append(result := best.results[step])
            if step in best.games:
                mark.games[step] = best.games[step]
            mark.met |= {StepPosition(self._index, step, position) for position in best.met[step]}
            for miss in result.misses:
                if (spot := StepPosition(self._index, step, miss.position)) not in mark.slips:
                    mark.slips[spot] = _slip(spec, miss)
            # A guided game goes on past a step that was missed.
            if not result.done and step in best.games and not (best.guided and step != best.run.index):
                game = best.games[step]
                if self._is_lost(game, game.node, deadline) if spec.explore else step in best.astray:
                    stuck.append(step)
        mark.met.update(mark.slips)
        mark.own = _SLIP_WEIGHT * len(mark.slips)
        mark.steps_done, mark.help = sum(one.done for one in steps), sum(one.helps for one in steps)
        if any(one.tried or one.done for one in steps):
            # A miss leads to another try, unless it is where the student gave up.
            mark.tries = 1 + sum(max(len(one.misses) - (not one.done), one.retries) for one in steps)
            mark.result = "done" if mark.steps_done == len(steps) else "stuck" if stuck else "begun"
            mark.note = _steps(stuck[:1]) if stuck and len(steps) > 1 else ""
        if mark.result == "done" and all(one.skipped for one in replays if one.results[-1].done):
            mark.played_for, mark.note = True, "Skip played some of the moves"
        elif mark.result == "done" and (given := [at for at, one in enumerate(steps) if one.shown]):
            mark.note = "was shown the answer" + (f" at {_steps(given)}" if len(steps) > 1 else "")
        if unsure := [step for step in sorted(unknown) if not steps[step].done]:
            mark.result = "unknown"
            mark.note = f"this older hand-in does not say which option was pressed at {_steps(unsure)}"
        return mark

    def _mark_game(self, start: Game, logs: Sequence[Events], deadline: float) -> Mark:
        """After a win, events must still be legal, but count for nothing."""
        mark, game, won = Mark(1), start.copy(), referee_of(start.rules).won
        last, solvers = game.root, set()
        for at, log in enumerate(logs):
            game.goto(game.root)
            taken_over = False
            fresh, counted = True, max((shared_length(log, other) for other in logs[:at]), default=0)
            for number, (kind, value) in enumerate(log, 1):
                _keep_to(deadline)
                try:
                    apply_event(game, kind, value)
                except ValueError as error:
                    raise ValueError(f"Event {number} cannot have happened. {error}") from None
                # The log does not say where Play it for me was stopped.
                taken_over = taken_over or (kind, value) == ("help", "line")
                if kind == "move" and (taken_over or (number > 1 and log[number - 2][0] == "help")):
                    history_of(game).assisted.add(game.node)
                if not mark.steps_done and number > counted:
                    if kind == "move":
                        last, mark.steps_done = game.node, int(won(game.position))
                        mark.tries += fresh
                        if number > 1 and log[number - 2] == ("help", "line"):
                            solvers.add(last)
                    mark.help += kind == "help"
                fresh = kind == "retry" or (fresh and kind != "move")
        mark.result, notes = "done" if mark.steps_done else "begun", []
        # It is where they stand now that counts, and not what they have undone or restarted.
        if not mark.steps_done and self._is_lost(game, game.node, deadline):
            mark.result = "stuck"
            notes.append("no moves left" if game.status == "stuck" else "no win is left")
        mark.played_for = bool(mark.steps_done) and not solvers.isdisjoint(last.path())
        if solvers:
            notes.append("won by Play it for me" if mark.played_for else "used Play it for me")
        game.promote(last)
        game.goto(last)
        mark.games[0], mark.note = game, ", ".join(notes)
        # Two students who follow the hints play alike.
        mark.own = 0 if mark.help else last.depth
        return mark

    def _is_lost(self, game: Game, node: Node, deadline: float) -> bool:
        """Whether a short search proves it, or the game has no move left."""
        if node.position not in self._lost:
            _keep_to(deadline)
            nodes = _NODES_FOR_A_FINISH if self._finish else _NODES
            outcome = run_to_end(outcome_of(engine_of(game.rules), node.position, game.auto, nodes))
            stuck = outcome == "unknown" and node is game.node and game.status == "stuck"
            self._lost[node.position] = outcome == "loss" or stuck
        return self._lost[node.position]

    def _losing_move(self, game: Game, deadline: float) -> Miss | None:
        path = reversed(game.node.path()[1:])
        *_, node = game.root, *takewhile(lambda node: self._is_lost(game, node, deadline), path)
        return Miss(str(node.move), node.parent.position) if node.parent else None


class _WatchedRun(LoggedRun):
    """A replayed lesson that also keeps each step's game, and the positions at which the student acted."""

    def __init__(
        self, lesson: Lesson, events: Events, deadline: float, losing: Callable[[Game], Miss | None]
    ) -> None:
        self._deadline, self._losing, self._advancing = deadline, losing, False
        self.games: dict[int, Game] = {}
        self.met: list[set[Hashable]] = [set() for _ in lesson.steps]
        self.astray: set[int] = set()
        """The steps at which no good move has followed a miss."""
        self.skipped = False
        """Whether turning a guided game's step played moves, before it was won."""
        super().__init__(lesson.steps, events)
        self._look_back()

    def apply(self, event: Event) -> None:
        _keep_to(self._deadline)
        if event.kind in ("undo", "retry"):
            self._look_back()
        position, done = self.run.game.position, set(self.run.done)
        misses = [len(one.misses) for one in self.results]
        moves = len(self.guided.now.moves) if self.guided else 0
        super().apply(event)
        index = self.run.index
        if self.guided and len(done) < len(self.results):
            self.skipped |= event.kind == "step" and len(self.guided.now.moves) > moves
            self.skipped &= event.kind != "again"
        if event.kind in ("move", "moves", "tap", "drop", "answer", "wrong") and index not in done:
            self.games[index] = self.run.game
            self.met[index].add(position)
            self._advancing |= event.kind in ("move", "moves")
            if len(self.results[index].misses) > misses[index] or self.run.attempt.state == "missed":
                self.astray.add(index)
            elif event.kind == "move":
                self.astray.discard(index)

    def _look_back(self) -> None:
        result = self.results[self.run.index]
        if self._advancing and not result.done and (miss := self._losing(self.run.game)):
            result.misses.append(miss)
        self._advancing = False


def _steps(indexes: Sequence[int]) -> str:
    return f"step{'s' * (len(indexes) > 1)} {listed(str(index + 1) for index in indexes)}"


def apply_event(game: Game, kind: str, value: str) -> None:
    """One event of a game that is set as a task. Raises ValueError if it cannot have happened."""
    if kind == "move":
        game.play(value)
    elif kind == "retry":
        game.restart()
    elif not (kind == "help" or (kind == "undo" and game.undo())):
        raise ValueError(f"The game offers no {shown(kind)} there.")


def _keep_to(deadline: float) -> None:
    if time.process_time() > deadline:
        raise TooSlow


def _progress(result: StepResult) -> tuple[bool, bool, int]:
    return result.done, result.tried, len(result.misses) + result.helps + result.retries


def _slip(spec: StepSpec, miss: Miss) -> WrongAnswer:
    given, table = miss.given, table_of(spec.rules)
    if isinstance(spec.objective, Answer):
        # An option is the teacher's own words. What a student typed can be of any length.
        return WrongAnswer(
            printable(given if isinstance(spec.objective, Choose) else given[:80]) or "unknown"
        )
    if spec.objective.pointing and (find_card(given) or given in table.areas["table"]):
        return WrongAnswer(f"a tap on {place_words(spec.game(miss.position), given)}", highlights=(given,))
    move = referee_of(spec.rules).parse(miss.position, given)
    if len(places := table.gesture(move)) == 1:
        return WrongAnswer(move_label(move), highlights=places)
    return WrongAnswer(move_label(move), table.arrows(move))
