"""What the browser keeps."""

import json

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.driver import shows
from tests.support import played, winning_line

SEVEN = "board = sw.play(seed=7)\nboard"


def seven():
    return sw.Game(sw.Klondike(), seed=7)


def storage(notebook):
    found = notebook.page.evaluate("({...localStorage})")
    return {key: value for key, value in found.items() if key.startswith("solitaire-widget/")}


def test_a_game_resumes_on_a_new_page_with_a_new_kernel(run, server):
    first = run("board = sw.play()\nboard")
    board, game = first.board(), sw.loads(first.value("sw.dumps(board.game)"))
    for move in winning_line(game)[:3]:
        board.play(game, move)
    first.page.close()
    server.stop_kernels()
    board = run(name=first.name, context=first.page.context).board()
    assert shows(board, game) and "Picked up your last game" in board.text("note")
    board.press("Undo")
    assert game.undo() and shows(board, game) and board.text("counter") == "Won 0 of 1 (0%)"
    assert "0 moves" in run("sw.play()", context=first.page.context).board().text("subtitle")


def test_killing_the_kernel_loses_no_acknowledged_move(run):
    notebook = run(SEVEN)
    board, game = notebook.board(), seven()
    for move in ("3D>4C", "KH>2", "draw"):
        board.play(game, move)
    notebook.start("import os, signal; os.kill(os.getpid(), signal.SIGKILL)")
    notebook.page.locator(".jp-Dialog .jp-mod-accept").click()
    notebook.wait()
    board.gesture(game, "draw")
    expect(board.root.get_by_role("alert")).to_contain_text("Run All Cells")
    notebook.run_all()
    assert shows(notebook.board(), game) and notebook.value("board.game.moves") == game.moves


def test_two_boards_and_two_tabs_share_one_counter(run):
    tall = {"viewport": {"width": 1366, "height": 1700}}
    first = run("board = sw.play('links', seed=44608)\nboard", "sw.play('links', seed=1)", **tall)
    second = run("sw.play('links', seed=44608)", context=first.page.context)
    game = sw.Game(sw.Links(), seed=44608)
    second.board().play(game.copy(), "draw")
    first.board(1).play(sw.Game(sw.Links(), seed=1), "draw")
    board, (*line, last) = first.board(0), winning_line(game)
    first.python(f"for move in {line}: board.game.play(move)")
    expect(board.part("subtitle")).to_contain_text(f"{len(line)} moves")
    for _ in range(2):
        board.play(played(game.copy(), line), last)
        board.press("Undo")
    views = [board, first.board(1), second.board()]
    for view in views:
        expect(view.part("counter")).to_have_text("Won 1 of 2 (50%)")
    board.control("Reset counter").dblclick()
    assert board.text("counter") == "Won 1 of 2 (50%)"
    board.press("Yes, reset it")
    for view in views:
        expect(view.part("counter")).to_have_text("Won 0 of 0")


def test_two_boards_keep_their_games_through_a_rename_and_list_the_one_before(run, server):
    first = run("sw.play(seed=7)", "sw.play(seed=7)", viewport={"width": 1366, "height": 1700})
    games = [seven(), seven()]
    first.board(0).play(games[0], "3D>4C")
    first.board(1).play(games[1], "draw")
    first.command("docmanager:save")
    first.page.close()
    server.stop_kernels()
    (server.folder / first.name).rename(server.folder / f"new-{first.name}")
    notebook = run(name=f"new-{first.name}", context=first.page.context)
    assert shows(notebook.board(0), games[0]) and shows(notebook.board(1), games[1])
    board = notebook.board(0)
    board.press("New Game")
    expect(board.part("note")).to_contain_text("A new game")
    board.press("Recent games")
    expect(board.root.get_by_role("listitem")).to_have_count(2)
    board.keys("d", "n", "Escape")
    assert "0 moves" in board.part("subtitle").first.text_content()
    board.press("Recent games")
    board.root.get_by_role("button", name="Resume").first.dblclick()
    board.rest()
    assert shows(board, games[0]) and board.root.locator(":focus").count() == 1


def test_hub_users_in_one_browser_keep_their_own_games(run):
    notebook = run(SEVEN)
    notebook.board().play(seven(), "draw")
    for user, move, moves in [
        ("a", "3D>4C", ["draw"]),
        ("b", "draw", ["draw"]),
        ("a", "draw", ["draw", "3D>4C"]),
    ]:
        notebook.python(f"import os; os.environ['JUPYTERHUB_USER'] = {user!r}")
        notebook.run_all()
        board = notebook.board()
        # What was stored before there were users is each one's starting point.
        assert notebook.value("board.game.moves") == moves
        board.play(played(seven(), moves), move)


def test_a_corrupt_save_is_set_aside(run):
    notebook = run(SEVEN)
    notebook.board().play(seven(), "draw")
    (key,) = [key for key in storage(notebook) if "/save/" in key]
    notebook.page.evaluate("(key) => localStorage.setItem(key, '{broken')", key)
    notebook.run_all()
    board = notebook.board()
    assert "set aside" in board.text("note")
    board.play(seven(), "3D>4C")
    kept = storage(notebook)
    assert sw.loads(json.loads(kept[key])["record"]).moves == ["3D>4C"]
    assert [text for name, text in kept.items() if "/aside/" in name] == ["{broken"]


FILL = """for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
}"""
BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); }
}); 0"""


@pytest.mark.parametrize(
    ("fault", "notice"), [(FILL, "is full"), (BLOCK, "blocks storage")], ids=["full", "blocked"]
)
def test_play_goes_on_without_storage(run, fault, notice):
    notebook = run(SEVEN)
    notebook.page.evaluate(fault)
    notebook.run_all()
    board, game = notebook.board(), seven()
    for move in ("3D>4C", "KH>2"):
        board.play(game, move)
    assert shows(board, game)
    expect(board.root.get_by_role("alert")).to_contain_text(notice)


# A notice may have gone again before a slow machine looks for it.
KEEP_NOTICES = """(alert) => {
    window.notices = "";
    const keep = () => { notices += alert.innerText; };
    new MutationObserver(keep).observe(alert, {childList: true, subtree: true});
}"""


def test_copy_download_and_open(run, tmp_path):
    notebook = run(SEVEN, permissions=["clipboard-read", "clipboard-write"])
    board, game, page = notebook.board(), seven(), notebook.page
    board.play(game, "3D>4C")
    board.root.get_by_role("alert").evaluate(KEEP_NOTICES)
    board.press("Copy")
    page.wait_for_function("notices.includes('Copied')")
    with page.expect_download() as download:
        board.press("Download")
    assert download.value.suggested_filename == "klondike-draw-one-deal-7.sol"
    assert (
        download.value.path().read_text() == page.evaluate("navigator.clipboard.readText()") == sw.dumps(game)
    )
    other = played(sw.Game(sw.Links(), seed=1), "draw")
    (tmp_path / "other.sol").write_text(sw.dumps(other), "utf-16")
    with page.expect_file_chooser() as chooser:
        board.press("Open")
    chooser.value.set_files(tmp_path / "other.sol")
    expect(board.part("title")).to_have_text("Links")
    assert shows(board, other)
