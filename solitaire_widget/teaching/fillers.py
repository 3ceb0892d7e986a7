"""A whole position from the few cards that matter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from ..core.cards import Card, parse_cards, shuffled
from ..core.deal import Cards, Deal, lay_out
from ..core.referee import Referee
from ..core.words import counted, listed

ANY, REST = "?", "..."
Slots = list[Card | str]
"""A pile as written: cards, `ANY` and `REST`."""


def fill_in(
    referee: Referee[Any, Any], columns: Iterable[Cards], stock: Cards, waste: Cards, cleared: Cards
) -> Deal:
    """The deal with these cards where they are written. The same words always give the same deal."""
    if isinstance(columns, str) or not isinstance(columns, Iterable):
        raise TypeError(f"columns must be a list, such as ['? 9H', '10C'], not {columns!r}.")
    written = [_words(column) for column in columns]
    written += [[ANY] * size for size in referee.sizes[len(written) :]]
    deals_face_down = any(referee.deal_of(referee.start(lay_out(referee.deck, referee.sizes))).hidden or ())
    hidden = [_face_down(words, deals_face_down) for words in written]
    table = [_slots(words) for words in written]
    to_draw, drawn, gone = (_slots(_words(pile)) for pile in (stock, waste, cleared))
    piles = [*table, to_draw, drawn, gone]

    rests = sum(pile.count(REST) for pile in piles)
    if rests > 1 or any(REST in column for column in table):
        raise ValueError(
            "Write ... only once, in stock, waste or cleared: it stands for every card left over."
        )
    if not rests:
        to_draw.append(REST)
    named = _cards(slot for pile in piles for slot in pile)
    if twice := [card.label for card, times in Counter(named).items() if times > 1]:
        raise ValueError(f"A card can be in only one place, but this position repeats {listed(twice)}.")
    spare = [card for card in shuffled(sum(named), referee.deck) if card not in named]
    if (wanted := sum(pile.count(ANY) for pile in piles)) > len(spare):
        raise ValueError(
            f"This position needs {counted(wanted, 'more card')}, but the deck has {len(spare)} left. "
            "Write '' for a column that should be empty."
        )

    # The first fillers to come into play are chosen to offer no move, so that they distract nobody.
    out = _cards(gone)
    in_play = [card for card in named if card not in out]
    for pile in sorted([*table, drawn], key=lambda pile: pile[-1:] != [ANY]):
        if ANY in pile:
            quiet = next((card for card in spare if _idle(referee, card, in_play, out)), spare[0])
            pile[len(pile) - 1 - pile[::-1].index(ANY)] = quiet
            spare.remove(quiet)
            in_play.append(quiet)
    for pile in piles:
        pile[:] = [spare.pop() if slot == ANY else slot for slot in pile]
    for pile in piles:
        if REST in pile:
            pile[pile.index(REST) : pile.index(REST) + 1] = spare[::-1]
    return Deal(table, to_draw, waste=drawn, cleared=gone, hidden=hidden)


def _words(pile: Cards) -> list[str]:
    if not isinstance(pile, Iterable):
        raise TypeError(f"A pile is text such as '? 9H 8S', or a list of cards, not {pile!r}.")
    return pile.replace(",", " ").split() if isinstance(pile, str) else [str(card) for card in pile]


def _slots(words: list[str]) -> Slots:
    slots: Slots = []
    for word in words:
        slots += [word] if word in (ANY, REST) else parse_cards([word.strip("()")])
    return slots


def _cards(slots: Iterable[Card | str]) -> list[Card]:
    return [slot for slot in slots if isinstance(slot, Card)]


def _face_down(words: list[str], deals_face_down: bool) -> int:
    down = [word.startswith("(") or (word == ANY and deals_face_down) for word in words]
    if words[-1:] == [ANY]:
        down[-1] = False
    if down != sorted(down, reverse=True):
        raise ValueError(f"In {' '.join(words)!r}, the face-down cards must come first.")
    return sum(down)


def _idle(referee: Referee[Any, Any], card: Card, others: Sequence[Card], cleared: Sequence[Card]) -> bool:
    """Whether `card` would have no move, alone or with any of `others`, were they side by side."""
    room = len(referee.sizes) - 2  # One column stays empty, for the cards that could move there.
    for first in range(0, len(others) or 1, room):
        tops = [card, *others[first : first + room]]
        columns = [[top] for top in tops] + [[]] * (len(referee.sizes) - len(tops))
        rest = set(referee.deck).difference(tops, cleared)
        position = referee.start(Deal(columns, rest, cleared=cleared, hidden=[0] * len(columns)))
        if any(card in (move.card, move.other) for move in referee.legal_moves(position)):
            return False
    return True
