"""All that a learner does in a lesson, as one plain list, and what comes of it. It needs no board."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ..core.cards import Card, find_card
from ..core.engine import referee_of
from ..core.moves import Move, Refusal
from ..table.base import table_of
from .attempt import Shortcuts, set_moves
from .objectives import meaning_of
from .questions import Choose
from .run import GuidedRun, LessonRun, is_guided
from .step import Step


class Event(NamedTuple):
    """Two pieces of text. Students' files hold these, so a kind never changes its meaning.

    | Kind | Value |
    |---|---|
    | `move` | The move |
    | `tap`, `drop` | `card>pile`, either of which may be empty: pointing, or a try that was refused |
    | `answer` | The option, or what was typed. It is empty for going on from a step that only shows. |
    | `wrong` | An option that the question no longer has. It is empty if nobody knows which. |
    | `step` | The step turned to, from 0 |
    | `moves` | All the moves on the table, with spaces between, after Python has changed them |
    | `undo`, `redo`, `retry`, `help`, `again` | |
    | `return`, `swap` | In a guided game: Back to my game, and My other game |
    """

    kind: str
    value: str = ""


class OldEvent(Event):
    """One from before the lesson was edited. A replay passes over it if it can no longer happen."""


class Miss(NamedTuple):
    given: str
    """The wrong move, the card or pile tapped, or the answer."""
    position: Any
    """Where it was given: `spec_of(step).game(position)`."""


@dataclass
class StepResult:
    """How one step went."""

    done: bool = False
    tried: bool = False
    misses: list[Miss] = field(default_factory=list)
    """Not those of free play, which only a search would find."""
    helps: int = 0
    """Presses of Help."""
    shown: bool = False
    """Whether Help gave the answer, or a move."""
    retries: int = 0


# A class makes the same few moves, so one student's searches serve the next. By a lesson's first step.
_SEARCHES: WeakKeyDictionary[Step, dict[object, Any]] = WeakKeyDictionary()
_MOST_SEARCHES = 50_000


def results_of(steps: Sequence[Step], events: Iterable[Sequence[str]]) -> list[StepResult]:
    """How each step went. Raises ValueError, which names the event, if one could not have happened."""
    return LoggedRun(steps, events).results


class LoggedRun:
    """A `LessonRun` with its events. The board and a replay both go through `apply`, so they agree.

    Once a step is done, its result no longer changes.
    """

    def __init__(self, steps: Sequence[Step], events: Iterable[Sequence[str]] | None = None) -> None:
        self._shortcuts = shortcuts = Shortcuts(
            None if events is None else _SEARCHES.setdefault(steps[0], {})
        )
        if shortcuts.searches and len(shortcuts.searches) > _MOST_SEARCHES:
            shortcuts.searches.clear()
        self.guided = GuidedRun(steps, shortcuts) if is_guided(steps) else None
        self.run = self.guided or LessonRun(steps, shortcuts)
        self.events: list[Event] = []
        self.results = [StepResult() for _ in steps]
        for number, event in enumerate(events or (), 1):
            shortcuts.put_off = True
            try:
                if not (
                    isinstance(event, list | tuple) and [isinstance(x, str) for x in event] == [True] * 2
                ):
                    raise ValueError("It is not a kind and a value.")
                self.apply(Event(*event))
            except ValueError as error:
                if not isinstance(event, OldEvent):
                    raise ValueError(f"Event {number} cannot have happened. {error}") from None
        shortcuts.put_off = False

    def settle(self) -> None:
        """Give the verdict on free play that a replay has put off."""
        self._shortcuts.put_off = False
        if self.run.attempt.spec.explore:
            self.run.attempt.follow()

    def take(self, event: Event) -> None:
        """`apply`, for a board. The verdict on a free move waits for `settle`, or for the next event."""
        if event.kind != "move" and not self.run.attempt.judged:
            self.settle()
        self._shortcuts.put_off = event.kind == "move"
        self.apply(event)
        self._shortcuts.put_off = False

    def gesture(self, kind: str, pile: str | None, card: Card | None) -> Event | None:
        """The event for a `tap` or a `drop`. None if it does nothing."""
        if not self._points(kind):
            if (meaning := meaning_of(self.run.game, kind == "drop", pile, card)) is None:
                return None
            if isinstance(meaning, Move):
                return Event("move", meaning)
        return Event(kind, f"{card or ''}>{pile or ''}")

    def apply(self, event: Event) -> None:
        """Raises ValueError if no board could have sent it."""
        run, (kind, value) = self.run, event
        if self._shortcuts.put_off and kind in ("retry", "step"):
            self.settle()  # Where these lead depends on whether the game is lost.
        before, was, result = run.attempt, run.attempt.state, self.results[run.index]
        if not result.done and was != "done":
            result.retries += kind == "retry"
            result.helps += kind == "help"
        miss = self._act(event)
        attempt = run.attempt
        if kind == "move":
            # In a guided game, the move may have begun the next step.
            result, node = self.results[run.index], attempt.game.node
            fresh = attempt is not before or was == "trying"
            if fresh and attempt.tone == "bad" and node.parent and not attempt.spec.explore:
                miss = Miss(str(node.move), node.parent.position)
        if not result.done:
            result.tried |= kind in ("move", "moves", "tap", "drop", "answer", "wrong", "help")
            result.shown |= kind == "help" and attempt.shown
            result.misses += [miss] if miss else []
        run.tick()
        for index in run.done:
            self.results[index].done = True
        self.events.append(Event(kind, str(value)))

    def _act(self, event: Event) -> Miss | None:
        run, guided, attempt, (kind, value) = self.run, self.guided, self.run.attempt, event
        plain = {"undo": run.undo, "retry": run.retry, "help": attempt.help, "again": run.start_again}
        if kind in plain:
            plain[kind]()
        elif kind == "move":
            run.play(value)
        elif kind in ("tap", "drop"):
            return self._touch(kind, value)
        elif kind == "answer":
            return Miss(value.strip(), attempt.game.position) if attempt.answer(value) is False else None
        elif kind == "wrong" and isinstance(attempt.spec.objective, Choose):
            if attempt.state != "done":
                attempt.say("Your last answer was not right. Try again.", "bad")
                return Miss(value, attempt.game.position)
        elif kind == "moves":
            set_moves(run.game, value.split())
            run.follow()
        elif kind == "step" and value.isdecimal() and int(value) < len(self.results):
            run.turn_to(int(value))
        elif kind == "redo" and run.can_redo:
            run.redo()
        elif kind == "return" and guided:
            guided.come_back()
        elif kind == "swap" and guided and guided.others:
            guided.swap()
        else:
            raise ValueError(f"The lesson offers no {f'{kind} {value}'.strip()[:40]!r} there.")
        return None

    def _touch(self, kind: str, value: str) -> Miss | None:
        attempt, rules = self.run.attempt, self.run.game.rules
        code, _, pile = value.partition(">")
        card = find_card(code) if code else None
        known_card = card in referee_of(rules).deck if code or kind == "drop" else True
        known_pile = pile in table_of(rules).areas["table"] if pile or kind == "tap" else True
        if not (known_card and known_pile):
            raise ValueError(f"{value[:40]!r} is not on the table.")
        if self._points(kind):
            attempt.point(pile, card)
            if attempt.pointing and attempt.state != "done":
                return Miss(code or pile, attempt.game.position)
        elif isinstance(meaning := meaning_of(self.run.game, kind == "drop", pile or None, card), Refusal):
            attempt.refuse(meaning)
        else:
            raise ValueError(f"The rules do not refuse {value[:40]!r}.")
        return None

    def _points(self, kind: str) -> bool:
        attempt = self.run.attempt
        return attempt.state != "done" and (
            attempt.spec.objective.still or (attempt.pointing and kind == "tap")
        )
