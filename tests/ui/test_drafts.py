"""An editing board's draft is in `board.game` when its cell returns, with no browser to ask."""

import json
import random
import sys
from types import SimpleNamespace

import IPython
import pytest

import solitaire_widget as sw
from solitaire_widget.site.build import build_site
from solitaire_widget.ui.storage import drafts, location
from tests.site.folders import IMPORT, archived, contents, fill, notebook
from tests.support import played
from tests.ui.test_editor import VERSION_1, side_move, source, write
from tests.ui.view import View

CODE = "board = sw.replay(game, edit=True)"


class Jupyter:
    """Each run is as after a restart: a board knows nothing of the one before it."""

    def __init__(self, monkeypatch, folder):
        self.stored, self.folder, self._monkeypatch = {}, folder, monkeypatch
        monkeypatch.setenv("IPYTHONDIR", str(folder / "ipython"))
        monkeypatch.chdir(folder)
        self.open("week.ipynb")

    def open(self, name):
        (self.folder / name).touch()
        self._monkeypatch.setenv("JPY_SESSION_NAME", str(self.folder / name))

    def run(self, game=None, cell="cell", code=CODE):
        request = {"header": {}, "metadata": {"cellId": cell}, "content": {"code": code}}
        with self._monkeypatch.context() as patch:
            shell = SimpleNamespace(parent_header=request, kernel=SimpleNamespace(get_parent=lambda: request))
            patch.setattr(IPython, "get_ipython", lambda: shell)
            return sw.replay(game or source(), edit=True)

    def show(self, *arguments, **options):
        return View(self.run(*arguments, **options), self.stored)

    def annotate(self, text="Mine.", **options):
        write(view := self.show(**options), "comment", text)
        return view

    def comment(self, *arguments, **options):
        return self.run(*arguments, **options).game.root.comment

    def comments(self):
        """Those of the browser's drafts."""
        return sorted(sw.loads(json.loads(text)["record"]).root.comment for text in self.stored.values())

    def files(self):
        return [path for path in (self.folder / "ipython").rglob("*") if path.is_file()]


@pytest.fixture
def jupyter(monkeypatch, tmp_path):
    return Jupyter(monkeypatch, tmp_path)


def delete(view, row=0):
    view.press("Drafts")
    for label in ("Delete", "Delete for good"):
        buttons = view.frame["sheet"]["rows"][row]["buttons"]
        view.choose(next(one["id"] for one in buttons if one["label"] == label), None)


def test_the_cell_returns_with_the_draft_and_the_browser_holds_it_once(jupyter):
    jupyter.annotate()
    for _ in range(2):
        board = jupyter.run()
        assert board.game.root.comment == "Mine."
        assert View(board, jupyter.stored).note == "This is your draft, as you left it."
        assert jupyter.comments() == ["Mine."]
    assert {path.name for path in jupyter.folder.iterdir()} == {"ipython", "week.ipynb"}


def test_another_browser_has_the_draft_and_an_older_one_does_not_replace_it(jupyter):
    jupyter.annotate("First.")
    first, jupyter.stored = jupyter.stored, {}
    jupyter.annotate("Second.")
    jupyter.stored = first
    view = jupyter.show()
    assert view.game.root.comment == "Second." and jupyter.comments() == ["First.", "Second."]


@pytest.mark.parametrize("heard", [False, True])
def test_text_typed_just_before_run_all_is_in_the_one_draft(jupyter, heard):
    view = jupyter.annotate("Ha")
    typed = json.dumps(["", "comment", "Half"])
    jupyter.stored = {**jupyter.stored, view.frame["form"]["key"] + "//comment": typed}
    if heard:
        view.send("write", value=typed)
    board = jupyter.run()
    assert board.game.root.comment == ("Half" if heard else "Ha")
    assert ("run them again" in View(board, jupyter.stored).note) != heard
    assert jupyter.comments() == ["Half"] and jupyter.comment() == "Half"


@pytest.mark.parametrize("unheard", [False, True])
def test_a_restart_before_the_browser_has_the_new_boards_answer_leaves_one_draft(jupyter, unheard):
    view = jupyter.annotate("Ha")
    box, typed = view.frame["form"]["key"] + "//comment", json.dumps(["", "comment", "Half"])
    jupyter.stored = {**jupyter.stored, box: typed}
    if not unheard:
        view.send("write", value=typed)
    View(jupyter.run(), dict(jupyter.stored))
    assert jupyter.show().note == "This is your draft, as you left it."
    assert jupyter.comments() == ["Half"]


def test_a_draft_of_the_last_release_opens_and_is_then_there_for_run_all(jupyter):
    jupyter.stored = json.loads(VERSION_1.read_text())
    assert jupyter.show().game.root.comment == "Sent."
    assert [node.comment for node in jupyter.run().game.root.walk()] == ["Sent.", "Half ty", ""]


def test_a_draft_that_is_saved_over_its_own_source_carries_on(jupyter):
    sw.save(source(), "a.sol")
    view = jupyter.show("a.sol")
    for text in ("One.", "Two.", ""):
        write(view, "comment", f"Saved before {text}")
        sw.save(view.board.game, "a.sol")
        write(view, "comment", text)
        assert jupyter.comment("a.sol") == text
        view = jupyter.show("a.sol")
        assert "Open the draft" not in view.buttons()
    write(view, "comment", "Last.")
    sw.save(view.board.game, "a.sol")
    jupyter.show("a.sol")
    assert jupyter.comment() == "Last.", "An earlier cell may write the source afresh."


def test_a_changed_source_and_the_boards_edits_are_both_kept(jupyter):
    view = jupyter.annotate()
    side = side_move(view.game)
    view.play([side])
    view.press("Make main line")
    view.board.game.remove(view.game.root.child("draw").children[0])
    view.stored.clear()
    view.hello()
    changed = source()
    changed.goto(1)
    changed.annotate("From the cell.")
    changed.tags["Title"] = "New"
    game = jupyter.run(changed).game
    assert [(node.move, node.comment) for node in game.root.walk()] == [
        (None, "Mine."),
        (side, ""),
        ("draw", "From the cell."),
    ]
    assert game.tags["Title"] == "New" and "Open the draft" not in jupyter.show(changed).buttons()
    assert jupyter.comments() == ["Mine."]
    back = jupyter.run().game
    assert "Title" not in back.tags and [node.comment for node in back.root.walk()] == ["Mine.", "", ""]


@pytest.mark.parametrize("same_browser", [True, False])
@pytest.mark.parametrize("after_the_call", [True, False])
def test_where_both_changed_one_comment_the_cell_wins_and_the_draft_stays(
    jupyter, same_browser, after_the_call
):
    view = jupyter.annotate()
    view.press("Next")
    write(view, "comment", "Also mine.")
    jupyter.stored = jupyter.stored if same_browser else {}
    changed = source()
    changed.restart()
    if not after_the_call:
        changed.annotate("The cell's.")
    board = jupyter.run(changed)
    if after_the_call:
        board.game.annotate("The cell's.")
    assert [node.comment for node in board.game.root.walk()] == ["The cell's.", "Also mine.", ""]
    view = View(board, jupyter.stored)
    assert jupyter.comments() == ["Mine.", "The cell's."]
    view.press("Open the draft")
    assert view.game.root.comment == "Mine."


def test_a_line_that_the_cell_dropped_keeps_the_boards_notes(jupyter):
    view = jupyter.show()
    view.press("Last")
    write(view, "comment", "Mine.")
    game = sw.Game(sw.Klondike(), seed=7)
    root = jupyter.run(played(game, side := side_move(game))).game.root
    assert root.children[0].move == side and root.child("draw").children[0].comment == "Mine."


def test_each_deal_and_each_board_on_one_source_has_its_own_draft(jupyter):
    other = sw.Game(sw.Klondike(), seed=8)
    jupyter.annotate("One.")
    assert jupyter.comment(cell="second") == jupyter.comment(other) == ""
    jupyter.annotate("Two.", cell="second")
    jupyter.annotate("Three.", game=other)
    assert [jupyter.comment(), jupyter.comment(cell="second"), jupyter.comment(other)] == [
        "One.",
        "Two.",
        "Three.",
    ]


def test_a_copied_notebook_starts_with_the_draft_and_then_goes_its_own_way(jupyter):
    jupyter.annotate("Original.")
    jupyter.show(cell="bare")
    jupyter.open("copy.ipynb")
    assert jupyter.comment() == "Original." and "Open the draft" not in jupyter.show().buttons()
    jupyter.annotate("Answers.", cell="bare")
    view = jupyter.annotate("Copy.")
    jupyter.open("week.ipynb")
    assert jupyter.comment() == "Original." and jupyter.show(cell="bare").game.root.comment == ""
    assert jupyter.comments() == ["Answers.", "Copy.", "Original."]
    delete(view)
    jupyter.open("copy.ipynb")
    assert jupyter.comment() == jupyter.show().game.root.comment == ""


def test_a_renamed_notebook_takes_its_draft_along_and_back(jupyter):
    jupyter.annotate("Before.")
    for old, new, text in (("week", "new", "Before."), ("new", "week", "In new.")):
        (jupyter.folder / f"{old}.ipynb").unlink()
        jupyter.open(f"{new}.ipynb")
        assert jupyter.comment() == text
        jupyter.annotate(f"In {new}.")
        assert jupyter.comments() == [f"In {new}."] and len(jupyter.files()) == 1


def test_in_jupyterlite_a_copy_has_its_own_draft_once_a_view_has_named_the_notebook(jupyter, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyodide_kernel", None)
    monkeypatch.setattr(location, "tell_path", lambda _: None)

    def restart_and_show(path):
        monkeypatch.setattr(location._Told, "path", "")
        board = jupyter.run()
        guess = board.game.root.comment
        monkeypatch.setattr(location._Told, "path", path)
        return guess, View(board, jupyter.stored)

    write(restart_and_show("a.ipynb")[1], "comment", "Original.")
    guess, view = restart_and_show("copy.ipynb")
    assert guess == "Original." and "run them again" not in view.note
    write(view, "comment", "Copy.")
    guess, view = restart_and_show("a.ipynb")
    assert guess == "Copy." and "run them again" in view.note
    assert view.game.root.comment == jupyter.comment() == "Original."
    assert jupyter.comments() == ["Copy.", "Original."]


@pytest.mark.parametrize("from_another_board", [False, True])
def test_a_deleted_draft_stays_deleted(jupyter, from_another_board):
    jupyter.annotate("Secret.")
    delete(jupyter.show(cell="other") if from_another_board else jupyter.show())
    assert jupyter.comment() == jupyter.show().game.root.comment == "" and jupyter.stored == {}
    assert not any(b"Secret" in path.read_bytes() for path in jupyter.files())


def test_what_the_cell_does_to_the_boards_game_is_no_draft(jupyter):
    board = jupyter.run()
    board.game.annotate("By Python.")
    View(board, jupyter.stored)
    assert jupyter.stored == {} and jupyter.comment() == ""


def test_nbconvert_is_given_the_draft_and_an_app_or_another_user_is_not(jupyter, monkeypatch):
    jupyter.annotate()
    monkeypatch.delenv("JPY_SESSION_NAME")
    assert jupyter.comment(cell="") == "Mine." and jupyter.comment(cell="", code="other") == ""
    jupyter.open("week.ipynb")
    for name in ("VOILA_PREHEAT", "JUPYTERHUB_USER"):
        with monkeypatch.context() as patch:
            patch.setenv(name, "x")
            assert jupyter.comment() == jupyter.comment(cell="") == ""


def test_a_site_is_built_without_the_draft(jupyter, tmp_path_factory):
    code = f"{IMPORT}\ngame = sw.Game(sw.Klondike(), seed=7)\n{CODE}\n"
    code += "print('Says', board.game.root.comment)\nboard"
    fill(jupyter.folder, {"week.ipynb": notebook(code)})
    game = sw.Game(sw.Klondike(), seed=7)
    jupyter.annotate("Tomorrow's answer", game=game, code=code)
    assert jupyter.comment(game, cell="", code=code) == "Tomorrow's answer"
    build_site(site := tmp_path_factory.mktemp("built") / "site", jupyter.folder)
    published = contents(site) | archived(site)
    assert b"Says" in published["index.html"]
    assert not [name for name, data in published.items() if b"Tomorrow" in data and b"s answer" in data]


def test_a_copy_that_cannot_be_written_is_reported_and_the_browser_still_keeps_the_draft(jupyter):
    (jupyter.folder / "ipython").touch()
    view = jupyter.annotate()
    assert "could not write its copy" in view.note and not view.frame["unsaved"]
    assert jupyter.show().game.root.comment == "Mine."


def test_a_damaged_copy_gives_way_to_the_browsers_draft(jupyter):
    jupyter.annotate()
    (path,) = jupyter.files()
    good, stored, chance = path.read_bytes(), jupyter.stored, random.Random(0)
    cuts = [chance.randrange(len(good)) for _ in range(20)]
    wrong = [json.dumps({**json.loads(good), name: 1}).encode() for name in drafts.DraftCopy._fields]
    unreadable = good.replace(b"klondike", b"klondyke")
    for data in (b"[]", b"\xff", b"[" * 100_000, unreadable, *wrong, *(good[:cut] for cut in cuts)):
        path.write_bytes(data)
        jupyter.stored = dict(stored)
        assert jupyter.show().game.root.comment == jupyter.comment() == "Mine."


def test_a_note_that_was_deleted_on_the_board_does_not_stop_the_next_save(jupyter):
    view = jupyter.annotate("Mine.")
    view.press("Next")
    write(view, "comment", "Too long.")
    sw.save(jupyter.run().game, "out.sol")
    view = jupyter.show()
    view.press("Next")
    write(view, "comment", "")
    with pytest.raises(FileExistsError, match="a comment on move 1"):
        sw.save(sw.loads(sw.dumps(view.game)), "out.sol")
    sw.save(jupyter.run().game, "out.sol")
    assert [node.comment for node in sw.load("out.sol").root.line()[:2]] == ["Mine.", ""]
