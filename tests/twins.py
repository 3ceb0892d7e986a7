"""A small game with two decks, to show that nothing outside a game's own code needs to know it.

Remove pairs of one suit from the tops of eight piles. A draw deals a card onto every pile.
"""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from solitaire_widget.core.advice import Advice, Finding, Reason, Strategy
from solitaire_widget.core.cards import decks, fill_unseen, parse_card
from solitaire_widget.core.deal import Deal, check_deal
from solitaire_widget.core.engine import Engine, GameInfo, install
from solitaire_widget.core.moves import Refusal, make_move, split_move, unreadable
from solitaire_widget.core.referee import Referee
from solitaire_widget.core.rules import Rules
from solitaire_widget.games.depth_first import explore
from solitaire_widget.games.stock import DRAW
from solitaire_widget.games.stock_table import stock_pile
from solitaire_widget.table.base import Table
from solitaire_widget.table.fan import fan
from solitaire_widget.table.geometry import TOP_ROW, slot_x
from solitaire_widget.table.scene import Pile, Scene, stacked

PILES = tuple("12345678")


@dataclass(frozen=True)
class Twins(Rules):
    name = "twins"


class Position(NamedTuple):
    columns: tuple
    stock: tuple
    discard: tuple


class Seen(NamedTuple):
    columns: tuple
    stock: tuple
    discard: tuple
    rules: Rules
    auto: bool


def pair(*cards):
    low, high = sorted(cards)
    return make_move(f"{low}+{high}", "pair", low, high)


def tops(position):
    return [column[-1] for column in position.columns if column]


class TwinsReferee(Referee):
    deck, sizes = decks(2), (4,) * 8

    def start(self, deal):
        deal = check_deal(deal, self.sizes, "Twins", "pile", self.deck)
        return Position(deal.tableau, deal.stock, deal.cleared)

    def deal_of(self, position):
        return Deal(position.columns, position.stock, cleared=position.discard, hidden=[0] * 8)

    def parse(self, position, text):
        if text == DRAW:
            return DRAW
        try:
            one, other = split_move(text)[0]
            return pair(parse_card(one, self.deck), parse_card(other, self.deck))
        except ValueError:
            raise unreadable(text, "Write a pair, or draw.") from None

    def why_not(self, position, move):
        if move not in self.legal_moves(position):
            return Refusal("no-pair", "Pair two top cards of one suit.")
        return None

    def legal_moves(self, position):
        pairs = [pair(a, b) for a, b in combinations(tops(position), 2) if a.suit == b.suit]
        return pairs + [DRAW] * bool(position.stock)

    def apply(self, position, move):
        columns, stock, discard = position
        if move == DRAW:
            return Position(tuple(c + stock[i : i + 1] for i, c in enumerate(columns)), stock[8:], discard)
        gone = (move.card, move.other)
        return Position(tuple(c[:-1] if c and c[-1] in gone else c for c in columns), stock, discard + gone)

    def won(self, position):
        return len(position.discard) == len(self.deck)

    def seen(self, position, auto):
        return Seen(position.columns, (None,) * len(position.stock), position.discard, Twins(), auto)

    def imagine(self, seen, chance):
        *columns, stock = fill_unseen([*seen.columns, seen.stock], seen.discard, self.deck, chance)
        return Position(tuple(columns), stock, seen.discard)


class TwinsTable(Table):
    draw_pile = "stock"
    areas = {"table": ("stock", "discard", *PILES)}  # noqa: RUF012

    def scene(self, position):
        discard = Pile("discard", "discard", slot_x(7), TOP_ROW, stacked(position.discard, slot_x(7)))
        fans = [fan(number, "pile", cards, 780) for number, cards in enumerate(position.columns, 1)]
        piles = [stock_pile(position.stock), discard, *fans]
        return Scene(slot_x(8), 780, piles)

    def tap(self, position, pile, card):
        return DRAW if pile == "stock" else None

    def drop(self, position, card, pile):
        under = position.columns[int(pile) - 1] if pile in PILES else ()
        return pair(card, under[-1]) if under else Refusal("no-pair", "Put it on a card.")

    def arrows(self, move):
        return (
            tuple(("stock", pile) for pile in PILES) if move == DRAW else ((str(move.card), str(move.other)),)
        )

    def landing(self, move):
        return "discard", (move.card, move.other)

    def describe(self, position, move):
        return "Dealt a row." if move == DRAW else f"Removed {move.card.label} and {move.other.label}."


class TwinsStrategy(Strategy):
    tips = {}  # noqa: RUF012

    def advise(self, seen, moves, without=()):
        return Advice(moves[0] if moves else None, Reason("Take the first move on offer."))


def search(position, auto):
    line = yield from explore(Graph(TwinsReferee()), position)

    def written():
        yield
        return line

    return Finding("loss") if line is None else Finding("win", written())


class Graph:
    pace = 50

    def __init__(self, engine):
        self.engine, self.won, self.dead = engine, engine.won, {}

    def branches(self, position, noise):
        if position[:2] not in self.dead:
            for move in sorted(self.engine.legal_moves(position), key=lambda move: (move == DRAW) + noise()):
                yield move, self.engine.apply(position, move)
            self.dead[position[:2]] = None


def engine(rules):
    referee = TwinsReferee()
    return Engine("Twins", referee, TwinsTable(referee), TwinsStrategy(), search)


INFO = GameInfo((Twins(),), engine)
install(INFO)
