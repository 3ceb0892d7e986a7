"""The site's pages on a laptop and a phone, light and dark."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.course_site import build_course
from tests.browser.driver import BoardView
from tests.browser.static_host import static_host
from tests.browser.test_accessibility import AXE

PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with static_host({"/": build_course(tmp_path_factory.mktemp("look"), ["00-start-here"])}) as host:
        yield host.url + "/"


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text() + ";0")
    found = page.evaluate("axe.run(document)")
    assert found["passes"]
    return [(v["id"], [n["failureSummary"] + n["html"] for n in v["nodes"]]) for v in found["violations"]]


def box(page, selector):
    return page.locator(selector).first.evaluate("(one) => one.getBoundingClientRect().toJSON()")


def test_the_front_page_gives_its_first_screen_to_the_board(address, new_context):
    page = new_context(service_workers="block").new_page()
    held = []
    page.route("**/board.js*", lambda route: held.append(route))
    with page.expect_request("**/board.js*"):
        page.goto(address)
    expect(page.locator(".loading")).to_be_in_viewport(ratio=1)
    waiting = box(page, ".live")
    expect(page.locator(".live > img")).to_have_css("opacity", "0.3")
    assert axe_faults(page) == []
    page.set_viewport_size(PHONE)
    expect(page.locator(".loading")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1366, "height": 768})
    held[0].continue_()

    expect(page.locator(".live")).to_have_attribute("data-state", "live")
    board = BoardView(page)
    page.evaluate("scrollTo(0, 0)")
    expect(board.root).to_be_in_viewport(ratio=1)
    assert box(page, ".live")["height"] == pytest.approx(waiting["height"], abs=2)
    expect(board.root).not_to_have_class(re.compile("sw-dark"))
    assert axe_faults(page) == []

    page.emulate_media(color_scheme="dark")
    expect(board.root).to_have_class(re.compile("sw-dark"))
    page.set_viewport_size(PHONE)
    expect(board.root).to_have_class(re.compile("sw-narrow"))
    page.evaluate("scrollTo(0, 0)")
    for part in (board.root, board.part("game").last, board.root.get_by_role("button", name="Settings")):
        expect(part).to_be_in_viewport(ratio=1)
    assert [box(page, ".sw-board")[side] for side in ("left", "right")] == [0, 360]
    assert axe_faults(page) == []

    # A phone that is turned keeps its game in the window, though the page's heading changes places.
    board.root.get_by_role("button", name="No, teach me").click()
    expect(board.root).to_have_attribute("data-mode", "lesson")
    for size, shape in [({"width": 640, "height": 360}, "sw-short"), (PHONE, "sw-narrow")]:
        page.set_viewport_size(size)
        expect(board.root).to_have_class(re.compile(shape))
        expect(board.root).to_be_in_viewport(ratio=0.99)
    board.press("Back to Home")

    # Larger text reaches the page's own words at once, and a page that is loaded afresh.
    board.press("Settings")
    board.root.get_by_role("switch", name="Larger text").check()
    for _ in range(2):
        expect(page.locator(".prose p:not(.lead)").first).to_have_css("font-size", "20px")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.goto(address + "05-klondike-strategy.html")


def test_next_leads_through_every_page_and_each_fits_a_phone(address, new_context):
    # With no script, so that Python does not start. That also leaves wide tables at their widest.
    page = new_context(viewport=PHONE, java_script_enabled=False).new_page()
    page.goto(address)
    menu = page.locator(".menu a").evaluate_all("(links) => links.map((link) => link.href)")
    assert len(menu) == 25 and not any("write" in link for link in menu)
    for link, following in zip(menu, [*menu[1:], None], strict=True):
        page.goto(link)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, link
        assert page.evaluate("document.querySelector('.pager [rel=next]')?.href") == following
        words = page.inner_text("main")
        jargon = "code|run all|notebooks?" + ("" if "FreeCell" in words else "|cells?")
        assert not re.search(rf"\b({jargon})\b|next:", words, re.I), link
        assert page.locator('meta[name="description"]').get_attribute("content")


def test_the_menu_works_by_keyboard_and_charts_follow_the_theme(address, new_context):
    page = new_context(viewport=PHONE, service_workers="block", color_scheme="dark").new_page()
    page.goto(address + "12-thirteens.html")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_be_focused()

    opener, groups = page.locator(".menu summary"), page.locator(".groups")
    opener.press("Enter")
    expect(groups.locator("[aria-current]")).to_have_attribute("href", "12-thirteens.html")
    assert axe_faults(page) == []
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(groups).to_be_hidden()
    expect(opener).to_be_focused()

    opener.press("Enter")
    page.get_by_role("list", name="Links").get_by_role("link", name="Strategy").press("Enter")
    expect(page).to_have_title("Links strategy · Solitaire")
    expect(groups).to_be_hidden()
    expect(groups.locator("[aria-current]")).to_have_attribute("href", "07-links-strategy.html")
    page.get_by_text("The exact figures").first.click()
    colours = "(one) => getComputedStyle(one).color"
    assert page.locator(".prose td").first.evaluate(colours) == page.locator("h1").evaluate(colours)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert axe_faults(page) == []
