"""The rules of FreeCell."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...core.cards import Card, Shuffler
from ...core.deal import Deal, check_deal, columns_of
from ...core.moves import Move, Refusal
from ...core.referee import Referee
from ...core.words import counted
from ..columns.building import PARENTS, fits
from ..columns.foundations import COMPLETE, WON, cleared_cards, foundations_of, safe_move, why_not_up
from ..columns.listing import read_columns
from ..columns.moves import UP, build, gap
from ..columns.piles import column_of, replaced
from ..columns.stuck import only_goes_round
from .notation import NOTATION, cell_of, free_cell, parse, standard_moves, to_cell
from .numbered import CLASSIC, NUMBERS, numbered_deal
from .options import IN_CELLS, FreeCell
from .position import COLUMNS, Position, Seen, most_moved, run_length
from .refusals import why_not_build, why_not_cell, why_not_lift, why_too_long

_NONE_HIDDEN = (0,) * COLUMNS
# Past this many arrangements, "stuck" is not certain and so is not said.
_MOST_ARRANGEMENTS = 300


class FreeCellReferee(Referee[Position, Seen]):
    sizes = (7, 7, 7, 7, 6, 6, 6, 6)
    piles = (IN_CELLS,)
    random_seeds = CLASSIC
    notation = NOTATION
    parse = staticmethod(parse)
    readings = staticmethod(standard_moves)

    def __init__(self, rules: FreeCell) -> None:
        self.rules = rules

    def deal(self, seed: int) -> Deal:
        return numbered_deal(seed) if seed in NUMBERS else super().deal(seed)

    def seed_note(self, seed: int) -> str:
        if seed in NUMBERS:
            return ""
        return f"It is not a standard FreeCell deal: those are numbered from 1 to {NUMBERS[-1]}."

    def read_deal(self, text: str) -> Deal | None:
        return read_columns(text, self.sizes, has_stock=False)

    def start(self, deal: Deal) -> Position:
        if deal.stock or deal.waste or deal.redeals:
            raise ValueError("FreeCell has no stock or waste: a card is in a column, a cell or a foundation.")
        if any(deal.hidden or ()):
            raise ValueError("FreeCell has no face-down cards.")
        # A card in a cell shows that the game has begun, so its columns may have any lengths.
        begun = replace(deal, hidden=[0] * len(deal.tableau)) if deal.piles else deal  # type: ignore[arg-type]
        check_deal(begun, self.sizes, "FreeCell", "column", piles=self.piles)
        cells = dict(deal.piles).get(IN_CELLS, ())
        if len(cells) > self.rules.cells:
            raise ValueError(f"This deal needs {counted(len(cells), 'cell')}, but has {self.rules.cells}.")
        cells += (None,) * (self.rules.cells - len(cells))
        return Position(columns_of(deal), cells, foundations_of(deal))

    def deal_of(self, position: Position) -> Deal:
        columns, cells, foundations = position
        return Deal(columns, cleared=cleared_cards(foundations), hidden=_NONE_HIDDEN, piles={IN_CELLS: cells})

    def why_not(self, position: Position, move: Move) -> Refusal | None:
        if self.won(position):
            return WON
        card = move.card
        assert card
        if move.kind == "up":
            return why_not_up(position, card)
        if refusal := why_not_lift(position, card):
            return refusal
        if move.kind == "cell":
            return why_not_cell(position, card)
        if move.other:
            return why_not_build(position, card, move.other)
        return why_too_long(position, card, to_empty=True)

    def legal_moves(self, position: Position) -> list[Move]:
        """To foundations, onto cards, to empty columns, and then to a cell."""
        columns, cells, foundations = position
        tops, held = [column[-1] for column in columns if column], [card for card in cells if card]
        moves = [UP[card] for card in (*tops, *held) if foundations[card & 3] + 1 == card.rank]
        runs = [*(column[-run_length(column) :] for column in columns if column), *((card,) for card in held)]
        most = most_moved(position)
        for run in runs:
            moves += [build(card, under) for card in run[-most:] for under in PARENTS[card] if under in tops]
        if empty := [number for number, column in enumerate(columns, 1) if not column]:
            most = most_moved(position, to_empty=True)
            moves += [gap(card, number) for run in runs for card in run[-most:] for number in empty]
        if len(held) < len(cells):
            moves += [to_cell(position, card) for card in tops]
        return moves

    def apply(self, position: Position, move: Move) -> Position:
        columns, cells, foundations = position
        card = move.card
        assert card
        run: tuple[Card, ...] = (card,)
        if (source := column_of(position, card)) is None:
            cells = replaced(cells, cells.index(card), None)
        else:
            cut = columns[source].index(card)
            run, columns = columns[source][cut:], replaced(columns, source, columns[source][:cut])

        if move.kind == "up":
            foundations = replaced(foundations, card & 3, card.rank)
        elif move.kind == "cell":
            cells = replaced(cells, free_cell(position, cell_of(move)), card)
        else:
            target = move.column - 1 if move.column else column_of(position, move.other) or 0
            columns = replaced(columns, target, columns[target] + run)
        return Position(columns, cells, foundations)

    def automatic(self, position: Position) -> Move | None:
        """A card is safe once no card is left that could go on it. An ace never needs a 2 to go on."""
        columns, cells, foundations = position
        clubs, diamonds, hearts, spades = foundations
        black, red = max(min(diamonds, hearts) + 1, 2), max(min(clubs, spades) + 1, 2)
        return safe_move((*columns, *((card,) for card in cells if card)), foundations, black, red)

    def won(self, position: Position) -> bool:
        return position.foundations == COMPLETE

    def stuck(self, position: Position) -> bool:
        """True when every move within reach can be taken back, so that play only goes round."""

        def onward(now: Position) -> Iterator[Position | None]:
            for move in self.legal_moves(now):
                yield None if move.kind == "up" or _leaves_a_misfit(now, move) else self.apply(now, move)

        return only_goes_round(position, onward, _MOST_ARRANGEMENTS)

    def finish(self, position: Position, auto: bool) -> list[Move] | None:
        """The win that needs only moves to foundations."""
        line = []
        while not self.won(position):
            ups = [move for move in self.legal_moves(position) if move.kind == "up"]
            if not ups:
                return None
            line.append(min(ups, key=lambda up: up.card or 0))
            position = self.after(position, line[-1], auto)
        return line or None

    def seen(self, position: Position, auto: bool) -> Seen:
        return Seen(*position, self.rules, auto)

    def imagine(self, seen: Seen, chance: Shuffler) -> Position:
        return Position(seen.columns, seen.cells, seen.foundations)


def _leaves_a_misfit(position: Position, move: Move) -> bool:
    """Whether the card leaves one that it does not fit on, and so could not go back."""
    source = column_of(position, move.card)
    if source is None or move.card is None:
        return False
    depth = position.columns[source].index(move.card)
    return depth > 0 and not fits(move.card, position.columns[source][depth - 1])
