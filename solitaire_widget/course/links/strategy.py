"""Links's tips. Each is shown, and then asked."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...teaching import goals
from ...teaching.step import Step
from ..writing import Steps, choice_step, lesson, positions_of

choice = partial(choice_step, "links")

_LATE: dict[str, Any] = {"rules": "links", "cleared": "..."}


@lesson("links/count", "Count the pairs")
def _count() -> Steps:
    yield Step(
        "The 2s and jacks are a **family** of eight cards. Four of them are in the piles, highlighted. "
        "Tap the place where the other four must be.",
        goals.point("stock"),
        id="family",
        position=positions_of("links") / "count-1.sol",
        highlights="2D JD JC JS",
        nudge="No card has been drawn or removed yet.",
        success="Two stock cards never pair with each other, so those four need all four in the piles.",
    )
    yield choice(
        "count-1",
        "A **table pair** takes both its cards from the piles. At the deal, **count a family in the piles, "
        "and take away four**: that is how many table pairs it allows. Four 2s and jacks allow none. "
        "Six 5s and 8s allow two. Make the table pair that is allowed.",
        "5D+8D",
        dict.fromkeys(
            ["2D+JC", "2D+JS"], "Four 2s and jacks are in the stock, and only two are left for them."
        ),
        arrows="5D+8D",
        highlights="2D JD JC JS",
        success="That is one of your two table pairs of 5s and 8s.",
    )
    at_the_deal = choice(
        "count-2",
        "Your turn. Two families have a pair on offer. Count each, and make the table pair that is allowed.",
        "4D+9D",
        dict.fromkeys(
            ["3H+TS", "3S+TS"], "The piles had only four 3s and 10s, and the stock needs them all."
        ),
        nudge="Count the 3s and 10s in all seven piles, covered ones too. Then the 4s and 9s.",
        success="Six 4s and 9s allow two table pairs. Four 3s and 10s allow none.",
    )
    yield at_the_deal
    yield Step(
        "Four 4s and 9s are left in the piles, and still only two in the stock need them. So once play has "
        "begun, **add one for each pair of the family that has gone**, then take away four. "
        "Here 4 + 1 − 4 leaves one more table pair. Tap one of the four.",
        goals.point("9C", "4S", "4H", "4C"),
        id="pairs-gone",
        position=at_the_deal,
        highlights="9C 4S 4H 4C",
        otherwise="Look for a 4 or a 9.",
        success="Cards in the piles, plus pairs gone, less four. A pair made with the waste has gone too.",
    )
    yield choice(
        "late-count",
        "Late in a game. Of the 6s and 7s, two cards are in the piles and three pairs have gone: "
        "2 + 3 − 4 allows one table pair. Of the 4s and 9s, two cards are in the piles and two pairs have "
        "gone: 2 + 2 − 4 allows none. Make the table pair that is allowed.",
        "6H+7S",
        {"4D+9C": "A 4 and a 9 are still in the stock, and now they have no partners."},
        columns=["5C 6H", "7S", "4D", "9C", "", "", ""],
        stock="8D 4S 9H",
        arrows="6H+7S",
        success="No 6 or 7 is left in the stock, so nothing else needed those two.",
        **_LATE,
    )
    yield choice(
        "late-count-alone",
        "Your turn. Two pairs of 3s and 10s have gone, and one pair of 5s and 8s. "
        "Count each family, and make the table pair that is allowed.",
        "3C+TH",
        {"5D+8S": "Three 5s and 8s are in the stock, and only one is left for them."},
        columns=["8C 3C", "TH", "TS 5D", "8S", "", "", ""],
        stock="5S 8H 3H 5C",
        nudge="For each family: its cards in the piles, plus its pairs gone, less four.",
        success="3 + 2 − 4 allowed one, and 3 + 1 − 4 allows none. In a game, switch on **Show the count**: "
        "its **Table pairs** are these numbers, for every family.",
        **_LATE,
    )


@lesson("links/save-partners", "Save the partners")
def _save_partners() -> Steps:
    yield choice(
        "partners-1",
        "6♦ and 7♠ are a pair. But six cards are left in the stock, none of them a king, "
        "and the piles have just six partners for them. "
        "**Never spend a partner that the stock needs.** Draw.",
        "draw",
        {"6D+7S": "Six stock cards now have four partners between them."},
        arrows="draw",
        success="There is a 6, and 7♠ is still here for it.",
    )
    yield choice(
        "partners-2",
        "Your turn. The count allows no more table pairs of aces and queens. Remove A♦.",
        "AD+QC",
        {"AD+QD": "That spent two partners, and Q♣ is still in the waste."},
        otherwise="That is allowed, but A♦ can go now.",
        nudge="A♦ has two queens to choose from. Which one is not in a pile?",
        success="A pair with the waste never costs you a table pair.",
    )


@lesson("links/choose-equal", "Two equal cards")
def _choose_equal() -> Steps:
    yield choice(
        "choose-equal-1",
        "8♣ can take either red 5. 5♦ covers three cards, and 5♥ covers none. "
        "**Of two equal cards, take the one that frees more.**",
        "5D+8C",
        {"5H+8C": "5♥ was in nobody's way. 5♦ still covers three cards."},
        highlights="5D 8C",
        success="That frees Q♣, and the card on top of the waste is an ace.",
    )
    yield choice(
        "choose-equal-2",
        "Your turn. A♥ can take either queen, and each covers two cards. The last ace is in view. Choose.",
        "AH+QD",
        {
            "AH+QH": "Q♦ now needs A♦, and covers it.",
            "draw": "A♥ is buried, and both queens still block their piles.",
        },
        nudge="Which ace will the other queen need, and where is it?",
        success="Q♦ was covering A♦, so those two could never have paired.",
    )


@lesson("links/look-ahead", "Look ahead")
def _look_ahead() -> Steps:
    yield choice(
        "look-ahead-1",
        "No queen is available for A♠, and a draw would bury it. But only 6♥ covers Q♥, and the count "
        "allows one more table pair of 6s and 7s. "
        "**Look ahead before you draw**: free the queen, then remove A♠.",
        goals.clear("AS"),
        {
            "draw": "A♠ is buried, and 6♥ still covers its queen.",
            "6C+7S": "That spent the 7 on the wrong 6, and Q♥ is still covered.",
        },
        within=2,
        otherwise="That is allowed, but A♠ can go in two moves.",
        arrows="6H+7S",
        success="Two moves of thought left the waste empty.",
    )
    yield choice(
        "look-ahead-2",
        "Your turn. The count allows one more table pair of 3s and 10s. "
        "Can 6♦ leave the waste before the next draw?",
        goals.clear("6D"),
        {"draw": "6♦ is buried. Only one card covered its partner."},
        within=2,
        otherwise="That is allowed, but 6♦ can go in two moves.",
        nudge="Find a 7, and see what covers it.",
        success="3♣ and 10♥ went, and that freed 7♣.",
    )


@lesson("links/lost-deal", "Spot a lost deal")
def _lost_deal() -> Steps:
    yield Step(
        "A family has eight cards, and each one in the stock needs a partner from the piles. "
        "So **a deal with fewer than four of a family in the piles is lost** before you start. "
        "Here there are only two 6s and 7s. Tap one.",
        goals.point("6H", "7H"),
        id="lost-deal-1",
        position=positions_of("links") / "lost-deal-1.sol",
        highlights="6H 7H",
        success="The other six are in the stock, with two partners between them. This deal cannot be won.",
    )
    yield Step(
        "Your turn. One family is short in this deal too. Find it, and tap one of its cards.",
        goals.point("5C", "8S", "8C"),
        id="lost-deal-2",
        position=positions_of("links") / "lost-deal-2.sol",
        nudge="Count each family in turn: aces and queens, 2s and jacks, and so on. Kings need no partner.",
        otherwise="Look for a family with fewer than four cards in the piles.",
        success="Only three 5s and 8s, for five in the stock. This deal cannot be won: ask for another.",
    )
