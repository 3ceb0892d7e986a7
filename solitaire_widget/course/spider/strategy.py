"""Spider's tips, at two suits. The first step of each shows it, and the second asks.

The positions are late in a game, where few moves are left and one of them decides it.
"""

from __future__ import annotations

from functools import partial

from ...teaching import goals
from ..writing import Steps, choice_step, lesson

choice = partial(choice_step, "spider")

_SPLIT = "You can move it back. But it splits a run, and this step is about joining them."


@lesson("spider/in-suit", "Build in one suit")
def _in_suit() -> Steps:
    yield choice(
        "in-suit-1",
        "Both 9s fit on 10♠, and each would uncover a jack. 10♠ lies on hidden cards, and can move to "
        "that jack only if its run is all spades. **Build in one suit when you can.**",
        "8>3",
        {"7>3": "10♠ cannot move with 9♥ on it, and no move is left."},
        arrows="9S>TS",
        success="Now 10♠ can take its whole run to J♠, and a card will turn over.",
    )
    yield choice(
        "in-suit-2",
        "Your turn. 4♠ can take one 3. Choose it.",
        "10>9",
        {"5>9": "5♥ is uncovered, but 4♠ cannot go there with 3♥ on it. No move is left."},
        nudge="Each 3 covers a 5. Will 4♠ be able to move there?",
        success="4♠, 3♠ and 2♠ move as one, and 5♠ is waiting for them.",
    )


@lesson("spider/turn-cards", "Turn cards over")
def _turn_cards() -> Steps:
    yield choice(
        "turn-cards-1",
        "Two runs of 8♠ and 7♠ fit on 9♠, and there is room for one. The run in column 1 lies on three "
        "hidden cards. The other only covers J♠. **Prefer the move that turns a card over.**",
        "1>2",
        {"8>2": "J♠ is uncovered, but no 10 is free to go on it. No move is left."},
        arrows="1>2",
        success="A new card may move, or take another, or both. You cannot win without them all.",
    )
    yield choice(
        "turn-cards-2",
        "Your turn. 5♥ can take one 4♠. Choose it.",
        "5>7",
        {"6>7": "Nothing turned over, and the other 4♠ is stuck on four hidden cards."},
        nudge="What lies under each 4♠?",
        success="One card has turned over, and there are three more behind it.",
    )


@lesson("spider/empty-column", "Win an empty column")
def _empty_column() -> Steps:
    yield choice(
        "empty-column-1",
        "Two runs of 9♠ and 8♠ fit on 10♥. One would turn a card over, and the other would empty column 1. "
        "Any card can go there, again and again. "
        "**An empty column can be worth more than a new card.**",
        "1>10",
        {"7>10": "One card turned over, but none of the others has a move, so all depends on that one."},
        arrows="1>10",
        success="Now 8♥ can wait in column 1, while 4♠ moves to 5♠ and empties column 3. "
        "Try to get an empty column back each time you use one.",
    )
    yield choice(
        "empty-column-2",
        "Your turn. 4♥ can take one 3. The hearts are its own suit, and lie on hidden cards. "
        "Is there something better?",
        "9>1",
        {"7>1": "That is one suit, and one new card. But none of the others has a move."},
        nudge="What lies under 3♠?",
        success="Now 10♥ can wait in column 9, while 8♠ moves to 9♠ and empties column 2.",
    )


@lesson("spider/high-first", "The higher card first")
def _high_first() -> Steps:
    yield choice(
        "high-first-1",
        "4♥ fits on 5♥, and 2♠ fits on 3♥. Each turns a card over, and you can have both, but only in "
        "one order: 2♠ would hold the hearts in place. **Move the higher card first.**",
        "6>1",
        {"8>6": "4♥ cannot move with spades on its run, and is stuck on two hidden cards."},
        arrows="6>1",
        success="And 2♠ can still follow, onto 3♥ in its new place.",
    )
    yield choice(
        "high-first-2",
        "Your turn. Two moves would each turn a card over. Which comes first?",
        "10>4",
        {"6>10": "9♠ cannot move with hearts on its run, so you got one of the two moves and not both."},
        nudge="Try each in your head. Is the other one still there afterwards?",
        success="9♠ went first, and 5♥ can still follow, onto 6♠.",
    )


@lesson("spider/before-dealing", "Before you deal")
def _before_dealing() -> Steps:
    yield choice(
        "before-dealing-1",
        "No card is hidden, and one row is left in the stock. It will cover every column, so a move that "
        "you leave now may never come back. **Join your runs before you deal.** Put 7♠ on 8♠.",
        goals.move("2>1", "3>2"),
        {"deal": "The row has covered 4♠, 5♠ and 8♠, and their three runs are still apart."},
        dict.fromkeys(("1>4", "1>5", "1>8", "2>9"), _SPLIT),
        arrows="2>1",
        success="Each join uncovers a card, which may give you another move. Deal when none is left.",
    )
    yield choice(
        "before-dealing-2",
        "Your turn. No move would turn a card over or empty a column. Is it time to deal?",
        goals.move("2>1", "3>2"),
        {"deal": "The row has covered three runs of hearts that could have been one."},
        {"2>5": _SPLIT},
        nudge="Look at the hearts in columns 1, 2 and 3.",
        success="Not yet. The hearts join from 9♥ down to 3♥, and that uncovers Q♠ for J♠.",
    )
