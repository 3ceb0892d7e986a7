"""The daily deal and the choice of a deal, in a browser."""

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.bare import BarePage


def tab_to(board, name):
    for _ in range(60):
        if board.page.evaluate("document.activeElement.ariaLabel") == name:
            return
        board.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {name}.")


def test_a_day_and_a_deal_are_chosen_by_keyboard(run):
    notebook = run("board = sw.daily('links', '2025-03-14')\nboard")
    board, cells = notebook.board(), notebook.sources()
    board.pile("stock").focus()
    tab_to(board, "Menu")
    board.keys("Enter")
    tab_to(board, "Calendar")
    board.keys("Enter")
    tab_to(board, "Earlier month")
    board.keys("Enter")
    expect(board.root.get_by_role("button", name="Earlier month")).to_be_focused()
    board.keys("Tab", "Tab")
    for keys, day in [
        (["ArrowUp", "ArrowLeft"], "Saturday 1"),
        (["End", "ArrowDown", "ArrowUp"], "Friday 21"),
        (["Shift+Tab", "Tab", "ArrowLeft"], "Thursday 20"),
        (["Home", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp"], "Monday 3"),
    ]:
        board.keys(*keys)
        expect(board.root.get_by_role("button", name=f"{day} February 2025")).to_be_focused()
    expect(board.part("days").locator("[tabindex='0']")).to_have_count(1)
    board.keys("Enter")
    assert "Daily deal, 3 February 2025" in board.text("panel")

    seed = notebook.value("board.game.seed")
    tab_to(board, "Menu")
    board.keys("Enter")
    tab_to(board, "Choose a deal")
    board.keys("Enter")
    tab_to(board, "Deal number")
    # Each of these is a shortcut of the board or of the notebook.
    board.keys(*"nxdda1?", "Enter")
    box = board.root.get_by_role("textbox", name="Deal number")
    expect(board.part("sheet").get_by_role("alert")).to_contain_text("whole number")
    expect(box).to_be_focused()
    expect(box).to_have_value("nxdda1?")
    assert (notebook.value("board.game.seed"), notebook.sources()) == (seed, cells)
    board.keys(*"664", "Enter")
    assert notebook.value("board.game.seed") == 664

    tab_to(board, "Easy or hard…")
    board.keys("Enter")
    tab_to(board, "Deal: medium")
    board.keys("Enter")
    expect(board.part("note")).to_contain_text("medium")


def test_a_sheet_opens_in_the_window_however_the_page_is_scrolled(new_context):
    bare = BarePage(new_context(viewport={"width": 360, "height": 640}))
    view, _ = bare.show(sw.play(seed=7)), bare.show(sw.play(seed=8))
    view.root.evaluate("(root) => scrollTo(0, root.offsetHeight / 2)")
    view.press("Games")
    assert view.part("sheet").first.bounding_box()["y"] >= -1
    bare.close()
