"""A built site as its visitor meets it. Starting Python is dear, so each test is a long visit."""

import json
import re
import subprocess
import threading
from contextlib import ExitStack

import nbformat
import pytest
from PIL import Image
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.site import runtime
from solitaire_widget.site.build import build_site
from tests.browser import hosts
from tests.browser.driver import BoardView, shows
from tests.browser.static_host import PYODIDE, static_host
from tests.support import ROOT

_LONG = "\n\n".join(f"Paragraph {number}." for number in range(40))
_IMPORT = "import solitaire_widget as sw"
_NOTEBOOKS = {
    "a": ["# Start\n\n[Play](b.ipynb) [End](b.ipynb#The-end) [Words](c.ipynb)", f"{_IMPORT}\nsw.home()"],
    "b": [
        *("# Play\n\n[Home](a.ipynb)", f"{_IMPORT}\nsw.play('klondike', seed=7)"),
        *(f"## More\n\n{_LONG}", "sw.play('links', seed=8)", f"## The end\n\n[Onward](c.ipynb)\n\n{_LONG}"),
    ],
    "c": ["# Words\n\n[Play](b.ipynb) [Sheet](sheet.html)"],
    "d": ["# Edit", f"{_IMPORT}\nsw.replay(sw.Game(sw.Links(), seed=5), edit=True)"],
}
_CHANCE = [
    f"""{_IMPORT}, random, sys
numbers = [random.randrange(10**12), sw.Game(sw.Links()).seed]
start = "snapshot" if "solitaire_widget.ui.screens.daily" in sys.modules else "afresh"
course = f"{{len(sw.lessons())}} lessons, {{len(sw.examples())}} deals"
course += f", {{len(sw.puzzle_bank('spider'))}} puzzles"
words = " ".join([start, *map(str, numbers), open("sheet.html").read(), course])
sw.lesson(sw.Lesson("Chance", [sw.Step(words, sw.goals.move("9H"), columns=["9H", "TC"])]))"""
]
_WATCH = """window.seen = {started: [], said: [], percents: []};
    new MutationObserver((changes) => {
        for (const {target, attributeName} of changes) {
            if (attributeName === "data-state" && target.matches(".live[data-state=live]")) {
                seen.started.push(target.dataset.cell);
            }
            if (target.matches?.("progress[value]")) seen.percents.push(target.value);
            if (target.id === "site-status") seen.said.push(target.textContent);
        }
    }).observe(document, {subtree: true, childList: true, attributes: true});"""
_WATCH_MODES = """window.modes = new Set();
    new MutationObserver(() => {
        const board = document.querySelector(".live[data-state=live] .sw-board");
        if (board) modes.add(board.dataset.mode);
    }).observe(document, {subtree: true, attributes: true});"""


def build(folder, pyodide=None, **more):
    """A cell that starts with # is text."""
    (folder / "notebooks").mkdir(exist_ok=True)
    (folder / "notebooks" / "sheet.html").write_text("A handout")
    for name, sources in (_NOTEBOOKS | more).items():
        new = nbformat.v4
        cells = [(new.new_markdown_cell if text[0] == "#" else new.new_code_cell)(text) for text in sources]
        for number, cell in enumerate(cells):
            cell.id = f"{name}-{number}"
        nbformat.write(new.new_notebook(cells=cells), folder / "notebooks" / f"{name}.ipynb")
    assert build_site(folder / "site", folder / "notebooks", pyodide) == []
    return folder / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"), PYODIDE)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda folders: stack.enter_context(static_host(folders))


@pytest.fixture
def page(new_context, request):
    """`page.console` has every warning and error."""
    page = new_context(**getattr(request, "param", {})).new_page()
    page.console, page.started = [], []
    page.on("console", lambda line: line.type in ("warning", "error") and page.console.append(line.text))
    page.on("pageerror", lambda error: page.console.append(str(error)))
    page.on("worker", lambda worker: page.started.append(worker.url))
    page.add_init_script(_WATCH)
    yield page
    assert page.context.outside == []


def live(page, count):
    expect(page.locator(".live[data-state=live]")).to_have_count(count)


def follow(page, words):
    page.locator(".prose").get_by_role("link", name=words, exact=True).click()


def top(page, heading):
    return page.get_by_role("heading", name=heading, exact=True).bounding_box()["y"]


def test_one_python_serves_a_whole_visit(site, serve, page):
    host = serve({"/my school/": site})
    page.goto(f"{host.url}/my school/")
    live(page, 1)
    expect(page.locator("#site-status")).to_have_text("Ready to play.")
    seen = page.evaluate("seen")
    assert seen["said"] == [
        "Downloading the game",
        "Getting the game ready",
        "Dealing the cards",
        "Ready to play.",
    ]
    assert seen["percents"] == sorted(seen["percents"]) and seen["percents"][-1] == 100
    assert len(set(seen["percents"])) > 2 and page.evaluate("scrollY") == 0
    expect(page.locator(".sw-board")).not_to_have_class(re.compile("sw-dark"))
    page.locator('.sw-board [data-id="not-played"]').click()
    expect(page.locator(".sw-board")).to_have_attribute("data-mode", "lesson")

    # The nearer board starts first, and neither moves what is being read.
    page.evaluate("seen.started = []")
    page.evaluate(
        """document.addEventListener("page", () => queueMicrotask(() => {
            window.arrived = document.getElementById("The-end").getBoundingClientRect().top;
        }), {once: true})"""
    )
    follow(page, "End")
    live(page, 2)
    assert page.evaluate("seen.started") == ["1", "0"] and page.title().startswith("Play")
    expect(page.get_by_role("heading", name="The end")).to_be_focused()
    assert 0 <= page.evaluate("arrived") + 1 < 100
    assert top(page, "The end") == pytest.approx(page.evaluate("arrived"), abs=2)

    board, game = BoardView(page), sw.Game(sw.Klondike(), seed=7)
    board.play(game, "3D>4C")
    board.press("Hint")
    expect(board.part("note")).to_contain_text("K♥")
    # The page is left in the same instant as a move is made.
    board.pile("stock").focus()
    page.evaluate(
        """() => {
            const link = document.querySelector(".prose a[href='c.html']");
            addEventListener("keyup", () => link.click(), {once: true, capture: true});
        }"""
    )
    before = top(page, "More")
    page.keyboard.press("Enter")
    game.play("draw")
    expect(page.get_by_role("heading", name="Words", exact=True)).to_be_focused()
    assert page.url.endswith("/c.html") and page.evaluate("scrollY") == 0

    page.go_back()
    live(page, 2)
    assert page.url.endswith("/b.html#The-end") and top(page, "More") == pytest.approx(before, abs=2)
    board = BoardView(page)
    assert shows(board, game)
    page.go_forward()
    expect(page.get_by_role("heading", name="Words", exact=True)).to_be_focused()
    page.wait_for_function("navigator.serviceWorker.controller")
    large = [path for path, size in host.sent if size > 100_000]
    assert len(large) == len(set(large)) >= 4, large
    assert len(page.started) == 1 and page.console == []


def test_every_screen_has_an_address_and_back_closes_one_thing_at_a_time(site, serve, page):
    root = serve({"/": site}).url
    page.set_viewport_size({"width": 390, "height": 664})
    board = page.locator(".sw-board").first

    def at(address, mode, entries):
        """`entries` counts those of the tab's history up to this one."""
        expect(page).to_have_url(re.compile(f"^{re.escape(root)}/{address}$"))
        expect(board).to_have_attribute("data-mode", mode)
        page.wait_for_function("(count) => navigation.currentEntry.index + 1 === count", arg=entries)

    def press(name, on=board):
        if name in ("Share", "Review", "Games"):
            press("Menu", on)
        on.get_by_role("button", name=name).first.click()

    # From a bookmark: never the list first, and the way back stays on the site.
    page.add_init_script(_WATCH_MODES)
    page.add_init_script("navigator.standalone = true")
    page.goto(f"{root}/#/lesson/klondike/table")
    assert not page.locator(".live img").is_visible()
    live(page, 1)
    at("#/lesson/klondike/table", "lesson", 1)
    assert page.evaluate("[...modes]") == ["lesson"] and page.title().endswith(" · Lesson · Start")
    expect(board.locator(".sw-bar")).to_be_in_viewport(ratio=0.9)
    expect(board.locator(".sw-text strong")).to_have_text("columns")
    press("Share")
    expect(page.get_by_label("Link to this lesson", exact=True)).to_have_value(page.url)
    at("#/lesson/klondike/table", "lesson", 2)
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    press("Back to Home")
    at("", "home", 1)
    assert page.title() == "Start"

    # A game's page has an address too.
    press("Spider")
    at("#/game/spider", "home", 2)
    expect(board.get_by_role("heading", name="Spider")).to_be_visible()
    page.go_back()
    at("", "home", 1)

    press("Yes, deal me a game")
    at(r"#/play/klondike/\d+", "play", 2)
    first = page.url
    press("New Game")
    expect(page).not_to_have_url(first)
    play = page.url.removeprefix(f"{root}/")
    BoardView(page).pile("stock").focus()
    page.keyboard.press("Enter")
    press("Review")
    at(rf"{play}\+review", "replay", 3)
    page.reload()
    live(page, 1)
    at(rf"{play}\+review", "replay", 3)
    press("Back to my game")
    at(play, "play", 2)
    page.go_forward()
    at(rf"{play}\+review", "replay", 3)
    page.locator(".masthead .back").click()
    at(play, "play", 2)

    press("Menu")
    at(play, "play", 3)
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    at(play, "play", 2)
    press("Settings")
    press("Full screen")
    press("Games")
    at(play, "play", 4)
    for closed, entries in ((".sw-sheet", 3), (".sw-stage", 2)):
        expect(page.locator(closed)).to_be_visible()
        page.go_back()
        expect(page.locator(closed)).to_be_hidden()
        at(play, "play", entries)
    page.go_forward()
    at(play, "play", 2)
    page.locator(".brand").click()
    at("index.html", "home", 3)
    page.go_back()
    at(play, "play", 2)
    expect(board.locator(".sw-subtitle").first).to_contain_text("1 move")
    for route, mode in (("puzzles/links", "lesson"), ("example/klondike/easy-win", "replay")):
        page.evaluate("(route) => { location.hash = '/' + route }", route)
        at(f"#/{route}", mode, 3)
        page.go_back()
    page.go_back()
    at("", "home", 1)

    # Each of a page's boards has its own, and they close in any order.
    follow(page, "Play")
    live(page, 2)
    second = page.locator(".sw-board").nth(1)
    for one, address, entries in ((board, "#/review", 3), (second, "#/2/review", 4)):
        one.locator('.sw-pile[data-id="stock"]').focus()
        page.keyboard.press("Enter")
        press("Review", one)
        at(f"b.html{address}", "replay", entries)
    press("Back to my game")
    at("b.html#/2/review", "play", 3)
    follow(page, "Onward")
    expect(board).to_have_count(0)
    page.go_back()
    live(page, 2)
    expect(second).to_have_attribute("data-mode", "replay")
    page.go_back()
    expect(second).to_have_attribute("data-mode", "play")
    at("b.html", "play", 2)
    assert page.console == []


@pytest.mark.parametrize("page", [{"cores": 2}], indirect=True, ids=["snapshots"])
def test_it_returns_quickly_even_offline_and_a_new_build_keeps_progress_and_spares_other_sites(
    site, serve, page, tmp_path, monkeypatch
):
    cdn = serve({"/full/": PYODIDE})
    cdn.types[".mjs"] = "application/octet-stream"  # As stock nginx does.
    monkeypatch.setattr(runtime, "CDN", f"{cdn.url}/full/")
    host = serve({"/inner/": site, "/": build(tmp_path, e=_CHANCE)})
    for folder in ("/inner/", "/"):
        page.goto(f"{host.url}{folder}c.html")
        page.wait_for_function("navigator.serviceWorker.controller")
    first = page.evaluate("caches.keys()")

    host.down = cdn.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.url}/b")
    live(page, 2)
    game = sw.Game(sw.Klondike(), seed=7)
    BoardView(page).play(game, "3D>4C")
    follow(page, "Home")
    live(page, 1)

    # Each return starts from the snapshot, with its own chance, the author's files and the whole course.
    hosts.wait_for_snapshot(page)
    returns = []
    for _ in range(2):
        page.goto(f"{host.url}/e.html")
        live(page, 1)
        returns.append(re.search(r"snapshot (\d+) (\d+) A handout", BoardView(page).text("text")).groups())
    assert len({*returns[0], *returns[1]}) == 4 and len(page.started) == 4
    course = (
        f"{len(sw.lessons())} lessons, {len(sw.examples())} deals, {len(sw.puzzle_bank('spider'))} puzzles"
    )
    assert course in BoardView(page).text("text")
    page.locator(".brand").click()
    expect(page.locator(".sw-board")).to_have_attribute("data-mode", "home")
    page.evaluate(f"async () => {{ window.kept = await {hosts.STORED_SNAPSHOT}.arrayBuffer(); }}")
    noted = page.evaluate("async () => (await caches.match('assets/python.tries')).json()")
    assert noted["tries"] == 0

    # A page of the old build is not swapped for one of the new.
    build(tmp_path, b=["# Play again", *_NOTEBOOKS["b"][1:]])
    host.down = False
    page.evaluate(
        """async () => {
            const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
            await (await navigator.serviceWorker.ready).update();
            await taken;
        }"""
    )
    old = page.locator("html").get_attribute("data-version")
    # The snapshot goes with its build. One that is cut short is thrown away, and Python starts without.
    page.wait_for_function("navigator.serviceWorker.controller.state === 'activated'")
    assert page.evaluate(f"async () => {hosts.STORED_SNAPSHOT}") is None
    built = re.search('data-version="(.*?)"', (tmp_path / "site" / "index.html").read_text("utf-8"))[1]
    page.evaluate(
        """async ([name, noted]) => {
            const cache = await caches.open(name);
            await cache.put("assets/python.snapshot", new Response(kept.slice(0, -9)));
            await cache.put("assets/python.tries", Response.json(noted));
        }""",
        [f"solitaire-site {host.url}/ {built}", noted],
    )
    follow(page, "Play")
    expect(page.get_by_role("heading", name="Play again")).to_be_visible()
    new = page.locator("html").get_attribute("data-version")
    live(page, 2)
    assert old != new and shows(BoardView(page), game)
    assert len(page.started) == 6 and page.evaluate(f"async () => {hosts.STORED_SNAPSHOT}") is None
    assert sorted(page.evaluate("caches.keys()")) == sorted(name.replace(old, new) for name in first)
    assert len(first) == 3 and page.console == []


def test_the_first_board_does_not_wait_for_the_puzzles_which_then_open_offline(site, serve, page):
    host = serve({"/": site})
    puzzles = host.held["/assets/puzzles.zip"] = threading.Event()
    page.goto(host.url)
    live(page, 1)
    assert sum("/pictures/" in path for path, _ in host.sent) == 1
    puzzles.set()
    page.wait_for_function("navigator.serviceWorker.controller")
    host.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("location.hash = '#/puzzles/links'")
    expect(page.locator(".sw-board")).to_have_attribute("data-mode", "lesson")
    assert len(page.started) == 1 and page.console == []


def test_it_plays_whatever_types_its_host_gives_the_scripts(site, serve, page):
    host = serve({"/": site})
    host.types = {
        ".js": "text/plain",
        ".mjs": "application/octet-stream",
        ".wasm": "application/octet-stream",
    }
    page.goto(f"{host.url}/d.html")
    live(page, 1)
    expect(page.locator(".sw-board textarea").first).to_be_visible()
    page.locator(".brand").click()
    follow(page, "Play")
    live(page, 2)
    BoardView(page).play(sw.Game(sw.Klondike(), seed=7), "3D>4C")
    assert len(page.started) == 1 and all("MIME type" in line for line in page.console)


def test_it_can_be_installed_and_then_strands_nobody(site, serve, page):
    host = serve({"/school/": site})
    page.add_init_script("delete Navigator.prototype.serviceWorker; delete globalThis.WebAssembly")
    page.goto(f"{host.url}/school/c.html")
    back = page.get_by_role("button", name="Back", exact=True)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == [] and manifest["display"] == "standalone"
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == f"{host.url}/school/"
    icons = {f"assets/{icon['src']}": icon["sizes"] for icon in manifest["icons"][1:]}
    assert page.locator("[rel=apple-touch-icon]").get_attribute("href") in icons
    assert ["{}x{}".format(*Image.open(site / name).size) for name in icons] == [*icons.values()]
    follow(page, "Play")
    expect(page.get_by_role("heading", name="Play", exact=True)).to_be_focused()
    expect(back).to_be_hidden()

    # As Safari has it on a home screen, where the site starts with no history.
    page.add_init_script("navigator.standalone = true")
    page.goto(f"{host.url}/school/c.html")
    page.context.new_cdp_session(page).send("Page.resetNavigationHistory")
    page.evaluate("history.replaceState(null, '')")
    page.reload()
    expect(back).to_be_hidden()
    with page.expect_download():
        follow(page, "Sheet")
    host.down = True
    follow(page, "Play")
    expect(page.get_by_text("That page could not be opened")).to_be_focused()
    host.down = False
    follow(page, "Play")
    back.click()
    expect(page.get_by_role("heading", name="Words", exact=True)).to_be_focused()
    expect(back).to_be_hidden()


def test_the_build_knows_which_modules_pyodide_has():
    python = """
import importlib, sys
for name in sorted(sys.stdlib_module_names):
    try:
        name in ("antigravity", "this") or importlib.import_module(name)
        print(name)
    except ImportError:
        pass"""
    script = f"(await (await import('pyodide')).loadPyodide()).runPython({json.dumps(python)})"
    found = subprocess.check_output(
        ["node", "--input-type=module", "-e", script], cwd=ROOT, text=True
    ).split()
    assert found == (ROOT / "solitaire_widget/site/boards/pyodide_modules.txt").read_text("ascii").split()
    assert not {"cgi", "distutils", "readline"} & {*found}


def test_a_download_that_fails_or_is_silent_says_so_and_is_tried_again_or_waited_for(site, serve, page):
    host, status = serve({"/": site}), page.locator("#site-status")
    host.changed["/assets/pyodide/python_stdlib.zip"] = None
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.add_init_script("const wait = setTimeout; setTimeout = (f, ms) => wait(f, Math.min(ms, 3000))")
    page.goto(host.url)
    expect(page.locator(".loading-words")).to_contain_text("could not be downloaded")
    expect(page.locator(".live img")).to_be_visible()
    host.changed.clear()
    page.console.clear()

    # Python's own download is silent, and is begun again.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    python = host.held["/assets/pyodide/pyodide.mjs"] = threading.Event()
    with page.expect_worker() as second:
        page.get_by_role("button", name="Try again").click()
    expect(status).to_contain_text("slow, or has stopped")
    board = host.held["/assets/board.js"] = threading.Event()
    with second.value.expect_event("close"):
        page.get_by_role("button", name="Try again").click()
    python.set()

    # Then the board's is, and is waited for.
    page.wait_for_function("seen.said.includes('Dealing the cards')")
    expect(status).to_contain_text("slow, or has stopped")
    board.set()
    live(page, 1)
    expect(page.locator(".sw-board")).to_be_focused()
    assert len(page.started) == 3 and page.console == []


def test_an_old_browser_is_told_so_and_can_still_read(site, serve, page):
    host = serve({"/": site})
    host.changed["/assets/pyodide/pyodide.asm.wasm"] = b"\0asm, of a version to come"
    page.goto(host.url)
    expect(page.locator("#site-status")).to_contain_text("too old")
    follow(page, "Play")
    expect(page.locator(".loading-words")).to_have_text([re.compile("too old")] * 2)
    assert page.console == []
