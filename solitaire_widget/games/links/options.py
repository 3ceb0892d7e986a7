"""Links has no options; this is its name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from ...core.rules import Rules


@dataclass(frozen=True)
class Links(Rules):
    """Remove all 52 cards in pairs that add up to 13; kings go alone."""

    name: ClassVar[str] = "links"
