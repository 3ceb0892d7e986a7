"""A small game that is not columns: overlapping piles, gaps, a face-up stock, no solver and no strategy.

Clear a pyramid of five rows by pairs that add up to 13. There is one pass through the stock.
"""

from dataclasses import dataclass
from typing import NamedTuple

from solitaire_widget.core.cards import fill_unseen
from solitaire_widget.core.deal import Deal, check_deal
from solitaire_widget.core.engine import Engine, Offer, install
from solitaire_widget.core.moves import Refusal
from solitaire_widget.core.rules import Rules
from solitaire_widget.games.pairs.moves import removed_by
from solitaire_widget.games.pairs.referee import PairsReferee
from solitaire_widget.games.pairs.refusals import already_removed, still_in_stock
from solitaire_widget.games.pairs.table import PairsTable, discard_pile, king_plays
from solitaire_widget.games.stock import DRAW
from solitaire_widget.games.stock_table import open_stock, stock_pile, waste_pile
from solitaire_widget.table.geometry import TABLEAU_ROW, slot_x
from solitaire_widget.table.pyramid import pyramid, pyramid_height, pyramid_ids
from solitaire_widget.table.scene import Guide, Scene

ROWS = 5
PLACES = pyramid_ids(ROWS)


@dataclass(frozen=True)
class Peak(Rules):
    name = "peak"


class Position(NamedTuple):
    rows: tuple
    stock: tuple
    waste: tuple
    discard: tuple


class Seen(NamedTuple):
    rows: tuple
    stock: tuple
    waste: tuple
    discard: tuple
    rules: Rules
    auto: bool


def places(position):
    return [card for row in position.rows for card in row]


class PeakReferee(PairsReferee):
    sizes = tuple(range(1, ROWS + 1))
    how_to_write, victory = "Write a pair, a king or draw.", "the pyramid is gone"

    def start(self, deal):
        deal = check_deal(deal, self.sizes, "Peak", "row", gaps=True)
        return Position(deal.tableau, deal.stock, deal.waste, deal.cleared)

    def deal_of(self, position):
        return Deal(position.rows, position.stock, waste=position.waste, cleared=position.discard)

    def available(self, position):
        rows = zip(position.rows, [*position.rows[1:], ()], strict=True)
        free = [
            card for row, below in rows for i, card in enumerate(row) if card and not any(below[i : i + 2])
        ]
        return [*free, *position.stock[:1], *position.waste[-1:]]

    def why_not_available(self, position, card):
        if card in self.available(position):
            return None
        if card in position.discard:
            return already_removed(card)
        if card in position.stock:
            return still_in_stock(card)
        return Refusal("covered", f"{card.label} is covered.", (card,))

    def stock_moves(self, position):
        return [DRAW] * bool(position.stock)

    def why_not_turn(self, position, move):
        return None if move in self.stock_moves(position) else Refusal("no-redeal", "There is one pass.")

    def cards_left(self, position):
        return len(self.deck) - len(position.discard)

    def apply(self, position, move):
        rows, stock, waste, discard = position
        if move == DRAW:
            return Position(rows, stock[1:], waste + stock[:1], discard)
        gone = removed_by(move)
        rows = tuple(tuple(None if card in gone else card for card in row) for row in rows)
        stock, waste = (tuple(card for card in pile if card not in gone) for pile in (stock, waste))
        return Position(rows, stock, waste, discard + gone)

    def won(self, position):
        return not any(places(position))

    def seen(self, position, auto):
        rows, stock, waste, discard = position
        return Seen(rows, stock[:1] + (None,) * len(stock[1:]), waste, discard, Peak(), auto)

    def imagine(self, seen, chance):
        known = (*filter(None, places(seen)), *seen.waste, *seen.discard)
        (stock,) = fill_unseen([seen.stock], known, self.deck, chance)
        return Position(seen.rows, stock, seen.waste, seen.discard)


class PeakTable(PairsTable):
    areas = {"table": ("stock", "draw", "waste", "discard", *PLACES), "pyramid": PLACES}  # noqa: RUF012
    guide = Guide("Pair two uncovered cards that add up to 13.", (("S, W", "Stock, waste"), ("D", "Draw")))
    draw_pile = "draw"

    def scene(self, position):
        piles = [
            *open_stock(stock_pile(position.stock), slot_x(0), TABLEAU_ROW),
            waste_pile(position.waste),
            discard_pile(position.discard, slot_x(6)),
            *pyramid(position.rows, slot_x(7)),
        ]
        return Scene(slot_x(7), pyramid_height(ROWS), [king_plays(pile) for pile in piles])

    def partner_in(self, position, pile):
        if pile in PLACES:
            return places(position)[PLACES.index(pile)]
        return next(iter(position.stock if pile == "stock" else position.waste[-1:]), None)

    def describe_turn(self, position, move):
        showing = "".join(f" The stock shows {card.label}." for card in position.stock[1:2])
        return f"Drew {position.stock[0].label}.{showing}"


def engine(rules):
    referee = PeakReferee()
    return Engine("Peak", referee, PeakTable(referee))


OFFER = Offer((Peak(),), engine)
install(OFFER)
