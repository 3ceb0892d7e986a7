"""Free play: the bar, saves, the counter and the coach. With no event loop, searches end at once."""

import asyncio
import json

import pytest

import solitaire_widget as sw
from solitaire_widget.games import GAMES, MENU
from solitaire_widget.ui.storage import progress_file
from solitaire_widget.ui.storage.keys import rules_key
from tests.support import ROOT, played, table, winning_line
from tests.ui.view import View


def events(view):
    return [key.split("/")[2] for key in view.stored if key.startswith("count/")]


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


def test_the_menu_deals_each_game_and_keeps_the_one_that_was_being_played():
    view = View(sw.play(seed=7))
    view.play("draw")
    first = view.game
    for rules in MENU:
        view.press("Games")
        view.choose(f"game/{rules_key(rules)}", None)
        assert view.board.game.rules == rules and view.frame["sheet"] is None
    view.press("Back to the last game")
    assert view.game is first


def test_the_menu_has_a_row_for_each_game_and_for_rules_of_ones_own():
    view = View(sw.play(passes=2, seed=7))
    view.press("Games")
    *games, own = view.frame["sheet"]["rows"]
    assert len(games) == len(GAMES) and all(row["detail"] for row in games)
    assert own["title"] == "Klondike, draw one, 2 passes" and own["buttons"][0]["main"]
    view.choose("close", None)
    assert view.frame["sheet"] is None and view.game.seed == 7


def test_finish_comes_once_nothing_is_hidden_and_wins():
    view = View(sw.play(seed=7, auto=False))
    for move in winning_line(view.game):
        if "Finish" in view.buttons():
            break
        view.play([move])
    assert not any(view.game.position.hidden) and view.board.status == "playing"
    view.press("Finish")
    assert (view.board.status, events(view)) == ("won", ["played", "won"])
    assert view.frame["waypoints"] and len(view.board._frame.encode()) <= 10_000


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


def test_a_win_that_the_player_did_not_play_is_not_counted():
    game = sw.Game(sw.Links(), seed=44608)
    line = winning_line(game)
    opened, given, programmed = (
        View(sw.play()),
        View(sw.Board(played(game, line))),
        View(sw.play("links", seed=44608)),
    )
    opened.open(sw.dumps(game).encode())
    assert "the counter leaves it out" in opened.note
    played(programmed.game, line)
    for view in (opened, given, programmed):
        view.press("Undo")
        view.play(line[-1:])
        assert view.board.status == "won" and events(view) == []
    restarted = View(sw.play(), opened.stored)
    restarted.press("Undo")
    restarted.play(line[-1:])
    assert restarted.board.status == "won" and events(restarted) == []


def test_my_own_download_still_counts_and_remembers_later_help():
    view = View(sw.play("links", seed=44608))
    line = winning_line(view.game)
    view.play(line[:3])
    download = view.board._record
    view.press("Can I still win?", "New Game")
    view.open(download.encode())
    view.play(line[3:])
    assert events(view) == ["played", "helped", "won"]


def test_help_after_an_unaided_win_does_not_take_it_away():
    view = View(sw.play("links", seed=44608))
    line = winning_line(view.game)
    view.play(line)
    view = View(sw.play("links", seed=44608), view.stored)
    view.press("Undo", "Can I still win?")
    view.play(line[-1:])
    assert events(view) == ["played", "won"]


def test_when_no_winnable_deal_turns_up_the_board_says_so(monkeypatch):
    monkeypatch.setattr("solitaire_widget.coach.new_deals.NEW_DEAL_BUDGETS", ())
    view = View(sw.play())
    assert "may not be winnable" in view.note
    view.press("New Game")
    assert "may not be winnable" in view.note


def test_a_file_opens_and_a_bad_one_loses_nothing():
    view = View(sw.play(seed=7))
    view.tap("stock")
    view.open(b'[Game "klondike"] [Seed 7]\nKH>4C')
    assert "2" in view.note and "nothing is higher than a king" in view.note and view.game.moves == ["draw"]
    view.open(sw.dumps(played(sw.Game(sw.Klondike(), seed=8), "draw draw")).encode("utf-16"))
    assert (view.game.seed, len(view.game.moves)) == (8, 2)
    view.press("Back to the last game")
    assert view.game.moves == ["draw"]


def watch_the_solver(view, until=None):
    view.press("Can I still win?", "Play it for me")
    while view.frame["tick"] and until not in view.buttons():
        view.send("tick")


def deal_by_number(view, number):
    view.press("Choose a deal")
    view.choose("deal/number", str(number))


def test_the_solvers_win_is_not_the_players_who_can_then_win_the_deal_with_help():
    view = View(sw.play("links", seed=44608))
    view.press("Can I still win?")
    assert view.note.startswith("**Yes.**") and "hidden cards" in view.note
    view.press("Show the next move")
    assert view.frame["arrows"] and view.game.moves == []
    view.play("draw")
    watch_the_solver(view)
    line = view.game.moves
    for _ in range(2):
        assert (view.board.status, events(view), view.frame["banner"]) == ("won", ["played"], "")
        assert view.note == "The solver has won this game. It is not counted as your win."
        view = View(sw.play("links", seed=44608), view.stored)
        view.press("Undo")
        view.play(line[-1:])
    assert "won by the solver" in view.recent()[0]["detail"]
    view.choose("close", None)
    view.press("Restart")
    assert "Redo" not in view.buttons() and "Back to the last game" in view.buttons()
    view.play(line)
    assert (events(view), view.frame["banner"]) == (["played", "helped", "won"], "You won!")


def test_finish_does_not_take_over_the_solvers_win():
    view = View(sw.play(seed=7, auto=False))
    watch_the_solver(view, until="Finish")
    view.press("Finish")
    assert (view.board.status, events(view)) == ("won", [])


def test_the_solver_takes_no_earlier_win_away():
    view = View(sw.play("links", seed=44608))
    view.play(winning_line(view.game))
    view.press("Restart")
    watch_the_solver(view)
    assert events(view) == ["played", "won"] and "You won" in view.note


def test_the_counter_follows_other_boards_and_is_reset_only_when_asked_twice(monkeypatch):
    others = {"count/klondike/played/000000000000": "1"}
    stored = others | {f"count/links/played/{deal:012}": "1" for deal in range(79)}
    view, other = (View(sw.play("links", seed=seed), stored) for seed in (1, 44608))
    assert view.frame["counter"] == "Won 0 of 79 (0%)"
    first, *line, last = winning_line(other.game)
    other.play([first])
    view.follow()
    assert view.frame["counter"] == "Won 0 of 80 (0%)"
    with monkeypatch.context() as patch:
        # A move that counts nothing is neither sent to the first board, nor has the counter read again.
        patch.setattr("solitaire_widget.ui.storage.counter.results", None)
        other.play(line[:5])
        view.follow()
    other.play([*line[5:], last][len(other.game.moves) - 6 :])
    view.follow()
    assert view.frame["counter"] == "Won 1 of 80 (1%)"
    view.press("Reset counter")
    view.choose("no-reset", None)
    view.press("Reset counter", "Yes, reset it")
    assert view.frame["counter"] == "Won 0 of 0" and "Reset counter" in view.buttons()
    assert {key: text for key, text in stored.items() if "count/" in key} == others


@pytest.mark.parametrize("again", ["Restart", "Undo", "by number"])
def test_a_deal_counts_again_after_the_counter_is_reset(again):
    view = View(sw.play("links", seed=44608))
    view.play(line := winning_line(view.game))
    for key in [key for key in view.stored if key.startswith("count/")]:
        del view.stored[key]
    if again == "by number":
        deal_by_number(view, 44608)
    else:
        view.press(again)
    view.play(line[len(view.game.moves) :])
    assert events(view) == ["played", "won"]


@pytest.mark.parametrize("way", ["number", "file", "another board", "home", "progress file"])
@pytest.mark.parametrize("help", ["Can I still win?", "Review"])
def test_the_solvers_help_stays_with_the_deal_however_it_is_opened(way, help):
    view, game = View(sw.play("links", seed=44608)), sw.Game(sw.Links(), seed=44608)
    view.play(["draw"] * (help == "Review"))
    view.press(help)
    # The game itself may be long gone.
    stored = {key: text for key, text in view.stored.items() if not key.startswith(("recent/", "save/"))}
    if way == "progress file":
        stored = dict(progress_file.merged({}, progress_file.travelling(stored)).stored)
    view = View(sw.home() if way == "home" else sw.play("links", seed=1), stored)
    if way == "home":
        view.choose("game/links", None)
        view.choose("play/links", None)
    if way == "file":
        view.open(sw.dumps(sw.Game(game.rules, deal=game.deal)).encode())
    elif way == "another board":
        view = View(sw.Board(game.copy()), stored)
    else:
        deal_by_number(view, 44608)
    view.play(winning_line(game))
    assert events(view)[-2:] == ["helped", "won"]


def test_help_that_only_a_stored_game_tells_of_stays_with_its_deal_and_no_other():
    stored = json.loads((ROOT / "tests/ui/helped_game_version2.json").read_bytes())
    for seed, expected in [(44608, ["played", "helped", "won"]), (5, ["played", "won"])]:
        view = View(sw.play("links", seed=seed, resume=False), dict(stored))
        view.play(winning_line(view.game))
        assert events(view)[-len(expected) :] == expected


def test_a_win_with_help_is_not_made_unaided_by_winning_again_after_tidying():
    view = View(sw.play("links", seed=44608))
    view.press("Can I still win?")
    view.play(line := winning_line(view.game))
    tidied = progress_file.tidied(view.stored).stored
    view = View(
        sw.Board(sw.Game(sw.Links(), seed=44608)), {k: v for k, v in tidied.items() if "Help" not in v}
    )
    view.play(line)
    assert events(view) == ["played", "helped", "won"]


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
    monkeypatch.setattr("solitaire_widget.ui.screens.play.solver_help._SECONDS", 1e-9)
    view = View(sw.play(seed=7))
    view.press("Can I still win?")
    assert view.note.startswith("**Can't tell.**")


def test_a_search_runs_in_slices_and_stops_when_the_position_changes():
    async def play():
        view = View(sw.play(seed=7))
        view.press("Can I still win?")
        assert view.frame["progress"] == 0
        view.tap("stock")
        await asyncio.sleep(0.05)
        assert (view.frame["progress"], view.note, view.screen.context.job) == (None, "", None)
        view.press("Can I still win?")
        while view.frame["progress"] is not None:
            await asyncio.sleep(0.01)
        assert view.note.startswith("**Yes.**")

    asyncio.run(play())
