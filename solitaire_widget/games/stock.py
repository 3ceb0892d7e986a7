"""Turning a stock onto a waste, in every game that does. `passes` is None for no limit."""

from __future__ import annotations

from ..core.cards import Card
from ..core.deal import Deal, is_count
from ..core.moves import Move, Refusal, make_move
from ..core.words import counted

_Cards = tuple[Card, ...]

DRAW = make_move("draw", "draw", routine=True)
REDEAL = make_move("redeal", "redeal", routine=True)
STOCK_MOVES: dict[str, Move] = {DRAW: DRAW, REDEAL: REDEAL}
"""Each move, by its word."""


def checked_passes(passes: int | None) -> int | None:
    """The option as a plain value, since records and storage keys are written from it."""
    if passes is not None and (not is_count(passes) or passes < 1):
        raise ValueError(f"passes must be 1 or more, or None for no limit, not {passes!r}.")
    return None if passes is None else int(passes)


def redeals_in(deal: Deal, passes: int | None) -> int:
    """A deal's redeals, counted as `turned` counts them."""
    if passes is not None and deal.redeals >= passes:
        raise ValueError(f"passes={passes} does not allow redeals={deal.redeals}.")
    return deal.redeals if passes else min(deal.redeals, 1)


def may_redeal(passes: int | None, redeals: int) -> bool:
    return passes is None or redeals + 1 < passes


def stock_moves(stock: _Cards, waste: _Cards, redeals: int, passes: int | None) -> list[Move]:
    """The draw or the redeal, if either is legal."""
    return [DRAW] if stock else [REDEAL] if waste and may_redeal(passes, redeals) else []


def turned(
    stock: _Cards, waste: _Cards, redeals: int, draw: int, passes: int | None
) -> tuple[_Cards, _Cards, int]:
    """The stock, waste and redeals after a draw, whose last card is on top, or with no stock a redeal.

    With no limit the count stops at 1, so that going round the stock repeats a position.
    """
    if stock:
        return stock[draw:], waste + stock[:draw], redeals
    return waste, (), redeals + 1 if passes else 1


def why_not_turn(
    move: Move, stock: _Cards, waste: _Cards, redeals: int, passes: int | None
) -> Refusal | None:
    """Why a draw or a redeal is refused."""
    if stock:
        if move.kind == "draw":
            return None
        return Refusal(
            "stock-not-empty",
            f"The stock still has {counted(len(stock), 'card')}. You can redeal once it is empty.",
        )
    if not waste:
        return Refusal("nothing-to-draw", "The stock and the waste are both empty: no card is left to draw.")
    if passes and not may_redeal(passes, redeals):
        return Refusal(
            "no-passes-left",
            f"No redeal is left: this game allows {counted(passes, 'pass')} through the stock.",
        )
    if move.kind == "draw":
        return Refusal(
            "stock-empty", "The stock is empty. Redeal to turn the waste over and go through it again."
        )
    return None


def why_not_in_one_pass(move: Move, stock: _Cards, title: str) -> Refusal | None:
    """`why_not_turn`, in a game that never has a redeal."""
    if move.kind == "redeal":
        return Refusal("no-redeal", f"{title} has no redeal: you go through the stock once.")
    if not stock:
        return Refusal("no-redeal", f"The stock is empty, and {title} has no redeal: you go through it once.")
    return None


def why_buried(waste: _Cards, card: Card) -> Refusal | None:
    """The refusal of a card that is in the waste, but not on top."""
    if card not in waste[:-1]:
        return None
    return Refusal(
        "buried-in-waste",
        f"{card.label} is under {waste[-1].label} in the waste. Only the waste's top card can be played.",
        (card, waste[-1]),
    )
