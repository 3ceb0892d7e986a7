"""Spider's opening and middle game, on positions from real deals. The face-up cards decide every step.

Any line that reaches a goal counts, so the words said at the goal do not assume which was played.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...records.files import load
from ...teaching import goals
from ...teaching.spec import Goal
from ...teaching.step import Step
from ..writing import Steps, lesson, positions_of
from .aims import aim

_NO_WAY = "That leaves no sure way to the goal before the next deal."
_NOT_BACK = "That turns a card over, but only luck could give you an empty column again."
_SWAP_NEEDS_IT = "That fills the empty column, and the swap needs it."


def _task(id: str, text: str, goal: Goal, replies: Mapping[str, str], advice: str, **options: Any) -> Step:
    """A key of `replies` is one or more first moves. `advice` follows any other move that spoils the goal."""
    game = load(positions_of("spider") / f"{id}.sol")
    answers = {move: reply for moves, reply in replies.items() for move in moves.split()}
    return Step(text, goal, id=id, position=game, replies=answers, otherwise=f"{_NO_WAY} {advice}", **options)


def _question(position: str, text: str, goal: Goal, **options: Any) -> Step:
    path = positions_of("spider") / f"{position}.sol"
    return Step(text, goal, id=f"{position}-question", position=path, **options)


@lesson("spider/count-turns", "Count the certain cards")
def _count_turns() -> Steps:
    higher_first = "Move the higher cards first."
    yield _question(
        "count-turns-1",
        "Before you move, count the hidden cards that are **certain** to turn over, whatever they prove "
        "to be. Here each card that moves turns one, but a place takes only one card. How many are certain?",
        goals.choose([2, 3, 4, 5], 4),
        replies={
            5: "There are five moves, but both 3s want 4♥, and only one can have it.",
            2: "A card that has moved can still take another. 3♠ can follow 4♥ to its new place.",
        },
        otherwise="Go down the ranks from the king. Which cards have a card one rank higher to go on?",
        nudge="Start with 10♥. What can go on it, and what can go on that?",
        success="9♥, 8♠, 4♥ and one 3♠. The count is your target: a move that lowers it needs a good reason.",
    )
    yield _task(
        "count-turns-1",
        "Now collect them: turn four cards over. The order matters.",
        aim(turned=4),
        {
            "1>2 5>2": "4♥ cannot move with 3♠ on it, so only three cards are certain now, and not four.",
            "10>6": "9♥ cannot move with 8♠ on it, so only three cards are certain now, and not four.",
        },
        higher_first,
        nudge="A card of another suit holds a card in place. Which cards must move before they take one?",
        success="All four. In a game, count again after each new card: it may add to the total.",
    )
    yield _question(
        "count-turns-2",
        "With four suits, you count in the same way. How many cards are certain to turn over here?",
        goals.choose([3, 4, 5, 7], 4),
        replies={
            7: "There are seven moves, but three 7s want 8♥, and two jacks want Q♣. Each takes one card.",
            5: "Count places, and not cards that could move. There is only one 8, and only one queen.",
        },
        otherwise="Go down the ranks from the king, and give each place one card.",
        nudge="Start with K♠. Then ask what can go on the queen.",
        success="Q♣, one jack, 8♥ and one 7. The spare 7s and the spare jack add nothing yet.",
    )
    yield _task(
        "count-turns-3",
        "Five cards are certain here, and most first moves would lose one. Turn five cards over.",
        aim(turned=5),
        {
            "1>9 5>9": "9♥ cannot move with an 8 of another suit on it. Only four cards are certain now.",
            "9>7": "10♣ cannot move with 9♥ on it. Only four cards are certain now.",
            "7>10": "J♥ cannot move with 10♣ on it. Only four cards are certain now.",
            "10>2": "Q♣ cannot move with J♥ on it. Only four cards are certain now.",
        },
        higher_first,
        nudge="Find the highest card that can move.",
        success="From the queen down, each card can move before the next one lands on it.",
    )


@lesson("spider/reversible", "Reversible moves first")
def _reversible() -> Steps:
    advice = "Look first for a move that could be played back again."
    yield _task(
        "reversible-1",
        "5♠ can move to 6♠, and could come straight back to 6♥. Such a move is **reversible**: it costs "
        "nothing, so **play it first**. It also makes a **join**, a card on its own suit. "
        "Make a join, and turn two cards over.",
        aim(turned=2, joins=1),
        {
            "2>1": "That turns a card over, but 4♥ now holds 5♠ on the wrong suit. The join was free before.",
            "8>2": "That turns a card over, but 4♥ cannot move with 3♠ on it.",
        },
        advice,
        arrows="1>3",
        success="The same two cards turn over either way. Playing 5♠ first adds a join for nothing.",
    )
    yield _task(
        "reversible-2",
        "5♦ fits on 6♣, and that would turn a card over. But it could not come back, so look for a "
        "reversible move first. Make two joins, and turn a card over.",
        aim(turned=1, joins=2),
        {"6>8": "That turns a card over, but 5♦ is on 6♣ and 5♣ is on 6♦. Each has the other's place."},
        advice,
        nudge="What does 5♣ lie on?",
        success="When 5♣ moves to its own suit, it uncovers 6♦, which is just the place for 5♦.",
    )
    yield _task(
        "reversible-3",
        "Your turn. 6♠ can take one 5, and three columns have one. Make a join, and turn a card over.",
        aim(turned=1, joins=1),
        {
            "3>6": "That turns a card over, but 5♣ has taken the place that 5♠ needed.",
            "8>6": "That turns a card over, but 5♥ has taken the place that 5♠ needed.",
        },
        advice,
        nudge="4♦ covers 5♠. Can it move, and could it come back?",
        success="Moving 5♠ to 6♠ uses no place: it covers one 6, and uncovers another.",
    )


@lesson("spider/junk", "A column for junk")
def _junk() -> Steps:
    advice = "Put a card of the wrong suit on a column that is mixed already."
    yield _task(
        "junk-1",
        "A column is **clean** if its face-up cards are one run in one suit: one move can turn its next "
        "card. Cards on another suit are **junk**, and spoil that. **Put junk on a column that is mixed "
        "already.** Turn a card over, and spoil no clean column.",
        aim(turned=1, clean=0),
        {"1>6": "Column 6 was clean: any 4 would have turned its next card. Now the spades must move first."},
        advice,
        nudge="2♠ fits on two 3s. What lies under each?",
        success="Column 7 was mixed anyway, and column 6 is still ready for the first 4 that shows.",
    )
    yield _task(
        "junk-2",
        "5♠ has two places, and neither is a spade. Turn a card over, and spoil no clean column.",
        aim(turned=1, clean=0),
        {"1>4": "Column 4 was clean, with just one hidden card. Now 5♠ must move again before 6♦ can."},
        advice,
        nudge="Which of the two 6s could you hope to move soon, and so turn a card over?",
        success="Column 10 is a good place for junk. Its next card is under a king, which can move only to "
        "an empty column.",
    )
    yield _task(
        "junk-3",
        "Your turn. 8♦ has three places. Turn a card over, and spoil no clean column.",
        aim(turned=1, clean=0),
        {
            "2>4": "Column 4 was clean: any 10 would have turned its next card. Now 8♦ must move first.",
            "2>6": "Column 6 was clean: its four hearts could have moved as one. Now 8♦ holds them in place.",
        },
        advice,
        nudge="Look at what lies under each 9.",
        success="Column 8 was mixed already. Columns 4 and 6 each need only one move to turn a card.",
    )


@lesson("spider/ready-to-deal", "Get ready to deal")
def _ready_to_deal() -> Steps:
    advice = "Keep each place for a card of its own suit."
    yield _task(
        "ready-1",
        "No card can be turned over here, so it is nearly time to deal. The row will cover every column. "
        "**First make every join that you can**, since joined cards move as one afterwards. There are two.",
        aim(joins=2),
        {
            "2>7 3>7 8>7": "That 3 has taken 4♣ for good, and 3♣ could have joined it.",
            "deal": "The row has covered 3♣ and 4♣, and both joins are still to be made.",
        },
        advice,
        nudge="Four 3s fit on 4♣. Which is its own suit, and what does that one cover?",
        success="One join uncovers the next. Now there are no more to make, and it is time to deal.",
    )
    yield _task(
        "ready-2",
        "Again no card can be turned over. Make two joins before you deal. One of them needs a move "
        "that gains nothing by itself.",
        aim(joins=2),
        {},
        advice,
        nudge="9♣ would like a 10♣. Can you uncover one?",
        success="Look at the covered cards too. Q♥ on K♣ is no join, but it uncovers 10♣ for 9♣.",
    )
    yield _task(
        "ready-3",
        "You cannot deal while a column is empty, so something must go in column 2. "
        "**Fill it with a card that is in the way.** Make three joins.",
        aim(joins=3),
        {"1>2 5>2 6>2 7>2 10>2": "That fills the column, but three joins are now out of reach."},
        "Find the card that lies between two runs of one suit.",
        nudge="In column 3, 5♦ lies between spades. Is there a 5♠ to take its place?",
        success="With 5♦ out of the way, the spades join from 6 to ace, and that uncovers 9♥ for the hearts.",
    )


@lesson("spider/mixed-run", "Move a mixed run")
def _mixed_run() -> Steps:
    advice = "Put a card in an empty column only if you can see its way out."
    yield _task(
        "mixed-run-1",
        "Column 6 is in order, but in two suits, so it moves in two pieces. **Let the low piece wait in the "
        "empty column**, move the high piece, and bring the low one after it. "
        "Turn a card over, and keep an empty column.",
        aim(turned=1, empty=1),
        {"1>10 2>10 3>10 4>10 5>10 7>10 9>10": _NOT_BACK},
        advice,
        arrows="6>10",
        success="You only borrowed the column. With one empty, a run in two pieces moves as if it were one.",
    )
    yield _task(
        "mixed-run-2",
        "Column 3 is in three pieces, and only one column is empty. But a piece can also wait on any card "
        "that it fits. Turn a card over, and keep an empty column.",
        aim(turned=1, empty=1),
        {"1>5 2>5 8>5": _NOT_BACK},
        advice,
        nudge="4♥ fits on 5♦. Find a place for 3♦, and the spades can have the empty column.",
        success="Before you start, find a place for every piece. Here 4♠ does the work of a second column.",
    )
    yield _task(
        "mixed-run-3",
        "Your turn, with two empty columns. Find a run in three pieces that has a card to go on. "
        "Turn a card over, and keep two empty columns.",
        aim(turned=1, empty=2),
        {"5>2 5>8 9>2 9>8": "That turns a card over, but a king fits on no card, so it cannot simply leave."},
        advice,
        solution="1>2, 1>8, 1>5, 8>5, 2>5",
        nudge="7♠ in column 1 fits on 8♠. Two pieces lie on it.",
        success="The pieces leave from the lowest, and come back from the highest.",
    )


@lesson("spider/swap", "Swap ends")
def _swap() -> Steps:
    advice = "One end waits in the empty column, the other takes its place, and the first comes back."
    yield _task(
        "swap-1",
        "A♠ lies on 2♥, and A♥ lies on 2♠. Each has the other's place. **Swap them by way of the empty "
        "column**: one waits there while the other moves. Each then makes a **join**, a card on its own "
        "suit. Make two joins, and keep an empty column.",
        aim(joins=2, empty=1),
        {"1>8 3>8 4>8 7>8 10>8": _SWAP_NEEDS_IT},
        advice,
        arrows="2>8",
        success="A swap costs nothing. Look for one whenever you have an empty column.",
    )
    yield _task(
        "swap-2",
        "An end can be a whole run. Find two ends of the same rank, each on the other's suit. "
        "Make two joins, and keep an empty column.",
        aim(joins=2, empty=1),
        {"2>6 3>6 7>6": _SWAP_NEEDS_IT},
        advice,
        nudge="Look at the two red queens, and at the kings under them.",
        success="Each red queen belongs on her own king, and the empty column is all that the swap needs.",
    )
    yield _task(
        "swap-3",
        "With four suits, often only one of the two ends gains. That is still a free join. "
        "Make one, and keep an empty column.",
        aim(joins=1, empty=1),
        {"3>5 9>5": _SWAP_NEEDS_IT},
        advice,
        nudge="9♦ lies on 10♠. What lies on 10♦?",
        success="9♦ belongs on 10♦. The clubs lose nothing by it, since they were on another suit already.",
    )


@lesson("spider/spend-column", "When to spend an empty column")
def _spend_column() -> Steps:
    yield _task(
        "spend-1",
        "To **spend** an empty column is to leave a card there with no way out. You must do so before you "
        "deal, but there is no hurry: **borrow it first, and spend it last**. "
        "Make a join, and turn a card over.",
        aim(turned=1, joins=1),
        {
            "5>10 6>10": "That turns a card over, but it could wait. 8♦ needed the column to reach 9♦.",
            "4>10 9>10": "That spends the column, with no card turned over and no join.",
        },
        "First do the work that gives the column back.",
        nudge="Let 6♠ and 5♠ wait in the empty column. What do they uncover, and where can they go next?",
        success="Spend a column when borrowing it gains no more. The card that it buys will still be there.",
    )
    yield _task(
        "spend-2",
        "You can spend a column only once, so **compare what each card would buy**. 2♥ from column 10 "
        "would turn one card over. Find a way to turn two.",
        aim(turned=2),
        {
            "7>1 10>1": "That turns a card over, but only luck could turn a second.",
            "3>1": "That spends the column, and no card turns over.",
        },
        "Ask what each card uncovers, and what could go there.",
        nudge="The best card to move may turn nothing over by itself. Which card is in the spades' way?",
        success="7♥ is the best buy. It uncovers 8♠, and then the spades clear a suit and turn two cards.",
    )


@lesson("spider/whole-suit", "See a whole suit")
def _whole_suit() -> Steps:
    advice = "Find every piece first, from the king down, and see what covers each."
    yield _question(
        "whole-suit-1",
        "A suit can be ready long before it looks so. **Call the ranks from king to ace**, and look for "
        "each among the face-up cards, covered or not. Which suit has all thirteen in view?",
        goals.choose(["Spades", "Hearts", "Neither"], "Spades"),
        replies={
            "Hearts": "The hearts stop after the jack: no 10♥ is face up.",
            "Neither": "Start from K♠ in column 2, and look in column 1 for what comes next.",
        },
        nudge="Find a king, then its queen, then its jack. Stop at the first rank that is missing.",
        success="K♠ in column 2, queen to 9 in column 1, 8 to 4 in column 7, and 3 to ace in column 10.",
    )
    yield _task(
        "whole-suit-1",
        "Now see what covers each piece, and clear the spades.",
        aim(cleared=1),
        {
            "2>5": "That turns a card over, but the hearts on 9♠ needed the empty column.",
            "3>5 4>5 8>5": "That fills the empty column, and the hearts on 9♠ needed it.",
        },
        advice,
        solution="1>5, 1>2, 7>2, 10>2",
        nudge="Only the piece in column 1 is covered. Where can its hearts go?",
        success="Weigh the price against the gain. The shortest way spends the empty column, but it turns "
        "three cards over too.",
    )
    yield _task(
        "whole-suit-2",
        "Four suits. The clubs lack only their ace, but 6♠ is in the way, and no 7 is free. Clear a suit.",
        aim(cleared=1),
        {"1>7": "A♣ has taken 2♥, which A♦ needed. Now no column can be emptied for 6♠."},
        "6♠ needs an empty column.",
        nudge="Which column could you empty? Both of its cards need a place.",
        success="Work backwards: A♣ needs 2♣, so 6♠ must move, so a column must be emptied.",
    )
    yield _task(
        "whole-suit-3",
        "One move would clear the hearts now. But a suit that is ready can wait, so **ask what it will "
        "leave behind**. Clear a suit, and have an empty column too.",
        aim(cleared=1, empty=1),
        {"1>4": "That clears the hearts and turns a card over, but only luck could empty a column now."},
        "A suit that is built on a lone king takes its whole column with it.",
        nudge="There is another K♥, with nothing under it.",
        success="On the lone king, the suit leaves an empty column. K♥ in column 4 could still go there and "
        "turn its card, so waiting loses nothing.",
    )
