"""Spider on the table: where the cards lie, what gestures mean, and moves in words."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from ...core.cards import KING, SUIT_NAMES, Card
from ...core.moves import IllegalMove, Move, Refusal
from ...core.words import counted, listed
from ...table.base import HOW_TO_MOVE, Arrow, Table
from ...table.fan import height_for
from ...table.geometry import TOP_ROW, slot_x
from ...table.scene import CardSpot, Pile, Scene, TableGuide, Wording, stacked
from ...table.setup import Setup
from ...table.text import pile_words
from ..columns.piles import column_of
from ..columns.table import FACE_DOWN, column_pile, run_words
from .notation import DEAL, shift
from .position import COLUMNS, RUNS, Position, joins, origins_of, run_length
from .referee import SpiderReferee
from .refusals import CLEARED, needs, why_not_lift
from .setup import SpiderSetup

NUMBERS = tuple(str(number) for number in range(1, COLUMNS + 1))
FOUNDATIONS = tuple(f"F{number}" for number in range(1, RUNS + 1))
AREAS = {"table": ("stock", *FOUNDATIONS, *NUMBERS), "foundations": FOUNDATIONS, "columns": NUMBERS}

_HEIGHT, _PACKET_STEP = 760, 20
_BEST_PLACE = "to its own suit if it can, or else to any card that fits."
_THE_REST = "A run in one suit moves together. Shaded cards can't move yet. Tap the stock to deal a row."


class SpiderTable(Table[Position]):
    referee: SpiderReferee
    areas = AREAS
    draw_pile = "stock"
    guide = TableGuide(
        Wording(
            mouse=f"{HOW_TO_MOVE.mouse} Double-click it to move it {_BEST_PLACE} {_THE_REST}",
            touch=f"{HOW_TO_MOVE.touch} Double-tap it to move it {_BEST_PLACE} {_THE_REST}",
            one_tap=f"Tap a card to move it {_BEST_PLACE} Drag it to choose another place. {_THE_REST}",
        ),
        (
            ("1 to 9, 0", "Pick up from that column, or put down on it; 0 is the tenth"),
            ("D", "Deal a row"),
            ("F", "Move the card to its own suit, or else to any card that fits"),
        ),
    )

    def setup(self) -> Setup:
        return SpiderSetup(self.referee)

    def scene(self, position: Position) -> Scene:
        columns = list(zip(position.columns, position.hidden, strict=True))
        height = height_for(((len(cards), down) for cards, down in columns), _HEIGHT)
        piles = [_stock(position.stock), *(_foundation(position, index) for index in range(RUNS))]
        piles += (_column(number, cards, down, height) for number, (cards, down) in enumerate(columns, 1))
        return Scene(slot_x(COLUMNS), height, piles, origins_of(position))

    def tap(self, position: Position, pile: str, card: Card | None) -> Move | Refusal | None:
        if pile == "stock":
            return DEAL
        if pile in FOUNDATIONS:
            return CLEARED if card else _not_by_hand()
        if card is not None:
            return why_not_lift(position, card) if _showing(position, card) else FACE_DOWN
        return FACE_DOWN if position.hidden[int(pile) - 1] else None

    def drop(self, position: Position, card: Card, pile: str | None) -> Move | Refusal:
        source = column_of(position, card)
        if source is None or not _showing(position, card):
            return CLEARED if card in position.cleared else FACE_DOWN
        if pile == "stock":
            return Refusal(
                "onto-stock", f"{card.label} can't go on the stock. Cards go from column to column.", (card,)
            )
        if pile in FOUNDATIONS:
            return _not_by_hand(card)
        count = len(position.columns[source]) - position.columns[source].index(card)
        if pile is not None:
            return shift(position, source, int(pile) - 1, count)
        return why_not_lift(position, card) or self._obvious(position, card, source)

    def _obvious(self, position: Position, card: Card, source: int) -> Move | Refusal:
        """Onto the longest run of its suit, or else any card, or else to an empty column."""

        def worth(move: Move) -> int:
            if move.other is None or not joins(card, move.other):
                return 0 if move.other else -1
            target = column_of(position, move.other) or 0
            return run_length(position.columns[target], position.hidden[target])

        moves = [move for move in self.referee.legal_moves(position) if move.card == card]
        if not moves:
            return Refusal("no-place", f"{card.label} has nowhere to go. {needs(card)}", (card,))
        move = max(moves, key=worth)
        if move.other is None and position.columns[source][0] == card:
            sentence = f"{card.label} has no card to go on, and another empty column would change nothing."
            return Refusal("no-place", sentence, (card,))
        return move

    def arrows(self, move: Move) -> tuple[Arrow, ...]:
        return ((str(move.card), str(move.other or move.column)),) if move.card else (("stock", "columns"),)

    def parse_arrow(self, position: Position, text: str) -> tuple[Arrow, ...]:
        # `4>7` is a move, so its arrow starts at the card that leads the run.
        if all(word in NUMBERS for word in self.referee.notation.split(text)[0]):
            with suppress(IllegalMove):
                return self.arrows(self.referee.legal(position, text))
        return super().parse_arrow(position, text)

    def stages(self, position: Position, move: Move) -> tuple[Position, ...]:
        return tuple(self.referee.stages(position, move)[:-1])

    def describe(self, position: Position, move: Move) -> str:
        landed, *later = self.referee.stages(position, move)
        source = column_of(position, move.card)
        if source is None:
            row = listed(card.label for card in position.stock[:COLUMNS])
            words = [f"Dealt {row}. {_deals_left(landed.stock).capitalize()}."]
        else:
            left = landed.columns[source]
            where = f"to column {move.column}"
            if move.other:
                where = f"onto {move.other.label} in column {(column_of(position, move.other) or 0) + 1}"
            run = position.columns[source][len(left) :]
            words = [run_words(run, where, source + 1, left, landed.hidden != position.hidden)]
        words += map(_cleared_words, [landed, *later], later)
        return " ".join(words)


def _showing(position: Position, card: Card) -> bool:
    return any(card in cards[down:] for cards, down in zip(position.columns, position.hidden, strict=True))


def _not_by_hand(*cards: Card) -> Refusal:
    return Refusal(
        "onto-foundation",
        "A foundation takes only a whole run from king to ace in one suit. "
        "Build it in a column, and it goes there by itself.",
        cards,
    )


def _deals_left(stock: tuple[Card, ...]) -> str:
    return f"{counted(len(stock) // COLUMNS, 'deal')} left" if stock else "no deal left"


# Most columns are the same from one frame to the next.
@lru_cache(maxsize=64)
def _column(number: int, cards: tuple[Card, ...], down: int, height: int) -> Pile:
    pile = column_pile(number, cards, down, run := run_length(cards, down), height)
    return pile._replace(words=f"{pile_words(pile)}; the last {run} move together") if run > 1 else pile


@lru_cache(maxsize=16)
def _stock(cards: tuple[Card, ...]) -> Pile:
    """A packet for each deal that is left."""
    x, left = slot_x(0), _deals_left(cards)
    spots = tuple(
        CardSpot(card, x + index // COLUMNS * _PACKET_STEP, TOP_ROW, face_up=False)
        for index, card in enumerate(reversed(cards))
    )
    pile = Pile("stock", "stock", x, TOP_ROW, spots, "none", left, shown=len(cards), tap="play", key="d")
    return pile._replace(words=f"Stock: {left}") if cards else pile


def _foundation(position: Position, index: int) -> Pile:
    run, x = position.cleared[index * KING : (index + 1) * KING], slot_x(COLUMNS - RUNS + index)
    holds = f"{SUIT_NAMES[run[0] & 3]}, complete" if run else "empty"
    pile = Pile(FOUNDATIONS[index], f"foundation {index + 1}", x, TOP_ROW, tuple(stacked(run, x)), "K-A")
    return pile._replace(words=f"Foundation {index + 1}: {holds}", article="", out_of_play=True)


def _cleared_words(before: Position, after: Position) -> str:
    king = after.cleared[-1]
    index = column_of(before, king) or 0
    words = f"The {SUIT_NAMES[king & 3]} from king to ace went to a foundation: "
    words += f"{len(after.cleared) // KING} of {RUNS}."
    if after.hidden != before.hidden:
        return f"{words} Turned over {after.columns[index][-1].label}."
    return words if after.columns[index] else f"{words} Column {index + 1} is empty."
