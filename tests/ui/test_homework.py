"""A student at an assignment: the list, help, what is kept, and the file that they hand in."""

import json

import pytest

import solitaire_widget as sw
from solitaire_widget.assignments import hand_in
from solitaire_widget.assignments.matching import Matcher
from solitaire_widget.teaching.puzzles.puzzle import from_line
from solitaire_widget.ui.storage import progress_file
from tests.support import ROOT
from tests.ui.view import View

FILE = (ROOT / "tests" / "ui" / "hand_in_version1.json").read_bytes()
STORED = json.loads((ROOT / "tests" / "ui" / "homework_version1.json").read_text())
PUZZLES = [from_line(line) for line in (ROOT / "tests" / "puzzle_v1.jsonl").read_text().splitlines()]
PUZZLE = next(one for one in PUZZLES if one.tempting)
HELP = {"help", "hint", "compare", "solve", "review"}


def week(title="Week 2", red="Red", **options):
    steps = [
        sw.Step(f"{title}: which colour?", sw.goals.choose(["Black", red], red), columns=["9H"]),
        sw.Step("Move it.", sw.goals.move("9H>10C"), columns=["9H", "10C"]),
    ]
    cleared = [rank + suit for suit in "CDHS" for rank in "A23456789TJQ"]
    deal = sw.Deal(["KC", "KD", "KH", "KS", "", "", ""], cleared=cleared)
    ending = sw.Game(sw.Klondike(), deal=deal, auto=False)
    tasks = [sw.Lesson(title, steps), sw.Game(sw.Klondike(), seed=7), PUZZLE, ending]
    return sw.Assignment(title, tasks, **options)


class Student(View):
    def __init__(self, assignment, stored=None):
        self.files = []
        super().__init__(sw.play(assignment), stored)

    def follow(self):
        if (delivery := self.frame["delivery"]) and delivery[0] == self.client:
            self.files.append(delivery[1:])
        super().follow()

    def go(self, *ids):
        for id in ids:
            self.send("press", id=id)

    def marks(self):
        return [tile["state"] for tile in self.frame["overview"]["parts"][1]["items"]]

    def ids(self):
        parts = ("bar", "offers", "tools", "keys")
        shown = [control for part in parts for control in self.frame.get(part, ())]
        return {control["id"] for control in shown + self.menu()}

    def hand_in(self, name="Ana Pérez"):
        self.go("hand-in")
        self.choose("name", name)
        return self.files[-1][1].encode()

    def work(self):
        self.go("continue")
        self.press("Black", "Red", "Next step")
        self.play("9H>10C")
        self.go("lead-on")
        self.play("3D>4C draw")
        self.go("undo", "leave")
        return self


def events(data):
    return [one.actions() for one in hand_in.loads(data).tries]


DEAL_WORK = (("move", "3D>4C"), ("move", "draw"), ("undo", ""))
WORK = {(("answer", "Black"), ("answer", "Red"), ("step", "1"), ("move", "9H>TC")), DEAL_WORK}
OLD_WORK = {(("option", "0"), ("option", "1"), ("step", "1"), ("move", "9H>TC")), DEAL_WORK}


def test_tasks_lead_on_to_a_hand_in_of_all_that_was_done():
    view = Student(week()).work()
    assert view.marks() == ["done", "begun", "new", "new"]
    data = view.hand_in("  李 <b>明/ ")
    assert set(events(data)) == WORK and hand_in.loads(data).name == "李 <b>明/"
    assert [name for name, _ in view.files] == ["week-2-李-b-明.json"] and view.frame["delivery"] is None
    assert all(key.startswith("homework/") for key in view.stored)


def test_the_still_picture_lists_the_tasks():
    assert "win deal 7" in "".join(sw.play(week())._session.picture().values())


def test_a_win_stays_done_and_the_last_task_leads_to_handing_in():
    view = Student(sw.Assignment("One", week().tasks[3:]))
    view.go("continue", "finish")
    assert view.game.status == "won" and "again" not in view.ids()
    view.go("restart", "lead-on")
    assert view.marks() == ["done"] and "Every task is done" in view.frame["sheet"]["text"]
    view.choose("name", " ... ")
    assert not view.files and "Type your name" in view.frame["sheet"]["rows"][0]["field"]["fault"]


@pytest.mark.parametrize("task", range(3))
def test_with_help_off_none_is_offered_or_given(task):
    on, off = Student(week()), Student(week(help=False))
    for view in (on, off):
        view.go(f"task/{task}")
    assert on.ids() & HELP and not off.ids() & {*HELP, "new", "games", "deals", "recent"}
    off.go(*HELP, "new")
    off.open(sw.dumps(sw.Game(sw.Links(), seed=1)).encode())
    assert off.game.deal == on.game.deal and not off.board._session.top.shareable
    assert not (off.note or off.stored or off.board._record or off.frame.get("files"))


def test_with_help_off_a_guided_game_is_not_played_for_you():
    name = "klondike/first-win"
    on, off = (Student(sw.Assignment("Guided", [name], help=help)) for help in (True, False))
    for view in (on, off):
        view.go("continue", "next")
    assert on.game.moves and not off.game.moves and "Help is off" in off.note


def test_each_use_of_help_is_recorded():
    view = Student(week())
    view.go("task/0", "help", "help", "leave", "task/3", "solve", "leave", "task/1", "hint", "leave")
    assert set(events(view.hand_in())) == {(("help", ""),) * 2, (("help", "hint"),), (("help", "solve"),)}


def test_work_outlasts_a_restart_and_mended_words_but_is_no_other_assignments():
    stored = Student(week()).work().stored
    view = Student(week("Week two", red="Red, like a heart"), stored)
    assert view.marks() == ["done", "begun", "new", "new"]
    view.go("continue", "redo", "leave")
    assert len(stored) == 3 and view.board.game.moves == ["3D>4C", "draw"]
    for other in (week(help=False), week(id="7B"), sw.Assignment("Week 3", week().tasks[:2])):
        assert set(Student(other, stored).marks()) == {"new"}
    assert not View(sw.play(seed=7), stored).game.moves


def test_two_tabs_lose_nothing():
    one = Student(week()).work()
    two = Student(week(), one.stored)
    for view in (one, two):
        view.go("task/1")
    one.play("2H>3S")
    two._told = dict(two.stored)  # At the same moment, before it has heard.
    two.play("draw")
    one.go("leave")
    assert {log[-1][1] for log in events(one.hand_in())} == {"9H>TC", "2H>3S", "draw"}


def test_a_tab_that_was_left_behind_carries_on_from_the_other():
    behind = Student(week()).work()
    ahead = Student(week(), behind.stored)
    for view in (behind, ahead):
        view.go("task/1")
    ahead.play("draw draw draw")
    behind.follow()
    assert behind.game.moves == ahead.game.moves and "another board or tab" in behind.note
    behind.play("draw")
    behind.go("leave")
    assert len(events(behind.hand_in())) == 2


def test_a_restart_after_one_move_is_a_new_try():
    view = Student(week())
    view.go("task/1")
    view.play("draw")
    view.go("restart")
    view.play("3D>4C")
    view.go("undo", "leave")
    assert [kind for kind, _ in events(view.hand_in())[0]] == ["move", "retry", "move", "undo"]


def test_starting_afresh_asks_first_and_an_old_tab_brings_nothing_back():
    view = Student(week()).work()
    old = Student(week(), view.stored)
    old.go("task/1")
    view.hand_in()
    view.go("erase", "afresh", "close")
    assert view.marks()[0] == "done"
    view.go("afresh", "erase")
    old.play("draw")
    after = Student(week(), view.stored)
    assert set(after.marks()) == {"new"} and "Ana" not in json.dumps(after.stored)
    assert events(after.hand_in("Bo")) == []


def test_a_hand_in_carries_on_elsewhere_but_never_joins_another_students_work():
    view = Student(week())
    view.open(FILE)
    view.go("continue", "redo", "leave")
    view.open(FILE)
    assert view.marks()[0] == "done" and sorted(map(len, events(view.hand_in()))) == [4, 4]
    other = Student(week(id="x"))
    other.open(FILE)
    assert "another assignment" in other.note and not other.stored
    namesake = Student(week()).work()
    namesake.hand_in()
    namesake.open(FILE)
    assert namesake.frame["sheet"]["title"] == "Which work is yours?"
    assert set(events(namesake.hand_in())) == OLD_WORK
    namesake.go("whose")
    namesake.go(namesake.frame["sheet"]["rows"][1]["buttons"][0]["id"])
    assert set(events(namesake.hand_in())) == WORK


def test_version_1_opens_whole_and_what_cannot_be_read_is_left_alone():
    assert (
        set(events(FILE)) == OLD_WORK
        and hand_in.loads(FILE).editions[0].identity == Matcher(week()).edition.identity
    )
    folder = f"homework/{Matcher(week()).edition.identity}/0/"
    strange = {f"{folder}{'a' * 12}": '{"version":2}', f"{folder}{'b' * 12}": "[["}
    view = Student(week(), {**STORED, **strange})
    assert "could not be read" in view.note and set(events(view.hand_in())) == OLD_WORK
    assert strange.items() <= progress_file.tidied(view.stored).stored.items()


def test_only_the_latest_assignments_are_kept():
    stored = {
        f"homework/{when:012}/0/student": json.dumps(
            {"version": 1, "name": "A", "handed_in": 0, "when": when}
        )
        for when in range(62)
    }
    kept = progress_file.tidied(stored).stored
    assert sorted(json.loads(text)["when"] for text in kept.values()) == list(range(2, 62))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_still_opens(encoding):
    assert hand_in.loads(FILE.decode().replace("\n", "\r\n").encode(encoding)) == hand_in.loads(FILE)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"{}", "not a hand-in"),
        (FILE[:-40], "damaged"),
        (FILE.replace(b"Ana", b"Bob"), "changed"),
        (FILE.replace(b'"version": 1', b'"version": 3'), "newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(hand_in.HandInError, match=cause):
        hand_in.loads(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: sw.Assignment("W", []), "at least one"),
        (lambda: sw.Assignment("W", "klondike/stock"), "must be a list"),
        (lambda: sw.Assignment("W", [PUZZLE, 7]), "Task 2"),
        (lambda: sw.Assignment("W", [PUZZLE, PUZZLE]), "1 and 2 are the same"),
        (lambda: sw.Assignment("W", [PUZZLE], help="no"), "True or False"),
        (lambda: sw.play(week(), seed=3), "by itself"),
    ],
)
def test_a_teachers_slip_is_named(make, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        make()


def test_each_task_shows_the_cards_of_its_own_game():
    tasks = ["spider/in-suit", sw.puzzle_bank("pyramid")[0], sw.Game(sw.Links(), seed=7)]
    tiles = Student(sw.Assignment("Mixed", tasks)).frame["overview"]["parts"][1]["items"]
    on_home = {tile["id"]: tile["cards"] for tile in View(sw.home()).frame["overview"]["parts"][1]["items"]}
    assert [tile["cards"] for tile in tiles] == [
        on_home[f"game/{name}"] for name in ("spider", "pyramid", "links")
    ]


def test_play_it_for_me_reaches_the_report(tmp_path):
    assignment = sw.Assignment("One", [sw.Game(sw.Links(), seed=1)])
    view = Student(assignment)
    view.go("continue")
    view.press("Can I still win?", "Play it for me")
    while view.game.status != "won":
        view.send("tick")
    view.go("leave")
    (tmp_path / "ana.json").write_bytes(view.hand_in())
    (task,) = sw.class_report(assignment, tmp_path).rows[0]["tasks"]
    assert (task["result"], task["played_for"]) == ("done", True)


def test_the_board_opens_a_progress_file_as_well_as_a_hand_in():
    begun = Student(week(), dict(STORED))
    for data in (progress_file.dumps(progress_file.travelling(begun.stored)).encode(), FILE):
        student = Student(week())
        assert set(student.marks()) == {"new"}
        student.open(data)
        assert "done" in student.marks()
