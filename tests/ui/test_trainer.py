"""The puzzle trainer on the board."""

import re
from datetime import timedelta
from functools import cache

import pytest

import solitaire_widget as sw
from benchmarks.review import sloppy_game
from solitaire_widget.coach.judge.layouts import unseen
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.moves import move_label
from solitaire_widget.course.index import stored_puzzles, stored_themes
from solitaire_widget.course.puzzle_bank import puzzle_of
from solitaire_widget.teaching.puzzles.puzzle import details_of
from solitaire_widget.ui.storage.practice import FIRST_RATING, SAVED, TRIES, Practice
from tests.ui.view import View


@cache
def of_kind(kind, game="links"):
    return [puzzle for puzzle in sw.puzzle_bank(game) if details_of(puzzle).kind == kind]


def trainer(view):
    return view.board._session.main


def in_hand(view):
    return trainer(view).attempt.puzzle


def results(view):
    return sorted(key.rsplit("/", 1)[1] for key in view.stored if key.startswith(TRIES))


def watch(view):
    while view.frame["tick"] is not None:
        view.send("tick")


def solve(view):
    details = details_of(puzzle := in_hand(view))
    if details.kind == "winnable":
        view.press("Yes" if details.winnable else "No")
    else:
        view.play(puzzle.answers[:1] if details.kind == "choice" else sw.solve(view.game, nodes=60000).line)
    assert view.frame["tone"] == "good" and "Next" in view.buttons()


def test_every_answer_is_right_and_is_explained_and_counted_once():
    puzzle = max(of_kind("choice"), key=lambda puzzle: len(puzzle.answers))
    view = View(sw.puzzles([puzzle]))
    assert "Find the best move" in view.frame["text"]
    for answer in puzzle.answers:
        view.play([answer])
        assert view.frame["tone"] == "good" and puzzle.explanation in view.note
        view.press("Show why")
        assert view.game.position == puzzle.game.position and view.frame["arrows"]
        view.press("Retry")
    view.play([puzzle.tempting])
    assert results(view) == ["solved"] and Practice(view.stored).rating > FIRST_RATING


def test_the_lesson_opens_in_place_and_comes_back():
    view = View(sw.puzzles(of_kind("choice")[:2]))
    solve(view)
    note = view.note
    view.press("Open the lesson")
    assert view.frame["subtitle"].startswith("Step 1")
    view.press("Back to the puzzle")
    assert view.note == note
    view.press("Next")
    assert view.frame["subtitle"].startswith("Puzzle 2 of 2")


def test_an_illegal_move_and_one_that_puts_the_choice_off_cost_nothing():
    puzzle = next(one for one in of_kind("choice") + of_kind("choice", "klondike") if details_of(one).put_off)
    view = View(sw.puzzles([puzzle]))
    view.play(list(details_of(puzzle).put_off)[:1])
    assert "still to be made" in view.note and view.game.position == puzzle.game.position
    view.drop(next(str(move.card) for move in puzzle.game.legal_moves() if move.card), "stock")
    assert view.frame["tone"] == "bad" and results(view) == []


@pytest.mark.parametrize("game", ["links", "klondike"])
def test_a_wrong_answer_is_shown_failing_and_a_proof_is_claimed_only_if_there_is_one(game):
    for puzzle in of_kind("choice", game)[:3]:
        view = View(sw.puzzles([puzzle]))
        view.play([puzzle.tempting])
        assert view.frame["tone"] == "bad" and view.game.position != puzzle.game.position
        if "has proved" in view.note:
            assert sw.solve(view.game, nodes=50000).outcome == "loss"
        real = referee_of(puzzle.game.rules).after(puzzle.game.position, puzzle.tempting, puzzle.game.auto)
        assert ("dealt another way" in view.note) == (view.game.position != real)
        watch(view)
        assert ("Stuck." if view.game.status == "stuck" else "nothing more to do") in view.note
        view.press("Try again")
        assert view.game.position == puzzle.game.position
        solve(view)
        assert results(view) == ["missed"] and "comes back tomorrow" in view.note


def test_a_finish_takes_any_win_and_shows_a_loss():
    puzzle = of_kind("finish")[0]
    view = View(sw.puzzles([puzzle]))
    for card in (*puzzle.game.position.stock, *puzzle.game.position.waste[:-1]):
        assert len(unseen(puzzle.game.seen)) < 2 and card.label in str(view.frame["known"])
    line = sw.solve(puzzle.game, nodes=60000).line
    view.play(line[:1])
    assert "keeps the win" in view.note
    position = view.game.position
    view = View(sw.puzzles([puzzle]), view.stored)
    assert view.game.position == position
    view.press("Undo")
    view.play([puzzle.tempting])
    assert "has proved" in view.note and "Undo" not in view.buttons()
    view.press("Try again")
    view.play(line)
    assert "You won" in view.note and results(view) == ["missed"]


@pytest.mark.parametrize("winnable", [True, False])
def test_a_wrong_yes_or_no_is_played_out(winnable):
    puzzle = next(one for one in of_kind("winnable") if details_of(one).winnable == winnable)
    view = View(sw.puzzles([puzzle]))
    view.play(puzzle.game.legal_moves()[:1])
    assert not view.game.moves
    view.press("No" if winnable else "Yes")
    if winnable:
        view.press("Step")
        assert view.game.moves and view.frame["tick"] is None
    if "Skip to the end" in view.buttons():
        view.press("Skip to the end")
    assert (view.game.status == "won") == winnable and results(view) == ["missed"]
    if moves := view.game.legal_moves():
        view.play(moves[:1])
        assert "No card moves" in view.note


def test_help_comes_in_stages_and_outlasts_a_reload():
    puzzles = of_kind("choice")[:2]
    view = View(sw.puzzles(puzzles))
    view.press("Skip", "Help")
    assert not view.frame["highlights"] and results(view) == ["helped"]
    view = View(sw.puzzles(puzzles), view.stored)
    assert in_hand(view).id == puzzles[1].id
    view.press("Where?")
    assert view.frame["highlights"] and results(view) == ["helped"]
    view.press("Show me")
    solve(view)
    assert results(view) == ["helped", "missed"] and Practice(view.stored).themes[puzzles[1].theme] == (
        1,
        0,
        0,
    )


def test_two_boards_neither_lose_a_miss_nor_count_twice():
    puzzle, stored = of_kind("choice")[0], {}
    one, two, three = (View(sw.puzzles([puzzle]), stored) for _ in range(3))
    one.play([puzzle.tempting])
    rating = Practice(stored).rating
    two.play([puzzle.tempting])
    solve(three)
    assert Practice(stored).rating == rating < FIRST_RATING and Practice(stored).comes_back(puzzle.id)


def test_a_miss_comes_back_first_on_the_next_day():
    puzzle = of_kind("choice")[-1]
    view = View(sw.puzzles([puzzle]))
    view.play([puzzle.tempting])
    today = trainer(view).today
    assert in_hand(View(sw.puzzles("links"), dict(view.stored))).id != puzzle.id
    later = {key.replace(str(today), str(today - timedelta(1))): text for key, text in view.stored.items()}
    view = View(sw.puzzles("links"), later)
    assert in_hand(view).id == puzzle.id and "seen this one before" in view.frame["text"]
    # The board that was left on it takes it up as a new try.
    solve(view := View(sw.puzzles([puzzle]), later))
    assert results(view) == ["missed", "solved"] and "in 3 days" in view.note


def test_it_works_when_the_browser_stores_nothing():
    class Blocked(View):
        def follow(self):
            """A view confirms no change that it could not make."""

    view, met = Blocked(sw.puzzles("links")), set()
    for _ in range(4):
        view.hello()
        met.add(in_hand(view).id)
        solve(view)
        view.press("Next")
    assert len(met) == 4 and f"rating {FIRST_RATING}" not in view.frame["subtitle"]


def test_the_weakest_theme_comes_first_and_can_be_picked():
    puzzle = of_kind("choice")[-1]
    view = View(sw.puzzles([puzzle]))
    view.play([puzzle.tempting])
    view = View(sw.puzzles(), view.stored)
    view.press("Themes")
    weakest = view.frame["sheet"]["rows"][1]
    assert "0 of 1 right first time" in weakest["detail"]
    view.send("press", id=weakest["buttons"][0]["id"])
    assert in_hand(view).theme == puzzle.theme and not view.frame["sheet"]


def test_a_reviews_mistakes_join_the_queue_once():
    stored = {}
    for _ in range(2):
        before = {key: text for key, text in stored.items() if key.startswith(SAVED)}
        view = View(sw.Board(sloppy_game(sw.Links(), 5)), stored)
        view.press("Review")
        assert "among your puzzles" in view.frame["text"]
    assert before and before == {key: text for key, text in stored.items() if key.startswith(SAVED)}
    view = View(sw.puzzles("links"), stored)
    assert "your own games" in view.frame["text"]
    solve(view)
    assert results(view) == ["solved"] and Practice(stored).rating == FIRST_RATING


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess"], "chess"),
        ([[]], "no puzzles"),
        ([[3]], "not int"),
        (["links", "nonsense"], "nonsense"),
        ([sw.Klondike(draw=3, passes=7)], "all its rules"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises((ValueError, TypeError), match=words):
        sw.puzzles(*arguments)


@pytest.mark.parametrize(("kind", "when"), [("choice", ""), ("finish", " at the start")])
def test_a_right_answer_says_that_the_explanation_is_of_another_move(kind, when):
    puzzle = of_kind(kind)[0]
    solve(view := View(sw.puzzles([puzzle])))
    assert f"**Why not {move_label(puzzle.tempting)}{when}?** {puzzle.explanation}" in view.note


def test_a_verdict_on_a_draw_is_a_sentence():
    puzzle = next(one for one in of_kind("finish", "pyramid") if str(one.tempting) == "draw")
    view = View(sw.puzzles([puzzle]))
    view.play("draw")
    assert view.note.startswith("**A draw does not win.**")


def test_a_try_is_dated_by_the_browsers_clock():
    days = []
    for hours in (-12, 12):
        view = View(sw.puzzles(of_kind("choice")[:1]))
        view.hello(zone=60 * hours)
        solve(view)
        days += [tries[0].day for tries in Practice(view.stored).history.values()]
    assert days[0] < days[1]


def test_a_reload_does_not_make_a_new_puzzle_one_seen_before():
    view = View(sw.puzzles(puzzles := of_kind("choice")[:1]))
    view.press("Help")
    view = View(sw.puzzles(puzzles), view.stored)
    assert "Carrying on" in view.note and "seen this one" not in view.frame["text"]


def test_the_first_help_is_its_themes_own_question_and_names_no_card():
    notes = set()
    for entry in {entry.theme: entry for entry in stored_puzzles()}.values():
        view = View(sw.puzzles([puzzle_of(entry)]))
        assert "Help costs" in view.frame["text"]
        view.press("Help")
        assert len(view.note.split()) > 8 and not re.search("[♣♦♥♠]", view.note)
        notes.add(view.note)
    assert len(notes) > len(stored_themes()) / 2


def test_help_tells_of_a_pair_as_a_pair_and_is_shown_again_after_a_reload():
    puzzle = next(one for one in of_kind("choice") if one.answers[0].other)
    view = View(sw.puzzles([puzzle]))
    for label in ("Help", "Where?", "Show me"):
        view.press(label)
        note, marked = view.note, view.frame["highlights"]
        view = View(sw.puzzles([puzzle]), view.stored)
        assert view.note.endswith(note) and view.frame["highlights"] == marked
    assert re.fullmatch(r"Pair \w+. with \w+.\.", note) and view.frame["arrows"]


def test_a_reason_is_given_once():
    for puzzle in [one for one in of_kind("winnable") if not details_of(one).winnable][:6]:
        view = View(sw.puzzles([puzzle]))
        view.press("Yes")
        watch(view)
        assert view.note.count(puzzle.explanation) == 1


def test_a_solved_puzzle_is_not_set_again_for_having_been_retried():
    view = View(sw.puzzles(puzzles := of_kind("choice")[:2]))
    solve(view)
    view.press("Retry")
    view.play([puzzles[0].tempting])
    assert in_hand(View(sw.puzzles(puzzles), view.stored)) == puzzles[1]


@pytest.mark.parametrize("rules", [sw.Klondike(), sw.Klondike(draw=3)])
def test_rules_give_only_their_own_puzzles(rules):
    view = View(sw.puzzles(rules))
    for _ in range(8):
        assert view.game.rules == rules
        view.press("Skip")
