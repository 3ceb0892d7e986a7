"""The table's part of a frame. Face-down cards leave Python under numbers that say nothing about them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain, pairwise, takewhile
from typing import Any

from ...core.cards import Card
from ...core.deal import Deal, cards_in, told_apart
from ...core.game import Game
from ...core.moves import Move
from ...table.base import table_of
from ...table.fan import next_step, revealed
from ...table.geometry import Box, card_box, uncovered
from ...table.markings import Markings
from ...table.scene import Pile, Pointer, Scene, layer, present, worded
from ...table.text import pile_words
from . import frame
from .frame import DIMMED, MOVABLE, REVEALED
from .panel import Panel

# Keeps a frame small when a whole ending is played at once.
_MOST_WAYPOINTS = 190


def table_data(game: Game, panel: Panel, trail: Sequence[Any], pointer: Pointer) -> frame.TablePart:
    """`trail` holds the positions that led to this one, the one last shown first."""
    table, position = table_of(game.rules), game.position

    def lay(position: Any) -> Scene:
        scene = Scene(0, 0, ()) if position is None else table.scene(position)
        return revealed(scene) if panel.show_hidden else scene

    scene = panel.scene or lay(position)
    ids, hidden = {} if panel.scene else _ids(game.deal, scene), set()
    if panel.show_hidden:
        hidden = {s.card for pile in table.scene(position).piles for s in pile.spots if not s.face_up}
    markings, note, guide = Markings(scene, table.areas), panel.note, table.guide
    spoken = [*note.arrows, *(one.arrow for one in note.strokes if one.in_hand or one.look == "reason")]
    drops = Drops(game, scene, () if panel.scene else game.legal_moves())
    passed = trail[:: len(trail) // 80 + 1] if len(trail) > 1 else ()
    data: frame.TablePart = {
        "size": (scene.width, scene.height),
        "guide": {"pointer": worded(guide.pointer, pointer), "keys": guide.keys, "send_key": guide.send_key},
        "piles": [
            _copied_pile(pile, number)
            if panel.scene
            else _plain_pile(pile, game.deal)
            if isinstance(pile.spots, tuple) and not (hidden or scene.origins)
            else _pile(pile, ids, hidden)
            for number, pile in enumerate(present(scene), 1)
        ],
        "waypoints": _waypoints([lay(one) for one in passed], game.deal),
        "targets": drops.targets,
        "landings": drops.landings,
        "arrows": markings.ends(note.arrows),
        "highlights": [
            *markings.boxes(note.highlights),
            *([_lit_box(scene, *panel.lit)] if panel.lit else []),
        ],
        "pointed": markings.words(spoken, () if note.tone == "bad" else note.highlights),
    }
    if scene.caption and not panel.scene:
        data["caption"] = scene.caption
    if note.strokes:
        data["strokes"] = [
            (*ends, stroke.look, stroke.in_hand)
            for stroke in sorted(note.strokes, key=lambda stroke: stroke.in_hand)
            for ends in markings.ends([stroke.arrow])
        ]
    return data


@lru_cache(maxsize=16)
def _numbers(deal: Deal) -> dict[Card, int]:
    return {card: number for number, card in enumerate(cards_in(told_apart(deal)))}


def _ids(deal: Deal, scene: Scene) -> dict[Card, int]:
    """Each card's number, which stays with it all through a game."""
    numbers = _numbers(deal)
    return {card: numbers[dealt] for card, dealt in scene.origins.items()} if scene.origins else numbers


# Most piles are the same from one frame to the next.
@lru_cache(maxsize=128)
def _plain_pile(pile: Pile, deal: Deal) -> frame.Pile:
    return _pile(pile, _numbers(deal), ())


def _copied_pile(pile: Pile, number: int) -> frame.Pile:
    """Its cards are in no game, so they are numbered by where they lie."""
    data = _pile(pile, dict.fromkeys((spot.card for spot in pile.spots), 0), ())
    data["cards"] = [(number * 1000 + at, *card[1:]) for at, card in enumerate(data["cards"])]
    return data


def _lit_box(scene: Scene, x: int, y: int) -> Box:
    """What shows of the uppermost card that lies there."""
    spots = [(spot.x, spot.y) for pile in sorted(scene.piles, key=layer) for spot in pile.spots]
    over = takewhile(lambda spot: spot != (x, y), reversed(spots))
    return uncovered(card_box(x, y), [card_box(*spot) for spot in over][::-1])


def _pile(pile: Pile, ids: dict[Card, int], hidden: Collection[Card]) -> frame.Pile:
    data: frame.Pile = {
        "id": pile.id,
        "phrase": pile.phrase,
        "words": pile_words(pile),
        "x": pile.x,
        "y": pile.y,
        "placeholder": pile.placeholder,
        "reach": pile.reach,
        "tap": pile.tap,
        "cards": [
            (ids[card], str(card) * up, x, y, MOVABLE * free + DIMMED * dim + REVEALED * (card in hidden))
            for card, x, y, up, free, dim in pile.spots
        ],
    }
    if pile.caption:
        data["caption"] = pile.caption
    if pile.fanned:
        data["fanned"], data["step"] = True, next_step(pile)
    if pile.whole:
        data["whole"] = True
    if pile.key:
        data["key"] = pile.key
    if pile.depth:
        data["layer"] = layer(pile)
    return data


def _waypoints(scenes: Sequence[Scene], deal: Deal) -> list[list[frame.Waypoint]]:
    """For each scene after the first, the cards that it moves or turns."""
    places = [
        {
            (ids[spot.card], str(spot.card) if spot.face_up else "", spot.x, spot.y, order)
            for pile in scene.piles
            for order, spot in enumerate(pile.spots, layer(pile))
        }
        for scene, ids in ((scene, _ids(deal, scene)) for scene in scenes)
    ]
    while True:
        steps = [sorted(after - before) for before, after in pairwise(places)]
        if sum(map(len, steps)) + len(steps) <= _MOST_WAYPOINTS:
            return steps
        places = places[::2]


class Drops:
    """A frame's `targets` and `landings`: legal drops, so that the browser need not know or wait."""

    def __init__(self, game: Game, scene: Scene, legal: Sequence[Move]) -> None:
        self.targets: dict[str, list[str]] = {}
        self.landings: dict[str, list[str]] = {}
        self._table, self._position = table_of(game.rules), game.position
        self._piles = {pile.id: pile for pile in present(scene)}
        self._cards: dict[str, Card] = {}
        self._pile_of = {pile: pile for pile in self._piles}
        for pile in self._piles.values():
            for spot in reversed(pile.spots):
                self._pile_of[code := str(spot.card)] = pile.id
                if not spot.movable:
                    break  # Nor can any card under it be held, or have one put on it.
                self._cards[code] = spot.card
        for move in legal:
            self._try(move)
        for held in self.targets:
            if (sent := self._table.drop(self._position, self._cards[held], None)) in legal:
                assert isinstance(sent, Move)
                self._send_off(held, sent, legal)

    def _try(self, move: Move) -> None:
        """Each card that the move names on each pile that it names: either card of a pair can be held."""
        gesture = self._table.gesture(move)
        places = dict.fromkeys(chain(gesture, *self._table.arrows(move)))
        named = dict.fromkeys(self._pile_of[place] for place in places if place in self._pile_of)
        tapped = len(gesture) == 1
        if tapped:
            # Nothing lights up for it, but a card in view on the pile that it leaves may be dragged instead.
            places = dict.fromkeys(str(top.card) for pile in named for top in self._piles[pile].spots[-1:])
        for held in filter(self._cards.__contains__, places):
            card, here = self._cards[held], self._pile_of[held]
            for there in named:
                if there != here and self._table.drop(self._position, card, there) == move:
                    landing = self._landing(held, move)
                    if not tapped:
                        self.targets.setdefault(held, []).append(there)
                    if tapped or landing != [there, held]:
                        self.landings[f"{held}>{there}"] = landing
            if self._piles[here].tap == "play" and self._table.tap(self._position, here, card) == move:
                self.landings[f"{held}>{here}"] = self._landing(held, move)

    def _send_off(self, held: str, move: Move, legal: Collection[Move]) -> None:
        """A double tap, and the drops that are legal without lighting up: any foundation takes an ace."""
        self.landings[f"{held}>"] = self._landing(held, move)
        for there, pile in self._piles.items():
            unlit = not (pile.fanned or there in self.targets[held] or there == self._pile_of[held])
            if unlit and (dropped := self._table.drop(self._position, self._cards[held], there)) in legal:
                assert isinstance(dropped, Move)
                self.landings[f"{held}>{there}"] = self._landing(held, dropped)

    def _landing(self, held: str, move: Move) -> list[str]:
        place, cards = self._table.landing(move)
        return [self._pile_of[place], *(map(str, cards) if cards else [held])]
