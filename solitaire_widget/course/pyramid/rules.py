"""The rules of Pyramid."""

from __future__ import annotations

from ...core.game import Game
from ...games.pyramid import Pyramid
from ...teaching import goals
from ...teaching.step import Step
from .. import pair_steps as shared
from ..pair_steps import maker_for, peak, rows_gone
from ..writing import GuidedGame, Steps, lesson, tour_step

_step = maker_for("pyramid")


@lesson("pyramid/table", "The table and the values")
def _table() -> Steps:
    start = Game(Pyramid(), seed=3)
    start.play("draw")
    yield tour_step(
        start,
        "pyramid",
        "Welcome to Pyramid. These 28 cards are the **pyramid**, and you win by removing them all. "
        "Tap any of them.",
        success="They all lie face up, so you can plan ahead.",
    )
    yield tour_step(
        start,
        "waste",
        "The other cards wait in the **stock**, with its top card face up. "
        "Those that you pass over go to the **waste**, just beside it. Tap the waste.",
        replies={"stock": "That is the stock. The waste is the card beside it."},
        success="Yes. Cards in the waste are still in the game.",
    )
    yield shared.discard_step(start, "waste", win="")
    yield from shared.value_steps(_step)


@lesson("pyramid/pairs", "Pairs and kings")
def _pairs() -> Steps:
    yield from shared.pair_steps(_step)
    yield from shared.king_steps(_step)


@lesson("pyramid/covered", "Covered cards")
def _covered() -> Steps:
    yield from shared.covering_steps(_step)


@lesson("pyramid/stock", "The stock and the waste")
def _stock() -> Steps:
    from_the_stock = _step(
        "The **stock's top card** is available too. Pair 8♦ with 5♣.",
        goals.clear("8D"),
        id="pair-the-stock",
        line="? 5C ? JH 4S",
        stock="8D 3H 2C",
        arrows="8D+5C",
        replies={"draw": "That moved 8♦ to the waste. It could have gone straight from the stock."},
        success="The next card of the stock shows: 3♥.",
    )
    yield from_the_stock
    yield Step(
        "3♥ has no partner. Tap the arrow below the stock to **draw**: its top card moves to the waste.",
        goals.move("draw"),
        id="draw",
        position=from_the_stock,
        highlights="draw",
        success="3♥ is in the waste, and the stock shows 2♣.",
    )
    yield _step(
        "The **waste's top card** is available as well. Pair 9♦ with 4♠.",
        goals.clear("9D"),
        id="pair-the-waste",
        line="? 5C ? JH 4S",
        stock="QS",
        waste="3H 9D",
        arrows="9D+4S",
        replies={"draw": "Q♠ now covers 9♦. Only the waste's top card is available."},
        success="That makes 3♥ the waste's top card again.",
    )
    yield _step(
        "Your turn. The stock's card and the waste's can pair **with each other**. "
        "5♣ needs 8♦, which is under 6♥ in the waste. Remove 5♣, in two moves.",
        goals.clear("5C"),
        id="stock-with-waste",
        line="? 5C ? JH 4S",
        stock="7S QD",
        waste="8D 6H",
        within=2,
        nudge="What does 6♥ need? Look at the stock.",
        replies={"draw": "Now two cards cover 8♦, and two waste cards never pair with each other."},
        success="That pair took nothing from the pyramid, but it uncovered the card that did.",
    )
    yield _step(
        "The stock is empty. Tap the arrow to **redeal**: the waste turns back into the stock.",
        goals.move("redeal"),
        id="redeal",
        columns=peak("4D", "JC 6S"),
        waste="7H 2S 9C 3D TS",
        cleared="...",
        highlights="draw",
        success="The cards come in the same order as before. Each trip through the stock is a **pass**.",
    )
    yield _step(
        "You have **three passes**, and this was the third. Tap the arrow, to try for a fourth.",
        goals.refused("draw"),
        id="three-passes",
        columns=peak("4D", "JC 6S"),
        waste="3D TS 9C 2S 7H",
        cleared="...",
        redeals=2,
        highlights="draw",
        success="Play goes on for as long as you can remove something.",
    )
    yield _step(
        "Finish this game. Only the pyramid has to go.",
        goals.win(),
        id="only-the-pyramid",
        columns=peak("4D", "JC 6S"),
        waste="3D TS 9C 2S 7H",
        cleared="...",
        redeals=2,
        nudge="The waste's top card has a partner.",
        success="Two cards are left in the waste, and that does not matter. You are ready for a whole game.",
    )


@lesson("pyramid/first-win", "Your first win at Pyramid")
def _first_win() -> Steps:
    game = GuidedGame(Game(Pyramid(), seed=760))
    too_soon = {"draw": "There is something to remove first. Look at the pyramid before every draw."}
    yield game.step(
        "A whole game, and one that can be won. Start with the king.",
        goals.clear("KS"),
        id="first-king",
        highlights="KS",
        within=1,
        replies=too_soon,
        otherwise="That is a pair, and its turn will come. For now, tap the king.",
        success="Removing a king from the pyramid never hurts.",
    )
    yield game.step(
        "Two cards cover K♦, and each has a partner in the longest row. Remove K♦, in three moves.",
        goals.clear("KD"),
        id="free-the-king",
        within=3,
        nudge="Which card does 8♠ need? And Q♦?",
        replies=too_soon,
        solution="5S+8S, AS+QD, KD",
        success="Six cards gone without a single draw.",
    )
    yield game.free_play(
        "From here, play as you like. Draw when you see no pair. Clear the **longest row**.",
        rows_gone(1),
        id="one-row",
        solution="6S+7S, draw, 4S+9C",
        success="One row gone, and six to go.",
    )
    yield game.free_play(
        "After each move, look at the stock's card and the waste's. Clear **two more rows**.",
        rows_gone(3),
        id="three-rows",
        solution="3C+TH, draw, draw, 3H+TC, 2C+JD, KH, 4C+9H, draw, KC, draw, 3D+TD, 4H+9S, draw, draw, "
        "draw, draw, draw, 6D+7H, 5C+8H, AC+QS, 2D+JH, draw, 2H+JS, redeal, 3S+TS, 4D+9D",
        success="No more than ten cards are left in the pyramid.",
    )
    yield game.win(
        "Now **win**: clear the pyramid. Redeal if the stock runs out.",
        solution="5H+8D, AD+QH, 6H+7D, 5D+8C, 6C+7C, AH+QC, 2S+JC",
        success="The pyramid is gone. You have won a game of Pyramid!",
    )
