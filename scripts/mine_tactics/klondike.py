"""Klondike's goals at a position, and the lesson that each practises."""

import random
from collections.abc import Iterator

import solitaire_widget as sw
from solitaire_widget.core.cards import KING
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.moves import Move
from solitaire_widget.games.columns.piles import column_of
from solitaire_widget.games.columns.tactics import place_taken
from solitaire_widget.games.klondike.position import CHILDREN, Position, cards_with_a_place, on_foundation
from solitaire_widget.games.klondike.referee import KlondikeReferee
from solitaire_widget.games.klondike.tactics import KlondikeTactic
from solitaire_widget.games.stock import stock_moves

from .finding import Found, proof_at, settled, views_of

BOTS = (sw.bots.coach, sw.bots.greedy)
LEVELS = (7, 9, 11.5, 15)
"""The difficulties at which levels 2 to 5 begin."""


def positions(game: sw.Game) -> list[object]:
    """One for each table, with a card to play on the waste if drawing shows one.

    A player may go round the stock at any time, so one that has not been seen yet is gone round first.
    """
    referee, chance, tables = referee_of(game.rules), random.Random(game.seed), {}
    for node in game.node.path():
        now = node.position
        if now.columns in tables or not any(now.hidden):
            continue
        passing = [now]
        while (turn := stock_moves(now.stock, now.waste, 0, None)) and (
            now := referee.apply(now, turn[0])
        ) not in passing:
            passing.append(now)
        known, places = [one for one in passing if one.redeals], cards_with_a_place(now)
        tables[now.columns] = [one for one in known if one.waste and one.waste[-1] in places] or known[:1]
    found = [chance.choice(ones) for ones in tables.values() if ones]
    chance.shuffle(found)
    return [*found[:1], *[one for one in found if _is_rare(referee.legal_moves(one), one)][:3]]


def _is_rare(moves: list[Move], position: Position) -> bool:
    """Whether it may hold a trap of a scarce kind: two runs for one place, or a card that should stay down."""
    runs = {column[down]: down for column, down in zip(position.columns, position.hidden, strict=True) if column}
    places = [move.other for move in moves if move.card in runs and move.other]
    kings = {move.card.red for move in moves if move.column and move.card and runs.get(move.card, 1)}
    free = {*runs, *position.waste, *position.stock}
    held = any(
        move.kind == "up" and move.card in runs and not free.isdisjoint(CHILDREN[move.card]) for move in moves
    )
    return held or len(kings) > 1 or len(set(places)) < len(places)


def goals(game: sw.Game) -> Iterator[str]:
    position, referee = game.position, referee_of(game.rules)
    assert isinstance(referee, KlondikeReferee)
    offered = referee.drawable(position)
    runs = [column[down] for column, down in zip(position.columns, position.hidden, strict=True) if column]
    plain = cards_with_a_place(position).intersection([*offered, *runs])
    plain |= {move.card for move in game.legal_moves() if move.card and move.kind == "up"}
    # One search says which of the other goals can be reached at all.
    views, _ = views_of(KlondikeTactic(referee, position, "way-on"))
    names = [f"turn {number}" for number, down in enumerate(position.hidden, 1) if down]
    names += ["way-on"] * (len(plain) < 2)
    buried = sorted(set(position.waste + position.stock).difference(offered))
    for group, most in (names, 4), ([f"stock {card}" for card in buried], 1):
        tactics = (KlondikeTactic(referee, position, name) for name in group)
        steps = {one.name: next((at for at, view in enumerate(views) if one.met(view)), 0) for one in tactics}
        # The furthest first, since short ones are common.
        yield from sorted(filter(steps.get, steps), key=steps.__getitem__, reverse=True)[:most]


def lessons(found: Found) -> Iterator[tuple[str, Move | None]]:
    """Each lesson that it practises, with the move that goes against it."""
    game, name, position = found.game, found.proof.tactic.name, found.game.position
    line, first = [move for move in found.line if move.card], next(iter(found.traps), None)
    kind, _, fact = name.partition(" ")
    if any(on_foundation(position, move.card) for move in line if move.card) and needs_taking_back(game, name):
        yield "klondike/rescue", first
    if kind == "stock":
        yield "klondike/plan-stock", next((one for one in found.traps if one.card in position.waste), first)
    else:
        yield "klondike/reveal", first
    for king, number in ((move.card, move.column) for move in line if move.column):
        # The line makes a gap, and has a king ready that frees a hidden card or takes a queen.
        if number and position.columns[number - 1] and any(king in (step.other, line[-1].card) for step in line):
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
