"""A game on a board knows which moves were the player's own."""

import pickle

import pytest

import solitaire_widget as sw
from solitaire_widget.core.game import is_own
from tests.support import played
from tests.ui.view import View


def own(game):
    return [is_own(game, node) for node in game.node.path()[1:]]


def marks(game):
    return [is_own(game, node) for node in game.root.walk()]


def test_a_hints_move_stays_the_hints_through_undo_a_reload_and_a_file():
    view = View(sw.play(seed=7))
    view.play("draw")
    view.press("Hint", "Undo", "Redo")
    view.play([hinted := sw.hint(view.game).move])
    view.board.game.play("draw")
    view.play("draw")
    assert own(view.game) == [True, False, False, True]
    view.press("Undo", "Undo", "Undo")
    view.play([hinted])
    view.press("Redo", "Redo")
    assert own(view.game) == [True, False, False, True]

    record = view.board._record
    assert '[Assisted "moves 2-3"]' in record
    view.board.close()
    reloaded = View(sw.play(seed=7), view.stored).game
    for game in (reloaded, sw.loads(record), view.game.copy(), pickle.loads(pickle.dumps(view.game))):
        assert own(game) == [True, False, False, True] and not game.tags
    view.game.play("draw")
    assert own(view.game)[-1], "Its board has closed."


def test_a_move_that_the_player_made_first_or_against_the_hint_is_theirs():
    view = View(sw.play(seed=7))
    view.play([hinted := sw.hint(view.game).move])
    view.press("Undo", "Hint")
    view.play([hinted])
    view.press("Undo")
    view.play("draw")
    assert marks(view.game) == [False, True, True]
    assert "Assisted" not in view.board._record


@pytest.mark.parametrize("presses", [("Can I still win?", "Show the next move"), ("Hint", "Compare moves")])
def test_a_move_that_other_help_showed_is_not_the_players(presses):
    view = View(sw.play("pyramid", seed=1))
    view.press(*presses)
    solver = presses[0] != "Hint"
    view.play(sw.solve(view.game).line[:1] if solver else [sw.analyse(view.game).rows[-1]["move"]])
    assert own(view.game) == [False]


def test_finish_and_a_reviews_line_are_not_the_players():
    ending = '[Game "klondike"] [Auto "no"] [Tableau "QS KS / KH / - / - / - / - / -"] [Waste "QH"]'
    view = View(sw.Board(sw.loads(f'{ending} [Cleared "AC-KC AD-KD AH-JH AS-JS"]')))
    view.play("KS>3 QH>F")
    view.press("Finish")
    assert view.game.status == "won" and own(view.game) == [True, True, False, False, False]

    view = View(sw.play("thirteens", seed=1))
    view.play(view.game.legal_moves()[:1])
    view.press("Review")
    view.play(view.game.legal_moves()[-1:])
    assert view.game is view.board.game and own(view.game) == [False]


def test_the_tag_follows_variations_and_leaves_a_users_own_tag_alone():
    moves = "3D>4C (draw draw) KH>2"
    game = sw.loads(f'[Game "klondike"] [Seed "7"] [Assisted "moves 2 4-900"] {moves}')
    assert marks(game) == [False, True, False, True, False] == marks(sw.loads(sw.dumps(game)))
    game.promote(game.root.children[1])
    assert '[Assisted "moves 2 4"]' in sw.dumps(game)
    for value in ("by a friend", "3", "moves 1"):
        plain = played(sw.Game(sw.Klondike(), seed=7), "draw")
        plain.tags["Assisted"] = value
        again = sw.loads(sw.dumps(plain))
        assert again.tags == {"Assisted": value} and own(again) == [True]
