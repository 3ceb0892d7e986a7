"""All that a player might try, legal or not."""

import random
import re
from contextlib import suppress
from itertools import product

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.moves import Move
from solitaire_widget.table.base import table_of
from tests.conformance.subjects import scene_of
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
            if spot.movable:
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


def make(view, move):
    """Make a move on a board, by the gesture that its table gives."""
    places = table_of(view.game.rules).gesture(move)
    (view.tap if len(places) == 1 else view.drop)(*places)
