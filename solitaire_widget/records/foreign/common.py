"""What other programs' deal formats share. None names its game, or gives its options."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ...core.cards import Card, is_unknown
from ...core.deal import Deal, columns_of
from ...core.engine import game_info, referee_of
from ...core.rules import Rules
from ...games import MENU
from ..source import Source

DEFAULT_RULES = next(rules for rules in MENU if game_info(rules).imported)
SIZES = referee_of(DEFAULT_RULES).sizes

_REMARK = re.compile(r"^[ \t]*#.*", re.MULTILINE)

MarkedColumn = Sequence[tuple[Card, bool]]
"""Deepest first, each card with whether it is face down."""


def game_name(rules: Rules) -> str:
    return rules.name.replace("-", " ").title()


def check_rules(rules: Rules) -> None:
    if not game_info(rules).imported:
        raise ValueError(f"This format is for {game_name(DEFAULT_RULES)} alone, not {game_name(rules)}.")


def headed_rules(heading: str) -> Rules:
    """The rules that the lines above a deal ask for."""
    imported = game_info(DEFAULT_RULES).imported
    return imported(heading) if imported else DEFAULT_RULES


def without_remarks(source: Source) -> Source:
    """With each line that begins with # emptied."""
    return replace(source, text=_REMARK.sub("", source.text))


def marked_deal(
    columns: Sequence[MarkedColumn],
    stock: Sequence[Card],
    waste: Sequence[Card],
    cleared: Sequence[Card],
    rules: Rules = DEFAULT_RULES,
) -> Deal:
    """A fresh deal if the cards lie like one, and otherwise a mid-game position."""
    tableau = [[card for card, _ in column] for column in columns]
    sizes = tuple(map(len, columns))
    dealt = sizes == referee_of(rules).fresh_sizes(sizes) and not (waste or cleared)
    # Some programs mark no card, and a change of case marks them all.
    marks = {down for column in columns for card, down in column if not is_unknown(card)}
    if dealt and len(marks) < 2 and not (marks == {False} and _shows_runs(tableau)):
        return Deal(tableau, stock)
    columns = [_unknown_face_down(column) for column in columns]
    hidden = [sum(down for _, down in column) for column in columns]
    for number, (column, count) in enumerate(zip(columns, hidden, strict=True), 1):
        if not all(down for _, down in column[:count]):
            raise ValueError(f"Column {number} has a face-down card on top of a face-up one.")
    if dealt and hidden == [size - 1 for size in sizes]:
        return Deal(tableau, stock)
    return Deal(tableau, stock, waste=waste, cleared=cleared, hidden=hidden)


def _shows_runs(tableau: Sequence[Sequence[Card]]) -> bool:
    """Whether unknown cards lie only under the known ones, which may then all be face up."""
    unknown = [list(map(is_unknown, column)) for column in tableau]
    return any(map(any, unknown)) and all(column == sorted(column, reverse=True) for column in unknown)


def _unknown_face_down(column: MarkedColumn) -> MarkedColumn:
    """An unknown card needs no mark: it is face down, unless it is uncovered or lies on a face-up one."""
    marked: list[tuple[Card, bool]] = []
    for number, (card, down) in enumerate(column, 1):
        if is_unknown(card):
            down = number < len(column) and all(under for _, under in marked)
        marked.append((card, down))
    return marked


def written(card: Card) -> str:
    return "??" if is_unknown(card) else str(card)


def marked_columns(deal: Deal) -> list[MarkedColumn]:
    hidden = deal.hidden or [len(column) - 1 for column in deal.tableau]
    return [
        [(card, i < count) for i, card in enumerate(column)]
        for column, count in zip(columns_of(deal), hidden, strict=True)
    ]


def check_fresh(deal: Deal, name: str) -> None:
    if marked_deal(marked_columns(deal), deal.stock, deal.waste, deal.cleared).hidden or deal.redeals:
        raise ValueError(
            f"The {name} format holds only a fresh deal, not a position in the middle of a game."
        )
