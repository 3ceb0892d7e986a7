"""Steps that ask a question or only show something, and lessons mixed from others."""

import pytest

import solitaire_widget as sw
from solitaire_widget.teaching.events import results_of
from solitaire_widget.teaching.puzzles.puzzle import details_of
from solitaire_widget.teaching.step import spec_of
from tests.teaching.learner import finish_step
from tests.ui.view import View

CARDS = {"columns": ["8H", "? 9S", "? ? 8D"]}
goals = sw.goals


def quiz():
    choose = goals.choose(["8♥", "8♦", "Neither"], "8♦")
    return sw.Lesson(
        "Quiz",
        [
            sw.Step("See.", goals.look(), arrows="8D>9S", **CARDS),
            sw.Step("Which?", choose, replies={"8♥": "Nothing is under it."}, **CARDS),
            sw.Step("How many?", goals.number(2), replies={3: "Not the 8♦ itself."}, **CARDS),
        ],
    )


def ticks(view):
    return view.frame["pickers"]["steps"]["items"]


def test_a_quiz_is_answered_on_the_board_and_its_ticks_are_kept():
    view = View(sw.lesson(quiz()))
    view.drop("8D", "9S")
    assert not view.game.moves and "No card moves" in view.note
    assert view.frame["arrows"] and not any(ticks(view))
    view.press("Next step", "8♥")
    assert (view.note, view.frame["tone"]) == ("Nothing is under it.", "bad")
    view.press("Help", "More help")
    assert view.note == "You can rule out: Neither"
    view.press("Show me")
    assert view.note == "The answer is: 8♦" and ticks(view) == [True, False, False]
    view.press("8♦", "Next step")
    for typed, reply in [("lots", "Type one number"), ("three", "Not the 8♦"), ("2 cards", "completes")]:
        view.choose(view.frame["field"]["id"], typed)
        assert reply in view.note
    assert "field" not in view.frame
    assert all(ticks(View(sw.lesson(quiz()), view.stored)))


def test_check_gives_each_answer():
    lines = ["✓ Step 1: only look", "✓ Step 2: answer 8♦", "✓ Step 3: answer 2"]
    assert repr(quiz().check()).splitlines()[1:] == lines


@pytest.mark.parametrize(
    ("goal", "right", "wrong", "unread"),
    [
        (
            goals.number(3),
            " 3 |3.|3.0|+3|Three|3 cards|３|6/2",
            "4|-3|3.01",
            "|3 or 4|3 hundred|3/0|nan|1e999",
        ),
        (goals.number("1/4"), ".25|0,25|25%|25 per cent|1 in 4|¼|1 out of 4", "25|1/3", "%|1/|2 8"),
        (goals.number(25), "25%|twenty-five|twenty five cards", "twenty|2.5", "2 five"),
        (goals.number(1500), "1,500|1 500", "1,5|1½", "1,5,0"),
        (goals.number(-1.5), "−1.5|-3/2", "1.5", "--1.5"),
        (goals.number(1 / 3, 0.01), "0.33|1/3|33%", "0.3", "9" * 5000),
    ],
    ids=range(6),
)
def test_numbers_are_read_as_people_type_them(goal, right, wrong, unread):
    question = spec_of(sw.Step("?", goal)).objective
    for texts, verdict in [(right, True), (wrong, False), (unread, None)]:
        assert [text for text in texts.split("|") if question.is_right(text) is not verdict] == []


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: goals.choose("Yes No", "Yes"), "list of options"),
        (lambda: goals.choose(["Yes"], "Yes"), "at least two"),
        (lambda: goals.choose(["a", "a ", "b"], "a"), "twice"),
        (lambda: goals.choose(["Yes", "No"], 0), "one of the options"),
        (lambda: goals.choose([1, 2], [1, 2]), "Every option"),
        (lambda: goals.number(True), "must be a number"),
        (lambda: goals.number(float("nan")), "must be a number"),
        (lambda: goals.number(1 / 3), "Add tolerance"),
        (lambda: goals.number(1, -1), "less than 0"),
        (lambda: sw.Step("?", goals.look), "brackets"),
        (lambda: sw.Step("?", goals.number(2), replies={"two": "No."}), "is a right answer"),
        (lambda: sw.Step("?", goals.number(2), replies={"draw": "No."}), "not a number"),
        (lambda: sw.Step("?", goals.number(2), replies={3: "No.", "3.0": "No."}), "same answer"),
        (lambda: sw.Step("?", goals.choose([1, 2], 1), replies={3: "No."}), "not one of the options"),
        (lambda: sw.Step("?", goals.number(2), within=1), "no use for within"),
        (lambda: sw.Step("?", goals.look(), nudge="Look."), "no use for nudge"),
        (lambda: sw.Lesson("-", "klondike/reveal"), "must be a list"),
        (lambda: sw.Lesson("-", ["klondike/reveel"]), "Did you mean"),
        (lambda: sw.Lesson("-", [quiz().steps]), r"Put \* before"),
    ],
)
def test_a_teachers_slip_is_named(slip, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        slip()


def test_borrowed_steps_never_clash_and_the_teachers_own_keep_their_ids():
    reveal, own = sw.load_lesson("klondike/reveal"), sw.Step("?", goals.look(), id="reveal-1")
    mixed = sw.Lesson("-", [*reveal.steps, own, "klondike/reveal"])
    assert [step.id.replace("klondike/reveal/", "~") for step in mixed.steps] == [
        "~reveal-1",
        "reveal-2",
        "reveal-1",
        "~reveal-1#2",
        "~reveal-2",
    ]
    assert [step.id for step in reveal.steps] == ["reveal-1", "reveal-2"]


def test_a_mixed_lesson_leaves_the_built_in_ones_progress_alone():
    reveal = sw.load_lesson("klondike/reveal")
    puzzle = next(one for one in sw.puzzle_bank("links") if details_of(one).kind == "choice")
    view = View(sw.lesson(sw.Lesson(reveal.title, [reveal, puzzle])))
    for _ in reveal.steps:
        finish_step(view)
        view.press("Next step")
    finish_step(view)
    assert all(ticks(view))
    assert not any(ticks(View(sw.lesson("klondike/reveal"), view.stored)))


def test_a_puzzle_takes_the_answers_that_the_trainer_takes():
    kinds = {}
    for puzzle in sw.puzzle_bank():
        details = details_of(puzzle)
        kinds.setdefault((puzzle.theme.partition("/")[0], details.kind, len(puzzle.answers) > 1), puzzle)
    assert {kind for _, kind, _ in kinds} == {"choice", "finish", "winnable", "tactic"}
    for (_, kind, _), puzzle in kinds.items():
        lesson, details = sw.Lesson("-", [puzzle]), details_of(puzzle)
        if kind == "choice":
            for move in puzzle.game.legal_moves():
                (outcome,) = results_of(lesson.steps, [("move", str(move))])
                assert outcome.done == (move in puzzle.answers)
                assert bool(outcome.misses) == (move not in (*puzzle.answers, *details.put_off))
        elif kind == "tactic":
            assert results_of(lesson.steps, [("move", str(move)) for move in puzzle.line])[0].done
        elif kind == "finish":
            assert results_of(lesson.steps, [("move", str(move)) for move in sw.solve(puzzle.game).line])[
                0
            ].done
        else:
            assert results_of(lesson.steps, [("answer", "Yes")])[0].done == details.winnable
            assert results_of(lesson.steps, [("answer", "No")])[0].done != details.winnable


def test_each_wrong_answer_changes_what_is_said():
    view = View(sw.lesson(quiz()))
    view.press("Next step", "8♦", "Next step")
    for typed, words in [("4", "That is not"), ("5", "Still not right. Try"), ("6", "That is not")]:
        view.choose(view.frame["field"]["id"], typed)
        assert view.note.startswith(words)


def test_a_puzzle_in_a_lesson_lists_the_stock_and_the_waste_as_they_now_lie():
    step = sw.Lesson("Mine", [sw.puzzle_bank("klondike")[0]]).steps[0]
    view = View(sw.lesson(sw.Lesson("Mine", [step])))
    start = view.frame["known"]
    assert "Stock, top card first: 8♥ 9♦ 7♣" in step.text and "8♥" not in view.frame["text"]
    assert (start[0]["title"], start[0]["draws"]) == ("Stock, next draw first", [["8H", "9D", "7C"]])
    assert start[0]["words"] in view.frame["say"]
    view.play(["draw"])
    assert view.frame["known"] == [
        {
            "title": "Waste, top card last",
            "draws": [["3H", "QC", "JD"], ["TC", "4C", "8H"], ["9D", "7C"]],
            "words": "Waste, top card last, 3 cards to a draw: 3♥, Q♣, J♦; 10♣, 4♣, 8♥; 9♦, 7♣.",
        }
    ]
    view.press("Undo")
    assert view.frame["known"] == start
