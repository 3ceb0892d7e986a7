"""The copy of the course: its pictures, and bringing an earlier copy up to date."""

import json
import shutil

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.copying import folder as copying
from solitaire_widget.ui.render.picture import svg_in
from tests.support import ROOT

FIRST = "00-start-here.ipynb"
RELEASED = sorted((ROOT / "tests" / "released").glob("start-here-*.json"))


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A course of one notebook, which a test can change as a release would."""
    (tmp_path / "course").mkdir()
    shutil.copy(ROOT / "notebooks" / FIRST, tmp_path / "course")
    monkeypatch.setattr(copying, "course", lambda: tmp_path / "course")
    return tmp_path / "course" / FIRST


@pytest.fixture
def mine(tmp_path, course):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine" / FIRST


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def change(path, edit):
    notebook = nbformat.read(path, 4)
    edit(notebook)
    nbformat.write(notebook, path)


def run_and_save(notebook):
    notebook.metadata.kernelspec = {"name": "mine", "display_name": "My Python", "language": "python"}
    notebook.metadata.language_info.version = "3.12.1"
    notebook.cells.append(nbformat.v4.new_code_cell())
    for number, cell in enumerate(notebook.cells):
        cell.id, cell.metadata.editable = f"cell-{number}", True
        if cell.cell_type == "code":
            cell.execution_count, cell.outputs = number, [nbformat.v4.new_output("stream", text="Hello")]


def add_a_note(notebook):
    notebook.cells[0].source += " My note."


def test_the_whole_course_is_copied_with_small_true_pictures(tmp_path):
    assert copying.copy_course(tmp_path) == f"The course is in {tmp_path}."
    pictures = {}
    for path in tmp_path.iterdir():
        notebook = nbformat.read(path, 4)
        nbformat.validate(notebook)
        assert sources(path) == sources(ROOT / "notebooks" / path.name)
        shown = {cell.id: output.data for cell in notebook.cells for output in cell.get("outputs", ())}
        assert shown and all(set(data) == {"text/html", "text/plain"} for data in shown.values())
        assert all(svg_in(data["text/html"]) for data in shown.values())
        # FreeCell's are the largest, since they show the whole deck.
        assert path.stat().st_size < 25_000 + 110_000 * len(shown)
        pictures |= shown
    (first,) = (svg_in(data["text/html"]) for id, data in pictures.items() if "Learn" in data["text/plain"])
    assert all(f">{words}<" in first for words in ("Learn solitaire", "Spider"))
    board = sw.lesson("links/pairs")
    assert svg_in(pictures["links-rules-lesson-pairs"]["text/html"]) == svg_in(
        board._repr_mimebundle_()[0]["text/html"]
    )


@pytest.mark.parametrize("ran", [False, True])
@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.stem)
def test_a_released_notebook_is_refreshed(course, mine, released, ran):
    shutil.copy(released, mine)
    if ran:
        change(mine, run_and_save)
        mine.write_bytes(b"\xef\xbb\xbf" + mine.read_bytes().replace(b"\n", b"\r\n"))
    assert f"had not edited them: {FIRST}." in copying.copy_course(mine.parent)
    assert sources(mine) == sources(course)
    assert nbformat.read(mine, 4).metadata.kernelspec.name == ("mine" if ran else "python3")


def test_todays_copy_is_refreshed_by_a_later_release_that_records_nothing(course, mine):
    copying.copy_course(mine.parent)
    for release in range(2):
        change(mine, run_and_save)
        saved = mine.read_bytes()
        assert FIRST not in copying.copy_course(mine.parent) and mine.read_bytes() == saved
        course.write_text(course.read_text("utf-8").replace("# Start", f"# Start {release}"), "utf-8")
        assert FIRST in copying.copy_course(mine.parent) and sources(mine) == sources(course)


@pytest.mark.parametrize(
    "edit",
    [
        add_a_note,
        lambda notebook: notebook.cells.pop(),
        lambda notebook: notebook.cells.reverse(),
        lambda notebook: notebook.cells.append(nbformat.v4.new_code_cell("1 + 1")),
    ],
)
@pytest.mark.parametrize("released", [None, RELEASED[0]])
def test_an_edited_notebook_is_left_and_named(course, mine, edit, released):
    shutil.copy(released, mine) if released else copying.copy_course(mine.parent)
    change(mine, edit)
    edited = mine.read_bytes()
    assert (FIRST in copying.copy_course(mine.parent)) == bool(released), "Only if there is a newer one."
    course.write_text(course.read_text("utf-8").replace("# Start", "# Begin"), "utf-8")
    words = copying.copy_course(mine.parent)
    assert f"Edited by you, so left alone: {FIRST}. To get the new one, rename" in words
    assert mine.read_bytes() == edited


@pytest.mark.parametrize(
    "text",
    [b"", b"\xff\xfe\x00", b"[]", b'{"cells": [1]}', b'{"cells": [], "metadata": 1}', b"[" * 100_000],
    ids=lambda text: repr(text[:16]),
)
def test_an_unreadable_file_is_left(mine, text):
    mine.write_bytes(text)
    assert f"Not readable as a notebook, so left alone: {FIRST}" in copying.copy_course(mine.parent)
    assert mine.read_bytes() == text


def test_links_locked_files_and_their_own_notebooks_are_left(mine):
    own = shutil.copy(RELEASED[0], mine.with_name("own.ipynb"))
    for target in (own, mine.with_name("gone")):
        mine.symlink_to(target)
        assert "A link" in copying.copy_course(mine.parent) and mine.readlink() == target
        mine.unlink()
    shutil.copy(own, mine)
    mine.chmod(0o444)
    assert "not writable" in copying.copy_course(mine.parent)
    kept = {path.name: json.loads(path.read_bytes()) for path in mine.parent.iterdir()}
    assert kept == dict.fromkeys([FIRST, "own.ipynb"], json.loads(RELEASED[0].read_bytes()))
