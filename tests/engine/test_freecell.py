"""The rules of FreeCell."""

import random
from contextlib import closing

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK, parse_cards, shuffled
from solitaire_widget.core.engine import referee_of
from solitaire_widget.games.freecell.position import most_moved
from solitaire_widget.table.base import table_of
from tests.support import played
from tests.ui.view import View

RUN = "QH JS TH 9S 8H 7S 6H 5S 4H 3S"


def freecell(*columns, cells="", cleared="", size=4, auto=False):
    """The cards that are not named lie deep in the last column."""
    named = parse_cards(" ".join([*columns, cells.replace("--", ""), cleared]))
    rest = " ".join(str(card) for card in DECK if card not in named)
    tableau = [*columns[:-1], f"{rest} {columns[-1]}"]
    deal = sw.Deal(tableau, cleared=cleared, hidden=[0] * 8, piles={"in_cells": cells})
    return sw.Game(sw.FreeCell(size), deal=deal, auto=auto)


def test_the_numbers_that_players_know():
    def first_row(seed):
        return " ".join(str(column[0]) for column in sw.Game(sw.FreeCell(), seed=seed).deal.tableau)

    assert first_row(1) == "JD 2D 9H JC 5D 7H 7C 5H" and first_row(11982).startswith("AH AS 4H AC")
    assert all(1 <= sw.Game(sw.FreeCell()).seed <= 32_000 for _ in range(20))
    for seed in (0, 2**33):
        assert sum(sw.Game(sw.FreeCell(), seed=seed).deal.tableau, ()) == tuple(shuffled(seed, DECK))


@pytest.mark.parametrize("cells", [-1, 7, 2.0, True, "4"])
def test_cells_are_from_none_to_six(cells):
    with pytest.raises(ValueError, match="from 0 to 6"):
        sw.FreeCell(cells)


@pytest.mark.parametrize(("free", "empty", "most"), [(0, 0, 1), (3, 0, 4), (0, 2, 4), (1, 1, 4), (2, 1, 6)])
@pytest.mark.parametrize("to_empty", [False, True])
def test_a_run_moves_just_when_single_moves_could_carry_it(free, empty, most, to_empty):
    def by_single_moves(game, goal):
        """Only the run's cards move, and only through cells, empty columns and each other."""
        referee, queue, met = referee_of(game.rules), [game.position], set()
        for now in queue:
            if now.columns[1][-len(goal) :] == goal:
                return True
            singles = {column[-1] for column in now.columns if column} | set(now.cells)
            for move in referee.legal_moves(now):
                if move.card in goal and move.card in singles and move.kind != "up":
                    after = referee.apply(now, move)
                    if (key := (after.columns[1], frozenset(after.columns))) not in met:
                        met.add(key)
                        queue.append(after)
        return False

    for length in (most, most + 1):
        run = RUN.split()[:length]
        others = [*[""] * empty, *["AC", "AD", "AH", "AS", "2C"][empty:]]
        game = freecell(" ".join(["2S", *run]), "" if to_empty else "KS", *others, "2D", size=free)
        assert most_moved(game.position, to_empty) == most
        allowed = game.why_not("QH>2") is None
        assert allowed == (length == most) == by_single_moves(game, parse_cards(run))


TABLE = "2S 9S 8H 7C 6D 5C", "TH", "", "4S 7D", "KC", "9C", "6C", "QD"


@pytest.mark.parametrize(
    ("move", "code", "words"),
    [
        ("9S>TH", "run-too-long", "5 cards, but only 4 can move at once: (1 free cell + 1) × 2 for 1 empty"),
        ("8H>3", "run-too-long", "1 free cell + 1 = 2. The column that they go to does not count."),
        ("4S>3", "not-a-run", "7♦ does not fit on 4♠"),
        ("6D>cell", "one-card-a-cell", "5♣ covers it"),
        ("JS>cell", "in-cell", "in a cell already"),
        ("ad", "in-cell", "in a cell already"),
        ("TH>JS", "onto-cell", "only one card"),
        ("2a", "cell-full", "holds J♠"),
        ("AS>3", "no-take-back", "no card comes back"),
        ("2S>F", "covered", "5♣ covers it"),
        ("6C>F", "foundation-order", "starts with A♣"),
        ("KC>QD", "king-on-card", "empty column"),
        ("5C>6C", "same-colour", "red 6"),
        ("32", "empty-column", "Column 3 is empty"),
        ("d2", "empty-cell", "Cell d is empty"),
        ("2e", "notation", "no cell e"),
        ("23v2", "notation", "only 1 card"),
        ("9S>9", "notation", "1 to 8"),
        ("draw", "notation", "9H>cell"),
    ],
)
def test_each_refusal_names_its_rule(move, code, words):
    refusal = freecell(*TABLE, cells="JS KH KS", cleared="AS").why_not(move)
    assert refusal.code == code and words in refusal.sentence


def test_with_every_cell_full_or_none_at_all():
    assert "none is free" in str(freecell(*TABLE, cells="JS", size=1).why_not("TH>cell"))
    assert "this game has none" in str(freecell(*TABLE, size=0).why_not("TH>cell"))


@pytest.mark.parametrize(
    ("text", "move"),
    [("13", "6D>3"), ("13v1", "5C>3"), ("16", "8H>9C"), ("a8", "JS>QD"), ("2d", "TH>cell"), ("ah", "JS>F")],
)
def test_the_standard_notation(text, move):
    assert referee_of(sw.FreeCell()).parse(freecell(*TABLE, cells="JS KH KS").position, text) == move


@pytest.mark.parametrize(
    ("cleared", "card", "goes"),
    [("AH", "2H", True), ("AH-2H AC-2C AS", "3H", False), ("AH-2H AC-2C AS-2S", "3H", True)],
)
@pytest.mark.parametrize("in_cell", [False, True])
def test_a_card_goes_by_itself_once_none_could_go_on_it(cleared, card, goes, in_cell):
    first, cells = ("9D", card) if in_cell else (card, "")
    game = freecell(first, "KC", "KD", "KH", "KS", "QC", "QD", "QH", cells=cells, cleared=cleared, auto=True)
    assert (game.position.foundations[2] == int(card[0])) == goes


def test_stuck_is_no_move_or_only_moves_that_go_round():
    def status(first, second, size=0):
        return freecell(first, second, "AC KC", "AD KD", "AH KH", "AS KS", "2C 4C", "4S", size=size).status

    assert status("9S", "9C") == status("9S 8H", "9C") == "stuck"
    assert status("7S 8H", "9C") == status("9S", "9C", size=1) == "playing"


def test_stuck_agrees_with_a_search_for_a_way_back():
    referee, chance, said = referee_of(sw.FreeCell(1)), random.Random(1), set()

    def within_reach(position):
        queue, met = [position], {(frozenset(position.columns), position.foundations)}
        for now in queue:
            for after in (referee.apply(now, move) for move in referee.legal_moves(now)):
                if (key := (frozenset(after.columns), after.foundations)) not in met and len(met) < 30:
                    met.add(key)
                    queue.append(after)
        return queue

    for seed in range(1, 30):
        game = sw.Game(sw.FreeCell(1), seed=seed, auto=False)
        while len(game.moves) < 12 and (moves := game.legal_moves()):
            game.play(chance.choice(moves))
            if len(reach := within_reach(game.position)) < 30:
                goes_round = all(len(within_reach(one)) == len(reach) for one in reach)
                assert (game.status == "stuck") == goes_round
                said.add(goes_round)
    assert said == {True, False}


def test_the_board_says_how_many_cards_can_move_and_a_card_takes_the_cell_that_it_is_put_in():
    with closing(sw.Board(freecell(*TABLE))) as board:
        view = View(board)
        assert view.frame["caption"] == "10 cards can move at once, or 5 to an empty column"
        assert view.frame["landings"]["7D>C3"] == ["C3", "7D"]
        view.drop("7D", "C3")
        assert board.game.moves == ["7D>cell"] and str(board.game.position.cells[2]) == "7D"
        assert view.frame["say"].endswith("to a cell. 8 cards can move at once, or 4 to an empty column.")
        assert "8 cards can move" in str(board.game) and "8 cards can move" in sw.picture(board.game).svg


@pytest.mark.parametrize(
    ("card", "move"), [("AS", "AS>F"), ("9C", "9C>TH"), ("7D", "7D>cell"), ("7C", "7C>3")]
)
def test_a_double_tap_keeps_cells_and_empty_columns_if_it_can(card, move):
    game = freecell(*TABLE, cells="AS")
    assert table_of(game.rules).drop(game.position, *parse_cards(card), None) == move


@pytest.mark.parametrize("cells", [0, 6])
def test_the_fewest_and_the_most_cells_fit_the_table(cells):
    game = played(sw.Game(sw.FreeCell(cells), seed=25904), "4S>5D JS>QD")
    scene = table_of(game.rules).scene(game.position)
    lefts = sorted(pile.x for pile in scene.piles if not pile.fanned)
    assert len(lefts) == cells + 4 and lefts[0] > 0 and lefts[-1] + 100 < scene.width
    assert sw.loads(sw.dumps(game)).position == game.position


def test_a_deal_with_a_stock_or_a_hidden_card_is_refused():
    columns = sw.Game(sw.FreeCell(), seed=1).deal.tableau
    with pytest.raises(ValueError, match="no stock"):
        sw.Game(sw.FreeCell(), deal=sw.Deal([columns[0][1:], *columns[1:]], columns[0][:1]))
    with pytest.raises(ValueError, match="no face-down"):
        sw.Game(sw.FreeCell(), deal=sw.Deal(columns, hidden=[1] * 8))
