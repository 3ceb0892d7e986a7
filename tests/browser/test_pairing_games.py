"""Thirteens, Pyramid and King Tut, in a browser."""

import time
from itertools import cycle

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.games import rules_named
from solitaire_widget.table.base import table_of
from tests.browser.driver import shows
from tests.places import locate
from tests.support import pyramid_game, winning_line

SEEDS = {"thirteens": 1, "pyramid": 26, "king-tut": 5}
ROWS = ["KS", "2C JC", "3C KH TC", "4C KD 9C 5C", "6C 7C KC AC QC"]
STOCK = "8C 2D JD 9H"


@pytest.mark.parametrize(("name", "seed"), SEEDS.items())
def test_each_is_played_by_keyboard_and_won_by_pointer(show, name, seed):
    board, game = show(sw.play(name, seed=seed), has_touch=True), sw.Game(rules_named(name), seed=seed)
    line = winning_line(game)
    board.pile("stock").focus()
    for move in line[:3]:
        board.play(game, move, "keys")
    for move in line[3:9]:
        board.keys(*shortcuts(game, move))
        game.play(move)
    assert shows(board, game)
    for _ in game.moves:
        board.keys("Control+z")
    game.restart()
    for move, how in zip(line, cycle(["drag", "click", "touch"])):
        board.play(game, move, how)
    assert shows(board, game) and board.text("banner") == "You won!"
    expect(board.part("counter")).to_contain_text("Won 1 of 1")


def shortcuts(game, move):
    """The keys of the piles that a move needs. A king needs one."""
    piles = [locate(game, place)[0] for place in table_of(game.rules).gesture(move)]
    return [pile.key for pile in piles if pile.key]


def test_play_among_overlapping_cards(show):
    game = pyramid_game(sw.Pyramid(), ROWS, STOCK)
    board = show(python := sw.Board(game.copy()), has_touch=True)
    mouse, focused = board.page.mouse, board.root.locator(".sw-pile:focus")

    mouse.click(*board.point(game, "KD"))
    expect(board.part("note")).to_contain_text("is covered")
    board.keys("ArrowUp", "ArrowUp", "ArrowRight", "ArrowDown")
    expect(focused).to_have_accessible_name("Row 3, place 2: king of hearts, covered")

    board.play(game, "6C+7C", "click")
    # K♣ lies on K♦ here, and the second half of the click must not take that too.
    x, y = board.point(game, "KC")
    cdp, now = board.page.context.new_cdp_session(board.page), time.time()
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
    assert python.game.moves == game.moves and board.text("banner") == "You won!"
