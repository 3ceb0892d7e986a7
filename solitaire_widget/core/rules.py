"""What a player chooses: a game and its options."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Rules:
    """A game and its options, which are the fields of a subclass.

    To help records catch a mistyped tag, a field's metadata may give `other_names` that people use for it,
    and a pattern for its `values`.
    """

    name: ClassVar[str]
