"""The work of summing up one game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Sequence
from itertools import pairwise

from ...core.engine import referee_of
from ...core.game import Game, is_own
from ...core.moves import is_routine
from ...core.tree import Node
from ...core.work import as_share
from ..judge.tips import Chance, chances_in
from ..review.taking_over import play_on
from .summary import Count, GameSummary, Miss, miss_at

_MOST_MISSES = 3
_MOST_HINTS_TO_END = 3


def summarising(game: Game) -> Generator[float, None, GameSummary | None]:
    """None for a game that was played, but with no move of the player's."""
    line = played_line(game)
    own = [node for node in line if is_own(game, node)]
    if game.root.children and not own:
        return None
    won = referee_of(game.rules).won(line[-1].position)
    helped = won and _is_helped(game, line)
    chances = yield from as_share(chances_in(game.rules, game.auto, own), 0, 0.8)
    coach = yield from as_share(play_on(game, game.root.position), 0.8)
    stopped_early = not won and (yield from as_share(play_on(game, line[-1].position), 0.9)).won
    counts = counted_up(chances)
    misses = _misses(game, counts, chances)
    return GameSummary(
        game.rules,
        game.auto,
        won and not helped,
        helped,
        coach.won,
        stopped_early,
        counts,
        misses,
        coach.cut_short,
    )


def played_line(game: Game) -> list[Node]:
    """From the deal to a win, or else to the player's last move on the present line."""
    won = referee_of(game.rules).won
    present = game.node.line()[-1]
    for end in (present, *(node for node in game.root.walk() if not node.children)):
        if won(end.position) and not _is_helped(game, end.path()):
            return end.path()
    # In a review, the way forward has no outlook, and was not played.
    while game.root.annotation.outlook and present.parent and not present.annotation.outlook:
        if is_own(game, present):
            break
        present = present.parent
    if won(present.position):
        return present.path()
    line = present.path()
    while line[1:] and not is_own(game, line[-1]):
        line.pop()
    return line


def counted_up(chances: Sequence[Chance]) -> tuple[Count, ...]:
    """The most missed first."""
    offered = Counter(_tips(chance) for chance in chances)
    missed = Counter(_tips(chance) for chance in chances if chance.missed)
    counts = (Count(tips, number, missed[tips]) for tips, number in offered.items())
    return tuple(sorted(counts, key=lambda count: (-count.missed, count.tips)))


def _tips(chance: Chance) -> tuple[str, ...]:
    return tuple(sorted(set(chance.tips)))


def _is_helped(game: Game, line: Sequence[Node]) -> bool:
    """Whether the solver helped, as on the counter, or help made most of a win's moves or its whole ending.

    Draws do not count, nor does playing out a game that is as good as won.
    """
    if "solver" in (game.tags.get("Winner"), game.tags.get("Help")):
        return True
    lead = ending = 0
    for before, node in pairwise(line):
        own = is_own(game, node)
        if not own and referee_of(game.rules).finish(before.position, game.auto) is not None:
            break
        if node.move and not is_routine(node.move):
            lead, ending = (lead + 1, 0) if own else (lead - 1, ending + 1)
    return lead < 0 or ending > _MOST_HINTS_TO_END


def _misses(game: Game, counts: Sequence[Count], chances: Sequence[Chance]) -> tuple[Miss, ...]:
    """The first of each of the commonest kinds. One that shares a tip with a commoner kind comes last."""
    kinds, misses = [count.tips for count in counts if count.missed], []
    repeats = {tips for at, tips in enumerate(kinds) if any(set(tips) & set(other) for other in kinds[:at])}
    for tips in sorted(kinds, key=repeats.__contains__)[:_MOST_MISSES]:
        node = next(chance.node for chance in chances if chance.missed and _tips(chance) == tips)
        assert node.parent is not None and node.move is not None
        misses.append(miss_at(game.rules, tips, node.parent.position, node.move))
    return tuple(misses)
