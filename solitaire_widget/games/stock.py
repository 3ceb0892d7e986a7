"""The moves that turn a stock onto a waste, in every game that has them."""

from __future__ import annotations

from ..core.moves import make_move

DRAW = make_move("draw", "draw", routine=True)
REDEAL = make_move("redeal", "redeal", routine=True)
