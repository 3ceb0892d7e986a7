"""Boards fit their boxes and windows, and keep in view what to do next."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.bare import BarePage
from tests.browser.hosts import PATIENT_SOLVER

WINDOWS = [(1366, 650), (1280, 800), (1024, 600), (390, 760)]
ASKING = """[Game "klondike"] [Seed "7"] [Title "A title that is long enough to take two lines"]
{%s} [Ask "Which move turns over a card?"] 3D>4C"""
# Whether the first and last lines of an element are what is painted where they lie.
IN_VIEW = """(element) => {
    const { left, top, width, bottom } = element.getBoundingClientRect();
    const painted = [top + 3, bottom - 3].map((y) => document.elementFromPoint(left + width / 2, y));
    return painted.every((found) => element.contains(found));
}"""


def resize(notebook, width, height):
    if width < 500:
        notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
    notebook.page.set_viewport_size({"width": width, "height": height})
    notebook.board().rest()


def test_a_board_fills_a_flex_box_and_follows_the_window(run):
    notebook = run(
        "import ipywidgets as w\nw.HBox([sw.play(seed=1), sw.play(seed=2)])",
        "w.VBox([sw.play(seed=3)], layout={'align_items': 'center'})",
        "sw.play(seed=4)",
        viewport={"width": 1366, "height": 500},
    )
    left, right, centred, plain = (notebook.board(index).root.bounding_box() for index in range(4))
    assert abs(centred["width"] - plain["width"]) < 10
    assert all(0.45 < half["width"] / plain["width"] <= 0.5 for half in (left, right))
    resize(notebook, 1366, 1000)
    board = notebook.board(3)
    assert board.root.bounding_box()["height"] > plain["height"] + 200
    table, counter = (board.part(name).bounding_box() for name in ("table", "counter"))
    assert table["y"] + table["height"] <= counter["y"]


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1920, 1080), (390, 760)])
def test_a_frame_that_fits_its_content_gets_a_whole_board(new_context, width, height):
    size = {"width": width, "height": height}
    bare = BarePage(new_context(viewport=size, screen=size), fitted_frame=True)
    for board in (sw.play(seed=7), sw.lesson("klondike/build-down"), sw.home()):
        view = bare.show(board)
        view.page.wait_for_function("innerHeight === document.documentElement.offsetHeight")
        view.rest()
        box = view.root.bounding_box()
        assert 500 < box["height"] < height - 100 and box["width"] > min(width - 40, 1100)
        expect(view.page.locator(".sw-short")).to_have_count(0)
        bare.clear()
    assert bare.errors == []
    bare.close()


def test_questions_and_offers_are_in_view(run):
    notebook = run(
        *(f"sw.replay(sw.loads({ASKING % ('Some words. ' * count)!r}))" for count in (8, 80)),
        "sw.play('links', seed=8)",
    )
    notebook.python(PATIENT_SOLVER)
    for width, height in WINDOWS:
        resize(notebook, width, height)
        for index in range(3):
            board = notebook.board(index)
            if index == 2:
                board.press("Can I still win?")
                words = board.part("note")
                expect(words).to_contain_text("Yes.")
            else:
                words = board.part("text").locator("p", has_text="Which move")
            offers = board.part("offers").get_by_role("button").all()
            assert len(offers) == 2
            for part in [words, *offers]:
                assert part.evaluate(IN_VIEW), (width, height, index, part.text_content())


def test_copy_works_on_plain_http(show):
    board = show(sw.play(seed=7), permissions=["clipboard-read", "clipboard-write"])
    page = board.page
    # Plain http has no navigator.clipboard, except on this machine's own address.
    page.evaluate(
        "window.clipboard = navigator.clipboard; Object.defineProperty(navigator, 'clipboard', {}) && 0;"
    )
    assert page.evaluate("navigator.clipboard") is None
    board.press("Copy")
    assert sw.loads(page.evaluate("clipboard.readText()")).seed == 7
