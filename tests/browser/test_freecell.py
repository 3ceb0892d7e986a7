"""FreeCell in a browser."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK
from tests.browser.driver import shows
from tests.support import played


def test_cells_and_runs_by_pointer_and_keyboard(show):
    game = sw.Game(sw.FreeCell(), seed=25904)
    board = show(python := sw.Board(game.copy()))
    table = board.root.get_by_role("toolbar")

    board.drag(board.point(game, "6D"), board.point(game, "C3"))
    expect(board.pile("C3")).to_have_accessible_name("Cell 3: six of diamonds")
    expect(table).to_have_accessible_name(
        "Card table. 4 cards can move at once. Press question mark for the keys."
    )
    board.keys("1", "a")
    assert shows(board, played(game, "8c 1a"))
    board.keys("7", "5")
    # Only now has A♣ gone up by itself, and uncovered the jack.
    board.keys("7", "f")
    assert shows(board, played(game, "4S>5D JS>QD"))
    board.page.mouse.dblclick(*board.point(game, "TD"))
    board.rest()
    assert shows(board, played(game, "TD>JS"))
    # A column's key takes the longest run that may move.
    board.keys("4", "7")
    assert shows(board, played(game, "QD>7"))
    assert python.game.position == game.position


def test_on_a_phone_a_long_column_leaves_the_cards_their_size(show):
    def card_width(length):
        rest = DECK[length:]
        deal = sw.Deal([DECK[:length], *(rest[column::7] for column in range(7))], hidden=[0] * 8)
        board = sw.Board(sw.Game(sw.FreeCell(), deal=deal, auto=False))
        return show(board, viewport={"width": 360, "height": 740}).pile("2").bounding_box()["width"]

    assert card_width(17) == pytest.approx(card_width(7), rel=0.02)
