"""Every mode in real JupyterLab, at three widths, light and dark: `python -m scripts.screenshots`.

They go to screenshots/. The README's picture, of the site on a laptop and a phone, goes to docs/site.png;
with `--readme`, only that is made.
"""

from __future__ import annotations

import sys
import tempfile
from base64 import b64encode
from itertools import product
from pathlib import Path
from typing import Any

import solitaire_widget as sw
from solitaire_widget.records.link import Shared, write_link
from tests.browser import hosts
from tests.browser.course_site import build_course
from tests.browser.driver import BoardView, Notebook
from tests.browser.static_host import static_host

_ROOT = Path(__file__).parent.parent
_GAME = "game = sw.Game(sw.Klondike(draw=3), seed=664)\nfor _ in range({}): game.play(sw.hint(game).move)\n"
# Each mode's cell, and the buttons to press.
_MODES = {
    "home": ("sw.home()", []),
    "game": ("sw.home()", ["Klondike"]),
    "klondike": (_GAME.format(41) + "sw.Board(game)", ["Hint"]),
    "compare": ("sw.play('links', seed=8, resume=False)", ["Hint", "Compare moves"]),
    "links": ("sw.play('links', seed=8)", ["Can I still win?"]),
    "companion": ("sw.companion('klondike', draw=3)", ["Game in progress"]),
    "lesson": ("sw.lesson('links/count')", ["Help"]),
    "replay": ("sw.replay('klondike/easy-win')", ["Next", "Next", "Show the answer", "Next"]),
    "review": (
        "game = sw.Game(sw.Links(), seed=5)\n"
        "for move in 'KC KS 5D+8H draw draw 2S+JH 4C+9D 3H+TH AS+QD'.split():\n"
        "    game.play(move)\nsw.Board(game)",
        ["Review", "Learn from your mistakes", "Show why"],
    ),
}


def _shoot(notebook: Any, name: str) -> None:
    notebook.run_all()
    for index, (mode, (_, buttons)) in enumerate(_MODES.items()):
        board = notebook.board(index)
        for label in buttons:
            board.press(label)
            # These two show no progress bar at first.
            if answer := {"Hint": "note", "Compare moves": "compared"}.get(label):
                board.part(answer).wait_for()
            board.part("words").locator("progress").wait_for(state="hidden")
        board.rest()
        board.root.screenshot(path=_ROOT / "screenshots" / f"{mode}-{name}.png")


def _side_by_side(page: Any, *pictures: bytes) -> None:
    style = "height:600px;border:8px solid #242a27;border-radius:20px"
    images = [
        f'<img style="{style}" src="data:image/png;base64,{b64encode(one).decode()}">' for one in pictures
    ]
    page.set_content(f'<div style="display:inline-flex;gap:20px">{"".join(images)}</div>')
    page.locator("div").screenshot(path=_ROOT / "docs" / "site.png", omit_background=True, scale="css")


def _readme() -> None:
    game = sw.Game(sw.Klondike(draw=3), seed=664)
    for _ in range(12):
        game.play(sw.bots.coach(game.seen, game.legal_moves()) or "draw")
    with tempfile.TemporaryDirectory() as folder, hosts.chromium() as browser:
        with static_host({"/": build_course(Path(folder), ["00-start-here"])}) as host:
            page = hosts.new_context(browser, viewport={"width": 1200, "height": 780}).new_page()
            page.goto(host.url)
            page.wait_for_selector('.live[data-state="live"]')
            board = BoardView(page)
            # So that home has something for today.
            board.root.get_by_role("button", name="No, teach me").click()
            board.press("Back to Home")
            page.mouse.move(0, 0)
            page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
            laptop = page.screenshot()
            page.set_viewport_size({"width": 360, "height": 680})
            page.evaluate("(fragment) => { location.hash = fragment }", write_link(Shared(game)))
            page.wait_for_selector('.sw-board[data-mode="play"]')
            board.press("Hint")
            board.root.get_by_role("button", name="Compare moves").wait_for()
            board.rest()
            phone = board.root.screenshot()
        _side_by_side(browser.new_page(viewport={"width": 1600, "height": 700}), laptop, phone)


def _modes() -> None:
    cells = [f"import solitaire_widget as sw\n{cell}" for cell, _ in _MODES.values()]
    with tempfile.TemporaryDirectory() as home, hosts.jupyter(home) as server, hosts.chromium() as browser:
        for width, scheme in product((360, 800, 1400), ("light", "dark")):
            window = {"width": width, "height": 768}
            context = hosts.new_context(browser, viewport=window, color_scheme=scheme)
            notebook = Notebook(context, server, server.write(*cells))
            notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
            _shoot(notebook, f"{width}-{scheme}")
            context.close()
            server.stop_kernels()


if __name__ == "__main__":
    _readme()
    if "--readme" not in sys.argv:
        _modes()
