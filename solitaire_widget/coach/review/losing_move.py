"""The move after which the real cards could no longer be won, when the counts find no fault with it."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import filterfalse

from ...core.advice import Reason
from ...core.cards import Card, counted_as
from ...core.engine import engine_of
from ...core.game import Game, waits_at
from ...core.moves import Move, is_routine
from ...core.referee import Seen
from ...core.tree import Node
from ...core.unknown import cards_of, unknown_in
from ..judge.layouts import unseen
from ..judge.plans import sensible_moves
from ..judge.rating import judge
from ..judge.reasons import cause_of
from ..solve import outcome_of
from .card_uses import other_uses
from .decisions import all_known, glances
from .words import Say

_NODES = 4000


def why_lost(game: Game, node: Node) -> Reason | None:
    strategy = engine_of(game.rules).strategy
    if strategy is None or waits_at(game, node):
        return None
    # Only a proof from face-up cards holds however the unknown cards lie.
    return strategy.why_lost(node.position) if strategy.lost_lesson or not unknown_in(node.position) else None


def excuse(
    game: Game, after: Node, win: Sequence[Move]
) -> Generator[None, None, tuple[Reason, Reason | None]]:
    """A verdict for the summary, and what happened in the cards. `win` is the solver's line instead."""
    engine, before, move = engine_of(game.rules), after.parent, after.move
    assert before is not None and move is not None
    seen = engine.referee.seen(before.position, game.auto)
    proof = why_lost(game, after)
    if engine.strategy is None:
        return Say.NO_COACH(game=engine.title), None
    rating = yield from judge(seen, move)
    if rating.broken:
        return Say.BROKE_A_TIP(), cause_of(seen, rating)
    if all_known(seen):
        return Say.TOO_HARD(), proof
    if rating.verdict not in ("best", "fine"):
        return Say.LUCK_UNKNOWN(), proof
    verdict = Say.BAD_LUCK()
    if shown := (yield from _unlucky_cards(game, seen, after, rating.wins / rating.layouts)):
        return verdict, Say.TURNED_UP(highlights=shown, cards=shown).then(proof)
    if proof:
        # No lesson, since there was nothing to learn.
        return verdict, replace(proof.after(Say.HIDDEN_CARDS()), tip=None)
    return verdict, _wanted_later(seen, move, win) or (yield from _missed_card(game, seen, after))


def _shown(game: Game, seen: Seen, position: object) -> list[Card]:
    later = engine_of(game.rules).referee.seen(position, game.auto)
    # A rank alone takes the place of a card whose suit must not be told.
    names = {counted_as(card): card for card in cards_of(later)}
    return [names.get(card, card) for card in sorted(set(unseen(seen)) - set(unseen(later)))]


def _unlucky_cards(game: Game, seen: Seen, after: Node, hoped: float) -> Generator[None, None, list[Card]]:
    """The cards that the move showed, if the sight of them alone took most of its prospects away."""
    if not (shown := _shown(game, seen, after.position)):
        return []
    (left,) = yield from glances([(engine_of(game.rules).referee.seen(after.position, game.auto), None)])
    return shown if left.prospects / 100 < hoped / 3 else []


def _wanted_later(seen: Seen, played: Move, win: Sequence[Move]) -> Reason | None:
    """A card of the played move that the solver's win saves for one that had not been seen."""
    hidden = unseen(seen)
    for kept, wanted in other_uses(played, win):
        if counted_as(wanted) in hidden:
            return Say.WANTED_LATER(highlights=[kept], kept=kept, wanted=wanted)
    return None


def _missed_card(game: Game, seen: Seen, after: Node) -> Generator[None, None, Reason]:
    """A move that happened to win, with the card that it would have shown."""
    engine, before = engine_of(game.rules), after.parent
    assert before is not None
    for move in filterfalse(is_routine, sensible_moves(seen)):
        position = engine.referee.after(before.position, move, game.auto)
        shown = _shown(game, seen, position)
        if (
            shown
            and not engine.table.unnamed(position)
            and (yield from outcome_of(engine, position, game.auto, _NODES)) == "win"
        ):
            return Say.MISSED_CARD(move=move, cards=shown)
    return Say.NO_HIDDEN_CAUSE()
