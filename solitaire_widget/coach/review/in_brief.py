"""What can be said of a game from the cards that its player saw. No hidden card changes any of it."""

from __future__ import annotations

from collections.abc import Generator

from ...core.advice import Reason
from ...core.engine import engine_of
from ...core.game import Game, is_own
from ...core.moves import is_routine
from ...core.tree import Node
from ...core.work import run_to_end
from ..judge.layouts import laid_out
from ..judge.plans import plan_from
from ..judge.tips import broken_tips, tip_taught_by
from .decisions import seen_at
from .losing_move import why_lost
from .taking_over import play_on
from .words import Say


def has_way_forward(game: Game) -> bool:
    """Whether the tips would play a card, and go on to a new card or a win, in a game not plainly lost."""
    engine = engine_of(game.rules)
    if game.waiting:
        return False
    if engine.strategy is None or _plainly_lost(game, game.node):
        return False
    if engine.exact:
        return run_to_end(play_on(game, game.position)).won
    plan = plan_from(game.seen)
    leads_on = plan.shows or engine.referee.won(laid_out(plan.last_seen))
    return leads_on and not all(map(is_routine, plan.moves))


def loss_in_brief(game: Game) -> Generator[None, None, Reason | None]:
    """One sentence on a lost game: that nothing could be done, or else the tip that was broken most."""
    strategy = engine_of(game.rules).strategy
    if strategy and strategy.all_luck:
        return Reason(strategy.all_luck)
    if _plainly_lost(game, game.root):
        return Say.NEVER_WINNABLE()
    own = [node for node in game.node.path()[1:] if is_own(game, node)]
    if not (strategy and strategy.tips and own):
        return None
    missed: dict[str | None, list[int]] = {}
    for node in own:
        assert node.parent is not None and node.move is not None
        if broken := (yield from broken_tips(seen_at(game, node.parent), node.move)):
            missed.setdefault(broken[0].tip, []).append(node.depth)
        yield
    if not missed:
        return Say.NO_TIP_BROKEN()
    tip = max(missed, key=lambda tip: len(missed[tip]))
    habit, (first, *others) = tip_taught_by(game.rules, tip).habit, missed[tip]
    if others:
        return Say.SLIPS(tip, habit=habit, others=len(others), number=first).after(Say.TO_WORK_ON())
    return Say.SLIP(tip, habit=habit, numbers=[first]).after(Say.TO_WORK_ON())


def _plainly_lost(game: Game, node: Node) -> bool:
    """Only in a game whose proofs use face-up cards alone."""
    strategy = engine_of(game.rules).strategy
    return bool(strategy and strategy.lost_lesson and why_lost(game, node))
