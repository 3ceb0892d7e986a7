"""Spider deals in the shapes that people and other programs write."""

import json
import random
import re
from contextlib import closing
from itertools import zip_longest

import pytest

import solitaire_widget as sw
from tests.records.support import whole
from tests.support import wander
from tests.ui.view import View


def words(cards):
    return " ".join(map(str, cards))


def wrapped(cards, width):
    return "\n".join(words(cards[at : at + width]) for at in range(0, len(cards), width))


def rows(deal, between=" ", blank="  "):
    return "\n".join(
        between.join(map(str, row)).rstrip(" ") for row in zip_longest(*deal.tableau, fillvalue=blank)
    )


def columns(deal, start=""):
    return "\n".join(start.format(number) + words(column) for number, column in enumerate(deal.tableau, 1))


def marked(deal):
    return "\n".join(words([*(f"<{card}>" for card in column[:-1]), column[-1]]) for column in deal.tableau)


def face_up_last(deal):
    under = sw.Deal([column[:-1] for column in deal.tableau])
    return f"{rows(under)}\n{words(column[-1] for column in deal.tableau)}"


def as_json(deal):
    piles = [[*(str(card).capitalize() for card in column[:-1]), str(column[-1])] for column in deal.tableau]
    return json.dumps({"tableau piles": piles, "stock": list(map(str, deal.stock[::-1]))}).replace("T", "10")


SHAPES = {
    "rows": lambda deal: f"{rows(deal)}\n\n{wrapped(deal.stock, 10)}",
    "rows with blanks": lambda deal: f"{rows(deal, blank='--')}\nStock: {words(deal.stock)}",
    "rows with dots": lambda deal: f"{rows(deal, blank='.')}\n{words(deal.stock)}",
    "rows, widely spaced": lambda deal: f"{rows(deal, '    ')}\n{words(deal.stock)}",
    "rows in a spreadsheet": lambda deal: (
        f"{rows(deal, ';', '')}\n{wrapped(deal.stock, 10).replace(' ', ';')}"
    ),
    "rows with tabs": lambda deal: rows(deal, "\t", "") + f"\n{words(deal.stock)}",
    "rows under the stock": lambda deal: f"Stock:\n{wrapped(deal.stock, 10)}\n\n{rows(deal)}",
    "the face-up row last": lambda deal: f"{face_up_last(deal)}\n{wrapped(deal.stock, 10)}",
    "columns": lambda deal: f"{columns(deal)}\n{wrapped(deal.stock, 10)}",
    "columns under a talon": lambda deal: f"Talon: {words(deal.stock)}\n{marked(deal)}",
    "columns over a talon": lambda deal: f"{marked(deal)}\nTalon:\n{wrapped(deal.stock, 10)}",
    "named columns": lambda deal: f"{columns(deal, 'Column {} ')}\nStock: {words(deal.stock)}",
    "numbered columns": lambda deal: f"{words(deal.stock)}\n{columns(deal, '{}. ')}",
    "columns on one line": lambda deal: " / ".join(map(words, [*deal.tableau, deal.stock])),
    "Python lists": lambda deal: repr([list(map(str, pile)) for pile in (*deal.tableau, deal.stock)]),
    "Solvitaire": as_json,
    "a record with no Suits": lambda deal: (
        f"[Game spider] [Tableau {' / '.join(map(words, deal.tableau))}] [Stock {words(deal.stock)}]"
    ),
}
LONG_COLUMNS = {"1-4": range(10), "1 4 7 10": (0, 4, 5, 1, 6, 7, 2, 8, 9, 3), "7-10": range(9, -1, -1)}


def deal_of(suits, order=range(10)):
    deal = sw.Game(sw.Spider(suits), seed=suits).deal
    return sw.Deal([deal.tableau[column] for column in order], deal.stock)


def in_order(deal):
    return [*rows(deal).split(), *map(str, deal.stock)]


def test_a_deal_is_written_for_solvitaire_and_read_back():
    game = sw.Game(sw.Spider(suits=4), seed=1)
    assert sw.loads(sw.dumps(game, "solvitaire")).position == game.position
    ending = sw.load_lesson("spider/clear").steps[-1].game
    assert sw.loads(sw.dumps(ending, "solvitaire")).legal_moves() == ending.legal_moves()


@pytest.mark.parametrize("long", LONG_COLUMNS)
@pytest.mark.parametrize("shape", SHAPES)
def test_the_cards_say_that_it_is_spider_and_how_many_suits(shape, long):
    for suits in (1, 2, 4):
        deal = deal_of(suits, LONG_COLUMNS[long])
        expected = whole(sw.Game(sw.Spider(suits), deal=deal))
        assert whole(sw.loads(SHAPES[shape](deal))) == expected
        assert whole(sw.loads(SHAPES[shape](deal).replace("\n", "\r\n"), sw.Spider(suits))) == expected


@pytest.mark.parametrize("width", [104, 54, 26, 13, 1])
def test_a_plain_list_is_in_the_order_dealt(width):
    assert sw.loads(wrapped(in_order(deal_of(4)), width)).deal == deal_of(4)


@pytest.mark.parametrize("shape", ["rows", "columns", "Solvitaire"])
def test_other_suits_stand_for_the_games_own(shape):
    assert sw.loads(
        SHAPES[shape](deal_of(1)).replace("S", "H").replace('s"', 'h"').replace("pileh", "piles")
    ).deal == deal_of(1)
    assert sw.loads(SHAPES[shape](deal_of(2)).replace("H", "D").replace('h"', 'd"')).deal == deal_of(2)


@pytest.mark.parametrize("shape", ["rows", "rows in a spreadsheet", "columns", "numbered columns"])
def test_ranks_alone_are_one_suit(shape):
    text = re.sub(r"(?<=\b\w)S\b", "", SHAPES[shape](deal_of(1)))
    game = sw.loads(text)
    assert (game.rules, game.deal) == (sw.Spider(1), deal_of(1))
    with pytest.raises(sw.RecordError, match="suits matter in Spider, two suits"):
        sw.loads(text, sw.Spider(2))


def test_long_columns_anywhere_are_a_fresh_deal_that_plays_and_saves():
    deal = deal_of(2, LONG_COLUMNS["1 4 7 10"])
    with closing(sw.Board(sw.Game(sw.Pyramid(), seed=1))) as board:
        View(board).open(SHAPES["rows"](deal).encode())
        game = board.game
        assert game.position.hidden == (5, 4, 4, 5, 4, 4, 5, 4, 4, 5)
        assert len(list(wander(game, 0, 20))) == 20
        assert whole(sw.loads(sw.dumps(game))) == whole(game)


FOUR = deal_of(4)
ROWS = SHAPES["rows"](FOUR)
FIRST = FOUR.tableau[0][0]


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        (ROWS[:-3], None, f"4-suit Spider deal: {FOUR.stock[-1].label} is missing"),
        (ROWS, sw.Spider(2), "not a 2-suit Spider deal"),
        (ROWS, sw.Pyramid(), "cards of Spider, four suits, not Pyramid"),
        (ROWS, sw.Klondike(), "cards of Spider, four suits, not Klondike"),
        (as_json(FOUR), sw.Klondike(), "Spider alone, not Klondike"),
        (SHAPES["a record with no Suits"](FOUR) + "[Suits 2]", None, "not a 2-suit Spider deal"),
        (wrapped(in_order(FOUR), 8), None, "8, 8 and 8 cards, which does not fit"),
        (wrapped(in_order(FOUR), 10), None, "Write Stock: before"),
        (
            f"{words(in_order(FOUR)[:64])}\nStock: {words(FOUR.stock[10:])}",
            None,
            "stock has 40 cards, not 50",
        ),
        (
            SHAPES["columns under a talon"](FOUR).replace(f"\n<{FIRST}>", f"\n{FIRST}", 1),
            None,
            "44 face-down",
        ),
        (
            ROWS.replace("\n\n", "\n").replace(rows(FOUR)[-12:], "\n" + " " * 40 + rows(FOUR)[-11:]),
            None,
            "not clear",
        ),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else "",
)
def test_what_is_wrong_or_unclear_is_refused_with_its_cause(text, rules, cause):
    with pytest.raises(sw.RecordError, match=cause):
        sw.loads(text, rules)


PIECES = [*"\n\n ,;/|<>[]():-.\tAT1ſK", "--", "10", "KS", "KS_2", "Stock:", "Talon:", "Waste:", "\n\n", "1)"]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_damaged_deal_gives_a_game_or_a_clear_error(shape):
    chance, outcomes = random.Random(0), set()
    text = SHAPES[shape](deal_of(1, LONG_COLUMNS["1 4 7 10"]))
    for turn in range(80):
        parts = re.findall(r"\w+|.", re.sub(r"S\b", "", text) if turn % 4 == 0 else text, re.DOTALL)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(parts))
            parts[at : at + chance.choice([0, 0, 1, 30])] = [chance.choice(PIECES)]
        try:
            game = sw.loads("".join(parts), chance.choice([None, None, sw.Spider(1), sw.Pyramid()]))
            assert whole(sw.loads(sw.dumps(game))) == whole(game)
        except sw.RecordError as error:
            game = None
            assert error.cause
        outcomes.add(game is None)
    assert True in outcomes
