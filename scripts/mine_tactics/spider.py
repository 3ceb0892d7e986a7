"""Spider's goals at a position, and the lesson that each practises."""

from collections.abc import Iterator
from itertools import pairwise

import solitaire_widget as sw
from solitaire_widget.core.moves import Move
from solitaire_widget.games.spider.position import joins
from solitaire_widget.games.spider.tactics import SpiderTactic, covered

from .finding import Found, views_of

BOTS = (sw.bots.coach, sw.bots.greedy)
LEVELS = (7, 9.5, 13, 18)
"""The difficulties at which levels 2 to 5 begin."""
_ESTIMATES = {"clear": range(3, 10), "keep": range(1, 5), "empty": range(1, 5)}
"""Beyond these a search seldom finds a way."""
_LESSONS = {"keep": "turn-cards", "empty": "empty-column", "clear": "clear", "joins": "before-dealing"}


def positions(game: sw.Game) -> list[object]:
    """Those in which a new card has just shown, so that a player has to think afresh."""
    path = [node.position for node in game.node.path()]
    return [
        now for was, now in pairwise(path) if (was.hidden, len(was.stock)) != (now.hidden, len(now.stock))
    ]


def goals(game: sw.Game) -> Iterator[str]:
    position = game.position
    empty = position.columns.count(())
    for name, likely in ("clear", empty < 3), ("keep", empty == 1), ("empty", not empty):
        tactic = SpiderTactic(position, name)
        if likely and tactic.estimate(tactic.view(position) or ()) in _ESTIMATES[name]:
            yield name
    if not empty and position.stock:
        tactic = SpiderTactic(position, "joins")
        views, whole = views_of(tactic, position)
        if whole and (most := max(map(tactic.gained, views))) > 1:
            yield f"joins {most}"


def lessons(found: Found) -> Iterator[tuple[str, Move | None]]:
    """Each lesson that it practises, with the move that goes against it."""
    line, kind = found.line, found.proof.tactic.name.split()[0]
    for trap in found.traps:
        if not (trap.card and trap.other) or joins(trap.card, trap.other):
            continue
        if covered(found.game.position, trap, line) and any(step.card is trap.card for step in line):
            yield "spider/high-first", trap
        elif any(
            step.card and step.other and joins(step.card, step.other)
            for step in line[:2]
            if step.card is trap.card or step.other is trap.other
        ):
            yield "spider/in-suit", trap
    # The likeliest slip joins a suit, or at least builds.
    likeliest = sorted(
        found.traps, key=lambda t: (not t.other, not (t.card and t.other and joins(t.card, t.other)))
    )
    yield f"spider/{_LESSONS[kind]}", next(iter(likeliest), None)
