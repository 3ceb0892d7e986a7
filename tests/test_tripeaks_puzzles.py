"""TriPeaks' puzzles ask for the most that the cards in view give, and their words are true."""

import random
from collections import Counter
from functools import cache

import pytest

import solitaire_widget as sw
from scripts.mine_tactics import __main__ as mining
from scripts.mine_tactics.tripeaks import hangs_on_the_count
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.teaching.puzzles.attempt import PuzzleAttempt
from solitaire_widget.teaching.puzzles.puzzle import details_of, from_line
from tests.tripeaks import are_neighbours, chain_ends, face_up, on_table, turned, unseen_cards
from tests.ui.view import View

RULES = sw.TriPeaks()
REFEREE = referee_of(RULES)
GOALS = ["chain", "uncover", "ranks", "scarce", "finish"]


@cache
def bank():
    return sw.puzzle_bank(RULES)


def kind_of(puzzle):
    return details_of(puzzle).tactic.split()[0]


def supply(start, card):
    return sum(are_neighbours(RULES, card.rank, other.rank) for other in unseen_cards(start))


def score(kind, start, end):
    """Read off the real cards. The greater is the better."""
    left, played = set(face_up(start)) & set(on_table(end)), len(on_table(start)) - len(on_table(end))
    return {
        "chain": [played],
        "uncover": [turned(start, end)],
        "ranks": [played, len({card.rank for card in left})],
        "scarce": [min(face_up(start), key=lambda card: supply(start, card)) not in left],
        "finish": [-len(on_table(end))],
    }[kind]


def best(kind, start, now):
    known = [None, *on_table(start)] if kind == "finish" else face_up(start)
    return max(score(kind, start, end) for end in chain_ends(RULES, now, known))


def test_there_are_enough_of_each_level_goal_and_tip_and_none_can_be_guessed():
    assert len(bank()) >= 150 and min(Counter(one.level for one in bank())[n] for n in range(1, 6)) >= 15
    assert min(Counter(map(kind_of, bank()))[goal] for goal in GOALS) >= 15
    for tip in engine_of(RULES).strategy.tips.values():
        theme = [one for one in bank() if one.theme == tip.lesson]
        assert len(theme) >= 15
        for guess in 0, -1:
            assert sum(one.game.legal_moves()[guess] in one.answers for one in theme) <= 0.6 * len(theme)


def holds(puzzle):
    (kind, *numbers), game = details_of(puzzle).tactic.split(), puzzle.game
    for start in game.position, REFEREE.imagine(game.seen, random.Random(1)):
        end = start
        for move in puzzle.line:
            end = REFEREE.apply(end, REFEREE.legal(end, move))
        most = {"scarce": [True], "finish": [0]}.get(kind, [*map(int, numbers)])
        assert score(kind, start, end) == best(kind, start, start) == most
    start = game.position
    assert len(unseen_cards(start)) < 2 if kind == "finish" else not start.chain
    if kind == "scarce":
        fewest, second, *_ = sorted(supply(start, card) for card in face_up(start))
        assert fewest < second
    if puzzle.tempting:
        reached = best(kind, start, REFEREE.apply(start, puzzle.tempting))
        said = PuzzleAttempt(puzzle).proof.tactic.why_not(start, puzzle.tempting, puzzle.line).parts[-1].facts
        assert reached < most
        if kind == "scarce":
            assert said["number"] == supply(start, said["card"]) == fewest
        else:
            assert said.get("most", -said.get("fewest", 0)) == reached[-1 if "count" in said else 0]
    if (kind, puzzle.theme) == ("finish", "tripeaks/count"):
        assert hangs_on_the_count(game, puzzle.tempting)


@pytest.mark.proof
def test_each_goal_is_the_most_that_any_line_gives_and_each_trap_falls_short():
    for puzzle in bank():
        holds(puzzle)


def test_mining_finds_true_puzzles():
    found = [from_line(one.line) for seed in range(3) for one in mining.candidates(RULES, seed)]
    assert found
    for puzzle in found:
        holds(puzzle)


@pytest.mark.parametrize("goal", GOALS)
def test_the_trainer_tells_a_wrong_try_and_its_help_leads_to_the_goal(goal):
    puzzle = next(one for one in bank() if kind_of(one) == goal and one.tempting)
    view = View(sw.puzzles([puzzle]))
    view.play([puzzle.tempting])
    assert view.frame["tone"] == "bad" and "Now " in view.note
    view.press("Try again")
    while view.screen.state == "trying":
        view.play([run_to_end(view.screen.attempt.answer_at(view.game.node))])
    assert "Goal reached." in view.note


def test_a_draw_gives_a_chain_up():
    puzzle = next(one for one in bank() if kind_of(one) == "chain" and one.game.position.stock)
    view = View(sw.puzzles([puzzle]))
    view.play("draw")
    assert view.frame["tone"] == "bad" and "A draw ends the chain" in view.note
