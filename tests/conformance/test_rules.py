"""The referee: cards, legality, history and records."""

import pickle
import random
import re
from contextlib import suppress
from itertools import product

import solitaire_widget as sw
from solitaire_widget.core.deal import cards_in
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.moves import Move
from solitaire_widget.table.base import table_of
from tests.conformance.subjects import scene_of, spots_of
from tests.support import wander

# All that one deck can spell. With more decks it is a sample.
MOST_TEXTS = 4000


def gestured(game):
    """The move of every tap and drop that the table allows, legal or not."""
    table, position, piles = table_of(game.rules), game.position, scene_of(game).piles
    meanings = [table.tap(position, pile.id, None) for pile in piles]
    for pile in piles:
        for spot in (spot for spot in pile.spots if spot.face_up):
            meanings.append(table.tap(position, pile.id, spot.card))
            if spot.grab:
                places = [None, *(other.id for other in piles if other is not pile)]
                meanings += [table.drop(position, spot.card, place) for place in places]
    return {meaning for meaning in meanings if isinstance(meaning, Move)}


def move_texts(start):
    """The forms of this game's moves, such as `{}+{}`, each filled with any cards."""
    deck = [str(card) for card in referee_of(start.rules).deck]
    any_card = re.compile("|".join(sorted(deck, key=len, reverse=True)))
    forms = {"draw", "redeal", *(f"{{}}>{pile.id}" for pile in scene_of(start).piles)}
    for game in wander(start.copy(), 0, 60):
        forms |= {any_card.sub("{}", move) for move in game.legal_moves()}
    forms |= {any_card.sub("{}", move) for move in gestured(start)}
    texts = [
        form.format(*cards) for form in sorted(forms) for cards in product(deck, repeat=form.count("{}"))
    ]
    return random.Random(0).sample(texts, min(len(texts), MOST_TEXTS))


def parsed(game, texts):
    moves, referee = set(), referee_of(game.rules)
    for text in texts:
        with suppress(sw.IllegalMove):
            moves.add(referee.parse(game.position, text))
    return moves


def test_no_card_is_lost_or_doubled(start):
    referee = referee_of(start.rules)
    deck = sorted(referee.deck)
    for game in wander(start, 1, 250):
        assert sorted(cards_in(referee.deal_of(game.position))) == deck
        assert sorted(spot.card for spot in spots_of(game)) == deck


def test_a_position_comes_back_from_its_deal(start):
    referee = referee_of(start.rules)
    for game in wander(start, 1, 250):
        assert referee.start(referee.deal_of(game.position)) == game.position


def test_legal_moves_agrees_with_why_not(start):
    referee, texts = referee_of(start.rules), move_texts(start)
    for game in wander(start, 2, 150):
        legal = game.legal_moves()
        assert len(set(legal)) == len(legal)
        assert not any(game.why_not(str(move)) for move in legal)
        assert [referee.parse(game.position, str(move)) for move in legal] == legal
        if game.node.depth % 5:
            continue
        moves = gestured(game) | parsed(game, () if game.node.depth % 25 else texts)
        refusals = {move: referee.why_not(game.position, move) for move in moves}
        assert {move for move in moves if not refusals[move]} == set(legal)
        for refusal in filter(None, refusals.values()):
            assert refusal.sentence.endswith(".") and "illegal" not in refusal.sentence


def test_undo_and_redo_give_what_playing_again_gives(start):
    referee, positions = referee_of(start.rules), []
    for game in wander(start, 3, 120):
        positions.append(game.position)
        move = game.node.move
        if game.undo():
            assert game.position == positions[-2]
            assert referee.after(game.position, move, game.auto) == positions[-1]
            assert game.redo()
            assert game.position == positions[-1]
    start.restart()
    assert not start.undo()
    for position in positions:
        assert start.position == position
        start.redo()


def test_records_and_pickles_give_the_game_back(start):
    def check(game):
        text = sw.dumps(game)
        for again in (sw.loads(text), pickle.loads(pickle.dumps(game))):
            assert (again.rules, again.moves, again.position) == (game.rules, game.moves, game.position)
            assert sw.dumps(again) == text

    check(sw.Game(start.rules, deal=start.deal, auto=start.auto))
    deal_of = referee_of(start.rules).deal_of
    for game in wander(start, 5, 80):
        if game.node.depth % 16 == 7:
            check(sw.Game(game.rules, deal=deal_of(game.position), auto=game.auto))
            assert game_at(game.rules, game.position, game.auto).legal_moves() == game.legal_moves()
    check(start)
