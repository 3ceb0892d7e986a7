"""FreeCell's tips, on positions that play reached in numbered deals.

Any line that reaches a goal counts, so the words said at the goal do not assume which was played.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...core.engine import referee_of
from ...core.game import Game
from ...games.freecell import FreeCell
from ...records.files import load
from ...teaching import goals
from ...teaching.puzzles.proof import Proof
from ...teaching.puzzles.puzzle import tactic_at
from ...teaching.puzzles.step_goal import tactic_goal
from ...teaching.step import Step
from ..writing import Steps, lesson, positions_of

LOST = "The game is then lost."
"""Ends each reply to a move. Tests prove it."""


def _task(id: str, text: str, goal: str, way: str, replies: Mapping[str, str], **options: Any) -> Step:
    """`goal` names a tactic, and `way` reaches it and keeps the win. `replies` are to first moves."""
    game = load(positions_of("freecell") / f"{id}.sol")
    proof = Proof(referee_of(game.rules), tactic_at(game, goal))
    answers = {move: f"{reply} {LOST}" for moves, reply in replies.items() for move in moves.split()}
    return Step(
        text, tactic_goal(proof), id=id, position=game, solution=way.split(), replies=answers, **options
    )


@lesson("freecell/aces-first", "Find the aces and 2s first")
def _aces_first() -> Steps:
    yield Step(
        "No suit can start without its ace and its 2. So before your first move, **find them**, "
        "and count the cards over each. Tap the ace that has the fewest cards over it.",
        goals.point("AC"),
        id="find-the-aces",
        position=Game(FreeCell(), seed=1, auto=False),
        replies={
            "AS": "A♠ has three cards over it. One of those is another ace.",
            "AH": "A♥ has three cards over it. Another ace has only two.",
            "AD": "A♦ has four cards over it, the most of any.",
        },
        nudge="Two of the aces are in column 6.",
        success="Only 3♦ and 2♣ cover A♣, and A♠ comes next. Column 6 is the place to start.",
    )
    yield _task(
        "aces-first-1",
        "Two aces lie deep in column 3, and only one cell is free. Find a place for **each** card over them "
        "before you move. Then move A♦ to its foundation.",
        "free AD",
        "3H>4C 6H>cell AD>F",
        {
            "8H>cell": "That digs towards A♥, but two more cards cover it, and no cell is left.",
            "4S>cell": "That fills the last cell, and no ace is any nearer.",
        },
        highlights="AD AS",
        nudge="3♥ has a card to go on. 6♥ has none, so it needs the cell.",
        success="And A♠ is next. Every card that leaves the table makes room for the rest.",
    )
    yield _task(
        "aces-first-2",
        "When two moves look alike, choose the one that digs towards an ace. Both red 9s fit on 10♠. "
        "Move A♣ to its foundation.",
        "free AC",
        "9H>TS 6H>7S AC>F",
        {
            "9D>TS": "9♦ covers no ace, and it has taken the place that 9♥ needed.",
            "7S>cell": "That fills the last cell, and 7♠ was the place for 6♥.",
            "9D>cell 2H>cell": "That fills the last cell, and no ace is any nearer.",
            "6S>cell": "That digs towards A♠, but two queens still cover it, and no cell is left.",
        },
        nudge="A♣ is in column 6. Which 9 covers it?",
        success="A♥ is next. Dig where the low cards are, and keep other cards off them.",
    )


@lesson("freecell/keep-cells", "Keep the cells free")
def _keep_cells() -> Steps:
    yield _task(
        "keep-cells-1",
        "A cell is easy to fill and hard to empty. **Save it for a card that has nowhere else to go**, and "
        "that is in your way. One cell is left. Move A♣ to its foundation.",
        "free AC",
        "KH>cell 9H>TS AC>F",
        {"7H>cell": "7♥ covers no ace, and now K♥ has no cell."},
        highlights="AC",
        nudge="Two cards cover A♣. Which of them can never go on another card?",
        success="A king fits on no card, so it needs a cell or an empty column. "
        "For any other card, look for a place in the columns first.",
    )
    yield _task(
        "keep-cells-2",
        "Every cell is full. **Take a card out of its cell when you can.** Both black 5s fit on 6♥, and only "
        "one can have it. Empty a column.",
        "empty",
        "5S>6H 2D>cell",
        {"5C>6H": "5♣ has taken the place that 5♠ needed, so every cell is still full."},
        nudge="Which 5 gives you a free cell? Then look for the shortest column.",
        success="A free cell can take any card, so it is worth more than a tidy column.",
    )
    yield _task(
        "keep-cells-3",
        "Make the moves that need no cell **first**, and fill the last cell last. Move 2♠ to its foundation.",
        "free 2S",
        "3D>4S 4S>5D 3S>cell 2S>F",
        {"TH>cell": "That fills the last cell, and 2♠ is no nearer."},
        highlights="2S",
        nudge="4♠ needs a red 5. What covers 5♦, and where can that card go?",
        success="While a cell is free, two cards can move at once. With none free, they go one at a time.",
    )


@lesson("freecell/empty-column", "What an empty column is worth")
def _empty_column() -> Steps:
    yield _task(
        "empty-column-1",
        "A cell holds one card. An **empty column** holds a whole run, and it **doubles** the "
        "number of cards that can move onto another card. So it is worth your last cell. Empty a column.",
        "empty",
        "KH>cell 7C>8D",
        {"9C>cell": "That fills the last cell, and column 2 still has six cards. Start on a short column."},
        nudge="Column 7 has only two cards. Which of them has a card to go on?",
        success="Look at the short columns first, and at those whose cards have places to go.",
    )
    yield _task(
        "empty-column-2",
        "Fill an empty column only for a **good reason**, such as to free a low card. This one is "
        "all the room that you have. Move 2♠ to its foundation.",
        "free 2S",
        "3S>8 4C>F 2S>F",
        {
            "QS>8": "Q♠ takes the column, and frees nothing. Now 3♠ has nowhere to go.",
            "6C>8": "That digs towards A♦, but three more cards cover it, and you have no room left.",
        },
        highlights="2S",
        nudge="4♣ can go to its foundation. So only one card over 2♠ needs a place.",
        success="3♠ is the next spade. The best use of an empty column is one that gives it back.",
    )
    yield _task(
        "empty-column-3",
        "Your turn. Column 1 has only two cards, but one cell will not take them both. Empty a column.",
        "empty",
        "6S>7D 7D>8C 3D>cell",
        {"7D>cell": "7♦ has taken the last cell, and 3♦ has nowhere to go."},
        nudge="7♦ needs a black 8. What covers 8♣, and where can that card go?",
        success="Plan a place for every card of the column before you spend a cell on it.",
    )


@lesson("freecell/count-first", "Count before you move a run")
def _count_first() -> Steps:
    yield _task(
        "count-first-1",
        "With no empty column, you can move **one more card than you have free cells**. So a run "
        "may fit now, and be too long after your next move. Empty a column, and mind the order.",
        "empty",
        "5D>6C 8H>cell",
        {"7H>cell": "With no free cell, cards move one at a time. The run from 5♦ has two."},
        nudge="Column 4 has a run of two, and one more card. Which must move while the cell is free?",
        success="Move the run while you have the room, and fill the cell afterwards.",
    )
    yield Step(
        "Column 3 is one run, and it fits on 10♦. No column is empty. How many free cells does it need?",
        goals.choose([1, 2, 3], 2),
        id="count-first-2-question",
        position=positions_of("freecell") / "count-first-2.sol",
        highlights="9C 8H 7S",
        replies={
            1: "One free cell lets two cards move, and this run has three.",
            3: "9♣ needs no cell: it goes straight onto 10♦. Only the cards on it must wait.",
        },
        nudge="Count the cards of the run, and take away one.",
        success="7♠ and 8♥ each wait in a cell while 9♣ moves. Only one cell is free now.",
    )
    yield _task(
        "count-first-2",
        "When a run is too long, **make room first**. Empty a column.",
        "empty",
        "3D>4C 9C>TD",
        {"4S>cell": "That fills the last cell. The run from 9♣ needs two free, and now you have none."},
        nudge="Can a card leave its cell?",
        success="One more free cell, or one card fewer in the run: either makes the count come right.",
    )
    yield _task(
        "count-first-3",
        "Your turn. Column 7 has five cards, and one cell is free. Count before each move, and "
        "empty a column.",
        "empty",
        "7H>8C 8H>cell TD>JC 6D>7C",
        {"QD>cell KD>cell 4S>cell": "With no free cell, the run from 7♥ cannot move: it has two cards."},
        nudge="The run from 7♥ has two cards. Move it before you fill the cell.",
        success="The line under the cells does the sum for you. Read it before you fill a cell.",
    )


@lesson("freecell/not-too-soon", "Do not hurry to the foundations")
def _not_too_soon() -> Steps:
    yield _task(
        "not-too-soon-1",
        "A card on a foundation **never comes back**, and no card of a column can go on it there. "
        "5♥ could go now, but first ask whether a black 4 needs it. Empty a column.",
        "empty",
        "4S>5H 5S>6D QD>cell",
        {"5H>F": "4♠ needed 5♥ to go on. Now it cannot leave 6♦, so 5♠ cannot leave its cell."},
        nudge="Q♦ needs a cell. 5♠ could leave its cell for 6♦, but what covers that?",
        success="5♥ was worth more as a place for 4♠. It can still go to its foundation later.",
    )
    yield _task(
        "not-too-soon-2",
        "The clubs are far ahead of the red suits, and that is the time to be careful. 4♣ could go to its "
        "foundation. But your goal is to move A♦ to its own.",
        "free AD",
        "3D>4C TC>cell QH>KC AD>F",
        {
            "4C>F": "3♦ needed 4♣ to go on. Now it cannot leave its cell, and 10♣ has nowhere to go.",
            "3H>4C": "You kept 4♣, but gave it to the wrong 3. 3♦ would have freed a cell.",
        },
        highlights="AD",
        nudge="10♣ needs a cell. Which card can leave one?",
        success="A card is safe to send once both cards that could go on it are on their foundations.",
    )
    yield _task(
        "not-too-soon-3",
        "Your turn. Three cards could go to their foundations, and one of them is still needed. "
        "Empty a column.",
        "empty",
        "3C>4D 8D>cell",
        {"4D>F": "3♣ needed 4♦ to go on. Now it cannot leave its cell."},
        nudge="A free cell would empty a column at once. Which card can leave one?",
        success="In a game, the safe cards go by themselves. Think before you send any other.",
    )
