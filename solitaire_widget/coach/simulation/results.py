"""What a simulation found."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from ...core.engine import engine_of
from ...core.game import Game
from ...core.moves import move_label
from ...core.rules import Rules
from ...core.words import counted
from .confidence import difference_interval, rate_interval
from .playout import Bot, Playout, game_of

_MOST_SHOWN = 12


def name_of(bot: Bot) -> str:
    return getattr(bot, "__name__", None) or repr(bot)


@dataclass(frozen=True, repr=False)
class WinRateComparison:
    """One bot's win rate less another's, on the same deals."""

    difference: float
    interval: tuple[float, float]
    """95%. If it holds 0, these games do not show which bot is better."""
    _names: tuple[str, str]

    def __repr__(self) -> str:
        (first, second), (low, high) = self._names, self.interval
        verdict = f"{first if low > 0 else second} is better" if low > 0 or high < 0 else "too close to call"
        return (
            f"{first} against {second}: {self.difference * 100:+.1f} points "
            f"(95% interval {low * 100:+.1f} to {high * 100:+.1f}): {verdict}"
        )


class Results:
    """`rows` has a dictionary for each game: `game`, `seed`, `won`, `moves` and `ending`."""

    def __init__(
        self,
        rules: Rules,
        auto: bool,
        name: str,
        seeds: Sequence[int],
        played: Iterable[Playout],
        play_again: Callable[[int], Playout] | None = None,
    ) -> None:
        """With `play_again`, which takes a seed, no moves are kept, since there may be millions of games."""
        if play_again is None:
            played = list(played)
            play_again = dict(zip(seeds, played, strict=True)).__getitem__
        self._rules, self._auto, self._name, self._recall = rules, auto, name, play_again
        self.rows: list[dict[str, Any]] = [
            {"game": at, "seed": seeds[at], "won": ending == "won", "moves": len(moves), "ending": ending}
            for at, (ending, moves, _, _) in enumerate(played)
        ]

    @property
    def win_rate(self) -> float:
        return self._wins() / len(self.rows)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval for the win rate."""
        return rate_interval(self._wins(), len(self.rows))

    def game(self, number: int) -> Game:
        """The game in `rows[number]`, for `replay`. Unless it had a timeout, the bot plays it again."""
        if not -len(self.rows) <= number < len(self.rows):
            raise IndexError(f"There is no game {number}: they are numbered 0 to {len(self.rows) - 1}.")
        row = self.rows[number]
        again = self._recall(row["seed"])
        if (again.ending, len(again.moves)) != (row["ending"], row["moves"]):
            raise RuntimeError(
                f"{self._name} played game {number} differently this time. A bot must depend only on "
                "its arguments, and on `bots.random` for chance."
            )
        game = game_of(self._rules, self._auto, row["seed"], again.moves)
        game.tags["Title"] = f"{self._name}, deal {row['seed']}: {row['ending']}"
        if again.ending == "looped":
            _explain_loop(game)
        elif again.fault:
            game.annotate(f"The bot {again.fault.splitlines()[0]}")
        return game

    def compare(self, other: Results) -> WinRateComparison:
        """How much more often this bot won than another did, on the same deals."""
        if not isinstance(other, Results):
            raise TypeError(f"compare takes another result of simulate, not {type(other).__name__}.")
        if [row["seed"] for row in self.rows] != [row["seed"] for row in other.rows]:
            raise ValueError("These are different deals. Simulate both with the same games= and seed=.")
        if self._rules.name != other._rules.name:
            raise ValueError(f"These are different games: {self._rules.name} and {other._rules.name}.")
        gaps = [mine["won"] - theirs["won"] for mine, theirs in zip(self.rows, other.rows, strict=True)]
        interval = difference_interval(gaps.count(1), gaps.count(-1), len(gaps))
        return WinRateComparison(sum(gaps) / len(gaps), interval, self._names_beside(other))

    def _names_beside(self, other: Results) -> tuple[str, str]:
        """Two names that differ, even for two versions of one function."""
        mine, theirs = self._name, other._name
        if mine != theirs:
            return mine, theirs
        if self._rules != other._rules:
            return f"{mine} ({engine_of(self._rules).title})", f"{mine} ({engine_of(other._rules).title})"
        return f"the first {mine}", f"the second {mine}"

    def __repr__(self) -> str:
        low, high = self.interval
        return (
            f"{self._name} won {self._wins():,} of {len(self.rows):,} at "
            f"{engine_of(self._rules).title}: "
            f"{self.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"
        )

    def _wins(self) -> int:
        return sum(row["won"] for row in self.rows)


def _explain_loop(game: Game) -> None:
    """Comment on the deal and the last move, and on the move after which nothing was new."""
    line = [game.root, *(node for node in game.node.path() if node.move)]
    first_met: dict[object, int] = {}
    for number, node in enumerate(line):
        first_met.setdefault(node.position, number)
    last_new, end = max(first_met.values()), len(line) - 1
    words = f"This game was stopped after {end:,} moves, the most that a bot may make."
    if last_new < end:
        since = max(number for number in range(end) if line[number].position == game.position)
        runs = groupby(move_label(node.move) for node in line[since + 1 :] if node.move)
        parts = [label if (times := len(list(run))) == 1 else f"{label} ×{times}" for label, run in runs]
        shown = ", ".join(parts[:_MOST_SHOWN]) + (", and so on" if len(parts) > _MOST_SHOWN else "")
        words = (
            f"This game looped: no position was new after move {last_new}, and it was stopped at move {end}. "
            f"Its last {counted(end - since, 'move')} only led back to the same position: {shown}."
        )
    for number in sorted({0, last_new, end}):
        game.goto(line[number])
        game.annotate(words)
