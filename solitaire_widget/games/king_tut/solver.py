"""The King Tut solver. It sees the stock; docs/solver.md has the method.

Taking a card from the waste shifts the later draws, so each such removal is tried at every turn, kings too.
Only two pyramid cards are sure to lose nothing by going sooner, and only their pair is struck off.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...core.advice import Finding, Search
from ...core.cards import KING, Card
from ...core.moves import Move
from ..depth_first import each_bit, explore
from ..pairs.moves import alone
from ..pairs.partners import without
from ..rows.bits import PAIRS, PAIRS_OF, WIDTH, shape_of
from ..rows.position import Position
from ..rows.referee import RowsReferee
from ..rows.solver import DrawOne, line_of

State = tuple[int, tuple[Card, ...], int, int, int]
"""`left, talon, held, drawn, pairs`.

`left` is the pyramid. `talon` is the waste and then the stock, and `held` has a bit for each of its cards.
`drawn` is the size of the waste, or 0 wherever the draws are in step with those after a redeal.
"""

_NOISE = 30


def out_of_step(waste: int, talon: int) -> int:
    """The size of the waste, or 0 if the draws from there are among those that follow a redeal."""
    return waste if waste % 3 and waste < talon else 0


def this_pass(drawn: int, talon: int) -> range:
    """The places that come to the top only because the draws are `out_of_step`."""
    return range(drawn - 1, talon - 1, 3) if drawn else range(0)


def every_pass(talon: int) -> list[int]:
    """The places that come to the top after a redeal."""
    return [*range(2, talon - 1, 3), talon - 1] if talon else []


def _key(left: int, held: int, drawn: int) -> int:
    return (held << WIDTH | left) << 6 | drawn


class _DrawThree:
    pace = 120

    def __init__(self, position: Position) -> None:
        self.dead: dict[int, None] = {}
        self.shape = shape = shape_of(position.rows)
        talon = position.waste + position.stock
        self.root = (
            shape.without_kings(shape.whole),
            talon,
            sum(1 << card for card in talon),
            out_of_step(len(position.waste), len(talon)),
            shape.open_pairs(talon, clear_all=False),
        )

    def won(self, state: State) -> bool:
        return not state[0]

    def branches(self, state: State, noise: Callable[[], float]) -> Iterator[tuple[Move, State] | None]:
        left, talon, held, drawn, pairs = state
        shape, dead, size = self.shape, self.dead, len(talon)
        uncovered, inside = shape.offers(left)
        for this in each_bit(inside & pairs):
            if this & pairs:
                move, low, high, shift, rivals = PAIRS[this]
                after = shape.without_kings(left ^ shape.bit[low] ^ shape.bit[high])
                if _key(after, held, drawn) in dead:
                    yield None
                else:
                    yield move, (after, talon, held, drawn, without(pairs, rivals, shift))
                pairs = without(pairs, this, shift)

        places = [*this_pass(drawn, size)]
        if _key(left, held, 0) not in dead:
            places += every_pass(size)
        # A late card is tried sooner, since taking it leaves the earlier draws as they are.
        choices = []
        for place in places if pairs else ():
            if talon[place].rank == KING:
                choices.append((noise() * _NOISE - 0.3 * place, place, 0))
            elif offered := PAIRS_OF[talon[place]] & uncovered & pairs:
                for this in each_bit(offered):
                    choices.append((noise() * _NOISE - 0.3 * place - shape.holds_up(this), place, this))
        for _, place, this in sorted(choices):
            card = talon[place]
            if this:
                move, low, high, shift, rivals = PAIRS[this]
                after = shape.without_kings(left ^ shape.bit[low] ^ shape.bit[high])
            else:
                move, after, shift, rivals = alone(card), left, 0, 0
            rest, then = held ^ 1 << card, out_of_step(place, size - 1)
            if _key(after, rest, then) in dead:
                yield None
            else:
                yield (
                    move,
                    (after, talon[:place] + talon[place + 1 :], rest, then, without(pairs, rivals, shift)),
                )
        # Drawing on gets into step, so that is lost too.
        dead[_key(left, held, drawn)] = dead[_key(left, held, 0)] = None
        yield None


def search(referee: RowsReferee, position: Position, auto: bool) -> Search:
    # What is lost with every stock card within reach is lost here too, and that is far quicker to find.
    kinder = DrawOne(position._replace(stock=position.waste + position.stock, waste=()), None, False)
    if not kinder.possible or (yield from explore(kinder, kinder.root)) is None:
        return Finding("loss")
    graph = _DrawThree(position)
    removals = yield from explore(graph, graph.root)
    return Finding("loss") if removals is None else Finding("win", line_of(referee, position, removals))
