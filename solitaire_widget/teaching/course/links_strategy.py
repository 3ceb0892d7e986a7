"""Links's tips. The first step of each shows it, and the second asks."""

from __future__ import annotations

from .. import goals
from ..lesson import Lesson, Step
from .choices import POSITIONS, choice

COUNT = [
    choice(
        "count-1",
        "Each stock card needs a partner from the table. So **count the cards of a kind on the table, "
        "and take "
        "away four**: that is how many pairs you may make there. The 2s and jacks come to four, so none. "
        "The 5s and 8s come to six, so two. Make the pair that the count allows.",
        "5D+8D",
        dict.fromkeys(
            ["2D+JC", "2D+JS"], "Four 2s and jacks are in the stock, and only two are left for them."
        ),
        arrows="5D+8D",
        highlights="2D JD JC JS",
        success="That is one of your two pairs of 5s and 8s.",
    ),
    choice(
        "count-2",
        "Your turn. Two kinds of pair are on offer. Count each kind, and make the pair that is allowed.",
        "4D+9D",
        dict.fromkeys(
            ["3H+TS", "3S+TS"], "The table had only four 3s and 10s, and the stock needs them all."
        ),
        nudge="Count the 3s and 10s in all seven piles, covered ones too. Then the 4s and 9s.",
        success="Six 4s and 9s allow two pairs. Four 3s and 10s allow none.",
    ),
]

PARTNERS = [
    choice(
        "partners-1",
        "6♦ and 7♠ are a pair. But six cards are left in the stock, none of them a king, "
        "and the table has just "
        "six partners for them. **Never spend a partner that the stock needs.** Draw.",
        "draw",
        {"6D+7S": "Six stock cards now have four partners between them."},
        arrows="draw",
        success="There is a 6, and 7♠ is still here for it.",
    ),
    choice(
        "partners-2",
        "Your turn. The count allows no more table pairs of aces and queens. Remove A♦.",
        "AD+QC",
        {
            "AD+QD": "That spent two partners, and Q♣ is still in the waste.",
            "draw": "Q♣ is buried, with its partner there for the taking.",
        },
        nudge="A♦ has two queens to choose from. Which one is not on the table?",
        success="A pair with the waste never costs any of the count.",
    ),
]

EQUAL = [
    choice(
        "choose-equal-1",
        "8♣ can take either red 5. 5♦ covers three cards, and 5♥ covers none. "
        "**Of two equal cards, take the one that frees more.**",
        "5D+8C",
        {"5H+8C": "5♥ was in nobody's way. 5♦ still covers three cards."},
        highlights="5D 8C",
        success="That frees Q♣, and the card on top of the waste is an ace.",
    ),
    choice(
        "choose-equal-2",
        "Your turn. A♥ can take either queen, and each covers two cards. The last ace is in view. Choose.",
        "AH+QD",
        {
            "AH+QH": "Q♦ now needs A♦, and is lying on it.",
            "draw": "A♥ is buried, and both queens still block their piles.",
        },
        nudge="Which ace will the other queen need, and where is it?",
        success="Q♦ was covering A♦, so those two could never have paired.",
    ),
]

LOOK_AHEAD = [
    choice(
        "look-ahead-1",
        "A♠ has no partner on top, but Q♥ is one card down. A draw would bury the ace. "
        "**Look ahead before you draw**: free the queen, then remove A♠.",
        goals.clear("AS"),
        {
            "draw": "A♠ is buried, and 6♥ still covers its queen.",
            "6C+7S": "That spent the 7 on the wrong 6, and Q♥ is still covered.",
        },
        within=2,
        otherwise="That is allowed, but A♠ can go in two moves.",
        arrows="6H+7S",
        success="Two moves of thought kept the waste empty.",
    ),
    choice(
        "look-ahead-2",
        "Your turn. Can 6♦ leave the waste before the next draw?",
        goals.clear("6D"),
        {"draw": "6♦ is buried. Its partner was only one card down."},
        within=2,
        otherwise="That is allowed, but 6♦ can go in two moves.",
        nudge="Find a 7, and see what is lying on it.",
        success="3♣ and 10♥ went, and that freed 7♣.",
    ),
]

LOST_DEAL = [
    Step(
        "A kind has eight cards, and each one in the stock needs a partner from the table. So **a deal with "
        "fewer than four of a kind on the table is lost** before you start. Here there are only two 6s "
        "and 7s. Tap one.",
        goals.point("6H", "7H"),
        id="lost-deal-1",
        position=POSITIONS / "lost-deal-1.sol",
        highlights="6H 7H",
        success="The other six are in the stock, with two partners between them. This deal cannot be won.",
    ),
    Step(
        "Your turn. One kind is short in this deal too. Find it, and tap one of its cards.",
        goals.point("5C", "8S", "8C"),
        id="lost-deal-2",
        position=POSITIONS / "lost-deal-2.sol",
        nudge="Count each kind in turn: aces and queens, 2s and jacks, and so on. Kings need no partner.",
        otherwise="Look for a kind with fewer than four cards on the table.",
        success="Only three 5s and 8s, for five in the stock. This deal cannot be won: ask for another.",
    ),
]

LESSONS = [
    Lesson("Count the pairs", COUNT, id="links/count"),
    Lesson("Save the partners", PARTNERS, id="links/save-partners"),
    Lesson("Two equal cards", EQUAL, id="links/choose-equal"),
    Lesson("Look ahead", LOOK_AHEAD, id="links/look-ahead"),
    Lesson("Spot a lost deal", LOST_DEAL, id="links/lost-deal"),
]
