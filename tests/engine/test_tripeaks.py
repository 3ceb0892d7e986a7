"""The rules of TriPeaks, its table, and its deals as people write them."""

import pytest

import solitaire_widget as sw
from solitaire_widget.table.base import table_of
from tests.support import played, table, wander
from tests.tripeaks import ending, face_up
from tests.ui.view import View

LAYOUT = """
      5c          3h          Tc
    4h  3c  Jd  Ac  Qd  Ks
  2s  8c  7h  7c  3s  As  Ts  4c  9s
Js  Ad  Kh  4s  8h  6h  Th  2c  8s  Qc
7d
9d Kc 6c 5s Jh 9h 5d Jc 3d Qh 9c 6d 4d 2d 7s Ah 5h 6s Qs Td 2h 8d Kd
"""


def dealt():
    return sw.loads(LAYOUT, rules=sw.TriPeaks())


def test_a_layout_loads_and_its_first_stock_card_starts_the_waste():
    game = dealt()
    assert [len(row) for row in game.deal.tableau] == [3, 6, 9, 10] and len(game.deal.stock) == 24
    assert (str(game.position.waste), len(game.position.stock)) == ("(7D,)", 23)
    assert game.legal_moves() == ["8H", "6H", "8S", "draw"]
    assert sw.loads(" ".join(LAYOUT.split()), rules=sw.TriPeaks()).deal == game.deal
    assert sw.loads(LAYOUT).rules == sw.TriPeaks()


def test_each_card_turns_over_when_the_two_on_it_have_gone():
    game = played(dealt(), "8H draw TH JS QC KH AD")
    assert [str(card) for card in face_up(game.position)] == ["2S", "8C", "4S", "6H", "2C", "8S"]
    assert (game.position.chain, game.seen.rows[1]) == (5, (None,) * 6)
    middle = ending("KC QC JC", "2C 3C 4C 5C 6C 7C", "-- -- -- 9C -- -- -- -- --", top="8D")
    assert [str(card) for card in face_up(middle.position)] == ["2C", "3C", "5C", "6C", "7C", "9C"]


@pytest.mark.parametrize(
    ("move", "code", "words"),
    [
        ("4S", "not-a-neighbour", "4♠ can't go on 7♦. Only a 6 or an 8 can."),
        ("7D", "in-waste", "in the waste already"),
        ("8C", "face-down", "8♣ is not face up"),
        ("8D", "face-down", "8♦ is not face up"),
        ("redeal", "no-redeal", "through the stock once"),
        ("8H+6H", "notation", "write a card"),
        ("8H>3", "notation", "write a card"),
        ("", "notation", "write a card"),
    ],
)
def test_a_refusal_names_its_rule(move, code, words):
    refusal = dealt().why_not(move)
    assert refusal.code == code and words in refusal.sentence


def test_king_and_ace_are_neighbours_unless_told_otherwise():
    assert ending("KC AC --", top="AD").legal_moves() == ["KC"]
    game = ending("KC AC --", top="AD", wrap=False)
    assert (game.why_not("KC").code, game.why_not("AC").code, game.status) == (
        "no-wrap",
        "same-rank",
        "stuck",
    )
    with pytest.raises(ValueError, match="wrap must be True or False"):
        sw.TriPeaks(wrap="no")


def test_the_peaks_alone_must_go_and_nothing_follows_a_win():
    game = played(ending("5C -- --", stock="9H", top="4D"), "5c->waste")
    assert (game.status, game.legal_moves(), game.why_not("draw").code) == ("won", [], "won")


def test_the_board_shows_the_chain_and_a_position_keeps_it():
    view = View(sw.Board(dealt()))

    def caption():
        return next(pile.get("caption") for pile in view.frame["piles"] if pile["id"] == "waste")

    for place in "stock", "TH", "JS":
        view.tap(place)
    assert caption() == "chain of 2"
    assert sw.loads(sw.dumps(sw.Step("-", sw.goals.win(), position=view.game).game)).position.chain == 2
    view.tap("R3P1")
    assert "once A♦ has gone" in view.note
    view.tap("stock")
    assert caption() is None
    view.press("Undo")
    assert caption() == "chain of 2"


def test_an_impossible_position_is_explained():
    deal = dealt().deal
    rows, rest = [list(row) for row in deal.tableau], deal.stock
    with pytest.raises(ValueError, match="no chain: 9♦ can't go on 7♦"):
        sw.Game(sw.TriPeaks(), deal=sw.Deal(rows, rest[2:], waste=rest[:1], piles={"chain": rest[1:2]}))
    gone, rows[1][2] = rows[1][2], None
    with pytest.raises(ValueError, match="Row 2 can't have a gap at place 3: 7♣"):
        sw.Game(sw.TriPeaks(), deal=sw.Deal(rows, rest, waste=[gone]))


@pytest.mark.parametrize(("card", "waste"), [("8S", "7D"), ("4S", "? 3D"), ("AS", "KD")])
def test_the_cards_that_fill_a_lessons_table_offer_no_move(card, waste):
    assert table("?", "?", "?", card, rules="tripeaks", waste=waste).legal_moves() == [card, "draw"]
    assert table(rules="tripeaks").legal_moves() == ["draw"]


def test_face_down_cards_may_be_marked():
    *hidden, rest = LAYOUT.split(maxsplit=18)
    assert (
        sw.loads(" ".join([*(f"<{card}>" for card in hidden), rest]), rules=sw.TriPeaks()).deal
        == dealt().deal
    )


def test_each_face_up_card_has_a_key_of_its_own():
    for game in wander(sw.Game(sw.TriPeaks(), seed=2678), 1, 60):
        keys = [pile.key for pile in table_of(game.rules).scene(game.position).piles if pile.key.isdigit()]
        assert len(set(keys)) == len(keys) == len(face_up(game.position))


def test_a_game_in_progress_is_copied_by_its_face_up_cards():
    real, view = played(dealt(), "8H draw TH JS QC KH AD"), View(sw.companion("tripeaks"))
    view.press("Game in progress")
    view.choose("cards", "- - - 4 - 6 - 2 8 - / 2 8 ? ? / ? / ? / A")
    view.press("Next")
    view.choose("count/stock", 22)
    view.press("Done")
    assert view.game.seen.left == real.seen.left and not view.game.waiting
    assert [move.card.rank for move in view.game.legal_moves()[:-1]] == [2, 2]
    assert "2 goes on A" in view.frame["text"] + view.note
