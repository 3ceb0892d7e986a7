"""What a lesson's step can ask for. A function of the `Game` that returns True is a goal too."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..core.cards import Card, find_card, parse_card, parse_cards
from ..core.deal import Cards, Deal, is_count
from ..core.engine import referee_of
from ..core.game import Game
from ..core.moves import IllegalMove, Move, split_move
from ..core.rules import Rules
from ..table.base import table_of
from ..table.scene import count_face_down
from .goal_search import GoalTest
from .objectives import BreakRule, Point, Undo, reach
from .questions import LookOnly, choice_of, number_of
from .spec import Goal
from .visible import matches, piles, stands_for

__all__ = [
    "choose",
    "clear",
    "empty",
    "look",
    "move",
    "number",
    "on",
    "point",
    "refused",
    "turn_over",
    "undo",
    "win",
]


def __dir__() -> list[str]:
    return __all__


def move(*moves: str) -> Goal:
    """Play any one of these moves. A card by itself, such as `"9H"`, stands for every move of that card."""
    name = _call("move", moves)
    cards = {card for card in map(find_card, moves) if card}

    def test_from(start: Game) -> GoalTest:
        texts = [text for text in moves if not find_card(text)]
        for text in texts:
            try:
                referee_of(start.rules).parse(start.position, text)
            except IllegalMove as error:
                # Text that means no move yet may mean one later in the step.
                if error.refusal.code == "notation" or not _two_cards(text):
                    raise

        def test(game: Game) -> bool:
            played, before = game.node.move, game.node.parent
            if played is None or before is None:
                return False
            if any(_moves(game.rules, before.position, played, card) for card in cards):
                return True
            return any(_means(game.rules, before.position, text, played) for text in texts)

        return test

    return reach(name, test_from)


def on(card: str, *places: str) -> Goal:
    """Get a card onto any one of these places: a card, a pile such as `"3"`, or an area."""
    name, wanted = _call("on", places, card), parse_card(card)

    def test_from(start: Game) -> GoalTest:
        targets = [table_of(start.rules).parse_place(place) for place in places]

        def test(game: Game) -> bool:
            for pile in piles(game):
                for height, spot in enumerate(pile.spots):
                    # A hidden card that happens to lie so has not been put there.
                    if stands_for(wanted, spot.card) and (spot.face_up or not pile.fanned):
                        below = pile.spots[height - 1] if height else None
                        under = below.card if below and below.face_up else None
                        if any(matches(game, target, pile.id, under) for target in targets):
                            return True
            return False

        return test

    return reach(name, test_from)


def clear(cards: Cards) -> Goal:
    """Get all these cards onto the foundations, or into the discard."""
    wanted = parse_cards(cards)
    if not wanted:
        raise ValueError("goals.clear needs at least one card, such as goals.clear('AS 2S').")
    name = _call("clear", (" ".join(map(str, wanted)),))

    def test_from(start: Game) -> GoalTest:
        deck = Counter(card.label for card in referee_of(start.rules).deck)
        # A card written more often than the deck has it is wanted as often as it can be.
        faces = {
            face: min(times, deck[face] or 1) for face, times in Counter(c.label for c in wanted).items()
        }
        return lambda game: Counter(faces) <= Counter(card.label for card in _deal(game).cleared)

    return reach(name, test_from)


def turn_over(count: int | None = 1) -> Goal:
    """Turn over this many face-down cards of the tableau, or with None all of them."""
    if count is not None and not (is_count(count) and count):
        raise ValueError(f"goals.turn_over needs a number from 1, or None for every card, not {count!r}.")

    def face_down(game: Game) -> int:
        return count_face_down(table_of(game.rules).scene(game.position))

    def test_from(start: Game) -> GoalTest:
        most = 0 if count is None else face_down(start) - count
        return lambda game: face_down(game) <= most

    return reach(f"goals.turn_over({count})", test_from)


def empty(*places: str) -> Goal:
    """Empty any one of these piles. For an area such as `"columns"`: any of its piles that has cards."""
    name = _call("empty", places)

    def test_from(start: Game) -> GoalTest:
        targets = [table_of(start.rules).parse_place(place) for place in places]
        if card := next(filter(find_card, targets), None):
            raise ValueError(f"goals.empty needs a pile, such as '3', not the card {card}.")
        wanted = {
            pile.id
            for pile in piles(start)
            if pile.id in targets or (pile.spots and any(matches(start, t, pile.id, None) for t in targets))
        }
        return lambda game: any(pile.id in wanted and not pile.spots for pile in piles(game))

    return reach(name, test_from)


def win() -> Goal:
    """Win the game."""
    return reach("goals.win()", lambda start: lambda game: referee_of(game.rules).won(game.position))


def point(*places: str) -> Goal:
    """Tap any one of these cards, piles or areas. No card moves during such a step."""
    return Goal(Point(_call("point", places), places))


def refused(attempt: str) -> Goal:
    """Try something that the rules refuse: a move such as `"9H>10D"`, or a card or pile to tap.

    Any try that breaks the same rule counts.
    """
    return Goal(BreakRule(_call("refused", (attempt,)), attempt))


def undo() -> Goal:
    """Make a move, then undo it."""
    return Goal(Undo("goals.undo()"))


def choose(options: Sequence[str | float], answer: str | float | Sequence[str | float]) -> Goal:
    """Choose the `answer` among the `options`. If it is a list, any one of them is right."""
    return Goal(choice_of(options, answer))


def number(answer: float | str, tolerance: float = 0) -> Goal:
    """Type this number, or one within `tolerance` of it. A fraction is text, such as `"1/3"`."""
    return Goal(number_of(answer, tolerance))


def look() -> Goal:
    """Only read and look, then go on."""
    return Goal(LookOnly("goals.look()"))


def _moves(rules: Rules, position: Any, move: Move, card: Card) -> bool:
    """Whether a move is one of this card. Its other card counts only if that leaves its pile too."""
    if stands_for(card, move.card):
        return True
    if not stands_for(card, move.other):
        return False
    before, after = (
        [
            pile.id
            for pile in table_of(rules).scene(now).piles
            for spot in pile.spots
            if spot.card is move.other
        ]
        for now in (position, referee_of(rules).apply(position, move))
    )
    return before != after


def _two_cards(text: str) -> list[Card]:
    """The card and the card that it goes on, if `text` is written so."""
    cards = list(map(find_card, split_move(text)[0]))
    return [card for card in cards if card] if len(cards) == 2 and all(cards) else []


def _means(rules: Rules, position: Any, text: str, move: Move) -> bool:
    """Whether `text` names a legal move. Among equal cards it may name several."""
    try:
        return referee_of(rules).parse(position, text) == move
    except IllegalMove:
        cards = _two_cards(text)
        return bool(cards) and all(map(stands_for, cards, (move.card, move.other)))


def _deal(game: Game) -> Deal:
    return referee_of(game.rules).deal_of(game.position)


def _call(function: str, words: tuple[str, ...], *first: str) -> str:
    """How the goal was written, once it is clear that it was written with text."""
    if not words or not all(isinstance(word, str) for word in words):
        raise TypeError(f"goals.{function} needs one or more pieces of text, but got {words!r}.")
    return f"goals.{function}({', '.join(map(repr, (*first, *words)))})"
