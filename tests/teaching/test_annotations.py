"""What the annotated deals say of the cards is true. test_proofs checks the wins and losses."""

import re

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import parse_card
from solitaire_widget.course.examples import example_named
from solitaire_widget.games.columns.building import fits
from solitaire_widget.games.links.strategy.face_up import count

CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"
NUMBERS = {"a": 1, "none": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
NUMBER = rf"({'|'.join(NUMBERS)})\b"
# Each other game's deals are held to their cards in a test file of its own.
IN_COLUMNS = [name for name in sw.examples() if name.startswith(("klondike/", "links/"))]


class Moment:
    """A position in a deal, with the one before it and what is said there."""

    def __init__(self, node):
        self.node, self.now = node, node.position
        self.before = node.parent.position if node.parent else None
        question = node.annotation.question
        # Replies are left out: they speak of a move that was not played.
        self.words = f"{node.comment} {question.prompt if question else ''}"

    def last_moves(self, number):
        return self.node.path()[-number:]


def under(position, name):
    """The cards under this one, nearest first, in its column or the waste."""
    card = parse_card(name)
    pile = next(pile for pile in (*position.columns, position.waste) if card in pile)
    return [other.label for other in reversed(pile[: pile.index(card)])]


def hidden_under(position, name):
    return next(
        hidden
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        if parse_card(name) in column
    )


def ranks(cards, *wanted):
    return sum(card.rank in wanted for card in cards)


def table(position):
    return [card for column in position.columns for card in column]


def face_up(position):
    columns = zip(position.columns, position.hidden, strict=True)
    return [card for column, hidden in columns for card in column[hidden:]]


def counts(position):
    """The table pairs left in each family, as the board shows them."""
    return [count(position).spare(rank) for rank in range(1, 7)]


def turned_over(node):
    return sum(node.parent.position.hidden) - sum(node.position.hidden)


def removals_in_a_row(moment):
    return [node.move for node in reversed(moment.node.path())].index("draw")


# Sentences of these shapes are checked wherever they appear.
SHAPES = {
    rf"{CARD}(?:, which)? (?:lies on|covers) {NUMBER} hidden": (
        lambda at, card, number: hidden_under(at.now, card) == NUMBERS[number]
    ),
    rf"{CARD} (?:lay on|had) {NUMBER} hidden": (
        lambda at, card, number: hidden_under(at.before, card) == NUMBERS[number]
    ),
    rf"hidden cards,? (?:under it )?and {CARD} (?:on|has) {NUMBER}": (
        lambda at, card, number: hidden_under(at.now, card) == NUMBERS[number]
    ),
    rf"{CARD} had {NUMBER} cards under it and {CARD} has {NUMBER}": (
        lambda at, gone, many, kept, few: (
            (len(under(at.before, gone)), len(under(at.now, kept))) == (NUMBERS[many], NUMBERS[few])
        )
    ),
    rf"{CARD}(?:, which)? fits? {CARD}": lambda at, card, place: fits(parse_card(card), parse_card(place)),
    rf"{CARD} covers {CARD}": lambda at, card, covered: covered in under(at.now, card),
    rf"{CARD} (?:was covering|frees) {CARD}": lambda at, card, freed: under(at.before, card)[0] == freed,
    rf"{CARD}(?:, which)? is under {CARD}": lambda at, covered, card: covered in under(at.now, card),
    rf"{CARD} has no card under it": lambda at, card: not under(at.now, card),
    r"Nothing is hidden": lambda at: not any(at.now.hidden),
    r"[Tt]he last hidden card turns over": lambda at: any(at.before.hidden) and not any(at.now.hidden),
    r"column (\d) has no hidden card left": lambda at, column: not at.now.hidden[int(column) - 1],
    r"empties column (\d)": lambda at, column: not at.now.columns[int(column) - 1],
}

# The rest, by deal and move: the words, and what must hold.
CLAIMS = {
    "klondike/easy-win": [
        (0, "Both red aces", lambda at: at.now.foundations == (0, 1, 1, 0)),
        (3, "no king is in sight", lambda at: not ranks([*face_up(at.now), *at.now.waste], 13)),
        (25, "Three more cards", lambda at: sum(at.now.foundations) - sum(at.before.foundations) == 1 + 3),
        (
            33,
            "eighth move in a row",
            lambda at: [*map(bool, map(turned_over, at.last_moves(8)))] == [True] * 8,
        ),
        (38, "J♥ is two draws away", lambda at: at.now.stock[1].label == "J♥"),
        (48, "Q♥ lies on the last two", lambda at: sum(at.now.hidden) == hidden_under(at.now, "Q♥") == 2),
    ],
    "klondike/choice-of-kings": [
        (0, "K♣, on six hidden", lambda at: hidden_under(at.now, "K♣") == 6),
        (14, "next two draws fit 5♣", lambda at: all(fits(c, parse_card("5♣")) for c in at.now.stock[:2])),
        (58, "8♥, which covers the last", lambda at: sum(at.now.hidden) == hidden_under(at.now, "8♥") == 1),
    ],
    "klondike/rush-to-the-foundations": [
        (25, "none is face up", lambda at: not any(c.red and c.rank == 4 for c in face_up(at.now))),
        (
            36,
            "neither has been seen",
            lambda at: {"5♣", "5♠"} <= {*under(at.now, "K♥"), *under(at.now, "9♠")},
        ),
        (46, "no red 4 to come back to", lambda at: not any(c.red and c.rank == 4 for c in face_up(at.now))),
        (46, "A♥ is hidden under it", lambda at: "A♥" in under(at.now, "2♥")),
    ],
    "klondike/take-back": [
        (13, "the most hidden cards", lambda at: hidden_under(at.before, "J♦") == max(at.before.hidden)),
        (25, "two more cards turn over", lambda at: turned_over(at.node) == 2),
        (30, "two cards under 4♦", lambda at: under(at.node.path()[0].position, "4♦")[1] == "5♣"),
        (34, "makes a gap", lambda at: all(at.before.columns) and not all(at.now.columns)),
        (40, "five cards follow", lambda at: sum(at.now.foundations) - sum(at.before.foundations) == 1 + 5),
        (
            58,
            "since move 40",
            lambda at: [n.depth for n in at.node.path() if not n.position.columns[5]] == [*range(40, 58)],
        ),
    ],
    "klondike/draw-three": [
        (10, "the last card of the stock", lambda at: not at.before.stock),
        (10, "10♥ will be on top", lambda at: at.node.children[0].position.waste[-1].label == "10♥"),
        (
            18,
            "the whole of the first three",
            lambda at: (*at.now.waste, *at.now.stock) == at.node.path()[0].position.stock[:-1],
        ),
        (
            22,
            "5♦ will come to the top",
            lambda at: [c.label for c in at.node.line()[7].position.waste[-2:]] == ["4♠", "5♦"],
        ),
        (
            32,
            "new cards show in columns 6 and 7",
            lambda at: all(at.now.hidden[i] < at.before.hidden[i] for i in (5, 6)),
        ),
    ],
    "klondike/cannot-be-won": [
        (24, "All four aces", lambda at: all(at.now.foundations)),
        (47, "under the two 7s", lambda at: "10♥" in under(at.now, "7♥") and "10♦" in under(at.now, "7♦")),
        (47, "both under 7♥", lambda at: {"5♥", "6♣"} <= set(under(at.now, "7♥"))),
    ],
    "links/win-by-counting": [
        (
            0,
            "none. 2 and J: none. 3 and 10: one. 4 and 9: one. 5 and 8: two. 6 and 7: three",
            lambda at: counts(at.now) == [0, 0, 1, 1, 2, 3],
        ),
        (13, "three table pairs to make", lambda at: counts(at.now)[5] == 3),
        (17, "no table pair of 2s and jacks", lambda at: counts(at.before)[1] == 0),
        (17, "a jack in the waste", lambda at: at.now.waste[-1].rank == 11),
        (18, "two more 3s are to come", lambda at: ranks(at.now.stock, 3) == 2 and counts(at.now)[2] == 1),
        (
            33,
            "No 6 or 7 is left in the stock or the waste",
            lambda at: not ranks(at.now.stock + at.now.waste, 6, 7),
        ),
        (
            33,
            "2 + 3 − 4 allows one more",
            lambda at: (ranks(table(at.now), 6, 7), counts(at.now)[5]) == (2, 1),
        ),
        (43, "The second table pair of 5s and 8s", lambda at: counts(at.before)[4] == 1),
    ],
    "links/one-greedy-pair": [
        (0, "only four in the piles", lambda at: ranks(table(at.now), 1, 12) == 4),
        (
            1,
            "Seven 2s and jacks",
            lambda at: (ranks(table(at.before), 2, 11), counts(at.before)[1]) == (7, 3),
        ),
        (10, "The second of the three", lambda at: counts(at.now)[1] == 1),
        (21, "five cards deep", lambda at: len(at.now.waste) == 5),
        (22, "Two aces and two queens", lambda at: ranks(at.now.stock, 1) == ranks(at.now.stock, 12) == 2),
        (23, "three table pairs to make", lambda at: counts(at.before)[5] == 3),
        (32, "twelve removals in a row", lambda at: removals_in_a_row(at) == 12 and not at.now.waste),
        (43, "no ace is left in the piles", lambda at: not ranks(table(at.now), 1)),
    ],
}


def moments(name):
    return [Moment(node) for node in example_named(name).root.walk()]


def untrue(moment):
    return [
        found[0]
        for shape, holds in SHAPES.items()
        for found in re.finditer(shape, moment.words)
        if not holds(moment, *found.groups())
    ]


@pytest.mark.parametrize("name", IN_COLUMNS)
def test_sentences_of_a_common_shape_are_true(name):
    assert [(at.node.depth, words) for at in moments(name) for words in untrue(at)] == []


def test_every_shape_is_in_use_and_a_miscount_is_caught():
    said = " ".join(at.words for name in IN_COLUMNS for at in moments(name))
    assert [shape for shape in SHAPES if not re.search(shape, said)] == []
    at = Moment(example_named("klondike/take-back").root.line()[23])
    at.words = "3♣ is a place for 2♦, which lies on a hidden card."
    assert untrue(at) == ["2♦, which lies on a hidden"]


@pytest.mark.parametrize("name", IN_COLUMNS)
def test_the_other_claims_are_true(name):
    line = example_named(name).root.line()
    for move, words, holds in CLAIMS[name]:
        at = Moment(line[move])
        assert words in at.words and holds(at), (move, words)


@pytest.mark.parametrize("name", sw.examples())
def test_cards_are_written_with_suit_symbols(name):
    for at in moments(name):
        question = at.node.annotation.question
        replies = [question.otherwise, *dict(question.replies).values()] if question else []
        assert not re.search(r"\b(10|[2-9TJQKA])[CDHS]\b", " ".join([at.words, *replies]))


def test_the_player_who_rushes_moves_each_card_to_its_foundation_as_soon_as_it_fits():
    game = example_named("klondike/rush-to-the-foundations")
    game.restart()
    for node in game.root.line()[1:]:
        assert node.move.kind == "up" or not any(move.kind == "up" for move in game.legal_moves())
        game.play(node.move)


def test_the_deals_end_as_their_notebooks_say():
    assert example_named("klondike/cannot-be-won").status == "stuck"
    assert len(example_named("links/one-greedy-pair").position.discard) == 50
    game = example_named("links/win-by-counting")
    moves, on_offer = game.moves, 0
    game.restart()
    while "2D+JS" in game.legal_moves():
        game.play(moves[on_offer])
        on_offer += 1
    assert on_offer == 18 and "2D+JS" not in moves
