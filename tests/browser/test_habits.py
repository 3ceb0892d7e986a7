"""The screen of habits on a phone, by keyboard."""

import solitaire_widget as sw
from tests.browser.bare import BarePage
from tests.browser.test_accessibility import AXE
from tests.ui.test_habits import summaries

_STORE = "(all) => { for (const key in all) localStorage[`solitaire-widget/${key}`] = all[key]; }"


def test_habits_fit_a_phone_and_work_by_keyboard(new_context):
    bare = BarePage(new_context(viewport={"width": 360, "height": 740}))
    bare.page.evaluate(_STORE, summaries())
    bare.page.evaluate(AXE.read_text() + ";0")
    board = bare.show(sw.home())

    def focused():
        return board.root.locator(":focus").get_attribute("aria-label")

    board.root.get_by_role("button", name="Your habits").focus()
    board.keys("Enter")
    assert focused() == "Your habits"
    assert "Games 8 to 14: you won" in board.part("trend").get_attribute("aria-label")
    assert board.part("sections").evaluate("(part) => part.scrollWidth <= part.clientWidth")
    for dark in (False, True):
        board.root.evaluate("(root, dark) => root.classList.toggle('sw-dark', dark)", dark)
        found = board.root.evaluate("(root) => axe.run(root, {rules: {'target-size': {enabled: true}}})")
        assert [fault["id"] for fault in found["violations"]] == []
    board.keys("Tab", "Tab", "Enter")
    assert board.text("subtitle").startswith("From your own games")
    board.keys("Escape")
    assert focused() == "Examples: The last partner"
    board.keys("Escape")
    assert focused() == "Your habits" and bare.errors == []
    bare.close()
