"""How arrows and highlights name things on the table: a card, a pile or an area."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .cards import find_card
from .moves import split_move
from .rules import Engine
from .words import listed


def parse_place(engine: Engine[Any], text: object) -> str:
    """A card's notation, a pile's id or an area's name, from any spelling of it."""
    word = str(text).strip()
    if (card := find_card(word)) in engine.deck:
        return str(card)
    known = [*engine.areas, *engine.areas["table"]]
    for place in known:
        if place.lower() == word.lower():
            return place
    raise ValueError(f"{word!r} is not on the table. Name a card, such as 9H, or {listed(known, 'or')}.")


def parse_places(engine: Engine[Any], places: str | Iterable[object]) -> tuple[str, ...]:
    """Places from a list, or from text such as `"9H waste"`."""
    words = places.replace(",", " ").split() if isinstance(places, str) else places
    return tuple(parse_place(engine, word) for word in words)


def parse_arrows(
    engine: Engine[Any], position: Any, arrows: str | Iterable[str]
) -> tuple[tuple[str, str], ...]:
    """Arrows written as moves (`9H>TC`, `AS>F`, `draw`) or between any two places (`waste>3`).

    Text holds several with commas between them.
    """
    found = []
    for text in filter(str.strip, arrows.split(",")) if isinstance(arrows, str) else arrows:
        words, _ = split_move(text)
        if len(words) == 2 and words[1].upper() != "F":
            found.append((parse_place(engine, words[0]), parse_place(engine, words[1])))
        else:
            found.append(engine.arrow(engine.parse(position, text)))
    return tuple(found)
