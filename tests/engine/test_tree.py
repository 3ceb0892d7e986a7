"""The history as a public tree."""

import pytest

import solitaire_widget as sw
from tests.support import played
from tests.ui.view import View


def forked():
    """3D>4C KH>2 is the main line, and the game is at the end of the variation: draw draw."""
    game = played(sw.Game(sw.Klondike(), seed=7), "draw draw")
    end = game.node
    game.restart()
    played(game, "3D>4C KH>2").goto(end)
    return game


def test_a_node_tells_its_move_its_family_and_its_notes():
    game = forked()
    game.annotate("Slow.", mark="?!")
    assert [child.move for child in game.root.children] == ["3D>4C", "draw"]
    assert (game.node.parent.parent, game.node.position) == (game.root, game.position)
    assert (game.node.comment, game.node.mark, game.root.move) == ("Slow.", "?!", None)


def test_goto_by_number_stays_on_the_present_line():
    game = forked()
    for number in (0, 1, 0, 2):
        game.goto(number)
        assert game.moves == ["draw"] * number
    for bad in (3, -1, True, "1"):
        with pytest.raises(ValueError, match="0 to 2"):
            game.goto(bad)


def test_promote_and_remove_show_in_the_record_and_on_a_board():
    game = forked()
    view = View(sw.Board(game))
    game.promote(game.node)
    assert "1. draw\n  (1. 3D>4C KH>2)" in view.board._record
    game.remove(game.root.children[0])
    assert game.moves == [] and "draw" not in view.board._record and "0 moves" in view.frame["subtitle"]
    assert game.redo() and game.moves == ["3D>4C"]


def test_a_node_from_elsewhere_is_refused():
    game = forked()
    removed = game.node
    game.remove(removed.parent)
    for change in (game.goto, game.promote, game.remove):
        for node in (removed, game.copy().root):
            with pytest.raises(ValueError, match="not in this game"):
                change(node)
    with pytest.raises(ValueError, match="root"):
        game.remove(game.root)
