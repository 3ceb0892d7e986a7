"""Lessons and replays in a browser."""

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.driver import shows

HOSTILE = "<img src=x onerror=alert(1)>"
RECORD = f"""[Game "klondike"] [Seed "7"] [Title "{HOSTILE}"]
{{**Bold**, *slanted*, 9♥ and 10♣. {HOSTILE} 2 * 3 * 4}} [Ask] [Reply draw "Look first."]
3D>4C! [Arrows "KH>2"] KH>2 (draw {{Slow.}}) draw draw draw
"""


def test_a_lesson_by_pointer_and_its_progress_is_kept(run):
    notebook = run("sw.lesson('klondike/build-down')")
    board = notebook.board()
    solutions = ["9H>TC", "9H>TD", "JS>QD", "8S>9D", "8S>9D", "4C>5D 5H>F"]
    for index, (step, moves) in enumerate(
        zip(sw.load_lesson("klondike/build-down").steps, solutions, strict=True)
    ):
        if index == 3:
            notebook.restart()
            notebook.run_all()
            board = notebook.board()
            assert board.text("note") == "Carrying on from step 4."
        elif index:
            board.press("Next")
        game = step.game
        for move in moves.split():
            board.gesture(game, move)
            board.rest()
            if not game.why_not(move):
                game.play(move)
    assert "That completes the lesson" in board.text("note") and board.text("steps") == "✓" * 6


def test_a_guided_game_outlasts_a_restart_and_back(run):
    notebook = run("sw.lesson('klondike/first-win')")
    board, game = notebook.board(), sw.load_lesson("klondike/first-win").steps[0].game
    for move in ("9H>TS", "TS>JH", "8S>9H", "QS>KH", "draw"):
        board.play(game, move)
    notebook.restart()
    notebook.run_all()
    board = notebook.board()
    expect(board.part("note")).to_have_text("Carrying on with your game, at step 5.")
    board.rest()
    assert shows(board, game) and board.text("steps") == "✓✓✓✓56789"
    board.press("Back")
    board.press("Back to my game")
    assert shows(board, game)
    board.press("Back")
    other = game.copy()
    other.undo()
    board.play(other, "4S>5D")
    board.press("My other game")
    assert shows(board, game)
    board.press("Undo")
    assert game.undo() and shows(board, game)


def test_a_lesson_by_keyboard(run):
    board = run("sw.lesson('klondike/table')").board()
    heard = board.root.get_by_role("log").locator("p")
    expect(heard).to_have_count(0)
    board.pile("stock").focus()
    board.keys("ArrowRight", "ArrowLeft")
    expect(heard).to_have_text([board.text("text")])
    board.keys("h", "h", "h")
    expect(board.root.get_by_role("log")).to_contain_text("Tap the columns")
    for keys in (["3"], ["d"], ["ArrowRight", "Enter"], ["ArrowRight", " "]):
        board.keys(*keys)
        expect(heard.last).to_contain_text("Button: Next step")
        board.keys("n")
    board.keys("Enter")
    expect(board.root.get_by_role("log")).to_contain_text("for another suit")
    board.keys("ArrowRight", "ArrowRight", "Enter")
    assert "That completes the lesson" in board.text("note")


def test_a_replay(show):
    board, game = show(sw.replay(sw.loads(RECORD))), sw.Game(sw.Klondike(), seed=7)
    text = board.part("text")
    assert board.text("title") == HOSTILE and f"{HOSTILE} 2 * 3 * 4" in board.text("text")
    assert board.root.locator("img").count() == 0
    assert [text.locator(tag).first.text_content() for tag in ("strong", "em")] == ["Bold", "slanted"]
    expect(text.locator(".sw-red")).to_have_accessible_name("nine of hearts")

    board.gesture(game, "draw")
    expect(board.part("note")).to_contain_text("Look first.")
    board.play(game, "3D>4C")
    expect(board.root.get_by_role("log")).to_contain_text("An arrow points from king of hearts to column 2")
    board.keys("ArrowDown")
    assert board.text("text") == "Slow."
    board.keys("ArrowUp", "ArrowRight", "ArrowRight")
    assert board.text("subtitle") == "Move 5: draw"
    board.press("move 1, three of diamonds to four of clubs!")
    assert shows(board, game)
    board.root.get_by_role("slider").fill("0")
    board.switch_on("Show hidden cards")
    board.rest()
    assert board.text("subtitle") == "Start" and "face down" not in " ".join(board.labels())
    board.press("Autoplay")
    expect(board.part("subtitle")).to_have_text("Move 5: draw")
