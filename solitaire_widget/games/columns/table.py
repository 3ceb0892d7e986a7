"""What games of columns share on the table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from ...core.cards import SUIT_NAMES, SUITS, Card
from ...core.moves import Move, Refusal
from ...core.words import counted
from ...table.base import Arrow
from ...table.fan import fan
from ...table.geometry import TOP_ROW, slot_x
from ...table.scene import Pile, stacked
from .foundations import HasFoundations, foundation_cards

FOUNDATIONS = tuple(f"F{suit}" for suit in SUITS)
FACE_DOWN = Refusal("face-down", "That card is face down. It turns over once the cards on it have gone.")


# Most columns are the same from one frame to the next.
@lru_cache(maxsize=64)
def column_pile(
    number: int, cards: tuple[Card, ...], down: int, run: int, height: int, placeholder: str = ""
) -> Pile:
    """The last `run` cards can move together. Face-up cards under them are dimmed."""
    pile = fan(number, "column", cards, height, down=down, movable=run, dim=True)
    return pile._replace(placeholder=placeholder, whole=True)


def foundation_piles(position: HasFoundations, left: int, movable: bool = False) -> list[Pile]:
    piles = []
    for suit, pile in enumerate(FOUNDATIONS):
        x = left + slot_x(suit) - slot_x(0)
        spots = stacked(foundation_cards(position, suit), x, movable=movable)
        piles.append(Pile(pile, f"{SUIT_NAMES[suit]} foundation", x, TOP_ROW, spots, SUITS[suit]))
    return piles


def card_arrows(move: Move) -> tuple[Arrow, ...]:
    """For a card's move to a card, an empty column or its foundation."""
    assert move.card
    return ((str(move.card), str(move.other or move.column or FOUNDATIONS[move.card & 3])),)


def where_to(move: Move) -> str:
    if move.kind == "up":
        return "to its foundation"
    return f"onto {move.other.label}" if move.other else f"to column {move.column}"


def run_words(run: Sequence[Card], where: str, column: int, left: Sequence[Card], turned: bool) -> str:
    """A run has left a column, which now holds `left`. `turned`: whether that turned a card over."""
    carried = f" with {counted(len(run) - 1, 'card')}" if len(run) > 1 else ""
    words = f"{run[0].label}{carried} {where}."
    if turned:
        return f"{words} Turned over {left[-1].label}."
    return words if left else f"{words} Column {column} is empty."
