"""The settings sheet, what each setting does, and boards on a phone."""

import json

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.course.index import stored_puzzles
from solitaire_widget.games import MENU
from tests.browser.bare import BarePage
from tests.browser.driver import shows
from tests.browser.test_accessibility import AXE
from tests.browser.test_spider import thirty_cards
from tests.support import ROOT

PREFIX = "solitaire-widget/"
SWITCHES = ["Large-print cards", "Larger text", "One tap makes an obvious move", "Stock on the right"]
NO_FULLSCREEN_API = "delete Element.prototype.requestFullscreen"
# The piles, the bar's buttons and the start of the words that are not what is painted where they lie.
OUT_OF_VIEW = """(root) => {
    root.scrollIntoView({block: "nearest"});
    const parts = root.querySelectorAll(".sw-pile, .sw-bar > *, .sw-round, .sw-text");
    return [...parts].filter((part) => {
        if (part.hidden) return false;
        const { left, top, width, bottom } = part.getBoundingClientRect();
        const whole = part.closest(".sw-table") ?? part;
        const end = part.matches(".sw-text") ? Math.min(bottom, top + 40) : bottom;
        const painted = [top + 2, end - 2].map((y) => document.elementFromPoint(left + width / 2, y));
        return !painted.every((found) => whole.contains(found));
    }).map((part) => part.ariaLabel ?? part.textContent);
}"""
# Whether any paint leaves cards still on their way.
WATCH_MOTION = """(root) => {
    window.moved = false;
    const look = () => { moved ||= root.dataset.state === "moving"; };
    new MutationObserver(look).observe(root, {attributes: true});
}"""


@pytest.fixture
def bare(new_context):
    pages = []

    def make(*on, context=None, **options):
        pages.append(BarePage(context or new_context(**options)))
        store(pages[-1], {f"comfort/1/{name}": "on" for name in on})
        return pages[-1]

    yield make
    for page in pages:
        page.close()
        assert page.errors == []


def store(bare, stored):
    bare.page.evaluate(
        "(all) => { Object.assign(localStorage, all); }", {PREFIX + k: stored[k] for k in stored}
    )


def table(bare, rules, seed=7):
    """A board's view, and its game."""
    board = sw.Board(sw.Game(rules, seed=seed))
    return bare.show(board), board.game


def full_screen(view):
    view.press("Settings")
    view.press("Full screen")
    view.rest()


def stock_is_on_the_right(view):
    """In a game with no stock, its first pile stands for it."""
    stock, felt = view.part("pile").first.bounding_box(), view.part("table").bounding_box()
    return stock["x"] > felt["x"] + felt["width"] / 2


def test_a_choice_reaches_every_board_and_tab_and_is_remembered(bare):
    page = bare()
    tab = bare(context=page.page.context)
    home, (other, _), (far, _) = page.show(sw.home()), table(page, sw.Klondike()), table(tab, sw.Links())
    title, pixels = other.part("title").bounding_box(), other.pixels()
    home.root.get_by_role("button", name="Settings").focus()
    home.keys("Enter", "Tab", "Tab", "Space")
    assert other.pixels() != pixels, "Large print"
    home.keys(*["Tab", "Space"] * 3, "Tab", "s")
    page.page.evaluate(AXE.read_text() + ";0")
    found = home.root.evaluate("(root) => axe.run(root, {rules: {'target-size': {enabled: true}}})")
    assert found["passes"] and found["violations"] == []
    home.keys("Escape")
    expect(home.root.get_by_role("button", name="Settings")).to_be_focused()
    assert other.part("title").bounding_box()["height"] > 1.2 * title["height"]
    tab.page.wait_for_function(f"localStorage['{PREFIX}comfort/1/speed']")
    far.rest()
    assert stock_is_on_the_right(other) and stock_is_on_the_right(far)

    released = json.loads((ROOT / "tests" / "ui" / "comfort_version1.json").read_bytes())
    stored = page.page.evaluate("({...localStorage})")
    assert all(stored[PREFIX + key] == text or key.endswith("/when") for key, text in released.items())
    later = bare()
    store(later, released)
    view, _ = table(later, sw.Klondike())
    view.press("Settings")
    for name in SWITCHES:
        expect(view.root.get_by_role("switch", name=name)).to_be_checked()
    expect(view.root.get_by_role("combobox", name="Animation")).to_have_value("slow")


def test_a_choice_holds_where_storage_is_blocked(bare):
    page = bare()
    page.page.evaluate("Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }}) && 0")
    (first, _), (second, _) = table(page, sw.Klondike()), table(page, sw.Links())
    assert not stock_is_on_the_right(second)
    first.press("Settings")
    first.root.get_by_role("switch", name="Stock on the right").check()
    assert stock_is_on_the_right(first) and stock_is_on_the_right(second)


def test_with_the_stock_on_the_right_every_game_plays_and_its_tableau_stays(bare):
    plain, mirrored = bare(), bare("right", "print")
    for offer in MENU:
        lefts = []
        for page in (plain, mirrored):
            page.clear()
            board = sw.play(offer.name, seed=7, resume=False)
            view = page.show(board)
            order = "(piles) => piles.sort((a, b) => a.offsetLeft - b.offsetLeft).map((p) => p.dataset.id)"
            lefts.append([id for id in view.part("pile").evaluate_all(order) if id[0] == "R" or id.isdigit()])
            assert stock_is_on_the_right(view) == (page is mirrored)
        assert lefts[0] == lefts[1] != []
        game = board.game.copy()
        for _ in range(2):
            if moves := game.legal_moves():
                view.play(game, moves[0])
        assert game.moves and board.game.moves == game.moves and shows(view, game)


def test_arrows_rings_and_keys_follow_the_stock(bare):
    page = bare("right")
    game = sw.Game(sw.Klondike(draw=3), seed=7)
    game.play("draw")
    step = sw.Step("Look.", sw.goals.point("stock"), position=game, highlights="waste")
    view = page.show(sw.lesson(sw.Lesson("Sides", [step])))
    gold = """(canvas) => {
        const {data, width} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const xs = new Set();
        for (let i = 0; i < data.length; i += 4)
            if (data[i] === 255 && data[i + 1] === 201 && data[i + 2] === 51) xs.add((i / 4) % width);
        return [Math.min(...xs), Math.max(...xs)].map((x) => x + canvas.getBoundingClientRect().left);
    }"""
    waste = view.pile("waste").bounding_box()
    ring = view.root.locator("canvas").evaluate(gold)
    assert ring == pytest.approx([waste["x"], waste["x"] + waste["width"]], abs=6)
    assert waste["x"] + waste["width"] < view.pile("stock").bounding_box()["x"]
    view.pile("stock").focus()
    view.keys("ArrowLeft")
    expect(view.pile("waste")).to_be_focused()


def test_one_tap_makes_one_obvious_move(bare):
    page = bare("tap")
    mouse = page.page.mouse
    seen = set()
    for seed in range(40):
        start = sw.Game(sw.Klondike(), seed=seed, auto=False)
        for card in (column[-1] for column in start.position.columns):
            moves = [move for move in start.legal_moves() if move.card == card]
            up = [move for move in moves if move.kind == "up"]
            if (case := (len(moves), bool(up))) in seen:
                continue
            seen.add(case)
            page.clear()
            board = sw.Board(start.copy())
            view = page.show(board)
            expected = up or (moves if len(moves) == 1 else [])
            (mouse.dblclick if expected else mouse.click)(*view.point(start, str(card)))
            view.rest()
            assert list(board.game.moves) == expected
            assert ("Picked up" in view.root.locator("[aria-live]").text_content()) == (not expected)
    assert seen >= {(0, False), (1, False), (2, False), (1, True), (2, True)}


def test_one_tap_leaves_pairs_and_pointing_alone(bare):
    page = bare("tap")
    for rules in (sw.Links(), sw.Pyramid(), sw.Thirteens()):
        page.clear()
        view, game = table(page, rules)
        move = next(move for move in game.legal_moves() if move.other)
        points = [view.point(game, str(card)) for card in (move.card, move.other)]
        for point, moves in zip(points, ([], [move]), strict=True):
            page.page.mouse.click(*point)
            view.rest()
            assert list(game.moves) == moves
    page.clear()
    game = sw.Game(sw.Klondike(), seed=7)
    step = sw.Step("Tap 3♦.", sw.goals.point("3D"), position=game, success="That is it.")
    board = sw.lesson(sw.Lesson("Pointing", [step]))
    view = page.show(board)
    page.page.mouse.click(*view.point(game, "3D"))
    expect(view.part("note")).to_contain_text("That is it.")
    assert board.game.position == game.position


@pytest.mark.parametrize(
    ("system", "speed", "moves"),
    [("reduce", "automatic", False), ("reduce", "slow", True), ("no-preference", "off", False)],
)
def test_reduced_motion_wins_until_a_speed_is_chosen(bare, system, speed, moves):
    page = bare(reduced_motion=system)
    store(page, {"comfort/1/speed": speed})
    view, game = table(page, sw.Klondike())
    view.root.evaluate(WATCH_MOTION)
    view.play(game.copy(), "draw")
    assert len(game.moves) == 1 and page.page.evaluate("moved") == moves


def phone_boards():
    for offer in MENU:
        board = sw.play(offer.name, seed=7, resume=False)
        yield board
        game = board.game.copy()
        game.play(game.legal_moves()[0])
        yield sw.replay(game)
        yield sw.lesson(next(name for name in sw.lessons() if name.startswith(f"{offer.name}/")))
        if offer.name != "king-tut" and any(entry.game == offer.name for entry in stored_puzzles()):
            yield sw.puzzles(offer.name)


def test_table_words_and_buttons_are_in_view_together_on_a_phone(bare):
    page = bare(viewport={"width": 360, "height": 640})
    page.page.evaluate(NO_FULLSCREEN_API)
    for board in phone_boards():
        page.clear()
        view = page.show(board)
        for sizes in ([(360, 640), (640, 360)], [(640, 360), (360, 640)]):
            for width, height in sizes:
                page.page.set_viewport_size({"width": width, "height": height})
                view.rest()
                view.rest()
                assert view.root.evaluate(OUT_OF_VIEW) == [], (view.text("title"), width)
            if width == 640:
                full_screen(view)
    # In the page, the board grows for a column this long.
    page.clear()
    full_screen(view := page.show(sw.Board(thirty_cards())))
    assert view.root.evaluate(OUT_OF_VIEW) == []


@pytest.mark.parametrize("on", [(), ("text", "tap")])
def test_how_to_play_can_be_closed_on_a_phone_and_knows_of_one_tap(bare, on):
    page = bare(*on, viewport={"width": 640, "height": 360})
    view, _ = table(page, sw.Klondike())
    view.press("Controls and keys")
    assert ("Double-click" in view.text("help")) == ("tap" not in on)
    for top in (0, 1000):
        view.part("help").evaluate("(help, top) => { help.scrollTop = top; }", top)
        expect(view.root.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)


def test_a_finger_leaves_no_mark_that_looks_like_advice(bare):
    page = bare(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    view = page.show(sw.home())
    other = view.root.locator(".sw-game").first
    other.hover()
    expect(other).to_have_css("box-shadow", "none")
    view.root.get_by_role("button", name="No, teach me").tap()
    cursor = view.root.locator(".sw-pile:focus .sw-cursor")
    expect(cursor).to_have_css("outline-style", "none")
    view.keys("ArrowRight")
    expect(cursor).to_have_css("outline-style", "dashed")


def test_the_bar_of_a_game_takes_one_line_on_a_phone(bare):
    view = bare(viewport={"width": 376, "height": 640}).show(sw.play(seed=7, resume=False))
    assert view.root.bounding_box()["width"] == 360
    tops = view.root.locator(".sw-bar > *").evaluate_all("(all) => all.map((one) => one.offsetTop)")
    assert len(tops) == 5 and len(set(tops)) == 1


def test_full_screen_in_jupyter_with_and_without_the_api(run):
    notebook = run("board = sw.play(seed=7)\nboard", *["print('\\n' * 40)"] * 3)
    page, view, game = notebook.page, notebook.board(), sw.Game(sw.Klondike(), seed=7)
    before = view.root.bounding_box()
    for api, leave in [(True, "button"), (True, "browser"), (False, "key")]:
        if not api:
            page.evaluate(NO_FULLSCREEN_API)
        full_screen(view)
        page.wait_for_function("(api) => Boolean(document.fullscreenElement) === api", arg=api)
        view.rest()
        assert view.root.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
        assert view.root.evaluate(OUT_OF_VIEW) == []
        view.play(game, "draw")
        if leave == "button":
            view.press("Leave full screen")
        elif leave == "browser":
            page.evaluate("document.exitFullscreen()")
        else:
            # The first puts the card back.
            view.keys("w", "Escape")
            expect(view.root.get_by_role("button", name="Leave full screen")).to_be_visible()
            view.keys("Escape")
        expect(view.root.get_by_role("button", name="Settings")).to_be_focused()
        page.wait_for_function("!document.fullscreenElement && !document.querySelector('.sw-stage')")
        view.rest()
        assert view.root.bounding_box() == pytest.approx(before, abs=1) and shows(view, game)
    view.press("Settings")
    view.keys("d", "x", "Escape")
    expect(view.root.get_by_role("dialog")).to_have_count(0)
    assert notebook.value("board.game.moves") == game.moves and len(notebook.sources()) == 4
