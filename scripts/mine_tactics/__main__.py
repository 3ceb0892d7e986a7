"""Add tactics from bots' games to the bank, such as: -m scripts.mine_tactics spider suits=4 --deals 0 60"""

import argparse
import json
import random
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import NamedTuple

import solitaire_widget as sw
from scripts.mine_puzzles import COURSE, look_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.rules import Rules
from solitaire_widget.games import rules_named
from solitaire_widget.teaching.puzzles.finder import played
from solitaire_widget.teaching.puzzles.puzzle import details_of, from_line, make_tactic, to_line, unnumbered

from .finding import difficulty, found_at, length

MOST_FROM_A_DEAL = 7
"""Two bots play each, and soon go different ways."""
_MOST_GUESSED = 0.55
"""The share of a theme in which the first move on offer may be an answer, and that in which a draw may."""


class Candidate(NamedTuple):
    seed: int
    line: str
    difficulty: float


def candidates(rules: Rules, seed: int) -> Iterator[Candidate]:
    """All that one deal gives. A position may come several times, for other goals and lessons."""
    part = import_module(f".{rules.name}", __package__)
    for position in dict.fromkeys(
        one for bot in part.BOTS for one in part.positions(played(rules, seed, bot))
    ):
        game = unnumbered(game_at(rules, position, False))
        for name in part.goals(game):
            if found := found_at(game, name):
                hard = getattr(part, "difficulty", difficulty)(found)
                answers = found.proof.closer(game.position)
                level = 1 + bisect(part.LEVELS, hard)
                for lesson, trap in dict(part.lessons(found)).items():
                    puzzle = make_tactic(game, name, found.line, answers, trap, lesson, level)
                    yield Candidate(seed, to_line(puzzle), hard)


def chosen(
    pool: Iterable[Candidate], bank: list[sw.Puzzle], count: int, theme: str | None
) -> Iterator[sw.Puzzle]:
    """Scarce themes, levels and goals come first."""
    looks = {look_of(puzzle.game.seen) for puzzle in bank}
    counts = Counter(key for puzzle in bank if puzzle.goal for key in _sorts(puzzle))
    deals, ideas = Counter[int](), set[object]()
    left = [(one.seed, puzzle, _sorts(puzzle)) for one in pool for puzzle in [from_line(one.line)]]
    left = [one for one in left if theme in (None, one[1].theme)]
    random.Random(0).shuffle(left)
    while count and left:
        fair = [
            one
            for one in left
            if all(counts[guess] + 1 <= _MOST_GUESSED * (counts[one[2][0]] + 1) for guess in one[2][3:])
        ]
        if not fair:
            return
        best = min(fair, key=lambda one: _need(one[1], [counts[sort] for sort in one[2]]))
        seed, puzzle, sorts = best
        # The same moves a little later in a game are the same puzzle to a player.
        idea = {
            (seed, move.card, move.other)
            for move in (*(puzzle.line or ()), puzzle.tempting)
            if move and move.card
        }
        if (look := look_of(puzzle.game.seen)) not in looks and 3 * len(idea & ideas) <= len(idea):
            looks.add(look)
            ideas |= idea
            deals[seed] += 1
            counts.update(sorts)
            count -= 1
            yield puzzle
        left = [one for one in left if one is not best and deals[one[0]] < MOST_FROM_A_DEAL]


def _need(puzzle: sw.Puzzle, counts: list[int]) -> float:
    """The least comes first. One that is short, or has no trap at its start, waits a little."""
    in_theme, in_level, of_kind = counts[:3]
    short = length(list(puzzle.line or ())) < 3
    return in_theme + 3 * in_level + of_kind / 2 + 15 * short + 8 * (not puzzle.tempting)


def _sorts(puzzle: sw.Puzzle) -> list[object]:
    """What it counts towards: its theme, its level there, its kind of goal, and each guess that begins it."""
    theme, moves = puzzle.theme, puzzle.game.legal_moves()
    guesses = {"first": moves[0] in puzzle.answers, "draw": puzzle.answers[0].card is None}
    kind = details_of(puzzle).tactic.split()[0]
    return [theme, (theme, puzzle.level), kind, *((theme, name) for name, works in guesses.items() if works)]


def add(rules: Rules, pool: Iterable[Candidate], count: int, theme: str | None) -> int:
    path = COURSE / rules.name / "tactics.jsonl"
    stored = path.read_text("utf-8").splitlines() if path.exists() else []
    bank = [*(one for one in sw.puzzle_bank(rules.name) if not one.goal), *map(from_line, stored)]
    lines = [to_line(puzzle) for puzzle in chosen(pool, bank, count, theme)]
    path.write_text("".join(f"{line}\n" for line in stored + lines), "utf-8")
    return len(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["klondike", "spider", "freecell", "tripeaks"])
    parser.add_argument("options", nargs="*", help="such as draw=3")
    parser.add_argument("--deals", type=int, nargs=2, required=True, metavar=("FIRST", "END"))
    parser.add_argument("--count", type=int, default=20, help="the most to add")
    parser.add_argument("--theme", help="add this one alone, such as klondike/hold-back")
    args = parser.parse_args()
    try:
        options = {name: json.loads(value) for name, value in (one.split("=") for one in args.options)}
        rules = rules_named(args.game, **options)
    except ValueError as error:
        parser.error(f"Write each option as a name and a value, such as draw=3. {error}")
    pool = [one for seed in range(*args.deals) for one in candidates(rules, seed)]
    print(f"Added {add(rules, pool, args.count, args.theme)} tactics.")


if __name__ == "__main__":
    main()
