"""Share on a built site, in one visit. tests/site/test_links.py has what needs no browser."""

import nbformat
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.site.build import build_site
from tests.browser.driver import BoardView, shows
from tests.browser.static_host import PYODIDE, static_host
from tests.browser.test_site_look import axe_faults
from tests.site.test_links import DEAL, forged

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_link_is_copied_pasted_and_reloaded(tmp_path, new_context):
    (tmp_path / "notebooks").mkdir()
    cell = nbformat.v4.new_code_cell("import solitaire_widget as sw\nsw.play('klondike', seed=7)")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "notebooks" / "play.ipynb")
    words = nbformat.v4.new_markdown_cell("# No board here")
    nbformat.write(nbformat.v4.new_notebook(cells=[words]), tmp_path / "notebooks" / "index.ipynb")
    assert build_site(tmp_path / "site", tmp_path / "notebooks", PYODIDE) == []
    context = new_context(service_workers="block", permissions=["clipboard-read", "clipboard-write"])
    page, game = context.new_page(), sw.Game(sw.Klondike(), seed=7)
    note, dialog = page.locator(".sw-note"), page.get_by_role("dialog", name="Share")

    def paste(fragment):
        page.evaluate("(fragment) => { location.hash = fragment }", fragment)

    def board():
        expect(page.locator(".live[data-state=live]")).to_have_count(1)
        return BoardView(page)

    with static_host({"/class/": tmp_path / "site"}) as host:
        page.goto(f"{host.url}/class/play.html")
        mine = board()
        mine.play(game, "3D>4C")
        sent = game.copy()
        mine.control("Share").click()
        dialog.get_by_role("button", name="Copy link to this game").click()
        expect(dialog.get_by_role("status")).to_have_text("Copied the link to this game.")
        link = page.evaluate("navigator.clipboard.readText()")
        assert link.startswith(f"{host.url}/class/#share-1g-") and axe_faults(page) == []

        page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
        dialog.get_by_role("button", name="Copy link to this game").click()
        expect(dialog.get_by_role("status")).to_contain_text("would not copy")
        selected = (
            "(({value, selectionStart: a, selectionEnd: b}) => value.slice(a, b))(document.activeElement)"
        )
        assert page.evaluate(selected) == link
        page.keyboard.press("Escape")
        expect(dialog).to_have_count(0)
        mine.play(game, game.legal_moves()[0])

        fragment = link.partition("#")[2]
        mine.control("Share").click()
        expect(dialog).to_be_visible()
        for broken, words in (("share-", "cut short"), ("share-2g-A", "newer"), (fragment[:40], "cut short")):
            paste(broken)
            expect(note).to_contain_text(words)
            expect(dialog).to_have_count(0)
            assert page.url.endswith(broken)
        paste(forged(f'[Game "{MARKUP}"]'))
        expect(note).to_contain_text("<img src=x")
        paste(forged(f'{DEAL}[Title "{MARKUP}"]'))
        expect(mine.part("subtitle")).to_contain_text(MARKUP)
        assert mine.root.locator("img").count() == 0

        paste(fragment + ").")
        expect(note).to_contain_text("A shared game, after 1 move.")
        mine.rest()
        assert shows(mine, sent)
        mine.root.get_by_role("button", name="Back to my game").click()
        expect(page).to_have_url(f"{host.url}/class/play.html")
        mine.rest()
        assert shows(mine, game)

        page.goto(link)
        assert shows(board(), sent) and page.url == link and axe_faults(page) == []

        context.route("**/worker.js*", lambda route: route.abort())
        page.reload()
        expect(page.locator(".loading-words")).to_contain_text("could not be downloaded. Check")
    assert context.outside == []
