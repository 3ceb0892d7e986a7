"""Rough handling."""

import random

import solitaire_widget as sw
from tests.browser.driver import shows
from tests.support import ROOT

KEYS = [*"1234567dddwfzyh", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]


def test_after_300_random_gestures_the_picture_is_the_engines_state(run):
    notebook = run("board = sw.play(seed=7, winnable=False)\nboard", reduced_motion="no-preference")
    notebook.python(
        "import itertools, time, solitaire_widget.core.game as g; "
        "g.random_seed = lambda _, seeds=itertools.count(): next(seeds)"
    )
    page = notebook.page
    for round in range(4):
        # A seed for each round, since how much chance a round uses depends on where the last one ended.
        chance, board = random.Random(round), notebook.board()
        if round >= 2:
            board.choose_game(*[("Klondike", "Draw three"), ("Links", "Play")][round - 2])
            board = notebook.board()
        board.pile("stock").focus()
        felt = board.part("felt").bounding_box()
        # Or a stray click would hand the keys to Jupyter.
        assert 100 < felt["y"] < 768 - felt["height"]
        game = sw.loads(notebook.value("sw.dumps(board.game)"))

        def anywhere(felt=felt, chance=chance):
            return felt["x"] + chance.random() * felt["width"], felt["y"] + chance.random() ** 2 * felt[
                "height"
            ]

        # Nothing here waits for an answer, so most gestures land during an animation.
        for number in range(75):
            if number == 50 and round % 2 == 0:
                notebook.start("with sw.core.history.LOCK: time.sleep(2)")
            roll = chance.random()
            if roll < 0.25 and number < 40 and (moves := game.legal_moves()):
                move = chance.choice(moves)
                board.gesture(game, move)
                game.play(move)
            elif roll < 0.4:
                board.drag(anywhere(), anywhere())
            elif roll < 0.6:
                page.mouse.click(*anywhere(), click_count=chance.choice([1, 2]))
            else:
                page.keyboard.press(chance.choice(KEYS))
        if round % 2:
            notebook.reload()
            board = notebook.board()
            board.pile("stock").focus()
        board.keys("Escape")
        game = sw.loads(notebook.value("sw.dumps(board.game)"))
        assert shows(board, game) and "went wrong" not in board.text("note")
        # A change of size repaints from the frame alone, with nothing left over from drags or animations.
        painted = board.pixels()
        for width in (1200, 1366):
            page.set_viewport_size({"width": width, "height": 768})
            board.rest()
            board.rest()
        assert board.pixels() == painted
        # A board that had stopped listening would pass all that. How many hurried gestures count
        # depends on the machine, but one made at rest always does.
        if not game.legal_moves():
            board.press("Restart")
            game.restart()
        # A tap on a king might be taken for the second half of a double click.
        board.play(game, min(game.legal_moves(), key=lambda move: move.kind == "king"))
        assert notebook.value("board.game.moves") == game.moves and shows(board, game)


COUNT = (ROOT / "tests" / "browser" / "count_live.js").read_text() + "0"


def test_50_boards_leave_no_object_listener_or_timer(run):
    notebook = run("import gc, ipywidgets\nbox = ipywidgets.VBox()\nbox", reduced_motion="no-preference")
    page = notebook.page
    page.evaluate(COUNT)
    for _ in range(5):
        notebook.python("box.children = [sw.play('links', seed=n) for n in range(10)]")
        page.wait_for_function("document.querySelectorAll('.sw-board[data-revision]').length === 10")
        assert page.evaluate("live.size") >= 50
        notebook.python("[board.close() for board in box.children]\nbox.children = []")
        page.wait_for_function("!document.querySelector('.sw-board')")
        assert page.evaluate("live.size") == 0
    alive = "sum(isinstance(thing, (sw.Board, sw.Game)) for thing in (gc.collect(), gc.get_objects())[1])"
    assert notebook.value(alive) == 0


def test_nothing_is_painted_at_rest(run):
    notebook = run("board = sw.play(seed=7)\nboard", reduced_motion="no-preference")
    board = notebook.board()
    notebook.page.evaluate(COUNT)
    board.gesture(sw.Game(sw.Klondike(), seed=7), "3D>4C")
    board.rest()
    assert notebook.page.evaluate("live.size") == 0
