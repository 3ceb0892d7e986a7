"""Playing in a browser, and in real JupyterLab where that could matter."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.driver import shows
from tests.browser.hosts import PATIENT_SOLVER
from tests.support import winning_line

SEVEN = "board = sw.play(seed=7)\nboard"


def seven():
    return sw.Game(sw.Klondike(), seed=7)


def win_by_pointer(board, game):
    box = board.root.bounding_box()
    for number, move in enumerate(winning_line(game)):
        board.play(game, move, ["drag", "click", "double"][number % 3])
        assert shows(board, game), move
    assert (board.text("banner"), board.text("counter")) == ("You won!", "Won 1 of 1 (100%)")
    assert board.root.bounding_box() == box, "It jumped."


def test_a_win_by_pointer_in_a_notebook(run):
    notebook = run("board = sw.play('links', seed=44608)\nboard")
    win_by_pointer(notebook.board(), sw.Game(sw.Links(), seed=44608))
    assert notebook.value("board.status") == "won"
    window = notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()
    assert notebook.board().root.bounding_box()["height"] <= window["height"]


def test_a_win_by_pointer_at_draw_three(show):
    python = sw.play("klondike", draw=3, seed=7)
    win_by_pointer(show(python), python.game.copy())
    assert python.status == "won"


def test_a_board_fits_the_window_and_is_reached_from_its_cell_by_tab(run):
    notebook = run("sw.play('klondike', draw=3, seed=7)")
    board, window = notebook.board(), notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()
    assert board.root.bounding_box()["height"] <= window["height"]
    notebook.page.locator(".jp-CodeCell .cm-content").first.click()
    notebook.page.keyboard.press("Escape")
    for _ in range(12):
        if not board.root.locator(".sw-pile:focus").count():
            board.keys("Tab")
    expect(board.root.locator(".sw-pile:focus .sw-cursor")).to_have_css("outline-style", "dashed")
    board.play(game := sw.Game(sw.Klondike(draw=3), seed=7), "3D>4C", "keys")
    assert shows(board, game)


def test_a_win_by_keyboard_is_heard(show):
    board, game = show(python := sw.play(seed=7)), seven()
    board.pile("stock").focus()
    heard = board.root.get_by_role("log").locator("p").last
    board.gesture(game, "KH>4C", "keys")
    expect(heard).to_contain_text("king of hearts can't go on four of clubs")
    for move in winning_line(game):
        board.play(game, move, "keys")
        assert (move.card.name if move.card else "") in heard.text_content()
    assert python.status == "won" and "You won" in heard.text_content()


def test_quick_keys_and_the_help_sheet(run):
    notebook = run(SEVEN)
    board = notebook.board()
    board.pile("stock").focus()
    board.keys("2", "4", "6", "2", "d", "w", "Escape")
    assert notebook.value("board.game.moves") == ["3D>4C", "KH>2", "draw"]
    board.keys("Control+z", "Meta+z", "Control+z", "Control+y", "Control+Shift+Z")
    assert notebook.value("board.game.moves") == ["3D>4C", "KH>2"]
    board.keys("?")
    expect(board.root.get_by_role("dialog")).to_contain_text("New Game")
    board.keys("Escape", "n")
    expect(board.part("note")).to_contain_text("A new game")
    board.keys("Control+z")
    assert notebook.value("(board.game.seed, len(board.game.moves))") == (7, 2)


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_no_key_reaches_the_notebook(run, app):
    notebook = run(SEVEN, "1 + 1", app=app)
    board, cells = notebook.board(), notebook.sources()
    notebook.page.mouse.click(*board.point(seven(), "stock"))
    stops = [board.root, *board.root.locator(":is(button, input, select, [tabindex]):visible").all()[12:]]
    for stop in stops:
        board.keys("x", "a", "b", "m", "v", "j", "Shift+M", "Control+z", "d", "d")
        assert notebook.sources() == cells
        stop.focus()
    assert len(stops) > 6
    board.keys("Tab")
    assert not board.root.locator(":focus").count()
    # The same key outside the board does cut a cell.
    notebook.page.locator(".jp-InputPrompt").first.click()
    notebook.page.keyboard.press("x")
    expect(notebook.page.locator(".jp-CodeCell")).to_have_count(len(cells) - 1)


def test_touch_and_pen_on_a_phone(run):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "device_scale_factor": 2.5}
    notebook = run(SEVEN, "print('.\\n' * 100)", app="notebook", **phone)
    board, game, page = notebook.board(), seven(), notebook.page
    cdp = page.context.new_cdp_session(page)

    def swipe(start, end):
        for step in range(9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            event = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            cdp.send("Input.dispatchTouchEvent", event)
        cdp.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        board.rest()

    board.play(game, "3D>4C", "touch")
    top = board.root.bounding_box()["y"]
    swipe(board.point(game, "KH"), board.point(game, "2"))
    game.play("KH>2")
    assert shows(board, game) and board.root.bounding_box()["y"] == top
    x, y = board.point(game, "stock")
    for kind in ("mousePressed", "mouseReleased"):
        pen = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
        cdp.send("Input.dispatchMouseEvent", pen)
    board.rest()
    assert notebook.value("board.game.moves") == ["3D>4C", "KH>2", "draw"]
    canvas = board.root.locator("canvas")
    assert canvas.evaluate("(canvas) => canvas.width") == round(canvas.bounding_box()["width"] * 2.5)
    assert board.root.evaluate("(root) => root.scrollWidth <= root.clientWidth")

    felt = board.part("felt").bounding_box()
    x, y = felt["x"] + 30, felt["y"] + felt["height"] - 40
    swipe((x, y), (x, y - 150))
    assert board.root.bounding_box()["y"] < top - 50


def test_a_refusal_sends_the_card_home(show):
    board, game = show(sw.play(seed=7), reduced_motion="no-preference"), seven()
    home = board.pixels()
    board.gesture(game, "3D>KH")
    board.rest()
    assert board.text("note") == game.why_not("3D>KH").sentence
    board.play(game, "draw")
    board.press("Undo")
    assert board.pixels() == home


def test_two_views_and_python_stay_in_step_across_a_reload(run):
    notebook = run(SEVEN, "board", viewport={"width": 1366, "height": 1700})
    game = seven()
    notebook.board(0).play(game, "3D>4C")
    notebook.board(1).play(game, "KH>2")
    notebook.python("board.game.play('draw')")
    game.play("draw")
    notebook.reload()
    notebook.board(1).play(game, "draw")
    assert shows(notebook.board(0), game) and shows(notebook.board(1), game)
    assert notebook.value("board.game.moves") == game.moves


def test_a_busy_kernel_gives_a_notice_and_the_move_counts_once(run, server):
    notebook = run(SEVEN)
    board, game, gate = notebook.board(), seven(), server.folder / f"{notebook.name}.go"
    # Holding the lock keeps the answer back even where widget messages have a thread of their own.
    notebook.start(
        f"import os, time\nwith sw.core.history.LOCK:\n    open('{gate}.held', 'w').close()\n"
        f"    while not os.path.exists('{gate}'): time.sleep(0.02)"
    )
    while not gate.with_suffix(".go.held").exists():
        board.rest()
    board.gesture(game, "draw")
    expect(board.root.get_by_role("alert")).to_contain_text("Waiting for Python")
    board.gesture(game, "draw")
    gate.touch()
    board.rest()
    expect(board.root.get_by_role("alert")).to_have_text("")
    assert notebook.value("board.game.moves") == ["draw"]


def test_a_double_click_or_a_held_key_acts_once(run):
    kings = 'sw.Step("-", sw.goals.win(), columns=["KS KD KH"], rules="links")'
    notebook = run(
        f"board = sw.Board(sw.lesson(sw.Lesson('-', [{kings}])).game.copy())\nboard",
        "sw.lesson('klondike/build-down')",
        viewport={"width": 1366, "height": 1700},
    )
    board = notebook.board()
    game = sw.loads(notebook.value("sw.dumps(board.game)"))
    notebook.page.mouse.dblclick(*board.point(game, "KH"))
    board.rest()
    assert notebook.value("board.game.moves") == ["KH"]
    lesson = notebook.board(1)
    lesson.root.get_by_role("button", name="Skip").dblclick()
    lesson.rest()
    assert lesson.text("subtitle").startswith("Step 2 ")
    for _ in range(3):
        notebook.page.keyboard.down("n")
        lesson.rest()
    assert lesson.text("subtitle").startswith("Step 3 ")


def test_keys_work_on_a_russian_layout(show):
    board = show(python := sw.play(seed=7))
    for key in [{"key": "в", "code": "KeyD"}] * 2 + [{"key": "я", "code": "KeyZ", "ctrlKey": True}]:
        board.pile("stock").dispatch_event("keydown", key)
        board.rest()
    assert python.game.moves == ["draw"]


def test_a_view_that_comes_before_its_first_frame_waits_for_it(run):
    notebook = run("board = sw.play(seed=7)\nboard.set_trait('_frame', '')\nboard")
    expect(notebook.page.locator(".jp-OutputArea-output")).to_be_attached()
    notebook.python("board.game.play('draw')")
    assert "1 move" in notebook.board().text("subtitle")


def test_the_coach_on_the_board(run):
    notebook = run("board = sw.play('links', seed=44608)\nboard")
    notebook.python(PATIENT_SOLVER)
    board = notebook.board()
    board.switch_on("Show the count")
    expect(board.part("tally")).to_contain_text("16 cards in the stock and waste need a partner")
    board.keys("h")
    board.root.get_by_role("button", name="Compare moves").wait_for()
    assert board.text("note") == sw.hint(sw.Game(sw.Links(), seed=44608)).reason
    board.press("Can I still win?")
    board.press("Play it for me")
    expect(board.part("note")).to_contain_text("The solver has won")
    assert board.text("counter") == "Won 0 of 0"
    board.press("Review")
    assert board.part("plot").get_attribute("aria-label").startswith("Prospects out of 100")
    board.keys("Escape")
    expect(board.root).to_have_attribute("data-mode", "play")
