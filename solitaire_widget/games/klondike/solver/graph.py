"""Klondike as a graph with no cycles: forced moves, take-backs, the order of moves, and dead states."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...depth_first import each_bit
from .bits import ALL, GAP, KINGS, NEXT, PARENTS, TWINS, foundations, open_slots, with_twins
from .model import Model, State

_NOISE = 6
_Steps = tuple[int, ...]


class KlondikeGraph:
    pace = 50

    def __init__(self, model: Model) -> None:
        self.model = model
        self.dead: dict[int, int] = {}
        """For each lost table, the talon cards that it is known to be lost with when they are in reach."""

    def won(self, state: State) -> bool:
        _, _, _, up, _, _ = state
        return up == ALL

    def settle(self, state: State) -> tuple[_Steps, State]:
        """Put up the cards that it cannot hurt to: safe ones, and any that could be taken back again."""
        model = self.model
        steps: _Steps = ()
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
            step = (-(cards & -cards),)  # The lowest card: see `each_bit`.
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
        """A state's key in `dead`, and the talon cards that it can reach at no cost."""
        anchors, built, talon, _, waste, redeals = state
        now, later = self.model.reach(talon, waste)
        # Three fields of 52 bits. Anchors and talon share one, since no card can ever be both.
        return (redeals << 52 | anchors | talon) << 52 | built, now if self.model.limited else now | later

    def _bury(self, state: State) -> None:
        _, _, talon, _, _, redeals = state
        key, reach = self._entry(state)
        self.dead[key] = self.dead.get(key, 0) | reach
        # With fewer redeals it is lost too, from the start of the stock.
        for _ in range(redeals):
            key -= 1 << 104  # The redeals are the key's third field.
            self.dead[key] = self.dead.get(key, 0) | reach | self.model.reach(talon, 0)[1]

    def branches(self, state: State, noise: Callable[[], float]) -> Iterator[tuple[_Steps, State] | None]:
        model, dead = self.model, self.dead
        _, _, talon, up, waste, redeals = state
        playable = model.playable(talon, waste, redeals) & ~dead.get(self._entry(state)[0], 0)
        # The states that take-backs and their undoing reach are all won or all lost. A move that two
        # neighbours among them allow leads to two such states again, so one try of it is enough.
        linked: list[tuple[_Steps, State, list[_Steps]]] = [((), state, [])]
        met = {up}
        for route, member, tried in linked:
            anchors, built, _, up, _, _ = member
            slots = open_slots(anchors, built)
            if model.any_order:
                moves = lazy_moves(model, member, slots)
            else:
                moves = ordered_moves(model, member, slots, playable)
            fresh = [move for move in moves if move not in tried] if tried else moves
            if len(fresh) > 1:
                fresh.sort(key=lambda move: self._cost(member, move) + noise() * _NOISE)
            for move in fresh:
                forced, child = self.settle(model.play(member, move))
                key, reach = self._entry(child)
                if key in dead:
                    yield (route + move + forced, child) if reach & ~dead[key] else None
                elif is_dead_end(model, child):
                    dead[key] = ALL
                    yield None
                else:
                    yield route + move + forced, child
            if model.rules.take_back:
                wanted, _, tops, _ = foundations(up)
                # Cards that can come back onto an open slot, and built cards that can return.
                for card in each_bit(tops & slots >> 4 | wanted & built & slots):
                    if up ^ card not in met:
                        met.add(up ^ card)
                        step = (card if card & up else -card,)
                        linked.append((route + step, model.play(member, step), moves))
            yield None
        self._bury(state)

    def _cost(self, state: State, move: _Steps) -> float:
        """Lower is tried sooner: turning a card over, and in the deepest column, comes first.

        The numbers are tuned for speed. No verdict depends on them.
        """
        model = self.model
        anchors, built, talon, up, waste, _ = state
        card, rising = abs(move[-1]), move[-1] < 0
        if card & anchors:
            return len(move) - (model.depth[card] or -3) + 0.5 * rising
        if not card & talon:
            return len(move) + (5 if card & built else 12)
        useful = card & foundations(up)[1] if rising else TWINS[card] >> 4 & anchors
        cost = 3.0 if useful else 6.0
        if model.limited:
            place = (talon & model.before[card]).bit_count() + 1
            this_pass = card & model.reach(talon, waste)[0]
            cost += 0.7 * ((place - waste) / model.rules.draw if this_pass else place / model.rules.draw + 30)
        return cost


def ordered_moves(model: Model, state: State, slots: int, playable: int) -> list[_Steps]:
    """The moves when the talon's order matters, using only its `playable` cards."""
    anchors, built, _, up, _, _ = state
    wanted, _, tops, _ = foundations(up)
    take_back = model.rules.take_back
    rising = wanted & (playable | (anchors if take_back else anchors | built) & slots)
    moves: list[_Steps] = [(-card,) for card in each_bit(rising)]
    fitting = (anchors | playable) & slots >> 4
    # Emptying a column can wait until a king wants it.
    bottoms = fitting & model.bottoms
    moves += [(card,) for card in each_bit(fitting ^ bottoms)]
    if bottoms and not slots & GAP:
        kings = KINGS & (anchors | playable | (tops if take_back else 0))
        moves += [(card, king) for king in each_bit(kings) for card in each_bit(bottoms)]
    return moves


def lazy_moves(model: Model, state: State, slots: int) -> list[_Steps]:
    """The moves when the whole talon is to hand: its cards stay there until another card needs them."""
    anchors, built, talon, up, _, _ = state
    wanted, _, tops, _ = foundations(up)
    take_back = model.rules.take_back
    moves: list[_Steps] = []
    for card in each_bit(wanted):
        first: _Steps = ()
        while card & talon:
            first += (-card,)
            card = NEXT[card]
        if card & (anchors | built):
            for chain in _chains(TWINS[card], slots, talon):
                if first or chain or card & anchors or not take_back:
                    moves.append((*first, *chain, -card))
    for card in each_bit((anchors | tops if take_back else anchors) & (slots | with_twins(talon)) >> 4):
        moves += [(*chain, card) for chain in _chains(PARENTS[card], slots, talon) if chain or card & anchors]
    return moves


def _chains(twins: int, slots: int, talon: int) -> list[_Steps]:
    """Each way to have one of `twins` uncovered, by building talon cards down from an open slot."""
    if twins & slots:
        return [()]
    cards = each_bit(twins & talon)
    if not cards:
        return []
    return [(*chain, card) for chain in _chains(PARENTS[cards[0]], slots, talon) for card in cards]


def is_dead_end(model: Model, state: State) -> bool:
    """A quick proof that some face-down card can never be turned over.

    An anchor is stuck even in a kinder game, where a slot once open is never used up. That game also has the
    whole talon to hand, so it allows all that the real one does.
    """
    anchors, built, talon, up, _, _ = state
    under = model.under
    slots = open_slots(anchors, built)
    wanted = foundations(up)[0]
    shown = anchors | built
    spare = talon | up if model.rules.take_back else talon
    while anchors:
        before = slots
        leaving = anchors & slots >> 4
        if not leaving:
            if placed := spare & slots >> 4:
                spare ^= placed
                slots |= with_twins(placed)
            rising = wanted & (talon | shown & slots)
            if not rising and slots == before:
                return True
            leaving = rising & anchors
            while rising:
                card = rising & -rising
                rising ^= card
                wanted ^= card | NEXT[card]  # The one leaves the set and the other joins it.
                if card & built:
                    slots |= PARENTS[card]
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            turned = under[card]
            anchors ^= card | turned  # Likewise.
            shown |= turned
            slots |= TWINS[turned] if turned else GAP
    return False
