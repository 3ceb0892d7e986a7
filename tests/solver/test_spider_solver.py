"""Spider's solver, held to the referee."""

import random
from functools import partial
from itertools import count

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.new_deals import winnable_seed
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.spider.solver import move_of
from solitaire_widget.games.spider.solver.columns import ColumnCache, Weights, codes
from solitaire_widget.games.spider.solver.shifts import (
    DEAL,
    can_deal,
    dealt,
    in_single_moves,
    shifted,
    shifts,
)
from tests.support import played


def faces(position):
    return [(codes(column), down) for column, down in zip(position.columns, position.hidden, strict=True)]


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_a_winnable_deal_is_found_and_its_line_replays(suits, monkeypatch):
    rules = sw.Spider(suits=suits)
    monkeypatch.setattr("solitaire_widget.coach.new_deals.random_seed", partial(next, count(1001)))
    game = sw.Game(rules, seed=run_to_end(winnable_seed(rules, True)))
    assert played(game, sw.solve(game, nodes=engine_of(rules).nodes_to_win).line).status == "won"


@pytest.mark.parametrize("suits", [1, 2])
def test_the_compact_table_has_the_referees_moves_and_results(suits):
    game = sw.Game(sw.Spider(suits=suits), seed=1000)
    referee, shelf = referee_of(game.rules), ColumnCache(Weights(1, 1, 1, 1, 1, 1))
    for move in sw.solve(game, nodes=20_000).line:
        position = game.position
        table = shelf.table(position.columns, position.hidden)
        after = {step: shifted(table, step) for step in shifts(table, every=True)}
        if position.stock and can_deal(table):
            after[DEAL] = dealt(table, codes(position.stock[:10]))
        assert sorted(move_of(position, step) for step in after) == sorted(game.legal_moves())
        for step, columns in after.items():
            expected = faces(referee.apply(position, move_of(position, step)))
            assert [(column.cards, column.hidden) for column in columns] == expected
        game.play(move)
    assert game.status == "won"


def test_every_compound_move_is_made_of_legal_moves_and_ends_where_the_search_thinks():
    game, shelf, met = sw.Game(sw.Spider(suits=4), seed=2000), ColumnCache(Weights(1, 1, 1, 1, 1)), set()
    referee = referee_of(game.rules)
    for move in sw.solve(game, nodes=40_000).line:
        table = shelf.table(game.position.columns, game.position.hidden)
        for step in set(shifts(table, compound=True)) - set(shifts(table)):
            position, line = game.position, in_single_moves(table, [step])
            for single in line:
                assert move_of(position, single) in referee.legal_moves(position)
                position = referee.apply(position, move_of(position, single))
            assert [(column.cards, column.hidden) for column in shifted(table, step)] == faces(position)
            met.add(("swap" if step[2] < 0 else "move", len(line)))
        game.play(move)
    assert {("swap", 3), ("swap", 5), ("move", 3), ("move", 5), ("move", 9)} <= met


def can_win(referee, start, most=300):
    """By the referee alone. None if there are too many positions."""
    met, waiting = {tuple(faces(start))}, [start]
    while waiting and len(met) < most:
        position = waiting.pop()
        if referee.won(position):
            return True
        for move in referee.legal_moves(position):
            if (name := tuple(faces(after := referee.apply(position, move)))) not in met:
                met.add(name)
                waiting.append(after)
    return None if waiting else False


def test_verdicts_on_small_endings_agree_with_brute_force():
    rules, chance, verdicts = sw.Spider(suits=4), random.Random(1), []
    referee = referee_of(rules)
    suits = sorted(referee.deck, key=lambda card: (card // 64, card.suit))
    for number in range(24):
        cards = list(suits[: 13 * (3 + number % 3 * 2)])
        cleared = [card for card in referee.deck if card not in cards]
        chance.shuffle(cards)
        stock, cards = cards[: 10 * (number % 2)], cards[10 * (number % 2) :]
        deal = sw.Deal([cards[i::10] for i in range(10)], stock, cleared=cleared, hidden=[1] * 10)
        game = sw.Game(rules, deal=deal)
        solution = sw.solve(game, nodes=3000)
        if solution.outcome == "win":
            verdicts.append(played(game, solution.line).status)
        elif solution.outcome == "loss":
            verdicts.append(can_win(referee, game.position))
    assert True not in verdicts and verdicts.count(False) >= 3 and verdicts.count("won") >= 3
    assert set(verdicts) <= {False, None, "won"}


def test_a_search_that_is_cut_short_never_says_loss():
    game = sw.Game(sw.Spider(suits=4), seed=1000)
    assert sw.solve(game, nodes=500).outcome == "unknown"
