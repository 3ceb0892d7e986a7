"""What is wrong with a move or a position, in cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....core.advice import Reason
from ....core.cards import Card
from ....core.moves import Move
from ....core.work import run_to_end
from ...columns.building import CHILDREN, fits
from ...columns.foundations import on_foundation
from ...columns.piles import column_of
from ..position import Position, most_moved, run_length
from ..solver import ATTEMPTS, ShutIn, known_shut_in, searching
from ..solver.states import CELL, state_of, steps_from
from .hints import cards_moved, cards_over, in_words
from .sentences import ACES_FIRST, COUNT_FIRST, EMPTY_COLUMN, KEEP_CELLS, NOT_TOO_SOON, Say

_LOW = 7


def find_shut_in(position: Position) -> ShutIn | None:
    """A loss is proved before its cause is asked for. So this can be quick, and adds only a short search."""
    state, cells = state_of(position), len(position.cells)
    if not known_shut_in(state, cells):
        run_to_end(searching(state, cells, ATTEMPTS[:1]))
    return known_shut_in(state, cells)


def tell_shut_in(shut: ShutIn) -> Reason:
    card, over = shut
    if len(over) == 1:
        return Say.SHUT_IN(highlights=[card, *over], card=card, blocker=over[0])
    return Say.SHUT_IN_DEEP(
        highlights=[card, *over], card=card, over=over, blocker=over[-1], beneath=over[-2]
    )


def how_it_lost(before: Position, move: Move, after: Position, shut: ShutIn) -> Reason:
    """What the move took away, and what can then never be done."""
    blocker, taken = shut.over[-1], None
    if move.kind == "cell" and None not in after.cells:
        taken = Say.LAST_CELL()
    elif move.kind == "gap" and all(after.columns):
        taken = Say.LAST_COLUMN()
    elif move.other and blocker not in cards_moved(before, move) and fits(blocker, move.other):
        taken = Say.PLACE_COVERED(place=move.other, blocker=blocker)
    elif move.card and move.kind == "up" and fits(blocker, move.card):
        taken = Say.PLACE_GONE(place=move.card, blocker=blocker)
    return tell_shut_in(shut).after(Say.LOSES(move=move), taken)


def faults_of(before: Position, move: Move, after: Position, better: Move) -> list[Reason]:
    """How the cards show that a move goes against tips, beside the coach's `better` one; plainest first."""
    faults = list(_plain_faults(before, move, after, better))
    # Most faults leave some run too long as well. That is a fault of counting only where there is no other.
    if faults or not (blocked := _too_long(after) - _too_long(before)):
        return faults
    first, under = min(blocked)
    length, left = cards_over(after, first) + 1, most_moved(after)
    return [
        Say.TOO_LONG(
            COUNT_FIRST, highlights=[first], move=move, card=first, under=under, length=length, left=left
        )
    ]


def _plain_faults(before: Position, move: Move, after: Position, better: Move) -> Iterator[Reason]:
    card, left = move.card, most_moved(after)
    assert card and better.card
    run = cards_moved(before, better)
    if (
        better.other
        and len(run) > left
        and _lie_uncovered(after, run)
        and _lie_uncovered(after, [better.other])
    ):
        yield Say.NO_ROOM(
            COUNT_FIRST,
            highlights=run,
            card=run[0],
            length=len(run),
            under=better.other,
            move=move,
            left=left,
        )
    if move.kind == "up" and (needy := _may_need(after, card)):
        yield Say.TOO_SOON(NOT_TOO_SOON, highlights=needy, card=card, needy=needy)
    if move.kind == "cell" and better.kind != "cell" and after.cells.count(None) < before.cells.count(None):
        yield Say.FILLS_CELL(
            KEEP_CELLS, card=card, free=after.cells.count(None), better=in_words(before, better)
        )
    if move.kind == "gap" and better.kind != "gap" and left < (room := most_moved(before)):
        yield Say.FILLS_COLUMN(EMPTY_COLUMN, card=card, room=room, left=left)
    if move.kind == better.kind == "gap" and is_lone_and_low(before, move) and card.rank < better.card.rank:
        yield Say.LOW_BASE(EMPTY_COLUMN, highlights=[better.card], card=card, high=better.card)
    elif move.kind != "gap" and (column := _spoilt_column(before, after, better)):
        yield Say.SPOILS_COLUMN(
            EMPTY_COLUMN, highlights=run, move=move, column=column, better=in_words(before, better)
        )
    if move.other and move.other != better.other and (low := _soon_wanted(after, card, move.other)):
        yield Say.BURIES(ACES_FIRST, highlights=[low], card=card, low=low, over=cards_over(after, low))


def is_lone_and_low(position: Position, move: Move) -> bool:
    """Whether it gives an empty column to one card on which little can be built."""
    cards = cards_moved(position, move)
    return move.kind == "gap" and len(cards) == 1 and cards[0].rank <= _LOW


def _spoilt_column(before: Position, after: Position, better: Move) -> int | None:
    """The number of the column that `better` would empty, if one move no longer does, and none was gained."""
    place = column_of(before, better.card)
    if place is None or better.kind not in ("build", "up") or before.columns[place][0] != better.card:
        return None
    steps = steps_from(state_of(after), len(after.cells))
    still_can = any(card == better.card and to != CELL for card, to, _ in steps)
    gained = not after.columns[place] or after.columns.count(()) > before.columns.count(())
    return None if still_can or gained else place + 1


def _too_long(position: Position) -> set[tuple[Card, Card]]:
    """The first card of each run that lacks only the room to move, and the card that it would go on."""
    room, ends = most_moved(position), [column[-1] for column in position.columns if column]
    firsts = (card for column in position.columns for card in column[-run_length(column) : -room])
    return {(card, end) for card in firsts for end in ends if fits(card, end)}


def _lie_uncovered(position: Position, cards: Sequence[Card]) -> bool:
    return any(column[-len(cards) :] == tuple(cards) for column in position.columns)


def _may_need(position: Position, card: Card) -> list[Card]:
    """An ace needs no card to go on."""
    return [child for child in CHILDREN[card] if child.rank > 1 and not on_foundation(position, child)]


def _soon_wanted(position: Position, card: Card, under: Card) -> Card | None:
    """The lowest card beneath these, if it is at most two ranks above the lowest foundation."""
    if (place := column_of(position, under)) is None:
        return None
    low = min(position.columns[place][: position.columns[place].index(under)], default=None)
    return low if low and low.rank < card.rank and low.rank <= min(position.foundations) + 2 else None
