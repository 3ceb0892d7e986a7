"""TriPeaks' tips. Each is shown, and then asked."""

from __future__ import annotations

from functools import partial

from ...teaching import goals
from ..writing import Steps, choice_step, lesson

choice = partial(choice_step, "tripeaks")


@lesson("tripeaks/longest-chain", "The longest chain")
def _longest_chain() -> Steps:
    yield choice(
        "longest-chain-1",
        "K♣ and 2♣ both fit A♠. No face-up card follows K♣, but 2♣ leads on to 3♠, 4♦ and one more. "
        "**Follow each chain to its end before you begin one.** Play 2♣.",
        "2C",
        {},
        {"KC": "But the face-up cards give it a chain of one, where 2♣ gives four."},
        arrows="2C",
        highlights="3S 4D",
        success="Every card of a chain goes with no draw, and draws are what you run out of.",
    )
    yield choice(
        "longest-chain-2",
        "Your turn. Two cards fit A♠ again. Begin the longer chain.",
        "2H",
        {},
        {"KH": "But no face-up card follows it, and four can follow the other."},
        nudge="Say each chain to yourself. It may turn back: 3, 4, 3.",
        success="2, 3, 4, 3, 4: five cards, by changing direction.",
    )


@lesson("tripeaks/uncover", "Uncover the most")
def _uncover() -> Steps:
    yield choice(
        "uncover-1",
        "Either 5 fits 6♥. 5♣ would turn over two cards, and 5♥ none. "
        "**Take the card that uncovers the most.**",
        "5C",
        {},
        {"5H": "But it turns nothing over, where 5♣ turns over two cards."},
        arrows="5C",
        success="Each card that turns over is one more chance for a chain, now and after every draw.",
    )
    yield choice(
        "uncover-2",
        "Your turn. Only six draws are left, and either 5 fits 6♦. Choose.",
        "5C",
        {"5H": "The face-down card still waits for 5♣, and no other 6 is to come."},
        nudge="Which 5 has a card under it?",
        success="A peak's last card holds nothing back, so it can wait longest.",
    )


@lesson("tripeaks/fork", "Choosing at a fork")
def _fork() -> Steps:
    yield choice(
        "fork-1",
        "A **fork** is a choice between a higher card and a lower one. On K♦ you can play A♣ or a queen, and "
        "each chain stops there. "
        "**Leave as many different ranks as you can.** Play one of your two queens.",
        goals.move("QC", "QH"),
        {},
        {"AC": "But it was your only ace, and the two queens left both wait for a jack or a king."},
        highlights="QC QH",
        success="You still have both a queen and an ace, so the next king gives you the same choice.",
    )
    yield choice(
        "fork-2",
        "Your turn. Three cards fit 4♣, and no face-up card follows any of them. Choose.",
        goals.move("5C", "5H"),
        {},
        {"3C": "But it was your only 3, and the two 5s left both wait for a 4 or a 6."},
        nudge="Which rank do you have twice?",
        success="A 5 and a 3 are left. They take more different cards than two 5s would.",
    )


@lesson("tripeaks/count", "Count the ranks")
def _count() -> Steps:
    yield choice(
        "count-ranks-1",
        "J♥ and 9♦ both fit 10♦. All four 8s and all four 10s are in the waste, but three queens are unseen. "
        "**Take the card whose neighbours are running out.**",
        "9D",
        {"JH": "No 8 or 10 is left for 9♦, so it can never go."},
        arrows="9D",
        success="That was its last chance. In a game, **Show the count** in the Menu counts for you.",
    )
    yield choice(
        "count-ranks-2",
        "Your turn. You have counted, and the last two cards of the stock are a 2 and an 8, in either order. "
        "Which card must go now?",
        "JH",
        {"9S": "Neither a 2 nor an 8 is a neighbour of J♥."},
        nudge="Which of the two cards can the stock still take?",
        success="9♠ can wait for the 8.",
    )
