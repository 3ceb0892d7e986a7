"""Python's end of a site's worker, with no browser."""

import json
import random
import sys

import pytest

import solitaire_widget as sw
from solitaire_widget.course import index
from solitaire_widget.site.browser.visit import Visit, import_all
from solitaire_widget.ui.widget import Board

IMPORT = "import solitaire_widget as sw"


class Visitor:
    def __init__(self, folder):
        self.frames, self.online = {}, True
        self.visit = Visit(
            str(folder),
            lambda board, *texts: self.frames.update({board: json.loads(texts[2])}),
            lambda: self.online,
        )

    def ask(self, *request):
        return json.loads(self.visit.answer(json.dumps(request)))

    def open(self, *codes, notebook="a.ipynb"):
        cells = [{"id": f"cell-{at}", "code": code} for at, code in enumerate(codes)]
        assert self.ask("open", "/site/", notebook, cells) == {"value": None}

    def frame(self, cell, output=0):
        return self.frames[self.ask("board", cell, output)["value"]]


@pytest.fixture
def visitor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(index, "fetch_puzzles", None)
    visitor = Visitor(tmp_path)
    yield visitor
    visitor.visit.leave()
    assert sw.Board is Board


def test_a_board_waits_for_the_cells_it_may_need_and_for_no_plain_call(visitor):
    visitor.open(IMPORT, "sw.lesson('none')", "game = sw.Game(sw.Links())", "sw.Board(game)", "sw = game = 0")
    assert visitor.frame(3)["title"] == "Links"
    assert "did not show a board" in visitor.ask("board", 4, 0)["error"]
    assert "There is no lesson called 'none'" in visitor.ask("board", 1, 0)["error"]


def test_saves_are_named_by_site_page_and_cell_in_whatever_order_boards_start(visitor):
    def saves(order, notebook):
        visitor.open(IMPORT, *["sw.play('links', seed=8)"] * 2, notebook=notebook)
        boards = {cell: visitor.ask("board", cell, 0)["value"] for cell in order}
        return [visitor.visit._boards[boards[cell]]._session.main.autosave._board_save.key for cell in (1, 2)]

    first = saves((1, 2), "a.ipynb")
    assert first == saves((2, 1), "a.ipynb") and len({*first, *saves((1, 2), "b.ipynb")}) == 4


def test_each_folder_has_its_own_modules(visitor, tmp_path, monkeypatch):
    # As in Pyodide, where some modules are JavaScript's objects.
    monkeypatch.setitem(sys.modules, "foreign", object())
    for name in ("Links", "Thirteens"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "our_game.py").write_text(f"NAME = {name!r}")
        visitor.open(f"{IMPORT}, our_game\nsw.play(our_game.NAME, seed=1)", notebook=f"{name}/a.ipynb")
        assert visitor.frame(0)["title"] == name


def test_all_that_is_warmed_up_can_be_imported(visitor):
    while (answer := visitor.ask("warm_up")) == {"value": True}:
        pass
    assert answer == {"value": False}


def test_a_snapshot_has_every_screen_and_each_start_from_it_has_its_own_chance(tmp_path, monkeypatch):
    monkeypatch.setattr("solitaire_widget.site.browser.visit.import_module", (imported := []).append)
    import_all()
    assert {"solitaire_widget.ui.screens.home", "solitaire_widget.games.spider.solver"} <= {*imported}
    frozen, draws = random.getstate(), set()
    for _ in range(2):
        random.setstate(frozen)
        Visitor(tmp_path)
        draws.add(random.random())
    assert len(draws) == 2


def test_puzzles_are_fetched_only_when_read_and_again_if_that_failed(visitor):
    for cached in index.every_puzzle, index.stored_puzzles, index.stored_themes:
        cached.cache_clear()
    visitor.online = False
    visitor.open(
        IMPORT, "sw.home()", "sw.play('links', seed=1)", "sw.puzzles('links')", "sw.puzzles('links')"
    )
    assert visitor.frame(1) and visitor.frame(2)
    assert "could not be downloaded" in visitor.ask("board", 3, 0)["error"]
    visitor.online = True
    assert visitor.frame(4)
