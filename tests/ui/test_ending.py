"""What free play says when a game is won, lost or left."""

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.review.in_brief import has_way_forward, loss_in_brief
from solitaire_widget.coach.review.words import Say
from solitaire_widget.core.work import run_to_end
from tests.support import played, table, winning_line
from tests.ui.view import View


def greedily(view):
    while view.game.status == "playing":
        view.play([sw.bots.greedy(view.game.seen, view.game.legal_moves())])
    return view


def offers(view):
    return [(offer["id"], offer.get("main", False)) for offer in view.frame["offers"]]


def test_a_loss_gets_one_sentence_and_one_button_and_spoils_no_later_win():
    view = greedily(View(sw.play("pyramid", seed=0)))
    reason = run_to_end(loss_in_brief(view.game))
    assert (reason.tip, reason.parts[-1].facts["numbers"]) == ("pyramid/last-partner", [6])
    assert view.note.endswith(reason.text) and view.frame["lost"] and offers(view) == [("review", True)]
    view.press("Restart")
    assert "lost" not in view.frame
    view.play(winning_line(view.game))
    assert view.frame["counter"] == "Won 1 of 1 (100%)" and offers(view)[0] == ("again", True)


def test_a_deal_that_was_plainly_lost_is_not_blamed_on_the_player():
    assert greedily(View(sw.play("links", seed=0))).note.endswith(Say.NEVER_WINNABLE().text)


@pytest.mark.parametrize(("moves", "asked", "told"), [(2, False, False), (6, False, True), (6, True, False)])
def test_leaving_a_way_forward_is_mentioned_once_the_game_is_under_way(moves, asked, told):
    view = View(sw.play(seed=7))
    game = view.game
    view.play(["draw"] * moves)
    assert has_way_forward(game)
    view.press(*["Can I still win?"] * asked, "New Game")
    assert ("way forward" in view.note) == told
    view.press("New Game")
    assert "way forward" not in view.note
    view.press("Back to the last game")
    assert view.game is game


def test_a_way_forward_is_a_card_to_play_and_not_one_still_hidden():
    only_draws = table("6H", "6S", "", "", "", "", "", stock="7C 7D", cleared="...", rules="links")
    assert not has_way_forward(only_draws) and has_way_forward(played(only_draws, "draw"))


def test_only_someone_who_has_never_moved_is_told_how():
    view = View(sw.play(seed=7))
    assert "Drag a card" in view.frame["text"]
    view.tap("stock")
    view.press("New Game")
    assert view.frame["text"] == ""


def test_each_kind_of_game_says_how_it_is_played_until_it_has_been():
    klondike = View(sw.play("klondike", seed=7))
    klondike.play("draw")
    assert View(sw.play("klondike", seed=8, resume=False), klondike.stored).frame["text"] == ""
    assert "add up to 13" in View(sw.play("thirteens", seed=8, resume=False), klondike.stored).frame["text"]
