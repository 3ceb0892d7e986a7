"""Review on the board."""

import asyncio
from itertools import repeat

import pytest

import solitaire_widget as sw
from benchmarks.review import PLAYERS, game_by, sloppy_game
from solitaire_widget.ui.screens.play import dealing
from tests.support import has_line, played, winning_line
from tests.ui.test_play import events, losing_game
from tests.ui.view import View


def test_a_reviews_help_is_remembered_over_a_restart():
    view = View(sw.play("links", seed=44608))
    line = winning_line(view.game)
    view.play(line[:3])
    view.press("Review")
    view = View(sw.play("links", seed=44608), view.stored)
    view.play(line[3:])
    assert events(view) == ["played", "helped", "won"]


def test_playing_on_from_a_review_carries_on_my_game_as_a_win_with_help():
    view = View(sw.play("links", seed=5))
    game = view.game
    view.play(sloppy_game(sw.Links(), 5).moves)
    lost = game.moves
    view.press("Review", "Learn from your mistakes")
    better, *rest = winning_line(view.game)
    view.play([better])
    assert view.frame["mode"] == "replay" and "Play on from here" in view.buttons()
    view.play(rest)
    assert (view.frame["mode"], view.game, view.board.status) == ("play", game, "won")
    assert events(view) == ["played", "helped", "won"]
    for kept in (sw.loads(view.board._record), View(sw.play("links", seed=5), view.stored).game):
        assert kept.status == "won" and has_line(kept, lost)


def test_review_borrows_the_table_and_gives_it_back():
    view = View(sw.Board(losing_game()))
    view.press("Review")
    assert (view.frame["mode"], view.frame["graph"]["lost_from"]) == ("replay", 2)
    assert [item[2] for item in view.frame["pickers"]["moves"]["items"]] == ["Start", "K♦", "6♥+7♠??", "K♠"]
    view.press("Learn from your mistakes")
    view.play("draw")
    assert view.note.startswith("**Yes**")
    view.press("Back to my game")
    assert view.frame["mode"] == "play" and view.game.moves == ["KD", "6H+7S", "KS"]


def test_a_missed_way_forward_is_asked_for_kept_secret_and_played_on():
    game = game_by(PLAYERS["greedy"], sw.Klondike(), 119)
    view, moves, hint = View(sw.Board(game)), game.moves, sw.hint(game)
    view.press("Review")
    assert view.frame["pickers"]["moves"]["items"][-1][1:3] == [len(moves) + 1, "…"]
    view.press("Last")
    assert view.game.moves == moves
    view.press("Last")
    assert view.game.status == "won" and view.board.status != "won"
    view.press("First", "Find the way forward")
    assert view.frame["subtitle"] == "Where you stopped" and view.game.moves == moves
    view.play([next(move for move in game.legal_moves() if move != hint.move)])
    assert view.frame["tone"] == "bad" and view.game.moves == moves
    assert view.note.endswith("Look at 8♦.") and "Skip" not in view.buttons()
    view.play([hint.move])
    view.press("First", "Find the way forward", "Show the answer")
    assert view.frame["text"] == hint.reason
    view.press("Play on from here")
    assert view.frame["mode"] == "play" and game.moves == [*moves, hint.move]


def test_drawing_to_a_way_forward_in_the_stock_stays_in_the_review():
    game = game_by(PLAYERS["hasty"], sw.Klondike(draw=3), 202)
    view, moves = View(sw.Board(game)), game.moves
    view.press("Review", "Find the way forward")
    view.play("KD>2")
    assert "in the stock" in view.note
    view.play("redeal draw draw draw")
    assert (view.frame["mode"], view.frame["text"], game.moves) == ("replay", "**Now find the move.**", moves)
    view.play("TH>JC")
    view.press("Play on from here")
    assert game.moves[len(moves) :] == ["redeal", "draw", "draw", "draw", "TH>JC"]


def test_the_summary_leads_to_the_move_on_which_the_game_turned_and_its_lesson():
    view = View(sw.Board(game_by(PLAYERS["sloppy"], sw.Klondike(), 117)))
    view.press("Review", "Go to that move")
    assert view.game.node.mark == "?!"
    view.press("Show why", "Open the lesson")
    assert view.screen.route == "lesson/klondike/stock-can-wait"


TWO_MISTAKES = """[Game "klondike"] [Seed "7"] [Outlook "win"] [Prospects "90%"]
draw [Ask "First?"] [Reply draw "K♥ waits."]
draw? {Slow.} [Highlights "KH"] [Prospects "60%"] [Tip "klondike/reveal"] (3D>4C! [Right]) (3D>4S [Right])
draw [Ask "Second?"] draw?? [Outlook "loss"] [Prospects "0%"] (3D>4C!)"""


def test_learning_from_mistakes_asks_each_in_turn_and_draws_its_cause():
    view = View(sw.replay(sw.loads(TWO_MISTAKES)))
    view.press("Learn from your mistakes")
    assert view.frame["subtitle"] == "Mistake 1 of 2: move 2" and not view.frame["highlights"]
    view.press("Show why")
    assert view.note == "K♥ waits." and "Open the lesson" in view.buttons()
    assert view.frame["pointed"] == "Highlighted: K♥."
    view.play("3D>4S")
    assert view.note.startswith("**Yes**")
    view.press("Next mistake")
    assert "Second?" in view.frame["text"]
    view.press("Skip", "Back to the summary", "Learn from your mistakes")
    assert "First?" in view.frame["text"]


def test_the_graph_has_the_prospects_the_marks_and_words():
    graph = View(sw.replay(sw.loads(TWO_MISTAKES))).frame["graph"]
    assert graph["points"] == [[0, 90], [2, 60], [4, 0]]
    assert graph["marks"] == [[4, "??", "Move 4, draw: a bad mistake"], [2, "?", "Move 2, draw: a mistake"]]
    assert "90 at the start, 60 after move 2, 0 after move 4. The game was lost from move 4" in graph["words"]


def test_a_record_with_outlooks_alone_has_a_graph():
    text = '[Game "klondike"] [Seed 7] [Outlook win] draw [Outlook unknown] draw [Outlook loss]'
    view = View(sw.replay(sw.loads(text)))
    assert view.frame["graph"]["points"] == [[0, 100], [1, None], [2, 0]]
    view.press("Go to that move")
    assert len(view.game.moves) == 2


def test_a_mistakes_lesson_opens_and_my_game_is_kept():
    game = sloppy_game(sw.Links(), 5)
    view, moves = View(sw.Board(game)), game.moves
    view.press("Review", "Learn from your mistakes", "Show why", "Open the lesson")
    assert view.frame["mode"] == "lesson" and game.moves == moves


def test_bad_luck_is_shown_and_not_asked():
    view = View(sw.Board(played(sw.Game(sw.Klondike(), seed=737), "5D>6S")))
    view.press("Review")
    assert "Learn from your mistakes" not in view.buttons()
    view.press("Go to that move")
    assert "bad luck" in view.frame["text"] and view.frame["graph"]["marks"] == []


ONE_AFTER_ANOTHER = """[Game "links"] [Seed "13"] [Outlook "win"] [Prospects "90%"] {The summary.}
draw 2C+JC draw 3D+TC 5S+8C 6D+7D draw draw KC draw draw draw 3S+TS draw 4H+9D AS+QS 6C+7C
5C+8H?! {It was better to draw.} [Highlights "5C 8H 9S"] [Tip "links/count"]
[Ask "Better?"] [Reply 5D+8S "5♦+8♠ spends the 8."] 5D+8S? {Too soon.} [Prospects "0%"] (draw!)"""


def test_a_question_shows_nothing_of_the_move_before_it():
    view = View(sw.replay(sw.loads(ONE_AFTER_ANOTHER)))
    view.press("Learn from your mistakes")
    assert (view.frame["text"], view.frame["highlights"]) == ("**Better?**", [])
    view.play("5D+8S")
    assert view.note == "5♦+8♠ spends the 8."
    view.press("Skip", "Show why")
    assert (view.frame["text"], view.frame["highlights"]) == ("**Better?**", [])


def test_the_move_before_a_question_keeps_its_verdict_and_marks_no_card_that_has_gone():
    view = View(sw.replay(sw.loads(ONE_AFTER_ANOTHER)))
    view.choose("slider", 18)
    assert view.frame["subtitle"] == "Move 18: 5♣+8♥?!" and view.frame["pointed"] == "Highlighted: 9♠."
    assert "better to draw" in view.frame["text"] and "Better?" not in view.frame["text"]
    view.press("Next mistake")
    assert (view.frame["subtitle"], view.frame["text"]) == ("Mistake 1 of 1: move 19", "**Better?**")


@pytest.mark.parametrize("work", ["Review", "New Game"])
def test_a_key_does_not_end_long_work_and_stop_does(monkeypatch, work):
    async def use():
        view = View(sw.play("links", seed=8))
        view.choose("winnable", True)
        view.tap("stock")
        view.press(work)
        job = view.screen.context.job
        for id in ("hint", "compare", "solve", "review"):
            view.send("press", id=id)
            assert job is not None and view.screen.context.job is job and view.frame["progress"] is not None
        view.press("Stop")
        assert view.screen.context.job is None and "Hint" in view.buttons() and view.game.moves == ["draw"]

    monkeypatch.setattr("solitaire_widget.ui.screens.review.reviewing", lambda *_: repeat(0.5))
    monkeypatch.setattr(dealing, "winnable_seed", lambda *_: repeat(0.5))
    asyncio.run(use())
