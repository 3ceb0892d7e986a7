"""The ways to play FreeCell."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from ...core.deal import is_count
from ...core.rules import Rules

MOST_CELLS = 6
CELL_LETTERS = "abcdef"
IN_CELLS = "in_cells"
"""The pile of a `Deal` that has the cells' cards. In a record, `Cells` is the option."""
STANDARD = rf"([1-8{CELL_LETTERS}])([1-8{CELL_LETTERS}h])(?:v([1-9a-d]))?"
"""The standard notation: where from, and where to. Solvers add a count, in hexadecimal."""


@dataclass(frozen=True)
class FreeCell(Rules):
    """Move every card to its suit's foundation, from ace to king. All the cards are face up.

    `cells` is how many cells there are, from 0 to 6. A seed is the deal's number in Microsoft FreeCell.
    """

    name: ClassVar[str] = "freecell"

    cells: int = field(default=4, metadata={"other_names": ("cell", "freecells")})

    def __post_init__(self) -> None:
        if not is_count(self.cells) or self.cells > MOST_CELLS:
            raise ValueError(f"cells must be a whole number from 0 to {MOST_CELLS}, not {self.cells!r}.")
        # A plain value, since records and storage keys are written from it.
        self.__dict__.update(cells=int(self.cells))
