"""The puzzle trainer in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.teaching.puzzles.puzzle import details_of


def test_a_puzzle_is_missed_and_then_solved_by_keyboard(run):
    puzzle = next(one for one in sw.puzzle_bank("links") if details_of(one).kind == "choice")
    notebook = run(f"sw.puzzles([one for one in sw.puzzle_bank('links') if one.id == {puzzle.id!r}])")
    board = notebook.board()
    board.pile("1").focus()
    board.gesture(puzzle.game, puzzle.tempting, "keys")
    expect(board.part("note")).to_contain_text(re.compile("has proved|cannot win"))
    board.keys("e")
    board.keys("r")
    board.gesture(puzzle.game, puzzle.answers[0], "keys")
    expect(board.part("note")).to_contain_text("comes back tomorrow")
    board.keys("l")
    expect(board.part("subtitle").first).to_contain_text("Step 1")
    board.keys("Escape")
    expect(board.part("note")).to_contain_text("Right.")
    assert (
        notebook.page.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('/missed')).length")
        == 1
    )
    # The table, the words and the buttons are in a small window together.
    for width, height in [(800, 600), (390, 700)]:
        if width < 500:
            notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
        notebook.page.set_viewport_size({"width": width, "height": height})
        expect(board.root).to_have_class(re.compile("sw-narrow"))
        board.rest()
        expect(notebook.board().root).to_be_in_viewport(ratio=0.999)


@pytest.mark.parametrize(("theme", "how"), [("spider/turn-cards", "keys"), ("klondike/rescue", "drag")])
def test_a_tactic_is_solved(show, theme, how):
    puzzle = next(one for one in sw.puzzle_bank(theme=theme) if one.goal)
    board, game = show(sw.puzzles([puzzle])), puzzle.game
    expect(board.root).to_contain_text("Use only cards that are known")
    board.pile("1").focus()
    for move in puzzle.line:
        board.play(game, move, how)
    expect(board.part("note")).to_contain_text("Goal reached.")
