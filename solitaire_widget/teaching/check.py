"""Checking that every step of a lesson can be done."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..core.tree import Node
from ..core.words import counted
from ..table.base import table_of
from .goal import Point, Refused
from .in_view import place_words, shows
from .step import Step

# A teacher can wait a few seconds; a learner's Help cannot.
_EFFORT = 100


@dataclass(frozen=True, repr=False)
class Report:
    """What `Lesson.check` found. It is true when there are no problems."""

    problems: tuple[str, ...]
    _text: str

    def __bool__(self) -> bool:
        return not self.problems

    def __repr__(self) -> str:
        return self._text


class _Fault(Exception):
    """What is wrong with a step."""


def check(title: str, steps: Sequence[Step]) -> Report:
    lines, problems = [], []
    for number, step in enumerate(steps, 1):
        try:
            lines.append(f"✓ Step {number}: {_way_through(step)}")
        except _Fault as fault:
            problems.append(f"Step {number} {fault}")
            lines.append(f"✗ {problems[-1]}")
    verdict = counted(len(problems), "problem") if problems else "every step can be completed"
    return Report(tuple(problems), "\n".join([f"{title}: {verdict}.", *lines]))


def _way_through(step: Step) -> str:
    game, goal = step._game(), step._goal
    if isinstance(goal, Point):
        places = [place for place in table_of(game.rules).parse_places(goal._places) if shows(game, place)]
        if not places:
            raise _Fault("cannot be completed: the card to tap is not in view.")
        return f"tap {place_words(game, places[0])}"
    if isinstance(goal, Refused):
        if refusal := goal._refusal(game):
            return f"try {goal._gesture}. {refusal}"
        raise _Fault(f"cannot be completed: {goal._gesture} is allowed here, or its cards are not in view.")
    finder, patient = step._finder(game), step._finder(game, _EFFORT)
    if finder is None or patient is None:
        if moves := game.legal_moves():
            return f"{moves[0]}, then undo"
        raise _Fault("cannot be completed: there is no move to undo.")

    root = game.root
    if finder.reached(root):
        raise _Fault(f"is already complete: {goal} holds before any move.")
    in_time = f" within {counted(step._within, 'move')}" if step._within else ""
    if step._solution and not finder.learn(root, step._solution):
        raise _Fault(f"has a solution that does not reach {goal}{in_time}.")
    for node in _answered(step):
        if finder.reached(node):
            raise _Fault(f"has a reply to {node.move} that is never shown: that move reaches the goal.")
    if line := finder.way(root).line:
        if step._explore and finder.lost(step._end().node):
            raise _Fault("has a solution that loses the game, which explore=True counts as a miss.")
        return ", ".join(line)
    way = patient.way(root)
    if way.line:
        raise _Fault(f"is too long for Help to work out. Add solution={', '.join(way.line)!r}.")
    if way.certain:
        and_win = " and leaves the game winnable" if step._explore else ""
        raise _Fault(f"cannot be completed: no play reaches {goal}{in_time}{and_win}.")
    raise _Fault(f"may be impossible: no way to {goal} was found. If you know one, give it as solution=.")


def _answered(step: Step) -> Iterator[Node]:
    """The position after each move that has a reply."""
    for cue in step._replies:
        if not isinstance(cue, str):
            game = step._game(cue[0])
            game.play(cue[1])
            yield game.node
