"""The board in real JupyterLab, against a bare anywidget in the same run: `python -m benchmarks.board`."""

from __future__ import annotations

import random
import statistics
import tempfile
from pathlib import Path
from typing import Any

import solitaire_widget as sw
from tests.browser import hosts
from tests.browser.driver import Notebook

_ROUNDS = 150
_ECHO = '''import anywidget, traitlets

class Echo(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = "<button class=echo>0</button>";
        const button = el.firstChild;
        button.onclick = () => model.send({});
        model.on("change:count", () => requestAnimationFrame(() => {
            button.textContent = button.dataset.revision = model.get("count");
        }));
    } }"""
    count = traitlets.Int().tag(sync=True)

echo = Echo()
echo.on_msg(lambda *_: setattr(echo, "count", echo.count + 1))
echo'''
# A deal that the solver does not settle in the time that a board gives it.
_HARD = "sw.Board(sw.Game(sw.Klondike(draw=3), seed=23))"


def _answer_time(button: Any, owner: Any) -> float:
    # At a random point in the browser's frame, or every time would be a multiple of it.
    button.page.wait_for_timeout(20 + random.random() * 17)
    time: float = button.evaluate(
        "(button, owner) => bench.answerTime(button, owner)", owner.element_handle()
    )
    return time


def _measure(notebook: Any) -> None:
    page, board, searching = notebook.page, notebook.board(0), notebook.board(1)
    page.evaluate("window.bench = " + (Path(__file__).parent / "board.js").read_text() + "0")
    echo, stock = page.locator(".echo"), board.pile("stock")
    times: dict[str, list[float]] = {"echo": [], "idle": [], "search": []}
    while len(times["search"]) < _ROUNDS:
        times["echo"].append(_answer_time(echo, echo))
        times["idle"].append(_answer_time(stock, board.root))
        board.rest()
        searching.press("Can I still win?")
        times["search"].append(_answer_time(stock, board.root))
        searching.press("Stop")
        board.rest()
    bare, idle, search = map(statistics.median, times.values())
    print(
        f"Gesture to repaint, medians of {_ROUNDS}: echo {bare:.1f} ms, "
        f"board {idle:.1f} ms ({idle / bare:.2f}×)"
    )
    print(f"While the solver searches: {search:.1f} ms ({search / idle:.2f}× idle)")

    x, y = board.point(sw.Game(sw.Klondike(), seed=7), "KH")
    page.mouse.move(x, y)
    page.mouse.down()
    drag = "(table, [x, y]) => { bench.wiggle(table, x, y, 3200); return bench.paints(3000); }"
    print(f"In a drag: {board.part('table').evaluate(drag, [x, y]) / 3:.1f} paints a second")
    page.mouse.up()
    page.wait_for_timeout(1000)
    print(f"At rest: {page.evaluate('bench.paints(2000)')} paints in 2 s")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, hosts.jupyter(home) as server, hosts.chromium() as browser:
        name = server.write("import solitaire_widget as sw\nsw.play(seed=7, auto=False)", _HARD, _ECHO)
        context = hosts.new_context(browser, viewport={"width": 1366, "height": 2100})
        notebook = Notebook(context, server, name)
        notebook.run_all()
        _measure(notebook)


if __name__ == "__main__":
    main()
