"""A knot is a proof that a Klondike position is lost, and each of its sentences is true."""

import random
from types import SimpleNamespace

import pytest

import solitaire_widget as sw
from solitaire_widget.core.engine import engine_of
from solitaire_widget.games.columns.building import PARENTS
from solitaire_widget.games.klondike.strategy.sentences import Say
from tests.coach.claims import Checks
from tests.solver.positions import brute_force, late_klondike
from tests.support import KLONDIKES, wander

check = Checks()


def why_lost(game):
    return engine_of(game.rules).strategy.why_lost(game.position)


def column_with(knot, card):
    return next((column for column in knot.start.position.columns if card in column), ())


@check(Say.KNOT_NEEDS)
def needs(knot, card, parents, lower):
    assert parents == PARENTS[card] and lower.suit == card.suit and lower.rank < card.rank
    knot.wanted.update([*parents, lower])
    knot.stuck.append(card)


@check(Say.KNOT_OUTSIDE)
def outside(knot, cards, parents):
    assert cards and all(parents == PARENTS[card] and not column_with(knot, card) for card in cards)
    knot.wanted.update(parents)
    knot.denied.update(cards)


@check(Say.KNOT_GONE)
def gone(knot, card):
    assert not knot.start.rules.take_back and knot.start.position.foundations[card & 3] >= card.rank
    knot.denied.add(card)


@check(Say.KNOT_TAKEN)
def taken(knot, card, cover, twin, lower):
    column = column_with(knot, card)
    assert column[column.index(card) + 1] is cover and {card, twin} == set(PARENTS[cover])
    assert lower.suit == cover.suit and lower.rank < cover.rank
    knot.wanted.update([twin, lower])
    knot.denied.add(card)


@check(Say.KNOT_COVERS, Say.KNOT_COVERS_TOO)
def covers(knot, card, buried):
    column = column_with(knot, card)
    assert card in knot.stuck and set(buried) <= set(column[: column.index(card)])
    knot.denied.update(buried)


@check(Say.KNOT_NEVER)
def never(knot, cards):
    assert list(cards) == knot.stuck and knot.wanted == knot.denied


def checked(game):
    subject = SimpleNamespace(start=game, stuck=[], wanted=set(), denied=set())
    codes = check.verify(why_lost(game), subject)
    assert codes.index(Say.KNOT_COVERS) <= 4 and codes[-1] is Say.KNOT_NEVER
    return codes


@pytest.mark.proof
def test_no_line_of_play_wins_from_a_knot():
    used, proved = set(), 0
    for seed in range(700):
        chance, rules = random.Random(seed), KLONDIKES[seed % len(KLONDIKES)]
        game = sw.Game(rules, deal=late_klondike(chance, rules, chance.randint(12, 26)), auto=False)
        if why_lost(game):
            used.update(checked(game))
            outcome = brute_force(game, 150)
            assert outcome != "win", sw.dumps(game)
            proved += outcome == "loss"
    assert proved > 20 and used >= set(check.of) - {Say.KNOT_TAKEN}


@pytest.mark.proof
def test_the_solver_agrees_in_whole_games():
    used, proved = set(), 0
    for seed in range(150):
        *_, game = wander(sw.Game(KLONDIKES[seed % len(KLONDIKES)], seed=seed), seed, 40)
        if why_lost(game):
            used.update(checked(game))
            outcome = sw.solve(game, nodes=2000).outcome
            assert outcome != "win", sw.dumps(game)
            proved += outcome == "loss"
    assert proved > 5 and Say.KNOT_TAKEN in used
