"""Pyramid's tips. Each is shown, and then asked."""

from __future__ import annotations

from functools import partial

from ..writing import Steps, choice_step, lesson

choice = partial(choice_step, "pyramid")


@lesson("pyramid/last-partner", "The last partner")
def _last_partner() -> Steps:
    yield choice(
        "last-partner-1",
        "A♦ will be the last card to go, and it needs a queen. Q♥, Q♠ and Q♣ must all go before it, "
        "so its only partner is Q♦, on the stock. **Never spend a card's last partner.** "
        "Leave Q♦, and make the other pair.",
        "6C+7D",
        {"AH+QD": "The other three queens will be gone before A♦ is free."},
        arrows="6C+7D",
        highlights="AD QH QS QC QD",
        success="Q♦ will come round again. A♥ can wait for one of the other queens.",
    )
    yield choice(
        "last-partner-2",
        "Your turn. Three 7s are in the pyramid, and the fourth has gone. "
        "7♦ can take either 6. Which of them has no other partner?",
        "6S+7D",
        {"6C+7D": "7♥ and 7♣ are under 6♠, so it has no partner left."},
        nudge="A card can never pair with one that is under it, however far. Which 6 must go before 7♥?",
        success="7♥ and 7♣ were both under 6♠. 6♣ can still go with 7♥.",
    )


@lesson("pyramid/uncover", "Two equal cards")
def _uncover() -> Steps:
    yield choice(
        "uncover-1",
        "5♣ can take either 8. 8♠ would free 5♦, and 8♣ would free nothing. "
        "**Of two equal cards, take the one that opens more.**",
        "5C+8S",
        {
            "5C+8C": "8♠ now needs 5♥, which is under 7♥. And 7♥ needs 6♦, which is under 8♠. "
            "Neither can go first."
        },
        arrows="5C+8S",
        success="Now 5♦ can take the other 8, so both will go.",
    )
    yield choice(
        "uncover-2",
        "Your turn. 8♠ can take either 5 in the pyramid. Choose.",
        "5C+8S",
        {"5H+8S": "5♣ now needs 8♥, which is under 6♥, and 6♥ needs 7♠, which is under 5♣."},
        nudge="Would either 5 leave a card with nothing on it?",
        success="5♣ frees 7♠, which can take 6♥.",
    )


@lesson("pyramid/pyramid-first", "The pyramid first")
def _pyramid_first() -> Steps:
    yield choice(
        "pyramid-first-1",
        "10♥ can go with 3♥ from the stock, or with 3♣ in the pyramid. Only the pyramid has to go, so "
        "**pair two pyramid cards first**.",
        "3C+TH",
        {
            "3H+TH": "3♣ now needs 10♣, which is under 2♦. And 2♦ needs J♥, which is under 3♣. "
            "Neither can go first."
        },
        arrows="3C+TH",
        success="Two pyramid cards went instead of one, and 3♥ is still there for 10♣.",
    )
    yield choice(
        "pyramid-first-2",
        "Your turn. J♥ has two partners to choose from. Remove it.",
        "2D+JH",
        {"2H+JH": "2♦ now needs J♣, which is under 9♣. And 9♣ needs 4♣, which is under 2♦."},
        nudge="Which 2 has to go for you to win?",
        success="That frees J♦, and 2♥ is still in the waste for it.",
    )


@lesson("pyramid/stock-pairs", "Pairs of the stock and the waste")
def _stock_pairs() -> Steps:
    yield choice(
        "stock-pairs-1",
        "7♠ on the stock and 6♥ in the waste make 13. But that pair takes nothing from the pyramid, "
        "which still has a 6 and a 7. The other 6s and 7s have gone. **Leave such a pair.** Draw.",
        "draw",
        {"6H+7S": "6♣ covers 7♣, and those were their last partners."},
        highlights="6C 7C",
        success="6♥ and 7♠ will come round again, for 7♣ and 6♣.",
    )
    yield choice(
        "stock-pairs-2",
        "There is one good reason to take such a pair: **it uncovers a waste card that you need**. "
        "This is the last pass, and Q♥ is under 3♣ in the waste. Uncover it for A♥.",
        "3C+TH",
        {"draw": "10♥ now covers 3♣, and no redeal is left."},
        arrows="3C+TH",
        success="The pyramid had no 3 or 10, so that pair cost nothing.",
    )
    yield choice(
        "stock-pairs-3",
        "Your turn. Two pairs of 3s and 10s have gone, and another is on offer. Take it, or draw?",
        "draw",
        {"3H+TC": "3♣ covers 10♥, and those were their last partners."},
        nudge="Find the 3 and the 10 in the pyramid. Can they ever pair with each other?",
        success="10♥ is under 3♣, so each needs one of the cards that you left.",
    )
