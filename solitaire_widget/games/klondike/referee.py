"""The rules of Klondike."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.cards import KING, Card, Shuffler, card_of, fill_unseen, is_unknown
from ...core.deal import Deal, check_deal, columns_of
from ...core.moves import Move, Refusal
from ...core.referee import Referee
from ..columns.building import PARENTS, fits
from ..columns.foundations import (
    COMPLETE,
    WON,
    cleared_cards,
    foundations_of,
    on_foundation,
    safe_move,
)
from ..columns.moves import UP, build, gap
from ..columns.piles import (
    break_in,
    check_face_down,
    column_of,
    face_down_counts,
    faces,
    lifted,
    replaced,
)
from ..columns.stuck import only_goes_round
from ..stock import DRAW, may_redeal, redeals_in, stock_moves, turned, why_not_turn
from .notation import NOTATION, parse
from .options import Klondike
from .position import Position, Seen, cards_with_a_place, stock_known
from .refusals import why_not_build, why_not_foundation, why_not_gap, why_not_lift

_MOST_HIDDEN = 6
# Past this many arrangements of the columns, "stuck" is not certain and so is not said.
_MOST_ARRANGEMENTS = 1500


class KlondikeReferee(Referee[Position, Seen]):
    sizes = (1, 2, 3, 4, 5, 6, 7)
    notation = NOTATION
    parse = staticmethod(parse)

    def __init__(self, rules: Klondike) -> None:
        self.rules = rules

    def start(self, deal: Deal) -> Position:
        check_deal(deal, self.sizes, "Klondike", "column")
        columns = columns_of(deal)
        hidden = face_down_counts(deal)
        for number, (column, down) in enumerate(zip(columns, hidden, strict=True), 1):
            check_face_down(number, column, down, _MOST_HIDDEN)
            if misfit := break_in(column[down:], _may_fit):
                card, under = misfit
                raise ValueError(
                    f"In column {number}, {card.label} can't lie face up on {under.label}: "
                    "face-up cards go down by one in alternating colours."
                )
        foundations = foundations_of(deal)
        redeals = redeals_in(deal, self.rules.passes)
        return Position(columns, hidden, foundations, deal.stock, deal.waste, redeals)

    def deal_of(self, position: Position) -> Deal:
        return Deal(
            position.columns,
            position.stock,
            waste=position.waste,
            cleared=cleared_cards(position.foundations),
            hidden=position.hidden,
            redeals=position.redeals,
        )

    def why_not(self, position: Position, move: Move) -> Refusal | None:
        if self.won(position):
            return WON
        card = move.card
        if card is None:
            return why_not_turn(move, position.stock, position.waste, position.redeals, self.rules.passes)
        if move.kind == "up":
            return why_not_foundation(position, card)
        if refusal := why_not_lift(self.rules, position, card):
            return refusal
        if move.other is not None:
            return why_not_build(position, card, move.other)
        return why_not_gap(card)

    def legal_moves(self, position: Position) -> list[Move]:
        """To foundations, then to columns (from columns, the waste, the foundations), then the stock."""
        columns, hidden, foundations, stock, waste, redeals = position
        tops = [column[-1] for column in columns if column]
        moves = [UP[card] for card in (*tops, *waste[-1:]) if foundations[card & 3] + 1 == card.rank]
        movable = [card for column, down in zip(columns, hidden, strict=True) for card in column[down:]]
        movable += waste[-1:]
        if self.rules.take_back:
            movable += [card_of(rank, suit) for suit, rank in enumerate(foundations) if rank]
        if len(tops) or stock or waste:  # Otherwise the game is won, and over.
            for card in movable:
                if card.rank == KING:
                    moves += [gap(card, number) for number, column in enumerate(columns, 1) if not column]
                for under in PARENTS[card]:
                    if under in tops:
                        moves.append(build(card, under))
        return moves + stock_moves(stock, waste, redeals, self.rules.passes)

    def apply(self, position: Position, move: Move) -> Position:
        columns, hidden, foundations, stock, waste, redeals = position
        card = move.card
        if card is None:
            stock, waste, redeals = turned(stock, waste, redeals, self.rules.draw, self.rules.passes)
            return Position(columns, hidden, foundations, stock, waste, redeals)

        run: tuple[Card, ...] = (card,)
        if waste and waste[-1] is card:
            waste = waste[:-1]
        elif (source := column_of(position, card)) is None:
            foundations = replaced(foundations, card & 3, card.rank - 1)
        else:
            run, columns, hidden = lifted(columns, hidden, source, card)

        target = move.column - 1 if move.column else column_of(position, move.other) if move.other else None
        if target is None:
            foundations = replaced(foundations, card & 3, card.rank)
        else:
            columns = replaced(columns, target, columns[target] + run)
        return Position(columns, hidden, foundations, stock, waste, redeals)

    def automatic(self, position: Position) -> Move | None:
        columns, _, foundations, stock, waste, _ = position
        limit = min(foundations) + 2
        # In draw three, taking a waste card shifts the later draws, so that is left to the player.
        piles = (*columns, waste) if self.rules.draw == 1 else columns
        return safe_move(piles, foundations, limit, limit) or (DRAW if stock and not waste else None)

    def holds_automatic(self, position: Position, move: Move) -> bool:
        # A card taken back would fly straight to its foundation again.
        return move.card is not None and on_foundation(position, move.card)

    def won(self, position: Position) -> bool:
        return position.foundations == COMPLETE

    def drawable(self, position: Position) -> tuple[Card, ...]:
        """The cards that drawing brings to the top of the waste, soonest first. Some come twice."""
        stock, waste, n = position.stock, position.waste, self.rules.draw
        again = waste + stock if may_redeal(self.rules.passes, position.redeals) else ()
        return waste[-1:] + stock[n - 1 :: n] + stock[-1:] + again[n - 1 :: n]

    def stuck(self, position: Position) -> bool:
        return stock_known(position) and _leads_nowhere(self, position)

    def finish(self, position: Position, auto: bool) -> list[Move] | None:
        """The win that needs only draws and moves to foundations, if it does not hang on unseen cards."""
        any_order_wins = self.rules.draw == 1 and self.rules.passes is None
        if any(position.hidden) or self.won(position) or not (any_order_wins or stock_known(position)):
            return None
        line, met = [], set()
        while not self.won(position):
            moves = self.legal_moves(position)
            ups = [move for move in moves if move.kind == "up"]
            move = min(ups, key=lambda up: up.card or 0) if ups else moves[-1] if moves else None
            if move is None or move.kind not in ("up", "draw", "redeal") or position in met:
                return None
            met.add(position)
            line.append(move)
            position = self.after(position, move, auto)
        return line

    def seen(self, position: Position, auto: bool) -> Seen:
        columns, hidden, foundations, stock, waste, redeals = position
        known = stock if redeals else (None,) * len(stock)
        return Seen(faces(columns, hidden), hidden, foundations, known, waste, redeals, self.rules, auto)

    def imagine(self, seen: Seen, chance: Shuffler) -> Position:
        up = cleared_cards(seen.foundations)
        *columns, stock = fill_unseen([*seen.columns, seen.stock], [*seen.waste, *up], self.deck, chance)
        return Position(tuple(columns), seen.hidden, seen.foundations, stock, seen.waste, seen.redeals)


def _may_fit(card: Card, under: Card) -> bool:
    return is_unknown(card) or is_unknown(under) or fits(card, under)


def _leads_nowhere(referee: KlondikeReferee, position: Position) -> bool:
    """True only when no play turns a card over, uses a stock card or adds to the foundations."""
    # Until a stock card is played, the stock and the columns do not affect each other.
    drawable = referee.drawable(position)
    first = position._replace(stock=position.waste + position.stock, waste=())
    cards_up = sum(position.foundations)

    def onward(now: Position) -> Iterator[Position | None]:
        if cards_with_a_place(now).intersection(drawable):
            yield None
        for move in referee.legal_moves(now):
            if move is not DRAW:
                after = referee.apply(now, move)
                yield None if after.hidden != first.hidden or sum(after.foundations) > cards_up else after

    return only_goes_round(first, onward, _MOST_ARRANGEMENTS)
