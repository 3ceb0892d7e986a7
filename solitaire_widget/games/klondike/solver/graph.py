"""The moves that the search tries, and their order. Each is one that cannot be undone."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .bits import ALL, NEXT, PARENTS, TWINS, each, foundations, open_slots
from .dead_ends import is_dead_end
from .model import Model, State

Steps = tuple[int, ...]


class KlondikeGraph:
    pace = 30

    def __init__(self, model: Model) -> None:
        self.model = model
        self.dead: dict[int, int] = {}
        """For each lost state, the most of the talon's passes that it is known to be lost with."""

    def won(self, state: State) -> bool:
        return state[3] == ALL

    def settle(self, state: State) -> tuple[Steps, State]:
        """Put up the cards that it cannot hurt to: safe ones, and any that could be taken back again."""
        model = self.model
        steps: Steps = ()
        while True:
            anchors, built, talon, up, waste, _ = state
            wanted, safe, _, _ = foundations(up)
            cards = safe & anchors | (wanted if model.rules.take_back else safe) & built
            if cards:
                cards &= open_slots(anchors, built)
            if not cards and safe & talon:
                cards = safe & self._free_to_take(talon, waste)
            if not cards:
                return steps, state
            step = (-(cards & -cards),)
            steps += step
            state = model.play(state, step)

    def _free_to_take(self, talon: int, waste: int) -> int:
        """The talon cards whose going leaves every other one as easy to reach."""
        model = self.model
        if model.any_order:
            return talon
        if model.rules.draw == 1:
            now = model.reach(talon, waste)[0]
            return next(card for card in model.order if card & now)
        if model.limited or waste:
            return 0
        return next(card for card in reversed(model.order) if card & talon)

    def _entry(self, state: State) -> tuple[int, int]:
        """A state's key in `dead`, and how much of the talon's passes it has left."""
        anchors, built, talon, _, waste, redeals = state
        key = (anchors | talon) << 52 | built
        if self.model.rules.draw == 1:
            return key, redeals * 64 + 63 - waste
        return key << 6 | waste, redeals

    def branches(self, state: State, noise: Callable[[], float]) -> Iterator[tuple[Steps, State] | None]:
        model, dead = self.model, self.dead
        # The states that take-backs and their undoing reach are all won or all lost. A move that two
        # neighbours among them allow leads to two such states again, so one try of it is enough.
        family: list[tuple[Steps, State, list[Steps]]] = [((), state, [])]
        met = {state[3]}
        for route, member, tried in family:
            moves = self._moves(member)
            fresh = [move for move in moves if move not in tried] if tried else moves
            if len(fresh) > 1:
                fresh.sort(key=lambda move: self._cost(member, move) + noise() * NOISE)
            for move in fresh:
                forced, child = self.settle(model.play(member, move))
                key, left = self._entry(child)
                if dead.get(key, -1) >= left:
                    yield None
                elif is_dead_end(model, child):
                    dead[key] = 1 << 20
                    yield None
                else:
                    yield route + move + forced, child
            if model.rules.take_back:
                anchors, built, _, up, _, _ = member
                wanted, _, tops, _ = foundations(up)
                slots = open_slots(anchors, built)
                for card in each(tops & slots >> 4 | wanted & built & slots):
                    if up ^ card not in met:
                        met.add(up ^ card)
                        step = (card if card & up else -card,)
                        family.append((route + step, model.play(member, step), moves))
            yield None
        key, left = self._entry(state)
        dead[key] = left

    def _moves(self, state: State) -> list[Steps]:
        model = self.model
        anchors, built, talon, up, waste, redeals = state
        slots = open_slots(anchors, built)
        if model.any_order:
            return self._lazy_moves(state, slots)
        playable = model.playable(talon, waste, redeals)
        leaving = anchors if model.rules.take_back else anchors | built
        rising = foundations(up)[0] & (playable | leaving & slots)
        return [(-card,) for card in each(rising)] + [
            (card,) for card in each((anchors | playable) & slots >> 4)
        ]

    def _lazy_moves(self, state: State, slots: int) -> list[Steps]:
        """With the whole talon to hand, its cards are best left there until another card needs them."""
        anchors, built, talon, up, _, _ = state
        take_back = self.model.rules.take_back
        wanted, _, tops, _ = foundations(up)
        moves: list[Steps] = []
        for card in each(wanted):
            first: Steps = ()
            while card & talon:
                first += (-card,)
                card = NEXT[card]
            if card & (anchors | built):
                for chain in _chains(TWINS[card], slots, talon):
                    if first or chain or card & anchors or not take_back:
                        moves.append((*first, *chain, -card))
        for card in each(
            (anchors | tops if take_back else anchors) & (slots | talon * 1 | _twins(talon)) >> 4
        ):
            for chain in _chains(PARENTS[card], slots, talon):
                if chain or card & anchors:
                    moves.append((*chain, card))
        return moves

    def _cost(self, state: State, move: Steps) -> float:
        """Lower is tried sooner: turning a card over, and in the deepest column, comes first."""
        model = self.model
        anchors, built, talon, up, waste, _ = state
        step = move[-1]
        card = abs(step)
        if card & anchors:
            depth = model.depth[card]
            return len(move) * P[0] - depth * P[1] + (P[2] if not depth else 0) + (P[3] if step < 0 else 0)
        if card & talon:
            cost = P[4] + (P[5] if step < 0 else 0)
            if step > 0 and TWINS[card] >> 4 & anchors:
                cost -= P[6]
            if step < 0 and card & foundations(up)[1]:
                cost -= P[10]
            cost -= P[9] * (talon & model.before[card]).bit_count()
            if model.limited:
                place = (talon & model.before[card]).bit_count() + 1
                cost += P[11] * (place - waste if card & model.reach(talon, waste)[0] else place + 30)
            return cost
        return len(move) * P[0] + (P[7] if card & built else P[8])


P = [1.0, 1.0, 3.0, 0.5, 6.0, 0.0, 3.0, 5.0, 12.0, 0.0, 3.0, 0.7]
NOISE = 6.0


def _twins(cards: int) -> int:
    from .bits import EVEN

    return ((cards | cards >> 1) & EVEN) * 3


def _chains(twins: int, slots: int, talon: int) -> list[Steps]:
    """Each way to have one of `twins` uncovered, by building talon cards down from an open slot."""
    if twins & slots:
        return [()]
    cards = each(twins & talon)
    if not cards:
        return []
    return [(*chain, card) for chain in _chains(PARENTS[cards[0]], slots, talon) for card in cards]
