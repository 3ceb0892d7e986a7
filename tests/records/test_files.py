"""Saving never leaves half a file."""

import os

import pytest

import solitaire_widget as sw
from tests.records.support import whole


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
    sw.save(game, path, "digits")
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
        sw.save(game, path)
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


def test_wrong_arguments_say_what_is_wanted(game, tmp_path):
    with pytest.raises(TypeError, match="must be a Game"):
        sw.save("game.sol", tmp_path / "game.sol")
    with pytest.raises(ValueError, match="'sol', 'pysol', 'digits' or 'solvitaire'"):
        sw.save(game, tmp_path / "game.sol", "pgn")
    with pytest.raises(TypeError, match="use load"):
        sw.loads(tmp_path)
    with pytest.raises(TypeError, match="rules must be"):
        sw.loads("7", rules="klondike")
    game.tags["Round"] = 3
    with pytest.raises(TypeError, match="must both be text"):
        sw.save(game, tmp_path / "game.sol")
    assert not list(tmp_path.iterdir())
