"""The progress file, and the bounds on what is stored."""

import json
import random
import re
import time
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

import pytest

import solitaire_widget as sw
from solitaire_widget.ui.storage import counter, progress_file
from solitaire_widget.ui.storage.counter import day_key, days_won
from solitaire_widget.ui.storage.drafts import read_drafts
from solitaire_widget.ui.storage.games import Saved
from solitaire_widget.ui.storage.migrations import migrated
from solitaire_widget.ui.storage.practice import OPEN, OpenPuzzle, PuzzleTry
from solitaire_widget.ui.storage.progress_file import KINDS
from tests.support import ROOT
from tests.ui.test_editor import edit, write
from tests.ui.view import View, frame_of

HERE = ROOT / "tests" / "ui"
FILE = (HERE / "progress_version1.json").read_bytes()
LESSON_GAME = "lesson/id/mine/game/28dcc6e7102b/"


def released():
    """All that earlier releases stored."""
    stored = {}
    for name in ("browser_storage_version1", "browser_storage_version2", "guided_saves_version1"):
        stored |= json.loads((HERE / f"{name}.json").read_bytes())
    return {key.removeprefix("solitaire-widget/"): text for key, text in stored.items()}


def download(view):
    frames = []
    view.board.observe(lambda _: frames.append(frame_of(view.board)), "_frame")
    view.send("download-progress")
    assert not view.frame["delivery"]
    return next((frame["delivery"][2] for frame in frames if frame["delivery"]), "").encode()


def open_file(view, data):
    view.open(data)
    return view.note


def board(stored=None):
    return View(sw.play(seed=1, resume=False), stored)


@cache
def record(seed, moves):
    game = sw.Game(sw.Klondike(), seed=seed)
    for _ in range(moves):
        game.play("draw")
    return sw.dumps(game)


def guided(moves, time):
    return json.dumps({"version": 1, "time": time, "replaces": "", "moves": moves, "played": True})


def play(stored, chance, clock):
    """A browser's storage after a little more of everything."""
    stored = dict(stored)
    for _ in range(4):
        deal, when = chance.randrange(6), next(clock)
        stored[f"lesson/id/mine/id-{chance.randrange(9)}"] = "1"
        for event in chance.choice([["played"], ["played", "won"], ["played", "helped", "won"]]):
            if event != "helped" or f"count/links/won/{deal:012x}" not in stored:
                stored[f"count/links/{event}/{deal:012x}"] = "1"
        saved = Saved(record(deal, chance.randint(1, 4)), when)
        stored[f"recent/{saved.digest}"] = stored[f"save/a.ipynb/klondike/any/{deal % 2}"] = saved.text
        stored[f"{LESSON_GAME}{when:x}"] = guided(f"{deal % 3}" + " draw" * chance.randrange(3), when)
        stored |= {"setting/tally": chance.choice(["on", "off"]), "setting/tally/when": str(when)}
    return progress_file.tidied(stored).stored if chance.random() < 0.5 else stored


def facts(stored):
    stored = migrated(stored).stored
    return [
        kind.facts(
            {k: text for k, text in stored.items() if k.startswith(kind.prefix) and kind.readable(k, text)}
        )
        for kind in KINDS
    ]


def merge(ours, *others):
    for other in others:
        ours = progress_file.merged(ours, progress_file.loads(progress_file.dumps(other).encode())).stored
    return ours


@pytest.mark.parametrize("seed", range(25))
def test_merging_never_loses_or_doubles(seed):
    chance, clock = random.Random(seed), iter(range(1, 999))
    old = play({}, chance, clock)
    a, b, c = play(old, chance, clock), play(old, chance, clock), play({}, chance, clock)
    both = merge(a, b)
    assert facts(merge({}, a)) == facts(a) == facts(progress_file.tidied(a).stored)
    assert facts(both) == facts(merge(b, a)) == facts(merge(a, merge(b, a))) == facts(merge(both, old))
    assert facts(merge(a, b, c)) == facts(merge(a, c, b)) == facts(merge(c, both))
    assert progress_file.merged(both, b) == (both, "", "")
    assert facts(merge(a, old)) == facts(a) and progress_file.merged(a, old).added == ""

    # Against the two sides themselves, and not another merge.
    games = [Saved.read(text) for key, text in both.items() if key.startswith(("save/", "recent/"))]
    lines = [json.loads(text)["moves"] for key, text in both.items() if key.startswith(LESSON_GAME)]
    for key, text in (*a.items(), *b.items()):
        if key.startswith(("save/", "recent/")):
            assert any(game.holds(Saved.read(text)) for game in games)
        elif key.startswith(LESSON_GAME):
            assert any(line.startswith(json.loads(text)["moves"]) for line in lines)
        elif key.startswith("lesson/"):
            assert key in both
    ours, theirs, all_ = (
        counter.results({k: s[k] for k in s if "count/" in k})["links"] for s in (a, b, both)
    )
    assert all_ == {deal: max(ours.get(deal, ""), theirs.get(deal, "")) for deal in {*ours, *theirs}}
    assert both["setting/tally"] == b["setting/tally"], "It was chosen later."


def test_progress_goes_to_another_browser_and_says_what_it_added():
    first, second = board(released()), board()
    data = download(first)
    contents = (
        "5 finished lesson steps, 2 games in lessons, 2 results for the counter, 2 saved games and 1 setting"
    )
    assert contents in first.note and open_file(second, data) == f"Added {contents}."
    assert (
        open_file(second, data) == open_file(first, download(second)) == "That file had nothing new to add."
    )
    assert [row["detail"] for row in second.recent()] == [row["detail"] for row in first.recent()]
    lesson = View(sw.lesson("klondike/first-win"), second.stored)
    assert len(lesson.game.moves) == 5 and all(lesson.frame["pickers"]["steps"]["items"][:4])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_version_1_opens_however_an_editor_saved_it(encoding):
    view = board()
    open_file(view, FILE.decode().replace("\n", "\r\n").encode(encoding))
    assert facts(view.stored) == facts(released())


def test_a_file_that_the_second_release_wrote_opens_whole():
    view, data = board(), (HERE / "progress_release2.json").read_bytes()
    assert "2 marks on annotated deals, 1 result for the counter, 1 saved game and 1 puzzle" in open_file(
        view, data
    )
    assert facts(view.stored) == facts(json.loads(data)["stored"]) and "nothing new" in open_file(view, data)


def everything():
    stored = released() | {"aside/save/a.ipynb/klondike/any/b2027-01-01T12:00:00": "From a later release"}
    for name in ("drafts", "homework", "practice", "viewed", "comfort"):
        stored |= json.loads((HERE / f"{name}_version1.json").read_bytes())
    return stored | {f"{OPEN}links": OpenPuzzle(1, "", "0123456789ab", "draw", 1, "helped").text}


def test_the_file_holds_everything():
    stored, view = everything(), board()
    data = download(board(dict(stored)))
    assert json.loads(data)["version"] == 2 and progress_file.loads(data) == migrated(stored).stored
    note = open_file(view, data)
    assert "1 draft" in note and "homework" in note and facts(view.stored) == facts(stored)
    assert view.stored[f"{OPEN}links"] == stored[f"{OPEN}links"]
    editor = edit(stored=view.stored)
    editor.press("Open the draft")
    assert [node.comment for node in editor.game.root.walk()] == ["Sent.", "Half ty", ""]


def test_drafts_are_neither_doubled_nor_lost_by_a_file_opened_twice_or_over_newer_work():
    def comments(stored):
        return sorted(sw.loads(draft.record).root.comment for draft in read_drafts(stored).values())

    view = edit()
    write(view, "comment", "Old.")
    old = dict(view.stored)
    assert comments(merge(edit(stored=dict(old)).stored, old, old)) == ["Old."]
    time.sleep(0.002)  # A draft's time is in milliseconds.
    write(view, "comment", "New.")
    assert comments(merge(view.stored, old)) == comments(merge(old, view.stored)) == ["New."]
    write(elsewhere := edit(stored=dict(old)), "comment", "Elsewhere.")
    both = merge(view.stored, elsewhere.stored, old, elsewhere.stored)
    assert comments(both) == ["Elsewhere.", "New."]

    one, two = ({**old, f"{min(old)}//comment": json.dumps(["", "comment", text])} for text in ("One", "Two"))
    for merged in (merge(one, two, two), merge(two, one, two)):
        assert sorted(draft.typed[0].text for draft in read_drafts(merged).values()) == ["One", "Two"]


def test_only_its_own_error_comes_from_a_mangled_file():
    """Half are given a right check again, so that each family's own reader meets the damage."""
    chance, stored = random.Random(0), everything()
    good, opened = progress_file.dumps(stored), 0
    junk = [
        "",
        "0",
        "-1",
        "1e999",
        "NaN",
        "9" * 5000,
        "null",
        "true",
        "[]",
        "{}",
        '""',
        '"\\ud800"',
        "\0",
        "é",
        "/",
    ]

    def mangle(text):
        parts = re.findall(r'\w+|"[^"]{0,12}"|\W', text) or [""]
        at = chance.randrange(len(parts))
        parts[at : at + chance.choice([0, 1, 1, 1, 5])] = [chance.choice(junk)]
        return "".join(parts)

    for _ in range(600):
        key = chance.choice(list(stored))
        entry = {key: mangle(stored[key])} if chance.random() < 0.8 else {mangle(key): stored[key]}
        encoding = chance.choice(["utf-8", "utf-16", "cp1252"])
        for data in (mangle(good).encode(encoding), progress_file.dumps(entry).encode()):
            with suppress(progress_file.ProgressError):
                progress_file.described(
                    progress_file.merged(chance.choice([{}, stored]), progress_file.loads(data)).stored
                )
                opened += 1
    assert 50 < opened < 600


def test_comfort_settings_travel_and_the_later_choice_wins():
    stored = json.loads((HERE / "comfort_version1.json").read_bytes())
    here = {"comfort/1/speed": "fast", "comfort/1/speed/when": "1900000000000", "comfort/2/speed": "3"}
    view = board(dict(here))
    assert open_file(view, download(board(dict(stored)))) == "Added 4 comfort settings."
    assert {key: text for key, text in view.stored.items() if key.startswith("comfort/")} == stored | here


def test_the_order_of_a_files_fields_does_not_matter():
    backwards = json.dumps(dict(reversed(json.loads(FILE).items())))
    assert progress_file.loads(backwards.encode()) == progress_file.loads(FILE)


def test_there_is_no_file_of_nothing():
    view = board({"user/ana/setting/tally": "on", "recent/0123": "damaged"})
    assert download(view) == b"" and "no progress" in view.note


def holding(key, text="1"):
    return progress_file.dumps({"lesson/id/mine/id-a": "1", key: text}).encode()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a progress file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a progress file"),
        (b'{"cells": []}', "not a progress file"),
        (record(1, 1).encode(), "It holds one game"),
        (record(1, 1).encode("utf-16"), "It holds one game"),
        (FILE[:-40], "damaged"),
        (FILE.replace(b"widget progress", b"widget"), "damaged"),
        (FILE.replace(b"id-first-move", b"id-first-mode"), "damaged"),
        (FILE.replace(b'"version": 1,', b'"version": "1",'), "damaged"),
        (FILE.replace(b'"version": 1,', b'"version": true,'), "damaged"),
        (FILE.replace(b'"stored": ', b'"stored": ' + b"[" * 100_000), "damaged"),
        (FILE.replace(b'"version": 1,', b'"version": 3,'), "newer version"),
        (FILE + b" " * progress_file.MOST_BYTES, "too big"),
        (holding("user/ana/setting/tally", "on"), "cannot be read"),
        (holding("../other"), "cannot be read"),
        (holding(""), "cannot be read"),
        (holding("aside/save/x"), "cannot be read"),
        (holding("save/{page}/klondike/any/", record(1, 1)), "cannot be read"),
        (holding("recent/0123", record(1, 1)), "cannot be read"),
        (holding("save/a/klondike/any/b", "no game"), "cannot be read"),
        (holding("packed/count/links/0123456789ab", "1:short"), "cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_explained_and_changes_nothing(data, words):
    view = View(sw.home(), released())
    before = dict(view.stored)
    assert words in open_file(view, data) and view.frame["tone"] == "bad" and view.stored == before


def test_a_file_that_there_is_no_room_for_changes_nothing(monkeypatch):
    monkeypatch.setattr(progress_file, "MOST_CHARACTERS", 1000)
    view = board()
    assert "no room" in open_file(view, FILE) and view.stored == {}


def test_a_progress_file_opens_on_any_board():
    view = board()
    view.open(FILE)
    assert view.note.startswith("Added 5 finished") and view.game.seed == 1


def test_what_a_later_release_stored_is_left_alone():
    keys = [*migrated(released()).stored, "future/key", "packed/count/links/0123456789ab"]
    later = dict.fromkeys(keys, '{"version": 99}')
    assert merge(later, released()) == progress_file.tidied(later).stored == later


def test_a_later_win_with_help_does_not_undo_a_packed_win():
    deal = "0123456789ab"
    packed = progress_file.tidied({f"count/links/won/{deal}": "1"}).stored
    again = {**packed, f"count/links/helped/{deal}": "1", f"count/links/won/{deal}": "1"}
    assert progress_file.tidied(again).stored == packed


def test_a_board_tidies_when_asked_and_says_what_it_dropped():
    stored = {f"count/links/played/{deal:012x}": "1" for deal in range(200)}
    stored |= {f"save/a/klondike/any/{n}": Saved(record(n, 1), n).text for n in range(63)}
    view = board(stored)
    view.send("tidy")
    assert "dropped 3 saved games" in view.note and "last 60 boards" in view.note
    assert len(stored) == 61 and "save/a/klondike/any/2" not in stored and "save/a/klondike/any/3" in stored


def test_a_full_counter_says_what_it_drops_and_no_merge_brings_that_back(monkeypatch):
    monkeypatch.setattr(counter, "MOST_DEALS", 300)
    chance = random.Random(0)
    a, b = (
        {f"count/{rules}/{event}/{chance.getrandbits(48):012x}": "1" for event in ("played", "won") * 100}
        for rules in ("links", "klondike")
    )
    both, _, dropped = progress_file.merged(a, b)
    assert "dropped 100 results for the counter. The counter keeps" in dropped
    scores = counter.wins(both).values()
    assert sum(score.played for score in scores) == 300
    assert all(0.4 < score.won / score.played < 0.6 for score in scores)
    assert both == merge(b, a) == merge(both, a, b)


def test_ten_years_of_daily_use_fit_in_a_browser_with_every_game_counted():
    """A day has 20 deals, 3 days won, 5 puzzles and a lesson's game; a week, a new notebook and lesson."""
    chance, stored, won = random.Random(0), {}, 0
    long_game = record(0, 20).replace("\n\n", f'\n[Note "{"x" * 10_000}"]\n\n')
    for day in range(3650):
        for _ in range(20):
            deal, win = f"{chance.getrandbits(48):012x}", chance.random() < 0.4
            stored |= {f"count/klondike,draw=3/{event}/{deal}": "1" for event in ("played", "won")[: 1 + win]}
            won += win
        stored[f"lesson/id/{day % 40}/game/0/{day:x}"] = guided(f"{day}" + " 9H>TS" * 100, day)
        for id in (f"{chance.getrandbits(48):012x}" for _ in range(5)):
            tried = PuzzleTry(
                id, date(2027, 1, 1) + timedelta(day), "solved", day, "klondike/reveal", 1, True
            )
            stored[tried.key] = tried.text
        for game in ("klondike", "links", "thirteens"):
            stored[day_key(game, date(2027, 1, 1) + timedelta(day), helped=False)] = "1"
        if day % 7 == 0:
            stored[f"save/{day}.ipynb/klondike/any/a"] = Saved(long_game, day).text
            stored[f"save/{day}.ipynb/klondike/any/b"] = ""
            stored[f"aside/save/{date(2027, 1, 1) + timedelta(day)}T12:00:00"] = long_game
            stored |= {f"lesson/links/{day:012x}/{step:012x}-0": "1" for step in range(20)}
        if day % 730 == 729:  # A browser does it daily, which would only take this test longer.
            stored = dict(progress_file.tidied(stored).stored)
    (results,) = counter.results({key: text for key, text in stored.items() if "count/" in key}).values()
    assert len(results) == 73_000 and list(results.values()).count("2") == won
    days = {day for _, day in days_won(stored)}
    assert len(days_won(stored)) == 8000 and max(days) == date(2027, 1, 1) + timedelta(3649)
    assert (max(days) - min(days)).days == 8000 // 3, "The oldest went first."
    # Half of 5 MB, since Safari counts two bytes a character.
    assert progress_file.size(stored) < 5_000_000 / 2
    # The other half is for drafts and homework.
    assert len(progress_file.dumps(progress_file.travelling(stored))) < progress_file.MOST_BYTES / 2
