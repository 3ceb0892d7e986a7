"""The counter and the ticks say only what happened, and a review takes no game's place."""

from datetime import date, timedelta

from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.course.examples import example_named
from solitaire_widget.course.index import stored_puzzles
from solitaire_widget.ui.storage.practice import MISSED, PuzzleTry
from tests.browser.driver import shows
from tests.browser.hosts import PATIENT_SOLVER
from tests.support import winning_line

SEED = 44608


def press_in_sheet(board, name, which=0):
    # A sheet ignores clicks at first.
    board.part("sheet").evaluate("(sheet) => Promise.all(sheet.getAnimations().map((one) => one.finished))")
    board.part("sheet").get_by_role("button", name=name).nth(which).click()
    board.rest()


def test_the_counter_through_a_reset_and_help_from_another_board_and_a_review_of_an_old_game(run):
    cells = [f"{name} = sw.play('links', seed={SEED})\n{name}" for name in ("board", "other")]
    notebook = run(*cells, viewport={"width": 1366, "height": 1700})
    notebook.python(PATIENT_SOLVER)
    board, other, game = notebook.board(0), notebook.board(1), sw.Game(sw.Links(), seed=SEED)
    line = winning_line(game)[:-1]

    def win():
        notebook.python(f"board.game.restart()\nfor move in {line}: board.game.play(move)")
        expect(board.part("subtitle").first).to_contain_text(f" {len(line)} moves")
        board.rest()
        board.press("Finish")

    def reset():
        other.press("Reset counter")
        other.page.wait_for_timeout(500)  # Any sooner, and it would be the second half of a double click.
        other.press("Yes, reset it")
        expect(board.part("counter")).to_have_text("Won 0 of 0")

    for _ in range(2):
        win()
        assert board.text("counter") == "Won 1 of 1 (100%)"
        reset()
    other.press("Can I still win?")
    expect(other.part("note")).to_contain_text("Yes.")
    win()
    assert board.text("counter") == "Won 1 of 1 (100%), 1 with the solver's help"
    reset()

    notebook.run_all()
    board = notebook.board(0)
    board.press("Choose a deal")
    board.root.get_by_role("textbox", name="Deal number").fill(str(SEED))
    board.keys("Enter")
    assert "0 moves" in board.part("subtitle").first.text_content()
    win()
    assert board.text("counter") == "Won 1 of 1 (100%), 1 with the solver's help"

    board.press("New Game")
    expect(board.part("note")).to_contain_text("A new game")
    notebook.python("board.game.play('draw')")
    mine = sw.loads(notebook.value("sw.dumps(board.game)"))
    board.press("Recent games")
    press_in_sheet(board, "Review", 1)
    expect(board.root).to_have_attribute("data-mode", "replay")
    notebook.run_all()
    board = notebook.board(0)
    board.press("Carry on with that one")
    assert shows(board, mine)


def test_last_ticks_no_annotated_deal_and_one_to_try_again_opens_that_one(run):
    notebook = run("board = sw.home()\nboard")
    board = notebook.board()
    board.root.locator('[data-id="game/klondike"]').click()
    board.root.locator('[data-id="more"]').click()
    deal = board.root.get_by_role("button", name=example_named("klondike/easy-win").tags["Title"])
    deal.click()
    board.press("Last")
    assert "You have skipped" in board.text("note")
    board.press("First")
    board.root.get_by_role("slider", name="Move").press("End")
    expect(board.part("note")).to_contain_text("You have skipped")
    board.keys("Escape")
    assert deal.get_attribute("aria-label").endswith("begun")

    board.root.get_by_role("button", name="Mixed puzzles").click()
    board.press("Help")
    board.keys("Escape")
    entry = [one for one in stored_puzzles() if one.game == "klondike"][-1]
    miss = PuzzleTry(entry.id, date.today() - timedelta(2), MISSED, 1, entry.theme, entry.level, True)
    notebook.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"solitaire-widget/{miss.key}", miss.text]
    )
    notebook.run_all()
    board = notebook.board()
    board.root.get_by_role("button", name="1 puzzle to try again").click()
    board.rest()
    assert shows(board, next(one.game for one in sw.puzzle_bank("klondike") if one.id == entry.id))
