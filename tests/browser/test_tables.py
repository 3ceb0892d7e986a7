"""A table that is not columns, in real JupyterLab."""

import time

from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK
from tests.browser.driver import shows
from tests.peak import Peak
from tests.support import ROOT

ROWS = ["KS", "2C JC", "3C KH TC", "4C KD 9C 5C", "6C 7C KC AC QC"]
STOCK = ["8C", "2D", "JD"]


def test_a_pyramid_is_won_by_tap_drag_and_keyboard(run):
    named = {*" ".join(ROWS).split(), *STOCK}
    stock = " ".join([*STOCK, *(str(card) for card in DECK if str(card) not in named)])
    notebook = run(
        f"import sys; sys.path.append({str(ROOT)!r})\nfrom tests.peak import Peak\n"
        f"board = sw.Board(sw.Game(Peak(), deal=sw.Deal({ROWS}, {stock!r})))\nboard"
    )
    board, game = notebook.board(), sw.Game(Peak(), deal=sw.Deal(ROWS, stock))
    mouse, focused = notebook.page.mouse, board.root.locator(".sw-pile:focus")

    mouse.click(*board.point(game, "KD"))
    expect(board.part("note")).to_contain_text("is covered")
    board.keys("ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown")
    expect(focused).to_have_accessible_name("Row 3, place 2: king of hearts, covered")

    board.play(game, "6C+7C", "click")
    # K♣ lies on K♦ here, and the second half of the click must not take that too.
    x, y = board.point(game, "KC")
    cdp, now = notebook.page.context.new_cdp_session(notebook.page), time.time()
    for kind in ["mousePressed", "mouseReleased"] * 2:
        event = {"type": kind, "x": x - 15, "y": y - 15, "button": "left", "clickCount": 1, "timestamp": now}
        cdp.send("Input.dispatchMouseEvent", event)
        board.rest()
    game.play("KC")
    assert shows(board, game)
    board.keys("4", "5")
    # The focus leaves the place that went, for one near it.
    expect(focused).to_have_accessible_name("Row 4, place 4: five of clubs")
    board.keys("2")
    for move in ("AC+QC", "KD"):
        game.play(move)
    assert shows(board, game)

    # The stock's card pairs, and the button beside it draws.
    moves = {"5C+8C": "drag", "4C+9C": "drag", "draw": "click", "2D+JD": "click"}
    moves |= {"3C+TC": "keys", "KH": "keys", "2C+JC": "drag", "KS": "keys"}
    for move, how in moves.items():
        board.play(game, move, how)
        assert shows(board, game), move
    assert notebook.value("board.game.moves") == game.moves and board.text("banner") == "You won!"
