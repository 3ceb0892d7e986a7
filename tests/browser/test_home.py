"""The home board, by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import AXE


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 360)])
def test_into_a_lesson_and_back_by_keyboard(run, scheme, width):
    notebook = run("sw.home()", color_scheme=scheme, viewport={"width": width, "height": 768})
    notebook.page.evaluate(AXE.read_text() + ";0")
    notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
    board = notebook.board()

    def focused():
        return board.root.locator(":focus").get_attribute("aria-label")

    def faults():
        found = board.root.evaluate("(root) => axe.run(root, {rules: {'target-size': {enabled: true}}})")
        return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found["violations"]]

    assert faults() == []
    board.root.get_by_role("button", name="Yes, deal me a game").focus()
    board.keys("Tab", "Enter")
    assert board.text("title") == "Suits and ranks" and board.root.locator(".sw-pile:focus").count() == 1
    board.keys("3")
    assert faults() == []
    board.keys("Escape")
    assert focused() == "Next lesson, Klondike: Suits and ranks"
    board.keys("Tab", "Tab", "Tab", "Enter")
    assert focused() == "Suits and ranks, Next · Rules · 1 of 6 steps, begun"
    # A fold opens by keyboard, and is still open after what it holds has been visited.
    board.keys("Tab", "Tab", "Tab", "Enter", "Tab", "Enter")
    assert board.text("title") == "Building down"
    board.keys("Escape")
    assert focused() == "Building down, Rules, new"
    assert faults() == []
    assert board.part("page").evaluate("(page) => page.scrollWidth <= page.clientWidth")
    board.keys("Escape")
    assert focused() == "Klondike"
    assert faults() == []
    assert board.root.bounding_box()["height"] <= 608
    assert board.part("page").evaluate("(page) => page.scrollWidth <= page.clientWidth")
    with notebook.page.expect_download():
        board.root.get_by_role("button", name="Download progress").press("Enter")
    assert "1 finished lesson step" in board.part("foot").inner_text()
    notebook.page.set_viewport_size({"width": width, "height": 660})
    board.part("foot").evaluate("(foot) => foot.scrollIntoView({block: 'center'})")
    board.root.get_by_role("button", name="Mixed puzzles").evaluate(
        "(tile) => { tile.focus({preventScroll: true}); tile.click(); }"
    )
    expect(board.root).to_have_attribute("data-mode", "lesson")
    expect(board.part("felt")).to_be_in_viewport(ratio=0.99)
