"""Where every card lies when a game starts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import count, islice
from numbers import Integral

from .cards import (
    DECK,
    RANK_NAMES,
    RANKS_ALONE,
    Card,
    copies,
    counted_as,
    first_copy,
    is_rank_alone,
    is_unknown,
    is_whole,
    parse_cards,
    unknown_card,
)
from .words import counted, listed

Cards = str | Iterable[str | Card]
CardsWithGaps = str | Iterable[str | Card | None]

GAP = "--"
"""How text shows a place in a row whose card has gone."""


@dataclass(frozen=True, init=False, repr=False)
class Deal:
    """A fresh deal, or a position in the middle of a game.

    Columns and the waste run deepest card first; the stock is in drawing order. Cards are given as a list or
    as text such as `"9H 10C"`. The keyword arguments make it a mid-game position: `cleared` holds the
    cards already on the foundations or the discard, `hidden` the number of face-down cards in each column
    (by default all but the last in Klondike, none in Links), and `redeals` the redeals already made.

    In a game whose cards lie in rows, None (in text, `--`) is a gap. `piles` gives any piles that a game
    has of its own, by name, with gaps too. Equal cards are written alike. `?` is a card that the player
    cannot see.
    """

    tableau: tuple[tuple[Card | None, ...], ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...]
    cleared: tuple[Card, ...]
    hidden: tuple[int, ...] | None
    redeals: int
    piles: tuple[tuple[str, tuple[Card | None, ...]], ...] = ()
    """The name and the cards of each of the game's own piles that is not empty."""

    def __init__(
        self,
        tableau: Iterable[CardsWithGaps],
        stock: Cards = (),
        *,
        waste: Cards = (),
        cleared: Cards = (),
        hidden: Iterable[int] | None = None,
        redeals: int = 0,
        piles: Mapping[str, CardsWithGaps] | Iterable[tuple[str, CardsWithGaps]] = (),
    ) -> None:
        if isinstance(tableau, str) or not isinstance(tableau, Iterable):
            raise TypeError("tableau must be a list of columns, each a list of cards, deepest first.")
        columns = tuple(parse_row(column) for column in tableau)
        counts = tuple(hidden) if isinstance(hidden, Iterable) else hidden
        if counts is not None and (
            not isinstance(counts, tuple) or len(counts) != len(columns) or not all(map(is_count, counts))
        ):
            raise ValueError(
                f"hidden needs a whole number for each of the {len(columns)} columns: {counts!r}."
            )
        if not is_count(redeals):
            raise ValueError(f"redeals must be a whole number, 0 or more, not {redeals!r}.")
        self.__dict__.update(
            tableau=columns,
            stock=parse_cards(stock),
            waste=parse_cards(waste),
            cleared=parse_cards(cleared),
            hidden=None if counts is None else tuple(map(int, counts)),
            redeals=int(redeals),
            piles=_named_piles(piles),
        )

    def __repr__(self) -> str:
        names = [field.name for field in fields(self) if self.piles or field.name != "piles"]
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


def parse_row(row: CardsWithGaps) -> tuple[Card | None, ...]:
    """Cards as `parse_cards` reads them, and None for each gap."""
    if not isinstance(row, Iterable):
        return parse_cards(row)  # Says what is wrong.
    found: list[Card | None] = []
    for word in row.replace(",", " ").split() if isinstance(row, str) else row:
        if isinstance(word, Card):
            found.append(word)
        else:
            found += [None] if word is None or word == GAP else parse_cards([word])
    return tuple(found)


def _named_piles(
    piles: Mapping[str, CardsWithGaps] | Iterable[tuple[str, CardsWithGaps]],
) -> tuple[tuple[str, tuple[Card | None, ...]], ...]:
    try:
        named = dict(piles)
    except (TypeError, ValueError):
        named = None
    if named is None or not all(isinstance(name, str) for name in named):
        raise TypeError(
            f"piles must give each pile's name and cards, such as {{'reserve': '9H'}}: {piles!r}."
        )
    rows = {name: list(parse_row(named[name])) for name in sorted(named)}
    for row in rows.values():
        while row and row[-1] is None:
            row.pop()
    return tuple((name, tuple(row)) for name, row in rows.items() if row)


def is_count(value: object) -> bool:
    """Whether this is a whole number, 0 or more. It may be numpy's, so store `int(value)`."""
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= 0


def is_flag(value: object) -> bool:
    """Whether this is True or False. It may be numpy's, so store `bool(value)`."""
    kind = getattr(getattr(value, "dtype", None), "kind", None)
    return isinstance(value, bool) or (kind == "b" and getattr(value, "shape", None) == ())


def check_flag(value: object, name: str) -> bool:
    if not is_flag(value):
        raise ValueError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def is_fresh(deal: Deal) -> bool:
    """True for a whole deal, False for a mid-game position."""
    return not (deal.waste or deal.cleared or deal.redeals) and deal.hidden is None


def cards_in(deal: Deal) -> list[Card]:
    """Every card, in an order that storage keys rely on."""
    piles = (*deal.tableau, deal.stock, deal.waste, deal.cleared, *(cards for _, cards in deal.piles))
    return [card for pile in piles for card in pile if card]


def columns_of(deal: Deal) -> tuple[tuple[Card, ...], ...]:
    """The tableau of a deal that has no gaps."""
    return tuple(tuple(filter(None, column)) for column in deal.tableau)


def lay_out(cards: Sequence[Card], sizes: Sequence[int]) -> Deal:
    """Fill columns of these sizes one after another; the rest is the stock."""
    rest = map(first_copy, cards)
    return Deal([list(islice(rest, size)) for size in sizes], list(rest))


def map_deal(deal: Deal, change: Callable[[Card], Card]) -> Deal:
    """With each card changed, in the order of `cards_in`."""
    return Deal(
        [[card and change(card) for card in row] for row in deal.tableau],
        [*map(change, deal.stock)],
        waste=[*map(change, deal.waste)],
        cleared=[*map(change, deal.cleared)],
        hidden=deal.hidden,
        redeals=deal.redeals,
        piles={name: [card and change(card) for card in cards] for name, cards in deal.piles},
    )


def told_apart(deal: Deal) -> Deal:
    """With each repeat of a card taken from a further deck, so that a position can follow every card."""
    cards = cards_in(deal)
    named = set(cards) if is_whole(max(cards, default=0)) else set(map(counted_as, cards))
    if len(named) == len(cards):
        return deal
    met, places = set[Card](), count()
    suited = set(filter(is_whole, cards))

    def distinct(card: Card) -> Card:
        place = next(places)
        if is_unknown(card):
            return unknown_card(place)
        if is_rank_alone(card):
            ways = (card, *(other for other in RANKS_ALONE if other.rank == card.rank))
            card = next((way for way in ways if way not in met and counted_as(way) not in suited), card)
        elif card in met:
            card = next((copy for copy in copies(card) if copy not in met and copy not in named), card)
        met.add(card)
        return card

    return map_deal(deal, distinct)


def _deck_faults(cards: Sequence[Card], deck: Sequence[Card]) -> list[str]:
    have, known = Counter(cards), set(deck)
    if have.keys() == known and len(cards) == len(deck):
        return []
    every, cards = cards, list(filter(is_whole, cards))
    have = Counter(cards)
    strangers = sorted(have.keys() - known)
    have = Counter(first_copy(card) if card in known else card for card in cards)
    wanted = Counter(map(first_copy, deck))
    faults = [
        f"{card.label} appears {'twice' if n == 2 else f'{n} times'}"
        + (f", not {wanted[card]}" if wanted[card] > 1 else "")
        for card, n in have.items()
        if n > max(wanted[card], 1)
    ]
    faults += (f"{card} is not in its deck" for card in strangers)
    if len(every) > len(cards):
        ranks = Counter(card.rank for card in deck)
        for rank, n in Counter(card.rank for card in every if not (faults or is_unknown(card))).items():
            if n > ranks[rank]:
                faults.append(f"it has {counted(n, RANK_NAMES[rank])}, not {ranks[rank]}")
        if len(every) != len(deck):
            faults.append(f"it has {counted(len(every), 'card')}, known and unknown, not {len(deck)}")
    elif missing := [card.label for card in (wanted - have).elements()]:
        named = missing if len(missing) <= 8 else [*missing[:6], f"{len(missing) - 6} more"]
        faults.append(f"{listed(named)} {'is' if len(missing) == 1 else 'are'} missing")
    return faults


def check_deal(
    deal: Deal,
    sizes: Sequence[int],
    game: str,
    pile: str,
    deck: Sequence[Card] = DECK,
    *,
    gaps: bool = False,
    piles: Collection[str] = (),
) -> Deal:
    """The deal with its equal cards told apart.

    Raises ValueError unless it holds the whole deck and, when fresh, piles of these sizes. `gaps` and `piles`
    say what else the game allows; with gaps, every row keeps its size.
    """
    faults = _deck_faults(cards_in(deal), deck)
    faults += (f"it has no pile called {name!r}" for name, _ in deal.piles if name not in piles)
    if not gaps:
        faults += (f"{pile} {n} has a gap" for n, cards in enumerate(deal.tableau, 1) if None in cards)
    if len(deal.tableau) != len(sizes):
        faults.append(f"it has {counted(len(deal.tableau), pile)}, not {len(sizes)}")
    elif gaps or is_fresh(deal):
        faults += (
            f"{pile} {number} has {counted(len(cards), 'card')}, not {size}"
            for number, (cards, size) in enumerate(zip(deal.tableau, sizes, strict=True), 1)
            if len(cards) != size
        )
    if faults:
        raise ValueError(f"This is not a {game} deal: {'; '.join(faults)}.")
    return told_apart(deal)
