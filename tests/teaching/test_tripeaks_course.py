"""What TriPeaks' strategy lessons say of their cards."""

from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.course.lesson import built_in
from tests.support import played
from tests.tripeaks import chain_from, face_up, turned_by, unseen_cards

STEPS = {step.id: step for lesson in built_in("strategy", "tripeaks") for step in lesson.steps()}


def ranks_left(game, move):
    return len({card.rank for card in face_up(played(game.copy(), [move]).position)})


@pytest.mark.parametrize(
    ("id", "measure", "numbers"),
    [
        ("longest-chain-1", chain_from, {"2C": 4, "KC": 1}),
        ("longest-chain-2", chain_from, {"2H": 5, "KH": 1}),
        ("uncover-1", turned_by, {"5C": 2, "5H": 0}),
        ("uncover-2", turned_by, {"5C": 1, "5H": 0}),
        ("fork-1", chain_from, {"QC": 1, "QH": 1, "AC": 1}),
        ("fork-1", ranks_left, {"QC": 7, "QH": 7, "AC": 6}),
        ("fork-2", chain_from, {"5C": 1, "5H": 1, "3C": 1}),
        ("fork-2", ranks_left, {"5C": 8, "5H": 8, "3C": 7}),
    ],
)
def test_what_each_card_that_fits_would_do(id, measure, numbers):
    game = STEPS[id].game
    assert {move: measure(game, move) for move in game.legal_moves() if move.card} == numbers


@pytest.mark.parametrize(
    ("id", "stock", "unseen"),
    [
        ("uncover-2", 6, {6: 0}),
        ("count-ranks-1", 6, {8: 0, 10: 0, 12: 3}),
        ("count-ranks-2", 2, {2: 1, 8: 1}),
    ],
)
def test_the_counts_that_a_step_states(id, stock, unseen):
    position = STEPS[id].game.position
    ranks = Counter(card.rank for card in unseen_cards(position))
    assert len(position.stock) == stock and {rank: ranks[rank] for rank in unseen} == unseen


def test_the_first_win_is_hard_to_lose():
    game = sw.load_lesson("tripeaks/first-win").steps[0].game
    while moves := game.legal_moves():
        game.play(moves[0])
    assert game.status == "won"
