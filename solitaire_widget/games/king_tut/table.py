"""King Tut on the table."""

from __future__ import annotations

from ...table.scene import Pile
from ..rows.table import RowsTable, areas_with, guide_with


class KingTutTable(RowsTable):
    areas = areas_with("stock", "waste")
    top = 92  # Low enough for the second row to clear the waste's three cards.
    instead_of_stock = "Its cards are face down: draw, and use the top card of the waste."
    guide = guide_with(
        "Tap the stock to draw three cards, or to redeal. Only the waste's top card plays.",
        ("W", "The same for the waste"),
    )

    def stock_and_waste(self, stock: Pile, waste: Pile) -> list[Pile]:
        # Buried cards are shaded, as covered ones are in the pyramid.
        spots = [spot._replace(dimmed=not spot.movable) for spot in waste.spots]
        return [stock, waste._replace(spots=spots)]
