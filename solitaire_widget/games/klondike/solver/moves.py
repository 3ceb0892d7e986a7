"""The moves that the search tries. None can be undone, and each is a step with what it needs first."""

from __future__ import annotations

from .bits import GAP, KINGS, NEXT, PARENTS, TWINS, each, foundations, with_twins
from .model import Model, State

Steps = tuple[int, ...]


def ordered_moves(model: Model, state: State, slots: int, playable: int) -> list[Steps]:
    """The moves when the talon's order matters, using only its `playable` cards."""
    anchors, built, _, up, _, _ = state
    wanted, _, tops, _ = foundations(up)
    take_back = model.rules.take_back
    moves: list[Steps] = [
        (-card,) for card in each(wanted & (playable | (anchors if take_back else anchors | built) & slots))
    ]
    fitting = (anchors | playable) & slots >> 4
    # Emptying a column can wait until a king wants it.
    bottoms = fitting & model.bottoms
    moves += [(card,) for card in each(fitting ^ bottoms)]
    if bottoms and not slots & GAP:
        kings = KINGS & (anchors | playable | (tops if take_back else 0))
        moves += [(card, king) for king in each(kings) for card in each(bottoms)]
    return moves


def lazy_moves(model: Model, state: State, slots: int) -> list[Steps]:
    """The moves when the whole talon is to hand: its cards stay there until another card needs them."""
    anchors, built, talon, up, _, _ = state
    wanted, _, tops, _ = foundations(up)
    take_back = model.rules.take_back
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
    for card in each((anchors | tops if take_back else anchors) & (slots | with_twins(talon)) >> 4):
        moves += [(*chain, card) for chain in _chains(PARENTS[card], slots, talon) if chain or card & anchors]
    return moves


def _chains(twins: int, slots: int, talon: int) -> list[Steps]:
    """Each way to have one of `twins` uncovered, by building talon cards down from an open slot."""
    if twins & slots:
        return [()]
    cards = each(twins & talon)
    if not cards:
        return []
    return [(*chain, card) for chain in _chains(PARENTS[cards[0]], slots, talon) for card in cards]
