"""Deals written as their cards alone, as Pyramid players pass them around."""

import random
import re
from contextlib import closing, suppress
from itertools import islice

import pytest

import solitaire_widget as sw
from tests.ui.view import View

DEAL = sw.Game(sw.Pyramid(), seed=9).deal
ROWS = [" ".join(str(card).capitalize() for card in row) for row in DEAL.tableau]
STOCK = " ".join(str(card).capitalize() for card in DEAL.stock)
LINE = " ".join([*ROWS, STOCK])
CARDS = LINE.split()
TRIANGLE = "\n".join(row.center(22) for row in ROWS)

FORMS = {
    "one line": LINE,
    "lower case, with 10": LINE.lower().replace("t", "10"),
    "symbols": " ".join(sw.Deal([], LINE).stock[i].label + "\ufe0f" for i in range(52)),
    "commas": ", ".join(CARDS) + ".",
    "dashes": "-".join(CARDS),
    "run together": "".join(CARDS),
    "a Python list": repr(CARDS),
    "a card a line": "\r\n".join(CARDS),
    "wrapped": "\n".join(" ".join(CARDS[at : at + 13]) for at in range(0, 52, 13)),
    "a triangle": f"{TRIANGLE}\n\n{STOCK}\n",
    "the stock on the last row's line": f"{TRIANGLE} {STOCK}",
    "the stock first": f"{STOCK}\n{TRIANGLE}",
    "a named stock first": f"Stock:\n{STOCK}\nPyramid: {' '.join(ROWS)}",
    "names on one line": f"Pyramid: {' '.join(ROWS)} Stock: {STOCK}",
    "a named stock first on one line": f"Stock: {STOCK} Pyramid: {' '.join(ROWS)}",
    "numbered rows": "".join(f"Row {n}: {row}\n" for n, row in enumerate(ROWS, 1))
    + f"Deck (top first): {STOCK}",
    "a spreadsheet": "\n".join(
        ";".join(f'"{card}"' for card in row.split()) + ";;" for row in [*ROWS, STOCK]
    ),
    "a message": f"As promised:\n```\n{TRIANGLE}\n{STOCK}\n```\nAh well, good luck!",
    "an e-mail": "".join(f"> {row}\n" for row in [*ROWS, STOCK]),
    "remarks": f"{TRIANGLE}\n# Ah, the stock\n{STOCK}",
    "UTF-16": LINE.encode("utf-16"),
}


@pytest.mark.parametrize("rules", [sw.Pyramid(passes=1), sw.KingTut()], ids=str)
@pytest.mark.parametrize("form", FORMS)
def test_it_is_read_as_people_write_it(form, rules):
    game = sw.loads(FORMS[form], rules=rules)
    assert (game.rules, game.deal) == (rules, DEAL)


def test_a_file_keeps_its_title(tmp_path):
    (tmp_path / "deal.txt").write_text(f"# Daily challenge\n{LINE}\n")
    assert sw.load(tmp_path / "deal.txt", sw.Pyramid()).tags == {"Title": "Daily challenge"}


FIRST, LAST = DEAL.tableau[0][0].label, DEAL.stock[-1].label
MOVED = [*ROWS[:2], f"{ROWS[2]} {ROWS[3][:2]}", ROWS[3][3:], *ROWS[4:], STOCK]


@pytest.mark.parametrize(
    ("text", "cause", "place"),
    [
        (LINE[:-3], f"{LAST} is missing", (1, 1)),
        (f"{LINE[:-2]}{CARDS[0]}", f"{FIRST} appears twice; {LAST} is missing", (1, 154)),
        (f"{TRIANGLE}\n1h {STOCK[3:]}", "'1h' is not a card", (8, 1)),
        ("\n".join(["6x", *ROWS[1:], STOCK]), "'6x' is not a card", (1, 1)),
        ("\n".join(MOVED), "row 3 has 4 cards, not 3; row 4 has 3 cards, not 4", (1, 1)),
        ("\n".join([*ROWS[::-1], STOCK]), "upside down", (1, 1)),
        (f"{LINE}\n{LINE}", "several games or deals", (2, 1)),
        (f"{' '.join(ROWS)}\nWaste: {STOCK}", "only a fresh deal", (2, 1)),
    ],
    ids=["missing", "doubled", "typo", "typo alone", "rows", "upside down", "two deals", "waste"],
)
def test_a_fault_is_named_and_placed(text, cause, place):
    with pytest.raises(sw.RecordError, match=cause) as caught:
        sw.loads(text, rules=sw.Pyramid())
    assert (caught.value.line, caught.value.column) == place


@pytest.mark.parametrize("rules", [None, sw.Klondike()], ids=str)
def test_the_game_is_never_guessed(rules):
    with pytest.raises(sw.RecordError, match=r"list of cards.*Pyramid, King Tut"):
        sw.loads(LINE, rules=rules)


def test_a_board_opens_it_as_the_game_on_the_table_and_still_opens_other_games():
    with closing(sw.Board(sw.Game(sw.KingTut(), seed=1))) as board:
        view = View(board)
        view.open(FORMS["a triangle"].encode())
        assert (board.game.rules, board.game.deal) == (sw.KingTut(), DEAL)
        view.open(sw.dumps(sw.Game(sw.Klondike(), seed=1), "pysol").encode())
        view.open(LINE.encode())
        assert board.game.rules == sw.Klondike() and "choose that game on the board" in view.note


def lines_of(lengths, cards=CARDS):
    left = iter(cards)
    return "\n".join(" ".join(islice(left, length)) for length in lengths)


OTHER_TABLES = {
    "FreeCell by columns": [7] * 4 + [6] * 4,
    "FreeCell by rows": [8] * 6 + [4],
    "TriPeaks": [3, 6, 9, 10, 1, 23],
    "Golf by rows": [7] * 5 + [17],
    "Golf by columns": [5] * 7 + [17],
    "Links": [4, 5, 5, 5, 5, 5, 4, 19],
    "four rows of seven": [7] * 4 + [24],
    "an unnamed stock above a list": [24, 28],
}


@pytest.mark.parametrize("rules", [None, sw.Pyramid(), sw.KingTut(), sw.Thirteens()], ids=str)
@pytest.mark.parametrize("table", OTHER_TABLES)
def test_a_table_of_another_shape_is_refused(table, rules):
    rules = rules or (sw.Pyramid() if table.startswith(("FreeCell", "TriPeaks")) else None)
    with pytest.raises(sw.RecordError, match=f"These lines.* {OTHER_TABLES[table][-1]} cards"):
        sw.loads(lines_of(OTHER_TABLES[table]), rules)


def test_thirteens_takes_its_own_shapes_and_no_triangle():
    for lengths in ([52], [10, 42], [5, 5, 21, 21], [13] * 4):
        assert sw.loads(lines_of(lengths), sw.Thirteens()).deal.stock == sw.Deal([], CARDS[10:]).stock
    with pytest.raises(sw.RecordError, match="does not fit"):
        sw.loads(FORMS["a triangle"], sw.Thirteens())


RANKS = [card[0] for card in CARDS]
NUMBERS = [str("-A23456789TJQK".index(rank)) for rank in RANKS]


@pytest.mark.parametrize(
    "text",
    [
        lines_of([*range(1, 8), 24], RANKS),
        lines_of([*range(1, 8), 24], NUMBERS).replace(" ", ","),
        "Monday\n" + lines_of([*range(1, 8), 24], RANKS).replace(" ", "").lower(),
        " ".join(RANKS).replace("T", "10"),
        "".join(RANKS),
    ],
)
def test_ranks_alone_are_a_deal_where_suits_do_not_matter(text):
    deal = sw.loads(text, sw.Pyramid()).deal
    assert [str(card)[0] for pile in (*deal.tableau, deal.stock) for card in pile] == RANKS
    with pytest.raises(sw.RecordError, match=r"Pyramid(,| or) King Tut.*\. Say which"):
        sw.loads(text)


def test_a_slip_among_ranks_is_named():
    with pytest.raises(sw.RecordError, match="4 times, but there are 5 sevens and 3 kings"):
        sw.loads(" ".join(RANKS).replace("K", "7", 1), sw.Pyramid())
    with pytest.raises(sw.RecordError, match="'X' is not a card"):
        sw.loads(" ".join(RANKS).replace("K", "X", 1), sw.Pyramid())


@pytest.mark.parametrize("form", ["a triangle", "numbered rows", "a named stock first", "a spreadsheet"])
def test_a_damaged_list_gives_a_game_or_a_clear_error(form):
    chance, opened = random.Random(0), 0
    for turn in range(200):
        parts = re.findall(r"\w+|.", re.sub(r"[cdhs]\b", "", FORMS[form]) if turn % 2 else FORMS[form], re.S)
        at = chance.randrange(len(parts))
        parts[at : at + chance.choice([0, 1, 9])] = [chance.choice([*"\n /|]<:.7", "--", "Stock:", "KS"])]
        with suppress(sw.RecordError):
            opened += (
                sw.loads("".join(parts), chance.choice([None, sw.Pyramid(), sw.Thirteens()])).deal == DEAL
            )
    assert 0 < opened < 200
