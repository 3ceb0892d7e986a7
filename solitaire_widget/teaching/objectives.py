"""The goals that are met on the table: how each is met, how Help leads there, and how it is checked."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..core.cards import Card, find_card, parse_card
from ..core.engine import referee_of
from ..core.game import Game
from ..core.moves import IllegalMove, Move, Refusal, is_routine
from ..core.tree import Node
from ..core.words import counted
from ..table.base import table_of
from .goal_search import Finder, GoalSearch, GoalTest, WayToGoal
from .spec import Clue, Goal, Objective, StepFault, StepSpec
from .visible import matches, place_words, shows, visible_cards, visible_places

# A teacher can wait a few seconds; a learner's Help cannot.
_CHECKING_EFFORT = 100


_GO_BACK = [Clue("This step cannot be finished from here. Press **Undo** or **Retry**.")]
_NO_WAY_IN_VIEW = [Clue("The cards in view give no way to the goal. Press **Undo** or **Retry**.")]
_NO_WAY_FOUND = [Clue("Help found no way on from here. Press **Undo** or **Retry**.")]


def towards(game: Game, nudge: str, places: tuple[str, ...]) -> list[Clue]:
    """Help towards tapping one place, or taking a card to another."""
    first, last = place_words(game, places[0]), place_words(game, places[-1])
    if len(places) == 1:
        answer = Clue(f"Tap {first}.", highlights=places)
    else:
        words = table_of(game.rules).card_to_card if find_card(places[1]) else "Take {} to {}."
        answer = Clue(words.format(first, last), arrows=((places[0], places[1]),))
    return [Clue(nudge), Clue(f"Look at {first}.", highlights=places[:1]), answer]


def meaning_of(game: Game, drop: bool, pile: str | None, card: Card | None) -> Move | Refusal | None:
    """The legal move that a drop or a tap makes, or its refusal. None if it does nothing."""
    table = table_of(game.rules)
    meaning: Move | Refusal | None
    meaning = (
        table.drop(game.position, card, pile) if drop and card else table.tap(game.position, pile or "", card)
    )
    return (game.why_not(meaning) or meaning) if isinstance(meaning, Move) else meaning


def reach(name: str, make_test: Callable[[Game], GoalTest]) -> Goal:
    """`make_test` is given the game at the start of the step."""
    return Goal(Reach(name, make_test))


@dataclass(frozen=True)
class Reach(Objective):
    """Met by any play that passes a test."""

    make_test: Callable[[Game], GoalTest]

    def test_from(self, start: Game) -> GoalTest:
        return self.make_test(start)

    def clues(self, spec: StepSpec, game: Game, search: GoalSearch | None) -> list[Clue]:
        assert search is not None
        line, certain = search.way(game.node)
        if line is None:
            return _GO_BACK if certain else _NO_WAY_FOUND
        move = line[0]
        first, where, answer = towards(game, _nudge(spec, game, move), table_of(game.rules).gesture(move))
        from ..coach.hint import advise  # Here, since a lesson's page starts sooner without the coach.

        if spec.explore and (advice := advise(game.seen, game.legal_moves())).move == move:
            answer = answer._replace(text=f"{answer.text} {advice.reason}")
        return [first, where, answer]

    def check(self, spec: StepSpec) -> str:
        game, goal = spec.game(), self.name
        root, search, patient = game.root, spec.search(game), spec.search(game, _CHECKING_EFFORT)
        assert search is not None and patient is not None
        if search.reached(root):
            raise StepFault(f"is already complete: {goal} holds before any move.")
        in_time = f" within {counted(spec.within, 'move')}" if spec.within else ""
        if spec.solution and not search.learn(root, spec.solution):
            raise StepFault(f"has a solution that does not reach {goal}{in_time}.")
        for node in _answered(spec):
            if search.reached(node):
                raise StepFault(
                    f"has a reply to {node.move} that is never shown: that move reaches the goal."
                )
        if line := search.way(root).line:
            if spec.explore and search.lost(spec.end().node):
                raise StepFault("has a solution that loses the game, which explore=True counts as a miss.")
            return ", ".join(line)
        way = patient.way(root)
        if way.line:
            raise StepFault(f"is too long for Help to work out. Add solution={', '.join(way.line)!r}.")
        if way.certain:
            and_win = " and leaves the game winnable" if spec.explore else ""
            raise StepFault(f"cannot be completed: no play reaches {goal}{in_time}{and_win}.")
        raise StepFault(
            f"may be impossible: no way to {goal} was found. If you know one, give it as solution=."
        )


@dataclass(frozen=True)
class Planned(Reach):
    """A goal with a search of its own. A detour is no miss: only a move that leaves no way in view is."""

    make_finder: Callable[[Game], Finder]

    def finder_from(self, start: Game) -> Finder:
        return self.make_finder(start)

    def verdict(self, spec: StepSpec, node: Node, search: GoalSearch) -> tuple[bool, str]:
        """Short of the goal: whether it has been missed, and what to say."""
        missed = search.way(node) == WayToGoal(None, True)
        return missed, spec.otherwise * missed

    def clues(self, spec: StepSpec, game: Game, search: GoalSearch | None) -> list[Clue]:
        assert search is not None
        if search.way(game.node) == WayToGoal(None, True):
            return _NO_WAY_IN_VIEW
        return super().clues(spec, game, search)


def _nudge(spec: StepSpec, game: Game, move: Move) -> str:
    # The teacher's nudge was written for the start of the step.
    if spec.nudge and not game.moves:
        return spec.nudge
    return (
        "You need another card." if is_routine(move) else "A face-up card has a useful move. Can you find it?"
    )


def _answered(spec: StepSpec) -> Iterator[Node]:
    """The position after each move that has a reply."""
    for position, move in spec.move_replies:
        game = spec.game(position)
        game.play(move)
        yield game.node


@dataclass(frozen=True)
class Point(Objective):
    """Met by tapping one of some places."""

    places: tuple[str, ...]

    pointing = True

    def validate(self, start: Game) -> None:
        self._parsed(start)

    def met_by_tap(self, game: Game, pile: str, card: Card | None) -> bool:
        return any(matches(game, place, pile, card) for place in self._parsed(game))

    def clues(self, spec: StepSpec, game: Game, search: GoalSearch | None) -> list[Clue]:
        place = self._first_in_view(game)
        return (
            towards(game, spec.nudge or "No card needs to move: just tap.", (place,)) if place else _GO_BACK
        )

    def check(self, spec: StepSpec) -> str:
        game = spec.game()
        if place := self._first_in_view(game):
            return f"tap {place_words(game, place)}"
        raise StepFault("cannot be completed: the card to tap is not in view.")

    def _parsed(self, game: Game) -> tuple[str, ...]:
        return table_of(game.rules).parse_places(self.places)

    def _first_in_view(self, game: Game) -> str | None:
        return next((place for place in visible_places(game, self._parsed(game)) if shows(game, place)), None)


@dataclass(frozen=True)
class BreakRule(Objective):
    """Met by any try that breaks the rule that `gesture` breaks at the start of the step."""

    gesture: str

    def validate(self, start: Game) -> None:
        self._places(start)

    def met_by_refusal(self, spec: StepSpec, game: Game, refusal: Refusal) -> bool:
        wanted = self.refusal_in(spec.game(game.root.position))
        return wanted is not None and wanted.code == refusal.code

    def clues(self, spec: StepSpec, game: Game, search: GoalSearch | None) -> list[Clue]:
        refusal = self.refusal_in(game)
        if refusal is None or not self.met_by_refusal(spec, game, refusal):
            return _GO_BACK
        return towards(game, spec.nudge or "Try it, even though it is not allowed.", self._places(game))

    def check(self, spec: StepSpec) -> str:
        if refusal := self.refusal_in(spec.game()):
            return f"try {self.gesture}. {refusal}"
        raise StepFault(f"cannot be completed: {self.gesture} is allowed here, or its cards are not in view.")

    def _places(self, game: Game) -> tuple[str, ...]:
        """The place to tap, or the card to take and where to. It is written as those, or as a move."""
        table, (words, _) = table_of(game.rules), referee_of(game.rules).notation.split(self.gesture)
        no_place = None
        try:
            if len(words) == 1:
                return visible_places(game, [table.parse_place(words[0])])
            if len(words) == 2:
                return visible_places(game, [str(parse_card(words[0])), table.parse_place(words[1])])
        except ValueError as error:
            no_place = error
        try:
            return table.gesture(referee_of(game.rules).parse(game.position, self.gesture))
        except IllegalMove as no_move:
            raise no_place or no_move from None

    def refusal_in(self, game: Game) -> Refusal | None:
        """What the board would say to the gesture now. None if it is allowed, or cannot be made."""
        table, places, where = table_of(game.rules), self._places(game), visible_cards(game)
        cards = [find_card(place) for place in places]
        if any(card and card not in where for card in cards):
            return None
        pile = where[cards[-1]] if cards[-1] else places[-1]
        pile = table.areas.get(pile, (pile,))[0]
        meaning = meaning_of(game, len(places) == 2, pile, cards[0])
        return meaning if isinstance(meaning, Refusal) else None


class Undo(Objective):
    """Met by undoing any move."""

    met_by_undo = True
    after_any_move = "Now press **Undo**."

    def clues(self, spec: StepSpec, game: Game, search: GoalSearch | None) -> list[Clue]:
        if game.moves:
            return [Clue("Press **Undo**.")]
        if moves := game.legal_moves():
            return towards(game, spec.nudge or "Make a move first.", table_of(game.rules).gesture(moves[0]))
        return _GO_BACK

    def check(self, spec: StepSpec) -> str:
        if moves := spec.game().legal_moves():
            return f"{moves[0]}, then undo"
        raise StepFault("cannot be completed: there is no move to undo.")
