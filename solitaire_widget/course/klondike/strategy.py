"""Klondike's tips. The first step of each shows it, and the second asks."""

from __future__ import annotations

from functools import partial

from ...teaching import goals
from ..writing import Steps, choice_step, lesson

choice = partial(choice_step, "klondike")


@lesson("klondike/reveal", "Reveal a card")
def _reveal() -> Steps:
    yield choice(
        "reveal-1",
        "Both black 7s fit on 8♦, and there is room for one. 7♠ lies on a hidden card. 7♣ is in the "
        "waste, and will come round again. **Prefer the move that reveals a card.**",
        "7S>8D",
        {"7C>8D": "Nothing turned over, and 7♠ has lost its place."},
        arrows="7S>8D",
        success="A new card is in play, and 7♣ is still there when you want it. This deal can still be won.",
    )
    yield choice(
        "reveal-2",
        "Your turn. K♣ can take one queen. Choose her.",
        "QD>KC",
        {"QH>KC": "Q♥ would have come round again. Q♦ is now stuck on a hidden card."},
        nudge="What lies under each red queen?",
        success="Q♦ turned a card over. Q♥ would not have.",
    )


@lesson("klondike/dig-deep", "Dig deep")
def _dig_deep() -> Steps:
    yield choice(
        "dig-deep-1",
        "Both black queens fit on K♦, and each would turn a card over. Q♠ lies on five hidden cards, "
        "Q♣ on one. **Dig where most cards are hidden.**",
        "QS>KD",
        {"QC>KD": "That freed one card, and left five under Q♠."},
        arrows="QS>KD",
        success="The more hidden cards a column has, the likelier it is to hold one that you need.",
    )
    yield choice(
        "dig-deep-2",
        "Your turn. Q♣ can take one jack. Choose him.",
        "JD>QC",
        {"JH>QC": "That freed one card, and left four under J♦."},
        nudge="Count the hidden cards under each red jack.",
        success="Four hidden cards against one. The longer run was only a distraction.",
    )


@lesson("klondike/king-ready", "A gap needs a king")
def _king_ready() -> Steps:
    yield choice(
        "king-ready-1",
        "Q♠ could move to K♦ and empty column 1. But no king in sight needs a gap, and Q♣ needs that "
        "place. **A gap is only worth making with a king ready for it.**",
        "QC>KD",
        {"QS>KD": "Column 1 is empty and no king in sight needs it. Q♣ is stuck on five hidden cards."},
        arrows="QC>KD",
        success="An empty column does nothing by itself. A hidden card turned over does.",
    )
    yield choice(
        "king-ready-2",
        "Your turn. 9♦ can take one black 8. Is a gap worth making this time?",
        "8C>9D",
        {"8S>9D": "8♣ has no red 9 to go on, so column 1 stays filled and K♠ has no gap to go to."},
        nudge="Is there a king lying on a hidden card?",
        success="Yes: K♠ is ready for the gap, and will turn a card over.",
    )


@lesson("klondike/choose-king", "Choose your king")
def _choose_king() -> Steps:
    yield choice(
        "choose-king-1",
        "One gap and two kings: K♥ is on the waste, and K♠ is next in the stock. Q♦ and her jack lie on "
        "six hidden cards, and she needs a black king. **Choose the king whose queen and jack are at hand.**",
        goals.on("KS", "1"),
        {"KH>1": "No card in the columns needed K♥, and Q♦ has no king to go to."},
        within=2,
        otherwise="That is allowed, but K♠ can fill the gap in two moves. Draw first.",
        arrows="draw",
        highlights="QD JC",
        success="Next Q♦ can take J♣ to K♠, and a card turns over.",
    )
    yield choice(
        "choose-king-2",
        "Your turn. K♦ is on the waste, and K♣ is next in the stock. Choose a king for the empty column.",
        "KD>2",
        {"draw, KC>2": "No card in the columns needed K♣, and Q♠ has no king to go to."},
        {"draw": "K♦ will come round again. But see which king the queen on hidden cards needs."},
        nudge="Find the queen that lies on hidden cards. Which colour of king does she need?",
        success="K♦ can take Q♠ and her jack, and a card will turn over.",
    )


@lesson("klondike/hold-back", "Don't rush a card to its foundation")
def _hold_back() -> Steps:
    yield choice(
        "hold-back-1",
        "5♥ fits its foundation. But 4♣ needs it, and both black 6s are hidden, so it could not come back. "
        "**A card that goes to its foundation too soon can strand the one that needed it.** Use it first.",
        "4C>5H",
        {"5H>F": "4♣ is stranded on five hidden cards, and the other red 5 is one of them."},
        arrows="4C>5H",
        success="5♥ can go to its foundation later, once 4♣ has moved on.",
    )
    yield choice(
        "hold-back-2",
        "Your turn. Two cards fit their foundations. Move the one that no card in sight needs.",
        "3D>F",
        {"6S>F": "5♦ needed that 6, and is stranded on six hidden cards."},
        {"5D>6S": "It is a good move, and shows why 6♠ had to stay. Now find the card that can go."},
        nudge="For each of the two, look for a card that could go on it.",
        success="No card in sight needed 3♦. 6♠ stays for 5♦.",
    )


@lesson("klondike/stock-can-wait", "The stock can wait")
def _stock_can_wait() -> Steps:
    yield choice(
        "stock-can-wait-1",
        "8♥ fits on 9♠, but would turn nothing over. And 9♠ lies on five hidden cards: once 8♠ comes "
        "from the stock, both can go to their foundation. "
        "**With unlimited passes, a stock card can wait for the next pass.** Draw.",
        "draw",
        {"8H>9S": "8♥ has nowhere else to go, so it holds 9♠ on its hidden cards."},
        arrows="draw",
        highlights="9S",
        success="8♥ will be back on the next pass. Until then, 9♠ is free to follow 8♠.",
    )
    yield choice(
        "stock-can-wait-2",
        "Your turn. 7♣ fits on 8♦, and 7♦ is still in the stock. Play 7♣, or draw?",
        "draw",
        {"7C>8D": "7♣ has nowhere else to go, so 8♦ cannot follow 7♦ to the foundation."},
        nudge="8♦ lies on hidden cards. How will it get off them?",
        success="8♦ stays free to follow 7♦. In draw one with unlimited passes, 7♣ will come round again.",
    )


@lesson("klondike/rescue", "A rescue by taking back")
def _rescue() -> Steps:
    yield choice(
        "take-back-1",
        "6♠ fits its foundation. But 4♣ needs a red 5, and 6♠ is the only place for one. "
        "**Take 5♥ back** while you can.",
        "5H>6S",
        {"6S>F": "Both red 7s are hidden, so 6♠ cannot come back. Nor can 5♥, and 4♣ is stranded."},
        arrows="5H>6S",
        success="Now 4♣ can move. Without taking back, this deal could not be won.",
    )
    yield choice(
        "take-back-2",
        "Your turn. 7♦ fits its foundation. Is there something to do first?",
        "6D>7C",
        {"7D>F": "7♦ has no black 8 to come back to, so 6♦ is buried under it and 5♠ is stranded."},
        {"draw": "7♦ will come round again. But 5♠ can be helped now."},
        nudge="5♠ lies on six hidden cards. Where is a red 6?",
        success="6♦ came back just in time. Without taking back, this deal could not be won.",
    )


@lesson("klondike/plan-stock", "Thinking in threes")
def _plan_stock() -> Steps:
    yield choice(
        "draw-three-1",
        "In draw three, a stock card **cannot** always wait. Both black 5s fit on 6♥, and 5♠ would turn a "
        "card over. But 5♣ covers 9♦, which 8♣ needs. **Look at what a waste card covers.**",
        "5C>6H",
        {"5S>6H": "5♣ has lost its place, and goes on covering 9♦."},
        arrows="5C>6H",
        success="Now 9♦ can go on 10♠, and 8♣ on 9♦.",
    )
    yield choice(
        "draw-three-2",
        "Your turn. 9♦ is the fifth card of the waste. After a redeal, the third and the sixth will come to "
        "the top. Play it, or draw?",
        goals.move("9D>TC", "9D>TS"),
        {"draw": "9♦ is buried, and will not be on top next time round. 8♠ needed it."},
        nudge="Will you get another chance at it? Does any card need it?",
        success="8♠ needs it, and the next pass would not have offered it.",
    )
