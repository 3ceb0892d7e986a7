"""What families of games share, tried on a small pyramid: a pairing game with gaps, redeals and no advice."""

import random
from dataclasses import dataclass
from typing import NamedTuple

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK, parse_cards
from solitaire_widget.core.deal import check_deal
from solitaire_widget.core.engine import Engine, GameInfo, install, referee_of
from solitaire_widget.core.moves import Refusal
from solitaire_widget.core.rules import Rules
from solitaire_widget.games import GAMES, stock
from solitaire_widget.games.columns.piles import break_in, lifted
from solitaire_widget.games.pairs.moves import alone, pair, removed_by
from solitaire_widget.games.pairs.partners import pair_bit, rivals_of, usable, without
from solitaire_widget.games.pairs.referee import PairsReferee


@dataclass(frozen=True)
class Peak(Rules):
    name = "peak"
    passes: int | None = 2


class Position(NamedTuple):
    rows: tuple
    stock: tuple
    waste: tuple
    redeals: int = 0
    rules: Peak = Peak()
    discard: tuple = DECK[4:]
    """Only its size is read, to finish a game of four cards."""


class PeakReferee(PairsReferee):
    sizes, how_to_write, victory = (1, 2), "Write a pair.", "the peak is gone"

    def start(self, deal):
        check_deal(deal, self.sizes, "Peak", "row", gaps=True)
        return Position(deal.tableau, deal.stock, deal.waste, stock.redeals_in(deal, 2))

    def deal_of(self, p):
        gone = sorted(set(DECK).difference(*p.rows, p.stock, p.waste))
        return sw.Deal(p.rows, p.stock, waste=p.waste, cleared=gone, redeals=p.redeals)

    def available(self, p):
        return [*filter(None, p.rows[any(p.rows[1])]), *p.waste[-1:]]

    def why_not_available(self, p, card):
        return None if card in self.available(p) else Refusal("covered", "It is not available.")

    def stock_moves(self, p):
        return stock.stock_moves(p.stock, p.waste, p.redeals, 2)

    def why_not_turn(self, p, move):
        return stock.why_not_turn(move, p.stock, p.waste, p.redeals, 2)

    def apply(self, p, move):
        if move.card is None:
            return Position(p.rows, *stock.turned(p.stock, p.waste, p.redeals, 3, 2))
        gone = removed_by(move)
        rows = tuple(tuple(None if card in gone else card for card in row) for row in p.rows)
        return p._replace(rows=rows, waste=tuple(card for card in p.waste if card not in gone))

    def won(self, p):
        return not any(map(any, p.rows))

    def seen(self, p, auto):
        return p

    def imagine(self, seen, chance):
        return seen


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    install(GameInfo((Peak(),), lambda rules: Engine("Peak", PeakReferee(rules), None)))
    monkeypatch.setitem(GAMES, Peak.name, Peak)


def test_legal_moves_are_those_not_refused_and_every_position_survives_a_record():
    referee, chance, endings = referee_of(Peak()), random.Random(0), set()
    for seed in range(6):
        game = sw.Game(Peak(), seed=seed)
        while True:
            cards = [*filter(None, sum(game.position.rows, ())), *game.position.waste[-2:]]
            tries = [*stock.STOCK_MOVES, *map(alone, cards), *(pair(a, b) for a in cards for b in cards)]
            assert {move for move in tries if not game.why_not(move)} == set(game.legal_moves())
            here = sw.Game(Peak(), deal=referee.deal_of(game.position))
            assert sw.loads(sw.dumps(here)).position == game.position
            if game.status != "playing":
                break
            game.play(chance.choice(game.legal_moves()))
        endings.add(game.status)
    assert endings == {"won", "stuck"}


def test_a_pairing_game_finishes_itself_only_when_the_stock_cannot_turn():
    referee, rows = referee_of(Peak()), (parse_cards("KS"), parse_cards("6H 7H"))
    assert referee.finish(Position(rows, (), parse_cards("2C"), 1), True) == ["6H+7H", "KS"]
    assert referee.finish(Position(rows, (), parse_cards("2C"), 0), True) is None


def test_a_game_with_no_solver_or_strategy_says_so():
    game = sw.Game(Peak(), seed=1)
    game.play("draw")
    assert sw.solve(game).outcome == "unknown"
    assert "no solver" in str(sw.solve(game))
    assert sw.review(game).root.comment == "Peak has no solver, so no move is blamed."
    assert sw.hint(game) == sw.Hint(None, "There are no hints for Peak.")
    assert sw.bots.coach.tips(Peak()) == {}
    assert sw.simulate(Peak(), sw.bots.coach, 5).win_rate == 0
    assert sw.simulate(Peak(), sw.bots.greedy, 30).win_rate > 0


def test_striking_off_a_pairs_rivals_leaves_it_the_only_use_of_its_cards():
    left = without(0xFFFF << 16, rivals_of(1, 2) << 16, 16) >> 16
    assert left & (rivals_of(1, 2) | pair_bit(1, 2)) == pair_bit(1, 2)
    assert left.bit_count() == 1 + 3 * 3
    assert usable(left ^ pair_bit(1, 2)) == 0


def test_lifting_a_whole_run_turns_over_the_card_under_it():
    column = parse_cards("2C 9S 8S")
    assert lifted((column,), (1,), 0, column[1]) == (column[1:], (column[:1],), (0,))
    assert lifted((column,), (1,), 0, column[2]) == (column[2:], (column[:2],), (1,))
    assert break_in(column, lambda card, under: card.rank + 1 == under.rank) == (column[1], column[0])
