"""What drawing three changes. The other tips are Pyramid's."""

from __future__ import annotations

from functools import partial

from ...teaching import goals
from ..pair_steps import peak
from ..writing import Steps, choice_step, lesson

choice = partial(choice_step, "king-tut")


@lesson("king-tut/draw-three", "What drawing three changes")
def _draw_three() -> Steps:
    yield choice(
        "look-first",
        "J♦ could go with 2♥. But if you take nothing from the waste, the same threes come round on the "
        "next pass, so **looking first is free**. Leave the pair, and draw.",
        "draw",
        {},
        {"2H+JD": "But it changes the next pass before you know what is in the stock."},
        arrows="draw",
        success="Go through the whole stock like this, and J♦ will be on top again after one more draw.",
    )
    yield choice(
        "shift",
        "Drawing brings **every third card** to the top, and the last one. 4♦ needs 9♣, which is card 7, "
        "counting the waste first. **Taking a card shifts all those after it** on the next pass. "
        "Take K♥, and 9♣ becomes card 6. Then draw until you can win.",
        goals.win(),
        {},
        {"draw": "K♥ will come round again. But 9♣ never comes to the top until a card before it has gone."},
        rules="king-tut",
        columns=peak("4D"),
        waste="3D TS KH",
        stock="7H 5C 6D 9C 8H",
        cleared="...",
        redeals=1,
        within=None,
        solution="KH, draw, draw, redeal, draw, draw, 4D+9C",
        otherwise="",
        highlights="KH",
        success="The king was in nobody's way. You took it for the shift.",
    )
    yield choice(
        "keep-the-partner",
        "Your turn. J♣ needs the last 2. The stock holds 5♦, 2♠, 3♣ and K♣, in that order. "
        "10♣ can go with 3♠ now. Take the pair, or draw?",
        "draw",
        {"3S+TC": "3♣ can no longer go, and no draw brings 2♠ to the top."},
        nudge="After the next draw, 3♣ covers 2♠. What could remove it?",
        success="Now 10♣ goes with 3♣, and that uncovers 2♠ for J♣.",
    )
    yield choice(
        "only-this-pass",
        "Your turn. Each 8 needs a 5, and two 5s are left. A card has been taken on this pass, "
        "so the waste holds only two. Take the pair, or draw?",
        "5D+8C",
        {"draw": "5♦ is card 2, so no later pass brings it to the top."},
        nudge="After a redeal, which card will the first draw leave on top?",
        success="A card that is out of step with the threes may never come to the top again.",
    )
