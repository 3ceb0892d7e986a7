"""The coach takes over the real cards, without peeking: where the player stopped, and where a tip was broken.

That proves nothing about one move. It only chooses which broken tip to tell the story of.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from ...core.advice import Reason
from ...core.engine import engine_of
from ...core.game import Game
from ...core.moves import Move
from ...core.tree import Node
from ...core.unknown import has_unknown
from ...core.work import as_share
from ..hint import suggesting
from ..judge.layouts import unseen
from ..judge.plans import seen_after, turn_to_unnamed
from ..judge.rating import judge
from ..judge.reasons import cause_of
from ..solve import outcome_of
from .card_uses import cards_moved, other_uses
from .decisions import MarkedMove, seen_at
from .words import Say

_MOST_MOVES, _NODES = 1000, 4000


class Playout(NamedTuple):
    moves: list[Move]
    won: bool
    unseen: int
    """How many cards had not shown by the end."""
    cut_short: bool = False
    """Whether it came to an unknown card, so that nobody can say how it would end."""


class WayForward(NamedTuple):
    hints: list[tuple[Move, Reason]]
    """Until a new card shows, and on until the tips alone win."""
    rest: list[Move]


class Turn(NamedTuple):
    """A move against a tip, before which the game could be won and after which it could not."""

    node: Node
    fault: MarkedMove
    win: list[Move]
    """The coach's, from before the move. There is none if only the solver's verdict changed."""
    cost: Reason | None


def play_on(game: Game, position: Any) -> Generator[None, None, Playout]:
    """By the tips alone."""
    engine, moves = engine_of(game.rules), list[Move]()
    referee, strategy = engine.referee, engine.strategy
    partial = has_unknown(game.deal)
    cut_short = partial and _waits(game, position, None)
    while (
        strategy and len(moves) < _MOST_MOVES and not cut_short and (legal := referee.legal_moves(position))
    ):
        seen = referee.seen(position, game.auto)
        yield from strategy.preparing(seen)
        if (move := strategy.move_for(seen, legal) or (turn_to_unnamed(seen) if partial else None)) is None:
            break
        moves.append(move)
        before, position = position, referee.after(position, move, game.auto)
        cut_short = partial and _waits(game, position, before)
        yield
    return Playout(moves, referee.won(position), len(unseen(referee.seen(position, game.auto))), cut_short)


def _waits(game: Game, position: Any, before: Any) -> bool:
    engine = engine_of(game.rules)
    return not engine.referee.won(position) and bool(engine.table.unnamed(position, before))


def way_forward(game: Game, position: Any) -> Generator[None, None, WayForward | None]:
    """A win that begins with the hint, if following hints would win."""
    engine, hints = engine_of(game.rules), list[tuple[Move, Reason]]()
    referee, strategy = engine.referee, engine.strategy
    if strategy is None or referee.won(position):
        return None
    while len(hints) < _MOST_MOVES:
        seen = referee.seen(position, game.auto)
        plan, reason = yield from suggesting(seen)
        if not plan:
            break
        hints.append((plan[0], reason))
        before, position = position, referee.after(position, plan[0], game.auto)
        if has_unknown(game.deal) and _waits(game, position, before):
            break
        if referee.won(position) or seen_after(seen, plan[0]) is None:
            if (rest := (yield from play_on(game, position))).won:
                return WayForward(hints, rest.moves)
            # Where the judge plays on, the hints are the tips.
            if strategy.player or (yield from outcome_of(engine, position, game.auto, _NODES)) == "loss":
                break
    return None


def turning_move(
    game: Game, broke: Sequence[Node], losing: Node | None
) -> Generator[float, None, Turn | None]:
    """The last of the moves that broke a tip before which the coach wins, and after which it does not.

    Failing that it is the `losing` move, if that is one of them.
    """
    for done, node in enumerate(reversed(broke)):
        if turn := (yield from as_share(_coachs_turn(game, node), done / len(broke))):
            return turn
    if losing and losing in broke and (fault := (yield from as_share(_fault_at(game, losing), 1.0))):
        return Turn(losing, fault, [], None)
    return None


def _coachs_turn(game: Game, node: Node) -> Generator[None, None, Turn | None]:
    assert node.parent is not None and node.move is not None
    if node.parent.annotation.outlook == "loss":
        return None
    win = yield from play_on(game, node.parent.position)
    if not win.won or (loss := (yield from play_on(game, node.position))).won or loss.cut_short:
        return None
    fault = yield from _fault_at(game, node)
    return fault and Turn(node, fault, win.moves, _cost(node.move, fault.cause, win, loss))


def _fault_at(game: Game, node: Node) -> Generator[None, None, MarkedMove | None]:
    assert node.parent is not None and node.move is not None
    seen = seen_at(game, node.parent)
    rating = yield from judge(seen, node.move)
    return MarkedMove("?!", rating, cause_of(seen, rating)) if rating.broken else None


def _cost(played: Move, cause: Reason | None, win: Playout, loss: Playout) -> Reason:
    """What the win does that the loss never can. It names no card that has nothing to do with the cause."""
    moved = {card.label for move in (played, *loss.moves) for card in cards_moved(move)}
    never = [card for move in win.moves for card in cards_moved(move) if card.label not in moved]
    stuck = Say.STUCK(unseen=loss.unseen) if loss.unseen else None
    for kept, wanted in other_uses(played, win.moves):
        keeps = Say.WIN_KEEPS(kept=kept, wanted=wanted)
        return Say.COST().then(keeps, Say.NEVER_MOVES(card=wanted) if wanted in never else stuck)
    spoken_of = next((card for card in never if cause and str(card) in cause.highlights), None)
    return Say.COST().then(Say.NEVER_MOVES(card=spoken_of) if spoken_of else stuck)
