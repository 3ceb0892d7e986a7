import io

import pytest
from PIL import Image

import solitaire_widget as sw
from tests.support import ROOT, played

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


@pytest.fixture(scope="module")
def boards():
    reviewed = sw.review(played(sw.Game(sw.Links(), seed=44608), ["draw"] * 19))
    return [
        "sw.play('links', seed=44608)",
        "sw.lesson('klondike/build-down')",
        f"sw.replay(sw.loads({sw.dumps(reviewed)!r}))",
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(run, boards, scheme):
    notebook = run(*boards, color_scheme=scheme, viewport={"width": 1366, "height": 2600})
    notebook.page.evaluate(AXE.read_text() + ";0")

    def check(board):
        found = board.root.evaluate("(root) => axe.run(root, {rules: {'target-size': {enabled: true}}})")
        assert found["passes"]
        assert [
            (v["id"], [n["failureSummary"] + n["html"] for n in v["nodes"]]) for v in found["violations"]
        ] == []

    play, lesson, replay = (notebook.board(index) for index in range(3))
    for board in (play, lesson, replay):
        assert ("sw-dark" in board.root.get_attribute("class")) == (scheme == "dark")
        check(board)
    play.switch_on("Show the count")
    play.press("Hint")
    play.root.get_by_role("button", name="Compare moves").wait_for()
    check(play)
    play.gesture(played(sw.Game(sw.Links(), seed=44608), ""), "7H+9S")
    play.rest()
    check(play)
    play.press("Controls and keys")
    check(play)
    lesson.play(sw.lesson("klondike/build-down").game, "9H>TC")
    check(lesson)
    for label in ("Learn from your mistakes", "Show the answer"):
        replay.press(label)
        check(replay)


def test_red_and_black_differ_in_greyscale(show):
    """Beside the tone of the ink, a red card has a line round its edge."""
    board = show(sw.play(seed=7), device_scale_factor=2)
    for column, cards in enumerate(sw.Game(sw.Klondike(), seed=7).position.columns, 1):
        card = Image.open(io.BytesIO(board.pile(column).locator(".sw-cursor").screenshot())).convert("L")
        edge = [card.getpixel((x, card.height // 2)) for x in range(card.width // 40, card.width // 20)]
        assert (min(edge) < 150) if cards[-1].red else (min(edge) > 230)
