"""The chains through the face-up cards, and what each is worth. Only ranks matter here."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache
from math import factorial
from typing import NamedTuple

from ...core.cards import KING
from ..depth_first import each_bit
from .bits import PLACES, UNDER, cards_by_place, exposed
from .position import Neighbours, Seen

FaceUp = tuple[tuple[int, int], ...]
"""The place and the rank of each card."""
Chain = tuple[int, ...]
"""Places, in the order played. A draw has none."""

MOST_COUNTED = 4
"""With no more unseen cards than this, every way in which they can lie is tried."""
# Points, fitted by policy gradient in a compiled copy of this search, and rounded.
_A_CARD, _A_TURN, _ONE_UNDER, _A_RANK, _ALL_FIT, _NO_NEIGHBOUR = 80, 40, 25, 45, 160, 160
_USUALLY_UNDER = 3


class InView(NamedTuple):
    """All that a choice depends on."""

    near: Neighbours
    left: int
    up: FaceUp
    top: int
    stock: int
    """How many cards it has."""
    unseen: tuple[int, ...]
    """How many there are of each rank."""


class Facts(NamedTuple):
    """What a chain does."""

    chain: Chain
    turned: int
    under: int
    """The cards under each of its cards, added together."""
    ranks: int
    """The different ranks that it leaves, of the cards now face up."""
    fit: int
    """The unseen cards that are neighbours of those."""
    scarce: int
    """Points for taking cards that have few unseen neighbours."""


def in_view(near: Neighbours, seen: Seen) -> InView:
    up = tuple((place, card.rank) for place, card in cards_by_place(seen.rows).items())
    left = sum(place for place, there in zip(PLACES, sum(seen.left, ()), strict=True) if there)
    unseen = [0] + [4] * KING + [0] * (len(near) - KING - 1)
    for rank in [rank for _, rank in up] + [card.rank for card in seen.waste]:
        unseen[rank] -= rank <= KING
    return InView(near, left, up, seen.waste[-1].rank, len(seen.stock), tuple(unseen))


def chains(near: Neighbours, up: FaceUp, top: int) -> Iterator[Chain]:
    """Each as far as it goes. Of those that differ only in the order of their middle, just one."""
    met: set[object] = set()
    waiting: list[tuple[Chain, int, int]] = [((), 0, top)]
    while waiting:
        chain, taken, last = waiting.pop()
        onward = [(place, rank) for place, rank in reversed(up) if rank in near[last] and not place & taken]
        if chain and not onward:
            yield chain
        for place, rank in onward:
            if (key := (chain[:1], taken | place, rank)) not in met:
                met.add(key)
                waiting.append(((*chain, place), taken | place, rank))


def unseen_neighbours(view: InView, rank: int) -> int:
    return sum([view.unseen[other] for other in view.near[rank]])


def facts_of(view: InView, chain: Chain) -> Facts:
    taken = sum(chain)
    ranks = {rank for place, rank in view.up if not place & taken}
    fitting = {other for rank in ranks for other in view.near[rank]}
    return Facts(
        chain,
        (exposed(view.left ^ taken) & ~exposed(view.left)).bit_count(),
        sum([UNDER[place] for place in chain]),
        len(ranks),
        sum([view.unseen[rank] for rank in fitting]),
        sum(
            [_NO_NEIGHBOUR // (1 + unseen_neighbours(view, rank)) for place, rank in view.up if place & taken]
        ),
    )


def points(view: InView, facts: Facts) -> dict[str, int]:
    """By tip. That on the longest chain is the looking ahead itself, so a card always has its points."""
    length = len(facts.chain)
    return {
        "": _A_CARD * length + 10_000 * (sum(facts.chain) == view.left),
        "uncover": _A_TURN * facts.turned + _ONE_UNDER * (facts.under - _USUALLY_UNDER * length),
        "fork": _A_RANK * facts.ranks,
        "count": _ALL_FIT * facts.fit // (sum(view.unseen) or 1) + facts.scarce,
    }


class Way(NamedTuple):
    """A move, by the best chain that it begins. The greater is the better."""

    wins: int
    """If `is_counted`: in how many of the orders of the unseen cards it wins with best play."""
    points: int
    facts: Facts


def is_counted(view: InView, without: Collection[str] = ()) -> bool:
    return sum(view.unseen) <= MOST_COUNTED and not {"count", "longest-chain"}.intersection(without)


def ways(view: InView, without: Collection[str] = ()) -> dict[int, Way]:
    """By the place that is played, and last 0 for a draw."""
    lines = list(chains(view.near, view.up, view.top)) + [()] * bool(view.stock)
    found: dict[int, Way] = {}
    for chain in dict.fromkeys(line[:1] for line in lines) if "longest-chain" in without else lines:
        facts, first = facts_of(view, chain), sum(chain[:1])
        worth = sum([part for tip, part in points(view, facts).items() if tip not in without])
        if first not in found or worth > found[first].points:
            found[first] = Way(0, worth, facts)
    if is_counted(view, without):
        return {first: way._replace(wins=_wins(_after(view, first))) for first, way in found.items()}
    return found


def best_of(found: dict[int, Way]) -> int:
    """It draws past a card that fits only when that is counted to win more."""
    return max(found, key=lambda first: (found[first].wins, first > 0, found[first].points))


def _after(view: InView, place: int) -> InView:
    """A card that this shows is not named yet: it is missing from `up`, or `top` is 0."""
    near, left, up, _, stock, unseen = view
    if not place:
        return InView(near, left, up, 0, stock - 1, unseen)
    return InView(
        near, left ^ place, tuple(one for one in up if one[0] != place), dict(up)[place], stock, unseen
    )


@lru_cache(maxsize=1 << 13)
def _wins(view: InView) -> int:
    near, left, up, top, stock, unseen = view
    every = factorial(sum(unseen))
    if not left:
        return every
    turned = exposed(left) - sum([place for place, _ in up])
    if top and not turned:
        best = 0
        for place in [place for place, rank in up if rank in near[top]] + [0] * bool(stock):
            if (best := max(best, _wins(_after(view, place)))) == every:
                break
        return best
    total = 0
    for rank, number in enumerate(unseen):
        if number:
            rest = (*unseen[:rank], number - 1, *unseen[rank + 1 :])
            shown = tuple(sorted((*up, (turned & -turned, rank)))) if top else up
            total += number * _wins(InView(near, left, shown, top or rank, stock, rest))
    return total


def wins_by_the_tips(view: InView, ranks: dict[int, int], stock: list[int]) -> bool:
    """Play a game out. `ranks` has every place's, but a choice is made on the cards in view alone."""
    near, left, top, unseen = view.near, view.left, view.top, list(view.unseen)
    up, shown, stock = dict(view.up), exposed(left), stock[::-1]
    while left:
        fitting = [place for place, rank in up.items() if rank in near[top]]
        place = sum(fitting[:1])
        if fitting[1:] or (fitting and sum(unseen) <= MOST_COUNTED):
            place = best_of(
                ways(InView(near, left, tuple(sorted(up.items())), top, len(stock), tuple(unseen)))
            )
        if place:
            left, top = left ^ place, up.pop(place)
            for turned in each_bit(exposed(left) & ~shown):
                up[turned], shown = ranks[turned], shown | turned
                unseen[ranks[turned]] -= 1
        elif stock:
            unseen[top := stock.pop()] -= 1
        else:
            return False
    return True
