"""The cards and the words share a small window, and no setting takes room from the cards."""

import pytest

import solitaire_widget as sw
from solitaire_widget.games import MENU
from tests.browser.bare import BarePage
from tests.browser.test_layout import IN_VIEW
from tests.spiders import thirty_cards

WINDOWS = [(390, 664), (640, 360), (620, 600), (820, 1180), (1366, 768)]
SETTLE = "async () => { for (let i = 0; i < 6; i++) await new Promise(requestAnimationFrame); }"
CHOOSE = """(on) => {
    const names = ["print", "text", "tap", "right"];
    const all = names.map((name) => [`comfort/1/${name}`, on.includes(name) && "on"]);
    dispatchEvent(new CustomEvent("solitaire-comfort", {detail: Object.fromEntries(all)}));
}"""
# For each board, a card's width, and how far its lowest pile ends above the foot of the felt.
CARDS = """() => [...document.querySelectorAll(".sw-felt")].map((felt) => {
    const piles = [...felt.querySelectorAll(".sw-pile")].map((pile) => pile.getBoundingClientRect());
    const lowest = Math.max(...piles.map(({bottom}) => bottom));
    return [Math.min(...piles.map(({width}) => width)), felt.getBoundingClientRect().bottom - lowest];
})"""
LONG_RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H"


@pytest.fixture
def phone(new_context):
    bare = BarePage(new_context(viewport={"width": 360, "height": 640}, has_touch=True))
    yield bare
    bare.close()
    assert bare.errors == []


def choose(bare, *on):
    bare.page.evaluate(CHOOSE, on)
    bare.page.evaluate(SETTLE)


def long_step(text="Look.", **more):
    return sw.Step(text, sw.goals.look(), columns=["?"] * 6 + [f"? ? ? {LONG_RUN}"], **more)


def test_no_comfort_setting_shrinks_a_card_or_hides_one(phone):
    boards = [sw.play(offer.name, seed=7, resume=False) for offer in MENU]
    boards += [sw.Board(thirty_cards()), sw.Board(long_step().game), sw.lesson("spider/build-down")]
    for board in [*boards, sw.replay("klondike/easy-win")]:
        phone.show(board)
    for width, height in WINDOWS:
        phone.page.set_viewport_size({"width": width, "height": height})
        choose(phone)
        plain = phone.page.evaluate(CARDS)
        choose(phone, "print", "text", "tap", "right")
        for index, (before, after) in enumerate(zip(plain, phone.page.evaluate(CARDS), strict=True)):
            assert after[0] >= before[0] - 0.05 and min(before[1], after[1]) > 0, (width, height, index)


def test_long_words_take_the_bare_felt_and_the_cards_keep_their_size(phone):
    title = "Your first win at a game with a long name"
    steps = [long_step(), long_step("Some words to read. " * 13), long_step("Many more words. " * 60)]
    view = phone.show(sw.lesson(sw.Lesson(title, steps)))
    choose(phone)
    board, column = view.root.bounding_box(), view.pile("7").bounding_box()
    view.press("Next step")
    choose(phone)
    assert view.part("text").evaluate(IN_VIEW) and view.root.bounding_box() == board
    closed = view.pile("7").bounding_box()
    assert closed["width"] == column["width"] and closed["height"] <= column["height"]

    view.press("Next step")
    choose(phone, "text")
    for top in (0, 9999):
        view.part("panel").evaluate("(panel, top) => { panel.scrollTop = top; }", top)
        view.rest()
        assert view.part("more").count() == (top == 0)
        assert view.part("title").evaluate("(title) => title.scrollHeight <= title.clientHeight + 1")
        for part in (view.part("title"), view.root.get_by_role("button", name="Done", exact=True)):
            assert part.evaluate(IN_VIEW)


def test_words_follow_the_finger_and_the_setting(phone):
    view = phone.show(sw.lesson("klondike/foundations"))
    view.press("Step 2")
    assert "double tap" in view.text("text")
    choose(phone, "tap")
    view.rest()
    assert "One tap" in view.text("text")


def test_large_print_leaves_no_slivers_of_a_covered_card(phone):
    view = phone.show(sw.play("pyramid", seed=7, resume=False))
    choose(phone, "print")
    # The gap between the two cards that lie on the apex, from their tops to those of the next row.
    shades = view.root.evaluate(
        """(root) => {
            const canvas = root.querySelector("canvas");
            const [left, below] = ["R2P1", "R3P1"].map((id) => root.querySelector(`[data-id=${id}]`));
            const x = left.offsetLeft + left.offsetWidth * 1.07;
            const gap = [x, left.offsetTop + 4, 1, below.offsetTop - left.offsetTop - 12];
            return [...canvas.getContext("2d").getImageData(...gap).data].filter((_, at) => at % 4 === 1);
        }"""
    )
    assert len(shades) > 10 and min(shades) > 120


def test_a_sheet_covers_the_title_and_has_close_in_its_corner(phone):
    view = phone.show(sw.play(seed=7, resume=False))
    view.press("Games")
    covered = view.part("panel").evaluate(
        """(panel) => {
            panel.inert = false;
            panel.parentNode.querySelector(".sw-sheet").getAnimations().forEach((one) => one.finish());
            const {x, y, width, height} = panel.firstChild.getBoundingClientRect();
            return !!document.elementFromPoint(x + width / 2, y + height / 2).closest(".sw-sheet");
        }"""
    )
    close, sheet = (one.bounding_box() for one in (view.control("Close"), view.part("sheet")))
    assert covered and sheet["x"] + sheet["width"] - close["x"] - close["width"] < 20


def test_on_its_side_a_lesson_and_a_replay_have_one_line_of_buttons(phone):
    phone.page.set_viewport_size({"width": 640, "height": 360})
    for board in (sw.lesson("klondike/cards"), sw.replay("klondike/easy-win")):
        phone.show(board)
    for settings in ([], ["text"]):
        choose(phone, *settings)
        heights = phone.page.locator(".sw-bar").evaluate_all("(bars) => bars.map((bar) => bar.offsetHeight)")
        assert len(heights) == 2 and max(heights) < 60
