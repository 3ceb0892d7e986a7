"""Finding fair choices: with cards unseen, some moves win far more often than one that tempts."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import Any

from ...coach.judge.layouts import laid_out, layouts_for, unseen
from ...coach.judge.plans import Plan, moves_in, plan_from, sensible_moves
from ...coach.judge.rating import BLAMED, Rating, confirm, rate, won_by
from ...coach.judge.reasons import cause_of
from ...coach.judge.trial import Trial, player_of
from ...coach.review.decisions import is_decision
from ...coach.review.questions import puts_off
from ...coach.simulation import bots
from ...core.engine import engine_of
from ...core.game import Game, game_at
from ...core.moves import Move, is_routine
from ...core.referee import Seen
from ...core.work import run_to_end
from .criteria import (
    CONFIRMING,
    FAIR,
    FEWEST_MOVES,
    FINDING,
    GLANCE,
    SURE,
    Wanted,
    can_be_taken_back,
    level_of,
)
from .puzzle import Details, Puzzle, make_puzzle
from .tight import tight_choice_at


def choice_at(game: Game, wanted: Wanted, tried: set[object]) -> Puzzle | None:
    """The fair choice at a game's position, if any. `tried` gathers its temptations, to try each once."""
    seen = game.seen
    if len(unseen(seen)) < 2 or len(game.legal_moves()) < FEWEST_MOVES:
        return None
    if player := player_of(game.rules):
        return tight_choice_at(game, wanted, tried) if player.is_tight(seen) else None
    for tempting, better in _temptations(seen, wanted, tried):
        if not run_to_end(_looks_costly(seen, tempting, better)):
            continue
        if puzzle := run_to_end(_proving(game, tempting.moves[0], wanted)):
            return puzzle
    return None


def _temptations(seen: Seen, wanted: Wanted, tried: set[object]) -> Iterator[tuple[Plan, Plan]]:
    """Pairs of plans, one of them the tips', of which the first visibly gives something up."""
    strategy, sensible = engine_of(seen.rules).strategy, sensible_moves(seen)
    if strategy is None or len(sensible) < 2:
        return
    usual = plan_from(seen)
    if not usual.moves or (not is_routine(usual.moves[0]) and not is_decision(seen, usual.moves[0])):
        return  # The same choice is there after the harmless move.
    greedy = bots.greedy(seen, moves_in(seen))
    for move in sorted(sensible, key=lambda move: move != greedy):
        other = plan_from(seen, (move,))
        if other.ending == usual.ending:
            continue
        for worse, better in (other, usual), (usual, other):
            first = worse.moves[0]
            # To pass over the obvious move tempts no one.
            idle = is_routine(first) and better.moves[0] == greedy
            if idle or not is_decision(seen, first):
                continue
            cause = strategy.why_worse(seen, worse.moves, better.moves)
            if cause and cause.tip and wanted(cause.tip) and (first, cause.text) not in tried:
                tried.add((first, cause.text))
                yield worse, better


def _looks_costly(seen: Seen, plan: Plan, better: Plan) -> Generator[None, None, bool]:
    trial, gap = Trial(seen, FINDING, 0), 0
    for layout in range(min(trial.size, max(GLANCE))):
        if (yield from trial.after_plan(better, layout)) == "win":
            gap += (yield from trial.after_move(plan.moves[0], layout)) != "win"
        if gap < GLANCE.get(layout + 1, 0):
            return False
    return gap > 0


def _proving(game: Game, tempting: Move, wanted: Wanted) -> Generator[None, None, Puzzle | None]:
    """Every legal move must be clearly as good as the best, or clearly worse."""
    seen = game.seen
    found = yield from rate(seen, tempting)
    if found.thrown_away < FAIR * found.layouts:
        return None
    best, cause = found.better.moves[0], cause_of(seen, found)
    if not (cause and cause.tip and wanted(cause.tip)):
        return None
    if not is_decision(seen, best) and not (is_routine(best) and not is_routine(found.better.moves[-1])):
        return None  # A harmless move, or a free look, settles nothing.
    proof = yield from confirm(seen, found, CONFIRMING)
    if proof.thrown_away < SURE * proof.layouts:
        return None
    answers, put_off = [best], []
    for move in moves_in(seen):
        if move in (best, tempting):
            continue
        cannot_hurt = can_be_taken_back(seen, move) or not is_decision(seen, move)
        if cannot_hurt and puts_off(seen, move, tempting, best):
            put_off.append(move)
            continue
        rating = (yield from rate(seen, move))._replace(better=found.better, verdict="fine")
        again = yield from confirm(seen, rating, CONFIRMING)
        if again.verdict in BLAMED and is_decision(seen, move):
            continue
        if again.verdict != "fine" and is_decision(seen, move):
            return None
        if puts_off(seen, move, tempting, best):
            put_off.append(move)
        elif again.wins - proof.wins >= SURE * proof.layouts:
            answers.append(move)
        else:
            return None
    start = game_at(game.rules, (yield from _telling(game, proof)), game.auto)
    details = Details("choice", cause, cause.tip, tuple(put_off))
    return make_puzzle(start, tuple(answers), tempting, level_of(seen, answers, put_off, proof), details)


def _telling(game: Game, proof: Rating) -> Generator[None, None, Any]:
    """The position, with its unseen cards laid so that the answer wins and the tempting move loses."""
    seen = game.seen
    trial = Trial(seen, CONFIRMING, 1)
    for layout in sorted((yield from won_by(proof.better, trial))):
        if (yield from trial.after_move(proof.move, layout)) == "loss":
            return laid_out(seen, layouts_for(seen, CONFIRMING, 1)[0][layout])
    return game.position
