import json
import random
from collections import Counter
from functools import partial
from itertools import count

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.new_deals import winnable_seed
from solitaire_widget.coach.solve import outcome_of
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games import depth_first
from tests.solver.positions import brute_force, late_klondike, late_links, wins
from tests.support import ALL_RULES, KLONDIKES, MAIN_RULES, ROOT, wander

TWO_PASSES = [sw.Klondike(draw, passes=2, take_back=False) for draw in (1, 3)]


@pytest.mark.proof
@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("rules", [*KLONDIKES, sw.Links(), *TWO_PASSES], ids=str)
def test_it_agrees_with_brute_force(rules, auto):
    chance, checked = random.Random(f"{rules} {auto}"), Counter()
    for _ in range(70):
        size = chance.randint(7, 16)
        deal = late_links(chance, size) if rules == sw.Links() else late_klondike(chance, rules, size)
        game = sw.Game(rules, deal=deal, auto=auto)
        solution = sw.solve(game, nodes=100_000)
        if solution.outcome == "win":
            assert wins(game, solution.line), sw.dumps(game)
            checked["win"] += 1
        else:
            truth = brute_force(game, 1500)
            assert solution.outcome == "loss" and truth != "win", sw.dumps(game)
            checked[truth] += 1
    assert checked["win"] >= 10 and checked["loss"] >= 2, checked


@pytest.mark.proof
@pytest.mark.parametrize(
    ("name", "rules"), [*zip(["klondike_draw1", "klondike_draw3", "links"], MAIN_RULES, strict=True)]
)
def test_it_agrees_with_the_reference_verdicts(name, rules):
    rows = [json.loads(line) for line in (ROOT / "tests" / "data" / f"{name}.jsonl").read_text().splitlines()]
    decided = 0
    for row in rows:
        game = sw.Game(rules, deal=sw.Deal(row["tableau"], row["stock"]))
        outcome = run_to_end(outcome_of(engine_of(game.rules), game.position, True, 5000))
        assert outcome in (row["verdict"], "unknown")
        decided += outcome != "unknown"
    assert decided > 0.85 * len(rows)


@pytest.mark.proof
@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_lines_from_real_games_play_and_a_lost_game_stays_lost(rules, auto):
    for seed in range(3):
        lost = False
        for game in wander(sw.Game(rules, seed=seed, auto=auto), seed, 61):
            if len(game.moves) % 15 == 0:
                solution = sw.solve(game, nodes=1500)
                if solution.outcome == "win":
                    assert not lost and wins(game, solution.line)
                lost = lost or solution.outcome == "loss"


def test_a_line_takes_nothing_back_when_the_rules_forbid_it():
    game = sw.Game(sw.Klondike(passes=2, take_back=False), seed=7)
    assert wins(game, sw.solve(game, nodes=5000).line)


@pytest.mark.proof
@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("take_back", [True, False])
@pytest.mark.parametrize("passes", [None, 1, 2, 3])
@pytest.mark.parametrize("draw", [1, 3])
def test_lines_play_under_every_option(draw, passes, take_back, auto):
    rules = sw.Klondike(draw, passes, take_back)
    chance, replayed = random.Random(f"{rules} {auto}"), 0
    for number in range(300):
        fresh = {"seed": chance.randrange(10**6)}
        start = {"deal": late_klondike(chance, rules, chance.randint(15, 40))} if number % 4 else fresh
        game = sw.Game(rules, auto=auto, **start)
        solution = sw.solve(game, nodes=150)
        if solution.outcome == "win":
            assert wins(game, solution.line), sw.dumps(game)
            if (replayed := replayed + 1) == 12:
                break
    assert replayed == 12


def test_a_budget_in_nodes_is_repeatable_and_running_out_is_unknown():
    game = sw.Game(sw.Klondike(), seed=7)
    assert sw.solve(game, nodes=5000) == sw.solve(game, nodes=5000)
    for short in (sw.solve(game, nodes=1), sw.solve(game, seconds=1e-9)):
        assert (short.outcome, short.line) == ("unknown", [])
    assert game.moves == []


def test_forgetting_dead_states_changes_no_verdict(monkeypatch):
    games = [sw.Game(sw.Klondike(draw=3), seed=seed) for seed in range(25)]
    before = [sw.solve(game, nodes=3000).outcome for game in games]
    monkeypatch.setattr(depth_first, "MOST_DEAD_STATES", 10)
    after = [sw.solve(game, nodes=3000).outcome for game in games]
    pairs = set(zip(before, after, strict=True))
    assert {("win", "win"), ("loss", "loss")} <= pairs and not pairs & {("win", "loss"), ("loss", "win")}


@pytest.mark.parametrize("rules", [*MAIN_RULES, sw.Klondike(draw=3, passes=1, take_back=False)], ids=str)
def test_a_winnable_seed_can_be_won(rules, monkeypatch):
    monkeypatch.setattr("solitaire_widget.coach.new_deals.random_seed", partial(next, count()))
    seed = run_to_end(winnable_seed(rules, True))
    assert seed is not None
    game = sw.Game(rules, seed=seed)
    assert wins(game, sw.solve(game, nodes=5000).line), seed


def test_the_search_for_a_winnable_seed_reports_progress_and_gives_up(monkeypatch):
    seeds = count()
    monkeypatch.setattr("solitaire_widget.coach.new_deals.random_seed", partial(next, seeds))
    monkeypatch.setattr("solitaire_widget.coach.new_deals.NEW_DEAL_BUDGETS", (100,) * 4)
    search, progress = winnable_seed(sw.Klondike(draw=3, passes=1), True), []
    with pytest.raises(StopIteration) as end:
        while True:
            progress.append(next(search))
    assert end.value.value is None and next(seeds) == 4
    assert progress == sorted(progress) and set(progress) == {0, 0.25, 0.5, 0.75}


@pytest.mark.parametrize("budget", [{"seconds": 0}, {"seconds": float("nan")}, {"nodes": 0}, {"nodes": 1.5}])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(ValueError, match=next(iter(budget))):
        sw.solve(sw.Game(sw.Links()), **budget)
