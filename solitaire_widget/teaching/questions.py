"""The goals that are met with no card moved: answering a question, or only looking."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from numbers import Real
from typing import Any, ClassVar

from ..core.game import Game
from ..core.words import listed
from .goal_search import GoalSearch
from .spec import Clue, Objective, StepSpec
from .typed_numbers import parse_number

_NUDGE = "Look at the cards, and read the question again."
_MOST_DECIMALS = 6


@dataclass(frozen=True)
class NoMoves(Objective):
    """The cards are there to be looked at."""

    still = True
    after_any_move = "No card needs to move in this step. Press **Undo**."


class LookOnly(NoMoves):
    """Met by going on."""

    help_labels = ("", "", "")

    def clues(self, spec: StepSpec, game: Game, search: GoalSearch | None) -> list[Clue]:
        return [Clue("")]

    def check(self, spec: StepSpec) -> str:
        return "only look"


@dataclass(frozen=True)
class Answer(NoMoves):
    """Met by answering a question rightly."""

    answer: str
    """A right answer, as it is shown."""

    help_labels = ("Help", "More help", "Show me")
    how: ClassVar[str]
    """How to answer, for a learner who has done something else."""

    @abstractmethod
    def is_right(self, given: str) -> bool | None:
        """None if it is no answer at all."""

    @abstractmethod
    def same(self, given: str, cue: str) -> bool:
        """Whether the learner has given the answer that a reply is for."""

    @abstractmethod
    def _narrowed(self) -> str:
        """The second stage of help."""

    @abstractmethod
    def _expected(self) -> str:
        """What an answer must be, in words that follow "is not"."""

    def replies_from(self, written: Mapping[Any, str]) -> dict[str, str]:
        """A teacher's replies, by their answers as text. Raises ValueError for one that cannot be shown."""
        replies: dict[str, str] = {}
        for key, reply in written.items():
            cue = str(key).strip()
            if (right := self.is_right(cue)) is None:
                raise ValueError(f"In replies, {key!r} is not {self._expected()}.")
            if right:
                raise ValueError(f"In replies, {key!r} is a right answer. Put its words in success=.")
            if twin := next((other for other in replies if self.same(cue, other)), None):
                raise ValueError(f"In replies, {twin!r} and {key!r} are the same answer. Keep one.")
            replies[cue] = reply
        return replies

    def clues(self, spec: StepSpec, game: Game, search: GoalSearch | None) -> list[Clue]:
        return [Clue(spec.nudge or _NUDGE), Clue(self._narrowed()), Clue(f"The answer is: {self.answer}")]

    def check(self, spec: StepSpec) -> str:
        return f"answer {self.answer}"


@dataclass(frozen=True)
class Choose(Answer):
    options: tuple[str, ...]
    right: tuple[str, ...]

    how = "Choose one of the answers."

    def is_right(self, given: str) -> bool | None:
        return given in self.right if given in self.options else None

    def same(self, given: str, cue: str) -> bool:
        return given == cue

    def _narrowed(self) -> str:
        wrong = [option for option in self.options if option not in self.right]
        if len(wrong) == 1:  # Ruling it out would give the answer.
            return "Take each answer in turn, and test it against the cards."
        return f"You can rule out: {wrong[-1]}"

    def _expected(self) -> str:
        return f"one of the options: {listed(map(repr, self.options), 'or')}"


@dataclass(frozen=True)
class Number(Answer):
    value: Fraction
    tolerance: Fraction

    how = "Type one number, such as 3, 0.5 or 1/4."

    def is_right(self, given: str) -> bool | None:
        return self._near(given, self.value) if parse_number(given) else None

    def same(self, given: str, cue: str) -> bool:
        return any(self._near(given, value) for value in parse_number(cue))

    def _near(self, given: str, value: Fraction) -> bool:
        return any(abs(reading - value) <= self.tolerance for reading in parse_number(given))

    def _narrowed(self) -> str:
        width = Fraction(1, 4) if 0 < self.value < 1 else Fraction(5)
        low = self.value // width * width
        return f"It is at least {float(low):.15g}, and less than {float(low + width):.15g}."

    def _expected(self) -> str:
        return "a number"


def choice_of(options: object, answer: object) -> Choose:
    if isinstance(options, str | set | frozenset | Mapping) or not isinstance(options, Iterable):
        raise TypeError(f"goals.choose needs a list of options, such as ['Yes', 'No'], not {options!r}.")
    texts = tuple(map(_option, options))
    if len(texts) < 2:
        raise ValueError("goals.choose needs at least two options.")
    if twice := next((text for text in texts if texts.count(text) > 1), None):
        raise ValueError(f"goals.choose has the option {twice!r} twice.")
    answers = answer if isinstance(answer, list | tuple | set) else [answer]
    wanted = [str(one).strip() for one in answers]
    if not wanted or not set(wanted) <= set(texts):
        known = listed(map(repr, texts), "or")
        raise ValueError(f"The answer must be written as one of the options, {known}, not {answer!r}.")
    right = tuple(text for text in texts if text in wanted)
    if right == texts:
        raise ValueError("Every option is a right answer. Add a wrong one, or use goals.look().")
    return Choose(f"goals.choose({list(texts)!r}, {list(right)!r})", right[0], texts, right)


def number_of(answer: object, tolerance: object) -> Number:
    value, margin = _exact(answer, "answer"), _exact(tolerance, "tolerance")
    if margin < 0:
        raise ValueError(f"tolerance cannot be less than 0, as {tolerance!r} is.")
    shown = str(answer).strip()
    if isinstance(answer, float):
        if not margin and round(answer, _MOST_DECIMALS) != answer:
            raise ValueError(
                f"Nobody will type {answer} exactly. Add tolerance=0.01, or give a fraction, such as '1/3'."
            )
        shown = f"{answer:.{_MOST_DECIMALS}f}".rstrip("0").rstrip(".")
    return Number(f"goals.number('{value}', '{margin}')", shown, value, margin)


def _option(option: object) -> str:
    if isinstance(option, bool) or not isinstance(option, str | Real):
        raise TypeError(f"An option must be text or a number, not {option!r}.")
    if not (text := str(option).strip()):
        raise ValueError("An option cannot be empty.")
    return text


def _exact(number: object, name: str) -> Fraction:
    wrong = f"goals.number's {name} must be a number, such as 3, 0.5 or '1/4', not {number!r}."
    if isinstance(number, bool) or not isinstance(number, str | Real):
        raise TypeError(wrong)
    if not isinstance(number, str):
        if not math.isfinite(number):
            raise ValueError(wrong)
        return Fraction(str(number))
    if not (found := parse_number(number)):
        raise ValueError(wrong)
    return found[-1]
