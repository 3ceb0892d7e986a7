"""What other programs' deal formats share. None names its game, or gives its options."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...core.cards import Card, is_unknown
from ...core.deal import Deal, columns_of
from ...core.engine import Foreign, game_info, referee_of
from ...core.rules import Rules
from ...core.words import listed
from ...games import MENU
from ..source import Source

_REMARK = re.compile(r"^[ \t]*#.*", re.MULTILINE)

MarkedColumn = Sequence[tuple[Card, bool]]
"""Deepest first, each card with whether it is face down."""


def game_name(rules: Rules) -> str:
    blurb = game_info(rules).blurb
    return blurb.title if blurb else rules.name.replace("-", " ").title()


def foreign_of(rules: Rules) -> Foreign:
    return game_info(rules).foreign


def rules_in(format: str, heading: str = "") -> list[Rules]:
    """The rules whose deals a format holds. The lines above a deal may set a game's options."""
    held = [rules for rules in MENU if format in foreign_of(rules).formats]
    return [asks(heading) if (asks := foreign_of(rules).headed) else rules for rules in held]


def check_rules(rules: Rules, allowed: Sequence[Rules]) -> None:
    if type(rules) not in map(type, allowed):
        names = listed(dict.fromkeys(map(game_name, allowed)))
        raise ValueError(f"This format is for {names} alone, not {game_name(rules)}.")


def dealt_face_down(rules: Rules) -> tuple[int, ...]:
    """How many cards of each column of a fresh deal are face down."""
    referee = referee_of(rules)
    return referee.deal_of(referee.start(referee.lay_out(referee.deck))).hidden or ()


def without_remarks(source: Source) -> Source:
    """With each line that begins with # emptied."""
    return replace(source, text=_REMARK.sub("", source.text))


def marked_deal(
    rules: Rules,
    columns: Sequence[MarkedColumn],
    stock: Sequence[Card] = (),
    waste: Sequence[Card] = (),
    cleared: Sequence[Card] = (),
    piles: Mapping[str, Sequence[Card | None]] | None = None,
) -> Deal:
    """A fresh deal if the cards lie like one, and otherwise a mid-game position."""
    tableau = [[card for card, _ in column] for column in columns]
    sizes, own = tuple(map(len, columns)), {name: row for name, row in (piles or {}).items() if any(row)}
    dealt = sizes == referee_of(rules).fresh_sizes(sizes) and not (waste or cleared or own)
    if not any(dealt_face_down(rules)):
        none_hidden = None if dealt else [0] * len(sizes)
        return Deal(tableau, stock, waste=waste, cleared=cleared, hidden=none_hidden, piles=own)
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
    return Deal(tableau, stock, waste=waste, cleared=cleared, hidden=hidden, piles=own)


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


def marked_columns(deal: Deal, rules: Rules) -> list[MarkedColumn]:
    hides = any(dealt_face_down(rules))
    hidden = deal.hidden or [(len(column) - 1) * hides for column in deal.tableau]
    return [
        [(card, i < count) for i, card in enumerate(column)]
        for column, count in zip(columns_of(deal), hidden, strict=True)
    ]


def lies_fresh(deal: Deal, rules: Rules) -> bool:
    piles = deal.stock, deal.waste, deal.cleared, dict(deal.piles)
    return not (marked_deal(rules, marked_columns(deal, rules), *piles).hidden or deal.redeals)


def check_fresh(deal: Deal, rules: Rules, name: str) -> None:
    if not lies_fresh(deal, rules):
        raise ValueError(
            f"The {name} format holds only a fresh deal, not a position in the middle of a game."
        )
