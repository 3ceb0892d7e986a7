import solitaire_widget as sw
from tests.browser.follower import Follower
from tests.browser.test_accessibility import AXE

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    box.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""


def test_a_phone_copies_a_deal_in_14_taps_and_follows_it(show):
    game = sw.Game(sw.Klondike(draw=3), seed=664, auto=False)
    board = show(sw.companion("klondike", draw=3), **PHONE)
    player = Follower(show(sw.Board(game.copy())), board, game, touch=True)
    for part in ("table", "text", "picker", "bar"):
        box = board.part(part).bounding_box()
        assert box["y"] >= 0 and box["y"] + box["height"] <= 640
    player.name_all()
    assert player.taps == 14
    for _ in range(2):
        player.follow(player.hint())
        player.name_all()
        assert board.labels() == player.real.labels()


def test_the_keyboard_alone_names_cards_and_follows_a_hint(show):
    board = show(sw.companion("klondike"))
    board.page.evaluate(AXE.read_text() + ";0")
    assert board.root.evaluate("(root) => axe.run(root)")["violations"] == []
    board.keys("Tab")
    board.page.keyboard.type("8s 7h zz 10d\n")
    board.rest()
    box = board.part("picker").locator("input")
    assert box.input_value() == "zz 10d" and "zz" in board.text("note")
    box.evaluate(PASTE, "yy")
    board.rest()
    assert box.input_value() == "yy"
    board.keys("8", "s", "Enter")
    assert box.input_value() == "8s" and "already" in board.text("note")
    board.keys("Escape", "ArrowRight", "Enter", "ArrowRight", "Enter")
    assert box.input_value() == ""
    assert "Column 3: 2 face down, two of hearts" in board.labels()
    board.page.keyboard.type("10d 2c 5s kd\n")
    board.part("text").filter(has_text="column 2 to column 1").wait_for()
    board.keys("Enter")
    assert board.text("text").startswith("Which card is in column 2?")
    assert box.evaluate("(box) => box.matches(':focus')")
