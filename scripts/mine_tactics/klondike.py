"""Klondike's goals at a position, and the lesson that each practises."""

import random
from collections.abc import Iterator

import solitaire_widget as sw
from solitaire_widget.core.cards import KING
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.moves import Move
from solitaire_widget.games.columns.building import CHILDREN
from solitaire_widget.games.columns.foundations import on_foundation
from solitaire_widget.games.columns.piles import column_of
from solitaire_widget.games.columns.tactics import place_taken
from solitaire_widget.games.klondike.position import KINGS, Position, cards_with_a_place
from solitaire_widget.games.klondike.referee import KlondikeReferee
from solitaire_widget.games.klondike.tactics import KlondikeTactic
from solitaire_widget.games.stock import stock_moves

from .finding import Found, proof_at, settled, views_of

BOTS = (sw.bots.coach, sw.bots.greedy)
LEVELS = (7, 9, 11, 14)
"""The difficulties at which levels 2 to 5 begin."""


def positions(game: sw.Game) -> list[object]:
    """A table that looks stuck, and all that may hold a trap of a scarce kind.

    A player may go round the stock at any time, so one that has not been seen yet is gone round first.
    """
    referee, tables = referee_of(game.rules), dict[object, list[Position]]()
    assert isinstance(referee, KlondikeReferee)
    for node in game.node.path():
        if (now := node.position).columns in tables or not any(now.hidden):
            continue
        passing, places = [now], cards_with_a_place(now)
        while turn := stock_moves(now.stock, now.waste, 0, None):
            if (now := referee.apply(now, turn[0])) in passing:
                break
            passing.append(now)
        known = [one for one in passing if one.redeals]
        if playable := [one for one in known if one.waste and one.waste[-1] in places] or known[:1]:
            tables[now.columns] = playable
    chance = random.Random(game.seed)
    found = [
        max(ones, key=lambda one: (len(_suspects(referee, one)), chance.random())) for ones in tables.values()
    ]
    chance.shuffle(found)
    stuck = [one for one in found if _looks_stuck(referee, one)]
    return [*stuck[:1], *[one for one in found if _suspects(referee, one)][:8]]


def _suspects(referee: KlondikeReferee, position: Position) -> list[Move]:
    """A card going up that another wants, a king that has a rival, or a run that takes another's place."""
    columns = zip(position.columns, position.hidden, strict=True)
    covering = {column[down]: down for column, down in columns if column}
    free, suspects = {*referee.drawable(position), *filter(covering.get, covering)}, {}
    for move in referee.legal_moves(position):
        if (card := move.card) is None or not (card in covering or card in position.waste):
            continue
        if move.kind == "up":
            rivals = [child for child in CHILDREN[card] if child in free and child.rank > 2]
        elif move.other:
            shallow = card in covering and covering[card] < max(position.hidden)
            rivals = [one for one in CHILDREN[move.other] if one is not card and one in free and shallow]
        else:
            rivals = [king for king in KINGS if king in free and king.red != card.red and card in free]
        if rivals:
            suspects[card, move.kind] = move
    return list(suspects.values())


def _looks_stuck(referee: KlondikeReferee, position: Position) -> bool:
    """Whether no card can be turned at once, and two at most have a plain move."""
    places, columns = cards_with_a_place(position), zip(position.columns, position.hidden, strict=True)
    runs = {column[down]: down for column, down in columns if column and (down or column[0].rank < KING)}
    moving = {move.card for move in referee.legal_moves(position) if move.card in runs or move.kind == "up"}
    plain = moving | places.intersection(referee.drawable(position))
    return len(plain) < 3 and not any(runs.get(card) for card in moving if card)


def goals(game: sw.Game) -> Iterator[str]:
    position, referee = game.position, referee_of(game.rules)
    assert isinstance(referee, KlondikeReferee)
    buried = sorted(set(position.waste + position.stock).difference(referee.drawable(position)))
    names = [f"turn {number}" for number, down in enumerate(position.hidden, 1) if down]
    names += [f"stock {card}" for card in buried]
    tactics, any_turn = (
        [KlondikeTactic(referee, position, name) for name in names],
        KlondikeTactic(referee, position, "way-on"),
    )
    # One search says which goals can be reached at all. The furthest come first, since short ones are common.
    views = views_of(any_turn, position)[0]
    steps = {one: next((at for at, view in enumerate(views) if one.met(view)), 0) for one in tactics}
    tactics = sorted(filter(steps.get, steps), key=steps.__getitem__, reverse=True)
    chosen = [any_turn, *tactics[:2]] if _looks_stuck(referee, position) else []
    for move in _suspects(referee, position) if tactics else ():
        left = views_of(any_turn, referee.apply(position, move))[0]
        chosen += [one for one in tactics if not any(map(one.met, left))][:2]
    yield from dict.fromkeys(one.name for one in chosen)


def lessons(found: Found) -> Iterator[tuple[str, Move | None]]:
    """Each lesson that it practises, with the move that goes against it."""
    game, name, position = found.game, found.proof.tactic.name, found.game.position
    line, first = [move for move in found.line if move.card], next(iter(found.traps), None)
    kind, _, fact = name.partition(" ")
    if any(on_foundation(position, move.card) for move in line if move.card) and needs_taking_back(
        game, name
    ):
        yield "klondike/rescue", first
    if kind == "stock":
        yield "klondike/plan-stock", next((one for one in found.traps if one.card in position.waste), first)
    else:
        yield "klondike/reveal", first
    for king, number in ((move.card, move.column) for move in line if move.column):
        # The line makes a gap, and has a king ready that frees a hidden card or takes a queen.
        if (
            number
            and position.columns[number - 1]
            and any(king in (step.other, line[-1].card) for step in line)
        ):
            yield "klondike/king-ready", first
    for trap in found.traps:
        assert trap.card is not None
        source, takes = column_of(position, trap.card), place_taken(trap, line)
        if trap.kind == "up" and any(step.other is trap.card for step in line):
            yield "klondike/hold-back", trap
        elif trap.column and takes:
            king = next(step.card for step in line if step.column)
            if any(step.other is king for step in line):
                yield "klondike/choose-king", trap
        elif source is None:
            if trap.card in position.waste and takes:
                yield "klondike/stock-can-wait", trap
            elif trap.card in position.waste and game.rules == sw.Klondike(draw=3):
                yield "klondike/plan-stock", trap
        elif takes and position.columns[source][position.hidden[source]] is trap.card:
            down = position.hidden[source]
            if not down and not _king_ready(game):
                yield "klondike/king-ready", trap
            elif down and kind == "turn" and position.hidden[int(fact) - 1] == max(position.hidden) > down:
                yield "klondike/dig-deep", trap


def needs_taking_back(game: sw.Game, name: str) -> bool:
    assert isinstance(game.rules, sw.Klondike)
    proof = proof_at(game_at(sw.Klondike(game.rules.draw, take_back=False), game.position, False), name)
    return settled(proof, game.position) == "loss"


def _king_ready(game: sw.Game) -> bool:
    """Whether a king covers a hidden card, or can be drawn."""
    position, referee = game.position, referee_of(game.rules)
    assert isinstance(referee, KlondikeReferee)
    covering = [column[down] for column, down in zip(position.columns, position.hidden, strict=True) if down]
    return any(card.rank == KING for card in (*covering, *referee.drawable(position)))
