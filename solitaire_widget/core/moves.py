"""Moves, their notation, and the refusal of one."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .cards import Card
from .words import shown


class Move(str):
    """A move. It is its own notation, so `move == "draw"` works."""

    kind: str
    """`"draw"`; in Klondike `"redeal"`, `"build"`, `"gap"` or `"up"`; in Links `"pair"` or `"king"`."""
    card: Card | None
    """The card that moves; for a run, its lowest-lying card."""
    other: Card | None
    """The card that it goes on, or pairs with."""
    column: int | None
    """The empty column that it goes to, from 1."""

    _label: str
    _routine: bool

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (str(self),), vars(self)


def make_move(
    text: str,
    kind: str,
    card: Card | None = None,
    other: Card | None = None,
    column: int | None = None,
    *,
    label: str = "",
    routine: bool = False,
) -> Move:
    """`label` is how people read it, if that is not its text with suit symbols and arrows."""
    if not label:
        label = text.replace(">", "→")
        # A later deck's card first: its notation begins with the first deck's.
        for named in sorted(filter(None, (card, other)), reverse=True):
            label = label.replace(str(named), named.label)
    move = Move(text)
    vars(move).update(kind=kind, card=card, other=other, column=column, _label=label, _routine=routine)
    return move


def move_label(move: Move) -> str:
    """A move as people read it: `9♥→10♣`."""
    return move._label  # noqa: SLF001


def is_routine(move: Move) -> bool:
    """Whether it only brings other cards into view, so that a run of such moves reads as one."""
    return move._routine  # noqa: SLF001


JOINERS = r"[-–—=]{0,2}>|[→⇒⟶➔➡]\ufe0f?(?:column[ ])?|\+"
"""A pattern for the signs that join a move's two words. A label may have `→column 4`, which reads as `>4`."""

_SEPARATOR = re.compile(rf"({JOINERS})|[-–—−]")


def split_move(text: str) -> tuple[list[str], str]:
    """The words of a move as typed, and what joins them: `">"`, `"+"`, or `""` if no sign says which."""
    parts = _SEPARATOR.split(text)
    sign = parts[1] if len(parts) > 1 else None
    words = [word for part in parts[::2] for word in part.split() or [""]]
    return words, "" if sign is None else "+" if sign == "+" else ">"


@dataclass(frozen=True)
class Notation:
    """What a reader must know of a game's moves, beyond their being one word or two that are joined."""

    words: tuple[str, ...] = ()
    """The moves that are a plain word."""
    repeated: tuple[str, ...] = ()
    """The words that may be followed by a count, such as `×3`."""
    signs: tuple[tuple[str, str], ...] = ()
    """Each sign that may end a move, with the text that it stands for."""
    numbers: range = range(0)
    """The numbers that may follow a card as its target."""
    targets: tuple[str, ...] = ()
    """The words, longer than a card's notation, that may."""

    def split(self, text: str) -> tuple[list[str], str]:
        """`split_move`, with this game's signs spelt out."""
        words, joiner = _split_with(self.signs, text)
        return list(words), joiner


# A record has the same few moves over and over.
@lru_cache(maxsize=1024)
def _split_with(signs: tuple[tuple[str, str], ...], text: str) -> tuple[tuple[str, ...], str]:
    for sign, meaning in signs:
        text = text.replace(sign + "\ufe0f", meaning).replace(sign, meaning)
    words, joiner = split_move(text)
    return tuple(words), joiner


@dataclass(frozen=True)
class Refusal:
    """Why a move is not allowed. It never tells where a hidden card is."""

    code: str
    """A short name for the rule, such as `"same-colour"`."""
    sentence: str
    cards: tuple[Card, ...] = ()
    """The face-up cards to point at."""

    def __str__(self) -> str:
        return self.sentence


class IllegalMove(ValueError):
    """Raised for a move that the rules refuse, or text that is no move. `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def unreadable(text: str, cause: str) -> IllegalMove:
    return IllegalMove(Refusal("notation", f"{shown(text)} is not a move. {cause}"))
