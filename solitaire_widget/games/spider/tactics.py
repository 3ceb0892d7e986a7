"""Spider's exact goals: `keep`, `empty`, `clear` and `joins N`, and any other that asks for some `totals`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from ...core.advice import Reason, Sentences
from ...core.cards import KING
from ...core.moves import Move
from ...core.tactics import Tactic
from ..columns.piles import column_of
from ..columns.tactics import Cost, known_cards, other_place, place_taken
from .position import Position, joins, run_length

View = tuple[bytes, ...]
"""The columns, sorted. A card is 16 times its suit plus its rank, so a run in suit counts down by one."""
_UNKNOWN = b"\0"
"""It stands for all of a column's face-down cards. Nothing fits on it."""
_DEALT: View = ()
_SUITS = tuple(bytes(range(16 * suit + KING, 16 * suit, -1)) for suit in range(4))


class Say(Sentences):
    KEEP = "Turn over a card and keep an empty column. You may use the column on the way."
    EMPTY = "Win an empty column."
    CLEAR = "Clear a suit: complete a run from king to ace."
    JOINS = (
        "Before you deal, make the most joins in suit: {count} more than there are now. "
        "A join is a card on the next higher card of its own suit."
    )

    NO_KEEP = "Now the cards known at the start give no way to turn over a card and have an empty column."
    NO_EMPTY = "Now the cards known at the start give no way to empty a column."
    NO_CLEAR = "Now the cards known at the start give no way to complete a suit."
    NO_JOINS = "Now the cards known at the start give no way to gain {count:join}."
    DEALT = "A deal covers every column. The goal was to be reached before it."
    NO_WAY_BACK = "{card} cannot go back to column {column}."
    GAINED = "Joins gained: {gained} of {count}."


_WORDS = {
    "keep": (Say.KEEP, Say.NO_KEEP),
    "empty": (Say.EMPTY, Say.NO_EMPTY),
    "clear": (Say.CLEAR, Say.NO_CLEAR),
    "joins": (Say.JOINS, Say.NO_JOINS),
}
_GAINS = {"keep": {"turned": 1, "empty": 1}, "empty": {"empty": 1}, "clear": {"cleared": 1}}


class SpiderTactic(Tactic[Position, View]):
    """`least` takes the place of a name, for a goal whose words are a lesson's. It is met by those totals."""

    def __init__(self, start: Position, name: str = "", least: Mapping[str, int] | None = None) -> None:
        super().__init__(start, name)
        self._kind, _, count = name.partition(" ")
        if least is None and self._kind not in _WORDS:
            raise ValueError(f"Spider has no goal called {name!r}.")
        self._count = int(count or 0)
        self._first = self.view(start) or _DEALT
        self._size = sum(map(len, self._first))
        self._joins = self._total("joins", self._first)
        self._least = self.totals(_GAINS.get(name, {"joins": self._count})) if least is None else least

    def totals(self, gains: Mapping[str, int]) -> dict[str, int]:
        """What these gains from the start come to. An empty column counts whenever it was made."""
        return {of: gain + (of != "empty") * self._total(of, self._first) for of, gain in gains.items()}

    def _total(self, of: str, view: View) -> int:
        """It is the same from any start, so a goal can be taken up again once new cards are known."""
        match of:
            case "turned":
                return view.count(_UNKNOWN) - sum(self.start.hidden)
            case "cleared":
                return (len(self.start.cleared) + self._size - sum(map(len, view))) // KING
            case "joins":  # A suit that has left keeps its twelve.
                return _joins_in(view) + self._total("cleared", view) * (KING - 1)
            case "clean":  # Columns whose face-up cards are one run in suit, or none.
                return sum(len(_runs(column)) < 2 for column in view)
            case "empty":
                return view.count(b"")
        raise ValueError(f"Spider keeps no count of {of!r}.")

    def asks(self) -> Reason:
        return _WORDS[self._kind][0](count=self._count)

    def view(self, position: Position) -> View | None:
        if len(position.stock) < len(self.start.stock):
            return _DEALT
        if (known := known_cards(self.start, position)) is None:
            return None
        return tuple(
            sorted(
                _UNKNOWN * (down > 0) + bytes(16 * (card & 3) + card.rank for card in cards)
                for cards, down in zip(known, self.start.hidden, strict=True)
            )
        )

    def onward(self, view: View) -> Iterator[View]:
        places: dict[int, list[int]] = {}
        for index, column in enumerate(view):
            if column:
                places.setdefault((column[-1] & 15) - 1, []).append(index)
        gap = [0] if view and not view[0] else []
        for source, column in enumerate(view):
            for cut in range(len(column) - 1, -1, -1):
                if not (card := column[cut]):
                    break
                for target in places.get(card & 15, []) + (gap if cut else []):
                    joined, after = view[target] + column[cut:], list(view)
                    after[source] = column[:cut]
                    after[target] = joined[:-KING] if joined.endswith(_SUITS) else joined
                    after.sort()
                    yield tuple(after)
                if cut and column[cut - 1] != card + 1:
                    break

    def met(self, view: View) -> bool:
        return view != _DEALT and all(self._total(of, view) >= least for of, least in self._least.items())

    def estimate(self, view: View) -> int:
        if not self._kind:
            return 0  # So a lesson's way is the shortest.
        if self._kind == "joins":
            return self._count - self.gained(view)
        if self._kind == "clear":
            return _to_clear(view)
        to_empty = min((len(_runs(one)) for one in view if one[:1] != _UNKNOWN), default=KING)
        to_turn = min((len(_runs(one)) for one in view if one[:1] == _UNKNOWN), default=KING)
        return to_empty + to_turn * (self._kind == "keep")

    def gained(self, view: View) -> int:
        """The joins made less those broken."""
        return self._total("joins", view) - self._joins

    def so_far(self, view: View) -> Reason | None:
        return Say.GAINED(gained=self.gained(view), count=self._count) if self._kind == "joins" else None

    def why_not(self, position: Position, move: Move, way: Sequence[Move]) -> Reason:
        if move.card is None:
            return Say.DEALT()
        cost = covered(position, move, way) or place_taken(move, way) or other_place(move, way)
        lost = _WORDS[self._kind][1](count=self._count)
        if cost is None:
            column = (column_of(position, move.card) or 0) + 1
            cost = Say.NO_WAY_BACK(highlights=[move.card], card=move.card, column=column)
        return cost.then(lost)


def covered(position: Position, move: Move, way: Sequence[Move]) -> Reason | None:
    """If a move pins a run of another suit, which the way moves before it puts anything there."""
    card, under = move.card, move.other
    if not (card and under) or joins(card, under):
        return None
    target = column_of(position, under) or 0
    column = position.columns[target]
    run = column[-run_length(column, position.hidden[target]) :]
    step = next((one for one in way if one.card in run or one.other is under), None)
    if step is None or step.other is under:
        return None
    return Cost.COVERS(highlights=[card, under], card=card, under=under)


def _joins_in(view: View) -> int:
    return sum(high - low for column in view for low, high in _runs(column))


@lru_cache(maxsize=4096)
def _runs(column: bytes) -> tuple[tuple[int, int], ...]:
    """The lowest and the highest card of each run in suit, the uncovered one first."""
    cards = column.lstrip(_UNKNOWN)[::-1]
    cuts = [at for at in range(1, len(cards)) if cards[at] != cards[at - 1] + 1]
    return tuple((cards[a], cards[b - 1]) for a, b in pairwise([0, *cuts, len(cards)]) if cards)


def _to_clear(view: View) -> int:
    """The fewest runs that make up a suit, each counted with those that cover it."""
    costs = dict.fromkeys(range(0, 64, 16), 0)
    for low, high, above in sorted((*run, above) for one in view for above, run in enumerate(_runs(one))):
        if below := [costs[card] for card in range(low - 1, high) if card in costs]:
            cost = min(below) + 1 + above
            for card in range(low, high + 1):
                costs[card] = min(cost, costs.get(card, cost))
    return min(costs.get(suit[0], 99) for suit in _SUITS)
