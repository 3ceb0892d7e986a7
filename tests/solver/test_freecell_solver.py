"""FreeCell's solver, held to the referee and to Freecell Solver."""

import shutil
from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.freecell.solver import ATTEMPTS, move_of
from solitaire_widget.games.freecell.solver.search import best_first
from solitaire_widget.games.freecell.solver.states import is_for_good, state_of, steps_from
from tests.solver.freecells import careless, nearly_stuck, reachable, rival_verdict, small_game
from tests.support import played


@pytest.mark.parametrize("cells", range(7))
def test_the_search_has_every_move_of_the_referee_and_no_other(cells):
    referee, undone = referee_of(sw.FreeCell(cells=cells)), 0
    for game in (game for seed in (1001, 1002, 1003) for game in careless(cells, seed)):
        position, state = game.position, state_of(game.position)
        steps = steps_from(state, cells)
        theirs = {state_of(referee.after(position, move, True)) for move in game.legal_moves()}
        assert {after for _, _, after in steps} == theirs - {state}
        for step in steps:
            move = move_of(position, step)
            assert not game.why_not(move) and state_of(referee.apply(position, move)) == step[2]
            back = any(after == state for _, _, after in steps_from(step[2], cells))
            assert back != is_for_good(state, step)
            undone += back
    assert undone or cells < 2


@pytest.mark.proof
@pytest.mark.parametrize("auto", [True, False])
def test_verdicts_agree_with_brute_force(auto):
    found = Counter()
    for cells in range(7):
        small = (small_game(cells, lowest, cells + 7 * lowest, auto) for lowest in (1, 2, 4, 8, 9))
        for game in (*small, *(nearly_stuck(cells, seed, auto) for seed in (1001, 1002, 1003))):
            if positions := reachable(game, 35):
                truth = "win" if referee_of(game.rules).won(positions[0]) else "loss"
                solution = sw.solve(game, nodes=20_000)
                assert solution.outcome == truth, sw.dumps(game)
                assert (played(game, solution.line).status == "won") == (truth == "win")
                found[truth] += 1
    assert min(found["win"], found["loss"]) >= 8


@pytest.mark.proof
@pytest.mark.skipif(not shutil.which("fc-solve"), reason="Freecell Solver is not installed.")
def test_verdicts_agree_with_freecell_solver():
    games = [sw.Game(sw.FreeCell(cells=cells), seed=seed) for cells in (0, 1, 2) for seed in range(150, 170)]
    verdicts = [(sw.solve(game, nodes=1000).outcome, game) for game in games]
    pairs = {(ours, rival_verdict(game)) for ours, game in verdicts if ours != "unknown"}
    assert pairs == {("win", "win"), ("loss", "loss")}


@pytest.mark.proof
def test_deal_11982_is_lost():
    solution = sw.solve(sw.Game(sw.FreeCell(), seed=11982), nodes=500_000)
    assert str(solution) == "This cannot be won."


@pytest.mark.parametrize("seed", [1001, 1002])
def test_a_search_from_any_point_of_a_win_finds_the_rest_of_it(seed):
    start = state_of(sw.Game(sw.FreeCell(), seed=seed).position)
    line = run_to_end(best_first(start, 4, *ATTEMPTS[0])).states
    assert len(line) > 20
    for place in range(1, len(line), 3):
        assert run_to_end(best_first(line[place], 4, *ATTEMPTS[0])).states == line[place:]


def test_a_search_that_runs_out_of_room_proves_nothing():
    start = state_of(sw.Game(sw.FreeCell(), seed=11982).position)
    assert run_to_end(best_first(start, 4, ATTEMPTS[0][0], 300)).outcome == "unknown"
