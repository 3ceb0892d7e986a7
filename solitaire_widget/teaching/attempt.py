"""One learner's go at one step, with no user interface."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ..core.cards import Card, find_card
from ..core.engine import engine_of
from ..core.game import Game
from ..core.moves import Move, Refusal
from ..core.tree import Node
from ..core.words import counted
from ..table.base import table_of
from .objectives import Planned
from .questions import Answer, LookOnly
from .spec import Clue, MildReply
from .step import Step, spec_of
from .visible import place_words, shows, stands_for, visible_arrow, visible_matches

State = Literal["trying", "missed", "done"]
Tone = Literal["", "good", "bad", "info"]

_AGAIN = "Press **Undo** or **Retry**."


@dataclass
class Shortcuts:
    """How a replay saves time."""

    searches: dict[object, Any] | None = None
    """Shared with other replays of the lesson."""
    put_off: bool = False
    """Whether to put off asking the solver about free play."""


class _Feedback(NamedTuple):
    state: State = "trying"
    message: str = ""
    tone: Tone = ""


# A step's `success` speaks of the cards as they lay at the goal, so it is not said of any others.
_PLAYED_ON = _Feedback("done", "This step is done.", "good")


def _proved_lost(game: Game) -> str:
    solver = "The solver" if engine_of(game.rules).exact else "The solver, which sees every card,"
    return f"{solver} has proved that the game cannot be won from here."


def _miss(reply: str) -> _Feedback:
    return _Feedback("missed", f"{reply} {_AGAIN}", "info" if isinstance(reply, MildReply) else "bad")


def shared_length(moves: Sequence[object], others: Sequence[object]) -> int:
    """How many moves two games, or events two logs, begin with in common."""
    pairs = list(zip(moves, others, strict=False))
    return next((number for number, (one, other) in enumerate(pairs) if one != other), len(pairs))


def set_moves(game: Game, moves: Sequence[str]) -> None:
    """Undo and play until `game.moves` are these."""
    shared = shared_length(game.moves, moves)
    for _ in game.moves[shared:]:
        game.undo()
    for move in moves[shared:]:
        game.play(move)


class Attempt:
    """`previous` is the attempt that the learner has just left, if any.

    In a guided game, `start` is the position that the learner has come to, and a win meets any goal.
    A miss never locks the table: play that goes on to reach the goal still counts.
    """

    state: State
    message: str
    tone: Tone
    _stage: int
    """How many stages of help have been given."""
    _finished: _Feedback | None
    """Set when the goal was met by something other than a move, so that no position records it."""

    def __init__(
        self,
        step: Step,
        previous: Attempt | None = None,
        start: Any = None,
        shortcuts: Shortcuts | None = None,
    ) -> None:
        self._shortcuts = shortcuts or Shortcuts()
        self.text = step.text
        self.spec = spec = spec_of(step)
        self.pointing = spec.objective.pointing
        if previous is None or previous.spec is not spec.follows:
            self._begin(spec.game(start), or_win=start is not None)
        elif previous.state != "done" or not self._carry_on(previous.game):
            self._begin(spec.game())
            if not spec.starts_at(previous.game.position):
                self.say("The cards have been set out for this step.", "info")

    @property
    def arrows(self) -> tuple[tuple[str, str], ...]:
        arrows = self._clue.arrows
        if not (arrows or self._clue.highlights) and self.state == "trying":
            played = {arrow for move in self.game.moves for arrow in table_of(self.game.rules).arrows(move)}
            shown = (visible_arrow(self.game, arrow) for arrow in self.spec.arrows)
            arrows = tuple(a for a in shown if a not in played and a[::-1] not in played)
        return tuple(arrow for arrow in arrows if shows(self.game, *arrow))

    @property
    def highlights(self) -> tuple[str, ...]:
        written = self.spec.highlights if self.state == "trying" else ()
        places = self._clue.highlights or [
            each for one in written for each in visible_matches(self.game, one)
        ]
        return tuple(place for place in places if shows(self.game, place))

    @property
    def help_label(self) -> str:
        if self.state == "done":
            return ""
        return self.spec.objective.help_labels[min(self._stage, 2)]

    @property
    def shown(self) -> bool:
        """Whether Help has just given its last stage."""
        return self._stage == 3

    @property
    def judged(self) -> bool:
        """False if the verdict on this position has been put off."""
        return self.game.node in self._verdicts

    def judging(self) -> Generator[float, None, None]:
        """The search for that verdict, with pauses."""
        if self._search and not self.judged:
            yield from self._search.proving_lost(self.game.node)

    def way(self) -> tuple[Move, ...]:
        """The moves that Help would give from here to the goal, if it knows of any."""
        return (self._search and self._search.way(self.game.node).line) or ()

    def refuse(self, refusal: Refusal) -> None:
        """Answer a gesture that the rules refuse. Such a try is never a miss: nothing has changed."""
        if self.state == "done":
            self.say(refusal.sentence, "info")
        elif self.spec.objective.met_by_refusal(self.spec, self.game, refusal):
            self._finish(f"{refusal.sentence} {self.spec.success}")
        else:
            self.say(refusal.sentence, "bad")
        self._clue = Clue("", highlights=tuple(map(str, refusal.cards)))

    def point(self, pile: str, card: Card | None) -> None:
        """Answer a tap on a pile, or on a face-up card in it."""
        spec, game = self.spec, self.game
        if spec.objective.still and self.state != "done":
            how = spec.objective.how if isinstance(spec.objective, Answer) else "It is only to look at."
            self.say(f"No card moves in this step. {how}", "info")
        if not self.pointing or self.state == "done":
            return
        if spec.objective.met_by_tap(game, pile, card):
            self._finish(spec.success)
            self._clue = Clue("", highlights=(pile,))
            return
        # The reply to a card comes before its pile's, and that before an area's.
        cues = [
            str(card),
            *(cue for cue in spec.tap_replies if stands_for(find_card(cue), card)),
            pile,
            *(area for area, piles in table_of(game.rules).areas.items() if pile in piles),
        ]
        reply = next((spec.tap_replies[cue] for cue in cues if cue in spec.tap_replies), None)
        tapped = place_words(game, pile)
        if card and shows(game, str(card)):
            tapped = f"{card.label}, in {tapped}"
        self.say(reply or f"That is {tapped}. {spec.otherwise or 'Try another.'}", "bad")

    def answer(self, given: str) -> bool | None:
        """Take an answer to the step's question, and say if it is right. None if it is no answer."""
        spec, question, given = self.spec, self.spec.objective, given.strip()
        if self.state == "done":
            return None
        if isinstance(question, LookOnly):
            self._finish(spec.success)
        if not isinstance(question, Answer):
            return None
        if (right := question.is_right(given)) is None:
            self.say(question.how, "info")
        elif right:
            self._finish(spec.success)
        else:
            replies = (reply for cue, reply in spec.answer_replies.items() if question.same(given, cue))
            reply = next(replies, spec.otherwise)
            words = reply or "That is not the answer. Try again."
            # The same words again would look as if the answer had not been heard.
            self.say(f"Still not right. {reply or 'Try again.'}" if words == self.message else words, "bad")
        return right

    def seeking_help(self) -> Generator[float, None, None]:
        """The search that `help` would make, with pauses. It changes nothing if it is left unfinished."""
        if self._search and self.state != "done":
            yield from self._search.finding(self.game.node)

    def help(self) -> None:
        """Give the next stage of help: a nudge, where to look, then the move."""
        if self.state == "done":
            return
        stages = self.spec.objective.clues(self.spec, self.game, self._search)
        self._clue = stages[min(self._stage, len(stages) - 1)]
        self._stage = min(self._stage + 1, 3)
        self.say(self._clue.text, "info")

    def undo(self) -> None:
        if self.game.undo():
            self.follow()
            if self.spec.objective.met_by_undo:
                self._finish(self.spec.success)

    def redo(self) -> None:
        if self.game.redo():
            self.follow()

    def retry(self) -> None:
        self.game.restart()
        self._finished, self._stage = None, 0
        self.follow()

    def _begin(self, game: Game, or_win: bool = False) -> None:
        self.game = game
        self._search = self.spec.search(game, or_win=or_win, searches=self._shortcuts.searches)
        self._verdicts: dict[Node, _Feedback] = {game.root: _Feedback()}
        if self._search and self._search.reached(game.root):
            self._verdicts[game.root] = _Feedback("done", "You have done this already.", "good")
        # A guided game can come to a step already lost, by way of Skip.
        if or_win and self.spec.explore and game.position != self.spec.position and self._loses(game.root):
            self._verdicts[game.root] = _miss(_proved_lost(game))
        self._finished, self._stage = None, 0
        self.follow()

    def _carry_on(self, game: Game) -> bool:
        """Begin from the learner's own position, if the step can be done from there."""
        if game.position != self.spec.position and not self.spec.explore:
            return False  # The step's words are about particular cards.
        self._begin(self.spec.game(game.position))
        return self.state == "done" or not self._search or bool(self._search.way(self.game.root).line)

    def say(self, message: str, tone: Tone) -> None:
        self.message, self.tone = message, tone

    def _finish(self, message: str) -> None:
        self._finished = _PLAYED_ON
        self.state = "done"
        self.say(message, "good")

    def follow(self) -> None:
        """Judge the position that the game is now in."""
        # From the root, since Python may have played moves on `game` directly.
        verdict = _Feedback()
        path = self.game.node.path()
        for node in path:
            if node not in self._verdicts:
                can_wait = node is not path[-1] or self._shortcuts.put_off
                if can_wait and verdict.state != "done" and self._passed_by(node):
                    continue
                self._verdicts[node] = _PLAYED_ON if verdict.state == "done" else self._judge(node, verdict)
            verdict = self._verdicts[node]
        self.state, self.message, self.tone = self._finished or verdict
        self._clue = Clue("")
        # Whoever needed to be shown one move should not have to ask three times for the next.
        self._stage = 2 if self._stage >= 2 else 0

    def _passed_by(self, node: Node) -> bool:
        """Whether later verdicts can do without this one, which in free play costs a search."""
        return self.spec.explore and self._search is not None and not self._search.reached(node)

    def _judge(self, node: Node, before: _Feedback) -> _Feedback:
        spec, search, parent = self.spec, self._search, node.parent
        assert parent is not None and node.move is not None
        spent = spec.within is not None and node.depth > spec.within
        if search and search.reached(node) and not spent:
            if spec.explore and self._loses(node):
                return self._lost(node)
            return _Feedback("done", spec.success, "good")
        if reply := spec.move_replies.get((parent.position, node.move)):
            return _miss(reply)
        if spec.objective.after_any_move:
            return _Feedback("trying", spec.objective.after_any_move, "info")
        if search is None:
            return _miss(spec.otherwise or "That move is allowed. This step asks for something else.")
        if spec.within is not None and node.depth >= spec.within:
            limit = counted(spec.within, "move")
            return _miss(spec.otherwise or f"That is allowed, but the goal can be reached in {limit}.")
        if spec.explore:
            return self._lost(node) if self._loses(node) else _Feedback()
        if isinstance(spec.objective, Planned):
            missed, words = spec.objective.verdict(spec, node, search)
            return _miss(words) if missed else _Feedback("trying", words, "info" if words else "")
        way = search.way(parent)
        if way.line and not search.closer(node, len(way.line)):
            return _miss(spec.otherwise or "That move is allowed, but it brings the goal no closer.")
        # With no way known from the position before, nothing says that a miss has been mended.
        return before if not way.line and before.state == "missed" else _Feedback()

    def _loses(self, node: Node) -> bool:
        return self._search is not None and self._search.lost(node)

    def _lost(self, node: Node) -> _Feedback:
        assert node.parent is not None and node.move is not None
        reply = self.spec.move_replies.get((node.parent.position, node.move))
        return _miss(reply or f"{_proved_lost(self.game)} {self.spec.otherwise}".strip())
