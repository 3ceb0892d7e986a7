"""The cards, and how people write and read them."""

from __future__ import annotations

import random
import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any, Protocol

RANKS = " A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = (
    *("", "ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
ACE, KING = 1, 13

# Phones put a variation selector after a suit symbol.
CARD_PATTERN = r"(?:10|[2-9TJQKAtjqka])[CDHScdhs♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"
UNKNOWN_WORDS = ("?", "??")
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


class Card(int):
    """A playing card. `str(card)` is its notation, such as `TD`."""

    # The number is rank * 4 + the suit's place in SUITS: quick to hash, and never 0. Each further deck
    # adds 64 and has its own notation (`TD_2`), so that equal cards are never confused.
    _code: str
    rank: int
    """1 for an ace to 13 for a king. That of an unknown card is far above, so that it fits nothing."""
    suit: str
    """`"C"`, `"D"`, `"H"` or `"S"`; `"X"` if it is not known."""
    red: bool
    label: str
    """As people see it: `10♦`."""
    name: str
    """As people hear it: `ten of diamonds`."""

    def __str__(self) -> str:
        return self._code

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return (unknown_card, (self - _UNKNOWN,)) if is_unknown(self) else (find_card, (str(self),))


def _make(rank: int, suit: int, deck: int) -> Card:
    card = Card(deck * 64 + rank * 4 + suit)
    card._code = RANKS[rank] + SUITS[suit] + (f"_{deck + 1}" if deck else "")  # noqa: SLF001
    card.rank, card.suit, card.red = rank, SUITS[suit], SUITS[suit] in "DH"
    card.label = ("10" if rank == 10 else RANKS[rank]) + SUIT_SYMBOLS[suit]
    card.name = f"{RANK_NAMES[rank]} of {SUIT_NAMES[suit]}"
    return card


# One-suit Spider has the most equal cards: eight of each.
_BY_CODE = {
    str(card := _make(rank, suit, deck)): card
    for deck in range(8)
    for rank in range(ACE, KING + 1)
    for suit in range(4)
}

# Above those come the ranks that were named with no suit, and then the unknown cards.
_ALONE, _UNKNOWN = 512, 1024
_NO_SUIT, _NO_RANK = "X", 20


def _suitless(number: int, code: str, rank: int, label: str, name: str) -> Card:
    card = Card(number)
    vars(card).update(_code=code, rank=rank, suit=_NO_SUIT, red=False, label=label, name=name)
    return card


# Each counts as one of the deck's cards of its rank, `card & 63`, which nothing ever shows.
RANKS_ALONE = tuple(
    _suitless(
        _ALONE + card,
        RANKS[card.rank] + _NO_SUIT + (f"_{(card & 3) + 1}" if card & 3 else ""),
        card.rank,
        card.label[:-1],
        RANK_NAMES[card.rank],
    )
    for card in tuple(_BY_CODE.values())[:52]
)
_BY_CODE.update({str(card): card for card in RANKS_ALONE})


@cache
def unknown_card(number: int) -> Card:
    """Unknown cards look alike, but a position tells them apart by a number."""
    return _suitless(_UNKNOWN + number, "?", _NO_RANK, "an unknown card", "an unknown card")


UNKNOWN = unknown_card(0)


def is_unknown(card: int) -> bool:
    return card >= _UNKNOWN


def is_rank_alone(card: Card) -> bool:
    return _ALONE <= card < _UNKNOWN


def is_whole(card: int) -> bool:
    """Whether both its rank and its suit are known."""
    return card < _ALONE


def rank_alone(rank: int) -> Card:
    """A card whose suit was not given, in a game where suits do not matter."""
    return RANKS_ALONE[(rank - 1) * 4]


def counted_as(card: Card) -> Card:
    """The card itself; or, for a rank alone, the card of the deck whose place it takes."""
    return card_of(card.rank, card & 3) if is_rank_alone(card) else card


def cards_besides(cards: Iterable[Card | None], deck: Sequence[Card]) -> list[Card]:
    """The rest of the deck, in its order."""
    taken = {card - _ALONE if card >= _ALONE else card for card in cards if card}
    return [card for card in deck if card not in taken]


def decks(count: int, suits: str = SUITS) -> tuple[Card, ...]:
    """The cards of so many decks, up to eight. `decks(8, "S")` is eight of each spade."""
    return tuple(card for card in tuple(_BY_CODE.values())[: 52 * count] if card.suit in suits)


DECK = decks(1)


def first_copy(card: Card) -> Card:
    """The first deck's card of the same rank and suit."""
    if card < _ALONE:
        return card_of(card.rank, card & 3)
    return UNKNOWN if is_unknown(card) else rank_alone(card.rank)


def copies(card: Card) -> list[Card]:
    """Every deck's card of the same rank and suit, the first deck's first."""
    code = str(first_copy(card))
    return [_BY_CODE[code], *(_BY_CODE[f"{code}_{deck}"] for deck in range(2, 9))]


def card_of(rank: int, suit: int) -> Card:
    """The card of a rank and a place in SUITS. A card's own place is `card & 3`."""
    return DECK[(rank - 1) * 4 + suit]


def find_card(text: str) -> Card | None:
    """The card that `text` names, in any accepted spelling, or None."""
    return _BY_CODE.get(text) or _BY_CODE.get(text.strip().upper().translate(_PLAIN).replace("10", "T"))


def parse_card(text: str | Card, deck: Collection[Card] | None = None) -> Card:
    """The card that `text` names. With a `deck`, it must be one of those."""
    card = text if isinstance(text, Card) else find_card(text) if isinstance(text, str) else None
    if card is None or (card not in deck if deck else not (is_whole(card) or card is text)):
        raise ValueError(
            f"{text!r} is not a card. Write a rank (A, 2 to 10, J, Q, K) and then a suit (C, D, H, S), "
            "such as 9H or 10♦."
        )
    return card


def card_or_unknown(text: str) -> Card:
    return UNKNOWN if text.strip() in UNKNOWN_WORDS else parse_card(text)


def parse_cards(cards: str | Iterable[str | Card]) -> tuple[Card, ...]:
    """Cards from a list, or from text such as `"9H 10c"`. `AS-4S` is the four spades from ace to 4.

    `?` or `??` is an unknown card.
    """
    if not isinstance(cards, Iterable):
        raise TypeError(f"Expected a list of cards, or text such as '9H TC', but got {cards!r}.")
    found: list[Card] = []
    for word in cards.replace(",", " ").split() if isinstance(cards, str) else cards:
        span = isinstance(word, str) and re.fullmatch(f"({CARD_PATTERN})[-–]({CARD_PATTERN})", word)
        if not span:
            found.append(
                find_card(word) or card_or_unknown(word) if isinstance(word, str) else parse_card(word)
            )
            continue
        low, high = parse_card(span[1]), parse_card(span[2])
        if low.suit != high.suit or low.rank > high.rank:
            raise ValueError(f"{word!r} is not a range: it must rise within one suit, such as AS-4S.")
        found += (card_of(rank, low & 3) for rank in range(low.rank, high.rank + 1))
    return tuple(found)


def shuffled(seed: int, deck: Sequence[Card]) -> list[Card]:
    """The deck in the order that `seed` stands for. Stored seeds rely on this never changing."""
    # random() is the one sequence that Python promises to keep; shuffle() is not.
    chance = random.Random(seed).random
    cards = list(deck)
    for i in range(len(cards) - 1, 0, -1):
        j = int(chance() * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]
    return cards


class Shuffler(Protocol):
    """A `random.Random`, or anything else that puts cards in an order."""

    def shuffle(self, cards: list[Card], /) -> None: ...


def fill_unseen(
    piles: Sequence[Sequence[Card | None]],
    elsewhere: Iterable[Card],
    deck: Sequence[Card],
    chance: Shuffler,
) -> list[tuple[Card, ...]]:
    """The piles, with each None replaced at random by a card that is neither in them nor `elsewhere`."""
    unseen = sorted(cards_besides(chain(elsewhere, *piles), deck))
    chance.shuffle(unseen)
    return [tuple([card or unseen.pop() for card in pile]) for pile in piles]
