"""Every sentence of a Links hint, and every cell of the count, is true of its position."""

import random
from types import SimpleNamespace
from unittest.mock import patch

import solitaire_widget as sw
from solitaire_widget.core.engine import engine_of
from solitaire_widget.games.links import strategy
from tests.coach.claims import Claims, by_hand, cards_in
from tests.solver.positions import late_links

claim = Claims()
NUMBERS = {"no": 0, "a": 1, "an": 1, "two": 2, "three": 3, "four": 4}
RANKS = {"ace": 1, "jack": 11, "queen": 12} | {str(rank): rank for rank in range(2, 11)}
RANK = f"({'|'.join(RANKS)})s?"
SOME = f"({'|'.join(NUMBERS)}) {RANK}"


def number_of(cards, *ranks):
    return sum(card.rank in ranks for card in cards)


def on_table(position):
    return [card for pile in position.columns for card in pile]


def uncovered(position):
    return {pile[-1] for pile in (*position.columns, position.waste) if pile}


def table_pairs(position, rank):
    """The pairs of a family left on the table once each stock and waste card has had its partner."""
    family = rank, 13 - rank
    return (number_of(on_table(position), *family) - number_of(position.stock + position.waste, *family)) // 2


def freed_by(game, move):
    after = by_hand(game)
    after.play(move)
    return uncovered(after.position) - uncovered(game.position)


def is_table_pair(game, one, other):
    return not game.why_not(f"{one}+{other}") and {one, other} <= set(on_table(game.position))


@claim(r"(@) goes alone, and costs no partner\.")
def king(hint, card):
    assert card.rank == 13 and hint.move == str(card)


@claim(r"(@) clears (@) from the waste\.")
def clears(hint, partner, card):
    assert card is hint.start.position.waste[-1] and {hint.move.card, hint.move.other} == {partner, card}


@claim(rf"(@) and (@) can be spared: the count allows (\d) more table pairs? of {RANK} and {RANK}\.")
def spared(hint, one, other, pairs, low, high):
    assert hint.move == f"{one}+{other}" and is_table_pair(hint.start, one, other)
    assert (RANKS[low], RANKS[high]) == (one.rank, other.rank)
    assert table_pairs(hint.start.position, one.rank) == int(pairs) > 0


@claim(r"That frees (@(?: and @)?)\.")
def frees(hint, cards):
    assert set(cards_in(cards)) == freed_by(hint.start, hint.move)


@claim(r"That frees (@(?: and @)?); taking (@) instead of (@) would free (nothing|@(?: and @)?)\.")
def frees_otherwise(hint, cards, equal, card, others):
    frees(hint, cards)
    (partner,) = {hint.move.card, hint.move.other} - {card}
    assert set(cards_in(others)) == freed_by(hint.start, f"{equal}+{partner}")


@claim(r"(?:Next|After (\d+) more removals?), (@) can leave the waste\.")
def leaves(hint, between, card):
    game = by_hand(hint.start)
    for move in hint.line[: 1 + int(between or 0)]:
        game.play(move)
    assert game.position.waste[-1] is card
    assert any(card in (move.card, move.other) for move in game.legal_moves())


@claim(r"Draw: no two available cards add up to 13\.")
def no_pair(hint):
    assert hint.start.legal_moves() == [hint.move] == ["draw"]


@claim(
    rf"Draw, and leave (@) and (@): the stock and waste need all the {RANK} and {RANK} "
    r"on the table as partners\."
)
def needed(hint, one, other, low, high):
    assert hint.move == "draw" and is_table_pair(hint.start, one, other)
    assert (RANKS[low], RANKS[high]) == (one.rank, other.rank)
    assert table_pairs(hint.start.position, one.rank) == 0


@claim(
    rf"Draw, and keep (@) and (@) ready: the stock still holds {SOME}(?: and {SOME})? to find a partner for\."
)
def kept(hint, one, other, number, rank, second_number, second_rank):
    assert hint.move == "draw" and is_table_pair(hint.start, one, other)
    said = {RANKS[word]: NUMBERS[n] for n, word in ((number, rank), (second_number, second_rank)) if n}
    stock = hint.start.position.stock
    assert said == {card.rank: n for card in (one, other) if (n := number_of(stock, card.rank))}


@claim(
    rf"This game can't be won: the (stock holds|waste holds|stock and waste hold) {SOME}, "
    rf"and the table has (?:only )?{SOME} to pair with (?:it|them)\."
)
def short(hint, place, number, rank, partners, partner_rank):
    position, rank = hint.start.position, RANKS[rank]
    in_stock, in_waste = number_of(position.stock, rank), number_of(position.waste, rank)
    assert ("stock" in place, "waste" in place) == (in_stock > 0, in_waste > 0)
    assert rank + RANKS[partner_rank] == 13
    assert (
        in_stock + in_waste == NUMBERS[number] > NUMBERS[partners] == number_of(on_table(position), 13 - rank)
    )
    assert sw.solve(hint.start, nodes=5000).outcome == "loss"


@claim(r"This game can't be won: the stock is empty, and no order of removals clears every card\.")
def blocked(hint):
    assert not hint.start.position.stock and sw.solve(hint.start, nodes=5000).outcome == "loss"


@claim(r"No legal move is left\.")
def stuck(hint):
    assert hint.start.status == "stuck"


@claim(r"The game is won\.")
def won(hint):
    assert hint.start.status == "won"


@claim(
    r"(\d+) cards? in the stock and waste needs? a partner from the table\. "
    r"That leaves (\d+) pairs? to make table to table\."
)
def totals(hint, needy, pairs):
    position, ranks = hint.start.position, range(1, 13)
    assert int(needy) == number_of(position.stock + position.waste, *ranks)
    assert int(needy) + 2 * int(pairs) == number_of(on_table(position), *ranks)


def check_count(game):
    tally, position = engine_of(game.rules).strategy.tally(game.seen), game.position
    assert tally.head == ("Family", "Need partners", "Table pairs")
    assert ["+".join(row[0].splitlines()) for row in tally.rows] == [
        "A+Q",
        "2+J",
        "3+10",
        "4+9",
        "5+8",
        "6+7",
    ]
    for low, (_, needy, pairs) in enumerate(tally.rows, 1):
        spare = table_pairs(position, low)
        assert int(needy) == number_of(position.stock + position.waste, low, 13 - low)
        assert pairs == (str(spare) if spare >= 0 else "short")
    assert any(row[2] == "short" for row in tally.rows) == ("can't be won" in tally.summary)
    return claim.verify(tally.summary, SimpleNamespace(start=game))


def follow_hints(seed):
    """Check the hints of one game, which strays from them now and then. Give the checks used."""
    chance, used = random.Random(seed), set()
    game = sw.Game(sw.Links(), **({"seed": seed} if seed % 2 else {"deal": late_links(chance, 10)}))
    while True:
        with patch.object(strategy, "for_removal", wraps=strategy.for_removal) as spy:
            hint = sw.hint(game)
        subject = SimpleNamespace(start=game, move=hint.move, line=spy.called and spy.call_args.args[2])
        used.update(claim.verify(hint.reason, subject), check_count(game))
        if not (moves := game.legal_moves()):
            return used
        game.play(hint.move if hint.move and chance.random() < 0.95 else chance.choice(moves))


def test_every_sentence_is_true():
    assert set().union(*map(follow_hints, range(60))) == set(claim.checks.values())
