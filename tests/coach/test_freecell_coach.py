"""FreeCell's hints, verdicts and reviews. Every sentence is held to the cards."""

from collections import OrderedDict
from functools import cache
from itertools import islice

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.hint import suggesting
from solitaire_widget.coach.judge import trial
from solitaire_widget.coach.judge.tips import broken_tips
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.freecell import solver
from solitaire_widget.games.freecell.strategy import TIPS, hints
from solitaire_widget.games.freecell.strategy.sentences import Say
from tests.coach.freecell_claims import Subject, check
from tests.solver.freecells import careless
from tests.support import played

RULES = sw.FreeCell()


def outcome(game, *moves):
    return sw.solve(played(game.copy(), moves), nodes=100_000).outcome


def hinted(game):
    plan, reason = run_to_end(suggesting(game.seen))
    return plan, reason, check.verify(reason, Subject(game.copy(), reason.line or plan[:1]))


@cache
def lost_game(cells, seed):
    """Played until it is lost. None if it never is, or was from the start."""
    game = next((game for game in careless(cells, seed) if outcome(game) == "loss"), None)
    return game if game and game.moves else None


@pytest.mark.parametrize(("seed", "auto"), [(1, True), (2, False), (3, True)])
def test_hints_win_by_one_plan_and_keep_to_each_goal(seed, auto):
    game, rest, goal = sw.Game(RULES, seed=seed, auto=auto), (), None
    while game.status != "won":
        plan, reason, _ = hinted(game)
        assert plan == (rest or plan) and reason.line == plan[: len(reason.line)]
        if goal and goal.line[1:]:
            assert reason.line == goal.line[1:] and reason.facts.get("card") == goal.facts.get("card")
        rest, goal = plan[1:], reason
        game.play(plan[0])
    assert sw.hint(game).reason == "The game is won."


def test_a_hint_does_not_depend_on_the_hints_before_it(monkeypatch):
    game = sw.Game(RULES, seed=4)
    for _ in range(12):
        game.play(sw.hint(game).move)
    remembered = sw.hint(game)
    monkeypatch.setattr(hints, "_found", OrderedDict())
    assert sw.hint(game) == remembered


def test_in_a_lost_game_the_hint_says_so_and_why():
    plan, _, codes = hinted(lost_game(2, 1001))
    assert not plan and codes[0] is Say.LOST and len(codes) == 2


def test_what_the_solver_cannot_settle_is_called_unknown(monkeypatch):
    for module in (solver, hints):
        monkeypatch.setattr(module, "ATTEMPTS", [(solver.ATTEMPTS[0][0], 3)])
    monkeypatch.setattr(hints, "_found", OrderedDict())
    monkeypatch.setattr(trial, "_remembered", OrderedDict())
    game = sw.Game(RULES, seed=5)
    assert hinted(game)[2][0] is Say.UNDECIDED
    best, *others = sw.analyse(game).rows
    assert "could not tell" in best["reason"] and {row["verdict"] for row in others} == {"can't tell"}


def test_a_move_is_a_mistake_exactly_if_it_loses():
    game = lost_game(2, 1001).copy()
    game.undo()
    rows = sw.analyse(game).rows
    for row in rows:
        wins = outcome(game, row["move"]) == "win"
        assert (row["verdict"] != "mistake") == wins == (row["wins"] == 1)
    assert rows[0]["move"] == sw.hint(game).move and rows[-1]["verdict"] == "mistake"


@pytest.mark.parametrize(("cells", "seed"), [(2, 1001), (4, 1004)])
def test_a_review_marks_the_move_that_lost_and_no_other(cells, seed):
    game = lost_game(cells, seed).copy()
    losing = game.node.depth
    for _ in range(3):
        played(game, game.legal_moves()[:1])
    review = sw.review(game)
    (marked,) = [node for node in review.node.path() if node.mark]
    assert (marked.depth, marked.mark) == (losing, "??") and "hatever you play" in marked.comment
    assert f"until move {losing} " in review.root.comment and "hatever you play" in review.root.comment
    assert "hidden" not in sw.dumps(review).lower()


@pytest.mark.proof
def test_every_cause_is_true_and_every_tip_can_be_broken():
    said, tips = set(), set()
    for cells, seed in [(2, 1001), (2, 1002), (3, 1003), (4, 1004), (4, 1005), (4, 1006)]:
        strategy = engine_of(sw.FreeCell(cells=cells)).strategy
        for game in islice(careless(cells, seed), 0, 60, 2):
            seen, (plan, _, codes) = game.seen, hinted(game)
            said.update(codes)
            advice = strategy.advise(seen, game.legal_moves())
            said.update(check.verify(advice.reason, Subject(game, (advice.move,) * bool(advice.move))))
            if not plan:
                break
            for move in strategy.sensible(seen, game.legal_moves()):
                broken = run_to_end(broken_tips(seen, move))
                tips.update(reason.tip for reason in broken)
                cause = strategy.why_worse(seen, [move], plan) if None not in game.position.cells[1:] else None
                assert not (broken and move == plan[0]) and not (cause and strategy.is_harmless(seen, move))
                for reason in filter(None, [*broken, cause]):
                    said.update(check.verify(reason, Subject(game, (move,))))
    assert tips == {tip.lesson for tip in TIPS.values()}
    rare = {Say.UNDECIDED, Say.NO_WAY_FOUND, Say.NO_PROGRESS, Say.SAFE}
    assert set(check.of) - said <= rare


@pytest.mark.parametrize("bot", [sw.bots.coach, sw.bots.greedy, *map(sw.bots.coach.without, TIPS)], ids=repr)
def test_a_bot_never_goes_in_circles(bot):
    assert {row["ending"] for row in sw.simulate(RULES, bot, 3, progress=False).rows} <= {"won", "stuck", "gave up"}
