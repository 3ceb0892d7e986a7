"""The two parts that a game may leave out: a strategy and a solver."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, Generic, Literal, NamedTuple

from .cards import Card
from .moves import Move, move_label
from .referee import P, S
from .words import a_rank, counted, listed, rank_word

Outcome = Literal["win", "loss", "unknown"]
_BLANK = re.compile(r"\{(\w+):?([^}]*)\}")


class Finding(NamedTuple):
    outcome: Outcome
    line: Generator[None, None, list[Move]] | None = None
    """For a win: the work of writing out its moves, which pauses often and need never be run."""


Search = Generator[int, None, Finding]
"""A search that can be paused: it yields the nodes visited since its last pause."""

Solver = Callable[[P, bool], Search]
"""Searches a position, seeing every card. The flag says whether there are automatic moves."""


@dataclass(frozen=True)
class Hint:
    """A suggested move and why. `move` is None when nothing useful is left."""

    move: Move | None
    reason: str
    tip: str | None = None
    """The name of the lesson that teaches its idea."""

    def __str__(self) -> str:
        return self.reason if self.move is None else f"{self.move}: {self.reason}"


class Sentences(Enum):
    """A table of all that a coach can say. A member is a code, and its value a sentence with named blanks.

    Calling a code with the facts for its blanks makes a `Reason`.
    """

    def __call__(
        self,
        tip: str | None = None,
        *,
        arrows: Iterable[tuple[Card | str, Card | str]] = (),
        highlights: Iterable[Card | str] = (),
        **facts: Any,
    ) -> Reason:
        drawn = tuple((str(start), str(end)) for start, end in arrows)
        return Reason(self, tip, drawn, tuple(dict.fromkeys(map(str, highlights))), facts)

    @classmethod
    def word(cls, fact: Any, form: str) -> str:
        """What fills the blank `{fact:form}`. A table may add forms of its own.

        A number's form is the noun that it counts, or `rank` or `a rank`. Several facts are listed with
        "and", or with "or" if that is the form. A reason's form is `clause` if it goes on a sentence.
        `{cards:is/are}` chooses by one or several. `{cards:nothing|only _}` chooses by none or some,
        and `_` stands for the fact.
        """
        if "|" in form:
            absent, present = form.split("|")
            return present.replace("_", cls.word(fact, "")) if fact else absent
        if "/" in form:
            return form.split("/")[(fact if isinstance(fact, int) else len(fact)) != 1]
        if isinstance(fact, Reason):
            return fact.code.fill(fact.facts) if form and isinstance(fact.code, Sentences) else fact.text
        if isinstance(fact, (tuple, list)):
            joiner, form = ("or", "") if form == "or" else ("and", form)
            return listed((cls.word(each, form) for each in fact), joiner)
        if form in ("rank", "a rank"):
            rank = fact.rank if isinstance(fact, Card) else fact
            return rank_word(rank) if form == "rank" else a_rank(rank)
        if isinstance(fact, Card):
            return fact.label
        if isinstance(fact, Move):
            return move_label(fact)
        return counted(fact, form) if form else str(fact)

    def fill(self, facts: Mapping[str, Any]) -> str:
        return _BLANK.sub(lambda blank: self.word(facts[blank[1]], blank[2]), self.value)

    def say(self, facts: Mapping[str, Any]) -> str:
        text = self.fill(facts)
        return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Reason:
    """An explanation as data: a code, the facts that fill its blanks, and what to draw on the table."""

    code: Sentences | str
    """Or finished words, such as a stored puzzle's."""
    tip: str | None = None
    """The name of the lesson that teaches its idea."""
    arrows: tuple[tuple[str, str], ...] = ()
    highlights: tuple[str, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)
    rest: tuple[Reason, ...] = ()
    """The sentences that follow in a longer explanation."""
    line: tuple[Move, ...] = ()
    """If a hint names a goal: the moves that reach it, which a board offers as one step."""

    @property
    def parts(self) -> tuple[Reason, ...]:
        """A reason for each sentence."""
        return (replace(self, rest=()), *self.rest)

    @property
    def text(self) -> str:
        said = (p.code if isinstance(p.code, str) else p.code.say(p.facts) for p in (self, *self.rest))
        return " ".join(filter(None, said))

    def then(self, *others: Reason | None) -> Reason:
        """This and then the others, with this one's tip and drawing."""
        return replace(self, rest=self.rest + tuple(p for other in others if other for p in other.parts))

    def after(self, first: Reason, *others: Reason | None) -> Reason:
        """Those and then this, with this one's tip and drawing."""
        return replace(
            first.then(*others, self), tip=self.tip, arrows=self.arrows, highlights=self.highlights
        )


class Cause(NamedTuple):
    """What a move gives up that a better plan keeps."""

    reason: Reason
    """In full, for a move that has been made."""
    warning: Reason
    """One sentence, for a hint that passes the move over."""
    weight: int = 0
    """How much it matters, in a game that weighs one cause against another."""


class Advice(NamedTuple):
    """The tips' move, or None when nothing useful is left, and why."""

    move: Move | None
    reason: Reason


class Tip(NamedTuple):
    """A named part of a strategy, which can be switched off."""

    lesson: str
    advice: str
    habit: str
    """What a player who breaks it does, in words that "in 3 of 8 chances" can follow."""


class Common(Sentences):
    """What any game's coach may say."""

    WON = "The game is won."
    NO_LEGAL_MOVE = "No legal move is left."
    INSTEAD = "{move} passes over {better}, the coach's move."
    LOOKED_AHEAD = (
        "The coach looked ahead, and chose a plan that begins with {move}. No single card shows why."
    )


@dataclass(frozen=True)
class Tally:
    """A small table of counts that helps a player, made from face-up cards alone."""

    title: str
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """Each begins with its name, which heads a narrow column and so may have line breaks."""
    summary: str


class Player(ABC, Generic[S]):
    """A quick player who does not peek, for a game in which a solver that does would win nearly anything."""

    suspect: float
    """The least `regret` that is worth playing on from."""
    slight: float
    """A move with less `regret` is as good as the tips' own."""
    is_coach = False
    """Whether it makes just the tips' moves, and so is no weaker."""

    @abstractmethod
    def wins(self, position: Any) -> Generator[None, None, bool]:
        """Play to the end, pausing often, the same way every time, in tens of milliseconds at most."""

    @abstractmethod
    def regret(self, seen: S, move: Move) -> float:
        """How much worse than the tips' move a legal move looks at a glance, from 0."""

    def is_tight(self, seen: S) -> bool:
        """Whether there is so little room that even the solver may lose, and can prove it quickly."""
        return False


class Strategy(ABC, Generic[S]):
    """How to play well, from what has been seen alone."""

    tips: Mapping[str, Tip]
    strict_lessons: Collection[str] = ()
    """Those of the tips that have no exceptions, so that any move with such a cause breaks them."""
    nodes = 500
    """The solver's budget for each layout that the judge tries: about ten milliseconds' worth."""
    margin = 2
    """How many more layouts in 40 a plan must win to overrule the tips."""
    player: Player[S] | None = None
    """With one, the judge counts the layouts that it wins by playing on, in place of the solver's wins."""
    exact = False
    """True for a game that hides no card. Hints then follow `proving`, and the solver judges single moves."""
    all_luck = ""
    """If no choice can change the outcome: a sentence that says so."""
    lost_lesson = ""
    """If `why_lost` uses face-up cards alone: the name of a lesson that teaches a player to do the same."""

    @abstractmethod
    def advise(self, seen: S, moves: Sequence[Move], without: Collection[str] = ()) -> Advice:
        """Its choice among the legal moves, with the tips in `without` switched off."""

    def move_for(self, seen: S, moves: Sequence[Move], without: Collection[str] = ()) -> Move | None:
        """The move that `advise` gives. A game may spare a bot the work of putting it in words."""
        return self.advise(seen, moves, without).move

    def preparing(
        self, seen: S, to_compare: bool = False, without: Collection[str] = ()
    ) -> Generator[None, None, None]:
        """Do any slow work of `move_for` with pauses, and remember it; `to_compare`, of `sensible` too."""
        yield from ()

    def proving(self, seen: S) -> Generator[None, None, Sequence[Move]]:
        """If it is `exact`: a win that is fit to learn from, or no moves if it has proved a loss.

        One move later it must give the rest of that win. Where it cannot tell, it gives the tips' move alone.
        """
        raise NotImplementedError

    def greedy_move(self, seen: S, moves: Sequence[Move]) -> Move | None:
        """The move of a player who takes whatever is on offer."""
        return moves[0]

    def tally(self, seen: S) -> Tally | None:
        return None

    # What spares the judge work. A plan is a line of moves that ends as soon as a new card shows.

    def sensible(self, seen: S, moves: Sequence[Move]) -> Sequence[Move]:
        """The legal moves that are worth comparing."""
        return moves

    def is_harmless(self, seen: S, move: Move) -> bool:
        """True only if a move cannot lose a game, whatever the unseen cards are."""
        return False

    def plainest(self, position: Any) -> Any:
        """One position to stand for all those that harmless routine moves go round."""
        return position

    # Which tips a move goes against.

    def temptations(self, seen: S, moves: Sequence[Move]) -> Generator[None, None, Iterable[Move | None]]:
        """The moves that might go against a tip here."""
        return (yield from self._without_each(seen, moves)).values()

    def against(
        self, seen: S, moves: Sequence[Move], plan: Sequence[Move], usual: Sequence[Move]
    ) -> Generator[None, None, list[Reason]]:
        """How the first move of `plan` goes against tips: a reason for each, the plainest first.

        `usual` is the tips' own plan, and is not the same in another order. Unless a game can tell from the
        cards, a move goes against the tips without which the coach would make it.
        """
        switched = yield from self._without_each(seen, moves)
        lessons = [self.tips[name].lesson for name, move in switched.items() if move == plan[0]]
        cause = self.why_worse(seen, plan, usual)
        if cause and cause.tip and cause.tip in self.strict_lessons and cause.tip not in lessons:
            lessons.append(cause.tip)
        plain = Common.INSTEAD(better=usual[0], move=plan[0])
        lessons.sort(key=lambda lesson: not cause or lesson != cause.tip)
        return [replace(cause or plain, tip=lesson) for lesson in lessons]

    def _without_each(self, seen: S, moves: Sequence[Move]) -> Generator[None, None, dict[str, Move | None]]:
        for name in self.tips:
            yield from self.preparing(seen, without=(name,))
        return {name: self.move_for(seen, moves, (name,)) for name in self.tips}

    # What gives the judge its words.

    def why_best(
        self, seen: S, moves: Sequence[Move], plan: Sequence[Move], overruled: Sequence[Move]
    ) -> Reason:
        """Why to begin `plan`. It is the tips' own, unless it won more often than theirs, `overruled`.

        Whole plans were compared, so the words must not say that one first move wins more than the other.
        """
        if not overruled:
            return self.advise(seen, moves).reason
        cause = self.why_worse(seen, overruled, plan) if overruled[0] != plan[0] else None
        return cause or Common.LOOKED_AHEAD(move=plan[0])

    def why_no_move(self, seen: S, moves: Sequence[Move]) -> Reason:
        """Why `advise` has no move to give."""
        return self.advise(seen, moves).reason

    def why_worse(self, seen: S, plan: Sequence[Move], better: Sequence[Move]) -> Reason | None:
        """What the first move of `plan` gives up that `better` keeps, if that can be seen in the cards."""
        return None

    def why_lost(self, position: Any) -> Reason | None:
        """A proof in cards that a position cannot be won, if there is a short one. It may name any card."""
        return None
