"""The daily deal and its calendar."""

import hashlib
import random
from datetime import date, timedelta

import pytest

import solitaire_widget as sw
from solitaire_widget.course.daily import daily_seed, daily_seeds
from solitaire_widget.games import GAMES, rules_named
from solitaire_widget.ui.session.screen import Context
from solitaire_widget.ui.storage.counter import days_won
from tests.ui.view import View

DAY, THREE = date(2026, 3, 14), sw.Klondike(draw=3)


@pytest.fixture(autouse=True)
def fixed_day(monkeypatch):
    monkeypatch.setattr(Context, "today", lambda _: DAY)


def calendar(view):
    view.press("Calendar")
    return [day["spoken"] for day in view.frame["sheet"]["month"]["days"] if day["enabled"]]


def test_the_table_is_frozen():
    days = [date.fromordinal(DAY.toordinal() + n) for n in range(1500)]
    names = "king-tut", "klondike", "links", "pyramid", "spider", "thirteens"
    seeds = [daily_seed(rules_named(name), day) for name in names for day in days]
    assert hashlib.sha256(str(seeds).encode()).hexdigest()[:16] == "fd521cf4ca1e4ff9"


def test_the_table_of_draw_three_is_frozen_and_shares_no_deal_with_draw_one():
    seeds = daily_seeds(THREE)
    assert len(seeds) == 1461 and not set(seeds) & set(daily_seeds(sw.Klondike()))
    assert hashlib.sha256(str(seeds).encode()).hexdigest()[:16] == "7b40da974c9029a2"


def test_the_table_of_freecell_is_frozen():
    seeds = daily_seeds(sw.FreeCell())
    assert len(seeds) == 1461 and hashlib.sha256(str(seeds).encode()).hexdigest()[:16] == "4edffe922c77cb45"


@pytest.mark.parametrize("rules", [*filter(daily_seeds, map(rules_named, GAMES)), THREE], ids=repr)
def test_a_sample_can_be_won(rules):
    for seed in random.Random(1).sample(daily_seeds(rules), 2):
        game = sw.Game(rules, seed=seed)
        for move in sw.solve(game, nodes=50_000).line:
            game.play(move)
        assert game.status == "won"


def test_bad_input_is_named():
    for game, day, words in [
        ("links", "2026-02-30", "not a date"),
        ("links", "2026-04-01", "not come yet"),
        ("links", 3, "must be a date"),
        (sw.Spider(suits=4), None, "no daily deal of Spider"),
        (sw.Klondike(draw=3, passes=3), None, r"3 passes. Give .* or .*draw=3"),
    ]:
        with pytest.raises((ValueError, TypeError), match=words):
            sw.daily(game, day)


def test_a_win_is_in_the_calendar_which_ends_today():
    view = View(sw.daily("links"))
    view.play([str(move) for move in sw.solve(view.game, nodes=5000).line])
    assert "marked in the **Calendar**. There is a new daily deal tomorrow." in view.note
    assert calendar(View(sw.daily("links"), view.stored))[-2:] == [
        "Friday 13 March 2026",
        "Saturday 14 March 2026, today, won",
    ]


def test_draw_three_has_its_own_days_and_home_follows_the_player():
    home = View(sw.home(), {"day/klondike/20260301/w": "1"})
    home.send("press", id="game/klondike")
    home.send("press", id="daily/klondike,draw=3")
    assert (home.game.rules, home.game.seed) == (THREE, daily_seed(THREE, DAY))
    assert home.screen.route == "daily/klondike,draw=3"
    first, *rest = (str(move) for move in sw.solve(home.game, nodes=50_000).line)
    home.play([first])

    view = View(sw.home(), home.stored)
    view.send("press", id="daily")
    assert view.game.moves == home.game.moves
    view.play(rest)
    assert days_won(view.stored) == {("klondike", date(2026, 3, 1)): False, ("klondike,draw=3", DAY): False}
    for rules, day in [(THREE, "Saturday 14 March 2026, today"), ("klondike", "Sunday 1 March 2026")]:
        assert [one for one in calendar(View(sw.daily(rules), view.stored)) if "won" in one] == [
            f"{day}, won"
        ]


def test_a_programs_win_does_not_count():
    view = View(sw.daily("links"))
    *most, last = sw.solve(view.game, nodes=5000).line
    for move in [*most, last]:
        view.game.play(move)
    view.game.undo()
    view.play([str(last)])
    assert view.game.status == "won"
    assert not days_won(view.stored) and "Calendar" not in view.note


def test_a_new_day_keeps_yesterdays_game(monkeypatch):
    view = View(sw.daily("links"))
    view.play([str(sw.solve(view.game, nodes=5000).line[0])])
    before = view.game.seed, view.game.moves
    monkeypatch.setattr(Context, "today", lambda _: date(2026, 3, 15))
    view = View(sw.daily("links"), view.stored)
    assert view.game.seed != before[0]
    assert calendar(view)[-2] == "Saturday 14 March 2026, begun"
    view.send("press", id=f"day/{DAY}")
    assert (view.game.seed, view.game.moves) == before
    assert "Today's deal" in view.buttons()


def test_a_win_after_the_solvers_help_is_marked():
    view = View(sw.daily("links"))
    view.press("Can I still win?")
    view.play([str(move) for move in sw.solve(view.game, nodes=5000).line])
    assert calendar(view)[-1] == "Saturday 14 March 2026, today, won with help"


def test_the_solvers_own_win_marks_no_day():
    view = View(sw.daily("links"))
    view.press("Can I still win?", "Play it for me")
    while view.frame["tick"]:
        view.send("tick")
    assert view.board.status == "won" and not days_won(view.stored)
    line = view.game.moves
    view.press("Try it myself")
    view.play(line)
    assert calendar(view)[-1] == "Saturday 14 March 2026, today, won with help"


def test_a_win_from_a_file_does_not_count_and_the_day_can_still_be_won():
    view = View(sw.daily("links"))
    game = sw.Game(view.game.rules, seed=view.game.seed)
    line = [str(move) for move in sw.solve(game, nodes=5000).line]
    for move in line[:-1]:
        game.play(move)
    view.open(sw.dumps(game).encode())
    view.play(line[-1:])
    assert view.game.status == "won" and calendar(view)[-1] == "Saturday 14 March 2026, today"
    view.send("press", id=f"day/{DAY}")
    view.play(line)
    assert days_won(view.stored) == {("links", DAY): False}


def test_a_day_taken_up_from_recent_games_is_still_that_day():
    view = View(sw.daily("links", "2026-03-02"))
    first, *rest = (str(move) for move in sw.solve(view.game, nodes=5000).line)
    view.play([first])
    view = View(sw.daily("links"), view.stored)
    view.send("press", id=view.recent()[0]["buttons"][0]["id"])
    view.play(rest)
    assert days_won(view.stored) == {("links", date(2026, 3, 2)): False}


def test_each_board_takes_the_time_zone_from_its_own_browser(monkeypatch):
    monkeypatch.undo()
    west = View(sw.home())
    west.send("hello", value={}, zone=-720)
    view, days = View(sw.daily("links")), []
    for zone in (-720, 720, "noon", 10**6):
        view.send("hello", value={}, zone=zone)
        days.append(view.screen.context.today())
    assert days[1:] == [days[0] + timedelta(1)] * 3
    west.send("press", id="game/klondike")
    west.send("press", id="daily")
    assert west.game.seed == daily_seed(sw.Klondike(), days[0])


@pytest.mark.parametrize("asked", [None, DAY])
def test_the_board_turns_to_the_players_today_unless_a_day_was_given(monkeypatch, asked):
    board, tomorrow = sw.daily("links", asked), DAY + timedelta(1)
    monkeypatch.setattr(Context, "today", lambda _: tomorrow)
    assert View(board).game.seed == daily_seed(sw.Links(), asked or tomorrow)


def test_stored_days_of_version_1():
    keys = ["day/links/20260314/h", "day/links/20260314/w", "day/spider/20260314/h", "day/links/20269999/w"]
    stored = {**dict.fromkeys(keys, "1"), "day/links/20260301/w": "2"}
    assert days_won(stored) == {("links", DAY): False, ("spider", DAY): True}
