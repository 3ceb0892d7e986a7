"""A lesson shows a FreeCell run's move as the single moves that it stands for."""

from itertools import pairwise

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import parse_cards
from solitaire_widget.core.engine import referee_of
from solitaire_widget.games.freecell.refusals import run_from
from solitaire_widget.table.base import table_of
from tests.ui.view import View


@pytest.mark.parametrize("cells", [0, 1, 2, 4])
@pytest.mark.parametrize("empty", [0, 1, 2, 3])
def test_each_stage_is_one_legal_move_of_one_card(cells, empty):
    rules = sw.FreeCell(cells=cells)
    referee, table = referee_of(rules), table_of(rules)
    run = parse_cards("QS JH TS 9H 8S 7H 6S 5H 4S 3H")
    columns = [run, *([card] for card in parse_cards("KH 9D 5D 6C 7D 8C TC")[: 7 - empty]), *[[]] * empty]
    start = sw.Game(rules, seed=1).position._replace(columns=tuple(map(tuple, columns)))
    moves = [move for move in referee.legal_moves(start) if move.card in run[:-1]]
    assert moves or not (cells or empty)
    for move in moves:
        stages = [*table.card_by_card(start, move), referee.apply(start, move)]
        assert stages[0] == start
        for before, after in pairwise(stages):
            singles = [one for one in referee.legal_moves(before) if len(run_from(before, one.card)) == 1]
            assert after in [referee.apply(before, one) for one in singles]


@pytest.mark.parametrize(("lesson", "singles"), [("runs", 5), ("long-runs", 9)])
def test_the_lesson_shows_them_slowly(lesson, singles):
    view = View(sw.lesson(f"freecell/{lesson}"))
    view.choose("steps", 3)
    view.play("9S>TH")
    # The cards go back from where they were dropped, and the last move is the frame's own.
    assert view.frame["slow"] and [len(step) for step in view.frame["waypoints"]][1:] == [1] * (singles - 1)


def test_free_play_moves_a_run_in_one_go():
    view = View(sw.Board(sw.lesson("freecell/runs").game.copy()))
    view.play("9S>TH")
    assert not view.frame["slow"] and not view.frame["waypoints"]
