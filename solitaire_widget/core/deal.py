"""Where every card lies when a game starts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral

from .cards import DECK, Card, parse_cards
from .words import counted, listed

Cards = str | Iterable[str | Card]


@dataclass(frozen=True, init=False)
class Deal:
    """A fresh deal, or a position in the middle of a game.

    Columns and the waste run deepest card first; the stock is in drawing order. Cards are given as a list or
    as text such as `"9H 10C"`. The keyword arguments make it a mid-game position: `cleared` holds the
    cards already on the foundations or the discard, `hidden` the number of face-down cards in each column
    (by default all but the last in Klondike, none in Links), and `redeals` the redeals already made.
    """

    tableau: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...]
    cleared: tuple[Card, ...]
    hidden: tuple[int, ...] | None
    redeals: int

    def __init__(
        self,
        tableau: Iterable[Cards],
        stock: Cards = (),
        *,
        waste: Cards = (),
        cleared: Cards = (),
        hidden: Iterable[int] | None = None,
        redeals: int = 0,
    ) -> None:
        if isinstance(tableau, str) or not isinstance(tableau, Iterable):
            raise TypeError("tableau must be a list of columns, each a list of cards, deepest first.")
        columns = tuple(parse_cards(column) for column in tableau)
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
        )


def is_count(value: object) -> bool:
    """Whether this is a whole number, 0 or more. It may be numpy's, so store `int(value)`."""
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= 0


def is_flag(value: object) -> bool:
    """Whether this is True or False. It may be numpy's, so store `bool(value)`."""
    kind = getattr(getattr(value, "dtype", None), "kind", None)
    return isinstance(value, bool) or (kind == "b" and getattr(value, "shape", None) == ())


def is_fresh(deal: Deal) -> bool:
    """True for a whole deal, False for a mid-game position."""
    return not (deal.waste or deal.cleared or deal.redeals) and deal.hidden is None


def cards_in(deal: Deal) -> list[Card]:
    return [card for pile in (*deal.tableau, deal.stock, deal.waste, deal.cleared) for card in pile]


def lay_out(cards: Sequence[Card], sizes: Sequence[int]) -> Deal:
    """Fill columns of these sizes one after another; the rest is the stock."""
    rest = iter(cards)
    return Deal([[next(rest) for _ in range(size)] for size in sizes], list(rest))


def check_deal(deal: Deal, sizes: Sequence[int], game: str, pile: str, deck: Sequence[Card] = DECK) -> None:
    """Raise ValueError unless `deal` holds the whole deck and, when fresh, piles of these sizes."""
    have = Counter(cards_in(deal))
    faults = [
        f"{card.label} appears {'twice' if n == 2 else f'{n} times'}" for card, n in have.items() if n > 1
    ]
    faults += (f"{card} is not in its deck" for card in sorted(have.keys() - set(deck)))
    if missing := [card.label for card in deck if card not in have]:
        named = missing if len(missing) <= 8 else [*missing[:6], f"{len(missing) - 6} more"]
        faults.append(f"{listed(named)} {'is' if len(missing) == 1 else 'are'} missing")
    if len(deal.tableau) != len(sizes):
        faults.append(f"it has {counted(len(deal.tableau), pile)}, not {len(sizes)}")
    elif is_fresh(deal):
        faults += (
            f"{pile} {number} has {counted(len(cards), 'card')}, not {size}"
            for number, (cards, size) in enumerate(zip(deal.tableau, sizes, strict=True), 1)
            if len(cards) != size
        )
    if faults:
        raise ValueError(f"This is not a {game} deal: {'; '.join(faults)}.")
