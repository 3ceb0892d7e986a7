"""FreeCell on the table: where the cards lie, what gestures mean, and moves in words."""

from __future__ import annotations

from functools import lru_cache

from ...core.cards import Card
from ...core.moves import Move, Refusal
from ...core.words import counted, listed
from ...table.base import HOW_TO_MOVE, Arrow, Table
from ...table.fan import fan, height_for
from ...table.geometry import TOP_ROW, slot_x
from ...table.scene import Pile, Scene, TableGuide, Wording, stacked
from ...table.setup import Setup
from ...table.text import pile_words
from ..columns.building import needs
from ..columns.moves import UP, to_column
from ..columns.piles import Column, column_of
from ..columns.table import FOUNDATIONS, card_arrows, foundation_piles, run_words, where_to
from .notation import cell_of, to_cell
from .position import COLUMNS, Position, most_moved, run_length
from .referee import FreeCellReferee
from .refusals import run_from, why_cell_full, why_not_lift
from .setup import FreeCellSetup

NUMBERS = tuple(str(number) for number in range(1, COLUMNS + 1))

_HEIGHT = 700
_APART = 8
"""How far the cells and the foundations stand off from the middle, so that they read as two groups."""
# The home row, but for F and H, which every game uses.
_CELL_KEYS = "asdgjk"
_BEST_PLACE = "to its foundation, or else onto a card, or else to a cell."


class FreeCellTable(Table[Position]):
    referee: FreeCellReferee

    def __init__(self, referee: FreeCellReferee) -> None:
        super().__init__(referee)
        self._cells = tuple(f"C{number}" for number in range(1, referee.rules.cells + 1))
        self.areas = {"table": (*self._cells, *FOUNDATIONS, *NUMBERS), "foundations": FOUNDATIONS}
        self.areas |= {"columns": NUMBERS, **({"cells": self._cells} if self._cells else {})}
        cell_keys = listed(_CELL_KEYS[: len(self._cells)].upper())
        self.guide = TableGuide(
            Wording(
                mouse=f"{HOW_TO_MOVE.mouse} Double-click a card to send it {_BEST_PLACE}",
                touch=f"{HOW_TO_MOVE.touch} Double-tap a card to send it {_BEST_PLACE}",
                one_tap=f"Tap a card to send it {_BEST_PLACE} Drag it to choose another place.",
            ),
            (
                ("1 to 8", "Pick up from that column, or put down on it"),
                *[(cell_keys, "The same for the cells, from the first")] * bool(cell_keys),
                ("F", f"Send the card {_BEST_PLACE[:-1]}"),
            ),
        )

    def setup(self) -> Setup:
        return FreeCellSetup(self.referee.rules)

    def scene(self, position: Position) -> Scene:
        height = height_for(((len(column), 0) for column in position.columns), _HEIGHT)
        slots = max(len(self._cells) + len(FOUNDATIONS), COLUMNS)
        piles = [_cell(index, card) for index, card in enumerate(position.cells)]
        piles += foundation_piles(position, slot_x(slots - len(FOUNDATIONS)) + _APART)
        indent = (slot_x(slots) - slot_x(COLUMNS)) // 2
        piles += (_column(number, cards, height, indent) for number, cards in enumerate(position.columns, 1))
        return Scene(slot_x(slots), height, piles, caption=self.caption(position))

    def caption(self, position: Position) -> str:
        most, to_empty = most_moved(position), most_moved(position, to_empty=True)
        words = f"{counted(most, 'card')} can move at once"
        if to_empty < most:
            words += f", or {to_empty} to an empty column"
        return words if any(position.columns) else ""

    def tap(self, position: Position, pile: str, card: Card | None) -> Move | Refusal | None:
        return why_not_lift(position, card) if card else None

    def drop(self, position: Position, card: Card, pile: str | None) -> Move | Refusal:
        if pile is None:
            return why_not_lift(position, card) or self._obvious(position, card)
        if pile in self._cells:
            cell = self._cells.index(pile)
            return why_cell_full(position, card, cell) or to_cell(position, card, cell)
        return UP[card] if pile in FOUNDATIONS else to_column(position, card, int(pile))

    def _obvious(self, position: Position, card: Card) -> Move | Refusal:
        """An empty column comes last, since it is worth more than a cell."""
        alone = run_from(position, card) in position.columns
        moves = [move for move in self.referee.legal_moves(position) if move.card == card]
        if useful := [move for move in moves if not (alone and move.column)]:
            return min(useful, key=lambda move: move.kind == "gap")
        if moves:
            sentence = f"{card.label} has no card to go on, and another empty column would change nothing."
            return Refusal("no-place", sentence, (card,))
        for number in range(1, COLUMNS + 1):
            refusal = self.referee.why_not(position, to_column(position, card, number))
            if refusal and refusal.code == "run-too-long":
                return refusal
        return Refusal("no-place", f"{card.label} has nowhere to go. {needs(card)}", (card,))

    def card_by_card(self, position: Position, move: Move) -> list[Position]:
        if move.card is None or len(run := run_from(position, move.card)) == 1:
            return []
        target = move.column or (column_of(position, move.other) or 0) + 1
        spare = [n for n, column in enumerate(position.columns, 1) if not column and n != target]
        passed = [position]

        def play(single: Move) -> None:
            passed.append(self.referee.apply(passed[-1], single))

        def carry(cards: Column, to: int, by_way_of: list[int]) -> None:
            room = position.cells.count(None) + 1
            if len(cards) <= room:
                for card in cards[:0:-1]:
                    play(to_cell(passed[-1], card))
                for card in cards:
                    play(to_column(passed[-1], card, to))
            elif len(cards) <= room << len(others := by_way_of[1:]):
                carry(cards, to, others)
            else:
                half = len(cards) // 2
                carry(cards[half:], by_way_of[0], others)
                carry(cards[:half], to, others)
                carry(cards[half:], to, others)

        carry(run, target, spare)
        return passed[:-1]

    def arrows(self, move: Move) -> tuple[Arrow, ...]:
        return ((str(move.card), f"C{cell_of(move) + 1}"),) if move.kind == "cell" else card_arrows(move)

    def describe(self, position: Position, move: Move) -> str:
        card, source = move.card, column_of(position, move.card)
        assert card
        where = "to a cell" if move.kind == "cell" else where_to(move)
        if source is None:
            return f"{card.label} from its cell {where}."
        run = run_from(position, card)
        return run_words(run, where, source + 1, position.columns[source][: -len(run)], turned=False)


def _cell(index: int, card: Card | None) -> Pile:
    x, name = slot_x(index) - _APART, f"cell {index + 1}"
    spots = stacked([card] if card else [], x, movable=True)
    pile = Pile(f"C{index + 1}", name, x, TOP_ROW, tuple(spots), key=_CELL_KEYS[index], article="")
    return pile._replace(words=f"{name.capitalize()}: {card.label}") if card else pile


# Most columns are the same from one frame to the next.
@lru_cache(maxsize=64)
def _column(number: int, cards: Column, height: int, indent: int) -> Pile:
    """No card is dimmed, since a plan reads them all."""
    run = run_length(cards)
    pile = fan(number, "column", cards, height, movable=run, indent=indent)._replace(whole=True)
    return pile._replace(words=f"{pile_words(pile)}; the last {run} are a run") if run > 1 else pile
