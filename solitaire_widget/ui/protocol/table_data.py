"""The table's part of a frame. Face-down cards leave Python under numbers that say nothing about them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ...core.cards import Card
from ...core.deal import cards_in, told_apart
from ...core.game import Game
from ...table.base import table_of
from ...table.scene import CARD_HEIGHT, Scene, pile_words
from ..modes.panel import Json, Panel
from ..render.markings import Markings

# Keeps a frame small when a whole ending is played at once.
_MOST_WAYPOINTS = 190
_GRAB, _REVEALED = 1, 2


def table_data(game: Game, panel: Panel, trail: Sequence[Any]) -> Json:
    """`trail` holds the positions that led to this one, the one last shown first."""
    table, position = table_of(game.rules), game.position
    ids = {card: number for number, card in enumerate(cards_in(told_apart(game.deal)))}

    def lay(position: Any) -> Scene:
        scene = Scene(0, 0, ()) if position is None else table.scene(position)
        return _revealed(scene) if panel.show_hidden else scene

    scene = lay(position)
    revealed = set()
    if panel.show_hidden:
        revealed = {s.card for pile in table.scene(position).piles for s in pile.spots if not s.face_up}
    markings = Markings(scene, table.areas)
    note = panel.note
    return {
        "size": (scene.width, scene.height),
        "guide": table.guide._asdict(),
        "piles": [
            {
                "id": pile.id,
                "x": pile.x,
                "y": pile.y,
                "symbol": pile.symbol,
                "caption": pile.caption,
                "fanned": pile.fanned,
                "button": pile.button,
                "words": pile_words(pile),
                "cards": [
                    (ids[card], str(card) if up else "", x, y, _GRAB * grab + _REVEALED * (card in revealed))
                    for card, x, y, up, grab in pile.spots
                ],
            }
            for pile in scene.piles
        ],
        "steps": _steps([lay(passed) for passed in _thinned(trail)], ids) if len(trail) > 1 else [],
        "targets": _targets(game, scene),
        "arrows": markings.ends(note.arrows),
        "rings": markings.boxes(note.highlights),
        "pointed": markings.words(note.arrows, () if note.tone == "bad" else note.highlights),
    }


def _targets(game: Game, scene: Scene) -> dict[str, list[str]]:
    """For each card that can move, the piles where it can be put down."""
    homes = {str(spot.card): pile.id for pile in scene.piles for spot in pile.spots if spot.grab}
    legal = game.legal_moves()
    targets: dict[str, list[str]] = {}
    for move in legal:
        ends = table_of(game.rules).arrows(move)[0]
        # Either card of a pair can be the one that is picked up.
        for card in filter(None, (move.card, move.other)):
            there = ends[1] if card is move.card else ends[0]
            pile = homes.get(there, there)
            if (
                pile in table_of(game.rules).areas["table"]
                and table_of(game.rules).drop(game.position, card, pile) == move
            ):
                targets.setdefault(str(card), []).append(pile)
    return targets


def _thinned(trail: Sequence[Any]) -> Sequence[Any]:
    return trail[:: len(trail) // 80 + 1]


def _steps(scenes: Sequence[Scene], ids: dict[Card, int]) -> list[list[Any]]:
    """For each scene after the first, the cards that it moves or turns."""
    places = [
        {
            (ids[spot.card], str(spot.card) if spot.face_up else "", spot.x, spot.y, depth)
            for pile in scene.piles
            for depth, spot in enumerate(pile.spots)
        }
        for scene in scenes
    ]
    while True:
        steps = [sorted(after - before) for before, after in pairwise(places)]
        if sum(map(len, steps)) + len(steps) <= _MOST_WAYPOINTS:
            return steps
        places = places[::2]


def _revealed(scene: Scene) -> Scene:
    """The scene with every card face up, and the columns spread evenly so that each can be read."""
    piles = []
    for pile in scene.piles:
        spots = [spot._replace(face_up=True) for spot in pile.spots]
        if not all(spot.face_up for spot in pile.spots) and pile.fanned:
            step = min(34, (scene.height - pile.y - CARD_HEIGHT - 8) // (len(spots) - 1))
            spots = [spot._replace(y=pile.y + i * step) for i, spot in enumerate(spots)]
        piles.append(pile._replace(spots=spots))
    return scene._replace(piles=piles)
