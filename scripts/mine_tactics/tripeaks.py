"""TriPeaks' goals at a position, and the lesson that each practises."""

from collections.abc import Iterator
from itertools import permutations

import solitaire_widget as sw
from solitaire_widget.coach.judge.layouts import unseen
from solitaire_widget.core.cards import Card
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.moves import Move
from solitaire_widget.core.rules import Rules
from solitaire_widget.core.unknown import map_cards
from solitaire_widget.games.tripeaks.position import PEAKS, Position
from solitaire_widget.games.tripeaks.reasons import COUNT, FORK, LONGEST, UNCOVER
from solitaire_widget.games.tripeaks.referee import TriPeaksReferee
from solitaire_widget.games.tripeaks.tactics import TriPeaksTactic, View

from .finding import Found

BOTS = (sw.bots.coach, sw.bots.greedy)
LEVELS = (4.5, 5.5, 6.8, 8.2)
"""The difficulties at which levels 2 to 5 begin."""
_FEWEST_TO_FINISH = 3
_LESSONS = {"chain": LONGEST, "uncover": UNCOVER, "ranks": FORK, "scarce": COUNT, "finish": LONGEST}


def _size(position: Position) -> int:
    return sum(map(bool, sum(position.rows, ())))


def _lines(rules: Rules, position: Position, name: str) -> tuple[TriPeaksTactic, set[View]]:
    referee = referee_of(rules)
    assert isinstance(referee, TriPeaksReferee)
    tactic = TriPeaksTactic(referee, position, name)
    first = tactic.view(position)
    return tactic, tactic.reach(first) if first else set()


def _can_finish(rules: Rules, position: Position) -> bool:
    tactic, views = _lines(rules, position, "finish")
    return any(map(tactic.met, views))


def _endings(position: Position) -> Iterator[Position]:
    """What drawing on until one card is unseen would give, in any order of the stock."""
    face_down = _size(position) - len(PEAKS.uncovered(position.rows))
    for last in permutations(position.stock, 2 - face_down) if face_down < 2 else ():
        drawn = tuple(card for card in position.stock if card not in last)
        yield Position(position.rows, last[1:], position.waste + drawn + last[:1], 0)


def positions(game: sw.Game) -> Iterator[Position]:
    """Those after a draw in which two cards fit, and endings that can be won."""
    path, referee = [node.position for node in game.node.path()], referee_of(game.rules)
    for position in path:
        if not position.chain and sum(bool(move.card) for move in referee.legal_moves(position)) > 1:
            yield position
    for position in {one.rows: one for one in path[::-1] if _size(one) >= _FEWEST_TO_FINISH}.values():
        yield from (one for one in _endings(position) if _can_finish(game.rules, one))


def goals(game: sw.Game) -> Iterator[str]:
    """Each asks for the most that any line gives."""
    if len(unseen(game.seen)) < 2:
        if _size(game.position) >= _FEWEST_TO_FINISH:
            yield "finish"
        return
    tactic, views = _lines(game.rules, game.position, "chain")
    longest, turned = max(map(tactic.played, views)), max(map(tactic.turned, views))
    ranks = {tactic.ranks(view) for view in views if tactic.played(view) == longest}
    if longest > 2:
        yield f"chain {longest}"
    # Unless some longest chain falls short, these would be the same puzzle in other words.
    if turned > 1 and any(tactic.turned(view) < turned for view in views if tactic.played(view) == longest):
        yield f"uncover {turned}"
    if len(ranks) > 1:
        yield f"ranks {longest} {max(ranks)}"
    fewest, *others = sorted(tactic.supply.values())
    if others and fewest < min(*others, 3):
        yield "scarce"


def hangs_on_the_count(game: sw.Game, trap: Move) -> bool:
    """Whether a finish's wrong move would win, if its unseen card had another rank."""
    after = referee_of(game.rules).apply(game.position, trap)
    gone = {card.rank: card for card in game.position.waste[:-1]}
    swaps = ({last: other, other: last} for last in unseen(game.seen) for other in gone.values())
    return any(_can_finish(game.rules, _swapped(after, swap)) for swap in swaps)


def _swapped(position: Position, swap: dict[Card, Card]) -> Position:
    return map_cards(position, lambda card: swap.get(card, card))


def lessons(found: Found) -> Iterator[tuple[str, Move | None]]:
    kind = found.proof.tactic.name.split()[0]
    for trap in found.traps if kind == "finish" else ():
        if hangs_on_the_count(found.game, trap):
            yield COUNT, trap
            return
    yield _LESSONS[kind], next(iter(found.traps), None)
