"""One stack of screens: each has a route, which opens it again, and a new one touches no other."""

import re
import sys

import pytest

import solitaire_widget as sw
from solitaire_widget.ui import screens
from tests.support import ROOT
from tests.ui.test_homework import week
from tests.ui.view import View

LESSON = "lesson/klondike/table"


def at(*routes, stored=None, board=sw.home):
    """As a site opens an address."""
    view = View(board(), stored)
    view.send("go", value=list(routes))
    return view


@pytest.mark.parametrize(
    ("tile", "route"),
    [
        (LESSON, LESSON),
        ("example/klondike/easy-win", "example/klondike/easy-win"),
        ("daily", "daily/klondike"),
        ("puzzles", "puzzles/klondike"),
        ("theme/klondike/reveal", "puzzles/klondike/reveal"),
        ("play/klondike,draw=3", r"play/klondike,draw=3/\d+"),
    ],
)
def test_what_the_home_board_opens_is_there_again_after_a_reload(tile, route):
    view = at("game/klondike")
    view.send("press", id=tile)
    if view.frame["mode"] == "play":
        view.play("draw draw")
    elif view.frame["mode"] == "replay":
        view.press("Next", "Next")
    assert re.fullmatch(f"game/klondike {route}", " ".join(view.frame["routes"]))
    again = at(*view.frame["routes"], stored=view.stored)
    assert again.game.position == view.game.position
    assert [again.frame[part] for part in ("title", "routes")] == [view.frame["title"], view.frame["routes"]]
    again.press("Back to Klondike", "Back to Home")
    assert again.frame["routes"] == [] and again.frame["overview"]


def test_back_and_forward_keep_the_screens_below_and_a_reload_reviews_again():
    view = at("play/links/8")
    view.play("draw draw")
    view.press("Review")
    play, routes = view.board._session.main, view.frame["routes"]
    assert routes == ["play/links/8", "review"]
    view.send("go", value=[*routes, LESSON])
    assert view.frame["way_back"]["spoken"] == "Back to the review"
    view.send("go", value=routes[:1])
    assert view.screen is play and view.board.game.moves == ["draw", "draw"]
    again = at(*routes, stored=view.stored)
    assert again.frame["graph"] and again.board.game.moves == ["draw", "draw"]


def test_a_recent_games_review_is_of_that_game_and_not_another_on_its_deal():
    view = View(sw.play("links", seed=8, resume=False))
    view.play("draw draw draw")
    other = View(sw.play("links", seed=8, resume=False), view.stored)
    other.play([next(move for move in other.game.legal_moves() if move != "draw")])
    view.send("press", id=view.recent()[0]["buttons"][1]["id"])
    first = view.frame["routes"], view.frame["pickers"]["slider"]["count"] - 1
    other.send("press", id=other.recent()[1]["buttons"][1]["id"])
    second = other.frame["routes"], other.frame["pickers"]["slider"]["count"] - 1
    assert (first[1], second[1]) == (1, 3)
    for routes, moves in (first, second):
        assert at(*routes, stored=view.stored).frame["pickers"]["slider"]["count"] - 1 == moves


def test_a_game_from_a_file_has_a_route_that_only_its_browser_can_open():
    view = at("play/klondike/1")
    view.open(sw.dumps(sw.Game(sw.Links(), deal=sw.Game(sw.Links(), seed=3).deal)).encode())
    view.play("draw")
    assert at(*view.frame["routes"], stored=view.stored).game.position == view.game.position
    assert "not among this browser's recent games" in at(*view.frame["routes"]).note


@pytest.mark.parametrize(
    "route",
    [
        *("", "nothing", "recent_games", "../api", "play.hints", "lesson/none", "example/none", "shared/x"),
        *(
            "play/chess",
            "play/klondike,draw=2",
            "play/klondike,name=1",
            "play/klondike/-1",
            "daily/links/2999-01-01",
        ),
        *(
            "daily/links/soon",
            "puzzles/klondike/none",
            "review",
            "review/links/8",
            "replay",
            "editor",
            "homework",
        ),
        "task/1",
    ],
)
def test_a_wrong_address_says_so_and_opens_nothing(route):
    view = at(route, LESSON)
    assert view.frame["routes"] == [] and view.note.startswith("That address could not be opened. ")
    assert "sw." not in view.note


@pytest.mark.parametrize("help", ["review", "replay"])
def test_an_address_gives_no_help_with_homework(help):
    view = at("task/2", board=lambda: sw.play(week(help=False)))
    view.play("draw")
    view.send("go", value=["task/2", help])
    assert view.frame["routes"] == ["task/2"] and view.game.moves == ["draw"]


def test_the_manuals_screen_is_added_as_one_file(tmp_path, monkeypatch):
    section = (ROOT / "docs" / "architecture.md").read_text("utf-8").partition("## Adding a screen")[2]
    (tmp_path / "census.py").write_text(re.search(r"```py\n(.*?)```", section, re.S)[1], "utf-8")
    monkeypatch.setattr(screens, "__path__", [*screens.__path__, str(tmp_path)])
    try:
        view = at("census/links")
        assert view.frame["routes"] == ["census/links"] and not view.note
        view.press("Count")
        wins = sum(sw.solve(sw.Game(sw.Links(), seed=seed)).outcome == "win" for seed in range(5))
        assert view.note == view.stored["census/links"] == f"{wins} of 5 can be won."
        view.press("Play one", "Back to the census", "Back to Home")
        assert view.frame["overview"] and at("census/links", stored=view.stored).note.startswith(f"{wins} of")
    finally:
        sys.modules.pop(f"{screens.__name__}.census", None)
