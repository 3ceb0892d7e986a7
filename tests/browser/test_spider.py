"""Spider in a browser."""

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.driver import shows
from tests.spiders import spider, thirty_cards
from tests.support import played


def test_it_is_won_by_pointer_and_keyboard_while_cards_are_in_the_air(show):
    columns = ["3H | KS QS JS", "9S 8S", "KH QH", "TH 9H", "6S", "4S", "2S", "7H", "5H", "2H"]
    game = spider(*columns, stock="TS 7S JH 8H 5S 3S AS 6H 4H AH", cleared="SSSHHH")
    board = show(python := sw.Board(game.copy()), reduced_motion="no-preference")

    board.gesture(game, "2>3x2")
    expect(board.part("note")).to_contain_text("It needs a 10 of any suit")
    board.rest()
    # The next move comes as soon as Python has answered, without waiting for the row to land.
    board.gesture(game, "deal", "click")
    game.play("deal")
    expect(board.pile("stock")).to_have_accessible_name("Stock: empty, no deal left")
    board.play(game, "2>1")
    assert shows(board, game)

    # A column's key takes its whole run to an empty column, and Enter only the card that it is on.
    board.keys("0", "2")
    assert shows(board, played(game, "10>2x2"))
    board.keys("Enter", "0")
    assert shows(board, played(game, "2>10x1"))
    board.keys("0", "f")
    assert shows(board, played(game, "10>2"))

    board.page.mouse.dblclick(*board.point(game, "6S"))
    board.rest()
    assert shows(board, played(game, "5>1"))
    moves = {"6>1": "click", "7>1": "drag", "4>3": "keys", "8>3": "drag", "9>3": "click", "1>3": "drag"}
    for move, how in {**moves, "2>3": "drag"}.items():
        board.play(game, move, how)
        assert shows(board, game), move
    expect(board.pile("F8")).to_have_accessible_name("Foundation 8: hearts, complete")
    assert python.game.moves == game.moves and board.text("banner") == "You won!"


def test_a_finger_can_pick_any_card_of_a_run_in_a_column_of_thirty_on_a_phone(run):
    game = thirty_cards()
    cell = f"sw.Board(sw.loads({sw.dumps(game)!r}))"
    notebook = run(cell, viewport={"width": 360, "height": 760}, has_touch=True)
    notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
    board, column = notebook.board(), game.position.columns[3]
    board.pile("4").evaluate("(pile) => pile.scrollIntoView({block: 'center'})")
    board.rest()
    table, box = board.part("table").bounding_box(), board.pile("4").bounding_box()
    assert len(column) == 30 and box["y"] + box["height"] <= table["y"] + table["height"]
    points = [board.point(game, str(card)) for card in column[-10:]]
    # A large rank is 46 of a card's 100 units high, with its margins.
    assert points[1][1] - points[0][1] >= max(12, 0.46 * box["width"])
    for card, point in zip(column[-10:], points, strict=True):
        notebook.page.touchscreen.tap(*point)
        expect(board.root.locator("[aria-live]").filter(has_text="Picked up")).to_contain_text(card.name)
    board.play(game, "4>1", "touch")
    assert shows(board, game)


def test_none_of_its_second_deck_stays_on_the_table_of_the_next_game(show):
    board = show(sw.play("pyramid", seed=26))
    before = board.pixels()
    board.choose_game("Spider", "One suit")
    board.press("Back to the last game")
    assert board.pixels() == before
