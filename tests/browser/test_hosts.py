"""The same little session in each host."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser import hosts
from tests.browser.driver import BoardView, shows, watch_errors
from tests.support import ROOT

CELLS = ["sw.play(seed=7)", "sw.lesson('klondike/build-down')"]
TALL = {"viewport": {"width": 1366, "height": 1800}}
MARIMO = """import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import solitaire_widget as sw
    board = mo.ui.anywidget(sw.play(seed=7))
    board
    return board, mo, sw

@app.cell
def _(board, mo):
    mo.md(f"Moves so far: {len(board.game.moves)}")

@app.cell
def _(sw):
    sw.lesson("klondike/build-down")
"""


def play_undo_and_learn(page):
    board, game = BoardView(page), sw.Game(sw.Klondike(), seed=7)
    for move in ("3D>4C", "KH>2", "draw"):
        board.play(game, move)
    board.press("Undo")
    assert game.undo() and shows(board, game)
    lesson = BoardView(page, 1)
    lesson.play(sw.lesson("klondike/build-down").game, "9H>TC")
    assert lesson.text("steps").startswith("✓2")


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_jupyter(run, app):
    play_undo_and_learn(run(*CELLS, app=app, **TALL).page)


def command(*options):
    return lambda port: [
        sys.executable,
        "-m",
        "solitaire_widget.cli",
        "--no-browser",
        f"--port={port}",
        *options,
    ]


def test_the_app_opens_the_course_in_voila_with_no_code(tmp_path, new_context):
    with hosts.serve(tmp_path, command("--app", "--folder=.", "--Voila.ip=127.0.0.1")) as server:
        page = new_context(**TALL).new_page()
        errors = watch_errors(page)
        page.goto(server.url)
        assert "Klondike" in BoardView(page).text("title")
        words = page.locator("body").inner_text()
        assert "import solitaire_widget" not in words and "Run All" not in words
        assert page.title() == "Start here"
        page.get_by_role("link", name="Klondike rules").first.click()
        expect(page.locator(".sw-board")).to_have_count(6, timeout=90_000)
        page.goto(f"{server.url}/voila/render/{server.write('import solitaire_widget as sw', *CELLS)}")
        play_undo_and_learn(page)
        assert errors == []


def test_the_command_opens_the_first_notebook_in_jupyterlab(tmp_path, new_context):
    options = ["--ip=127.0.0.1", f"--IdentityProvider.token={hosts.TOKEN}", "--LabApp.news_url=None"]
    options.append("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
    with hosts.serve(tmp_path, command(*options)) as server:
        page = new_context().new_page()
        page.goto(f"{server.url}/?token={hosts.TOKEN}")
        expect(page.get_by_role("heading", name="Start here")).to_be_visible(timeout=60_000)


def test_marimo_reacts_to_a_move(tmp_path, new_context):
    (tmp_path / "app.py").write_text(MARIMO)
    marimo = [
        sys.executable,
        "-m",
        "marimo",
        "run",
        str(tmp_path / "app.py"),
        "--headless",
        "--host=127.0.0.1",
    ]
    with hosts.serve(tmp_path, lambda port: [*marimo, f"--port={port}"]) as server:
        page = new_context(**TALL).new_page()
        errors = watch_errors(page)
        page.goto(server.url)
        expect(page.get_by_text("Moves so far: 0")).to_be_visible(timeout=60_000)
        play_undo_and_learn(page)
        expect(page.get_by_text("Moves so far: 2")).to_be_visible(timeout=60_000)
        assert errors == []


def test_nbconvert_shows_pictures(tmp_path, new_context):
    name = hosts.Server("", tmp_path).write("import solitaire_widget as sw", *CELLS, "sw.Game(sw.Links())")
    convert = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", name]
    subprocess.run([*convert, "--ExecutePreprocessor.store_widget_state=False"], cwd=tmp_path, check=True)
    page = new_context().new_page()
    page.set_content((tmp_path / name).with_suffix(".html").read_text())
    widths = page.locator(".jp-OutputArea img").evaluate_all("(images) => images.map((i) => i.naturalWidth)")
    assert len(widths) == 3 and min(widths) > 400


def test_the_engine_and_solver_run_under_pyodide():
    answer = json.loads(
        subprocess.check_output(["node", ROOT / "tests" / "browser" / "pyodide.mjs"], cwd=ROOT)
    )
    games = [sw.Game(sw.Klondike(), seed=7), sw.Game(sw.Links(), seed=44608)]
    assert answer == ["emscripten", *([sw.dumps(game), sw.solve(game, nodes=5000).line] for game in games)]
