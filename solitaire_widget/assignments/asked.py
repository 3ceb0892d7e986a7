"""What a lesson asked when a student answered it, so that the answers outlast the teacher's edits."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..core.game import Game
from ..course.lesson import Lesson
from ..records.files import digest
from ..teaching.events import Event, OldEvent
from ..teaching.questions import Choose, Number
from ..teaching.step import Step, spec_of
from .assignment import position_text
from .hand_in import ASKED, Events

_MOST_OPTIONS = 200


class AskedStep(NamedTuple):
    """One step, of any kind. Hand-ins hold these, so the digests never change."""

    cards: str
    """A digest of its cards, and of whether it is answered by an option, a number or on the table."""
    words: str
    """A digest of its id, or else of its text."""
    key: str
    """A digest of what is right."""
    options: tuple[str, ...] = ()
    """One is empty if only version 1 of the hand-in tells of it."""
    right: tuple[int, ...] = ()


class AskedLesson(NamedTuple):
    """The value of an `asked` event: the lesson that the events after it were answers to."""

    title: str
    questions: tuple[AskedStep, ...]
    step: int = 0
    """The one that was on the board."""

    def event(self) -> tuple[str, str]:
        return ASKED, json.dumps(self, ensure_ascii=False, separators=(",", ":"))


def asked_by(lesson: Lesson) -> AskedLesson:
    return AskedLesson(lesson.title, tuple(map(_question, lesson.steps)))


@lru_cache(maxsize=256)
def asked_in(value: str) -> AskedLesson | None:
    """None if the event is damaged."""
    try:
        title, found, step = json.loads(value)
        questions = tuple(
            AskedStep(c, w, k, tuple(options), tuple(right)) for c, w, k, options, right in found
        )
    except (ValueError, TypeError, RecursionError):
        return None
    texts = [title, *(text for one in questions for text in (*one[:3], *one.options))]
    numbers = [step, *(number for one in questions for number in one.right)]
    sound = set(map(type, texts)) == {str} and set(map(type, numbers)) == {int}
    small = all(len(one.options) <= _MOST_OPTIONS for one in questions)
    return AskedLesson(title, questions, step) if sound and small else None


def last_asked(log: Events) -> AskedLesson | None:
    return next((asked_in(value) for kind, value in reversed(log) if kind == ASKED), None)


def paired(old: Sequence[AskedStep], new: Sequence[AskedStep]) -> dict[int, int]:
    """Where each old step is now. One whose words and key have both changed is another question."""
    tests: list[Callable[[AskedStep, AskedStep], bool]] = [
        lambda a, b: a.words == b.words and _same_key(a, b),
        lambda a, b: a.words == b.words,
        _same_key,
    ]
    pairs: dict[int, int] = {}
    free = dict(enumerate(new))
    for same in tests:
        for was, one in enumerate(old):
            alike = (now for now, other in free.items() if one.cards == other.cards and same(one, other))
            if was not in pairs and (now := next(alike, None)) is not None:
                pairs[was] = now
                del free[now]
    return pairs


def answers_to(present: AskedLesson, log: Events, guided: bool) -> tuple[Events, frozenset[int]]:
    """A log as the lesson now replays it, and the steps at which it cannot say what was pressed."""
    editions = [asked_in(value) for kind, value in log if kind == ASKED]
    edited = any(one and one.questions != present.questions for one in editions)
    make = OldEvent if edited else Event
    events: list[Event] = []
    unknown: set[int] = set()
    then, pairs, was, shown = present, dict(enumerate(range(len(present.questions)))), 0, 0
    for kind, value in log:
        if kind == ASKED and (asked := asked_in(value)):
            then, pairs, was = asked, paired(asked.questions, present.questions), asked.step
            # A guided game also turns its own steps, so its moves are all replayed as they are.
            if not guided and pairs.get(was, shown) != shown:
                events.append(make("step", str(shown := pairs[was])))
        elif kind == "again" or (kind == "step" and _number(value) < len(then.questions)):
            was = _number(value) if kind == "step" else 0
            if kind == "again" and (guided or pairs.get(0) == 0):
                events.append(make(kind, value))
            elif was in pairs:
                events.append(make("step", str(pairs[was])))
            shown = pairs.get(was, shown)
        elif guided or (was in pairs and not (kind in ("answer", "option") and then.questions[was].options)):
            events.append(make(kind, value))
        elif was in pairs:
            if answer := _answer(then.questions[was], present.questions[shown], kind, value):
                events.append(make(*answer))
            else:
                unknown.add(shown)
    return tuple(events), frozenset(unknown)


def cards_digest(game: Game, answered_by: str) -> str:
    """`answered_by` is "choose", "number", or empty for the table."""
    return digest(f"{answered_by} {position_text(game)}".lstrip())


def _question(step: Step) -> AskedStep:
    goal, game, words = spec_of(step).objective, step.game, digest(step.id or step.text)
    if isinstance(goal, Choose):
        right = tuple(map(goal.options.index, goal.right))
        key = digest("\n".join(sorted(goal.right)))
        return AskedStep(cards_digest(game, "choose"), words, key, goal.options, right)
    return AskedStep(
        cards_digest(game, "number" if isinstance(goal, Number) else ""), words, digest(goal.name)
    )


def _same_key(old: AskedStep, new: AskedStep) -> bool:
    if old.key == new.key:
        return True
    places = _places(old, new)
    return bool(new.right) and {places.get(number) for number in old.right} == set(new.right)


def _places(old: AskedStep, new: AskedStep) -> dict[int, int]:
    """Where each old option is now. One with new words is known by its place, unless its numbers differ."""
    places = {was: new.options.index(text) for was, text in enumerate(old.options) if text in new.options}
    gone = [was for was in range(len(old.options)) if was not in places]
    come = [now for now in range(len(new.options)) if now not in places.values()]
    if gone == come or len(gone) == len(come) == 1:
        for was, now in zip(gone, come, strict=True):
            before, after = (re.findall(r"\d+", text) for text in (old.options[was], new.options[now]))
            if before == after or not (before and after):
                places[was] = now
    return places


def _answer(old: AskedStep, new: AskedStep, kind: str, value: str) -> tuple[str, str] | None:
    """The event for an option that was pressed. None if nothing says whether it is right."""
    if kind == "option":
        was = _number(value)
    else:
        was = old.options.index(value) if value in old.options else len(old.options)
    if was >= len(old.options) or not new.right:
        return kind, value  # For the replay to judge.
    if not (text := old.options[was]):
        if old.key != new.key:
            return None
        return ("answer", new.options[new.right[0]]) if was in old.right else ("wrong", "")
    now = _places(old, new).get(was)
    if now is not None and (now in new.right or text == new.options[now]):
        return "answer", new.options[now]
    return "wrong", text


def _number(value: str) -> int:
    """Past the end of any list, if it is none."""
    return int(value) if re.fullmatch("[0-9]{1,6}", value) else 10**9
