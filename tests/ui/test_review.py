"""Review on the board."""

import solitaire_widget as sw
from tests.support import has_line, winning_line
from tests.ui.test_play import events, losing_game
from tests.ui.view import View


def test_a_reviews_help_is_remembered_over_a_restart():
    view = View(sw.play("links", seed=44608))
    line = winning_line(view.game)
    view.play(line[:3])
    view.press("Review")
    view = View(sw.play("links", seed=44608), view.stored)
    view.play(line[3:])
    assert events(view) == ["played", "helped", "won"]


def test_playing_on_from_a_review_carries_on_my_game_as_a_win_with_help():
    view = View(sw.play("links", seed=44608))
    game = view.game
    while game.status == "playing":
        view.play([sw.bots.greedy(game.seen, game.legal_moves())])
    lost = game.moves
    view.press("Review", "Go to that move")
    better, *rest = winning_line(view.game)
    view.play([better])
    assert view.frame["mode"] == "replay" and "Play on from here" in view.buttons()
    view.play(rest)
    assert (view.frame["mode"], view.game, view.board.status) == ("play", game, "won")
    assert events(view) == ["played", "helped", "won"]
    for kept in (sw.loads(view.board._record), View(sw.play("links", seed=44608), view.stored).game):
        assert kept.status == "won" and has_line(kept, lost)


def test_review_borrows_the_table_and_gives_it_back():
    view = View(sw.Board(losing_game()))
    view.press("Review")
    assert (view.frame["mode"], view.frame["graph"]["lost_from"]) == ("replay", 2)
    assert [item[2] for item in view.frame["pickers"]["moves"]["items"]] == ["Start", "K♦", "6♥+7♠??", "K♠"]
    view.press("Go to that move")
    view.play("draw")
    assert view.note.startswith("**Yes**")
    view.press("Back to my game")
    assert view.frame["mode"] == "play" and view.game.moves == ["KD", "6H+7S", "KS"]
