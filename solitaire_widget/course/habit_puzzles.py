"""Practice for a habit: the positions that the player missed, and then the bank's."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from itertools import islice

from ..coach.habits.ranking import Habit
from ..coach.judge.choice import choose
from ..coach.judge.rating import judge
from ..coach.judge.reasons import cause_of
from ..coach.review.decisions import MarkedMove
from ..core.game import Game
from ..core.moves import Move
from ..core.work import as_share
from ..teaching.puzzles.puzzle import Puzzle, details_of, id_at, posing
from .index import stored_puzzles
from .puzzle_bank import entries_under, puzzle_of

_MOST_OWN = _MOST_STORED = 4
_MOST_TRIED = 8


def practising(habits: Sequence[Habit]) -> Generator[float, None, list[Puzzle]]:
    puzzles: dict[str, Puzzle] = {}
    for done, habit in enumerate(habits):
        before = len(puzzles)
        for summary, miss in habit.misses[:_MOST_TRIED]:
            if (made := len(puzzles) - before) == _MOST_OWN:
                break
            try:
                game, move = summary.missed_at(miss)
            except ValueError:
                continue
            if id_at(game) not in puzzles:
                work = _posing(game, move, habit.tip)
                if puzzle := (yield from as_share(work, (done + made / _MOST_OWN) / len(habits))):
                    puzzles[puzzle.id] = puzzle
    for habit in habits:
        for puzzle in islice(_stored(habit), _MOST_STORED):
            puzzles.setdefault(puzzle.id, puzzle)
            yield 1.0
    return list(puzzles.values())


def _posing(game: Game, move: Move, tip: str) -> Generator[None, None, Puzzle | None]:
    """None unless Compare moves blames the move for that tip. The first answer is the hint."""
    seen = game.seen
    rating = yield from judge(seen, move)
    if not (broken := [reason for reason in rating.broken if reason.tip == tip]):
        return None
    rating = rating._replace(broken=broken, better=(yield from choose(seen)).plan)
    return (yield from posing(game, MarkedMove("?!", rating, cause_of(seen, rating))))


def _stored(habit: Habit) -> Iterator[Puzzle]:
    """Finishes and the game's other rules come last, and the easiest first."""
    entries = [one for one in stored_puzzles() if (one.game, one.theme) == (habit.rules.name, habit.tip)]
    own, others = entries_under(habit.rules), []
    for entry in sorted(entries, key=lambda entry: entry.level):
        if entry in own and details_of(puzzle := puzzle_of(entry)).kind in ("choice", "tactic"):
            yield puzzle
        else:
            others.append(entry)
    yield from map(puzzle_of, others)
