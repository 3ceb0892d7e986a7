"""Klondike's tips, and a drill on draw three. The first step of a tip shows it, and the second asks."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...games.klondike import Klondike
from ...teaching import goals
from ...teaching.spec import Goal
from ...teaching.step import Step
from ..writing import PROOF, Steps, choice_step, lesson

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


_THREES = "K♣ 6♥ 8♣, then K♦ 9♠ 10♦, then 5♠ 6♦ K♥"


def _counting(id: str, text: str, goal: Goal, drawn: int, **options: Any) -> Step:
    """A step on the drill's table, once so many of its nine cards have been drawn."""
    cards = ["KC", "6H", "8C", "KD", "9S", "TD", "5S", "6D", "KH"]
    return Step(
        text,
        goal,
        id=id,
        rules=Klondike(draw=3),
        columns=["9H", "? JS", "? ? 6S", "? ? ? 6C", "? ? ? ? QS", "? ? ? ? ? QC", "? ? ? ? ? KS"],
        stock=cards[drawn:],
        waste=cards[:drawn],
        cleared="AC-4C AD-4D AH-4H AS-4S",
        redeals=1,
        **options,
    )


@lesson("klondike/next-pass", "Count the next pass")
def _next_pass() -> Steps:
    unchanged, one_later, all_later, two_later = "8♣, 10♦, K♥", "8♣, 5♠, K♥", "K♦, 5♠, K♥", "8♣, 6♦, K♥"
    yield _counting(
        "take-none",
        f"A redeal keeps the order of the cards. These nine were drawn as {_THREES}. "
        "**Which will come to the top of the waste on the next pass?**",
        goals.choose(["K♣, K♦, 5♠", unchanged, "6♥, 9♠, 6♦"], unchanged),
        9,
        nudge="Each draw turns three cards, and the last one turned lies on the other two.",
        replies={"K♣, K♦, 5♠": "Each of those is turned first, so two cards land on it."},
        success="Every third card. If you take nothing, each pass offers the same ones.",
    )
    yield _counting(
        "take-the-sixth",
        f"The order is {_THREES}. Suppose that you play 10♦ on J♠, and take nothing else. "
        "**Which cards will the next pass offer?**",
        goals.choose([one_later, "8♣, 9♠, K♥", all_later], one_later),
        6,
        highlights="TD",
        nudge="Leave 10♦ out, and count in threes again. The last card is always offered.",
        replies={
            "8♣, 9♠, K♥": "9♠ shows as soon as 10♦ goes. But on the next pass it is fifth, and 5♠ covers it.",
            all_later: "The first three cards come before 10♦, so they fall as they did.",
        },
        success="5♠ takes the place of 10♦. Earlier threes stay the same, and the last card still shows.",
    )
    yield _counting(
        "take-the-third",
        f"The order is {_THREES}. This time you play 8♣ on 9♥, and take nothing else. "
        "**Which cards will the next pass offer?**",
        goals.choose(["6♥, 9♠, 6♦", "K♦, 10♦, K♥", all_later], all_later),
        3,
        highlights="8C",
        nudge="Leave 8♣ out, and count in threes again.",
        replies={
            "6♥, 9♠, 6♦": "With a card gone, each three reaches one card further on, not one card less.",
            "K♦, 10♦, K♥": "K♦ is right. But it has left the second three, which now reaches past 10♦.",
        },
        success="Taking a card shifts every three after it. So an early card changes more than a late one.",
    )
    yield _counting(
        "take-two",
        f"The order is {_THREES}. You play 10♦ on J♠, and then 9♠ on 10♦. "
        "**Which cards will the next pass offer?**",
        goals.choose([one_later, two_later, "8♣, K♦, K♥"], two_later),
        6,
        highlights="TD 9S",
        nudge="Leave both out, and count in threes again.",
        replies={one_later: "That is with one card gone. With two gone, 5♠ is fifth."},
        success="With two cards gone, the second three reaches two cards further on.",
    )
    yield _counting(
        "choose-what-to-take",
        f"The order is {_THREES}. 8♣ and 10♦ can both be played on this pass. "
        "**Which would you take, for the next pass to offer 6♦?**",
        goals.choose(["Only 8♣", "Only 10♦", "Both", "Neither"], "Both"),
        3,
        nudge="6♦ is eighth. How many cards before it must go, to make it sixth?",
        replies={
            "Only 8♣": "6♦ would be seventh, under K♥.",
            "Only 10♦": "6♦ would be seventh, under K♥.",
            "Neither": "6♦ would still be eighth, under K♥.",
        },
        success="It is eighth, so any two cards taken before it make it sixth.",
    )
    yield _counting(
        "play-it",
        f"Your turn. The order is {_THREES}. **Get 5♠ onto its foundation** on the next pass.",
        goals.clear("5S"),
        3,
        nudge="5♠ is seventh. Take just one card before it, and then go round.",
        replies={"8C>9H, draw, TD>JS": f"That would leave 5♠ fifth, under 6♦. {PROOF}"},
        solution="8C>9H, draw, draw, redeal, draw, draw, 5S>F",
        success="Before you take a card, count what it does to the cards that you need.",
    )
