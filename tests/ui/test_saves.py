"""Each board's own save, and the recent games."""

import asyncio
import json
import sys
import uuid
from itertools import repeat
from types import ModuleType

import pytest

import solitaire_widget as sw
from solitaire_widget.ui.storage import location
from solitaire_widget.ui.storage.games import Saved
from tests.support import ROOT, played, winning_line
from tests.ui.kernel import Kernel
from tests.ui.view import View

SAVE = "save/games.ipynb/klondike/7/"
FIRST, SECOND = "a1b2c3d4", "e5f6a7b8"


@pytest.fixture
def kernel(monkeypatch):
    kernel = Kernel(monkeypatch)
    yield kernel
    kernel.restart()


def seven():
    return sw.play(seed=7)


def record(moves, seed=7):
    return sw.dumps(played(sw.Game(sw.Klondike(), seed=seed), moves))


def details(view):
    found = [row["detail"] for row in view.recent()]
    view.choose("close", None)
    return found


def resume(view, row, button=0):
    view.choose(view.recent()[row]["buttons"][button]["id"], None)


def test_the_version_1_browser_storage_opens_for_ever(kernel):
    kernel.rename("course/play.ipynb")
    stored = json.loads((ROOT / "tests" / "ui" / "browser_storage_version1.json").read_text())
    kernel.stored.update({key.removeprefix("solitaire-widget/"): value for key, value in stored.items()})
    for _ in range(2):
        (view,) = kernel.run(FIRST, seven)
        assert view.game.moves == ["3D>4C", "KH>2"] and "Redo" in view.buttons()
        assert view.frame["menu"]["another"][-1]["on"]
        kernel.restart()
    (view,) = kernel.run(FIRST, seven)
    view.tap("stock")
    assert len([key for key in kernel.stored if key.startswith("count/")]) == 1
    assert View(sw.lesson("klondike/build-down"), kernel.stored).note == "Carrying on from step 2."


def test_the_version_2_browser_storage_opens_for_ever(kernel):
    kernel.stored.update(json.loads((ROOT / "tests" / "ui" / "browser_storage_version2.json").read_text()))
    (view,) = kernel.run(FIRST, seven)
    assert view.game.moves == ["3D>4C"] and "Redo" in view.buttons()
    assert details(view) == ["Deal 7 · move 1 of 2 · on the table now", "Deal 8 · 1 move"]


@pytest.mark.parametrize("cells", [[FIRST, SECOND], [FIRST]], ids=["two cells", "one cell"])
def test_two_boards_in_one_notebook_keep_their_own_games(kernel, cells):
    def run():
        return [view for cell in cells for view in kernel.run(cell, *[seven] * (2 // len(cells)))]

    for view, moves in zip(run(), ["draw", "3D>4C KH>2"], strict=True):
        view.play(moves)
    for _ in range(2):
        assert [view.game.moves for view in run()] == [["draw"], ["3D>4C", "KH>2"]]
        kernel.restart()


def test_a_board_that_was_never_played_does_not_take_its_neighbours_game(kernel):
    kernel.run(FIRST, seven)
    kernel.run(SECOND, seven)[0].play("draw")
    kernel.restart()
    assert [kernel.run(cell, seven)[0].game.moves for cell in (FIRST, SECOND)] == [[], ["draw"]]


def test_a_game_follows_a_renamed_notebook_and_a_retyped_cell(kernel):
    kernel.run(FIRST, seven)[0].play("draw")
    kernel.restart()
    kernel.rename("moved/renamed.ipynb")
    assert kernel.run(FIRST, seven)[0].game.moves == ["draw"]
    kernel.restart()
    assert kernel.run(SECOND, seven)[0].game.moves == ["draw"]


def test_vs_codes_changing_name_for_a_notebook_is_one_notebook(kernel):
    kernel.stored[f"save/games-{uuid.UUID(int=1)}.ipynb/klondike/7/"] = record("draw")
    for number, moves in [(2, ["draw"]), (3, ["draw", "draw"])]:
        kernel.rename(f"games-{uuid.UUID(int=number)}.ipynb")
        (view,) = kernel.run("vscode-notebook-cell:/games.ipynb#W1s", seven)
        assert view.game.moves == moves
        view.play("draw")
        kernel.restart()
    assert len([key for key in kernel.stored if key.startswith("save/")]) == 1


def test_other_calls_and_other_notebooks_have_other_saves(kernel):
    kernel.run("cell-3", seven)[0].play("draw")
    others = [
        sw.play,
        lambda: sw.play(seed=8),
        lambda: sw.play(seed=7, draw=3),
        lambda: sw.play(seed=7, auto=False),
    ]
    views = kernel.run("cell-3", *others)
    kernel.rename("other.ipynb")
    assert [view.game.moves for view in [*views, *kernel.run("cell-3", seven)]] == [[]] * 5


def test_a_save_never_replaces_a_game_that_python_chose_and_is_not_lost_to_it(kernel):
    kernel.stored[SAVE] = record("3D>4C")
    views = kernel.run(
        FIRST, lambda: sw.Board(sw.Game(sw.Klondike(), seed=7)), lambda: sw.play(seed=7, resume=False)
    )
    assert [view.game.moves for view in views] == [[], []] and list(kernel.stored) == [SAVE]

    def moved():
        board = seven()
        board.game.play("draw")
        return board

    (view,) = kernel.run(FIRST, moved)
    assert view.game.moves == ["draw"]
    resume(view, details(view).index("Deal 7 · 1 move"))
    assert view.game.moves == ["3D>4C"]


def test_a_seed_gives_its_own_deal_even_if_the_player_went_on_to_another(kernel):
    kernel.stored[SAVE] = record("draw", seed=8)
    (view,) = kernel.run(FIRST, seven)
    assert view.game.seed == 7
    view.press("Carry on with that one")
    assert (view.game.seed, view.game.moves) == (8, ["draw"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{oops", "could not be read"),
        ('{"version":2', "could not be read"),
        (Saved('[Version "2"]').text, "newer version"),
        ('{"version":3}', "newer version"),
    ],
)
def test_an_unreadable_save_is_set_aside(kernel, text, cause):
    kernel.stored[SAVE + FIRST] = text
    (view,) = kernel.run(FIRST, seven)
    assert cause in view.note
    view.tap("stock")
    assert [kept for key, kept in kernel.stored.items() if key.startswith("aside/")] == [text]
    assert kernel.run(FIRST, seven)[0].game.moves == ["draw"]


def test_undo_never_leaves_a_game_that_has_moves(kernel):
    (view,) = kernel.run(FIRST, seven)
    view.play("draw")
    view.press("New Game")
    game = view.game
    view.play("draw draw")
    view.press("Restart")
    for _ in range(3):
        view.choose("undo", None)
    assert view.game is game and "Undo" not in view.buttons()


def test_the_games_before_a_new_game_and_two_opens_outlast_a_restart(kernel):
    (view,) = kernel.run(FIRST, sw.play)
    view.play("draw")
    seed = view.game.seed
    view.press("New Game")
    view.open(record("draw", 8).encode())
    view.open(record("draw draw", 9).encode())
    kernel.restart()
    (view,) = kernel.run(FIRST, sw.play)
    assert details(view) == [
        "Deal 9 · 2 moves · on the table now",
        "Deal 8 · 1 move",
        f"Deal {seed} · 1 move",
    ]
    resume(view, 2, button=1)
    assert view.frame["mode"] == "replay" and view.game.seed == seed
    view.press("Back to my game")
    assert view.frame["mode"] == "play" and view.game.seed == 9


def games_stored(kernel):
    return {key: text for key, text in kernel.stored.items() if key.startswith(("save/", "recent/"))}


@pytest.mark.parametrize("where", ["board", "home"])
def test_reviewing_an_old_game_changes_no_game_until_it_is_played_on(kernel, where):
    (view,) = kernel.run(FIRST, lambda: sw.play("links"))
    view.open(sw.dumps(sw.Game(sw.Links(), seed=44608)).encode())
    view.play("draw")
    view.press("New Game")
    view.play("draw draw")
    seed, before = view.game.seed, games_stored(kernel)
    if where == "home":
        (view,) = kernel.run(SECOND, sw.home)
        view.choose("recent", None)
        view.choose(view.frame["sheet"]["rows"][1]["buttons"][1]["id"], None)
    else:
        resume(view, 1, button=1)
        assert view.board.game.seed == seed
    assert (view.frame["mode"], view.game.seed) == ("replay", 44608) and games_stored(kernel) == before
    view.press("Last")
    view.play("draw")
    view.press("Play it anyway")  # The way forward begins with another move.
    assert view.frame["mode"] == "replay" and games_stored(kernel).items() > before.items()
    assert kernel.run(FIRST, lambda: sw.play("links"))[0].game.seed == seed
    view.press("Play on from here")
    assert (view.frame["mode"], view.board.game.seed, view.game.moves) == ("play", 44608, ["draw"] * 2)
    view.press("Restart")
    view.play(winning_line(view.game))
    assert any("/helped/" in key for key in kernel.stored)


def test_reviewing_another_try_at_the_game_on_the_table_leaves_it_where_it_is(kernel):
    (view,) = kernel.run(FIRST, lambda: sw.play("links", seed=44608))
    view.play("draw " * 6)
    view.press("Restart")
    view.play([next(move for move in view.game.legal_moves() if move != "draw")])
    before = games_stored(kernel)
    resume(view, 1, button=1)
    view.press("Last")
    assert len(view.game.moves) == 6 and games_stored(kernel) == before


def test_an_old_games_review_can_be_left_while_it_is_worked_out(kernel, monkeypatch):
    async def use():
        view.press("New Game")
        game = view.game
        resume(view, 0, button=1)
        view.tap("stock")
        assert (view.game.seed, view.game.moves, view.frame["progress"]) == (7, ["draw"], 0)
        view.press("Back to my game")
        assert view.game is game and view.frame["progress"] is None

    monkeypatch.setattr("solitaire_widget.coach.review.annotate.reviewing", lambda *_: repeat(0.5))
    (view,) = kernel.run(FIRST, seven)
    view.play("draw")
    asyncio.run(use())


@pytest.mark.parametrize("cell", [FIRST, "c1"])
def test_in_jupyterlite_a_copy_of_a_notebook_has_saves_of_its_own(kernel, monkeypatch, cell):
    def run(path):
        kernel.restart()
        monkeypatch.setattr(View, "path", path)
        with location.running_cell(cell):
            return kernel.run(cell, seven)[0]

    monkeypatch.setitem(sys.modules, "pyodide_kernel", ModuleType("pyodide_kernel"))
    # As it was saved when no notebook had a name.
    kernel.stored[f"save/jupyterlite/{cell}/klondike/7/{cell}"] = Saved(record("draw"), taken_up=True).text
    run("games.ipynb")
    run("games-Copy1.ipynb").play("draw")
    run("games.ipynb").play("3D>4C")
    assert run("games-Copy1.ipynb").game.moves == ["draw", "draw"]
    assert run("games.ipynb").game.moves == ["draw", "3D>4C"]


def test_a_line_that_a_restart_and_a_new_move_put_aside_is_listed(kernel):
    (view,) = kernel.run(FIRST, lambda: sw.play("links", seed=44608))
    line = winning_line(view.game)
    view.play(line)
    view.press("Restart")
    view.play([next(move for move in view.game.legal_moves() if move != line[0])])
    assert details(view) == [
        "Deal 44608 · 1 move · on the table now",
        f"Deal 44608 · {len(line)} moves · won",
    ]
    resume(view, 1)
    assert view.board.status == "won"


def test_two_boards_that_carry_on_one_game_lose_neither_line(kernel):
    first, second = kernel.run(FIRST, seven, seven)
    first.play("draw")
    resume(second, 0)
    for view, moves in [(first, "3D>4C"), (second, "draw draw")]:
        view.play(moves)
        view.press("New Game")
    assert sorted(details(first)) == ["Deal 7 · 2 moves", "Deal 7 · 3 moves"]


def test_the_last_twenty_are_kept_and_so_is_each_boards_own(kernel):
    kernel.run(SECOND, lambda: sw.play(seed=99))[0].play("draw")
    (view,) = kernel.run(FIRST, seven)
    for seed in range(25):
        view.open(record("draw", seed).encode())
    assert [detail.split()[1] for detail in details(view)] == [*map(str, range(24, 4, -1)), "99"]
    assert len([key for key in kernel.stored if key.startswith("recent/")]) == 20


def test_assigning_a_game_keeps_what_was_not_yet_stored(kernel):
    (view,) = kernel.run(FIRST, seven)
    view.game.play("draw")
    view.board.game = sw.Game(sw.Links(), seed=1)
    view.follow()
    assert details(view) == ["Deal 7 · 1 move"]


@pytest.mark.parametrize("where", ["home", "another cell"])
def test_a_cell_opens_its_game_as_it_was_left_on_the_board_that_carried_it_on(kernel, where):
    kernel.run(FIRST, seven)[0].play("draw")
    if where == "home":
        (other,) = kernel.run(SECOND, sw.home)
        other.choose(other.frame["overview"]["parts"][0]["items"][0]["id"], None)
    else:
        (other,) = kernel.run(SECOND, lambda: sw.play(seed=8))
        resume(other, 0)
    other.play("draw 3D>4C")
    other.press("Undo")
    for moves in (["draw"] * 2, ["draw"] * 3):
        kernel.restart()
        (view,) = kernel.run(FIRST, seven)
        assert view.game.moves == moves and len(view.game.node.path()[2].children) == len(moves) - 1
        view.play("draw")


def test_a_cell_keeps_its_own_line_if_it_went_another_way_or_the_likeness_is_chance(kernel):
    first, second = kernel.run(FIRST, seven, seven)
    first.play("draw")
    second.play("draw draw")
    kernel.restart()
    first, second = kernel.run(FIRST, seven, seven)
    assert first.game.moves == ["draw"]
    (other,) = kernel.run(SECOND, lambda: sw.play(seed=8))
    resume(other, 0)
    second.play("3D>4C")
    other.play("draw")
    kernel.restart()
    assert kernel.run(FIRST, seven, seven)[1].game.moves == ["draw", "draw", "3D>4C"]


def test_a_stored_game_that_was_taken_up_still_goes_before_its_cells_save(kernel):
    kernel.stored.update(json.loads((ROOT / "tests/ui/taken_up_version2.json").read_bytes()))
    assert kernel.run(FIRST, seven)[0].game.moves == ["draw", "draw"]
