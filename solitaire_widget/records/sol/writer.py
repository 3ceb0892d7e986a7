"""Writing a record. A board does this after every move, so the loop over plain moves is kept bare."""

from __future__ import annotations

import re
from dataclasses import fields
from datetime import date
from functools import lru_cache
from numbers import Real

from ...core.deal import GAP, Deal
from ...core.engine import Display, engine_of
from ...core.game import Game, auto_waits
from ...core.history import LOCK
from ...core.rules import Rules
from ...core.tree import PLAIN, Node
from ..source import MOST_CHARACTERS, MOST_MOVES, MOST_NESTING, TOO_DEEP, TOO_LONG, TOO_MANY_MOVES
from .assisted import assisted_tag, is_assisted_tag
from .syntax import braced, cased, key_of, quoted, titled
from .vocabulary import CURSOR, LATER, PILES, VERSION, Vocabulary, alike, misspelt, reworded, vocabulary_of

_MOVES_A_LINE = 10
_INDENTS = tuple("\n" + "  " * nesting for nesting in range(5))


def write_record(game: Game) -> str:
    with LOCK:
        root, cursor, table = game.root, game.node, engine_of(game.rules).table
        # With no cursor written, a record opens at the end of its main line.
        marked = None if cursor is root.line()[-1] else cursor
        opening = (_notes(root, table) + (f" {CURSOR}" if marked is root else "")).strip()
        text = _header(game) + (opening and "\n" + opening) + _moves(root, marked, table)
    text = text.removesuffix("\n") + "\n"
    if len(text) > MOST_CHARACTERS:
        raise ValueError(TOO_LONG)
    return text


def _header(game: Game) -> str:
    lines = [_our_tags(game.rules, LATER if auto_waits(game) else game.auto, game.seed, game.deal)]
    for name, value in game.tags.items():
        if not (isinstance(name, str) and isinstance(value, str | Real | date)):
            raise TypeError(f"A tag needs a name, and text, a number or a date, not {name!r} and {value!r}.")
        ours = is_assisted_tag(key_of(name), str(value))
        written = quoted(name) if ours else _written(vocabulary_of(game.rules), name)
        lines.append(f"[{written} {quoted(str(value))}]\n")
    return "".join(lines) + assisted_tag(game)


# A board writes its record after every move.
@lru_cache(maxsize=16)
def _our_tags(rules: Rules, auto: bool | str, seed: int | None, deal: Deal) -> str:
    ours = {"Version": str(VERSION), "Game": rules.name}
    for field in fields(rules):
        ours[titled(field.name)] = _word(getattr(rules, field.name))
    ours |= {
        "Auto": _word(auto),
        "Seed": "" if seed is None else str(seed),
        "Tableau": " / ".join(
            " ".join(str(card or GAP) for card in column) or "-" for column in deal.tableau
        ),
        **{name.title(): " ".join(map(str, getattr(deal, name))) for name in PILES},
        **{titled(name): " ".join(str(card or GAP) for card in cards) for name, cards in deal.piles},
        "Hidden": " ".join(map(str, deal.hidden or ())),
        "Redeals": str(deal.redeals or ""),
    }
    return "".join(f'[{name} "{value}"]\n' for name, value in ours.items() if value)


def _word(value: object) -> str:
    return (
        "unlimited" if value is None else "yes" if value is True else "no" if value is False else str(value)
    )


@lru_cache(maxsize=256)
def _written(known: Vocabulary, name: str) -> str:
    """The name of a user's tag, in quotes unless it would read back as it is."""
    key = key_of(name)
    plain = re.fullmatch("[A-Za-z]+", name) and name == cased(name)
    return (
        name
        if plain and not (alike(known, key) or misspelt(known, key) or reworded(known, key))
        else quoted(name)
    )


def _notes(node: Node, table: Display) -> str:
    """The mark, and then each other note after a space."""
    notes = node.annotation
    parts = [notes.mark]
    if notes.comment:
        parts.append(braced(notes.comment))
    if notes.arrows:
        arrows = (">".join(table.write_places(node.position, arrow)) for arrow in notes.arrows)
        parts.append(f"[Arrows {quoted(', '.join(arrows))}]")
    if notes.highlights:
        parts.append(f"[Highlights {quoted(' '.join(table.write_places(node.position, notes.highlights)))}]")
    if notes.outlook:
        parts.append(f"[Outlook {quoted(notes.outlook)}]")
    if notes.prospects is not None:
        parts.append(f'[Prospects "{notes.prospects}%"]')
    if notes.tip:
        parts.append(f"[Tip {quoted(notes.tip)}]")
    if notes.right:
        parts.append("[Right]")
    text = " ".join(parts)
    if question := notes.question:
        text += f"\n  [Ask {quoted(question.prompt)}]"
        text += "".join(f"\n  [Reply {move} {quoted(reply)}]" for move, reply in question.replies)
        if question.otherwise:
            text += f"\n  [Otherwise {quoted(question.otherwise)}]"
    return text


def _moves(root: Node, marked: Node | None, table: Display) -> str:
    parts: list[str] = []
    add = parts.append
    count = 0
    # Lines still to write: the first move, its nesting, whether it opens a bracket, and its siblings.
    # A line that has run out is None.
    waiting: list[tuple[Node | None, int, str, tuple[Node, ...]]] = []
    if root.children:
        waiting.append((root.children[0], 0, "", root.children))
    while waiting:
        node, nesting, bracket, siblings = waiting.pop()
        if nesting > MOST_NESTING:
            raise ValueError(TOO_DEEP)
        indent = _INDENTS[nesting if nesting < len(_INDENTS) else -1]
        room = 0
        while node is not None:
            if room:
                add(" ")
                room -= 1
            else:
                add(f"{indent}{bracket}{node.depth}. ")
                bracket, room = "", _MOVES_A_LINE - 1
            add(node.move)  # type: ignore[arg-type]  # Only the root has no move.
            count += 1
            if node.annotation is not PLAIN and (notes := _notes(node, table)):
                add(notes)
                room = room if notes == node.mark else 0
            if node is marked:
                add(f" {CURSOR}")
            children = node.children
            node = children[0] if children else None
            if len(siblings) > 1:
                waiting.append((node, nesting, "", children))
                for other in siblings[:0:-1]:
                    waiting.append((other, nesting + 1, "(", ()))
                break
            siblings = children
        else:
            if nesting:
                add(")")
    if count > MOST_MOVES:
        raise ValueError(TOO_MANY_MOVES)
    return "".join(parts)
