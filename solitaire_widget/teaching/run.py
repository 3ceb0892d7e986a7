"""One learner's way through a lesson's steps, which in a guided lesson are all parts of one game."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import pairwise

from ..core.moves import Move
from .attempt import Attempt, Shortcuts, set_moves, shared_length
from .step import Step, spec_of

# A learner who plays on after so many moves past the one asked for has chosen to play freely.
_STRAYED = 2


class LessonRun:
    """The step that the learner is on, their attempt at it, and the game to put on the table."""

    def __init__(self, steps: Sequence[Step], shortcuts: Shortcuts | None = None) -> None:
        self._shortcuts = shortcuts
        self.steps, self.index = steps, 0
        self.attempt = Attempt(steps[0], shortcuts=shortcuts)
        self.game = self.attempt.game
        self.done: set[int] = set()
        """The steps that the learner has completed."""
        self._explored: dict[int, Attempt] = {}

    @property
    def can_redo(self) -> bool:
        return bool(self.attempt.game.node.children)

    @property
    def can_retry(self) -> bool:
        return bool(self.attempt.game.moves) or self.attempt.state == "done"

    def turn_to(self, index: int) -> None:
        # Free play can be long, so it waits for the learner to come back.
        if self.attempt.spec.explore and self.game.moves:
            self._explored[self.index] = self.attempt
        waiting = self._explored.pop(index, None)
        self.attempt = waiting or Attempt(self.steps[index], self.attempt, shortcuts=self._shortcuts)
        self.index, self.game = index, self.attempt.game

    def start_again(self) -> None:
        self.turn_to(0)

    def play(self, move: Move | str) -> None:
        self.game.play(move)
        self.follow()

    def undo(self) -> None:
        self.attempt.undo()

    def redo(self) -> None:
        self.attempt.redo()

    def retry(self) -> None:
        self.attempt.retry()

    def follow(self) -> None:
        """Judge the position that `game` is now in."""
        self.attempt.follow()

    def tick(self) -> None:
        """Count the present step as done, if it is."""
        if self.attempt.state == "done":
            self.done.add(self.index)


def is_guided(steps: Sequence[Step]) -> bool:
    """Whether each step carries on from the last: first any that ask for set moves, then free play."""
    specs = [spec_of(step) for step in steps]
    free = [spec.explore for spec in specs]
    chained = all(spec.follows is before and spec.auto == before.auto for before, spec in pairwise(specs))
    return chained and free[-1] and free == sorted(free) and all(spec.is_played() for spec in specs)


@dataclass
class Stretch:
    """One step's part of a game, in moves from the deal."""

    start: int
    left: int
    """Where the learner last was, and so comes back to."""


@dataclass(eq=False)
class Playthrough:
    """One game through a guided lesson."""

    moves: list[str] = field(default_factory=list)
    """From the deal, with those that Redo would play."""
    at: int = 0
    """How many of them are on the table."""
    step: int = 0
    stretches: list[Stretch] = field(default_factory=lambda: [Stretch(0, 0)])
    """One for each step begun."""
    played: bool = False
    """Whether any move is the learner's own."""

    @property
    def looking_back(self) -> bool:
        """Whether the game has got further than the table shows."""
        return self.at < self.stretches[-1].left

    def come_back(self) -> None:
        self.step, self.at = len(self.stretches) - 1, self.stretches[-1].left


class GuidedRun(LessonRun):
    """Turning to a step only looks along the game. Playing differently there keeps both games."""

    def __init__(self, steps: Sequence[Step], shortcuts: Shortcuts | None = None) -> None:
        super().__init__(steps, shortcuts)
        self.game = steps[0].game
        self.now = Playthrough()
        self.others: list[Playthrough] = []
        """The learner's other games, the latest first."""
        self._attempt_key: object = None
        self._show()

    @property
    def can_redo(self) -> bool:
        return self.now.at < len(self.now.moves)

    @property
    def can_retry(self) -> bool:
        return super().can_retry or self.attempt.state == "missed"

    def turn_to(self, index: int) -> None:
        now = self.now
        if index >= len(now.stretches) and now.step + 1 < len(now.stretches):
            now.come_back()
        direction, length = (1 if index > now.step else -1), len(now.moves)
        while True:
            while index >= len(self.now.stretches):
                self._skip()
            self.now.step, self.now.at = index, self.now.stretches[index].left
            if self._fits():
                break
            index += direction
        self._show()
        if len(self.now.moves) > length:
            self.attempt.say("The moves before this step have been played for you.", "info")

    def start_again(self) -> None:
        self._put_aside(Playthrough())
        self._show()

    def take_up(self, game: Playthrough) -> None:
        """Carry on with a game, in place of the one on the table."""
        self.now = game
        set_moves(self.game, game.moves)  # So that `game.redo()` works too.
        self._show()

    def swap(self) -> None:
        """Change to the next of the learner's other games."""
        if self.now.played:
            self.others.append(self.now)
        self.take_up(self.others.pop(0))

    def come_back(self) -> None:
        self.now.come_back()
        self._show()

    def undo(self) -> None:
        self.game.undo()
        self.follow()

    def redo(self) -> None:
        self.game.play(self.now.moves[self.now.at])
        self.follow()

    def retry(self) -> None:
        if len(self.attempt.game.moves) == 1:
            self.undo()  # One wrong move is not a game to keep.
        self.attempt.retry()
        self.now.at = self.now.stretches[self.now.step].start
        self._show()
        # A step that began in a lost game is tried again from the last one that did not.
        while self.attempt.state == "missed" and self.now.step:
            self.now.step -= 1
            self.now.at = self.now.stretches[self.now.step].start
            self._show()

    def follow(self) -> None:
        moves = self.game.moves
        shared = shared_length(moves, self.now.moves[: self.now.at])
        while self.now.at > shared:
            self._back()
        for number, move in enumerate(moves[shared:], shared + 1):
            self._forward(move, wins=number == len(moves) and self.game.status == "won")
        self._judge()

    def tick(self) -> None:
        super().tick()
        if self.attempt.game.status == "won":
            self.done.update(range(len(self.steps)))

    def _back(self) -> None:
        now = self.now
        if (last := now.stretches[-1]).start < now.at == last.left:
            last.left -= 1
        now.at -= 1
        while now.at < now.stretches[now.step].start:
            now.step -= 1

    def _forward(self, move: Move, wins: bool) -> None:
        if self.now.moves[self.now.at : self.now.at + 1] != [move]:
            self._branch()
            self.now.moves[self.now.at :] = [move]
        now = self.now
        # The move belongs to the first step that still wants one, whether or not Next was pressed.
        while now.step + 1 < len(self.steps):
            if now.step + 1 == len(now.stretches):
                if not (wins or self._outgrown()):
                    break
                now.stretches.append(Stretch(now.at, now.at))
            elif now.stretches[now.step + 1].start > now.at:
                break
            now.step += 1
        now.at, now.played = now.at + 1, True
        now.stretches[-1].left = max(now.stretches[-1].left, now.at)

    def _outgrown(self) -> bool:
        """Whether the present step has nothing more to say about this game."""
        if not self._fits():
            return True
        self.tick()
        attempt = self.attempt
        strayed = attempt.state == "missed" and len(attempt.game.moves) >= _STRAYED
        return attempt.state == "done" or (strayed and not self.attempt.spec.explore)

    def _skip(self) -> None:
        """Begin the step after the last one begun. Free play of the learner's own is left as it stands."""
        self._branch()
        now = self.now
        theirs = now.played and spec_of(self.steps[now.step]).explore
        if self._fits() and self.attempt.state == "trying" and not theirs:
            moves = [*now.moves[: now.at], *self.attempt.way()]
            if now.moves[: len(moves)] != moves:
                now.moves = moves
            now.at = len(moves)
        now.stretches.append(Stretch(now.at, now.at))
        now.step += 1

    def _branch(self) -> None:
        """Make the table the game's furthest point, keeping as another game one that had got further."""
        if (old := self.now).looking_back:
            self._put_aside(deepcopy(old))
            old.come_back()
        now = self.now
        del now.stretches[now.step + 1 :]
        now.stretches[-1].left = now.at

    def _put_aside(self, new: Playthrough) -> None:
        if self.now.played:
            self.others.insert(0, self.now)
        self.now = new

    def _fits(self) -> bool:
        """False if the present step is about particular cards, which this game never came to."""
        self._judge()
        spec = self.attempt.spec
        return spec.explore or self._start == spec.position

    def _judge(self) -> None:
        now = self.now
        start = now.stretches[now.step].start
        if self._attempt_key != (key := (now.step, now.moves[:start])):
            game = self.steps[0].game
            set_moves(game, now.moves[:start])
            spec = spec_of(self.steps[now.step])
            # The step's replies and solution are tied to its own position.
            self._start = spec.position if spec.starts_at(game.position) else game.position
            self._attempt_key, self.index = key, now.step
            self.attempt = Attempt(self.steps[now.step], start=self._start, shortcuts=self._shortcuts)
        set_moves(self.attempt.game, now.moves[start : now.at])
        self.attempt.follow()

    def _show(self) -> None:
        self._judge()
        set_moves(self.game, self.now.moves[: self.now.at])
