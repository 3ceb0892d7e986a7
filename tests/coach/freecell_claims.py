"""What each of FreeCell's sentences claims, checked on the real game."""

from typing import NamedTuple

import solitaire_widget as sw
from solitaire_widget.core.cards import card_of
from solitaire_widget.core.engine import referee_of
from solitaire_widget.games.freecell.strategy.sentences import Say
from tests.coach.claims import Checks, by_hand
from tests.solver.freecells import reachable
from tests.support import played

check = Checks()


class Subject(NamedTuple):
    start: sw.Game
    line: tuple = ()
    """A hint's moves to its goal, or the one move that is spoken of."""

    @property
    def end(self):
        return played(self.start.copy(), self.line)


def pile_from(position, card):
    """It and the cards over it."""
    return next((column[column.index(card) :] for column in position.columns if card in column), (card,))


def is_up(position, card):
    return position.foundations[card & 3] >= card.rank


def builds(card, under):
    return card.rank + 1 == under.rank and card.red != under.red


def room_in(position, spare=0):
    return (position.cells.count(None) + 1) * 2 ** (position.columns.count(()) - spare)


def told_truly(subject, steps):
    game = subject.start.copy()
    assert 0 < len(steps) <= len(subject.line)
    for step, move in zip(steps, subject.line, strict=False):
        codes = {
            "cell": [Say.TO_CELL],
            "up": [Say.TO_FOUNDATION],
            "build": [Say.ONTO, Say.RUN_ONTO],
            "gap": [Say.TO_COLUMN, Say.RUN_TO_COLUMN],
        }
        assert step.code is codes[move.kind][len(pile_from(game.position, move.card)) > 1]
        assert (step.facts["card"], step.facts.get("under")) == (move.card, move.other)
        game.play(move)


@check(Say.FREE, Say.BRING)
def _(subject, code, card, steps):
    told_truly(subject, steps)
    assert not is_up(subject.start.position, card)
    assert (len(pile_from(subject.start.position, card)) > 1) == (code is Say.FREE)
    assert is_up(subject.end.position, card) or f"{card}>F" in subject.end.legal_moves()


@check(Say.EMPTY)
def _(subject, column, steps):
    told_truly(subject, steps)
    assert subject.start.position.columns[column - 1] and not subject.end.position.columns[column - 1]


@check(Say.CLEAR_CELL)
def _(subject, card, steps):
    told_truly(subject, steps)
    assert card in subject.start.position.cells and card not in subject.end.position.cells


@check(Say.NEXT)
def _(subject, steps):
    told_truly(subject, steps)


@check(Say.MORE_STEPS)
def _(subject, moves):
    assert moves == len(subject.line)


@check(Say.ROOM)
def _(subject, room, length):
    position, move = subject.start.position, subject.line[0]
    assert length == len(pile_from(position, move.card)) <= room == room_in(position, move.kind == "gap")


@check(Say.SAFE)
def _(subject, card):
    position = subject.start.position
    lower = [card_of(card.rank - 1, suit) for suit in range(4)] if card.rank > 2 else []
    assert subject.line[0] == f"{card}>F" and all(is_up(position, c) for c in lower if builds(c, card))


@check(Say.LOST)
def _(subject):
    assert sw.solve(subject.start, nodes=100_000).outcome == "loss"


@check(Say.LOSES)
def _(subject, move):
    assert subject.line == (move,)
    assert [sw.solve(game, nodes=100_000).outcome for game in (subject.start, subject.end)] == ["win", "loss"]


@check(Say.SHUT_IN, Say.SHUT_IN_DEEP)
def _(subject, card, over, blocker, beneath):
    pile = (card, *(over or [blocker]))
    assert (blocker, beneath) == (pile[-1], pile[-2]) or not over
    # Too many positions are left to the solver's own tests.
    for position in reachable(by_hand(subject.end), 400) or [subject.end.position]:
        assert pile_from(position, card)[: len(pile)] == pile and not is_up(position, card)


@check(Say.LAST_CELL)
def _(subject):
    assert [game.position.cells.count(None) for game in (subject.start, subject.end)] == [1, 0]


@check(Say.LAST_COLUMN)
def _(subject):
    assert [game.position.columns.count(()) for game in (subject.start, subject.end)] == [1, 0]


@check(Say.PLACE_COVERED, Say.PLACE_GONE)
def _(subject, code, place, blocker):
    start, end = subject.start.position, subject.end.position
    assert builds(blocker, place) and not is_up(start, place) and len(pile_from(start, place)) == 1
    assert is_up(end, place) if code is Say.PLACE_GONE else len(pile_from(end, place)) > 1


@check(Say.BURIES)
def _(subject, card, low, over):
    pile = pile_from(subject.end.position, low)
    assert card == subject.line[0].card and card in pile and over == len(pile) - 1
    assert card not in pile_from(subject.start.position, low) and low.rank < card.rank


@check(Say.FILLS_CELL)
def _(subject, card, free, better):
    cells = subject.end.position.cells
    assert card in cells and card not in subject.start.position.cells and cells.count(None) == free
    game = subject.start
    told_truly(Subject(game, (sw.bots.coach(game.seen, game.legal_moves()),)), [better])
    assert better.code is not Say.TO_CELL


@check(Say.FILLS_COLUMN)
def _(subject, card, room, left):
    assert (subject.line[0].kind, subject.line[0].card) == ("gap", card)
    assert room_in(subject.start.position) == room > left == room_in(subject.end.position)


@check(Say.LOW_BASE)
def _(subject, card, high):
    game = subject.start
    better = sw.bots.coach(game.seen, game.legal_moves())
    assert (card,) in set(subject.end.position.columns) - set(game.position.columns)
    assert (better.kind, better.card) == ("gap", high) and high.rank > card.rank


@check(Say.SPOILS_COLUMN)
def _(subject, move, column, better):
    game, end = subject.start, subject.end
    way = Subject(game, (sw.bots.coach(game.seen, game.legal_moves()),))
    told_truly(way, [better])
    assert subject.line == (move,) and not way.end.position.columns[column - 1]
    base = end.position.columns[column - 1][0]
    assert not [one for one in end.legal_moves() if one.card == base and one.kind in ("build", "up")]


@check(Say.NO_ROOM)
def _(subject, card, length, under, move, left):
    assert subject.line == (move,) and not subject.start.why_not(f"{card}>{under}")
    assert len(pile_from(subject.start.position, card)) == length > left == room_in(subject.end.position)
    assert subject.end.why_not(f"{card}>{under}").code == "run-too-long"


@check(Say.TOO_LONG)
def _(subject, card, length, under, move, left):
    end = subject.end
    assert subject.line == (move,) and end.why_not(f"{card}>{under}").code == "run-too-long"
    assert len(pile_from(end.position, card)) == length > left == room_in(end.position)


@check(Say.TOO_SOON)
def _(subject, card, needy):
    end = subject.end.position
    assert is_up(end, card) and all(builds(one, card) and not is_up(end, one) for one in needy)


@check(Say.UNDECIDED, Say.NO_PROGRESS, Say.NO_WAY_FOUND)
def _(subject, code):
    game = subject.start
    assert not referee_of(game.rules).won(game.position)
    assert sw.bots.coach(game.seen, game.legal_moves()) == (
        subject.line[0] if code is Say.UNDECIDED else None
    )
