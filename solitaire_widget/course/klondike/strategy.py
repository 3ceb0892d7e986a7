"""Klondike's tips. The first step of each shows it, and the second asks."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from ...teaching.lesson import Lesson
from ..choices import choice_step

POSITIONS = Path(__file__).parent / "positions"
choice = partial(choice_step, POSITIONS)

REVEAL = [
    choice(
        "reveal-1",
        "Both black 7s fit on 8♦, and there is room for one. 7♠ lies on a hidden card. 7♣ is in the "
        "waste, and will come round again. **Prefer the move that reveals a card.**",
        "7S>8D",
        {"7C>8D": "Nothing turned over, and 7♠ has lost its place."},
        arrows="7S>8D",
        success="A new card is in play, and 7♣ is still there when you want it. This deal can still be won.",
    ),
    choice(
        "reveal-2",
        "Your turn. K♣ can take one queen. Choose her.",
        "QD>KC",
        {"QH>KC": "Q♥ would have come round again. Q♦ is now stuck on a hidden card."},
        nudge="What lies under each red queen?",
        success="Q♦ turned a card over. Q♥ would not have.",
    ),
]

DIG_DEEP = [
    choice(
        "dig-deep-1",
        "Both black queens fit on K♦, and each would turn a card over. Q♠ lies on five hidden cards, "
        "Q♣ on one. **Dig where most cards are hidden.**",
        "QS>KD",
        {"QC>KD": "That freed one card, and left five under Q♠."},
        arrows="QS>KD",
        success="The more hidden cards a column has, the likelier it is to hold one that you need.",
    ),
    choice(
        "dig-deep-2",
        "Your turn. Q♣ can take one jack. Choose him.",
        "JD>QC",
        {"JH>QC": "That freed one card, and left four under J♦."},
        nudge="Count the hidden cards under each red jack.",
        success="Four hidden cards against one. The longer run was only a distraction.",
    ),
]

KING_READY = [
    choice(
        "king-ready-1",
        "Q♠ could move to K♦ and empty column 1. But no king in sight needs a gap, and Q♣ needs that "
        "place. **A gap is only worth making with a king ready for it.**",
        "QC>KD",
        {"QS>KD": "Column 1 is empty and no king in sight needs it. Q♣ is stuck on five hidden cards."},
        arrows="QC>KD",
        success="An empty column does nothing by itself. A hidden card turned over does.",
    ),
    choice(
        "king-ready-2",
        "Your turn. 9♦ can take one black 8. Is a gap worth making this time?",
        "8C>9D",
        {"8S>9D": "8♣ has no red 9 to go on, so column 1 stays filled and K♠ has no gap to go to."},
        nudge="Is there a king lying on a hidden card?",
        success="Yes: K♠ is ready for the gap, and will turn a card over.",
    ),
]

CHOOSE_KING = [
    choice(
        "choose-king-1",
        "One gap and two kings. K♥ would turn over one card. K♠ can take Q♦, and she can take J♣, and both "
        "lie on more hidden cards. **Choose the king whose queen and jack are at hand.**",
        "KS>1",
        {"KH>1": "K♥ needs a black queen, and none is in sight. Q♦ has no king to go to."},
        arrows="KS>1",
        highlights="QD JC",
        success="Next J♣ can go on Q♦, and Q♦ on K♠: two cards turned over, where more are hidden.",
    ),
    choice(
        "choose-king-2",
        "Your turn. Choose a king for the empty column.",
        "KD>2",
        {"KC>2": "K♣ needs a red queen, and none is in sight. Q♠ has no king to go to."},
        nudge="Find the queen on the table. Which colour of king does she need?",
        success="K♦ takes Q♠, and Q♠ takes J♥.",
    ),
]

HOLD_BACK = [
    choice(
        "hold-back-1",
        "5♥ fits its foundation. But 4♣ needs it, and no black 6 is free for it to come back to. "
        "**A card that goes to its foundation too soon can strand the one that needed it.** Use it first.",
        "4C>5H",
        {"5H>F": "4♣ is stranded on five hidden cards."},
        arrows="4C>5H",
        success="5♥ can go to its foundation later, once 4♣ has moved on.",
    ),
    choice(
        "hold-back-2",
        "Your turn. Two cards fit their foundations. Move the one that no card in sight needs.",
        "3D>F",
        {"6S>F": "5♦ needed that 6, and is stranded on six hidden cards."},
        nudge="For each of the two, look for a card that could go on it.",
        success="No card in sight needed 3♦. 6♠ stays for 5♦.",
    ),
]

STOCK_CAN_WAIT = [
    choice(
        "stock-can-wait-1",
        "K♦ fits the empty column, but no black queen is waiting for it. J♣ and J♠ need a red queen, "
        "and she needs a black king. "
        "**With unlimited passes, a stock card can wait for the next pass.** Draw.",
        "draw",
        {"KD>1": "Nothing turned over, and there is no gap left for a black king."},
        arrows="draw",
        success="K♦ will be back on the next pass. Until then, the gap is there for a black king.",
    ),
    choice(
        "stock-can-wait-2",
        "Your turn. 8♥ fits on 9♠. Play it, or draw?",
        "draw",
        {"8H>9S": "Nothing turned over, and 8♦, wherever it is, can no longer use 9♠."},
        nudge="Is any black 7 waiting for it?",
        success="No black 7 in sight needs 8♥. In draw one with unlimited passes, it will come round again.",
    ),
]

RESCUE = [
    choice(
        "take-back-1",
        "6♠ fits its foundation. But 4♣ needs a red 5, and 6♠ is the only place for one. "
        "**Take 5♥ back** while you can.",
        "5H>6S",
        {"6S>F": "5♥ now has nowhere to come back to, and 4♣ is stranded."},
        arrows="5H>6S",
        success="Now 4♣ can move. Without taking back, this deal could not be won.",
    ),
    choice(
        "take-back-2",
        "Your turn. 7♦ fits its foundation. Is there something to do first?",
        "6D>7C",
        {"7D>F": "7♦ has no black 8 to come back to, so 6♦ is buried under it and 5♠ is stranded."},
        nudge="5♠ lies on six hidden cards. Where is a red 6?",
        success="6♦ came back just in time. Without taking back, this deal could not be won.",
    ),
]

THREES = [
    choice(
        "draw-three-1",
        "In draw three, a stock card **cannot** always wait. Both black 5s fit on 6♥, "
        "and 5♠ would turn a card "
        "over. But 5♣ covers 8♦, which 7♣ needs. **Look at what a waste card covers.**",
        "5C>6H",
        {"5S>6H": "5♣ has lost its place, and goes on covering 8♦."},
        arrows="5C>6H",
        success="Now 8♦ can go on 9♠, and 7♣ on 8♦.",
    ),
    choice(
        "draw-three-2",
        "Your turn. 9♦ is the fifth card of the waste. After a redeal, the third and the sixth will come to "
        "the top. Play it, or draw?",
        "9D>TC",
        {"draw": "9♦ is buried, and will not be on top next time round. 8♠ needed it."},
        nudge="Will you get another chance at it? Does any card need it?",
        success="8♠ needs it, and the next pass would not have offered it.",
    ),
]

LESSONS = [
    Lesson("Reveal a card", REVEAL, id="klondike/reveal"),
    Lesson("Dig deep", DIG_DEEP, id="klondike/dig-deep"),
    Lesson("A gap needs a king", KING_READY, id="klondike/king-ready"),
    Lesson("Choose your king", CHOOSE_KING, id="klondike/choose-king"),
    Lesson("Don't rush a card to its foundation", HOLD_BACK, id="klondike/hold-back"),
    Lesson("The stock can wait", STOCK_CAN_WAIT, id="klondike/stock-can-wait"),
    Lesson("A rescue by taking back", RESCUE, id="klondike/rescue"),
    Lesson("Thinking in threes", THREES, id="klondike/plan-stock"),
]
