"""FreeCell's boards and solutions, as Freecell Solver and players write them."""

import json
import subprocess
from itertools import zip_longest

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

import solitaire_widget as sw
from solitaire_widget.records.files import opened
from tests.records.support import DATA
from tests.support import played, program

FIRST = sw.Game(sw.FreeCell(), seed=1)
BOARD = sw.dumps(FIRST, "pysol")
# It takes A♦, A♣, 2♣ and A♠ to their foundations.
OPENING = "5a 5b 5c 5d b2 8b a8 7a b7 58 a5 85 6b 6a"
MIDWAY = played(sw.Game(sw.FreeCell(), seed=1), OPENING)


def by_rows(columns, gap="  ", joiner=" "):
    rows = zip_longest(*columns, fillvalue=gap)
    return "\n".join(joiner.join(map(str, row)).rstrip() for row in rows)


def by_columns(columns, before=""):
    return "\n".join(before + " ".join(map(str, column)) for column in columns)


def fc_solve(board, *options):
    command = [program("fc-solve"), *options, "-"]
    return subprocess.run(command, input=board, capture_output=True, text=True).stdout


@pytest.mark.parametrize("number", [1, 617, 11982, 32000, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**33 - 1])
def test_a_seed_is_the_microsoft_deal_number(number):
    theirs = Game("freecell", number, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(print_ts=True))
    assert sw.dumps(sw.Game(sw.FreeCell(), seed=number), "pysol") == theirs


def test_a_board_says_which_game_it_is():
    path = DATA / "freecell-board.txt"
    game = sw.load(path)
    assert game.rules == sw.FreeCell() and sw.dumps(game, "pysol").split() == path.read_text().split()
    assert opened(path.read_bytes(), sw.Pyramid()).deal == game.deal
    assert sw.load(path, sw.FreeCell(cells=2)).position.cells == (None, None)
    with pytest.raises(sw.RecordError, match="does not fit"):
        sw.load(path, sw.Pyramid())


@pytest.mark.parametrize(
    "text",
    [
        by_rows(FIRST.deal.tableau),
        by_rows(FIRST.deal.tableau, "", ",").replace("T", "10").lower(),
        by_columns(FIRST.deal.tableau, ": "),
        f"Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{BOARD}",
        f"Freecells: - - - -\n{by_rows(FIRST.deal.tableau)}",
        f"My board\n```\n{BOARD}```",
        sw.dumps(FIRST, "solvitaire"),
        "FreeCell #1",
        "Free Cell game 1\n",
    ],
)
def test_a_fresh_board_in_any_form(text):
    game = sw.loads(text)
    assert (game.rules, game.deal) == (FIRST.rules, FIRST.deal)


def test_a_number_alone_is_a_seed_and_pysolfcs_must_say_so():
    assert sw.loads("40000", sw.FreeCell()).seed == 40000
    theirs = Game("freecell", 40000, RandomBase.DEALS_PYSOLFC).calc_layout_string(CardRenderer(print_ts=True))
    assert sw.dumps(sw.loads("PySolFC 40000", sw.FreeCell()), "pysol") == theirs


LABELS = "Foundations: H-0 C-2 D-A S-A\nFreecells: - 3D 4H JS\n"
COLUMNS = MIDWAY.position.columns


@pytest.mark.parametrize(
    "text",
    [
        sw.dumps(MIDWAY, "fc-solve"),
        LABELS + by_columns(COLUMNS),
        LABELS + by_rows(COLUMNS),
        LABELS + by_rows(COLUMNS, "--"),
        LABELS.lower() + by_rows(COLUMNS, "", "\t"),
        by_rows(COLUMNS) + "\n\nCells: -- 3♦ 4♥ J♠    Home: 2♣ A♦ A♠",
        "Help!\n> " + (LABELS + by_columns(COLUMNS, ": ")).replace("\n", "\r\n> "),
    ],
)
def test_a_game_in_progress_in_any_form(text):
    assert sw.loads(text).position == MIDWAY.position


def test_empty_columns_keep_their_places_in_every_form():
    columns = ["", "KS QH", "", "KH QS", "", "", "", ""]
    deal = sw.Deal(columns, cleared="AC-KC AD-KD AH-JH AS-TS", piles={"in_cells": "-- JS"})
    game = sw.Game(sw.FreeCell(), deal=deal, auto=False)
    written = sw.dumps(game, "fc-solve")
    rows = written.split("\n:")[0] + "\n" + by_rows(deal.tableau, "--")
    assert json.loads(sw.dumps(game, "solvitaire"))["cells"] == ["", "JS", "", ""]
    for text in (written, rows, sw.dumps(game, "solvitaire"), sw.dumps(game)):
        again = sw.loads(text).deal
        assert (again.tableau, again.piles, {*again.cleared}) == (deal.tableau, deal.piles, {*deal.cleared})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LABELS.replace("C-2", "C-A") + by_columns(COLUMNS), "2♣ is missing"),
        (LABELS.replace("C-2", "X-2") + by_columns(COLUMNS), "Line 1, column 18: 'X-2' is not a card"),
        (LABELS + by_columns(COLUMNS).replace("KD", "KE"), "Line 3, column 4: 'KE' is not a card"),
        (LABELS.replace("- ", "- - ") + by_columns(COLUMNS), "needs 5 cells"),
        (2 * (LABELS + by_columns(COLUMNS) + "\n"), "several"),
        ("Foundations: C-K D-K H-J S-J\nKS QH\nKH QS", "rows or columns"),
        (f"{BOARD}\n5a 5b 5x 5d", "Line 10, column 7: '5x' is not a move"),
        (f"{BOARD}\n5a 5b 12", "Line 10, column 7: Move 3, 12: 6♠ can't go on 9♣"),
        (f"{BOARD}\n5a 5a", "Move 2, 5a: That cell holds 6♣"),
        (f"{BOARD}\n5a 5e", "There is no cell e"),
        (f"{BOARD}\n5a 5b\n{BOARD}", "several"),
        ("#1\n5a 5b 5c\n5d b2 and here I gave up", "Line 3, column 7: 'and' is not a move"),
        ("5a 5b 5c", "need a deal above them"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(sw.RecordError, match=cause):
        sw.loads(text)


@pytest.mark.parametrize(
    "text",
    [
        f"{BOARD}\n{OPENING}",
        f"{by_rows(FIRST.deal.tableau)}\nSolution: {OPENING.upper()}.",
        f"#1 by a friend\n{OPENING}",
        "1\n" + OPENING.replace(" ", "\n"),
        "Game 1: " + ", ".join(f"{number}. {move}" for number, move in enumerate(OPENING.split(), 1)),
        f'[Game "freecell"] [Seed "1"] {OPENING}',
    ],
)
def test_a_players_solution_leaves_out_the_automatic_moves(text):
    game = sw.loads(text)
    assert game.auto and (game.moves, game.position) == (MIDWAY.moves, MIDWAY.position)


def test_a_solution_may_take_the_cells_in_any_order():
    game = sw.loads("#1\n5d 5c 5b 5a c2")
    assert game.moves[-1] == "8H>9C" and sw.loads(sw.dumps(game)).moves == game.moves


def test_a_record_reads_a_card_and_its_target_with_a_space_between():
    game = sw.loads("[Game freecell] [Seed 1] 6C cell 8H 9C 3D cell")
    assert game.moves == ["6C>cell", "8H>9C", "3D>cell"]


@pytest.mark.parametrize("options", ["-m -sn", "-m -snx -l lg", "-p -t -sam -snx -l lg"])
@pytest.mark.parametrize("seed", [1, 24, 617])
def test_freecell_solver_reads_our_board_and_its_solution_wins(seed, options):
    board = sw.dumps(sw.Game(sw.FreeCell(), seed=seed), "pysol")
    solution = fc_solve(board, *options.split())
    assert sw.loads(solution if "-sam" in options else board + solution).status == "won"


def test_freecell_solver_reads_a_game_in_progress_as_it_is():
    game = sw.loads(BOARD + fc_solve(BOARD, "-m", "-snx"))
    game.goto(next(node for node in game.root.line() if () in node.position.columns))
    board = sw.dumps(game, "fc-solve")
    solved = sw.loads(board + fc_solve(board, "-m", "-snx"))
    assert solved.status == "won" and solved.deal.tableau == game.position.columns


def test_freecell_solver_agrees_on_fewer_cells():
    board = sw.dumps(sw.Game(sw.FreeCell(cells=2), seed=5), "fc-solve")
    solution = fc_solve(board, "-m", "-snx", "--freecells-num", "2")
    assert sw.loads(board + solution, sw.FreeCell(cells=2)).status == "won"
