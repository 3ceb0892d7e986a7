"""The board in real JupyterLab, against a bare anywidget in the same run: `python -m benchmarks.board`."""

from __future__ import annotations

import random
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import solitaire_widget as sw
from tests.browser import hosts
from tests.browser.driver import Notebook

_ROUNDS = 200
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


def _pause(page: Any) -> None:
    # To a random point in the browser's frame, or every time would be a multiple of it.
    page.wait_for_timeout(80 + random.random() * 17)


def _by_mouse(button: Any, widget: Any) -> float:
    page = button.page
    button.hover()
    page.mouse.down()
    widget.evaluate("(widget) => bench.watch(widget)")
    _pause(page)
    page.mouse.up()
    return float(page.evaluate("bench.time"))


def _by_script(button: Any, widget: Any) -> float:
    handles = [widget.element_handle(), button.element_handle()]
    _pause(button.page)
    return float(button.page.evaluate("(handles) => (bench.watch(...handles), bench.time)", handles))


def _latency(notebook: Any) -> None:
    board, other, echo = notebook.board(0), notebook.board(1), notebook.page.locator(".echo")
    stock = board.pile("stock")

    def during_a_search() -> float:
        other.press("Can I still win?")
        time = _by_mouse(stock, board.root)
        other.press("Stop")
        return time

    trials: dict[str, Callable[[], float]] = {
        "echo": lambda: _by_mouse(echo, echo),
        "board": lambda: _by_mouse(stock, board.root),
        "search": during_a_search,
        "scripted echo": lambda: _by_script(echo, echo),
        "scripted board": lambda: _by_script(stock, board.root),
    }
    times: dict[str, list[float]] = {name: [] for name in trials}
    for _ in range(_ROUNDS):
        # Shuffled, since what came just before changes a time by several milliseconds.
        for name in random.sample(list(trials), len(trials)):
            times[name].append(trials[name]())
            board.rest()
    print(f"Gesture to repaint, medians of {_ROUNDS}:")
    for name, base in (("board", "echo"), ("search", "board"), ("scripted board", "scripted echo")):
        time, against = (statistics.median(times[key]) for key in (name, base))
        print(f"  {name} {time:.1f} ms, {base} {against:.1f} ms: {time / against:.2f}×")


def _painting(notebook: Any) -> None:
    page, board = notebook.page, notebook.board(0)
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
        notebook.page.evaluate("window.bench = " + (Path(__file__).parent / "board.js").read_text() + "0")
        _latency(notebook)
        _painting(notebook)


if __name__ == "__main__":
    main()
