"""Carrying progress to another browser, offering its file, and the daily tidying."""

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.bare import BarePage
from tests.browser.driver import shows

CELLS = ("sw.home()", "sw.play('links', seed=1)")
TALL = {"viewport": {"width": 1366, "height": 1700}}
PILED_UP = """if (!localStorage["solitaire-widget/user/ana/setting/tally"]) {
    localStorage["solitaire-widget/user/ana/setting/tally"] = "on";
    for (let deal = 0; deal < 1200; deal++) {
        const events = ["played", "won", "helped"].slice(0, 1 + (deal % 3));
        const name = (deal * 987654321).toString(16).padStart(12, "0");
        for (const event of events) localStorage[`solitaire-widget/count/links/${event}/${name}`] = "1";
    }
}"""
COUNT = "Won 800 of 1201 (67%), 400 with the solver's help"


def open_file(board, path):
    with board.page.expect_file_chooser() as chooser:
        board.press("Open progress")
    chooser.value.set_files(path)


def test_piled_up_progress_is_tidied_and_goes_to_another_browser(run, new_context, tmp_path):
    context = new_context(**TALL)
    context.add_init_script(PILED_UP)
    first = run(*CELLS, context=context)
    first.page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('/won/'))")
    first.board(1).play(sw.Game(sw.Links(), seed=1), "draw")
    expect(first.board(1).part("counter")).to_have_text(COUNT)
    with first.page.expect_download() as download:
        first.board().press("Download progress")
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    assert path.name == "solitaire-progress.json" and "ana" not in path.read_text().split("/")

    second = run(*CELLS, **TALL)
    home, table = second.board(), second.board(1)
    open_file(home, path)
    expect(home.root).to_contain_text("Added 1,201 results for the counter and 1 saved game.")
    # The same deal again, so that it is stored both loose and packed.
    table.play(sw.Game(sw.Links(), seed=1), "draw")
    open_file(home, path)
    expect(home.root).to_contain_text("nothing new")
    expect(table.part("counter")).to_have_text(COUNT)
    table.press("Reset counter")
    table.press("Yes, reset it")
    expect(table.part("counter")).to_have_text("Won 0 of 0")


ASKING = """window.asked = 0;
navigator.storage.persisted = async () => false;
navigator.storage.persist = async () => { asked++; return Boolean(window.grants); };"""
LESSONS = "for (let n = 0; n < 10; n++) localStorage[`solitaire-widget/lesson/id/mine/id-${n}`] = '1'"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"


def offer_on(board):
    return board.root.get_by_role("group", name="Keep your progress")


def bare_page(new_context, **options):
    context = new_context(**options)
    context.add_init_script(ASKING)
    return BarePage(context)


def test_storage_is_asked_to_persist_and_the_file_is_offered_once_a_month_where_it_may_not(new_context):
    bare = bare_page(new_context, **TALL)
    page = bare.page

    def home():
        bare.clear()
        return bare.show(sw.home())

    assert not offer_on(home()).is_visible() and page.evaluate("asked") == 0
    bare.show(sw.play("links", seed=1)).play(sw.Game(sw.Links(), seed=1), "draw")
    assert page.evaluate("asked") > 0 and not offer_on(home()).is_visible()

    page.evaluate(f"{LESSONS}; window.grants = true")
    assert not offer_on(home()).is_visible()
    page.evaluate("window.grants = false")
    board = home()
    expect(offer_on(board)).to_contain_text("may erase your progress")
    board.press("Not now")
    expect(board.root).to_be_focused()
    assert not offer_on(board).is_visible() and not offer_on(home()).is_visible()

    page.evaluate("localStorage['solitaire-widget/backup-offered'] = Date.now() - 31 * 24 * 3600 * 1000")
    bare.clear()
    step = sw.Step("Move it.", sw.goals.move("9H>10C"), columns=["9H", "10C"])
    board = bare.show(sw.lesson(sw.Lesson("One step", [step])))
    assert not offer_on(board).is_visible()
    board.play(step.game, "9H>TC")
    with page.expect_download() as download:
        board.press("Download progress")
    assert "lesson/id/mine/id-9" in download.value.path().read_text()
    expect(board.root.get_by_role("button", name="Start the lesson again")).to_be_visible()
    assert not offer_on(board).is_visible() and not offer_on(home()).is_visible()
    bare.close()
    assert bare.errors == []


def test_a_browser_that_would_prompt_is_asked_only_with_the_download(new_context):
    bare = bare_page(new_context, user_agent=FIREFOX, **TALL)
    bare.page.evaluate(LESSONS)
    bare.show(sw.play("links", seed=1)).play(sw.Game(sw.Links(), seed=1), "draw")
    home = bare.show(sw.home())
    assert offer_on(home).is_visible() and bare.page.evaluate("asked") == 0
    with bare.page.expect_download():
        home.press("Download progress")
    assert not offer_on(home).is_visible() and bare.page.evaluate("asked") == 1
    bare.close()


def test_homework_and_a_draft_go_to_another_browser(new_context):
    week = sw.Assignment("Week 1", [sw.Game(sw.Links(), seed=1)])
    first, second = BarePage(new_context(**TALL)), BarePage(new_context(**TALL))
    homework = first.show(sw.play(week))
    homework.root.locator('[data-id="continue"]').click()
    homework.rest()
    homework.play(game := sw.Game(sw.Links(), seed=1), "draw")
    first.clear()
    editing = sw.replay(game, edit=True)
    comment = first.show(editing).root.get_by_label("Comment")
    editing.close()
    comment.fill("Python never heard this.")
    first.clear()
    with first.page.expect_download() as download:
        first.show(sw.home()).press("Download progress")

    home = second.show(sw.home())
    for words in ("1 draft and 1 piece of homework", "nothing new"):
        open_file(home, download.value.path())
        expect(home.root).to_contain_text(words)
    second.clear()
    expect(second.show(sw.replay(game, edit=True)).root.get_by_label("Comment")).to_have_value(
        "Python never heard this."
    )
    second.clear()
    homework = second.show(sw.play(week))
    homework.root.locator('[data-id="continue"]').click()
    homework.rest()
    assert shows(homework, game)
    for bare in (first, second):
        bare.close()
        assert bare.errors == []
