"""Saving never leaves half a file."""

import os
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell

import solitaire_widget as sw
from solitaire_widget.records.files import write_guarded
from tests.records.support import SEVEN, whole


@pytest.fixture
def game():
    game = sw.Game(sw.Klondike(), seed=7)
    game.annotate("10♦ 🂡")
    return game


def test_save_and_load(game, tmp_path):
    path = tmp_path / "game.sol"
    sw.save(game, str(path))
    assert path.read_bytes() == sw.dumps(game).encode()
    assert whole(sw.load(path)) == whole(game)
    sw.save(game, path, "digits", overwrite=True)
    assert sw.load(path).deal == game.deal
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_save_that_is_cut_off_keeps_the_old_file(game, tmp_path, monkeypatch, fault):
    def fail(_):
        raise fault

    path = tmp_path / "game.sol"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(fault)):
        sw.save(game, path, overwrite=True)
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_saving_again_keeps_a_link_and_the_mode(game, tmp_path):
    real, link = tmp_path / "real.sol", tmp_path / "link.sol"
    real.touch(0o600)
    link.symlink_to(real)
    sw.save(game, link)
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o600
    assert sw.load(real).seed == 7


def test_a_missing_folder_is_reported_under_the_name_given(game, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.sol'$"):
        sw.save(game, tmp_path / "nowhere" / "game.sol")


def test_rules_need_no_keyword(game, tmp_path):
    sw.save(game, tmp_path / "deal.txt", "digits")
    assert sw.load(tmp_path / "deal.txt", sw.Klondike(draw=3)).rules == sw.Klondike(draw=3)


@pytest.mark.parametrize(
    "call", ["sw.load(path)", "sw.replay(path)", "Step('Look.', sw.goals.move('draw'), position=path)"]
)
def test_a_notebook_shows_the_file_the_line_and_the_cause_alone(call, tmp_path, capsys, monkeypatch):
    # A shell installs its own __main__.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    path = tmp_path / "game.sol"
    names = {"sw": sw, "Step": sw.Step, "path": str(path)}
    shell = InteractiveShell(user_ns=names, ipython_dir=str(tmp_path))
    shell.run_cell(call)
    assert (
        capsys.readouterr().out == f"FileNotFoundError: [Errno 2] No such file or directory: {str(path)!r}\n"
    )
    path.write_text(f"{SEVEN}draw 3D>3S draw")
    shell.run_cell(call)
    assert capsys.readouterr().out.splitlines() == [
        f"{path}, line 2, column 6:",
        "    draw 3D>3S draw",
        "         ^",
        f"RecordError: {sw.loads(SEVEN).why_not('3D>3S')}",
    ]


def test_only_part_of_a_long_line_is_shown():
    with pytest.raises(sw.RecordError) as caught:
        sw.loads(f"{SEVEN}{{{'x' * 500}\ud800}} 3D>3S {{{'y' * 500}}}")
    _, line, pointer, _ = caught.value._render_traceback_()
    assert len(line.encode()) < 90 and line[pointer.index("^") :].startswith("3D>3S")


def test_wrong_arguments_say_what_is_wanted(game, tmp_path):
    with pytest.raises(TypeError, match="must be a Game"):
        sw.save("game.sol", tmp_path / "game.sol")
    with pytest.raises(ValueError, match="'sol', 'pysol', 'digits', 'solvitaire' or 'fc-solve'"):
        sw.save(game, tmp_path / "game.sol", "pgn")
    with pytest.raises(TypeError, match="use load"):
        sw.loads(tmp_path)
    with pytest.raises(TypeError, match="rules must be"):
        sw.loads("7", rules="klondike")
    game.tags["Round"] = [3]
    with pytest.raises(TypeError, match="A tag needs"):
        sw.save(game, tmp_path / "game.sol")
    assert not list(tmp_path.iterdir())


def test_the_guard_asks_only_about_a_file_that_holds_something_else(tmp_path):
    path, asked = tmp_path / "file", []

    def objection(old):
        asked.append(old)
        return None if old == b"ours" else "is not ours"

    for data in (b"\n", b"ours", b"theirs", b"theirs"):
        write_guarded(data, path, objection, overwrite=False)
    with pytest.raises(FileExistsError, match=r"file' is not ours\. It is unchanged.*overwrite=True"):
        write_guarded(b"new", path, objection, overwrite=False)
    with pytest.raises(TypeError, match="True or False"):
        write_guarded(b"new", path, objection, overwrite="no")
    assert (path.read_bytes(), asked) == (b"theirs", [b"ours", b"theirs"])
    write_guarded(b"new", path, objection, overwrite=True)
    assert path.read_bytes() == b"new"


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe")
def test_a_pipe_is_neither_waited_for_nor_replaced(game, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileExistsError, match="not a file"):
        sw.save(game, tmp_path / "pipe")
