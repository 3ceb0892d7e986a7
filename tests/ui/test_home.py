"""The board that holds the whole course."""

import json
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

import solitaire_widget as sw
from benchmarks.review import sloppy_game
from scripts import outline
from solitaire_widget.course.index import OUTLINE, every_puzzle, stored_puzzles, stored_themes
from solitaire_widget.games import GAMES
from solitaire_widget.ui.screens import example as annotated
from solitaire_widget.ui.screens import summing_up
from solitaire_widget.ui.screens.home import course_menu
from solitaire_widget.ui.session.screen import Context
from solitaire_widget.ui.storage import Storage, games, progress_file, viewed
from solitaire_widget.ui.storage.counter import days_won
from solitaire_widget.ui.storage.lessons import TickKeys
from solitaire_widget.ui.storage.practice import MISSED, SOLVED, PuzzleTry, add_fact
from tests.ui.test_progress_file import download, open_file
from tests.ui.view import View

VIEWED = json.loads((Path(__file__).parent / "viewed_version1.json").read_bytes())


class HomeView(View):
    def __init__(self, stored=None):
        super().__init__(sw.home(), stored)

    def parts(self):
        return {part["title"]: part["items"] for part in self.frame["overview"]["parts"]}

    def tiles(self):
        """Folded ones too."""
        items = [item for items in self.parts().values() for item in items]
        return {tile["id"]: tile for item in items for tile in item.get("tiles", [item])}

    def labels(self, title):
        return [item["label"] for item in self.parts()[title]]

    def page(self, game):
        self.send("go", value=[])
        self.go(f"game/{game}")
        return self

    def go(self, *ids):
        for id in ids:
            assert self.board._session._panel.control(id), id
            self.send("press", id=id)

    def recent_ids(self):
        return [id for id in self.tiles() if id.startswith("recent/")]


def ticks(*names, steps=None):
    lessons = [sw.load_lesson(name) for name in names]
    return {TickKeys(one).written[at][0]: "1" for one in lessons for at in range(len(one.steps))[:steps]}


def test_everything_is_listed_and_opens_in_place_with_a_way_back():
    view, opened = HomeView(), set()
    for game in GAMES:
        for id, tile in view.page(game).tiles().items():
            if tile["state"]:
                assert tile["state"] == "new"
                view.go(id)
                assert "overview" not in view.frame and view.board.game.rules.name == game
                view.go(view.frame["way_back"]["id"])
                assert view.frame["routes"] == [f"game/{game}"]
                opened.add(id)
    assert opened == {
        *(f"lesson/{name}" for name in sw.lessons()),
        *(f"example/{name}" for name in sw.examples()),
        *(f"theme/{theme}" for theme in stored_themes()),
    }


QUESTION = "Have you played solitaire before?"


def test_a_first_visit_asks_once_and_no_begins_with_suits_and_ranks():
    # None of these is progress.
    looked = View(sw.play(seed=1)).stored | {"comfort/1/text": "on", "tidied": "2026-01-01"}
    view = HomeView(looked)
    assert list(view.parts()) == [QUESTION, "Games", "More"]
    view.go("not-played")
    assert view.frame["title"] == "Suits and ranks"
    view = HomeView(view.stored)
    assert view.labels("Today") == ["Next lesson", "New game", "Today's deal"]
    view.go("continue")
    for card in ("7H", "6D", "TS", "QC", "AC"):
        view.tap(card)
        view.press("Next")
    view.tap("JS")
    view.press("Next: The table")
    assert view.frame["routes"] == ["lesson/klondike/table"]


def test_yes_deals_a_game_and_presses_no_lesson():
    view = HomeView({"setting/winnable": "off"})
    view.go("played")
    assert view.frame["mode"] == "play" and view.game.rules == sw.Klondike()
    assert HomeView(view.stored).labels("Today") == ["New game", "Today's deal"]
    view.play("draw")
    view = HomeView(view.stored)
    assert view.labels("Today") == ["Carry on playing", "Today's deal"]
    assert view.page("klondike").labels("Learn")[0] == "The table"


@pytest.mark.parametrize("name", ["browser_storage_version1", "practice_version1", "viewed_version1"])
def test_progress_from_an_earlier_release_is_not_asked_nor_sent_back_to_the_cards(name):
    view = HomeView(json.loads((Path(__file__).parent / f"{name}.json").read_bytes()))
    assert next(iter(view.parts())) == "Today"
    assert "Suits and ranks" not in view.page("klondike").labels("Learn")


def test_today_leads_with_what_was_done_last(monkeypatch):
    monkeypatch.setattr(course_menu, "now", clock := count(1).__next__)
    monkeypatch.setattr(games, "now", clock)
    view = HomeView(ticks("klondike/table") | {"setting/winnable": "off"})
    view.go("play/klondike")
    view.play("draw")
    view.go("leave")
    assert view.labels("Today")[:2] == ["Carry on playing", "Next lesson"]
    view.go("continue", "leave")
    assert view.labels("Today")[:2] == ["Next lesson", "Carry on playing"]
    # Looking at another game changes nothing.
    view.go("game/spider", "leave")
    assert view.tiles()["daily"]["detail"].startswith("Klondike")


def test_a_games_page_takes_up_the_game_that_was_left_by_its_way_back():
    view = HomeView({"setting/winnable": "off"}).page("klondike")
    assert view.labels("Play")[0] == "New game"
    view.go("play/klondike")
    view.play("draw")
    seed = view.game.seed
    view.go("leave")
    view.go(view.parts()["Play"][0]["id"])
    assert (view.game.seed, view.game.moves) == (seed, ["draw"])
    assert "Carry on playing" not in HomeView(view.stored).page("links").labels("Play")


def test_today_names_the_habit_to_work_on(monkeypatch):
    played = View(sw.play("links", seed=1))
    played.play("draw")
    assert "habit" not in HomeView(played.stored).tiles()
    habit = SimpleNamespace(rules=sw.Pyramid(), tip="pyramid/last-partner")
    monkeypatch.setattr(summing_up, "habit_to_work_on", lambda _: habit)
    view = HomeView(played.stored)
    assert view.tiles()["habit"]["detail"] == "Pyramid: The last partner"
    view.go("habit")
    assert view.frame["routes"] == ["habits"]


def test_a_games_page_is_a_short_path_with_its_own_address():
    view = HomeView(ticks("klondike/table", "klondike/foundations"))
    view.send("go", value=["game/klondike"])
    done, *near, more = view.parts()["Learn"]
    assert (done["label"], more["label"]) == ("2 done", f"{len(more['tiles'])} more")
    assert [(one["label"], one.get("main", False)) for one in near] == [
        ("Building down", True),
        ("Hidden cards and kings", False),
        ("The stock and the waste", False),
    ]
    view.go(near[0]["id"])
    assert view.frame["routes"] == ["game/klondike", "lesson/klondike/build-down"]
    view.press("Back to Klondike", "Back to Home")
    view.send("go", value=["game/poker"])
    assert "There is no game called" in view.note and view.frame["routes"] == []


def test_the_next_lesson_is_named_and_outlasts_a_restart():
    view = HomeView(ticks("links/table") | ticks("links/pairs", steps=1))
    tiles = view.tiles() | view.page("links").tiles()
    states = [tiles[f"lesson/links/{name}"]["state"] for name in ("table", "pairs", "kings")]
    assert states == ["done", "begun", "new"] and tiles["game/links"]["detail"].startswith("1 of ")
    assert tiles["continue"]["detail"] == "Links: Pairs"
    view = HomeView(view.stored)
    view.go("continue")
    assert (view.frame["title"], view.frame["subtitle"]) == ("Pairs", "Step 2 of 4")


def test_a_lesson_opened_far_ahead_does_not_make_continue_skip_the_rules():
    view = HomeView(ticks("klondike/table") | ticks("klondike/reveal", steps=1))
    assert view.tiles()["continue"]["detail"] == "Klondike: The foundations"


def test_a_finished_lesson_says_so_and_leads_on():
    view = HomeView(dict(ticks("klondike/table").items() - ticks("klondike/table", steps=1).items()))
    view.go("continue")
    assert view.frame["subtitle"] == "Step 1 of 5" and not view.frame["offers"]
    view.tap("7H")
    view.press("Next: The foundations")
    assert view.frame["title"] == "The foundations"
    view.go("leave", "game/klondike", "lesson/klondike/table")
    assert "You have finished this lesson." in view.note
    assert "You have finished this lesson." in View(sw.lesson("klondike/table"), view.stored).note


def read_on(view, until=None):
    while view.game.node.children and len(view.game.moves) != until:
        view.press("Skip" if "Skip" in view.buttons() else "Next")


def state_of(name, stored):
    return HomeView(stored).page("klondike").tiles()[f"example/{name}"]["state"]


@pytest.mark.parametrize("jump", ["Last", "slider", "drag", "moves"])
def test_jumping_to_the_end_does_not_tick_an_annotated_deal(jump, monkeypatch):
    monkeypatch.setattr(annotated, "monotonic", lambda: 0)
    view = View(sw.replay(name := "klondike/easy-win"))
    if jump == "Last":
        view.press("Last")
    elif jump == "moves":
        while view.board.status != "won":
            view.choose("moves", view.frame["pickers"]["moves"]["items"][-1][0])
    else:
        for move in range(1 if jump == "drag" else 58, 59):
            view.choose("slider", move)
    assert view.board.status == "won" and "You have skipped" in view.note
    view.press("Back", "Next")
    # Nor does carrying on from there another day.
    view = View(sw.replay(name), view.stored)
    view.press("Last")
    assert state_of(name, view.stored) == "begun"
    while go := [label for label in view.buttons() if label.startswith("Go to move")]:
        view.press(*go, "Last")
    assert state_of(name, view.stored) == "done" and not view.note


def test_notes_that_are_jumped_to_and_read_tick_an_annotated_deal(monkeypatch):
    monkeypatch.setattr(annotated, "monotonic", count(step=2).__next__)
    view = View(sw.replay(name := "klondike/easy-win"))
    for move in range(58, -1, -1):
        view.choose("slider", move)
    assert state_of(name, view.stored) == "done"


@pytest.mark.parametrize("earlier_release", [False, True])
def test_an_annotated_deal_seen_over_two_visits_is_ticked(earlier_release):
    view = View(sw.replay(name := "klondike/easy-win"))
    read_on(view, until=25)
    if earlier_release:
        del view.stored[f"viewed/{name}/seen"]
    view = View(sw.replay(name), view.stored)
    view.press("Carry on from move 25")
    read_on(view)
    assert state_of(name, view.stored) == "done"


@pytest.mark.parametrize("left_on", ["a new one", "one missed today"])
def test_one_to_try_again_opens_that_one_and_the_one_in_hand_waits(left_on, monkeypatch):
    view = HomeView().page("klondike")
    view.go("puzzles", "help")
    missed = view.game.position
    view.go("next")
    monkeypatch.setattr(Context, "today", lambda _: date.today() + timedelta(1))
    if left_on == "one missed today":
        view.go("help")
    in_hand = view.game.position
    view = HomeView(view.stored)
    assert view.tiles()["due"]["detail"] == "1 puzzle to try again"
    view.go("due")
    assert view.game.position == missed
    assert view.page("klondike").tiles()["puzzles"]["detail"].endswith("1 to try again")
    # From the first frame, before the browser has been asked anything.
    message = {**view.send("press", id="nothing"), "client": "x", "id": "puzzles"}
    view.board._handle_custom_msg(message, [])
    assert view.game.position == missed
    view.follow()
    assert view.game.position == missed
    view.go("next", "leave", "puzzles")
    assert view.game.position == missed
    view.go("help", "leave")
    assert "to try again" not in view.tiles()["puzzles"]["detail"]
    view.go("puzzles")
    assert view.game.position == in_hand


def test_what_is_due_comes_before_an_untouched_puzzle_and_from_the_themes(monkeypatch):
    view = View(sw.puzzles("klondike"))
    missed = view.game.position
    view.press("Help", "Skip")
    monkeypatch.setattr(Context, "today", lambda _: date.today() + timedelta(1))
    view = View(sw.puzzles("klondike"), view.stored)
    assert view.game.position == missed
    view.press("Skip", "Themes")
    row = next(row for row in view.frame["sheet"]["rows"][1:] if "1 due today" in row["detail"])
    view.choose(row["buttons"][0]["id"], None)
    assert view.game.position == missed


def test_an_annotated_deal_is_marked_from_either_board(monkeypatch):
    monkeypatch.setattr(viewed, "now", lambda: 1798230000000)
    own = View(sw.replay("klondike/easy-win"))
    assert not own.stored
    own.choose("slider", 1)
    view = HomeView(own.stored).page("klondike")
    assert view.tiles()["example/klondike/easy-win"]["state"] == "begun"
    view.go("example/klondike/easy-win")
    read_on(view)
    assert view.board.status == "won" and "Next: A choice of kings" in view.buttons()
    assert {key for key in view.stored if key.startswith("viewed/")} >= VIEWED.keys()
    assert state_of("klondike/easy-win", dict(VIEWED)) == "done"
    assert progress_file.travelling(view.stored) == view.stored


def test_an_annotated_deal_offers_the_move_that_it_was_left_at(monkeypatch):
    monkeypatch.setattr(viewed, "now", count(998).__next__)
    name = "klondike/easy-win"
    earlier, later = View(sw.replay(name)), View(sw.replay(name))
    assert "resume" not in earlier.buttons().values()
    earlier.choose("slider", 20)
    later.choose("slider", 30)
    later.choose("slider", 12)
    later.press("Last")
    assert not progress_file.merged(later.stored, earlier.stored).added
    stored = dict(progress_file.merged(earlier.stored, later.stored).stored)
    home = HomeView(stored).page("klondike")
    home.go(f"example/{name}")
    assert home.game.node.depth == 12 and home.note == "Carrying on from move 12."
    view = View(sw.replay(name), stored)
    assert view.game.node.depth == 0
    view.press("Carry on from move 12")
    assert view.game.node.depth == 12
    view.press("Last", "Back", "Next")
    assert "resume" not in View(sw.replay(name), stored).buttons().values()


def test_after_the_whole_course_today_is_for_playing():
    view = HomeView(ticks(*sw.lessons()[1:]) | {f"viewed/{name}/end": "1" for name in sw.examples()})
    assert view.frame["subtitle"] == "You have finished the whole course."
    assert view.labels("Today") == ["New game", "Today's deal"]
    view.go("daily")
    assert "Daily deal" in view.frame["subtitle"]


def test_free_play_is_kept_and_can_be_taken_up_after_a_restart():
    view = HomeView({"setting/winnable": "off"})
    view.go("played")
    assert "Back to the last game" not in view.buttons()
    view.play("draw draw")
    seed = view.board.game.seed
    view = HomeView(view.stored)
    view.go(*view.recent_ids())
    assert (view.board.game.seed, len(view.board.game.moves)) == (seed, 2)
    view.play("draw")
    view.go("leave")
    (id,) = view.recent_ids()
    assert "3 moves" in view.tiles()[id]["detail"]


def test_a_game_left_on_another_board_is_listed_and_can_be_reviewed():
    other = View(sw.play("links", seed=5))
    other.play("KC KS")
    view = HomeView({key: text for key, text in other.stored.items() if key.startswith("save/")})
    view.go("recent")
    view.go(view.frame["sheet"]["rows"][0]["buttons"][1]["id"])
    assert view.frame["mode"] == "replay"
    view.press("Back to Home")
    assert view.frame["mode"] == "home"


def test_a_daily_deal_taken_up_from_the_recent_games_marks_its_day():
    view = HomeView()
    view.go("game/links", "daily")
    first, *rest = sw.solve(view.board.game).line
    view.play([first])
    view = HomeView(view.stored)
    assert view.tiles()["daily"]["detail"] == "Links · begun"
    assert "daily deal" in view.tiles()[view.recent_ids()[0]]["detail"]
    view.go(*view.recent_ids())
    view.play(rest)
    assert view.board.status == "won" and ("links", date.today()) in days_won(view.stored)
    view.go("leave")
    assert view.tiles()["daily"]["state"] == "done" and not view.recent_ids()


def test_a_move_from_python_shows():
    view = HomeView({"setting/winnable": "off"})
    view.go("played")
    view.board.game.play("draw")
    assert "1 move" in view.frame["subtitle"]


def test_home_and_a_games_page_open_while_the_puzzles_cannot_be_downloaded(monkeypatch):
    entry = next(iter(stored_puzzles()))
    missed = PuzzleTry(entry.id, date(2020, 1, 1), MISSED, 1, entry.theme, entry.level, True)
    monkeypatch.setattr("solitaire_widget.course.index.fetch_puzzles", lambda: False)
    for kept in (every_puzzle, stored_puzzles, stored_themes):
        kept.cache_clear()
    view = HomeView({missed.key: missed.text})
    assert "due" not in view.tiles()
    view.go("game/spider")
    assert "lesson/spider/table" in view.tiles() and "could not be downloaded" in str(view.frame["overview"])
    monkeypatch.undo()
    view.go("leave")
    assert "due" in view.tiles()


def test_a_theme_is_begun_once_a_puzzle_is_solved():
    view, theme = HomeView(), next(iter(stored_themes()))
    game = next(entry.game for entry in stored_puzzles() if entry.theme == theme)
    entry = next(one for one in stored_puzzles() if (one.game, one.theme) == (game, theme))
    add_fact(storage := Storage(), PuzzleTry(entry.id, date.today(), SOLVED, 1, theme, entry.level, True))
    view.stored.update({change.key: change.text for change in storage.changes})
    view.go(f"game/{game}")
    tile = view.tiles()[f"theme/{theme}"]
    assert tile["state"] == "begun" and tile["detail"].startswith("1 of ")
    assert view.tiles()["puzzles"]["detail"].startswith("Your rating")


def test_opening_a_progress_file_marks_the_course():
    data = download(HomeView(ticks("klondike/table") | VIEWED))
    view = HomeView()
    assert open_file(view, data).startswith("Added")
    assert view.tiles()["game/klondike"]["detail"].startswith("2 of ")


def test_a_browser_that_stores_nothing_keeps_progress_while_the_board_lasts():
    class Forgetful(HomeView):
        def follow(self):
            if self._told is None:
                self.hello()

    view = Forgetful()
    view.go("not-played")
    view.tap("7H")
    view.go("leave", "continue")
    assert view.frame["subtitle"] == "Step 2 of 6"


def test_a_puzzle_tile_opens_what_it_names_whatever_was_picked_inside_it():
    view = HomeView()
    view.go("game/links", "theme/links/count", "themes", "theme/links/lost-deal")
    view.go("leave", "theme/links/count")
    assert view.frame["subtitle"].startswith("Count the pairs")
    view.go("leave", "puzzles", "themes", "theme/links/count", "leave", "puzzles", "help")
    assert view.frame["subtitle"].startswith("Level")
    view.go("leave", "puzzles")
    assert "Carrying on" in view.note


def test_mixed_puzzles_keep_to_the_game_that_is_shown():
    view, banked = HomeView(), {entry.game for entry in stored_puzzles()}
    for game in GAMES:
        assert ("All games" in view.page(game).tiles()["puzzles"]["detail"]) == (game not in banked)
        view.go("puzzles")
        for _ in range(3):
            assert view.game.rules.name in ({game} & banked or banked)
            view.go("next")
        view.go("leave", "leave", "puzzles")
        assert view.frame["routes"] == [f"puzzles/{game if game in banked else 'all'}"]


def test_a_reviews_mistakes_are_counted_on_their_games_tile_before_any_puzzle_is_tried():
    other = View(sw.Board(sloppy_game(sw.Links(), 5)))
    other.press("Review")
    view = HomeView(other.stored)
    assert "to try again" in view.tiles()["due"]["detail"]
    assert "to try again" not in view.page("klondike").tiles()["puzzles"]["detail"]
    assert "to try again" in view.page("links").tiles()["puzzles"]["detail"]
    view.go("puzzles")
    assert "your own games" in view.frame["text"]


def test_ten_solved_puzzles_make_a_theme_done():
    view, storage = HomeView(), Storage()
    seen = []
    for entry in [one for one in stored_puzzles() if one.theme == "links/count"][:11]:
        add_fact(storage, PuzzleTry(entry.id, date.today(), SOLVED, 1, entry.theme, entry.level, True))
        view.stored.update({change.key: change.text for change in storage.changes})
        tile = view.page("links").tiles()["theme/links/count"]
        seen.append((tile["state"], tile["detail"]))
    assert seen[-3:] == [("begun", "9 of 10"), ("done", "10 solved"), ("done", "11 solved")]


def test_free_play_shows_the_games_won_and_played_on_any_board():
    won = View(sw.play("links", seed=44608))
    won.play(sw.solve(won.game).line)
    view = HomeView({**progress_file.tidied(won.stored).stored, "setting/winnable": "off"})
    assert "Won" not in view.page("klondike").tiles()["play/klondike"]["detail"]
    assert view.page("links").tiles()["play/links"]["detail"].endswith("Won 1 of 1")
    view.go("play/links")
    view.play(view.game.legal_moves()[:1])
    view.go("leave")
    assert view.tiles()["play/links"]["detail"].endswith("Won 1 of 2")


def test_a_guided_game_with_no_step_done_is_begun():
    view = HomeView()
    view.go("game/klondike", "lesson/klondike/first-win")
    view.choose("steps", len(sw.load_lesson("klondike/first-win").steps) - 1)
    view.play(view.game.legal_moves()[:1])
    view = HomeView({key: text for key, text in view.stored.items() if "/game/" in key})
    assert view.page("klondike").tiles()["lesson/klondike/first-win"]["state"] == "begun"


def test_the_daily_deal_says_which_way_its_game_is_played():
    view = HomeView()
    view.go("game/spider")
    assert view.tiles()["daily"]["detail"] == "Spider, two suits"


def test_a_theme_that_is_done_leads_on_to_the_next():
    view, offered = HomeView().page("klondike"), []
    puzzles = {puzzle.game.seen: puzzle for puzzle in sw.puzzle_bank("klondike", "klondike/reveal")}
    other = next(tile for id, tile in view.tiles().items() if "theme/" in id and "reveal" not in id)["label"]
    view.go("theme/klondike/reveal")
    for _ in range(10):
        puzzle = puzzles[view.board.game.seen]
        view.play(puzzle.line or puzzle.answers[:1])
        offered.append([one["label"] for one in view.frame["offers"] if one["id"] == "lead-on"])
        view.go("lead-on" if offered[-1] else "next")
    assert offered == [[]] * 9 + [[f"Next theme: {other}"]] and other in view.frame["subtitle"]


def test_the_outline_is_that_of_the_lessons():
    assert OUTLINE.read_text("utf-8") == outline.text(), "Run python -m scripts.outline."
