"""What a game must provide: its options (`Rules`) and the functions that play it (`Engine`)."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from .advice import Hint, Search, Tally
from .cards import DECK, Card
from .deal import Deal
from .moves import IllegalMove, Move, Refusal
from .scene import Guide, Scene

P = TypeVar("P", bound=Hashable)


@dataclass(frozen=True)
class Rules(ABC):
    """A game and its options, which are the fields of a subclass."""

    name: ClassVar[str]

    @abstractmethod
    def _make_engine(self) -> Engine[Any]: ...


@cache
def engine_of(rules: Rules) -> Engine[Any]:
    return rules._make_engine()


class Engine(ABC, Generic[P]):
    """Pure functions over a game's immutable positions, of type P."""

    # The rules.

    deck: tuple[Card, ...] = DECK
    """The cards in play, such as `decks(2)`."""
    sizes: ClassVar[tuple[int, ...]]
    """How many cards each column is dealt."""
    foreign_deals: ClassVar[bool] = False
    """Whether other programs' deal formats are for this game."""

    @abstractmethod
    def start(self, deal: Deal) -> P:
        """The position of a deal, before automatic moves. Raises ValueError for a bad deal."""

    @abstractmethod
    def deal_of(self, position: P) -> Deal:
        """The mid-game deal that `start` turns back into this position."""

    @abstractmethod
    def parse(self, position: P, text: str) -> Move:
        """The move that `text` means here, legal or not. Raises IllegalMove for text that is no move."""

    @abstractmethod
    def why_not(self, position: P, move: Move) -> Refusal | None:
        """The one legality check."""

    @abstractmethod
    def legal_moves(self, position: P) -> list[Move]: ...

    @abstractmethod
    def apply(self, position: P, move: Move) -> P:
        """The position after a legal move, before automatic moves."""

    def automatic(self, position: P) -> Move | None:
        """The next automatic move."""
        return None

    def holds_automatic(self, position: P, move: Move) -> bool:
        """Whether no automatic move may follow `move`."""
        return False

    @abstractmethod
    def won(self, position: P) -> bool: ...

    def stuck(self, position: P) -> bool:
        return not self.legal_moves(position)

    @abstractmethod
    def seen(self, position: P, auto: bool) -> Any:
        """What a player could know. It has `columns`, `stock`, `rules` and `auto` among its fields."""

    @abstractmethod
    def finish(self, position: P, auto: bool) -> list[Move] | None:
        """The moves that win, once no hidden card and no real choice is left."""

    # The table.

    title: str
    """The rules in a few words: `Klondike, draw three`."""
    areas: ClassVar[Mapping[str, tuple[str, ...]]]
    """Names for groups of piles, such as `foundations`, and the pile ids in each."""

    guide: ClassVar[Guide] = Guide("Drag a card, or tap it and then tap where it goes.", ())

    @abstractmethod
    def scene(self, position: P) -> Scene: ...

    @abstractmethod
    def tap(self, position: P, pile: str, card: Card | None) -> Move | Refusal | None:
        """What a tap on a pile, or on a face-up card in it, means when it picks nothing up."""

    @abstractmethod
    def drop(self, position: P, card: Card, pile: str | None) -> Move | Refusal:
        """What putting a card on a pile means, legal or not. With no pile: sending it off the table."""

    @abstractmethod
    def arrow(self, move: Move) -> tuple[str, str]:
        """Where a move starts and ends, each a card's notation or a pile's id."""

    @abstractmethod
    def describe(self, position: P, move: Move) -> str:
        """A legal move and what it showed, as sentences."""

    # The coach.

    tips: Mapping[str, str]
    """The named parts of the strategy, each with a line that says what it does."""

    @abstractmethod
    def advise(self, seen: Any, moves: Sequence[Move], without: Collection[str] = ()) -> Hint:
        """The strategy's choice among the legal moves, with the tips in `without` switched off."""

    def grab(self, seen: Any, moves: Sequence[Move]) -> Move | None:
        """The move of a player who takes whatever is on offer."""
        return moves[0]

    @abstractmethod
    def search(self, position: P, auto: bool) -> Search: ...

    def tally(self, seen: Any) -> Tally | None:
        return None

    # Built on the above.

    def legal(self, position: P, text: str) -> Move:
        """The move that `text` means here. Raises IllegalMove unless it can be played."""
        move = self.parse(position, text)
        if refusal := self.why_not(position, move):
            raise IllegalMove(refusal)
        return move

    def settle(self, position: P) -> list[tuple[Move, P]]:
        """The automatic moves from here, each with the position after it."""
        steps = []
        while (move := self.automatic(position)) is not None:
            position = self.apply(position, move)
            steps.append((move, position))
        return steps

    def steps(self, position: P, move: Move, auto: bool) -> list[tuple[Move, P]]:
        """A legal move and the automatic moves that it sets off, each with the position after it."""
        after = self.apply(position, move)
        if auto and not self.holds_automatic(position, move):
            return [(move, after), *self.settle(after)]
        return [(move, after)]

    def after(self, position: P, move: Move, auto: bool) -> P:
        """The position in which the player next moves."""
        return self.steps(position, move, auto)[-1][1]
