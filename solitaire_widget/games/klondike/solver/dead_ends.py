"""A quick proof that some face-down card can never be turned over."""

from __future__ import annotations

from .bits import GAP, NEXT, PARENTS, TWINS, foundations, open_slots, with_twins
from .model import Model, State


def is_dead_end(model: Model, state: State) -> bool:
    """Whether an anchor is stuck even in a kinder game, where a slot once open is never used up.

    That game also has the whole talon to hand, so it allows all that the real one does.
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
