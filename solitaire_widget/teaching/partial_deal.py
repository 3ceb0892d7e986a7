"""A whole deal from the few cards that matter. The rest are chosen to offer no move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, cycle
from typing import Any

from ..core.cards import DECK, Card, copies, parse_cards, shuffled
from ..core.deal import GAP, Cards, CardsWithGaps, Deal, told_apart
from ..core.referee import Referee
from ..core.words import counted, listed
from ..table.base import Table

ANY, REST = "?", "..."
Slots = list[Card | str]
"""A pile as written: cards, `ANY`, `REST` and `GAP`."""
# A place that can play does so in a third of all deals or more, so none is missed.
_SAMPLE_DEALS = 60


def fill_in(
    game_table: Table[Any],
    columns: Iterable[CardsWithGaps],
    stock: Cards,
    waste: Cards,
    cleared: Cards,
    redeals: int,
) -> Deal:
    """The deal with these cards where they are written. The same words always give the same deal."""
    if isinstance(columns, str) or not isinstance(columns, Iterable):
        raise TypeError(f"columns must be a list, such as ['? 9H', '10C'], not {columns!r}.")
    referee, written = game_table.referee, [_words(column) for column in columns]
    left_out = range(len(written), len(referee.sizes))
    has_stock = len(referee.deck) > sum(referee.sizes)
    written += [[ANY] * (size if has_stock else 1) for size in referee.sizes[len(written) :]]
    probe = _probe_of(game_table)
    deals_face_down = any(referee.deal_of(referee.start(referee.lay_out(referee.deck))).hidden or ())
    hidden = [_face_down(words, deals_face_down) for words in written]
    table = [_slots(words) for words in written]
    if probe.in_rows:
        for row, size in zip(table, referee.sizes, strict=False):
            row += [ANY if row else GAP] * (size - len(row))
    deepens = [number for number, words in enumerate(written) if words[:1] == [ANY] and hidden[number]]
    to_draw, drawn, gone = (_slots(_words(pile)) for pile in (stock, waste, cleared))
    piles = [*table, to_draw, drawn, gone]

    rests = sum(pile.count(REST) for pile in piles)
    if rests > 1 or any(REST in column for column in table):
        raise ValueError(
            "Write ... only once, in stock, waste or cleared: it stands for every card left over."
        )
    if not rests:
        to_draw.append(REST)
    _tell_apart(piles, referee.deck)
    named = _cards(slot for pile in piles for slot in pile)
    spare = [card for card in shuffled(sum(named), referee.deck) if card not in named]
    if (wanted := sum(pile.count(ANY) for pile in piles)) > len(spare):
        raise ValueError(
            f"This position needs {counted(wanted, 'more card')}, but the deck has {len(spare)} left. "
            "Write '' for a column that should be empty."
        )

    if probe.builds_on_waste and not _cards(drawn[-1:] or to_draw[:1]):
        # Which fillers are quiet depends on this one.
        drawn[len(drawn) - (drawn[-1:] == [ANY]) :] = [spare.pop()]
        named += _cards(drawn[-1:])
    top = _cards(drawn[-1:] or to_draw[:1]) if probe.builds_on_waste else []

    # The first fillers to come into play are chosen to offer no move, so that they distract nobody.
    out = _cards(gone)
    in_play = [card for card in named if card not in out]
    if probe.stock_plays and to_draw[:1] == [REST] and len(spare) > wanted:
        to_draw.insert(0, ANY)
    first = [(to_draw, 0)] if probe.stock_plays and to_draw[:1] == [ANY] else []
    busy: set[str] = set()

    def is_quiet(card: Card) -> bool:
        # A card that has a move keeps it as more come into play, and so do the cards equal to it.
        if card.label not in busy and not probe.has_no_move(card, in_play, out, top):
            busy.add(card.label)
        return card.label not in busy

    for pile, index in first + _first_to_play(table, drawn, probe.in_rows):
        quiet = next(filter(is_quiet, spare), spare[0])
        pile[index] = quiet
        spare.remove(quiet)
        in_play.append(quiet)
    for pile in piles:
        pile[:] = [spare.pop() if slot == ANY else slot for slot in pile]
    for pile in piles:
        if REST in pile:
            pile[pile.index(REST) : pile.index(REST) + 1] = spare[::-1]

    # With no stock to take them, the cards that nobody asked for lie deep in the columns that begin with `?`.
    open_ended = [column for column, words in zip(table, written, strict=True) if words[:1] == [ANY]]
    while spare and open_ended and not (has_stock or rests):
        to_draw.remove(card := spare.pop())
        min(open_ended, key=len).insert(0, card)

    def deal() -> Deal:
        return Deal(table, to_draw, waste=drawn, cleared=gone, hidden=hidden, redeals=redeals)

    # A game may take only some sizes of stock. Cards that nobody asked for there can lie face down instead,
    # no deeper than in a fresh deal, and after that face up in the columns that were left out.
    as_written = deal()
    room = [n for depth in range(max(referee.sizes) - 1) for n in deepens if hidden[n] <= depth]
    for number, unasked in zip(
        chain(room, cycle(left_out)), range(0 if rests else len(spare), 0, -1), strict=False
    ):
        if _accepts(referee, deal()):
            break
        if len(spare) - unasked < len(room):
            table[number].insert(0, to_draw.pop())
            hidden[number] += 1
        else:
            # It goes under the uncovered card, and must not make a run with it.
            choices, cover = _cards(to_draw[-unasked:]), _cards(table[number][-1:])
            quiet = next((card for card in choices if probe.has_no_move(card, cover, out)), choices[0])
            to_draw.remove(quiet)
            table[number].insert(-1, quiet)
    return deal() if _accepts(referee, deal()) else as_written


def _accepts(referee: Referee[Any, Any], deal: Deal) -> bool:
    try:
        referee.start(deal)
    except ValueError:
        return False
    return True


def _tell_apart(piles: list[Slots], deck: tuple[Card, ...]) -> None:
    """Make each repeat of a card another of the deck's equal cards."""
    written = _cards(slot for pile in piles for slot in pile)
    met: set[Card] = set()
    too_many: set[Card] = set()
    for pile in piles:
        for index, card in enumerate(pile):
            if not isinstance(card, Card):
                continue
            if card in met:
                free = [c for c in copies(card) if c in deck and c not in met and c not in written]
                if not free:
                    too_many.add(card)
                    continue
                pile[index] = card = free[0]
            met.add(card)
    if too_many:
        repeats = listed(card.label for card in dict.fromkeys(written) if card in too_many)
        if any(sum(copy in deck for copy in copies(card)) > 1 for card in too_many):
            raise ValueError(f"This position has {repeats} more often than the deck does.")
        raise ValueError(f"A card can be in only one place, but this position repeats {repeats}.")


def _first_to_play(table: list[Slots], drawn: Slots, in_rows: bool) -> list[tuple[Slots, int]]:
    """Where the fillers are that could soon be played, the soonest first."""
    piles = sorted([drawn] if in_rows else [*table, drawn], key=lambda pile: pile[-1:] != [ANY])
    places = [(pile, len(pile) - 1 - pile[::-1].index(ANY)) for pile in piles if ANY in pile]
    if in_rows:
        places += [(row, index) for row in table[::-1] for index, slot in enumerate(row) if slot == ANY]
    return places


def _words(pile: CardsWithGaps) -> list[str]:
    if not isinstance(pile, Iterable):
        raise TypeError(f"A pile is text such as '? 9H 8S', or a list of cards, not {pile!r}.")
    return (
        pile.replace(",", " ").split()
        if isinstance(pile, str)
        else [GAP if c is None else str(c) for c in pile]
    )


def _slots(words: list[str]) -> Slots:
    slots: Slots = []
    for word in words:
        slots += [word] if word in (ANY, REST, GAP) else parse_cards([word.strip("()")])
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


class _MoveProbe:
    """Sets a few cards where they can all be played, to see whether they have a move."""

    def __init__(self, table: Table[Any]) -> None:
        referee = table.referee
        self._table, self._referee, self._fresh = table, referee, referee.lay_out(referee.deck)
        self._has_equal_cards = any(card not in DECK for card in referee.deck)
        self.builds_on_waste = (
            bool(referee.deal_of(referee.start(self._fresh)).waste) and not self._fresh.waste
        )
        """Whether a card is turned onto the waste as part of the deal, for others to be played on."""
        self._open: list[tuple[int, int]] = []
        """Each place of a fresh tableau whose card can be played: its row or column, and where in that."""
        self.stock_plays = False
        """Whether the stock's first card can be played where it lies."""
        for seed in range(_SAMPLE_DEALS):
            self._sample(seed)
        self._open.sort()
        self.in_rows = any(index == 0 and referee.sizes[pile] > 1 for pile, index in self._open)
        """Whether the tableau's lists are rows, of which the last is played first, and not piles."""
        self._sparse = not self.in_rows and self._sparse_tells()

    def has_no_move(
        self, card: Card, others: Sequence[Card], cleared: Sequence[Card], waste: Sequence[Card] = ()
    ) -> bool:
        """Whether `card` would have no move, alone or with any of `others`, were they side by side."""
        others = list({other.label: other for other in others if other not in waste}.values())
        room = max(len(self._open) - 2, 1)  # One place stays free, for the cards that could move there.
        for first in range(0, len(others) or 1, room):
            cards = [card, *others[first : first + room]]
            if self._moves_alone(cards, cleared) if self._sparse else self._moves_in_a_deal(cards, waste):
                return False
        return True

    def _sample(self, seed: int) -> None:
        referee = self._referee
        deal = told_apart(referee.lay_out(shuffled(seed, referee.deck)))
        moved = set[Card]().union(*self._cards_used(deal))
        self.stock_plays |= any(card in moved for card in deal.stock[:1])
        for pile, cards in enumerate(deal.tableau):
            self._open += {(pile, i) for i, card in enumerate(cards) if card in moved}.difference(self._open)

    def _cards_used(self, deal: Deal) -> list[set[Card]]:
        """The cards of each legal move, as the deal names them: a game may renumber equal cards."""
        position = self._referee.start(deal)
        origins = (self._table.scene(position).origins if self._has_equal_cards else None) or {}
        return [
            {origins.get(card, card) for card in (move.card, move.other) if card}
            for move in self._referee.legal_moves(position)
        ]

    def _sparse_tells(self) -> bool:
        """False if the game refuses a table with empty places, or lets every card move to one."""
        try:
            return not all(self._moves_alone([card], []) for card in self._referee.deck)
        except ValueError:
            return False

    def _moves_alone(self, cards: list[Card], cleared: Sequence[Card]) -> bool:
        """Whether the first card has a move, on a table that holds only these."""
        referee = self._referee
        piles = [[card] for card in cards] + [[]] * (len(referee.sizes) - len(cards))
        rest = set(referee.deck).difference(cards, cleared)
        deal = Deal(piles, rest, cleared=cleared, hidden=[0] * len(piles))
        return any(cards[0] in used for used in self._cards_used(deal))

    def _moves_in_a_deal(self, cards: list[Card], waste: Sequence[Card]) -> bool:
        """Whether the first card has a move that needs no card but these, in a fresh deal."""
        referee = self._referee
        tableau = [list(pile) for pile in self._fresh.tableau]
        placed = dict(zip(self._open, cards, strict=False))
        rest = iter([card for card in referee.deck if card not in cards and card not in waste])
        for number, pile in enumerate(tableau):
            pile[:] = [placed.get((number, index)) or next(rest) for index in range(len(pile))]
        own = {name: [next(rest) for _ in pile] for name, pile in self._fresh.piles}
        waste = waste or [next(rest) for _ in self._fresh.waste]
        deal = Deal(tableau, rest, waste=waste, piles=own)
        return any(cards[0] in used and used <= {*cards} for used in self._cards_used(deal))


_probe_of = cache(_MoveProbe)
