import math
from itertools import combinations

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.test_accessibility import AXE


def test_moves_are_compared_by_keyboard_and_axe_finds_nothing(run):
    notebook = run("sw.play('links', seed=8)", viewport={"width": 1024, "height": 600})
    board, rows = notebook.board(), sw.analyse(sw.Game(sw.Links(), seed=8)).rows
    radios, plain = board.root.get_by_role("radio"), board.pixels()
    board.pile("stock").focus()
    board.keys("m")
    expect(radios).to_have_count(len(rows), timeout=60_000)
    expect(radios.first).to_be_focused()
    board.rest()
    first = board.pixels()
    board.keys("ArrowDown")
    expect(radios.nth(1)).to_be_checked()
    assert radios.nth(1).get_attribute("aria-label").endswith(f"{rows[1]['wins']} of {rows[1]['layouts']}")
    assert board.text("note").endswith(rows[1]["reason"])
    assert len({plain, first, board.pixels()}) == 3

    notebook.page.evaluate(AXE.read_text() + ";0")
    found = board.root.evaluate("(root) => axe.run(root, {rules: {'target-size': {enabled: true}}})")
    assert found["passes"] and found["violations"] == []

    board.keys("Escape")
    expect(radios).to_have_count(0)
    expect(board.root.locator(".sw-pile:focus")).to_have_count(1)


_RECORD_PAINTING = """() => {
    const pen = CanvasRenderingContext2D.prototype;
    for (const name of ["clearRect", "setLineDash", "fillText"]) {
        const real = pen[name];
        pen[name] = function (...given) {
            if (name === "clearRect") window.badges = [];
            // An arrow that is painted later could hide the badges so far.
            else if (name === "setLineDash") window.badges.length = 0;
            else if (this.canvas.isConnected) window.badges.push(given.slice(1));
            return real.apply(this, given);
        };
    }
}"""


def test_badges_lie_apart_and_over_the_arrows_and_a_label_cannot_be_selected(run):
    notebook = run("sw.play('klondike', seed=7)")
    board = notebook.board()
    notebook.page.evaluate(_RECORD_PAINTING)
    board.pile("stock").focus()
    board.keys("m")
    board.part("compared").wait_for()
    board.rest()
    badges = notebook.page.evaluate("badges")
    assert len(badges) == board.root.get_by_role("radio").count() > 2
    assert min(math.dist(*pair) for pair in combinations(badges, 2)) > 27
    expect(board.root.get_by_role("button", name="Hint", exact=True)).to_have_css("user-select", "none")
