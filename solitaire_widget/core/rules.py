"""What a player chooses: a game and its options."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Rules:
    """A game and its options, which are the fields of a subclass."""

    name: ClassVar[str]
