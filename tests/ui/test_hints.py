"""Hint and Compare moves on the board."""

import asyncio

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.hint import Suggestion, suggesting
from solitaire_widget.core.advice import Reason
from solitaire_widget.core.game import history_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.ui.screens.play import solver_help
from tests.support import played
from tests.teaching.learner import finish_step
from tests.ui.view import View

LESSON = "links/kings"


def links():
    return sw.play("links", seed=8)


def suggest(monkeypatch, reason, plan=lambda seen: ()):
    """Stand in for the judge, whose words and plans have tests of their own."""

    def standing_in(seen):
        yield
        return Suggestion(plan(seen), reason)

    monkeypatch.setattr("solitaire_widget.coach.hint.suggesting", standing_in)


def offers(view):
    return [offer["label"] for offer in view.frame["offers"]]


def test_a_hint_is_the_judges_and_has_an_arrow():
    view = View(sw.play(seed=7))
    view.press("Hint")
    assert view.note == sw.hint(view.game).reason and len(view.frame["arrows"]) == 1
    assert "An arrow points from" in view.frame["say"] and "Compare moves" in offers(view)


@pytest.mark.parametrize("game", ["pyramid", "king-tut"])
def test_a_hint_that_proves_a_pyramid_lost_points_at_its_cards(game):
    view = View(sw.play(game, seed=5384651))
    view.press("Hint")
    assert view.note.startswith("This game can't be won. 3♠ needs a 10")
    assert len(view.frame["highlights"]) == 5 and "Highlighted" in view.frame["say"]


def test_a_reason_is_drawn_apart_from_the_move_and_spoken(monkeypatch):
    view = View(links())
    move = next(move for move in view.game.legal_moves() if move == "5D+8D")
    suggest(monkeypatch, Reason("Why.", "no/such-lesson", (("8D", "stock"),), ("5D",)), lambda seen: (move,))
    view.press("Hint")
    assert [stroke[2] for stroke in view.frame["strokes"]] == ["reason"]
    assert view.frame["arrows"] and len(view.frame["highlights"]) == 1
    assert "to the stock" in view.frame["say"] and "Highlighted" in view.frame["say"]
    assert offers(view) == ["Compare moves"]


@pytest.mark.parametrize(
    ("control", "work"), [("hint", "hint.suggesting"), ("compare", "judge.analysis.comparing")]
)
def test_slow_work_is_quiet_at_first_then_can_be_stopped_or_played_through(monkeypatch, control, work):
    begun = []

    def endless(seen):
        begun.append(seen)
        while True:
            yield 0.0

    async def until(condition):
        async def poll():
            while not condition():
                await asyncio.sleep(0.002)

        await asyncio.wait_for(poll(), 60)

    async def use():
        view = View(links())
        monkeypatch.setattr("solitaire_widget.ui.session.screen._QUIET", 3600)
        view.choose(control, None)
        await until(lambda: begun)
        view.choose(control, None)
        await asyncio.sleep(0.02)
        assert (view.note, view.frame["progress"], len(begun)) == ("", None, 1)
        view.tap("stock")
        assert view.game.moves == ["draw"] and view.screen.context.job is None

        monkeypatch.setattr("solitaire_widget.ui.session.screen._QUIET", 0)
        view.choose(control, None)
        await until(lambda: view.frame["progress"] is not None)
        view.press("Stop")
        assert (view.note, view.frame["progress"]) == ("Stopped.", None)

    monkeypatch.setattr(f"solitaire_widget.coach.{work}", endless)
    asyncio.run(use())


def test_the_moves_to_a_goal_are_one_step_and_not_the_players_own():
    game = sw.Game(sw.Spider(), seed=5)
    while len((found := run_to_end(suggesting(game.seen))).reason.line) < 3:
        game.play(found.plan[0])
    view, line = View(sw.Board(game)), list(found.reason.line)
    start = view.game.node
    view.press("Hint", f"Play these {len(line)} moves")
    assert view.game.moves[start.depth :] == line and len(view.frame["waypoints"]) == len(line) - 1
    end = view.game.node
    assert set(end.path()[start.depth + 1 :]) <= history_of(view.game).assisted
    view.press("Undo")
    assert view.game.node is start
    view.press("Redo")
    assert view.game.node is end


def test_a_run_of_draws_is_one_step_to_make_undo_and_redo(monkeypatch):
    view = View(sw.Board(played(sw.Game(sw.Klondike(draw=3), seed=664, auto=False), "draw " * 6)))
    run = played(view.game.copy(), "draw draw redeal draw").moves[6:]
    suggest(monkeypatch, Reason("Draw on."), lambda seen: tuple(run))
    view.press("Hint", "Draw twice, redeal, draw")
    depths = [len(view.game.moves)]
    for label in ("Undo", "Redo", "Undo"):
        view.press(label)
        depths.append(len(view.game.moves))
    view.play(run)
    view.press("Undo")
    assert [*depths, len(view.game.moves)] == [10, 6, 10, 6, 9]


def test_a_hints_lesson_opens_in_place_keeps_its_progress_and_loses_nothing(monkeypatch):
    suggest(monkeypatch, Reason("Why.", LESSON))
    view = View(links())
    view.tap("stock")
    view.press("Hint")
    record, (deal, lesson) = sw.dumps(view.game), offers(view)
    assert deal == "Deal again"
    view.press(lesson)
    assert lesson == f"Lesson: {view.frame['title']}" and view.frame["mode"] == "lesson"
    finish_step(view)
    view.press("Back to my game")
    assert (view.frame["mode"], view.note, sw.dumps(view.game)) == ("play", "Why.", record)
    assert View(sw.lesson(LESSON), view.stored).frame["pickers"]["steps"]["items"][0]
    view.press(lesson)
    assert view.frame["subtitle"].startswith("Step 2")
    view.board.game.play("draw")
    assert view.frame["mode"] == "play" and "2 moves" in view.frame["subtitle"]


def test_a_lesson_opened_from_a_review_goes_back_to_it():
    view = View(links())
    view.play("5D+8D draw")
    view.press("Review", "Next")
    review, where = view.game, view.frame["subtitle"]
    view.screen.context.push(f"lesson/{LESSON}")
    view.board._session.publish()
    view.press("Back to the review")
    assert view.game is review and view.frame["subtitle"] == where
    view.press("Back to my game")
    assert view.game is view.board.game


def test_a_reviews_early_finding_shows_with_the_progress_and_stop(monkeypatch):
    def reviewing(game, asked):
        yield 0.5
        yield "Move 1 was a mistake."
        while True:
            yield 0.5

    async def use():
        view = View(links())
        view.tap("stock")
        view.press("Review")
        while "mistake" not in view.note:
            await asyncio.sleep(0.002)
        assert view.frame["progress"] == 0.5
        view.press("Stop")

    monkeypatch.setattr("solitaire_widget.ui.screens.review.reviewing", reviewing)
    asyncio.run(asyncio.wait_for(use(), 60))


def test_compare_moves_shows_the_analysis_a_row_at_a_time_and_is_not_the_solvers_help():
    view = View(links())
    assert view.frame["offers"] == []
    view.press("Hint", "Compare moves")
    rows, shown = sw.analyse(view.game).rows, view.frame["comparison"]
    assert [item[1:] for item in shown["items"]] == [[r["verdict"], r["wins"], r["layouts"]] for r in rows]
    assert len(rows) > 1 and "not your own chance" in shown["meaning"]
    in_hand = set()
    for index, row in enumerate(rows):
        view.choose("compared", index)
        assert view.note.endswith(row["reason"]) and row["reason"] in view.frame["say"]
        assert {stroke[2] for stroke in view.frame["strokes"]} == {row["verdict"] for row in rows}
        assert view.frame["strokes"][-1][2:] == [row["verdict"], True]
        in_hand.add(str(view.frame["strokes"][-1]))
    assert len(in_hand) == len(rows)
    view.press("Close")
    assert not {"comparison", "strokes"} & view.frame.keys()
    assert not view.board._session.main.autosave.had_help()


def test_a_game_that_is_all_luck_has_no_moves_to_compare():
    view = View(sw.play("thirteens", seed=1))
    view.press("Hint")
    assert view.frame["arrows"] and "Compare moves" not in view.buttons() and "keys" not in view.frame


def test_a_lost_deal_has_its_proof_on_request_and_a_way_on():
    view = View(sw.play("pyramid", seed=5384651))
    view.press("Can I still win?")
    assert view.note.startswith("**No.**") and not view.frame["highlights"]
    view.press("Why not?")
    assert view.note.startswith("3♠ needs a 10") and view.frame["highlights"]
    view.press("Hint", "Deal again")
    assert view.game.seed != 5384651


def test_can_i_still_win_waits_longer_when_no_card_is_hidden(monkeypatch):
    waits = []

    def solving(engine, position, auto, seconds, nodes):
        waits.append(seconds)
        return real(engine, position, auto, None, 1)

    real = solver_help.solving
    monkeypatch.setattr(solver_help, "solving", solving)
    for game in ("klondike", "freecell"):
        View(sw.play(game, seed=11982)).press("Can I still win?")
    assert waits[1] >= 10 * waits[0]
