"""What the strategies of games in columns share."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence

from ...core.advice import Strategy
from ...core.moves import Move
from ...core.referee import S


class ColumnsStrategy(Strategy[S]):
    """It tells a broken tip from the cards, so any sensible move may break one."""

    def temptations(self, seen: S, moves: Sequence[Move]) -> Generator[None, None, Iterable[Move | None]]:
        yield
        return self.sensible(seen, moves)
