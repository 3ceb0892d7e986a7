"""A game's rules at work: pure functions over its immutable positions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from .cards import DECK, Card, Shuffler, shuffled
from .deal import Deal, lay_out
from .moves import IllegalMove, Move, Notation, Refusal
from .rules import Rules


class Seen(Hashable, Protocol):
    """A position with None for each card that a player could not know, and the rules that it is under."""

    @property
    def rules(self) -> Rules: ...

    @property
    def auto(self) -> bool: ...


P = TypeVar("P", bound=Hashable)
S = TypeVar("S", bound=Seen)


class Referee(ABC, Generic[P, S]):
    """P is the game's position, and S what a player can see of one."""

    deck: tuple[Card, ...] = DECK
    """The cards in play, such as `decks(2)`."""
    sizes: ClassVar[tuple[int, ...]]
    """How many cards each column is dealt."""
    suits_matter = True
    """If not, a deal can be written as ranks alone."""
    piles: ClassVar[tuple[str, ...]] = ()
    """The names in `Deal.piles` that this game has. Each is also a tag of its records."""
    notation: ClassVar[Notation] = Notation()
    random_seeds: ClassVar[range] = range(1, 10_000_000)
    """What the seed of a new deal is picked from."""

    def deal(self, seed: int) -> Deal:
        """The deal that a seed stands for. Stored seeds rely on this never changing."""
        return self.lay_out(shuffled(seed, self.deck))

    def lay_out(self, cards: Sequence[Card]) -> Deal:
        """The fresh deal of a shuffled deck."""
        return lay_out(cards, self.sizes)

    def fresh_sizes(self, lengths: Sequence[int]) -> tuple[int, ...]:
        """Of the ways that a fresh deal's columns may lie, the nearest to columns of these lengths."""
        return self.sizes

    def seed_note(self, seed: int) -> str:
        """What a player who types this number should know, if it is not the deal that they may expect."""
        return ""

    def read_deal(self, text: str) -> Deal | None:
        """The deal in lines of cards, or None if this game has no such format. May raise ValueError."""
        return None

    @abstractmethod
    def start(self, deal: Deal) -> P:
        """The position of a deal, before automatic moves. Raises ValueError for a bad deal."""

    @abstractmethod
    def deal_of(self, position: P) -> Deal:
        """The mid-game deal that `start` turns back into this position, but for which equal card is which."""

    @abstractmethod
    def parse(self, position: P, text: str) -> Move:
        """The move that `text` means here, legal or not. Raises IllegalMove for text that is no move."""

    def readings(self, position: P, text: str) -> list[Move]:
        """All that a move in its players' own notation may mean, the likeliest first."""
        return [self.parse(position, text)]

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
    def seen(self, position: P, auto: bool) -> S:
        """What a player could know."""

    @abstractmethod
    def imagine(self, seen: S, chance: Shuffler) -> P:
        """Any position that looks like this, with the unknown cards dealt by one call of `chance.shuffle`."""

    def names_for_gone(self, position: P, free: Sequence[Card]) -> dict[Card, Card]:
        """For unknown cards that are out of play, if not just any can be: the first of `free` that can."""
        return {}

    def finish(self, position: P, auto: bool) -> list[Move] | None:
        """The moves that win, once no hidden card and no real choice is left."""
        return None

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
