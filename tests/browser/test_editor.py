"""Typing and drawing on an editing board, in a bare page."""

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.bare import BarePage
from tests.support import played


def editing():
    return sw.replay(played(sw.Game(sw.Klondike(), seed=7), "draw"), edit=True)


def test_typing_and_drawing_reach_the_file_and_outlive_python(new_context):
    bare, board = BarePage(new_context()), editing()
    page, view = bare.page, bare.show(board)
    page.evaluate("() => { window.escaped = []; document.onkeydown = ({key}) => escaped.push(key); }")
    comment = view.root.get_by_label("Comment")

    view.press("Arrow")
    for pile in ("stock", "waste"):
        view.pile(pile).focus()
        view.keys("Enter")
    view.press("Highlight")
    page.mouse.click(*view.point(board.game, "stock"))
    view.rest()
    notes = board.game.root.annotation
    assert (notes.arrows, notes.highlights) == ((("stock", "TC"),), ("stock",))
    view.press("Arrow")
    view.drag(view.point(board.game, "3D"), view.point(board.game, "4C"))
    view.rest()
    assert board.game.root.annotation.arrows[1:] == (("3D", "4C"),)

    comment.press_sequentially("z d 1? ")
    # A frame arrives, and then the answer to the text, which Python has trimmed.
    view.root.get_by_role("switch", include_hidden=True).evaluate("(box) => box.click()")
    page.wait_for_function("Object.values(localStorage).some((text) => text.includes('{z d 1?}'))")
    page.keyboard.type("y")
    with page.expect_download() as download:
        view.press("Download")
    assert sw.load(download.value.path()).root.comment == comment.input_value() == "z d 1? y"
    assert board.game.moves == [] and page.evaluate("escaped") == []
    assert comment.get_attribute("data-lm-suppress-shortcuts") == "true"

    board.close()
    comment.fill("Python never heard th")
    expect(view.root).to_contain_text("Waiting for Python")
    with page.expect_download():
        view.root.get_by_role("button", name="Download").click()
    expect(view.root.get_by_text("lacks the words that you typed last")).to_be_visible()
    bare.clear()
    again = bare.show(editing())
    assert again.root.get_by_label("Comment").input_value() == "Python never heard th"
    bare.close()
    assert bare.errors == []
