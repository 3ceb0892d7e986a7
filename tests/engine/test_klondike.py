import random
from itertools import pairwise

import pytest

import solitaire_widget as sw
from solitaire_widget.table.base import table_of
from tests.solver.positions import brute_force, late_klondike
from tests.support import KLONDIKES, longest_column, played, table, winning_line

THREE = sw.Klondike(draw=3)


def names(cards):
    return " ".join(map(str, cards))


def test_the_deal():
    position = sw.Game(sw.Klondike(), seed=1, auto=False).position
    assert [len(column) for column in position.columns] == [1, 2, 3, 4, 5, 6, 7]
    assert position.hidden == (0, 1, 2, 3, 4, 5, 6)
    assert (len(position.stock), position.waste, position.foundations) == (24, (), (0, 0, 0, 0))


@pytest.mark.parametrize("text", ["9H>TC", "9H>2", "9h -> 10c", "9H TC", "9♥ → 10♣", " 9♥\ufe0f>tc "])
def test_every_spelling_of_a_move(text):
    assert played(table("9H", "? TC"), [text]).moves == ["9H>TC"]


def test_a_run_splits_anywhere_and_a_hidden_card_turns_over():
    game = played(table("? (2C) 9H 8S 7D", "9D", "TC"), "8S>9D")
    assert (names(game.position.columns[1]), game.position.hidden[0]) == ("9D 8S 7D", 2)
    game.play("9H>TC")
    assert (names(game.seen.columns[0][1:]), game.position.hidden[0]) == ("2C", 1)


@pytest.mark.parametrize(
    ("move", "code", "sentence"),
    [
        ("9H>TD", "same-colour", "9♥ can't go on 10♦: both are red. It needs a black 10."),
        ("9H>5S", "wrong-rank", "It needs a black 10."),
        ("9H>4", "king-only", "Only a king can"),
        ("KC>9H", "king-on-card", "It needs an empty column."),
        ("9H>F", "foundation-order", "next it needs 3♥"),
        ("5S>F", "foundation-order", "starts with A♠"),
        ("6D>F", "covered", "while 5♠ covers it"),
        ("9H>6D", "target-covered", "5♠ is in the way"),
        ("5S>6D", "same-column", "same column"),
        ("8C>9H", "buried-in-waste", "8♣ is under K♣"),
        ("9H>KC", "onto-waste", "only takes cards from the stock"),
        ("QD>4", "face-down", "Q♦ is not face up"),
        ("AH>4", "buried-in-foundation", "A♥ is under 2♥"),
        ("2H>F", "already-up", "already on its foundation"),
        ("redeal", "stock-not-empty", "You can redeal once it is empty."),
        ("9H>8", "notation", "numbered 1 to 7"),
        ("9X>TD", "notation", "'9X' is not a card"),
        ("", "notation", "Write 9H>TC"),
    ],
)
def test_a_refusal_teaches_and_changes_nothing(move, code, sentence):
    game = table("9H", "(QD) TD", "6D 5S", "", waste="8C KC", cleared="AH 2H")
    before = game.position
    assert game.why_not(move).code == code
    with pytest.raises(sw.IllegalMove) as error:
        game.play(move)
    assert sentence in str(error.value)
    assert (game.position, game.moves) == (before, [])


def test_undoing_a_draw_of_three_keeps_the_order_and_a_short_draw_shows():
    game = table(rules=THREE, stock="2C 3C 4C 5C 6C", waste="...")
    stock = game.position.stock
    game.play("draw")
    assert names(game.position.waste[-3:]) == "2C 3C 4C"
    game.undo()
    assert game.position.stock == stock
    played(game, "draw draw")
    assert "Waste: 6♣ on top, over 5♣, over 4♣" in str(game)


def test_a_redeal_keeps_the_order_and_passes_run_out():
    game = sw.Game(sw.Klondike(passes=2), seed=1, auto=False)
    stock = game.position.stock
    played(game, "draw " * 24 + "redeal")
    assert game.position.stock == stock
    played(game, "draw " * 24)
    assert game.why_not("redeal").code == "no-passes-left"


def test_an_empty_waste_cannot_be_redealt():
    game = table("KS", "", "", "", "", "", "", cleared="...")
    assert game.why_not("redeal").code == "nothing-to-draw"


def test_automatic_moves_stop_two_above_the_lowest_and_undo_gets_past_them():
    game = table("TC", "? (AS) 9H", "? ? 2S", "? ? ? 3S", waste="QD", auto=True)
    before = game.position
    game.play("9H>TC")
    assert game.position.foundations == (0, 0, 0, 2)
    assert game.undo() and game.position == before and not game.undo()


def test_an_empty_waste_draws_by_itself():
    game = played(table("7S", waste="6D", stock="9C", auto=True), "6D>7S")
    assert names(game.position.waste) == "9C"


def test_no_automatic_move_follows_a_take_back():
    game = played(table("3S", cleared="AH 2H", waste="QD", auto=True), "2H>3S")
    assert names(game.position.columns[0]) == "3S 2H"
    assert (
        table("3S", cleared="AH 2H", rules=sw.Klondike(take_back=False)).why_not("2H>3S").code
        == "no-take-back"
    )


@pytest.mark.parametrize(("draw", "spades"), [(1, 1), (3, 0)])
def test_waste_cards_go_up_by_themselves_only_in_draw_one(draw, spades):
    game = table(rules=sw.Klondike(draw=draw), waste="QD", stock="AS" if draw == 1 else "9C 9S AS", auto=True)
    assert played(game, "draw").position.foundations[3] == spades


def test_a_card_dropped_on_any_foundation_goes_to_its_own():
    game = table("AS")
    assert table_of(game.rules).drop(game.position, game.position.columns[0][0], "FH") == "AS>F"


def test_restart_deals_the_same_cards():
    game = sw.Game(sw.Klondike())
    first = game.position
    played(game, "draw draw").restart()
    assert game.position == first == sw.Game(sw.Klondike(), seed=game.seed).position


def test_a_won_game_is_over():
    game = sw.Game(sw.Klondike(), seed=7)
    played(game, winning_line(game))
    assert (game.status, game.legal_moves(), game.why_not("KS>1").code) == ("won", [], "won")


def test_stuck_is_never_said_of_a_game_that_can_be_won():
    chance, stuck = random.Random(1), 0
    for rules in KLONDIKES * 150:
        game = sw.Game(rules, deal=late_klondike(chance, rules, 14), auto=False)
        if game.status == "stuck":
            stuck += 1
            assert brute_force(game) != "win"
            assert game.position.redeals or not game.position.stock
    assert stuck > 20


def test_stuck_waits_for_the_stock_and_blocks_nothing():
    columns = ["(AS) (2S) 5S", "(3S) (4S) 6S", "7S", "8S", "9S", "TS", "JS"]
    game = table(*columns, stock="QS KS", cleared="...", rules=sw.Klondike(take_back=False))
    assert game.status == "playing"
    assert played(game, "draw draw").status == "stuck"
    assert played(game, "redeal").status == "stuck"
    assert table(*columns, waste="QS KS", cleared="...").status == "stuck"


def test_a_19_card_column_stays_on_the_table_and_readable():
    game = longest_column()
    scene = table_of(game.rules).scene(game.position)
    spots = scene.piles[-1].spots
    assert len(spots) == 19 and spots[-1].y + 138 <= scene.height
    # The index ends 28 units down the card.
    assert min(lower.y - upper.y for upper, lower in pairwise(spots[6:])) >= 28
