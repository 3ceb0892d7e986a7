"""Free play's few controls, and the menu that holds the rest."""

from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.ui.session.panel import Button, Message
from tests.browser.test_accessibility import AXE
from tests.ui.view import View


def controls(view):
    shown = view.root.locator(":is(button, input, select, a):not(.sw-pile):visible")
    return shown.evaluate_all("(all) => all.map((one) => one.ariaLabel ?? one.textContent)")


def test_eight_controls_and_a_menu_that_works_by_keyboard(show):
    board = sw.home()
    python = View(board)
    python.send("go", value=["play/klondike/7"])
    view = show(board)
    page, menu = view.page, view.root.get_by_role("dialog", name="Menu")
    assert controls(view)[1:] == ["Settings", "New Game", "Undo", "Redo", "Hint", "Menu"]

    pressed = []
    offers = [Button(name, name, lambda name=name: pressed.append(name), main=name == "C") for name in "ABC"]
    python.screen.note = Message("Choose.", offers=offers)
    view.pile("stock").focus()
    view.keys("Control+y")
    for width, height in [(360, 640), (640, 360), (1366, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        view.rest()
        assert controls(view)[1:] == ["A", "C", "New Game", "Undo", "Redo", "Hint", "Menu"]
    view.press("B")
    assert pressed == ["B"]

    # The focus is back on Menu. Inside, D does not draw, and Esc does not leave the game.
    view.keys("Enter", "ArrowDown", "ArrowDown", "d")
    expect(menu.get_by_role("button", name="Restart")).to_be_focused()
    page.evaluate(AXE.read_text() + ";0")
    found = view.root.evaluate("(root) => axe.run(root, {rules: {'target-size': {enabled: true}}})")
    assert found["passes"] and found["violations"] == []
    view.keys("Escape")
    expect(menu).to_be_hidden()
    assert python.frame["routes"] == ["play/klondike/7"] and python.game.moves == []
    view.keys("Enter", "End", "Enter")
    expect(view.root.get_by_role("button", name="Keep the counter")).to_be_visible()
    view.keys("Enter", "?")
    expect(view.part("help")).to_contain_text("Can I still win?")
