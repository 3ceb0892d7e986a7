import pytest

import solitaire_widget as sw
from tests.support import played, table


def links(*columns, **piles):
    return table(*columns, rules="links", **piles)


def test_the_deal_and_nothing_automatic():
    game = sw.Game(sw.Links(), seed=1)
    assert [len(pile) for pile in game.position.columns] == [4, 5, 5, 5, 5, 5, 4]
    assert (len(game.position.stock), game.position.waste, game.position.discard) == (19, (), ())


@pytest.mark.parametrize("text", ["6H+7S", "7S+6H", "6h 7s", "7♠ + 6♥"])
def test_every_spelling_of_a_pair(text):
    assert played(links("? ? ? 6H", "? ? ? ? 7S"), [text]).moves == ["6H+7S"]


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("6H+8S", "6 + 8 is 14. A 6 pairs with a 7."),
        ("6H+JD", "6 + 11 is 17 (a jack is 11). A 6 pairs with a 7."),
        ("KC", "K♣ is covered by 6♥. Only the uncovered card of a pile is available."),
        ("KD+JD", "K♦ is worth 13 by itself, so it never pairs. A king goes alone."),
        ("2S+JD", "2♠ is covered by J♦. Only the top card of the waste is available."),
        ("2C+JD", "2♣ is still in the stock. A card must be drawn before it plays."),
        ("6H", "6♥ can't go alone: only a king can. A 6 pairs with a 7."),
        ("redeal", "Links has no redeal: you go through the stock once."),
        ("6H>8S", "Nothing is built."),
    ],
)
def test_a_refusal_teaches(move, sentence):
    game = links("? ? KC 6H", "? ? ? ? 8S", "? ? ? ? KD", waste="2S JD", stock="2C")
    assert game.why_not(move).sentence.endswith(sentence)
    assert move not in game.legal_moves()


def test_play_goes_on_after_the_last_draw_and_the_waste_must_go_too():
    game = links("6H", "8S", "", "", "", "", "", stock="KS 5D 7C", cleared="...")
    played(game, "draw draw draw 6H+7C 5D+8S")
    assert game.status == "playing"
    assert played(game, "KS").status == "won"


def test_stuck_is_no_legal_move():
    game = links("6H 8S", "", "", "", "", "", "", stock="5D 7C", cleared="...")
    assert played(game, "draw draw").status == "stuck"
    assert game.legal_moves() == []
