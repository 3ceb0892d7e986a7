"""Naming and correcting the cards of a game that is played somewhere else."""

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import UNKNOWN, parse_card
from solitaire_widget.core.deal import cards_in
from solitaire_widget.core.game import rename, waiting_places
from solitaire_widget.core.unknown import blank_deal, free_cards, has_unknown, with_cards, with_unknown_stock
from solitaire_widget.table.base import table_of
from solitaire_widget.table.fan import revealed
from solitaire_widget.ui.storage.games import OpenGame
from tests.support import played


def copied(rules, names):
    game = sw.Game(rules, deal=blank_deal(rules))
    game.reveal(names)
    return game


def klondike(draw=1):
    return copied(sw.Klondike(draw=draw), "7h 8s 6c AD 9h jc 3c")


def midway(rules, *args, **piles):
    return sw.Game(rules, deal=with_unknown_stock(rules, sw.Deal(*args, **piles)))


def test_a_game_waits_for_each_card_that_comes_into_view():
    game = played(klondike(draw=3), "draw")
    assert (game.auto, game.waiting, game.why_not("7H>8S").code) == (False, 3, "waiting")
    game.reveal("2S")
    game.reveal(["KD", "4♥"])
    assert str(game.position.waste) == "(2S, KD, 4H)"
    game.play("AD>F")
    assert [place.phrase for place in waiting_places(game)] == ["column 4"]
    assert "1 card to name" in str(game) and "   ?" in str(game)


def test_a_pyramid_is_copied_from_its_apex_and_its_stock_comes_last():
    game = copied(sw.Pyramid(), "AS-KS AH-KH 2C 3C 4C")
    assert str((game.position.rows[0][0], game.position.stock[0], game.waiting)) == "(AS, 4C, 0)"


def test_undo_keeps_what_was_learnt():
    game = played(klondike(), "AD>F")
    game.reveal("5S")
    game.undo()
    assert game.seen == klondike().seen
    game.play("draw")
    with pytest.raises(ValueError, match="5♠ is already face down in column 4"):
        game.reveal("5S")
    game.undo()
    assert played(game, "AD>F").waiting == 0


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("2S 8S", "8♠ is already in column 2"),
        ("2S 2S", "2♠ is named more often"),
        ("2S 3S 4S 5S", "names 4 cards, but only 3 cards are waiting"),
        ("7", "Suits matter"),
        ("?", "Say which card"),
        ("", "Say which card"),
        ("2S 1Z", "'1Z' is not a card"),
    ],
)
def test_a_bad_name_changes_nothing(names, cause):
    game = played(klondike(draw=3), "draw")
    before = sw.dumps(game)
    with pytest.raises(ValueError, match=cause):
        game.reveal(names)
    assert sw.dumps(game) == before


def test_a_card_that_is_not_named_cannot_be_played():
    assert klondike().why_not("AS>F").code == "face-down"
    assert copied(sw.Thirteens(), "AS-TS").why_not("KH").code == "face-down"
    assert sw.Game(sw.Thirteens(), seed=1).why_not("KX").code == "notation"


def test_equal_cards_are_refused_only_when_the_deck_has_no_more():
    game = sw.Game(sw.Spider(4), deal=blank_deal(sw.Spider(4)))
    game.reveal("9S 2H 9S")
    assert free_cards(game.rules, game.deal)[parse_card("2H")] == 1
    with pytest.raises(ValueError, match="2 of 9♠, and they are already in column 1 and in column 3"):
        game.reveal("9S")
    with pytest.raises(ValueError, match="Say which: 9S@1 or 9S@3"):
        game.correct("9S", "9H")
    game.correct("9S@3", "9H")
    assert [str(column[-1]) for column in game.deal.tableau[:3]] == ["9S", "2H", "9H"]
    with pytest.raises(ValueError, match="no 9♦ in Spider, two suits"):
        copied(sw.Spider(2), "9D")


def test_a_dealt_card_completes_a_suit_only_once_it_is_named():
    columns = ["? KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", *(f"{rank}S" for rank in "23456789T")]
    deal = sw.Deal(columns, "? " * 30, hidden=[1] + [0] * 9, cleared="AS-KS " * 4)
    game = played(sw.Game(sw.Spider(1), deal=deal), "deal")
    assert (game.waiting, len(game.position.cleared)) == (10, 52)
    game.reveal("A")
    assert (game.waiting, len(game.position.cleared)) == (10, 65)


def test_moves_follow_a_corrected_card_while_they_are_legal():
    game = played(klondike(), "7H>8S 6C>7H")
    game.annotate("Good.", highlights="7H")
    game.reveal("5S")
    node = game.node
    assert game.correct("7H", "7D") == []
    assert (game.moves, game.node, node.annotation.highlights) == (["7D>8S", "6C>7D"], node, ("7D",))
    place = cards_in(game.deal).index(parse_card("6C"))
    result = rename(game, {place: parse_card("6H")})
    assert (result.dropped, result.why.code, game.moves) == (["6C>7D"], "same-colour", ["7D>8S"])
    assert game.correct("8S", "?") == ["7D>8S"]
    assert game.waiting == 1


def test_the_last_card_names_itself_and_gives_way_to_a_correction():
    real = sw.Game(sw.Klondike(), seed=1).deal
    game = sw.Game(sw.Klondike(), deal=with_cards(real, {0: UNKNOWN, 51: UNKNOWN}))
    first, last = cards_in(real)[0], cards_in(real)[51]
    current = OpenGame(game)
    game.reveal(last)
    assert not has_unknown(game.deal) and game.deal.stock[-1] == first
    game.correct(last, first)
    assert (game.deal, current.counts) == (real, False)
    assert sw.dumps(game) == sw.dumps(sw.Game(sw.Klondike(), deal=real, auto=False))


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ({"tableau": ["7H", "? 7H", *[""] * 5]}, "7♥ appears twice"),
        ({"tableau": ["? 9H 9S", *[""] * 6], "hidden": [1] + [0] * 6}, "9♠ can't lie face up on 9♥"),
        ({"tableau": [""] * 7, "cleared": "? 2S"}, "foundation's cards are known"),
        ({"tableau": [""] * 7, "waste": "? " * 53}, "53 cards, known and unknown, not 52"),
        ({"tableau": ["7X", *[""] * 6]}, "Suits matter"),
    ],
)
def test_an_impossible_table_is_explained(deal, cause):
    with pytest.raises(ValueError, match=cause):
        midway(sw.Klondike(), **deal)


def test_unknown_cards_stay_face_down_when_hidden_ones_are_shown():
    game = klondike()
    scene = revealed(table_of(game.rules).scene(game.position))
    assert sum(spot.face_up for pile in scene.piles for spot in pile.spots) == 7


def blocked(passes):
    """Nothing can move, and the waste's lower cards were never named."""
    columns = ["? " * down + top for down, top in enumerate(["2S", "2C", "4S", "4C", "6S", "6C", "8S"])]
    deal = sw.Deal(columns, waste="? " * 23 + "8C", redeals=1)
    return sw.Game(sw.Klondike(passes=passes), deal=deal)


def test_a_game_is_not_lost_while_a_redeal_would_show_unknown_cards():
    game = blocked(passes=3)
    assert (game.status, sw.hint(game).move) == ("playing", "redeal")
    assert sw.solve(game, nodes=500).outcome == "unknown"
    assert played(game, "redeal draw").waiting == 1
    game = blocked(passes=2)
    assert (game.status, sw.hint(game).move) == ("stuck", None)
    assert str(sw.solve(game)) == "This cannot be won, however the 44 unknown cards lie."


def test_a_verdict_holds_however_the_unknown_cards_lie():
    def ending(column):
        deal = sw.Deal([column, *[""] * 6], cleared="AC-KC AD-KD AH-KH AS-TS")
        found = sw.solve(sw.Game(sw.Klondike(take_back=False), deal=deal), nodes=5000)
        return found.outcome, found.line, found.wins, found.layouts

    assert ending("? ? JS") == ("win", [], 2, 2)
    # The queen may lie on the jack, and then neither can move.
    assert ending("? ? KS") == ("unknown", [], 1, 2)
    assert ending("? ? QS")[0] == "loss"


def test_a_win_that_needs_no_unknown_card_has_its_line():
    rows = [["KS"], *(["--"] * size for size in range(2, 8))]
    game = midway(sw.KingTut(), rows, cleared="? " * 40)
    assert (sw.solve(game).outcome, sw.solve(game).line) == ("win", ["KS"])


def test_what_is_played_with_no_real_cards_refuses_unknown_ones():
    game = sw.Game(sw.Klondike(), deal=blank_deal(sw.Klondike()))
    game.reveal("7h 8s qh 10d 2c 5s kd")
    for position in (game, game.deal, sw.dumps(game)):
        with pytest.raises(ValueError, match="This position has 45 unknown cards, and a step needs them all"):
            sw.Step("Win.", sw.goals.win(), position=position)
    with pytest.raises(ValueError, match="Task 2 has 45 unknown cards"):
        sw.Assignment("Week 1", [sw.Game(sw.Links(), seed=1), game])
    with pytest.raises(ValueError, match="This game has 45 unknown cards"):
        sw.find_puzzles(game)
