"""The Pyramid and King Tut solvers, against a search that prunes nothing and against the reference deals."""

import json
import random
from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.solve import outcome_of
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.work import run_to_end
from tests.solver.positions import wins
from tests.solver.pyramids import PYRAMID_RULES, can_be_won, late_pyramid
from tests.support import ROOT


@pytest.mark.proof
@pytest.mark.parametrize("rules", PYRAMID_RULES, ids=str)
def test_it_agrees_with_trying_every_move(rules):
    chance, checked = random.Random(str(rules)), Counter()
    wanted = {("win", True): 40, ("loss", False): 15, ("loss", True): 8}
    for _ in range(3000):
        game = late_pyramid(chance, rules, chance.randint(5, 10))
        solution = sw.solve(game, nodes=100_000)
        # Most losses are seen before any search, so those that took one are sought out.
        sort = solution.outcome, solution.outcome == "win" or solution.nodes > 3
        if checked[sort] == wanted[sort]:
            continue
        if solution.outcome == "win":
            assert wins(game, solution.line), sw.dumps(game)
        else:
            assert not can_be_won(rules, game.position), sw.dumps(game)
        checked[sort] += 1
        if checked == wanted:
            break
    assert checked == wanted


@pytest.mark.proof
@pytest.mark.parametrize(("name", "rules"), [("pyramid", sw.Pyramid()), ("king_tut", sw.KingTut())])
def test_it_agrees_with_the_reference_verdicts(name, rules):
    rows = [json.loads(line) for line in (ROOT / "tests" / "data" / f"{name}.jsonl").read_text().splitlines()]
    decided = 0
    for row in rows:
        game = sw.Game(rules, deal=sw.Deal(row["tableau"], row["stock"]))
        outcome = run_to_end(outcome_of(engine_of(rules), game.position, True, 3000))
        assert outcome in (row["verdict"], "unknown")
        decided += outcome != "unknown"
    assert decided > 0.75 * len(rows)
