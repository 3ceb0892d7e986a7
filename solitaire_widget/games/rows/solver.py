"""The search of a pyramid whose stock is drawn one card at a time; docs/solver.md has the method.

Removing a pair sooner never hurts. So the search makes a pair as soon as it is available, and if that loses,
strikes it off for the rest of the game. Then it draws on, at most once round the stock.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence

from ...core.advice import Finding, Search
from ...core.cards import DECK, KING
from ...core.moves import Move
from ..depth_first import each_bit, explore
from ..pairs.moves import removed_by
from ..pairs.partners import without
from .bits import PAIRS, PAIRS_OF, WIDTH, pairs_among, shape_of
from .position import Position, pyramid_cards
from .referee import RowsReferee

State = tuple[int, int, int, int, int]
"""`left, talon, time, pairs, shut`.

`left` is the pyramid. `talon` has a bit for each card of the waste and then the stock, kings apart. `time` is
64 for each redeal, and the length in bits of the waste. `pairs` are not struck off. Two talon cards that need
not go still stand in as each other's partners, so their pair is struck off in `shut` instead.
"""

_PASS = 64
_NEVER = 1 << 62
_NOISE = 8


class DrawOne:
    pace = 120

    def __init__(self, position: Position, redeals_left: int | None, clear_all: bool) -> None:
        self.dead: dict[int, int] = {}
        """For a set of cards, the earliest time at which it was lost."""
        self.shape = shape = shape_of(position.rows)
        talon = [card for card in position.waste + position.stock if card.rank != KING]
        self.bit = dict.fromkeys(DECK, 0) | {card: 1 << place for place, card in enumerate(talon)}
        self.pairs_at = [0, *(PAIRS_OF[card] for card in talon)]
        """The pairs of a talon card, by the length of its bit."""
        self.clear_all, self.timed = clear_all, redeals_left is not None
        self.last_pass = _NEVER if redeals_left is None else redeals_left * _PASS
        self.optional = 0 if clear_all else pairs_among(talon)[1]
        pairs = shape.open_pairs(talon, clear_all)
        self.possible = bool(pairs)
        drawn = sum(card.rank != KING for card in position.waste)
        # With no limit every card can be reached, so clearing one away to reach another gains nothing.
        shut = 0 if self.timed else self.optional
        self.root = shape.without_kings(shape.whole), (1 << len(talon)) - 1, drawn, pairs, shut

    def won(self, state: State) -> bool:
        return not (state[0] or (self.clear_all and state[1]))

    def branches(self, state: State, noise: Callable[[], float]) -> Iterator[tuple[Move, State] | None]:
        left, talon, time, pairs, shut = state
        shape, dead, pairs_at = self.shape, self.dead, self.pairs_at
        key = talon << WIDTH | left
        lost = dead.get(key, _NEVER)
        uncovered, offered = shape.offers(left)
        now, lap = time, time & -_PASS
        waste = talon & (1 << time - lap) - 1
        stock = talon ^ waste
        # After a redeal, only the cards now in the waste have anything new to offer.
        again = waste if lap < self.last_pass else 0
        on_waste = pairs_at[waste.bit_length()]
        offered |= uncovered & on_waste
        while now < lost and pairs:
            top = stock & -stock
            stock ^= top
            on_stock = pairs_at[top.bit_length()]
            if offered := (offered | on_stock & (uncovered | on_waste)) & pairs & ~shut:
                for this in self._in_order(offered, noise) if offered & offered - 1 else (offered,):
                    if not this & pairs:
                        continue
                    move, low, high, shift, rivals = PAIRS[this]
                    next_left = shape.without_kings(left ^ shape.bit[low] ^ shape.bit[high])
                    next_talon = talon ^ self.bit[low] ^ self.bit[high]
                    then = lap | (next_talon & (1 << now - lap) - 1).bit_length()
                    if dead.get(next_talon << WIDTH | next_left, _NEVER) <= then:
                        yield None
                    else:
                        yield move, (next_left, next_talon, then, without(pairs, rivals, shift), shut)
                    if this & self.optional:
                        shut |= this
                    else:
                        pairs = without(pairs, this, shift)
                offered = 0
            if stock:
                on_waste, now = on_stock, lap | top.bit_length()
            elif again:
                stock, again, on_waste = again, 0, 0
                now = lap = lap + _PASS
            else:
                break
        dead[key] = min(time, lost) if self.timed else 0
        yield None

    def _in_order(self, offered: int, noise: Callable[[], float]) -> list[int]:
        """Those that hold up most of the pyramid first."""

        def cost(this: int) -> float:
            return noise() * _NOISE - self.shape.holds_up(this) + 3 * bool(this & self.optional)

        return sorted(each_bit(offered), key=cost)


def line_of(
    referee: RowsReferee, position: Position, removals: Sequence[Move]
) -> Generator[None, None, list[Move]]:
    """Make these removals in order, with the draws that they need and the kings that cost nothing."""
    line, waiting = [], list(reversed(removals))
    while not referee.won(position):
        moves = referee.legal_moves(position)
        kings = [move for move in moves if move.kind == "king"]
        if referee.draw > 1:
            # Taking a king from the waste shifts the later draws, so the search has said when to.
            kings = [move for move in kings if removed_by(move)[0] in pyramid_cards(position.rows)]
        move = kings[0] if kings else waiting.pop() if waiting and waiting[-1] in moves else moves[-1]
        line.append(move)
        position = referee.apply(position, move)
        yield
    return line


def search(referee: RowsReferee, position: Position, auto: bool) -> Search:
    redeals_left = referee.passes and referee.passes - 1 - position.redeals
    graph = DrawOne(position, redeals_left, referee.clear_all)
    pairs = (yield from explore(graph, graph.root)) if graph.possible else None
    return Finding("loss") if pairs is None else Finding("win", line_of(referee, position, pairs))
