"""The rules of King Tut."""

from __future__ import annotations

from ...core.game import Game
from ...games.king_tut import KingTut
from ...teaching import goals
from ...teaching.step import Step
from ..pair_steps import covering_steps, king_steps, maker_for, pair_steps, peak, rows_gone, value_steps
from ..writing import GuidedGame, Steps, lesson

_step = maker_for("king-tut")


@lesson("king-tut/pairs", "Pairs, kings and the pyramid")
def _pairs() -> Steps:
    yield Step(
        "Welcome to King Tut. These 28 cards are the **pyramid**, and you win by removing them all. "
        "They go to the **discard**, the corner marked 13. Tap any card of the pyramid.",
        goals.point("pyramid"),
        id="pyramid",
        position=Game(KingTut(), seed=3),
        highlights="pyramid",
        success="They all lie face up, so you can plan ahead.",
    )
    yield from value_steps(_step)
    yield from pair_steps(_step)
    yield from king_steps(_step)
    yield from covering_steps(_step)


@lesson("king-tut/stock", "Drawing three")
def _stock() -> Steps:
    draw = _step(
        "The other cards wait face down in the **stock**. "
        "Tap it to **draw**: three cards turn over onto the **waste**.",
        goals.move("draw"),
        id="draw",
        line="? 5C ? JH 4S",
        stock="3H 9D 8D",
        arrows="draw",
        success="You drew 3♥, 9♦ and 8♦. The last of them is the waste's **top card**.",
    )
    yield draw
    yield Step(
        "9♦ would pair with 4♠, but 8♦ covers it. Tap 9♦ to try.",
        goals.refused("9D"),
        id="only-the-top-card",
        position=draw,
        highlights="9D",
        success="Two waste cards never pair with each other, either.",
    )
    yield Step(
        "Your turn. Remove 9♦, in two moves.",
        goals.clear("9D"),
        id="pair-the-waste",
        position=draw,
        within=2,
        nudge="Start with the waste's top card.",
        replies={"draw": "Three more cards now cover 8♦ and 9♦."},
        success="Removing the waste's top card makes the one under it available.",
    )
    yield _step(
        "The stock is empty. Tap it to **redeal**: the waste turns back into the stock.",
        goals.move("redeal"),
        id="redeal",
        columns=peak("4D", "JC 6S"),
        waste="3D TS 7H 9C 2S 5C 8H",
        cleared="...",
        highlights="stock",
        success="The cards keep their order. Each trip through the stock is a **pass**, "
        "and you may make as many as you like.",
    )
    yield _step(
        "Finish this game. Only the pyramid has to go. It will take more than one pass, "
        "and the last draw of a pass may turn fewer than three cards.",
        goals.win(),
        id="only-the-pyramid",
        columns=peak("4D", "JC 6S"),
        stock="3D TS 7H 9C 5C 8H 2S",
        cleared="...",
        redeals=1,
        explore=True,
        nudge="Draw, and look for the partner of the waste's top card. Redeal when the stock is empty.",
        solution="draw, 6S+7H, draw, draw, 2S+JC, redeal, draw, 4D+9C",
        success="Cards are left over, and that does not matter. You are ready for a whole game.",
    )


@lesson("king-tut/first-win", "Your first win at King Tut")
def _first_win() -> Steps:
    game = GuidedGame(Game(KingTut(), seed=9858))
    yield game.step(
        "A whole game, and one that can be won. There are two pairs in the longest row. Remove them both.",
        goals.clear("6C 7D 5D 8H"),
        id="first-pairs",
        within=2,
        nudge="Which card does 6♣ need? And 5♦?",
        replies={"draw": "There is something to remove first. Look at the pyramid before every draw."},
        success="That frees 8♣.",
    )
    yield game.step(
        "No two available cards make 13 now. Draw, and pair the waste's top card.",
        goals.clear("5H"),
        id="first-draw",
        within=2,
        nudge="Tap the stock. Then look for the partner of the card on top of the waste.",
        success="Now 4♦ is the waste's top card.",
    )
    yield game.free_play(
        "From here, play as you like. Draw when you see no pair. Clear the **longest row**.",
        rows_gone(1),
        id="one-row",
        solution="4D+9D, 4S+9S, draw, 2S+JH, draw, 3C+TD, 2H+JD",
        success="One row gone, and six to go.",
    )
    yield game.free_play(
        "Each time that you take the waste's top card, look at the one under it. Clear **two more rows**.",
        rows_gone(3),
        id="three-rows",
        solution="KH, draw, draw, AC+QC, draw, 3S+TS, 6H+7C, draw, 4C+9C, 5S+8D",
        success="No more than ten cards are left in the pyramid.",
    )
    yield game.win(
        "Now **win**: clear the pyramid. Redeal whenever the stock runs out.",
        solution="draw, 3H+TC, redeal, draw, 5C+8S, 2D+JC, 4H+9H, AH+QH, draw, draw, draw, draw, redeal, "
        "draw, AS+QD, KD, KC",
        success="The pyramid is gone. You have won a game of King Tut!",
    )
