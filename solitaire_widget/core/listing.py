"""Deals written as their cards alone. The lengths of the lines must fit, or it may be another game's."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from .cards import UNKNOWN_WORDS, find_card, parse_cards
from .deal import GAP, Deal, lay_out
from .words import listed

# Games are laid out in lines shorter than this, and lists are seldom wrapped so.
_NARROWEST_WRAP = 10
_MOST_LINES_TOLD = 16


def lines_of(text: str) -> list[list[str]] | None:
    """The words of each line, or None for text that is not cards."""
    lines = [words for line in text.replace(",", " ").splitlines() if (words := line.split())]
    if "[" in text or not lines:
        return None
    return lines if find_card(lines[0][0]) or lines[0][0] in (GAP, *UNKNOWN_WORDS) else None


def listed_deal(text: str, sizes: Sequence[int], shape: str = "") -> Deal | None:
    """The deal in text that is only its cards, in the order dealt. `shape` is the game's table, in words."""
    if (lines := lines_of(text)) is None:
        return None
    counts = [len(line) for line in lines]
    if not (counts[: len(sizes)] == list(sizes) or is_wrapped(counts, sum(sizes))):
        raise misshapen(counts, shape or f"{sum(sizes)} cards")
    return lay_out(parse_cards(word for line in lines for word in line), sizes)


def is_wrapped(counts: Sequence[int], on_table: int, narrowest: int = _NARROWEST_WRAP) -> bool:
    """Whether lines of these lengths are one long list, or the table's list and then the stock."""

    def is_list(part: Sequence[int]) -> bool:
        *full, last = part
        if not full or max(part) == 1:
            return True
        # Wrapped by letters, a line with tens in it holds fewer cards.
        slack = 2 if min(full) >= 12 else 0
        return min(full) >= narrowest and max(*full, last) <= min(full) + slack

    totals = list(accumulate(counts))
    if on_table not in totals:
        return is_list(counts)
    table = counts[: totals.index(on_table) + 1]
    two_rows = table[0] == table[-1] == on_table / 2 and table[0] not in counts[2:3]
    return is_list(table) or two_rows


def misshapen(counts: Sequence[int], shape: str, has_stock: bool = True) -> ValueError:
    told = [*map(str, counts[:_MOST_LINES_TOLD]), *["more"] * (len(counts) > _MOST_LINES_TOLD)]
    stock = ", and then the stock" * has_stock
    return ValueError(
        f"These lines have {listed(told)} cards, which does not fit this game's table: {shape}{stock}. "
        "If it is a deal of this game, write it so, or on one line in the order dealt."
    )
