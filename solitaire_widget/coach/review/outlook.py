"""Which positions along a line of play could still be won."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from ...core.advice import Outcome
from ...core.engine import engine_of
from ...core.game import Game
from ...core.tree import Node
from ...core.work import as_share
from ..solve import outcome_of

_NODES, _NODES_IF_EXACT = 40_000, 400_000


def outlooks(game: Game, line: Sequence[Node]) -> Generator[float, None, list[Outcome]]:
    """A verdict for each node, yielding the share done.

    Whatever leads to a winnable position is winnable, and whatever follows a lost one is lost. So the
    verdicts run win, unknown, loss, and two bisections find where they change.
    """
    known: dict[int, Outcome] = {}
    engine = engine_of(game.rules)

    def judge(index: int) -> Generator[float, None, Outcome]:
        if index not in known:
            share = min(len(known) / (len(line).bit_length() + 2), 1.0)
            search = outcome_of(engine, line[index].position, game.auto, engine.nodes_to_win or _NODES)
            known[index] = yield from as_share(search, share)
        return known[index]

    last_win, first_loss = -1, len(line)
    # The last position first: a game that is won, or still can be, needs no more.
    high, middle = len(line), len(line) - 1
    while high - last_win > 1:
        outcome = yield from judge(middle)
        last_win, high = (middle, high) if outcome == "win" else (last_win, middle)
        first_loss = middle if outcome == "loss" else first_loss
        middle = (last_win + high) // 2
    low = max([last_win, *(index for index in known if index < first_loss)])
    while first_loss - low > 1:
        middle = (low + first_loss) // 2
        low, first_loss = (low, middle) if (yield from judge(middle)) == "loss" else (middle, first_loss)
    last_win = max([last_win, *(index for index in known if known[index] == "win")])
    # With no card hidden, the very move that lost is worth a long search.
    while engine.exact and last_win + 1 < first_loss:
        search = outcome_of(engine, line[last_win + 1].position, game.auto, _NODES_IF_EXACT)
        if (outcome := (yield from as_share(search, 1.0))) == "unknown":
            break
        last_win, first_loss = (last_win + 1, first_loss) if outcome == "win" else (last_win, last_win + 1)
    return ["win" if i <= last_win else "loss" if i >= first_loss else "unknown" for i in range(len(line))]
