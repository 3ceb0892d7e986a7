"""What Spider's lessons and annotated deals say of the cards is true. test_proofs checks wins and losses."""

import random
import re

import pytest

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.moves import move_label
from solitaire_widget.course.examples import example_named
from solitaire_widget.course.lesson import built_in
from solitaire_widget.games.spider.position import joins, run_length
from solitaire_widget.teaching.step import spec_of
from tests.teaching.spider_aims import gains, joins_two_runs, reachable, splits_a_run

DEALS = [name for name in sw.examples() if name.startswith("spider/")]
STEPS = {step.id: step for lesson in built_in("strategy", "spider") for step in lesson.steps()}


def turned(node):
    return sum(node.parent.position.hidden) - sum(node.position.hidden)


def empty(node):
    return [number for number, column in enumerate(node.position.columns, 1) if not column]


def suits(node):
    return len(node.position.cleared) // 13


def run(node, number):
    """The first and last cards of the run that ends a column."""
    column, down = node.position.columns[number - 1], node.position.hidden[number - 1]
    return f"{column[-run_length(column, down)].label} {column[-1].label}"


def uncovered(node):
    """The card that the move left at the end of its column."""
    return node.position.columns[int(node.move.partition(">")[0]) - 1][-1].label


def last(node, count):
    return node.path()[-count:]


def off_suit(node):
    return bool(node.move.other) and not joins(node.move.card, node.move.other)


def shown(node, number):
    """The face-up cards of a column."""
    column, down = node.position.columns[number - 1], node.position.hidden[number - 1]
    return " ".join(card.label for card in column[down:])


def ends(node):
    return [column[-1].label for column in node.position.columns if column]


def certain(node):
    game = game_at(sw.Spider(suits=4), node.position, True)
    return max(gains(node.position, now).turned for now in reachable(game))


def no_join_on_offer(node):
    game = game_at(sw.Spider(suits=4), node.position, True)
    return not any(joins_two_runs(game, move) for move in game.legal_moves())


def played(node, count):
    return " ".join(move_label(each.move) for each in last(node, count))


SHAPES = {
    r"empties column (\d+)": lambda node, n: int(n) in {*empty(node)} - {*empty(node.parent)},
    r"That clears a suit": lambda node: suits(node) > suits(node.parent),
    r"(\d+) cards are still hidden": lambda node, count: sum(node.position.hidden) == int(count),
    r"card turns over in column (\d+)": lambda node, n: turned(node) and node.move.startswith(f"{n}>"),
    r"card turns over|turns over the card": turned,
    r"Nothing turns over": lambda node: not turned(node),
    r"The last hidden card": lambda node: turned(node) and not any(node.position.hidden),
    r"uncovers? (\w+[♠♥♦♣])": lambda node, card: uncovered(node) == card,
    r"(\w+[♠♥♦♣]) is uncovered": lambda node, card: uncovered(node) == card,
    r"The last row": lambda node: node.move == "deal" and not node.position.stock,
    r"any move would only split a run": lambda node: all(
        splits_a_run(node.position, move)
        for move in referee_of(sw.Spider()).legal_moves(node.position)
        if move.card
    ),
}

CLAIMS = {
    "spider/one-suit": [
        (5, "five cards turned", lambda node: all(map(turned, last(node, 5)))),
        (12, "from 7 to ace", lambda node: run(node, 2) == "7♠ A♠"),
        (16, "8 to ace in column 4", lambda node: run(node, 4) == "8♠ A♠"),
        (24, "Seven moves have turned nothing", lambda node: not any(map(turned, last(node, 7)))),
        (28, "fourth card in a row", lambda node: all(n.move[:3] == "10>" for n in last(node, 4))),
        (44, "run of eight", lambda node: run(node.parent, 4) == "8♠ A♠"),
        (49, "the first time", lambda node: not any(map(empty, node.parent.path()))),
        (64, "the second", lambda node: suits(node) == 2),
        (69, "not yet had to use", lambda node: all(6 in empty(n) for n in node.path()[58:])),
        (113, "Only one suit had gone", lambda node: suits(node.path()[55]) == 1),
    ],
    "spider/two-suits": [
        (7, "first build in the other", lambda node: [*map(off_suit, last(node, 7))] == [False] * 6 + [True]),
        (9, "nine cards turned", lambda node: all(map(turned, last(node, 9)))),
        (15, "Five hearts", lambda node: run(node, 1) == "8♥ 4♥"),
        (38, "Two builds in the other", lambda node: all(map(off_suit, last(node, 2)))),
        (42, "still have the empty", lambda node: empty(node) == [8]),
        (66, "both columns are empty", lambda node: empty(node) == [5, 7]),
        (73, "Three empty", lambda node: len(empty(node)) == 3 and len(node.position.stock) == 10),
        (81, "from queen to 2", lambda node: run(node, 6) == "Q♠ 2♠"),
        (89, "seven hearts", lambda node: run(node, 5) == "Q♥ 6♥"),
        (93, "three kings", lambda node: sum(card.rank == 13 for card in node.parent.position.stock) == 3),
        (129, "the third", lambda node: suits(node) == 3),
    ],
    "spider/four-suits": [
        (0, "Four cards are certain", lambda node: certain(node) == 4),
        (3, "Three joins", lambda node: gains(node.path()[0].position, node.position)[:4] == (3, 0, 3, 0)),
        (4, "No join is on offer", lambda node: off_suit(node) and no_join_on_offer(node.parent)),
        (8, "Five hearts", lambda node: run(node, 6) == "9♥ 5♥"),
        (14, "fourteen cards turned", lambda node: all(map(turned, last(node, 14)))),
        (19, "in two pieces", lambda node: shown(node.parent, 6) == "J♦ 10♦ 9♥ 8♥ 7♥ 6♥ 5♥"),
        (21, "We turned a card", lambda node: turned(node.parent)),
        (25, "4♥ can take its place", lambda node: played(node.children[0], 2) == "4♦→column 4 4♥→5♥"),
        (28, "eight hearts", lambda node: run(node, 1) == "9♥ 2♥"),
        (38, "no 3 is uncovered", lambda node: not any(card[0] == "3" for card in ends(node))),
        (41, "3♥ has come", lambda node: played(node, 1) == "2♠→3♥"),
        (48, "nine cards", lambda node: run(node.path()[45], 3) == run(node.parent, 3) == "10♥ 2♥"),
        (61, "J♦ was on Q♥", lambda node: "Q♥ J♦" in shown(node.parent, 1) and "Q♦ J♥" in shown(node, 9)),
        (63, "own queen", lambda node: (run(node, 1), run(node, 9)) == ("Q♥ A♥", "Q♦ 7♦")),
        (63, "both columns", lambda node: empty(node) == [6, 7]),
        (66, "six pieces", lambda node: shown(node.parent, 10) == "9♣ 8♣ 7♥ 6♣ 5♣ 4♦ 3♥ 2♠"),
        (66, "4♠ and 7♦", lambda node: {"4♠", "7♦"} <= {*ends(node)} and empty(node.parent) == [7]),
        (76, "Eleven moves", lambda node: sum(map(turned, last(node, 11))) == 1),
        (89, "2♠ stays", lambda node: shown(node, 7) == "2♠" and node.children[0].move == "deal"),
        (92, "Twelve hearts", lambda node: run(node, 2) == "Q♥ A♥"),
        (92, "none is face up", lambda node: not any("K♥" in shown(node, n) for n in range(1, 11))),
        (112, "Q♣ is on K♣", lambda node: played(node, 3) == "Q♠→column 6 Q♣→K♣ Q♠→K♦"),
        (114, "One last join", lambda node: not off_suit(node) and node.children[0].move == "deal"),
        (117, "three rows dealt", lambda node: (suits(node), len(node.position.stock)) == (1, 20)),
        (121, "only one more", lambda node: node.move.card.rank == 13 and node.position.hidden[7] == 1),
        (149, "Nine diamonds", lambda node: run(node, 1) == "K♦ 5♦" and "A♣" in ends(node)),
        (153, "only one suit", lambda node: suits(node) == 1),
        (164, "Call the spades", lambda node: (run(node, 3), run(node, 8)) == ("K♠ J♠", "6♠ A♠")),
        (164, "10 to 7 in column 5", lambda node: shown(node.parent, 5) == "10♠ 9♠ 8♠ 7♠ 2♣ K♣ Q♣"),
        (167, "the second", lambda node: suits(node) == 2),
        (174, "3♦ waits", lambda node: run(node, 5) == "3♦ A♦"),
        (183, "Three empty", lambda node: len(empty(node)) == 3),
        (202, "the third", lambda node: suits(node) == 3),
        (228, "last 27 moves", lambda node: (suits(node.path()[-28]), suits(node)) == (2, 8)),
    ],
}


@pytest.mark.parametrize("name", DEALS)
def test_the_comments_are_true(name):
    line = example_named(name).root.line()
    for node in line[1:]:
        for shape, holds in SHAPES.items():
            for found in re.finditer(shape, node.comment):
                assert holds(node, *found.groups()), (node.depth, found[0])
    for move, words, holds in CLAIMS[name]:
        assert words in line[move].comment and holds(line[move]), (move, words)


def test_every_shape_is_in_use():
    said = " ".join(node.comment for name in DEALS for node in example_named(name).root.line())
    assert [shape for shape in SHAPES if not re.search(shape, said)] == []


@pytest.mark.parametrize("id", STEPS)
def test_a_strategy_step_has_a_word_for_every_legal_move(id):
    step = STEPS[id]
    for move in step.game.legal_moves():
        game = step.game
        reached = spec_of(step).objective.test_from(game)
        game.play(move)
        assert bool(reached(game)) != (move in step.replies), move
        assert "no move is left" not in step.replies.get(move, "").lower() or not game.legal_moves()


@pytest.mark.parametrize(
    ("id", "moves", "gaps", "turns"),
    [
        ("in-suit-1", "8>3 TS>JS", [], 1),
        ("in-suit-2", "10>9 4S>5S", [], 1),
        ("empty-column-1", "1>10 8H>1 3>8", [3], 0),
        ("empty-column-2", "9>1 2>9 2>10", [2], 0),
        ("high-first-1", "6>1 8>1", [], 2),
        ("high-first-2", "10>4 6>4", [], 2),
        ("before-dealing-2", "2>1 3>1 JS>QS", [4], 0),
    ],
)
def test_what_a_step_promises_next_can_be_played(id, moves, gaps, turns):
    game = STEPS[id].game
    for move in moves.split():
        game.play(move)
    assert (empty(game.node), sum(map(turned, game.node.path()[1:]))) == (gaps, turns)


def play_carelessly(game, chance):
    """Any join of two runs; or else any whole run into an empty column; or else a deal."""
    while moves := game.legal_moves():
        deepest = {column[0] for column in game.position.columns if column}
        fills = [move for move in moves if move.kind == "gap" and move.card not in deepest]
        whole = [move for move in moves if joins_two_runs(game, move)]
        whole = whole or [move for move in fills if not splits_a_run(game.position, move)]
        if whole:
            game.play(chance.choice(whole))
        elif game.position.stock:
            while "deal" not in (moves := game.legal_moves()):
                deepest = {column[0] for column in game.position.columns if column}
                game.play(chance.choice([m for m in moves if m.kind == "gap" and m.card not in deepest]))
            game.play("deal")
        else:
            break
    return game.status == "won"


def test_careless_play_seldom_loses_the_first_win():
    step, chance = sw.load_lesson("spider/first-win").steps[3], random.Random(0)
    assert sum(play_carelessly(step.game, chance) for _ in range(10)) >= 7
