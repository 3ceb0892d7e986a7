"""The TriPeaks solver, against a search that leaves nothing out and against the reference deals."""

import json
from collections import Counter

import pytest

import solitaire_widget as sw
from tests.solver.positions import wins
from tests.support import ROOT, wander
from tests.tripeaks import can_win, on_table


@pytest.mark.parametrize("rules", [sw.TriPeaks(), sw.TriPeaks(wrap=False)], ids=repr)
def test_it_agrees_with_brute_force(rules):
    outcomes = Counter()
    for seed in range(60):
        for game in wander(sw.Game(rules, seed=seed), seed, 60):
            if len(game.position.stock) + len(on_table(game.position)) in (22, 15, 8):
                solution = sw.solve(game, nodes=100_000)
                assert solution.outcome == ("win" if can_win(rules, game.position) else "loss")
                assert solution.outcome == "loss" or wins(game, solution.line)
                outcomes[solution.outcome] += 1
    assert min(outcomes["win"], outcomes["loss"]) >= 10


@pytest.mark.proof
def test_it_agrees_with_the_reference_deals():
    rows = [json.loads(line) for line in (ROOT / "tests/data/tripeaks.jsonl").read_text().splitlines()]
    outcomes = Counter()
    for row in rows[:40] + [row for row in rows if row["verdict"] == "loss"][:3]:
        game = sw.Game(sw.TriPeaks(), deal=sw.Deal(row["tableau"], row["stock"]))
        solution = sw.solve(game, nodes=150_000)
        assert solution.outcome in (row["verdict"], "unknown")
        assert solution.outcome != "win" or wins(game, solution.line)
        outcomes[solution.outcome] += 1
    assert outcomes["win"] >= 35 and outcomes["loss"]
