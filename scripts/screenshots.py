"""Every mode in real JupyterLab, at three widths, light and dark: `python -m scripts.screenshots`.

They go to screenshots/, and the README's picture to docs/board.png.
"""

from __future__ import annotations

import tempfile
from itertools import product
from pathlib import Path
from typing import Any

from tests.browser import hosts
from tests.browser.driver import Notebook

_ROOT = Path(__file__).parent.parent
_GAME = "game = sw.Game(sw.Klondike(draw=3), seed=664)\nfor _ in range({}): game.play(sw.hint(game).move)\n"
# Each mode's cell, and the buttons to press.
_MODES = {
    "klondike": (_GAME.format(41) + "sw.Board(game)", ["Hint"]),
    "compare": ("sw.play('links', seed=8, resume=False)", ["Hint", "Compare moves"]),
    "links": ("sw.play('links', seed=8)", ["Can I still win?"]),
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
        if (mode, name) == ("klondike", "1400-light"):
            board.root.screenshot(path=_ROOT / "docs" / "board.png")


def main() -> None:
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
    main()
