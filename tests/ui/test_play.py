"""Free play: the bar, saves, the counter and the coach. With no event loop, searches end at once."""

import asyncio
import base64
import json

import pytest

import solitaire_widget as sw
from tests.support import ROOT, played, table, winning_line
from tests.ui.view import View, frame_of

SAVE = "save/{page}/klondike/7/"


@pytest.fixture(autouse=True)
def outside_jupyter(monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)


def saved(moves, seed=7):
    return sw.dumps(played(sw.Game(sw.Klondike(), seed=seed), moves))


def events(view):
    return [mark.split("/")[2] for mark in view.frame["marks"]]


def test_new_game_and_restart_can_be_taken_back():
    view = View(sw.play(seed=7))
    view.play("3D>4C KH>2")
    game = view.game
    view.press("New Game", "New Game")
    assert view.game.seed != 7
    view.press("Undo")
    assert view.game is game and len(game.moves) == 2
    view.press("Restart")
    assert game.moves == []
    view.press("Back to where I was")
    assert len(game.moves) == 2


def test_the_menu_changes_the_game():
    view = View(sw.play())
    for index, rules in [(1, sw.Klondike(draw=3)), (2, sw.Links())]:
        view.choose("game", index)
        assert view.board.game.rules == rules


def test_finish_comes_once_nothing_is_hidden_and_wins():
    view = View(sw.play(seed=7, auto=False))
    for move in winning_line(view.game):
        if "Finish" in view.buttons():
            break
        view.play([move])
    assert not any(view.game.position.hidden) and view.board.status == "playing"
    view.press("Finish")
    assert (view.board.status, events(view)) == ("won", ["played", "won"])
    assert view.frame["steps"] and len(view.board._frame.encode()) <= 10_000


def test_only_winnable_deals_unless_a_seed_is_given_or_it_is_switched_off():
    for _ in range(6):
        view = View(sw.play("links"))
        assert sw.solve(view.game, nodes=5000).outcome == "win"
        view.press("New Game")
        assert sw.solve(view.game, nodes=5000).outcome == "win"
    assert sw.play("links", seed=0, winnable=True).game.seed == 0
    view = View(sw.play("links"), {"setting/winnable": "off"})
    view.press("New Game")
    assert "Not every deal can be won" in view.note


def test_a_save_is_picked_up_with_its_history():
    view = View(sw.play(seed=7), {SAVE: saved("3D>4C KH>2")})
    assert "Picked up your last game" in view.note
    view.press("Undo")
    assert view.board.game.moves == ["3D>4C"] and view.frame["save"] == {"key": SAVE, "write": True}


def test_the_version_1_browser_storage_opens_for_ever(monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "course/play.ipynb")
    stored = json.loads((ROOT / "tests" / "ui" / "browser_storage_version1.json").read_text())
    stored = {key.removeprefix("solitaire-widget/"): value for key, value in stored.items()}
    view = View(sw.play(seed=7), stored)
    assert view.game.moves == ["3D>4C", "KH>2"] and view.game.redo()
    assert view.frame["switches"][0]["on"]
    view.tap("stock")
    assert view.frame["marks"][0] in stored
    assert View(sw.lesson("klondike/build-down"), stored).note == "Carrying on from step 2."


def test_saves_are_kept_apart(monkeypatch):
    def keys():
        boards = [
            sw.play(),
            sw.play(seed=7),
            sw.play(seed=8),
            sw.play(draw=3),
            sw.play("links"),
            sw.play(auto=False),
        ]
        return {frame_of(board)["save"]["key"] for board in boards}

    first = keys()
    monkeypatch.setenv("JPY_SESSION_NAME", "other.ipynb")
    assert len(first | keys()) == 12


def test_a_save_never_replaces_a_game_that_python_chose():
    stored, moved = {SAVE: saved("3D>4C")}, sw.play(seed=7)
    moved.game.play("draw")
    assert View(moved, stored).game.moves == ["draw"]
    for board in (sw.Board(sw.Game(sw.Klondike(), seed=7)), sw.play(seed=7, resume=False)):
        assert View(board, stored).game.moves == [] and "save" not in frame_of(board)


def test_a_seed_gives_its_own_deal_even_if_the_player_went_on_to_another():
    view = View(sw.play(seed=7), {SAVE: saved("draw", seed=8)})
    assert view.game.seed == 7 and not view.frame["save"]["write"]
    view.press("Carry on with that one")
    assert (view.game.seed, view.game.moves) == (8, ["draw"])


@pytest.mark.parametrize(
    ("text", "cause"), [("{oops", "could not be read"), ('[Version "2"]', "newer version")]
)
def test_an_unreadable_save_is_set_aside_before_anything_is_written(text, cause):
    view = View(sw.play(seed=7), {SAVE: text})
    assert cause in view.note
    view.tap("stock")
    assert f"aside/{SAVE}" in view.frame["marks"] and not view.frame["save"]["write"]
    view.send("kept", value=view.frame["marks"])
    assert view.frame["save"]["write"]


def test_a_game_counts_once_however_often_it_is_won():
    view = View(sw.play("links", seed=44608))
    line = winning_line(view.game)
    assert events(view) == []
    for _ in range(2):
        view.play(line)
        view.press("Undo", "Redo", "Restart")
    assert events(view) == ["played", "won"]
    for board in (sw.replay(view.game), sw.lesson("links/kings")):
        other = View(board)
        other.tap("stock")
        assert events(other) == [] and "counter" not in other.frame


def test_a_file_opens_and_a_bad_one_loses_nothing():
    view = View(sw.play(seed=7))
    view.tap("stock")
    view.send("open", value=base64.b64encode(b'[Game "klondike"] [Seed 7]\nKH>4C').decode())
    assert "2" in view.note and "nothing is higher than a king" in view.note and view.game.moves == ["draw"]
    view.send("open", value=base64.b64encode(saved("draw draw", 8).encode("utf-16")).decode())
    assert (view.game.seed, len(view.game.moves)) == (8, 2)
    view.press("Back to the last game")
    assert view.game.moves == ["draw"]


def test_a_hint_has_an_arrow_and_a_reason():
    view = View(sw.play(seed=7))
    view.press("Hint")
    assert view.note == sw.hint(view.game).reason and len(view.frame["arrows"]) == 1
    assert "An arrow points from" in view.frame["say"]


def test_after_a_yes_the_solver_can_play_and_the_win_counts_as_helped():
    view = View(sw.play("links", seed=44608))
    view.press("Can I still win?")
    assert view.note.startswith("**Yes.**") and "hidden cards" in view.note
    view.press("Show the next move")
    assert view.frame["arrows"] and view.game.moves == []
    view.press("Play it for me")
    while view.frame["tick"]:
        view.send("tick")
    assert (view.board.status, events(view)) == ("won", ["played", "won", "helped"])


def losing_game():
    game = table("KS 6H", "7S", "KD", "", "", "", "", stock="6C 7D", cleared="...", rules="links")
    return played(game, "KD 6H+7S KS")


def test_after_a_no_it_goes_back_to_the_last_winnable_position():
    view = View(sw.Board(losing_game()))
    view.press("Can I still win?")
    assert view.note.startswith("**No.**")
    view.press("Go back to the last winnable position")
    assert view.game.moves == ["KD"] and "6♥+7♠" in view.note


def test_running_out_of_time_is_cannot_tell(monkeypatch):
    monkeypatch.setattr("solitaire_widget.ui.coaching._SECONDS", 1e-9)
    view = View(sw.play(seed=7))
    view.press("Can I still win?")
    assert view.note.startswith("**Can't tell.**")


def test_review_borrows_the_table_and_gives_it_back():
    view = View(sw.Board(losing_game()))
    view.press("Review")
    assert (view.frame["mode"], view.frame["strip"]["cells"]) == ("replay", "wwll")
    assert [item[2] for item in view.frame["pickers"]["moves"]["items"]] == ["Start", "K♦", "6♥+7♠??", "K♠"]
    view.press("Go to that move")
    view.play("draw")
    assert view.note.startswith("**Yes**")
    view.press("Back to my game")
    assert view.frame["mode"] == "play" and view.game.moves == ["KD", "6H+7S", "KS"]


def test_a_search_runs_in_slices_and_stops_when_the_position_changes():
    async def play():
        view = View(sw.play(seed=7))
        view.press("Can I still win?")
        assert view.frame["progress"] == 0
        view.tap("stock")
        await asyncio.sleep(0.05)
        assert (view.frame["progress"], view.note, view.board._session.controller.task) == (None, "", None)
        view.press("Can I still win?")
        while view.frame["progress"] is not None:
            await asyncio.sleep(0.01)
        assert view.note.startswith("**Yes.**")

    asyncio.run(play())
