"""TriPeaks worked out slowly, on the real game, to hold the quick code to."""

from functools import cache

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK
from solitaire_widget.core.engine import referee_of
from solitaire_widget.games.tripeaks.position import PEAKS


def ending(*rows, stock="", top, wrap=True):
    """A game from the first rows of its peaks. Every card that is not named is in the waste."""
    named = " ".join([*rows, stock, top]).split()
    rows = [*rows, *([None] * size for size in PEAKS.sizes[len(rows) :])]
    waste = [card for card in DECK if str(card) not in named] + [top]
    return sw.Game(sw.TriPeaks(wrap), deal=sw.Deal(rows, stock, waste=waste))


def on_table(position):
    return [card for row in position.rows for card in row if card]


def face_up(position):
    return PEAKS.uncovered(position.rows)


def unseen_cards(position):
    return [card for card in on_table(position) if card not in face_up(position)] + list(position.stock)


def are_neighbours(rules, one, other):
    return abs(one - other) in (1, 12 * rules.wrap or 1)


def all_under(position, card):
    near = {other for other in on_table(position) if card in PEAKS.covers(position.rows, other)}
    return near.union(*(all_under(position, other) for other in near))


def chain_ends(rules, position, known):
    """Every position that playing some of the `known` cards leads to, this one included."""
    referee, found = referee_of(rules), [position]
    for now in found:
        found += [referee.apply(now, move) for move in referee.legal_moves(now) if move.card in known]
    return found


def chain_from(game, move):
    """The longest chain of face-up cards that a move begins."""
    start = game.position
    ends = chain_ends(game.rules, referee_of(game.rules).apply(start, move), face_up(start))
    return max(len(end.waste) - len(start.waste) for end in ends) if move.card else 0


def turned(start, end):
    return len(set(unseen_cards(start)) & set(on_table(start)) - set(unseen_cards(end)))


def turned_by(game, move):
    return turned(game.position, referee_of(game.rules).apply(game.position, move))


def is_greatest(game, move, measure):
    return measure(game, move) == max(measure(game, other) for other in game.legal_moves())


def can_win(rules, position):
    """By every legal move, with nothing left out."""
    referee = referee_of(rules)

    @cache
    def wins(now):
        ends = (referee.apply(now, move) for move in referee.legal_moves(now))
        return referee.won(now) or any(wins(end._replace(waste=end.waste[-1:], chain=0)) for end in ends)

    return wins(position)
