"""Whether a goal makes a puzzle at a position, and how hard it is."""

import math
from typing import Any, NamedTuple

import solitaire_widget as sw
from solitaire_widget.coach.simulation.playout import Bot
from solitaire_widget.core.advice import Outcome
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.moves import Move, is_routine
from solitaire_widget.core.tactics import Tactic
from solitaire_widget.core.work import run_to_end
from solitaire_widget.teaching.puzzles.proof import Proof
from solitaire_widget.teaching.puzzles.puzzle import tactic_at

LONGEST = 14
"""Moves of cards."""
_MOST_GUESSES = 40
# A small part of what a board allows itself, so that a board can always prove as much.
_TO_SETTLE, _TO_SURVEY = 1200, 400


class Found(NamedTuple):
    game: sw.Game
    proof: Proof
    line: list[Move]
    traps: list[Move]
    """The first moves of cards that are proved to put the goal out of reach."""


def proof_at(game: sw.Game, name: str) -> Proof:
    return Proof(referee_of(game.rules), tactic_at(game, name))


def settled(proof: Proof, position: object) -> Outcome:
    return run_to_end(proof.outcome(position, _TO_SETTLE))


def views_of(tactic: Tactic[Any, Any], position: object) -> tuple[list[Any], bool]:
    """The nearest views that can follow from a position, and whether there are no others."""
    views = [tactic.view(position)]
    met = set(views)
    for view in views:
        views += (fresh := [after for after in dict.fromkeys(tactic.onward(view)) if after not in met])
        met.update(fresh)
        if len(views) > _TO_SURVEY:
            return views, False
    return views, True


def found_at(game: sw.Game, name: str) -> Found | None:
    """None unless the goal can be reached, and not by taking whatever is on offer."""
    proof, referee, start = proof_at(game, name), referee_of(game.rules), game.position
    if settled(proof, start) != "win" or length(list(proof.way(start))) > LONGEST:
        return None
    # A goal of one move is left to the quota on guesses, or its answer would never be the obvious one.
    if not name.startswith("only") and any(
        solved_by(bot, game, proof.tactic) for bot in (first_move, sw.bots.greedy)
    ):
        return None
    moves = [move for move in game.legal_moves() if move.card]
    traps = [move for move in moves if settled(proof, referee.apply(start, move)) == "loss"]
    line = list(proof.way(start))
    return None if is_trivial(proof.tactic, line, bool(traps)) else Found(game, proof, line, traps)


def is_trivial(tactic: Tactic[Any, Any], line: list[Move], has_trap: bool) -> bool:
    """Two moves need a trap or a table that looks stuck. So do three, if each plainly gains."""
    moves = length(line)
    if tactic.name.startswith("only"):  # It asks for one move.
        return not has_trap
    if has_trap or tactic.name == "way-on":
        return moves < 2
    return moves < 3 or moves == 3 <= tactic.estimate(tactic.view(tactic.start))


def length(line: list[Move]) -> int:
    return sum(not is_routine(move) for move in line)


def first_move(seen: object, moves: list[Move]) -> Move | None:
    return next(iter(moves), None)


def solved_by(bot: Bot, game: sw.Game, tactic: Tactic[Any, Any]) -> bool:
    referee, position, met = referee_of(game.rules), game.position, set[object]()
    while (view := tactic.view(position)) and position not in met and len(met) < _MOST_GUESSES:
        if tactic.met(view):
            return True
        met.add(position)
        if (moves := referee.legal_moves(position)) and (move := bot(referee.seen(position, False), moves)):
            position = referee.apply(position, referee.legal(position, move))
    return False


def difficulty(found: Found) -> float:
    """It grows with the moves, the choice at each, the quiet ones that could be taken back, and the traps."""
    referee, tactic, position = referee_of(found.game.rules), found.proof.tactic, found.game.position
    total, view = 3 * len(found.traps) / len(found.game.legal_moves()), tactic.view(position)
    for move in found.line:
        position = referee.apply(position, move)
        if not is_routine(move):
            after = tactic.view(position)
            total += 1 + (view in tactic.onward(after)) + math.log2(len(set(tactic.onward(view)))) / 3
            view = after
    return total
