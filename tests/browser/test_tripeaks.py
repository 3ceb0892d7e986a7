"""TriPeaks, in a browser."""

from itertools import cycle

import solitaire_widget as sw
from tests.browser.driver import shows
from tests.places import locate


def test_it_is_won_with_one_key_click_or_touch_for_each_card(show):
    board, game = show(sw.play("tripeaks", seed=2678), has_touch=True), sw.Game(sw.TriPeaks(), seed=2678)
    board.pile("stock").focus()
    for how in cycle(["key", "click", "touch"]):
        if not (move := sw.hint(game).move):
            break
        if how == "key":
            board.keys(locate(game, str(move.card or "stock"))[0].key)
            game.play(move)
        else:
            board.play(game, move, how)
    assert shows(board, game) and board.text("banner") == "You won!"
