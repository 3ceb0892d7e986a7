"""The rules that every pairing game has. A game says which cards are available, and how its stock turns."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import Protocol, TypeVar

from ...core.cards import KING, Card, is_unknown
from ...core.moves import Move, Notation, Refusal, unreadable
from ...core.referee import Referee, S
from ...core.rules import Rules
from ...core.words import a_rank, listed
from ..naming import cards_named
from ..stock import DRAW, STOCK_MOVES
from .discard import could_have_gone
from .moves import alone, pair, removals

# "No real choice" is settled by trying every order, which is quick only near the end.
_MOST_CARDS_TO_FINISH = 12


class PairsPosition(Hashable, Protocol):
    """A named tuple, with the cards that have been removed."""

    @property
    def discard(self) -> tuple[Card, ...]: ...

    def _replace(self, *, discard: tuple[Card, ...]) -> Hashable: ...


P = TypeVar("P", bound=PairsPosition)


class PairsReferee(Referee[P, S]):
    notation = Notation(tuple(STOCK_MOVES), (DRAW,))
    suits_matter = False
    how_to_write: str
    """The advice for text that is no move."""
    victory = "all 52 cards are gone"
    """What is so once the game is won."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def available(self, position: P) -> list[Card]:
        """The cards that may be removed, given a partner."""

    @abstractmethod
    def why_not_available(self, position: P, card: Card) -> Refusal | None: ...

    @abstractmethod
    def stock_moves(self, position: P) -> list[Move]:
        """The draw or the redeal, if either is legal."""

    @abstractmethod
    def why_not_turn(self, position: P, move: Move) -> Refusal | None:
        """Why a draw or a redeal is refused."""

    def parse(self, position: P, text: str) -> Move:
        if isinstance(text, Move) and text.kind in ("pair", "king", "draw"):
            return text
        words, sign = self.notation.split(text)
        if len(words) == 1 and (move := STOCK_MOVES.get(words[0].lower())):
            return move
        if len(words) > 2 or sign == ">" or not all(words):
            raise unreadable(text, self.how_to_write)
        cards = cards_named(position, text, words, self.how_to_write)
        return pair(*cards) if len(cards) == 2 else alone(*cards)

    def why_not(self, position: P, move: Move) -> Refusal | None:
        if self.won(position):
            return Refusal("won", f"The game is won: {self.victory}.")
        card, other = move.card, move.other
        if card is None:
            return self.why_not_turn(position, move)
        if refusal := self.why_not_available(position, card):
            return refusal
        if other is None:
            return why_not_alone(card)
        return self.why_not_available(position, other) or why_not_pair(card, other)

    def legal_moves(self, position: P) -> list[Move]:
        """Kings, then pairs, then the stock's move."""
        return [] if self.won(position) else removals(self.available(position)) + self.stock_moves(position)

    def names_for_gone(self, position: P, free: Sequence[Card]) -> dict[Card, Card]:
        unknown = filter(is_unknown, position.discard)
        return dict(zip(unknown, could_have_gone(position.discard, free), strict=False))

    def finish(self, position: P, auto: bool) -> list[Move] | None:
        """The rest of the game, once the stock cannot turn and every order of removals wins."""
        if self.won(position) or len(self.deck) - len(position.discard) > _MOST_CARDS_TO_FINISH:
            return None
        queue, met = [position], set()
        for now in queue:
            moves = self.legal_moves(now)
            if not self.won(now) and (not moves or self.stock_moves(now)):
                return None
            for after in (self.apply(now, move) for move in moves):
                # The discard's order cannot matter to the rest of the game.
                if (arrangement := after._replace(discard=())) not in met:
                    met.add(arrangement)
                    queue.append(after)
        return self.played_out(position)[0]

    def played_out(self, position: P) -> tuple[list[Move], P]:
        """The first legal move, again and again until none is left, and the position then."""
        line = []
        while moves := self.legal_moves(position):
            line.append(moves[0])
            position = self.apply(position, moves[0])
        return line, position


def already_removed(card: Card) -> Refusal:
    return Refusal("removed", f"{card.label} has been removed already. The discard is out of play.")


def still_in_stock(card: Card) -> Refusal:
    return Refusal("face-down", f"{card.label} is still in the stock. A card must be drawn before it plays.")


def why_not_alone(card: Card) -> Refusal | None:
    if card.rank == KING:
        return None
    return Refusal(
        "needs-partner", f"{card.label} can't go alone: only a king can. {_partner(card)}", (card,)
    )


def _partner(card: Card) -> str:
    return f"{a_rank(card.rank).capitalize()} pairs with {a_rank(13 - card.rank)}."


def why_not_pair(low: Card, high: Card) -> Refusal | None:
    if low is high:
        return Refusal("same-card", f"{low.label} can't pair with itself. A pair is two cards.", (low,))
    if high.rank == KING:
        return Refusal(
            "king-alone",
            f"{high.label} is worth 13 by itself, so it never pairs. A king goes alone.",
            (high,),
        )
    total = low.rank + high.rank
    if total == 13:
        return None
    values = {f"{a_rank(card.rank)} is {card.rank}": 0 for card in (low, high) if not 2 <= card.rank <= 10}
    aside = f" ({listed(values)})" if values else ""
    return Refusal("wrong-sum", f"{low.rank} + {high.rank} is {total}{aside}. {_partner(low)}", (low, high))
