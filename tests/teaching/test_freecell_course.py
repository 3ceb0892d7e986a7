"""FreeCell's strategy lessons and tactics. The solver proves them, apart from the search that sets them."""

from collections import Counter
from functools import cache

import pytest

import solitaire_widget as sw
from scripts.mine_tactics import __main__ as mining
from solitaire_widget.core.cards import parse_card
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.course.freecell.strategy import LOST
from solitaire_widget.course.lesson import built_in
from solitaire_widget.course.puzzle_bank import entry_at
from solitaire_widget.games.columns.foundations import on_foundation
from solitaire_widget.games.freecell.strategy.hints import cards_over
from solitaire_widget.records.link import Shared, read_link, write_link
from solitaire_widget.teaching.attempt import Attempt
from solitaire_widget.teaching.puzzles.attempt import PuzzleAttempt
from solitaire_widget.teaching.puzzles.puzzle import details_of, from_line, tactic_at, to_line
from tests.support import played
from tests.ui.test_homework import Student
from tests.ui.view import View

STEPS = {step.id: step for lesson in built_in("strategy", "freecell") for step in lesson.steps()}
GOALS = ["free", "empty", "only"]


@cache
def bank():
    return sw.puzzle_bank("freecell")


def kind_of(puzzle):
    return details_of(puzzle).tactic.split()[0]


def one_of(goal):
    return next(one for one in bank() if kind_of(one) == goal)


def outcome(game, moves):
    return sw.solve(played(game.copy(), moves), nodes=20_000).outcome


def is_reached(puzzle, moves):
    """Read off the real cards."""
    kind, _, fact = details_of(puzzle).tactic.partition(" ")
    end = played(puzzle.game, moves).position
    if kind == "only":
        return list(moves) == [fact]
    return on_foundation(end, parse_card(fact)) if kind == "free" else () in end.columns


@pytest.mark.proof
@pytest.mark.parametrize("id", [id for id in STEPS if id[-1].isdigit()])
def test_a_steps_way_keeps_the_win_and_each_move_with_a_reply_loses(id):
    step = STEPS[id]
    assert outcome(step.game, Attempt(step).way()) == "win"
    for move, reply in step.replies.items():
        assert reply.endswith(LOST) and outcome(step.game, [move]) == "loss"
        assert "the last cell" not in reply or None not in played(step.game, [move]).position.cells


@pytest.mark.parametrize(
    ("id", "move", "over"),
    [
        ("find-the-aces", "", {"AC": 2, "AS": 3, "AH": 3, "AD": 4}),
        ("aces-first-1", "8H>cell", {"AH": 2}),
        ("aces-first-2", "6S>cell", {"AS": 2}),
        ("keep-cells-1", "", {"AC": 2}),
        ("empty-column-2", "6C>8", {"AD": 3}),
        ("count-first-2-question", "", {"9C": 2}),
        ("count-first-3", "", {"6D": 4, "7H": 1}),
    ],
)
def test_the_cards_that_a_step_counts(id, move, over):
    position = played(STEPS[id].game, move.split()).position
    assert {card: cards_over(position, parse_card(card)) for card in over} == over


@pytest.mark.parametrize(
    ("id", "moves"), [("aces-first-1", "3H>4S 6H>cell AD>F"), ("count-first-2", "3D>4S 3D>4C 9C>TD")]
)
def test_another_way_or_a_detour_is_never_a_miss(id, moves):
    attempt, states = Attempt(STEPS[id]), []
    for move in moves.split():
        attempt.game.play(move)
        attempt.follow()
        states.append(attempt.state)
    assert states == ["trying", "trying", "done"]


def test_the_bank_has_enough_of_each_goal_level_and_tip_and_no_theme_can_be_guessed():
    themes, levels = Counter(one.theme for one in bank()), Counter(one.level for one in bank())
    goals = Counter(map(kind_of, bank()))
    assert len(bank()) >= 150 and min(goals[goal] for goal in GOALS) >= 15
    assert min(levels[level] for level in range(1, 6)) >= 15
    assert min(themes[tip.lesson] for tip in engine_of(sw.FreeCell()).strategy.tips.values()) >= 15
    first = Counter(one.theme for one in bank() if one.game.legal_moves()[0] in one.answers)
    assert all(first[theme] <= 0.6 * count for theme, count in themes.items())


@pytest.mark.proof
def test_every_line_reaches_its_goal_and_keeps_the_win_and_every_trap_loses():
    for puzzle in bank():
        game, line = puzzle.game, puzzle.line
        assert is_reached(puzzle, line) and not is_reached(puzzle, line[:-1]), puzzle.id
        assert outcome(game, line) == "win", puzzle.id
        traps = set(game.legal_moves()) - {*line} if kind_of(puzzle) == "only" else {puzzle.tempting}
        assert {outcome(game, [trap]) for trap in traps} == {"loss"}, puzzle.id
        if puzzle.theme == "freecell/not-too-soon":
            assert puzzle.tempting.kind == "up" and puzzle.tempting.card in [move.other for move in line]


@pytest.mark.parametrize("goal", GOALS)
def test_the_trainer_tells_a_wrong_try_and_its_help_leads_to_the_goal(goal):
    puzzle = one_of(goal)
    view = View(sw.puzzles([puzzle]))
    assert puzzle.goal[:14] in view.screen.panel().text and "known" not in view.screen.panel().text
    view.play([puzzle.tempting])
    assert view.frame["tone"] == "bad" and details_of(puzzle).reason.text in view.note
    view.press("Try again", "Help", "Where?")
    while view.screen.state == "trying":
        view.press("Show me")
        assert view.frame["arrows"]
        view.play([run_to_end(view.screen.attempt.answer_at(view.game.node))])
    assert "Goal reached." in view.note and is_reached(puzzle, view.game.moves)


def test_every_other_move_is_wrong_when_only_one_keeps_the_win():
    puzzle = one_of("only")
    for move in puzzle.game.legal_moves():
        attempt = PuzzleAttempt(puzzle)
        attempt.game.play(move)
        assert run_to_end(attempt.judging()) == ("right" if move in puzzle.line else "wrong")


def test_a_handout_and_homework_take_each_goal(tmp_path):
    puzzles = list(map(one_of, GOALS))
    sw.handout(puzzles, tmp_path / "sheet.html")
    tasks, answers = (tmp_path / "sheet.html").read_text("utf-8").rsplit("Answers", 1)
    assert "Empty a column" in tasks and "One way" not in tasks and answers.count("One way") == 3
    week = sw.Assignment("FreeCell", puzzles)
    student = Student(week)
    for puzzle, button in zip(puzzles, ["continue", "lead-on", "lead-on"], strict=True):
        student.go(button)
        student.play([puzzle.tempting])
        assert student.frame["tone"] == "bad"
        student.press("Undo")
        student.play(puzzle.line)
        assert "Goal reached." in student.note
    student.go("leave")
    (tmp_path / "ana.json").write_bytes(student.hand_in())
    rows = sw.class_report(week, tmp_path).rows[0]["tasks"]
    assert [(row["result"], row["tries"]) for row in rows] == [("done", 2)] * 3


@pytest.mark.parametrize("goal", GOALS)
def test_a_puzzle_survives_its_line_and_a_link(goal):
    puzzle = one_of(goal)
    assert from_line(to_line(puzzle)) == puzzle
    assert entry_at(read_link(write_link(Shared(puzzle.game, is_puzzle=True))).game).id == puzzle.id


def test_an_unknown_goal_is_named():
    with pytest.raises(ValueError, match="no goal called 'joins 2'"):
        tactic_at(one_of("free").game, "joins 2")


@pytest.mark.proof
def test_mining_finds_true_tactics():
    found = [from_line(one.line) for one in mining.candidates(sw.FreeCell(), 2)]
    assert found and all(is_reached(puzzle, puzzle.line) for puzzle in found)


def test_the_search_for_new_puzzles_points_to_the_bank():
    with pytest.raises(ValueError, match=r'puzzle_bank\("freecell"\)'):
        sw.find_puzzles("freecell")
