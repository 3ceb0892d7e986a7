"""The little that is kept of one game, and the line of text that stores it."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from ...core.deal import GAP, Deal, told_apart
from ...core.engine import referee_of
from ...core.game import Game, game_at
from ...core.moves import Move
from ...core.rules import Rules
from ...core.unknown import has_unknown
from ...games import rules_named

VERSION = 1
WITH_POSITIONS = 40
"""How many of the newest summaries should keep their positions, if 500 are to fit in 200 kB."""


class Count(NamedTuple):
    """The moves on offer that went against just these tips, and how many of them the player made."""

    tips: tuple[str, ...]
    """By their lessons, sorted."""
    chances: int
    missed: int


class Miss(NamedTuple):
    """A move that went against these tips, and the position before it."""

    tips: tuple[str, ...]
    cards: str
    """The arguments of a Deal, as JSON."""
    move: int
    """Its place among the legal moves, since a Deal does not say which equal card is which."""


@dataclass(frozen=True)
class GameSummary:
    rules: Rules
    auto: bool
    won: bool
    """By the player, so never if `helped`."""
    helped: bool
    """Whether it was won, but largely by hints, the solver or a program."""
    coach_won: bool
    """Whether the tips alone win the same deal."""
    stopped_early: bool
    """Whether the game ends where the tips alone would still win it."""
    counts: tuple[Count, ...] = ()
    misses: tuple[Miss, ...] = ()
    coach_cut_short: bool = False
    """Whether the tips came to an unknown card."""

    def without_positions(self) -> GameSummary:
        return replace(self, misses=())

    def missed_at(self, miss: Miss) -> tuple[Game, Move]:
        """A game that starts just before the move, and the move. Raises ValueError if it is damaged."""
        try:
            deal = Deal(**json.loads(miss.cards))
            if has_unknown(deal):
                raise ValueError("This position has unknown cards, so it cannot be played from.")
            start = referee_of(self.rules).start(told_apart(deal))
            game = game_at(self.rules, start, self.auto)
            return game, game.legal_moves()[miss.move]
        except (TypeError, IndexError) as error:
            raise ValueError(f"This position cannot be read: {error}") from error


def miss_at(rules: Rules, tips: tuple[str, ...], position: Any, move: Move) -> Miss:
    referee = referee_of(rules)
    return Miss(
        tips, _dumps(_arguments(referee.deal_of(position))), referee.legal_moves(position).index(move)
    )


def _arguments(deal: Deal) -> dict[str, Any]:
    def text(cards: Sequence[object]) -> str:
        return " ".join(str(card or GAP) for card in cards)

    piles = {"stock": text(deal.stock), "waste": text(deal.waste), "cleared": text(deal.cleared)}
    rest = {"hidden": deal.hidden, "redeals": deal.redeals, "piles": {n: text(c) for n, c in deal.piles}}
    return {name: it for name, it in {"tableau": [*map(text, deal.tableau)], **piles, **rest}.items() if it}


def _dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def to_line(summary: GameSummary) -> str:
    """Each lesson is named once, with no prefix if it is the game's own, and then by a digit."""
    name, lessons = summary.rules.name, sorted({tip for count in summary.counts for tip in count.tips})

    def digits(tips: Sequence[str]) -> str:
        return "".join(f"{lessons.index(tip):x}" for tip in tips)

    flags = summary.auto, summary.won, summary.helped, summary.coach_won, summary.stopped_early
    return _dumps(
        [
            VERSION,
            name,
            asdict(summary.rules),
            "".join(str(int(flag)) for flag in flags) + "1" * summary.coach_cut_short,
            " ".join(lesson.removeprefix(f"{name}/") for lesson in lessons),
            " ".join(f"{digits(tips)}:{chances}:{missed}" for tips, chances, missed in summary.counts),
            [[digits(tips), json.loads(cards), move] for tips, cards, move in summary.misses],
        ]
    )


def from_line(text: str) -> GameSummary:
    """Raises ValueError for a damaged line, or one of a later version."""
    try:
        version, name, options, flags, named, counts, misses = json.loads(text)
        if version != VERSION:
            raise ValueError(f"its version is {version!r}, and this release reads {VERSION}")
        lessons = [lesson if "/" in lesson else f"{name}/{lesson}" for lesson in named.split()]

        def tips(digits: str) -> tuple[str, ...]:
            return tuple(lessons[int(digit, 16)] for digit in digits)

        def count(digits: str, chances: str, missed: str) -> Count:
            if not (digits and 0 <= int(missed) <= int(chances)):
                raise ValueError(f"it has {missed} misses in {chances} chances")
            return Count(tips(digits), int(chances), int(missed))

        auto, won, helped, coach_won, stopped_early, *cut_short = (flag == "1" for flag in flags)
        return GameSummary(
            rules_named(name, **options),
            auto,
            won,
            helped,
            coach_won,
            stopped_early,
            tuple(count(*one.split(":")) for one in counts.split()),
            tuple(Miss(tips(digits), _dumps(cards), int(move)) for digits, cards, move in misses),
            any(cut_short),
        )
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        raise ValueError(f"This summary of a game cannot be read: {error}") from error
