"""Finding puzzles whose answers are proved: "finish from here" and "can this be won?"."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, permutations, takewhile
from typing import Any

from ...coach.judge.layouts import laid_out, unseen
from ...coach.simulation.playout import playing
from ...coach.solve import outcome_of, solving
from ...core.advice import Outcome, Reason, Strategy
from ...core.engine import engine_of
from ...core.game import Game, game_at
from ...core.moves import Move, is_routine, move_label
from ...core.words import counted, listed
from ...core.work import run_to_end
from .puzzle import Details, Puzzle, details_of, make_puzzle

_NODES = 3000
_FEWEST_MOVES, _MOST_MOVES = 3, 60
_FEWEST_LOSERS = 1 / 4
# What a person can be asked to judge without moving a card.
_FEWEST_CARDS, _MOST_CARDS, _MOST_UNSEEN = 7, 28, 3
# Where levels 2 to 5 begin.
_FINISH_LEVELS = (22, 28, 35, 43)
_VERDICT_LEVELS = (11, 15, 19, 24)


def exact_puzzles(game: Game) -> Iterator[Puzzle]:
    """The puzzles along a played game, which is not changed. Of those that are much alike, only the first."""
    strategy = engine_of(game.rules).strategy
    # Where the judge plays on, a position with every card known is nearly always won by any move.
    if strategy is None or strategy.player:
        return
    finder, met = _Finder(game, strategy), set[object]()
    for position in dict.fromkeys(node.position for node in game.node.path()):
        for puzzle in finder.puzzles_at(position):
            details = details_of(puzzle)
            likeness = puzzle.tempting or (details.winnable, puzzle.level)
            if likeness not in met:
                met.add(likeness)
                yield puzzle


class _Finder:
    """Takes one game's positions in the order played."""

    def __init__(self, game: Game, strategy: Strategy[Any]) -> None:
        self._rules, self._auto, self._strategy = game.rules, game.auto, strategy
        self._engine = engine_of(game.rules)
        self._referee = self._engine.referee
        self._outcome = cache(self._solve)
        self._lost = False

    def puzzles_at(self, position: Any) -> Iterator[Puzzle]:
        seen, moves = self._referee.seen(position, self._auto), self._referee.legal_moves(position)
        real = [move for move in moves if not is_routine(move)]
        # A move that cannot lose is better made before the puzzle starts.
        if not real or any(self._strategy.is_harmless(seen, move) for move in real):
            return
        hidden = len(unseen(seen))
        if not hidden and len(moves) > 1 and (finish := self._finish(position, seen, moves)):
            yield finish
        if self._strategy.lost_lesson and hidden <= _MOST_UNSEEN:
            yield from filter(None, [self._verdict(position, seen)])

    def _finish(self, position: Any, seen: Any, moves: Sequence[Move]) -> Puzzle | None:
        self._lost = self._lost or self._outcome(position) == "loss"
        if self._lost or self._outcome(position) != "win" or self._referee.finish(position, self._auto):
            return None
        after = {move: self._referee.after(position, move, self._auto) for move in moves}
        if any(self._outcome(one) == "unknown" for one in after.values()):
            return None
        answers = [move for move in moves if self._outcome(after[move]) == "win"]
        losers = [move for move in moves if move not in answers]
        if not losers:
            return None
        natural = self._strategy.greedy_move(seen, moves), self._strategy.move_for(seen, moves)
        if len(losers) < _FEWEST_LOSERS * len(moves) and not set(natural).intersection(losers):
            return None  # Nearly any move wins, and none that loses tempts.
        line = self._win(position)
        plays = sum(not is_routine(move) for move in line)
        if plays < _FEWEST_MOVES or len(line) > _MOST_MOVES:
            return None
        for move in sorted(losers, key=lambda move: move not in natural):
            cause = self._strategy.why_worse(seen, (move,), line)
            if cause and cause.tip:
                effort = self._cards_left(position) + plays + 10 * len(losers) / len(moves)
                proved = f"No play wins after {_named(move)}. One win begins with {_opening(line)}."
                return make_puzzle(
                    game_at(self._rules, position, self._auto),
                    tuple(sorted(answers, key=lambda answer: answer != line[0])),
                    move,
                    1 + bisect(_FINISH_LEVELS, effort),
                    Details("finish", cause.then(Reason(proved)), cause.tip),
                )
        return None

    def _verdict(self, position: Any, seen: Any) -> Puzzle | None:
        cards, lesson = self._cards_left(position), self._strategy.lost_lesson
        if not _FEWEST_CARDS <= cards <= _MOST_CARDS:
            return None
        proof = self._strategy.why_lost(position)
        if not (reason := proof or self._sure_win(position, seen)):
            return None
        return make_puzzle(
            game_at(self._rules, position, self._auto),
            (),
            None,
            1 + bisect(_VERDICT_LEVELS, cards + len(unseen(seen))),
            Details("winnable", replace(reason, tip=lesson), lesson, winnable=proof is None),
        )

    def _sure_win(self, position: Any, seen: Any) -> Reason | None:
        """The solver peeks, so with cards unseen it is the coach who must win, however they lie."""
        if self._outcome(position) != "win":
            return None
        if not (cards := unseen(seen)):
            return Reason(f"This order clears every card: {_written(self._win(position))}.")
        if not all(self._coachs_win(laid_out(seen, order)) for order in permutations(cards)):
            return None
        names, line = listed(card.label for card in sorted(cards)), _written(self._coachs_win(position))
        if len(cards) == 1:
            return Reason(f"The one unseen card must be {names}. This order clears every card: {line}.")
        return Reason(f"The unseen cards are {names}, and any order of them can be won. Here: {line}.")

    def _coachs_win(self, position: Any) -> Sequence[Any]:
        """Empty if the coach does not win."""
        referee, auto, tips = self._referee, self._auto, self._strategy.move_for
        play = playing(referee, position, auto, lambda now, moves: tips(referee.seen(now, auto), moves))
        ending, line, _, _ = run_to_end(play)
        return line if ending == "won" and len(line) <= _MOST_MOVES else ()

    def _solve(self, position: Any) -> Outcome:
        return run_to_end(outcome_of(self._engine, position, self._auto, _NODES))

    def _win(self, position: Any) -> list[Move]:
        return run_to_end(solving(self._engine, position, self._auto, nodes=_NODES)).line

    def _cards_left(self, position: Any) -> int:
        return len(self._referee.deck) - len(self._referee.deal_of(position).cleared)


def _named(move: Move) -> str:
    return f"the {move_label(move)}" if is_routine(move) else move_label(move)


def _written(line: Sequence[Move]) -> str:
    return ", ".join(map(move_label, line))


def _opening(line: Sequence[Move]) -> str:
    """A win as far as its first move of a card."""
    turns = list(takewhile(is_routine, line))
    runs = [(len(list(run)), move_label(move)) for move, run in groupby(turns)]
    words = [counted(times, name) if times > 1 else f"a {name}" for times, name in runs]
    return listed([*words, move_label(line[len(turns)])])
