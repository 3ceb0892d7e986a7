"""The strategy and the solver, and what happens when a game has neither."""

from contextlib import closing

import pytest

import solitaire_widget as sw
from solitaire_widget.core.engine import engine_of
from tests.ui.view import View

NODES = 2000


@pytest.fixture
def bare(rules, monkeypatch):
    """The rules, with their optional parts taken away."""
    for part in ("strategy", "solver"):
        monkeypatch.setitem(vars(engine_of(rules)), part, None)
    return rules


def test_a_winning_line_replays_and_is_never_called_lost(start):
    """A solver need never prove a loss, but it must find a win among the first deals."""
    if engine_of(start.rules).solver is None:
        assert sw.solve(start, nodes=NODES).outcome == "unknown"
        return
    # With few passes, few deals can be won at all, so the search goes on through quick losses.
    spent, seed = 0, 0
    while (
        solution := sw.solve(game := sw.Game(start.rules, seed=seed, auto=start.auto), nodes=NODES)
    ).outcome != "win":
        assert solution.line == []
        spent, seed = spent + max(solution.nodes, 20), seed + 1
        assert spent < 100 * NODES, "The solver wins nothing."
    for number, move in enumerate(solution.line):
        assert game.status == "playing" and not game.why_not(move)
        if number % 15 == 14:
            assert sw.solve(game, nodes=200).outcome != "loss"
        game.play(move)
    assert game.status == "won" and sw.solve(game, nodes=NODES).outcome == "win"


def test_a_simulated_game_replays_to_its_result(rules):
    for bot in (sw.bots.greedy, sw.bots.random):
        results = sw.simulate(rules, bot, 2, progress=False)
        assert [results.game(row["game"]).status == "won" for row in results.rows] == [
            row["won"] for row in results.rows
        ]


def test_with_no_strategy_or_solver_a_game_says_so_and_plays_on(bare):
    game = sw.Game(bare, seed=1)
    hint = sw.hint(game)
    assert hint.move is None and "no hints" in hint.reason
    assert sw.solve(game).outcome == "unknown"
    assert len(sw.simulate(bare, sw.bots.greedy, 2, progress=False).rows) == 2
    # A board that was asked for a winnable deal must not look for one for ever.
    with closing(sw.play(bare)) as board:
        view = View(board)
        assert not {"Can I still win?", "Review"} & set(view.buttons())
        view.press("New Game")
        assert view.game.rules == bare and view.game.moves == []
