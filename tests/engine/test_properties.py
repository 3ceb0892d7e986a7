"""What holds in every position of every game."""

import copy
import pickle
import random
from itertools import combinations, product

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK
from solitaire_widget.core.deal import cards_in
from solitaire_widget.core.engine import engine_of, referee_of
from tests.support import ALL_RULES, reshuffled, wander

KLONDIKE_TEXTS = [
    *("draw", "redeal"),
    *(f"{card}>{target}" for card, target in product(DECK, [*DECK, *"1234567F"])),
]
LINKS_TEXTS = ["draw", "redeal", *map(str, DECK), *(f"{a}+{b}" for a, b in combinations(DECK, 2))]


@pytest.fixture(params=list(product(ALL_RULES, [True, False])), ids=str)
def start(request):
    rules, auto = request.param
    return sw.Game(rules, seed=request.param_index, auto=auto)


def test_there_are_always_52_cards_and_the_table_shows_them_all(start):
    engine = engine_of(start.rules)
    for game in wander(start, 1, 250):
        deal = engine.referee.deal_of(game.position)
        assert sorted(cards_in(deal)) == list(DECK)
        assert engine.referee.start(deal) == game.position
        assert sorted(s.card for pile in engine.table.scene(game.position).piles for s in pile.spots) == list(
            DECK
        )


def test_legal_moves_agrees_with_why_not(start):
    texts = LINKS_TEXTS if start.rules == sw.Links() else KLONDIKE_TEXTS
    for game in wander(start, 2, 150):
        legal = game.legal_moves()
        assert len(set(legal)) == len(legal)
        assert not any(game.why_not(str(move)) for move in legal)
        if len(game.moves) % 25 == 0:
            refusals = {text: game.why_not(text) for text in texts}
            allowed = {
                referee_of(game.rules).parse(game.position, text) for text in texts if not refusals[text]
            }
            assert allowed == set(legal)
            assert all(
                r.sentence.endswith(".") and "illegal" not in r.sentence for r in refusals.values() if r
            )


def test_undo_then_redo_is_the_identity(start):
    positions = []
    for game in wander(start, 3, 120):
        positions.append(game.position)
        if game.undo():
            assert game.position == positions[-2]
            assert game.redo()
            assert game.position == positions[-1]
    start.restart()
    assert not start.undo()
    for position in positions:
        assert start.position == position
        start.redo()


def test_seen_and_refusals_give_no_hidden_card_away(start):
    engine, chance = engine_of(start.rules), random.Random(4)
    texts = LINKS_TEXTS if start.rules == sw.Links() else KLONDIKE_TEXTS
    for game in wander(start, 4, 60):
        position, seen = game.position, game.seen
        for column, down in zip(seen.columns, engine.referee.deal_of(position).hidden, strict=True):
            assert [card is None for card in column] == [i < down for i in range(len(column))]
        assert getattr(position, "redeals", 0) or not any(seen.stock)
        twin = reshuffled(game, chance)
        assert engine.referee.seen(twin, game.auto) == seen
        assert engine.referee.stuck(twin) == engine.referee.stuck(position)
        for text in chance.sample(texts, 40):
            move = engine.referee.parse(position, text)
            assert engine.referee.why_not(twin, move) == engine.referee.why_not(position, move)


def test_a_long_game_can_be_copied_and_pickled():
    game = sw.Game(sw.Klondike(), seed=1)
    for _ in range(3000):
        game.play(game.legal_moves()[-1])
    for other in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (other.position, other.moves) == (game.position, game.moves)
        other.undo()
        assert len(game.moves) == 3000
