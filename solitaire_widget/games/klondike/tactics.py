"""Klondike's exact goals: `way-on`, `turn COLUMN` and `stock CARD`. The stock is known, and has no limit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.advice import Reason, Sentences
from ...core.cards import DECK, KING, parse_card
from ...core.moves import Move
from ...core.tactics import Tactic
from ..columns.building import CHILDREN
from ..columns.piles import column_of, replaced
from ..columns.tactics import known_cards, other_place, place_taken
from .position import KINGS, Position
from .referee import KlondikeReferee

_UNKNOWN = 64
"""With a column's index added, it stands for that column's face-down cards. Nothing fits on it."""
_CHILDREN = {int(card): tuple(map(int, CHILDREN[card])) for card in DECK}


class View(NamedTuple):
    columns: tuple[bytes, ...]
    """Sorted."""
    foundations: tuple[int, ...]
    stock: bytes
    """The waste and then the stock."""
    drawn: int
    """The size of the waste, or 0 if a new pass would show the same cards."""


class Say(Sentences):
    WAY_ON = "It looks stuck, but there is a way on: turn over a face-down card."
    TURN = "Turn over the card under {card}, in column {column}."
    STOCK = "Get {card} out of the stock, onto a column or its foundation."
    IN_WASTE = "It starts in the waste."

    NO_WAY_ON = "Now no order of moves turns over a card."
    NO_TURN = "Now the cards known at the start give no way to move {card} off column {column}."
    NO_STOCK = "Now the cards known at the start give no way to play {card}."
    GONE_UP = "{card} has gone to its foundation, and {other} could have gone on it."
    SHIFTS = "Taking {card} changes the threes, and drawing no longer shows {other}."
    BURIES = "That draw passes {card}, and the next pass does not show it."
    NO_WAY_BACK = "{card} cannot go back to where it was."


_WORDS = {
    "way-on": (Say.WAY_ON, Say.NO_WAY_ON),
    "turn": (Say.TURN, Say.NO_TURN),
    "stock": (Say.STOCK, Say.NO_STOCK),
}


class KlondikeTactic(Tactic[Position, View]):
    def __init__(self, referee: KlondikeReferee, start: Position, name: str) -> None:
        super().__init__(start, name)
        kind, _, fact = name.partition(" ")
        if kind not in _WORDS or referee.rules.passes or not start.redeals:
            raise ValueError(f"Klondike has no goal called {name!r} for this stock.")
        self._referee, self._words = referee, _WORDS[kind]
        self._column = int(fact) if kind == "turn" else 0
        self._wanted = parse_card(fact) if kind == "stock" else None
        self._card = self._wanted or start.columns[self._column - 1][start.hidden[self._column - 1] :][:1]
        columns = [self._column - 1] if self._column else range(len(start.columns))
        self._turned = {bytes([_UNKNOWN + index]) for index in columns}

    def asks(self) -> Reason:
        goal = self._words[0](card=self._card, column=self._column)
        return goal.then(Say.IN_WASTE()) if self._wanted in self.start.waste else goal

    def view(self, position: Position) -> View | None:
        if (known := known_cards(self.start, position)) is None:
            return None
        columns = [
            bytes([_UNKNOWN + index] * (down > 0) + list(cards))
            for index, (cards, down) in enumerate(zip(known, self.start.hidden, strict=True))
        ]
        stock = bytes(position.waste + position.stock)
        return self._view(columns, position.foundations, stock, len(position.waste))

    def onward(self, view: View) -> Iterator[View]:
        columns, foundations, stock, drawn = view
        rules = self._referee.rules
        places: dict[int, list[int]] = {} if columns[0] else {king: [0] for king in KINGS}
        for index, column in enumerate(columns):
            for child in _CHILDREN.get(column[-1], ()) if column else ():
                places.setdefault(child, []).append(index)
        next_up = {4 * (rank + 1) + suit for suit, rank in enumerate(foundations) if rank < KING}

        def put(
            run: bytes, left: tuple[bytes, ...], up: tuple[int, ...], rest: bytes, at: int
        ) -> Iterator[View]:
            card = run[0]
            for target in places.get(card, ()):
                yield self._view(replaced(left, target, left[target] + run), up, rest, at)
            if len(run) == 1 and card in next_up:
                yield self._view(left, replaced(up, card & 3, card >> 2), rest, at)

        for source, column in enumerate(columns):
            for cut, card in enumerate(column):
                if card in places or card in next_up:
                    left = replaced(columns, source, column[:cut])
                    yield from put(column[cut:], left, foundations, stock, drawn)
        step, size = rules.draw, len(stock)
        for at in {*range(step - 1, size, step), *range((drawn or step) - 1, size, step), size - 1} - {-1}:
            if stock[at] in places or stock[at] in next_up:
                yield from put(stock[at : at + 1], columns, foundations, stock[:at] + stock[at + 1 :], at)
        for suit, rank in enumerate(foundations):
            if rules.take_back and 4 * rank + suit in places:
                lower = replaced(foundations, suit, rank - 1)
                yield from put(bytes([4 * rank + suit]), columns, lower, stock, drawn)

    def met(self, view: View) -> bool:
        return self._wanted not in view.stock if self._wanted else not self._turned.isdisjoint(view.columns)

    def why_not(self, position: Position, move: Move, way: Sequence[Move]) -> Reason:
        cost = place_taken(move, way) or self._cost(position, move, way) or other_place(move, way)
        cost = cost or Say.NO_WAY_BACK(highlights=[move.card or ""], card=move.card)
        return cost.then(self._words[1](card=self._card, column=self._column))

    def _cost(self, position: Position, move: Move, way: Sequence[Move]) -> Reason | None:
        card, referee = move.card, self._referee
        child = next((step.card for step in way if card and step.other is card), None)
        if card and child and move.kind == "up":
            return Say.GONE_UP(highlights=[card, child], card=card, other=child)
        if column_of(position, card) is not None:
            return None
        gone = set(referee.drawable(position)) - {card, *referee.drawable(referee.apply(position, move))}
        needed = next((step.card for step in way if step.card in gone), None)
        if card is None:
            return Say.BURIES(card=needed or position.waste[-1])
        return Say.SHIFTS(card=card, other=needed) if needed else None

    def _view(self, columns: Sequence[bytes], foundations: tuple[int, ...], stock: bytes, drawn: int) -> View:
        in_step = drawn % self._referee.rules.draw == 0 or drawn == len(stock)
        return View(tuple(sorted(columns)), foundations, stock, 0 if in_step else drawn)
