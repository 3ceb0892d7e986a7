"""Taps, through the browser's own layout code in Node."""

import json
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.table.base import table_of
from tests.conformance.subjects import MAIN, scene_of
from tests.places import locate
from tests.support import wander
from tests.ui.view import frame_of

# A laptop's, and a phone's, which stretches the columns; then with large print and the stock on the right.
SPACES = [(*size, settings) for settings in ([], ["print", "right"]) for size in ((900, 520), (340, 600))]


@pytest.fixture(scope="module")
def hits():
    """For each place, all the places that are hit by taps on the part of it that shows."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["node", Path(__file__).with_name("taps.mjs")], **pipes) as node:

        def ask(frame, space, places):
            print(json.dumps([frame, *space, places]), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask


def playable(game):
    """Each card that can be picked up, and each card or pile in a legal move's gesture."""
    piles, table = scene_of(game).piles, table_of(game.rules)
    places = {(pile.id, index) for pile in piles for index, spot in enumerate(pile.spots) if spot.movable}
    for place in {place for move in game.legal_moves() for place in table.gesture(move)}:
        pile, index = locate(game, place)
        places.add((pile.id, -1 if place == pile.id or place in table.areas else index))
    return [list(place) for place in sorted(places)]


def test_a_tap_on_any_part_of_a_playable_card_hits_it(rules, hits):
    with closing(sw.Board(sw.Game(rules, seed=3))) as board:
        for game in wander(board.game, 3, 100 if rules in MAIN else 30):
            places = playable(game)
            found = hits(frame_of(board), SPACES[game.node.depth % len(SPACES)], places)
            assert found == [[place] for place in places], sw.dumps(game)
