"""The same little session in each host."""

import json
import re
import subprocess
import sys
import time
from urllib.error import HTTPError

import nbformat
import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.ui.render.picture import svg_in
from tests.browser import hosts
from tests.browser.driver import BoardView, Notebook, shows, watch_errors
from tests.support import ROOT
from tests.teaching import test_class_report

CELLS = ["sw.play(seed=7)", "sw.lesson('klondike/build-down')"]
TALL = {"viewport": {"width": 1366, "height": 1800}}
MARIMO = """import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import solitaire_widget as sw
    board = mo.ui.anywidget(sw.play(seed=7))
    mo.hstack([board, mo.md("Beside")])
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
def test_jupyter_plays_and_saves_from_anywhere_on_a_board_and_no_shortcut_changes_a_cell(run, app):
    editing = "sw.replay(sw.Game(sw.Klondike(), seed=7), edit=True)"
    notebook = run(*CELLS, editing, app=app, viewport={"width": 1366, "height": 2600})
    play_undo_and_learn(notebook.page)
    page, board, editor, cells = notebook.page, notebook.board(), notebook.board(2), notebook.sources()
    page.evaluate(
        "addEventListener('keydown', (event) => { if (event.isTrusted) window.last = event; }, true)"
    )

    def saves():
        with page.expect_response(lambda reply: reply.request.method == "PUT" and notebook.name in reply.url):
            page.keyboard.press("ControlOrMeta+s")
        assert page.evaluate("last.defaultPrevented"), "The browser would offer to save the page."
        assert page.evaluate("document.activeElement === last.target")

    board.pile("stock").focus()
    saves()
    board.keys("Control+Shift+M", "Control+Shift+ArrowDown", "Control+Backspace", "Control+Shift+Minus", "x")
    comment = editor.root.get_by_label("Comment")
    comment.press_sequentially("dd x")
    saves()
    editor.keys("ControlOrMeta+a", "n")
    expect(comment).to_have_value("n")
    for sheet in ("Games", "Settings"):
        board.press(sheet)
        saves()
        board.keys("Escape")
    board.keys("ControlOrMeta+Shift+C")
    expect(page.locator(".lm-CommandPalette-input")).to_be_focused()
    assert notebook.sources() == cells


def picture_widths(page):
    return page.locator(".jp-OutputArea img").evaluate_all(
        "(images) => Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth)))"
    )


@pytest.fixture(scope="module")
def voila(tmp_path_factory):
    app = hosts.command("--app", "--folder=.", "--Voila.ip=127.0.0.1")
    with hosts.serve(tmp_path_factory.mktemp("voila"), app) as server:
        yield server


def kernel_of(page):
    return "/api/kernels/" + json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def wait_until_stopped(server, kernel):
    deadline = time.monotonic() + hosts.PATIENCE / 1000
    with pytest.raises(HTTPError, match="404"):
        while time.monotonic() < deadline:
            server.request(kernel)
            time.sleep(0.1)


def test_the_app_opens_the_course_in_voila_with_no_code(voila, new_context):
    page = new_context(**TALL).new_page()
    errors = watch_errors(page)
    page.goto(voila.url)
    expect(BoardView(page).root.get_by_role("heading", name="Learn solitaire")).to_be_visible()
    expect(page.locator(".jp-OutputArea img")).to_have_count(0)
    words = page.locator("body").inner_text()
    assert "import solitaire_widget" not in words and "Run All" not in words
    assert page.title() == "Start here"
    first = kernel_of(page)
    voila.request(first)
    page.get_by_role("link", name="Rules", exact=True).first.click()
    expect(page.locator(".sw-board")).to_have_count(7)
    wait_until_stopped(voila, first)
    page.goto(f"{voila.url}/voila/render/{voila.write('import solitaire_widget as sw', *CELLS)}")
    play_undo_and_learn(page)
    assert errors == []


def test_the_app_says_to_reload_when_python_has_gone_and_that_works(voila, new_context):
    page = new_context(**TALL).new_page()
    page.goto(f"{voila.url}/voila/render/{voila.write('import solitaire_widget as sw', CELLS[0])}")
    board, game = BoardView(page), sw.Game(sw.Klondike(), seed=7)
    board.play(game, "3D>4C")
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert page.request.delete(voila.url + kernel_of(page), params={"_xsrf": cookies["_xsrf"]}).ok
    board.gesture(game, "draw")
    expect(board.root.get_by_role("alert")).to_contain_text("reload this page", ignore_case=True)
    page.reload()
    assert shows(BoardView(page), game)
    assert "Culling kernels with idle durations > 600" in (voila.folder.parent / "server.log").read_text()


def test_the_command_opens_the_first_notebook_in_jupyterlab_and_exports_what_shows(tmp_path, new_context):
    options = ["--ip=127.0.0.1", f"--IdentityProvider.token={hosts.TOKEN}", "--LabApp.news_url=None"]
    options.append("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
    options.append("--LabApp.expose_app_in_browser=True")
    with hosts.serve(tmp_path, hosts.command(*options)) as server:
        (answered,) = tmp_path.rglob("notification.jupyterlab-settings")
        answered.unlink()
        page = new_context(**TALL).new_page()
        page.goto(f"{server.url}/?token={hosts.TOKEN}")
        expect(page.get_by_role("heading", name="Start here")).to_be_visible()
        plugins = page.evaluate("jupyterapp.listPlugins().map((name) => name.split('/').pop())")
        assert "apputils-extension:notification" in plugins
        assert "apputils-extension:announcements" not in plugins and not answered.exists()
        game = sw.Game(sw.Klondike(), seed=7)
        bundles = [sw.picture(game)._repr_mimebundle_(), sw.Board(game)._repr_mimebundle_()[0]]
        outputs = [nbformat.v4.new_output("display_data", dict(bundle)) for bundle in bundles]
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=outputs)])
        nbformat.write(notebook, server.folder / "solitaire-notebooks" / "untrusted.ipynb")
        # A workspace of its own, since Start here has a picture too.
        page.goto(f"{server.url}/lab/workspaces/alone/tree/untrusted.ipynb")
        expect(page.locator(".jp-OutputArea img[alt*='king of hearts']")).to_have_count(2)
        assert min(picture_widths(page)) > 400
        export_a_notebook_in_use(server, page.context)


def export_a_notebook_in_use(server, context):
    folder, name = server.folder / "solitaire-notebooks", "<img src=x onerror=alert(1)> Ana"
    (folder / "in").mkdir()
    test_class_report.hand(folder / "in", name, [], [test_class_report.WRONG], file="ana.json")
    report = "from tests.teaching.test_class_report import WEEK\nsw.class_report(WEEK, 'in')"
    start = f"import sys; sys.path.append({str(ROOT)!r})\nimport solitaire_widget as sw"
    path = folder / hosts.Server("", folder).write(
        start, *CELLS, report, "__import__('ipywidgets').IntSlider()"
    )
    written = nbformat.read(path, 4)
    prose = "# Week two\n\nSome *words*.<script>document.title = 'ran'</script>\n\n|Pile|\n|-|\n|Stock|"
    written.cells.insert(0, nbformat.v4.new_markdown_cell(prose))
    nbformat.write(written, path)
    notebook = Notebook(context, server, path.name)
    notebook.run_all()
    board, game = notebook.board(), sw.Game(sw.Klondike(), seed=7)
    board.play(game, "3D>4C")
    notebook.command("docmanager:save")
    assert svg_in(nbformat.read(path, 4).cells[2].outputs[0].data["text/html"]) == sw.picture(game).svg
    # Lab sees nothing to save in these.
    board.play(game, "draw")
    notebook.board(1).play(sw.lesson("klondike/build-down").game, "9H>TC")
    notebook.python("")
    for sanitize in ("false", "true"):
        # As File ▸ Save and Export Notebook As ▸ HTML asks for it.
        export = f"{server.url}/nbconvert/html/{path.name}?sanitize_html={sanitize}&token={hosts.TOKEN}"
        page = context.new_page()
        page.set_content(context.request.get(export).text())
        assert (page.title() == "ran") == (sanitize == "false")
        widths = picture_widths(page)
        assert len(widths) == 3 and min(widths) > 400
        table = page.locator(".jp-OutputArea img").first.get_attribute("src")
        assert table in sw.picture(game)._repr_mimebundle_()["text/html"]
        assert "Red 9 on black 10." in page.inner_text(".still-words")
        expect(page.get_by_role("heading", name="Week two")).to_be_visible()
        expect(page.get_by_role("cell", name="Stock")).to_be_visible()
        expect(page.get_by_role("rowheader", name=name)).to_be_visible()
        shown = " ".join(page.locator(".jp-RenderedHTMLCommon").all_inner_texts())
        assert "<" not in shown.replace(name, "")
    reopen_a_notebook(server, notebook, game)


def reopen_a_notebook(server, notebook, game):
    def views():
        cells = json.loads(server.request(f"/api/contents/{notebook.name}"))["content"]["cells"]
        outputs = [output.get("data", {}) for cell in cells for output in cell.get("outputs", ())]
        return sum("application/vnd.jupyter.widget-view+json" in data for data in outputs)

    assert views() == 3, "Both boards and the slider are alive."
    notebook.restart()
    assert views() == 1, "The slider is not ours."
    server.stop_kernels()
    notebook.page.reload()
    notebook.wait()
    page = notebook.page
    expect(page.get_by_text("This is a picture. To play, choose Run ▸ Run All Cells")).to_have_count(2)
    table = page.locator(".jp-OutputArea img").first.get_attribute("src")
    assert table in sw.picture(game)._repr_mimebundle_()["text/html"]
    assert not notebook.value("'sw' in dir()")


def test_marimo_reacts_to_a_move(tmp_path, new_context, monkeypatch):
    # With this seed, Python 3.11 sends a frame ahead of its changes to the storage.
    monkeypatch.setenv("PYTHONHASHSEED", "2")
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
        expect(page.get_by_text("Moves so far: 0")).to_be_visible()
        assert BoardView(page).root.bounding_box()["width"] > 400
        play_undo_and_learn(page)
        expect(page.get_by_text("Moves so far: 2")).to_be_visible()
        assert any("/lesson/" in key for key in page.evaluate("Object.keys(localStorage)")), "The last tick."
        page.evaluate("window.heard = []; addEventListener('keydown', ({key}) => heard.push(key))")
        BoardView(page).pile("stock").focus()
        BoardView(page).keys("x", "Control+k", "Control+s")
        assert page.evaluate("heard") == ["s"], "Only Save reaches a host that is not Jupyter."
        (save,) = [key for key in page.evaluate("Object.keys(localStorage)") if "/save/" in key]
        assert re.search(r"/app\.py/klondike/7/\w+$", save), "The key names the notebook and the cell."
        assert errors == []


def test_nbconvert_shows_pictures(tmp_path, new_context):
    name = hosts.Server("", tmp_path).write("import solitaire_widget as sw", *CELLS, "sw.Game(sw.Links())")
    convert = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", name]
    subprocess.run([*convert, "--ExecutePreprocessor.store_widget_state=False"], cwd=tmp_path, check=True)
    page = new_context().new_page()
    page.set_content((tmp_path / name).with_suffix(".html").read_text())
    widths = picture_widths(page)
    assert len(widths) == 3 and min(widths) > 400


def test_the_engine_and_solver_run_under_pyodide():
    answer = json.loads(
        subprocess.check_output(["node", ROOT / "tests" / "browser" / "pyodide.mjs"], cwd=ROOT)
    )
    games = [sw.Game(sw.Klondike(), seed=7), sw.Game(sw.Links(), seed=44608)]
    assert answer == ["emscripten", *([sw.dumps(game), sw.solve(game, nodes=5000).line] for game in games)]
