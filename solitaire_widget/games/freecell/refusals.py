"""Why a card cannot move in FreeCell. Each refusal names the cards and the rule."""

from __future__ import annotations

from ...core.cards import Card
from ...core.moves import Refusal
from ...core.words import counted
from ..columns.building import fits, why_not_on
from ..columns.foundations import on_foundation
from ..columns.piles import Column, break_in, column_of
from .position import Position, most_moved, spare_columns

BETWEEN_CELLS = Refusal("in-cell", "That card is in a cell already, and one cell is as good as another.")


def run_from(position: Position, card: Card) -> Column:
    """A card and those that lie on it."""
    index = column_of(position, card)
    return (card,) if index is None else position.columns[index][position.columns[index].index(card) :]


def why_not_lift(position: Position, card: Card) -> Refusal | None:
    """Why a card cannot go to any column or cell."""
    if on_foundation(position, card):
        sentence = f"{card.label} must stay on its foundation: in FreeCell, no card comes back."
        return Refusal("no-take-back", sentence, (card,))
    if misfit := break_in(run_from(position, card), fits):
        over, under = misfit
        return Refusal(
            "not-a-run",
            f"{card.label} can't move yet: {over.label} does not fit on {under.label}. "
            "Cards move together only if they go down by one in alternating colours.",
            tuple(dict.fromkeys((card, under, over))),
        )
    return None


def why_not_build(position: Position, card: Card, under: Card) -> Refusal | None:
    if under in position.cells and under is not card:
        sentence = f"{card.label} can't go on {under.label}: a cell holds only one card."
        return Refusal("onto-cell", sentence, (card, under))
    return why_not_on(position, card, under) or why_too_long(position, card, to_empty=False)


def why_too_long(position: Position, card: Card, to_empty: bool) -> Refusal | None:
    run, most = run_from(position, card), most_moved(position, to_empty)
    if len(run) <= most:
        return None
    free, spare = position.cells.count(None), spare_columns(position, to_empty)
    sums = f"{counted(free, 'free cell')} + 1"
    if spare:
        columns = counted(spare, "other empty column" if to_empty else "empty column")
        sums = f"({sums}){' × 2' * spare} for {columns}"
    no_help = " The column that they go to does not count." if to_empty else ""
    return Refusal(
        "run-too-long",
        f"{card.label} leads a run of {len(run)} cards, but only {most} can move at once: {sums} = {most}."
        + no_help,
        (card,),
    )


def why_not_cell(position: Position, card: Card) -> Refusal | None:
    if card in position.cells:
        return BETWEEN_CELLS
    if not position.cells:
        return Refusal("no-free-cell", f"{card.label} can't go to a cell: this game has none.", (card,))
    if (top := run_from(position, card)[-1]) is not card:
        sentence = f"{card.label} can't go to a cell while {top.label} covers it. A cell holds only one card."
        return Refusal("one-card-a-cell", sentence, (card, top))
    if None not in position.cells:
        return Refusal(
            "no-free-cell",
            f"{card.label} can't go to a cell: none is free. "
            "To free one, move its card to a column or a foundation.",
            tuple(filter(None, position.cells)),
        )
    return None


def why_cell_full(position: Position, card: Card, cell: int) -> Refusal | None:
    """The refusal of a card that was put on a full cell, while another is free."""
    if (held := position.cells[cell]) is None or why_not_cell(position, card):
        return None
    sentence = (
        f"That cell holds {held.label}, and a cell holds only one card. Put {card.label} in a free one."
    )
    return Refusal("cell-full", sentence, (card, held))
