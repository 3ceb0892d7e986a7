"""Choosing a deal: by its grade, or by its number."""

import math
from functools import partial
from itertools import count

import pytest

import solitaire_widget as sw
from solitaire_widget.coach import new_deals
from solitaire_widget.coach.new_deals import GRADES, has_grade
from solitaire_widget.coach.simulation.playout import play_out
from solitaire_widget.core.work import run_to_end
from tests.ui.view import View


@pytest.fixture(autouse=True)
def same_search_on_any_machine(monkeypatch):
    monkeypatch.setattr(new_deals, "GRADING_SECONDS", math.inf)
    monkeypatch.setattr(new_deals, "random_seed", partial(next, count(100)))


def test_a_deal_that_can_be_won_has_one_grade_and_a_lost_deal_has_none():
    found = set()
    for seed in range(25):
        game = sw.Game(sw.Pyramid(), seed=seed)
        grades = [grade for grade in GRADES if run_to_end(has_grade(game, grade))]
        if (outcome := sw.solve(game, nodes=1500).outcome) != "unknown":
            assert len(grades) == (outcome == "win")
        found.add(tuple(grades))
    assert found == {(), ("easy",), ("medium",), ("hard",)}


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("rules", [sw.Klondike(), sw.Links()])
def test_new_game_leads_to_a_graded_deal(rules, grade):
    view = View(sw.play(rules, seed=7))
    view.press("New Game", "Easy or hard…")
    view.choose(f"deal/{grade}", None)
    assert f"is {grade}" in view.note and not view.frame["sheet"]
    assert sw.solve(view.game, nodes=50_000).outcome == "win"
    if grade != "medium":
        assert (play_out(rules, True, sw.bots.coach, view.game.seed).ending == "won") == (grade == "easy")
    first = view.game.seed
    view.press(f"Another {grade} deal")
    assert view.game.seed != first and f"is {grade}" in view.note


def test_a_search_that_gives_up_says_so_and_leaves_the_game(monkeypatch):
    monkeypatch.setattr(new_deals, "GRADING_SECONDS", 1e-12)
    view = View(sw.play(seed=7))
    view.tap("stock")
    view.press("Choose a deal")
    view.choose("deal/easy", None)
    assert "No easy deal" in view.note and "Look again" in view.buttons()
    assert (view.game.seed, view.game.moves) == (7, ["draw"])


def test_a_move_during_the_search_stops_it_and_says_so():
    mode = View(sw.Board(sw.Game(sw.Klondike(), seed=7))).screen
    mode.dealing.list_deals()
    next(row for row in mode.sheet().rows if row.title == "Hard").buttons[0].use(None)
    mode.tap("stock", None)
    assert mode.context.job is None and mode.game.moves == ["draw"] and "has stopped" in mode.note.text
    mode.panel().control("another").use(None)
    run_to_end(mode.context.job.work)
    assert "is hard" in mode.note.text
    mode.tap("stock", None)
    assert not mode.note.text


def test_a_game_of_luck_has_numbers_and_no_grades():
    view = View(sw.play("thirteens"))
    view.press("New Game")
    assert "Easy or hard…" not in view.buttons()
    view.press("Choose a deal")
    assert [row["title"] for row in view.frame["sheet"]["rows"]] == ["By number"]


@pytest.mark.parametrize(("typed", "seed"), [("0", 0), (" Deal 664 ", 664), ("9" * 18, 10**18 - 1)])
def test_a_deal_by_its_number(typed, seed):
    view = View(sw.play("links", seed=7))
    view.press("Choose a deal")
    view.choose("deal/number", typed)
    assert sw.loads(view.board._record).deal == sw.Game(sw.Links(), seed=seed).deal
    view.press("Undo")
    assert view.game.seed == 7


@pytest.mark.parametrize("typed", ["", "-3", "1.5", "1e3", "²", "<b>", "9" * 19])
def test_a_bad_number_is_answered_and_kept_for_mending(typed):
    view = View(sw.play("links", seed=7))
    view.press("Choose a deal")
    view.choose("deal/number", typed)
    field = view.frame["sheet"]["rows"][-1]["field"]
    assert "digits" in field["fault"] and field["text"] == typed and view.game.seed == 7


@pytest.mark.parametrize("typed", ["#11982", "Game #11982", "deal 11,982", " 11982 "])
def test_a_deal_number_as_players_write_it(typed):
    view = View(sw.play("freecell", seed=1))
    view.press("Choose a deal")
    view.choose("deal/number", typed)
    assert view.game.seed == 11982


def test_a_number_outside_freecell_s_standard_deals_says_so():
    view = View(sw.play("freecell", seed=1))
    for typed in ("0", "617"):
        view.press("Choose a deal")
        view.choose("deal/number", typed)
        assert ("not a standard FreeCell deal" in view.note) == (typed == "0")
