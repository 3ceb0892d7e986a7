"""What a player or a class did before a puzzle was retired still counts."""

from datetime import date

import pytest

import solitaire_widget as sw
from solitaire_widget.assignments import hand_in
from solitaire_widget.assignments.matching import Matcher
from solitaire_widget.course.puzzle_bank import entry_at
from solitaire_widget.ui.storage import progress_file
from solitaire_widget.ui.storage.practice import MISSED, SOLVED, PuzzleTry
from tests.support import ROOT
from tests.ui.test_homework import Student
from tests.ui.view import View

THEME = "links/count"
THEN, NOW = sw.puzzle_bank("links", THEME, retired=True), sw.puzzle_bank("links", THEME)
RETIRED = [one for one in THEN if one not in NOW]
AT = THEN.index(RETIRED[0])


def week(bank):
    """One cell, which picks by position: a puzzle that is retired, and one that has moved up."""
    return sw.Assignment("Week 2", [bank[AT], bank[AT + 9]])


def solve_first(view):
    view.go("task/0")
    view.play(THEN[AT].answers[:1])
    view.go("leave")
    return view


@pytest.fixture
def before(monkeypatch):
    """Boards of a release that put no stamp on its work."""

    def board(assignment):
        with monkeypatch.context() as patch:
            patch.setattr("solitaire_widget.assignments.matching.bank_stamp", lambda _: set())
            return solve_first(Student(assignment))

    return board


def report_on(data, assignment, folder):
    (folder / "Ana Pérez.json").write_bytes(data)
    return sw.class_report(assignment, folder)


def test_a_hand_in_is_marked_on_the_puzzles_that_were_set_and_opens_on_them(before, tmp_path):
    assert not {*week(THEN).tasks} & {*week(NOW).tasks}
    data = before(week(THEN)).hand_in()
    report = report_on(data, week(NOW), tmp_path)
    first, second = report.rows[0]["tasks"]
    assert (first["result"], second["result"], report.problems) == ("done", "not begun", [])
    assert "before the bank changed" in first["note"]
    assert report.game("Ana Pérez", 1).root.position == THEN[AT].game.position

    view = Student(week(NOW))
    view.open(data)
    assert view.marks() == Student(week(NOW), view.stored).marks() == ["done", "new"]
    assert report_on(view.hand_in(), week(NOW), tmp_path).rows[0]["done"] == 1


def test_work_under_way_carries_on_but_last_weeks_is_not_taken_for_it(before):
    view = before(week(THEN))
    assert Student(week(NOW), dict(view.stored)).marks() == ["done", "new"]
    view.hand_in()
    assert Student(week(NOW), dict(view.stored)).marks() == ["new", "new"]


def test_a_puzzle_inside_a_lesson_is_marked_as_it_was_set(before, tmp_path):
    def in_lesson(bank):
        return sw.Assignment("Week 2", [sw.Lesson("Counting", week(bank).tasks)])

    report = report_on(before(in_lesson(THEN)).hand_in(), in_lesson(NOW), tmp_path)
    (task,) = report.rows[0]["tasks"]
    assert task["result"] == "begun" and "before the bank changed" in task["note"]
    assert report.game("Ana Pérez", 1).root.position == THEN[AT].game.position


def test_a_hand_in_of_version_1_on_a_lesson_whose_puzzles_have_moved(tmp_path):
    question = sw.Step("Which?", sw.goals.choose(["Black", "Red"], "Red"), columns=["9H"])
    lesson = sw.Lesson("H", [question, sw.puzzle_bank("links", THEME)[3], sw.puzzle_bank("klondike")[50]])
    assignment = sw.Assignment("W", [lesson, sw.Game(sw.Klondike(), seed=7)])
    data = (ROOT / "tests" / "ui" / "hand_in_first_bank.json").read_bytes()
    first, second = report_on(data, assignment, tmp_path).rows[0]["tasks"]
    assert (first["result"], second["result"]) == ("done", "not begun")
    assert "before the bank changed" in first["note"]
    view = Student(assignment)
    view.open(data)
    assert Student(assignment, view.stored).marks() == ["done", "new"]


def test_a_teachers_own_change_of_puzzles_is_not_undone(tmp_path):
    data = solve_first(Student(week(THEN))).hand_in()
    assert hand_in.loads(data).editions == (Matcher(week(THEN)).edition,)
    assert [one["problem"] for one in report_on(data, week(NOW), tmp_path).problems] == ["wrong assignment"]


def test_the_report_says_how_to_mark_a_retired_puzzle_that_has_dropped_out(before, tmp_path):
    def by_id(bank):
        return sw.Assignment("Week 2", [one for one in bank if one in (THEN[AT], NOW[AT])])

    data = before(by_id(THEN)).hand_in()
    (problem,) = report_on(data, by_id(NOW), tmp_path).problems
    assert problem["counted"] and "retired=True" in problem["cause"]
    assert report_on(data, by_id(THEN), tmp_path).rows[0]["done"] == 1


def test_a_solve_still_counts_a_miss_is_not_due_and_a_link_still_opens():
    results = zip(RETIRED, (SOLVED, MISSED), strict=False)
    tries = [
        PuzzleTry(one.id, date(2020, 1, 1), result, 1, THEME, one.level, True) for one, result in results
    ]
    stored = {one.key: one.text for one in tries}
    assert dict(progress_file.merged({}, stored).stored) == stored
    view = View(sw.puzzles("links"), stored)
    assert view.screen.attempt.puzzle not in RETIRED
    view.press("Themes")
    assert f"1 of {len(NOW) + 1} solved · 1 of 2 right first time" in str(view.frame["sheet"])
    assert "due today" not in str(view.frame["sheet"]) and stored.items() <= view.stored.items()
    assert entry_at(RETIRED[0].game).id == RETIRED[0].id
