"""What Spider's lessons and annotated deals ask for, worked out with the referee alone."""

from itertools import pairwise
from typing import NamedTuple

from solitaire_widget.core.engine import referee_of
from solitaire_widget.games.spider.position import joins, run_length


class Gains(NamedTuple):
    """What play has achieved, or the least that a goal asks. None asks nothing."""

    turned: int = 0
    cleared: int = 0
    joins: int | None = None
    clean: int | None = None
    empty: int = 0

    def reach(self, wanted):
        return all(least is None or got >= least for got, least in zip(self, wanted, strict=True))


def clears_a_suit(game, move):
    return referee_of(game.rules).apply(game.position, move).cleared != game.position.cleared


def splits_a_run(position, move):
    column, down = next(
        pile for pile in zip(position.columns, position.hidden, strict=True) if move.card in pile[0]
    )
    return column[-run_length(column, down)] != move.card


def joins_two_runs(game, move):
    """Whether a whole run goes onto a card of its own suit."""
    return bool(move.other) and joins(move.card, move.other) and not splits_a_run(game.position, move)


def gains(start, now):
    def counts(position):
        shown = [column[down:] for column, down in zip(position.columns, position.hidden, strict=True)]
        links = [[joins(card, under) for under, card in pairwise(cards)] for cards in shown]
        suits = len(position.cleared) // 13
        return -sum(position.hidden), suits, sum(map(sum, links)) + 12 * suits, sum(map(all, links))

    changes = (new - old for old, new in zip(counts(start), counts(now), strict=True))
    return Gains(*changes, empty=now.columns.count(()))


def reachable(game):
    """Every position from this one with no deal, and no use of a card that was hidden at the game's root."""
    referee, start = referee_of(game.rules), game.root.position
    known = {card for column, down in zip(start.columns, start.hidden, strict=True) for card in column[down:]}
    queue, met = [game.position], {frozenset(game.position.columns)}
    for position in queue:
        yield position
        for move in referee.legal_moves(position):
            if move.card in known and (move.other is None or move.other in known):
                after = referee.apply(position, move)
                if (key := frozenset(after.columns)) not in met:
                    met.add(key)
                    queue.append(after)
        assert len(met) < 20_000, "Too many positions for a quick proof."
