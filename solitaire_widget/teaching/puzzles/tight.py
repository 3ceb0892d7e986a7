"""Finding fair choices in a game that the judge plays on, at tables so tight that the solver can tell.

The quick player's counts are too noisy for a puzzle. These are the solver's, and each loss is proved.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...coach.judge.layouts import laid_out, layouts_for
from ...coach.judge.plans import Plan, moves_in, plan_from
from ...coach.judge.rating import DOUBTFUL, Rating
from ...coach.judge.trial import Trial
from ...coach.review.questions import puts_off
from ...coach.simulation import bots
from ...core.advice import Reason
from ...core.engine import engine_of
from ...core.game import Game, game_at
from ...core.moves import Move
from ...core.referee import Seen
from ...core.work import run_to_end
from .criteria import CONFIRMING, FAIR, FINDING, GLANCE, SURE, Wanted, can_be_taken_back, level_of
from .puzzle import Details, Puzzle, make_puzzle

_MOST_LASTING, _FEW = 8, 8
# Searches that run out cost the most, and a table that has several seldom gives a puzzle.
_MOST_UNSETTLED = 1


class Sample:
    """The solver's verdicts on one batch of layouts. A layout is known by its number."""

    def __init__(self, seen: Seen, most: int, batch: int) -> None:
        self._seen, self._most, self._batch = seen, most, batch
        self._trials: dict[Seen, Trial] = {}
        self.layouts = layouts_for(seen, most, batch)[0]
        self.size = len(self.layouts)
        self.unsettled: set[tuple[Seen, Move, int]] = set()

    def wins(self, plan: Plan, layout: int) -> bool:
        """The solver takes over only once a new card shows."""
        return plan.shows and self._outcome(plan.last_seen, plan.moves[-1], layout) == "win"

    def loses(self, move: Move, layout: int) -> bool:
        """Whether no play at all wins after a move."""
        return self._outcome(self._seen, move, layout) == "loss"

    def won_by(self, plan: Plan) -> set[int]:
        return {layout for layout in range(self.size) if self.wins(plan, layout)}

    def lead(self, won: set[int], move: Move, share: float) -> int | None:
        """How far `won` is ahead of all that a move is not proved to lose. None if by less than `share`."""
        lead = len(won)
        for layout in range(self.size):
            if (lead := lead - (not self.loses(move, layout))) < share * self.size:
                return None
        return lead

    def _outcome(self, seen: Seen, move: Move, layout: int) -> str:
        if seen not in self._trials:
            self._trials[seen] = Trial(seen, self._most, self._batch)
        if (outcome := run_to_end(self._trials[seen].solved_after(move, layout))) == "unknown":
            self.unsettled.add((seen, move, layout))
        return outcome


def tight_choice_at(game: Game, wanted: Wanted, tried: set[object]) -> Puzzle | None:
    """The tips' move is an answer. `tried` gathers the temptations, to try each once."""
    seen, strategy = game.seen, engine_of(game.rules).strategy
    assert strategy is not None
    moves = moves_in(seen)
    lasting = [move for move in moves if not can_be_taken_back(seen, move)]
    if not 2 <= len(lasting) <= _MOST_LASTING:
        return None
    best = plan_from(seen)
    if not best.shows or best.moves[0] not in lasting:
        return None
    sample, greedy = Sample(seen, FINDING, 0), bots.greedy(seen, moves)
    for move in sorted(lasting, key=lambda move: move != greedy):
        if move == best.moves[0] or (move, best.moves[0]) in tried or not _looks_costly(sample, move, best):
            continue
        tried.add((move, best.moves[0]))
        cause = strategy.why_worse(seen, plan_from(seen, (move,)).moves, best.moves)
        if not (cause and cause.tip and wanted(cause.tip)):
            continue
        if _is_murky(sample, seen, lasting, best):
            return None
        found = sample.lead(sample.won_by(best), move, FAIR) is not None
        if found and (puzzle := _proved(game, lasting, best, move, cause)):
            return puzzle
    return None


def _looks_costly(sample: Sample, move: Move, best: Plan) -> bool:
    gap = 0
    for layout in range(min(sample.size, max(GLANCE))):
        if len(sample.unsettled) > _MOST_UNSETTLED:
            return False
        gap += sample.wins(best, layout) and sample.loses(move, layout)
        if gap < GLANCE.get(layout + 1, 0):
            return False
    return gap > 0


def _is_murky(sample: Sample, seen: Seen, lasting: Sequence[Move], best: Plan) -> bool:
    """Whether a few layouts show a move that is likely to be neither as good as the best nor proved worse."""
    few = [layout for layout in range(min(sample.size, _FEW)) if sample.wins(best, layout)]
    for move in lasting:
        plan = plan_from(seen, (move,))
        missed = [layout for layout in few if not sample.wins(plan, layout)]
        if len(missed) > 1 and not any(sample.loses(move, layout) for layout in missed):
            return True
    return False


def _proved(game: Game, lasting: Sequence[Move], best: Plan, tempting: Move, cause: Reason) -> Puzzle | None:
    """On other layouts, every legal move must be clearly as good as the best, or clearly worse."""
    seen, first = game.seen, best.moves[0]
    sample = Sample(seen, CONFIRMING, 1)
    won, slight = sample.won_by(best), DOUBTFUL * sample.size
    if (lead := sample.lead(won, tempting, SURE)) is None:
        return None
    answers, put_off, counts = [first], [], [len(won)]
    for move in moves_in(seen):
        if move in (first, tempting):
            continue
        if move not in lasting:
            put_off.append(move)
            continue
        wins = sample.won_by(plan_from(seen, (move,)))
        if len(won) - len(wins) >= slight:
            if sample.lead(won, move, DOUBTFUL) is None:
                return None
        elif puts_off(seen, move, tempting, first):
            put_off.append(move)
        elif lead + len(wins) - len(won) >= SURE * sample.size:
            answers.append(move)
            counts.append(len(wins))
        else:
            return None
    if max(counts) - min(counts) >= slight:
        return None
    telling = next(layout for layout in sorted(won) if sample.loses(tempting, layout))
    start = game_at(game.rules, laid_out(seen, sample.layouts[telling]), game.auto)
    plan = plan_from(seen, (tempting,))
    rating = Rating(tempting, "mistake", plan, len(won) - lead, sample.size, best, len(won), lead)
    details = Details("choice", cause, cause.tip, tuple(put_off))
    return make_puzzle(start, tuple(answers), tempting, level_of(seen, answers, put_off, rating), details)
