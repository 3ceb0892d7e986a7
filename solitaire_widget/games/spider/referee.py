"""The rules of Spider."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.cards import ACE, KING, SUIT_NAMES, SUITS, Card, Shuffler, decks, fill_unseen, first_copy
from ...core.deal import Deal, cards_in, check_deal, columns_of
from ...core.moves import Move, Refusal
from ...core.referee import Referee
from ...core.words import counted
from ..columns.listing import read_columns
from ..columns.piles import (
    check_cleared_known,
    check_face_down,
    column_of,
    face_down_counts,
    faces,
    lifted,
    replaced,
)
from .notation import DEAL, NOTATION, parse, shift
from .options import Spider
from .position import COLUMNS, Position, Seen, ends_in_suit, fits, joins, numbered, origins_of, run_length
from .refusals import why_not_deal, why_not_move

_SUITS = {1: "S", 2: "HS", 4: SUITS}
_MOST_HIDDEN, _MOST_STOCK = 5, 50
# Past this many ways to arrange the cards, nothing is said.
_MOST_POSITIONS = 600


class SpiderReferee(Referee[Position, Seen]):
    sizes = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)
    notation = NOTATION
    parse = staticmethod(parse)

    def __init__(self, rules: Spider) -> None:
        self.rules = rules
        self.deck = decks(8 // rules.suits, _SUITS[rules.suits])
        self.suits_matter = rules.suits > 1

    def fresh_sizes(self, lengths: Sequence[int]) -> tuple[int, ...]:
        """Other programs put the four long columns elsewhere."""
        if len(lengths) != COLUMNS:
            return self.sizes
        longest_first = sorted(range(COLUMNS), key=lambda column: -lengths[column])
        return tuple(self.sizes[longest_first.index(column)] for column in range(COLUMNS))

    def read_deal(self, text: str) -> Deal | None:
        return read_columns(text, self.sizes)

    def start(self, deal: Deal) -> Position:
        sizes = self.fresh_sizes([len(column) for column in deal.tableau])
        deal = check_deal(deal, sizes, f"{self.rules.suits}-suit Spider", "column", self.deck)
        if deal.waste or deal.redeals:
            raise ValueError("Spider has no waste and no redeals.")
        if len(deal.stock) % COLUMNS or len(deal.stock) > _MOST_STOCK:
            raise ValueError(
                f"The stock has {counted(len(deal.stock), 'card')}. It must have 0, 10, 20, 30, 40 or 50."
            )
        columns, hidden, shown = columns_of(deal), face_down_counts(deal), list[Card]()
        for number, (column, down) in enumerate(zip(columns, hidden, strict=True), 1):
            check_face_down(number, column, down, _MOST_HIDDEN)
            if any(ends_in_suit(column[: end + 1], down) for end in range(len(column))):
                raise ValueError(f"Column {number} holds a whole suit in order, which would have left it.")
            shown += column[down:]
        check_cleared_known(deal)
        cleared, cards = _in_runs(deal.cleared), tuple(sorted(cards_in(deal)))
        return numbered(Position(columns, hidden, deal.stock, cleared, cards), [*shown, *cleared])

    def deal_of(self, position: Position) -> Deal:
        dealt = origins_of(position).__getitem__
        return Deal(
            [map(dealt, column) for column in position.columns],
            map(dealt, position.stock),
            cleared=map(dealt, position.cleared),
            hidden=position.hidden,
        )

    def why_not(self, position: Position, move: Move) -> Refusal | None:
        if self.won(position):
            return Refusal("won", "The game is won: all eight runs are on the foundations.")
        return why_not_move(position, move)

    def legal_moves(self, position: Position) -> list[Move]:
        """Onto cards, then to empty columns (the longest run first), then the deal."""
        columns, builds, gaps = position.columns, list[Move](), list[Move]()
        for source, (column, down) in enumerate(zip(columns, position.hidden, strict=True)):
            if not (run := run_length(column, down)):
                continue
            for target, onto in enumerate(columns):
                if not onto:
                    gaps += [shift(position, source, target, count) for count in range(run, 0, -1)]
                elif 0 < (count := onto[-1].rank - column[-1].rank) <= run:
                    builds.append(shift(position, source, target, count))
        return builds + gaps + ([] if why_not_deal(position) else [DEAL])

    def apply(self, position: Position, move: Move) -> Position:
        return self.stages(position, move)[-1]

    def stages(self, position: Position, move: Move) -> list[Position]:
        """The position once a legal move's cards have landed, and again after each whole suit has left."""
        stages = [_moved(position, move.card, move) if move.card else _dealt(position)]
        for index in range(COLUMNS):
            if ends_in_suit(stages[-1].columns[index], stages[-1].hidden[index]):
                stages.append(_cleared(stages[-1], index))
        return stages

    def won(self, position: Position) -> bool:
        return len(position.cleared) == len(self.deck)

    def stuck(self, position: Position) -> bool:
        return leads_nowhere(position)

    def finish(self, position: Position, auto: bool) -> list[Move] | None:
        """The win that needs only whole runs to be joined in suit, once every card is in view."""
        if position.stock or any(position.hidden) or self.won(position):
            return None
        line = []
        while move := next((move for move in self.legal_moves(position) if _mends(position, move)), None):
            line.append(move)
            position = self.apply(position, move)
        return line if self.won(position) else None

    def seen(self, position: Position, auto: bool) -> Seen:
        columns, hidden, stock, cleared, _ = position
        return Seen(faces(columns, hidden), hidden, (None,) * len(stock), cleared, self.rules, auto)

    def imagine(self, seen: Seen, chance: Shuffler) -> Position:
        *columns, stock = fill_unseen([*seen.columns, seen.stock], seen.cleared, self.deck, chance)
        return Position(tuple(columns), seen.hidden, stock, seen.cleared, self.deck)


def _in_runs(cleared: Sequence[Card]) -> tuple[Card, ...]:
    """A deal's cleared cards as whole suits, each from ace to king."""
    left, runs = list(cleared), []
    while left:
        suit = left[0].suit
        for rank in range(ACE, KING + 1):
            card = next((card for card in left if (card.rank, card.suit) == (rank, suit)), None)
            if card is None:
                name = SUIT_NAMES[SUITS.index(suit)]
                raise ValueError(f"The cleared {name} are not whole runs from ace to king.")
            left.remove(card)
            runs.append(card)
    return tuple(runs)


def _moved(position: Position, card: Card, move: Move) -> Position:
    source = column_of(position, card)
    target = move.column - 1 if move.column else column_of(position, move.other)
    assert source is not None and target is not None
    run, columns, hidden = lifted(position.columns, position.hidden, source, card)
    after = position._replace(columns=replaced(columns, target, columns[target] + run), hidden=hidden)
    return after if hidden == position.hidden else numbered(after, columns[source][-1:])


def _dealt(position: Position) -> Position:
    row = position.stock[:COLUMNS]
    columns = tuple((*column, card) for column, card in zip(position.columns, row, strict=True))
    return numbered(position._replace(columns=columns, stock=position.stock[COLUMNS:]), row)


def _cleared(position: Position, index: int) -> Position:
    run, columns, hidden = lifted(position.columns, position.hidden, index, position.columns[index][-KING])
    after = position._replace(columns=columns, hidden=hidden, cleared=position.cleared + run[::-1])
    return after if hidden == position.hidden else numbered(after, columns[index][-1:])


def _mends(position: Position, move: Move) -> bool:
    """Whether a move joins a whole run to a card of its suit."""
    if not (move.card and move.other and joins(move.card, move.other)):
        return False
    column = next(column for column in position.columns if move.card in column)
    return column[-run_length(column, 0)] == move.card


def leads_nowhere(position: Position) -> bool:
    """Whether it is certain that no moves can deal, turn a card over or complete a suit."""
    if position.stock:
        return False  # If a column is empty, either it can be filled or the deal is allowed anyway.
    # Each column is whether it has face-down cards, and its faces. Their order changes nothing.
    start = tuple(
        sorted(
            (down > 0, tuple(map(first_copy, column[down:])))
            for column, down in zip(position.columns, position.hidden, strict=True)
        )
    )
    met, waiting = {start}, [start]
    while waiting:
        columns = waiting.pop()
        for source, (covers, cards) in enumerate(columns):
            for count in range(1, run_length(cards, 0) + 1):
                for target, (below, onto) in enumerate(columns):
                    if target == source or (onto and not fits(cards[-count], onto[-1])):
                        continue
                    joined = onto + cards[-count:]
                    if (covers and count == len(cards)) or run_length(joined, 0) == KING:
                        return False
                    changed = list(columns)
                    changed[source], changed[target] = (covers, cards[:-count]), (below, joined)
                    if (after := tuple(sorted(changed))) not in met:
                        met.add(after)
                        waiting.append(after)
        if len(met) > _MOST_POSITIONS:
            return False
    return True
