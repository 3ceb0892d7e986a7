"""Spider's puzzles are fair by the solver's own word, the trainer sets them, and more can be found."""

import random

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.judge.layouts import laid_out, layouts_for
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.core.game import game_at
from solitaire_widget.teaching.puzzles.criteria import FAIR
from solitaire_widget.teaching.puzzles.finder import played
from solitaire_widget.teaching.puzzles.puzzle import details_of
from tests.ui.view import View


def choices():
    return [one for one in sw.puzzle_bank("spider") if not one.goal]


def first_of(suits):
    return next(one for one in choices() if one.game.rules.suits == suits)


def outcome(game, moves):
    for move in moves:
        game.play(move)
    return sw.solve(game, nodes=1000).outcome


@pytest.mark.proof
@pytest.mark.parametrize("suits", [1, 2])
def test_the_answers_beat_any_play_after_the_tempting_move_on_yet_other_layouts(suits):
    puzzle = first_of(suits)
    seen = puzzle.game.seen
    games = [game_at(seen.rules, laid_out(seen, one), seen.auto) for one in layouts_for(seen, 50, 2)[0]]
    left = sum(outcome(game.copy(), [puzzle.tempting]) != "loss" for game in games)
    for answer in puzzle.answers:
        plan = plan_from(seen, (answer,)).moves
        assert sum(outcome(game.copy(), plan) == "win" for game in games) - left >= FAIR * len(games)


@pytest.mark.proof
def test_the_stored_cards_bear_the_answer_out():
    for puzzle in random.Random(0).sample(choices(), 10):
        assert outcome(puzzle.game, plan_from(puzzle.game.seen, puzzle.answers[:1]).moves) == "win"
        assert outcome(puzzle.game, [puzzle.tempting]) == "loss"


def test_no_move_that_can_be_taken_back_is_called_wrong():
    taken_back = 0
    for puzzle in choices()[:30]:
        start = puzzle.game
        for move in start.legal_moves():
            game = puzzle.game
            game.play(move)
            for back in [other for other in game.legal_moves() if other.card == move.card]:
                game.play(back)
                if game.position == start.position:
                    taken_back += 1
                    assert move in details_of(puzzle).put_off
                game.undo()
    assert taken_back


@pytest.mark.parametrize("suits", [1, 2])
def test_the_trainer_shows_the_tempting_move_failing_and_takes_the_answer(suits):
    puzzle = first_of(suits)
    view = View(sw.puzzles([puzzle]))
    view.play([puzzle.tempting])
    assert view.frame["tone"] == "bad"
    while view.frame["tick"] is not None:
        view.send("tick")
    assert "Stuck." in view.note or "nothing more to do" in view.note
    view.press("Try again", "Help", "Where?")
    assert view.frame["highlights"]
    view.play(puzzle.answers[:1])
    assert view.frame["tone"] == "good" and puzzle.explanation in view.note


@pytest.mark.proof
def test_a_bots_game_gives_the_banks_puzzle():
    (found,) = sw.find_puzzles(played(sw.Spider(suits=1), 30, sw.bots.greedy), count=1)
    assert found in sw.puzzle_bank("spider")


def test_a_search_of_new_deals_ends(monkeypatch):
    monkeypatch.setattr("solitaire_widget.teaching.puzzles.finder._POSITIONS_A_PUZZLE", 1)
    with pytest.warns(UserWarning, match="The search reached its limit"):
        assert sw.find_puzzles(sw.Spider(), "spider/before-dealing", count=1) == []
